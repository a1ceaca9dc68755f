"""Small versioned JSON files, each holding one Struct."""

import filecmp
import json
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

import msgspec
from msgspec.structs import FieldInfo

from robin_tui.storage import files, writer
from robin_tui.storage.files import StorageError, trying_to
from robin_tui.storage.writer import Write

FORMAT = 1
MAX_BYTES = 2_000_000
"""The largest is progress.json, which a puzzle a day fills in over a hundred years."""

S = TypeVar("S", bound=msgspec.Struct)
Reader = Callable[[Path, int], bytes]


def read(path: Path, kind: type[S]) -> S:
    """Raises unless all of it is right."""
    fields = _fields(path, writer.read)
    try:
        return msgspec.convert(fields, kind)
    except (ValueError, msgspec.ValidationError) as error:
        raise StorageError("read", path, str(error)) from error


def load(path: Path, kind: type[S]) -> tuple[S, str | None]:
    """As much as can be read, with defaults for the rest; and what is wrong, if anything is."""
    if not writer.present(path):
        return kind(), None
    return _salvage(path, kind, writer.read)


def write(path: Path, value: msgspec.Struct, what: str, after: Path | None = None) -> None:
    writer.write(Write(path, _encoded(path, value), what, after))


def change(path: Path, kind: type[S], edit: Callable[[S], S], what: str) -> S:
    """Edit what the file holds, which another program may have written since it was read."""
    with writer.turn(path):
        earlier = writer.owed_to(path)
        edits = [edit]
        if isinstance(earlier, _Change):
            edits = [*earlier.edits, edit]
        value = edit(load(path, kind)[0])
        writer.write(_Change(path, value, edits, what))
    return value


class _Change(Write):
    """The edits are made to the file as it is when it can at last be written."""

    def __init__(
        self, path: Path, value: msgspec.Struct, edits: Sequence[Callable[[Any], Any]], what: str
    ) -> None:
        super().__init__(path, _encoded(path, value), what)
        self.edits = edits
        self._kind = type(value)

    def store(self) -> None:
        path = files.real(self.path)
        value = self._kind()
        if files.present(path):
            value, problem = _salvage(path, self._kind, files.read)
            if problem:
                _keep_broken(path)
        for edit in self.edits:
            value = edit(value)
        files.write(path, _encoded(path, value))


def _keep_broken(path: Path) -> None:
    for number in count(1):
        copy = path.with_name(f"{path.name}.broken-{number}")
        if not files.present(copy):
            files.duplicate(path, copy)
            return
        if filecmp.cmp(path, copy, shallow=False):
            return


def _encoded(path: Path, value: msgspec.Struct) -> bytes:
    text = msgspec.json.encode({"format": FORMAT, **msgspec.to_builtins(value)})
    data = msgspec.json.format(text) + b"\n"
    if len(data) > MAX_BYTES:
        raise StorageError("write", path, "it would be too large to read again")
    return data


def _salvage(path: Path, kind: type[S], reader: Reader) -> tuple[S, str | None]:
    try:
        fields = _fields(path, reader)
    except StorageError as error:
        return kind(), f"{error} The defaults are in use."
    known = {field.name: field for field in msgspec.structs.fields(kind)}
    values = {}
    slips = []
    for key, value in fields.items():
        if key not in known:
            slips.append(f"{key!a} is none of {', '.join(known)}")
            continue
        try:
            values[key] = _converted(value, known[key])
        except (ValueError, msgspec.ValidationError):
            slips.append(f"{key} must be {_expected(known[key])}")
    if not slips:
        return kind(**values), None
    problem = StorageError("read all of", path, "; ".join(slips))
    return kind(**values), f"{problem} The rest is in use."


def _converted(value: object, field: FieldInfo) -> object:
    if isinstance(value, str) and get_origin(field.type) is Literal:
        value = value.strip().lower()
    return msgspec.convert(value, field.type, strict=False)


def _expected(field: FieldInfo) -> str:
    if get_origin(field.type) is Literal:
        return f"one of {', '.join(get_args(field.type))}"
    return {bool: "true or false", str: "text in quotes"}.get(field.type, "as Robin wrote it")


def _fields(path: Path, reader: Reader) -> dict[str, object]:
    with trying_to("read", path):
        raw = reader(path, MAX_BYTES)
    try:
        return _parsed(raw)
    except ValueError as error:
        raise StorageError("read", path, str(error)) from error


def _parsed(raw: bytes) -> dict[str, object]:
    if len(raw) > MAX_BYTES:
        raise ValueError(f"it is larger than {MAX_BYTES // 10**6} MB")
    if not raw.strip():
        raise ValueError("it is empty")
    try:
        data = json.loads(raw)  # Unlike msgspec, it knows byte-order marks and UTF-16.
    except UnicodeError as error:
        raise ValueError("it is not UTF-8 text") from error
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON (line {error.lineno}: {error.msg})") from error
    if not isinstance(data, dict):
        raise ValueError("it is not a JSON object")
    fields = {key.strip().lower(): value for key, value in data.items()}
    if (version := fields.pop("format", FORMAT)) not in (FORMAT, str(FORMAT)):
        raise ValueError(f"it has format {version!r}, and this Robin reads {FORMAT}")
    return fields
