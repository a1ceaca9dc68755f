"""Finding a pack's files, and from their bytes to text."""

import re
from collections.abc import Sequence
from pathlib import Path

from engine.errors import PackError
from engine.rescue.parsing import limits

WESTERN = "cp1252"
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", WESTERN]
"""charset_normalizer settles for tidy UTF-8 only if it has tried ASCII too."""
_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def files_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.is_file())
    except NotADirectoryError as error:
        raise PackError(f"{folder}: a pack is a folder; {_to_a_folder(folder)}") from error
    except OSError as error:
        raise PackError(f"{folder}: cannot be read as a folder ({error.strerror})") from error


def _to_a_folder(file: Path) -> str:
    suffix = file.suffix.lower()
    if suffix in _ARCHIVES:
        return "unpack this archive, and give the folder that has the cards"
    if suffix in (".csv", ".xlsx", ".ods"):
        return f"put this file in one, as cards{suffix}"
    return "give the one that has the cards"


def named(files: Sequence[Path], name: str) -> Path | None:
    """The file of this name, in any letter case."""
    found = [path for path in files if path.name == name]
    found = found or [path for path in files if path.name.lower() == name]
    if len(found) > 1:
        raise PackError(f"{name}: there are several, in different letter cases; keep one")
    return found[0] if found else None


def read(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    name = path.name.lower()
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise PackError(f"{name}: cannot be read ({error.strerror})") from error
    if len(data) > most:
        size = f"{most // 10**6} MB" if most >= 10**6 else f"{most // 1000} KB"
        raise PackError(f"{name}: larger than the {size} that it may be")
    return data


def decode(name: str, data: bytes) -> tuple[str, str]:
    """The text, with `\\n` for every line end, and the encoding that it was read in."""
    from charset_normalizer import from_bytes

    if data.startswith(_WORKBOOKS):
        raise PackError(f"{name}: a workbook, not text; save it as cards.xlsx, or as CSV")
    # A table of numbers looks like noise, so no reading is dropped for that.
    best = from_bytes(
        data, steps=20, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False
    ).best()
    if best is None:
        raise PackError(f"{name}: its encoding is mixed or unknown; save it as UTF-8")
    text = str(best).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise PackError(f"{name}: the file is empty")
    return re.sub(r"(?m)^```.*", "", text), best.encoding  # Less a code fence, copied with it.
