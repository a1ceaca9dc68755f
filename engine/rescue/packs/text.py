"""From a pack's files to text, however they were saved, and from text to names and words."""

import codecs
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from engine.errors import PackError
from engine.rescue.packs import limits

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it begins with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_STRAIGHT = str.maketrans("‘’“”‐‑–—", "''\"\"----")
"""Undoes what a word processor does to typing, so that a name can be typed in an action."""


def read_text(folder: Path, name: str) -> str:
    """The folder's file of this name, in any letter case, with `\\n` for every line end."""
    try:
        with _find(folder, name).open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise PackError(f"{name}: cannot be read ({error.strerror})") from error
    if len(data) > limits.FILE_BYTES:
        raise PackError(f"{name}: larger than the {limits.FILE_BYTES // 10**6} MB that it may be")
    if data.startswith(_WORKBOOKS):
        raise PackError(f"{name}: a workbook, not text; save it again as CSV")
    try:
        text = data.decode(_encoding(data))
    except UnicodeError as error:
        raise PackError(f"{name}: its encoding is mixed or unknown; save it as UTF-8") from error
    if not text.strip():
        raise PackError(f"{name}: the file is empty")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return re.sub(r"(?m)^```.*", "", text)  # A code fence that was copied with it.


def _find(folder: Path, name: str) -> Path:
    if (folder / name).is_file():
        return folder / name
    found = [path for path in folder.iterdir() if path.name.lower() == name and path.is_file()]
    if len(found) > 1:
        raise PackError(f"{name}: there are several, in different letter cases; keep one")
    if not found:
        raise PackError(f"{name}: no such file in the pack's folder")
    return found[0]


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) // 4:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    # Windows-1252 can decode nearly anything, so it is not believed of a file that also holds
    # UTF-8, or whole words of bytes beyond ASCII, as Cyrillic or Japanese code pages give.
    western = data.decode("utf-8", "ignore").isascii() and not re.search(rb"[\xc0-\xff]{4}", data)
    return "cp1252" if western else "utf-8"


def word(text: str) -> str:
    """A keyword or a number, whatever its case, width and spacing."""
    return " ".join(unicodedata.normalize("NFKC", _visible(text)).casefold().split())


def name_of(text: str) -> str:
    """A name as cards hold it. Raises ValueError with what was expected instead."""
    name = _visible(text).strip().translate(_STRAIGHT)
    if any(unicodedata.category(character) in ("Cc", "Co", "Zl", "Zp") for character in name):
        raise ValueError("a name on one line, with no control characters")
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if len(name) > limits.NAME_LENGTH:
        raise ValueError(f"a name of at most {limits.NAME_LENGTH} characters")
    return name


def _visible(text: str) -> str:
    return text if text.isascii() else "".join(c for c in text if unicodedata.category(c) != "Cf")


def mismatch(where: str, expected: object, found: object) -> str:
    """A problem's message. What was found is quoted, so that it cannot disturb a terminal."""
    shown = "nothing" if found in ("", None) else repr(found)
    return (
        f"{where}: expected {expected}, found {shown if len(shown) <= 50 else shown[:47] + '...'}"
    )


def any_of(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last
