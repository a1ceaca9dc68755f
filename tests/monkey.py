"""What the long tests share. THOROUGH=1 runs every case of those that take a sample."""

import os

SEEDS = range(int(os.environ.get("SEEDS", "1")))
KEYS = [
    *["enter", "up", "down", "left", "right"] * 8,
    *"hhhhuu++-wbsetj?idglfppvxacrn123.,[A~9é弓 ",
    *["escape", "backspace", "tab", "pageup", "pagedown", "home", "end", "ctrl+l", "f5"],
]


def sample(cases, every):
    """Each so-manyth of cases that are much alike, which keeps the suite under five minutes."""
    return list(cases)[:: 1 if os.environ.get("THOROUGH") else every]
