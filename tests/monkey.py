"""What the tests of random keys share."""

import os

SEEDS = range(int(os.environ.get("SEEDS", "1")))
KEYS = [
    *["enter", "up", "down", "left", "right"] * 8,
    *"hhhhuu++-wbsetj?idglfpvxacr.,[A~9é弓 ",
    *["escape", "backspace", "tab", "pageup", "pagedown", "home", "end", "ctrl+l", "f5"],
]
