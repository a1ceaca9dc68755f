"""Players' text, made safe to show."""

import unicodedata

NAME_LENGTH = 24
TITLE_LENGTH = 60
MARKS_PER_LETTER = 2

_UNSHOWN = ("Cc", "Cf", "Cs", "Co", "Cn", "Zl", "Zp")
_MODIFIERS = (range(0xFE00, 0xFE10), range(0x1F3FB, 0x1F400), range(0x20E3, 0x20E4))
"""Terminals disagree on how wide an emoji is once one of these follows it."""


def clean(text: str, length: int | None = None) -> str:
    """One line with no control characters, of at most `length` characters."""
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", " ".join(text.split())):
        category = unicodedata.category(character)
        if category in _UNSHOWN or any(ord(character) in block for block in _MODIFIERS):
            continue
        marks = marks + 1 if category in ("Mn", "Me") else 0
        if marks == 0 or (kept and marks <= MARKS_PER_LETTER):
            kept.append(character)
    return "".join(kept).strip()[:length].rstrip()
