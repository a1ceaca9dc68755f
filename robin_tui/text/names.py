"""Text from players, files and file names, made safe to show."""

import re
import unicodedata

NAME_LENGTH = 24
TITLE_LENGTH = 60
MARKS_PER_LETTER = 2

_UNSHOWN = ("Cc", "Cf", "Cs", "Co", "Cn", "Zl", "Zp")
_MODIFIERS = (range(0xFE00, 0xFE10), range(0x1F3FB, 0x1F400), range(0x20E3, 0x20E4))
"""Terminals disagree on how wide an emoji is once one of these follows it."""
_JOINING = re.compile(r"(?<=[^\W\d])\u200c(?=[^\W\d])")
"""A zero-width non-joiner between letters is part of Persian spelling."""


def clean(text: str, length: int | None = None) -> str:
    """One line with no control characters, of at most `length` characters."""
    text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text[:length].rstrip()
    text = unicodedata.normalize("NFC", text)
    kept: list[str] = []
    marks = 0
    for index, character in enumerate(text):
        category = unicodedata.category(character)
        unshown = category in _UNSHOWN and not _JOINING.match(text, index)
        if unshown or any(ord(character) in block for block in _MODIFIERS):
            continue
        marks = marks + 1 if category in ("Mn", "Me") else 0
        if marks == 0 or (kept and marks <= MARKS_PER_LETTER):
            kept.append(character)
    return "".join(kept).strip()[:length].rstrip()


def printable(text: str) -> str:
    """Lines to print as they are laid out, with `?` for whatever a terminal might obey."""
    return "".join(
        character if _is_safe(text, index) else "?" for index, character in enumerate(text)
    )


def _is_safe(text: str, index: int) -> bool:
    character = text[index]
    if character.isprintable() or character == "\n":
        return True
    return unicodedata.category(character) == "Zs" or bool(_JOINING.match(text, index))
