"""From typed text to names and words, and the wording of a problem."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from engine.rescue.parsing import limits

_STRAIGHT = str.maketrans("‘’“”‐‑–—", "''\"\"----")
"""Undoes what a word processor does to typing, so that a name can be typed in an action."""
_LOW_QUOTES = re.compile("([„‚].*?[“”‘’])")
"""A German or Polish quotation, whose closing mark is meant as it is."""
_JOINER = re.compile(r"(?<=[\u0590-\u1cff])([\u200c\u200d])(?=[\u0590-\u1cff])")
"""Between letters of Persian or of an Indian script, these are part of the spelling."""


def word(text: str) -> str:
    """A keyword or a number, whatever its case, width and spacing."""
    return " ".join(unicodedata.normalize("NFKC", _visible(text)).casefold().split())


def name_of(text: str) -> str:
    """A name as cards hold it. Raises ValueError with what was expected instead."""
    return line_of(text, "a name", limits.NAME_LENGTH)


def line_of(text: str, what: str, most: int) -> str:
    """One line that is safe to show. Raises ValueError with what was expected instead."""
    parts = _JOINER.split(text)
    parts[::2] = map(_visible, parts[::2])
    parts = _LOW_QUOTES.split("".join(parts).strip())
    parts[::2] = (part.translate(_STRAIGHT) for part in parts[::2])
    line = "".join(parts)
    if any(unicodedata.category(character) in ("Cc", "Co", "Cs", "Zl", "Zp") for character in line):
        raise ValueError(f"{what} on one line, with no control characters")
    if not word(line):
        return ""
    line = unicodedata.normalize("NFC", " ".join(line.split()))
    if len(line) > most:
        raise ValueError(f"{what} of at most {most} characters")
    return line


def _visible(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in text if unicodedata.category(c) != "Cf")


def mismatch(where: str, expected: object, found: object) -> str:
    """A problem's message."""
    if found in ("", None):
        return f"{where}: expected {expected}, found nothing"
    return f"{where}: expected {expected}, found {quoted(found)}"


def quoted(found: object) -> str:
    """What a file holds, short and unable to disturb a terminal."""
    shown = repr(found)
    return shown if len(shown) <= 50 else shown[:47] + "..."


def any_of(words: Iterable[str], last_word: str = "or") -> str:
    *others, last = words
    return f"{', '.join(others)} {last_word} {last}" if others else last


def all_of(words: Sequence[str], most: int = 12) -> str:
    if len(words) > most:
        words = [*words[:most], f"{len(words) - most} more"]
    return any_of(words, "and")
