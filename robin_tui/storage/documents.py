"""Small versioned JSON files, each holding one Struct."""

import json
import threading
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Literal, TypeVar, get_args, get_origin

import msgspec

from robin_tui.storage import files
from robin_tui.storage.files import StorageError, trying_to

FORMAT = 1
MAX_BYTES = 64_000

S = TypeVar("S", bound=msgspec.Struct)

_CHANGING = threading.Lock()


def read(path: Path, kind: type[S]) -> S:
    with trying_to("read", path):
        raw = files.read(path, MAX_BYTES)
    try:
        return msgspec.convert(_fields(raw), kind)
    except (ValueError, msgspec.ValidationError) as error:
        raise StorageError("read", path, _with_choices(str(error), kind)) from error


def write(path: Path, value: msgspec.Struct) -> None:
    text = msgspec.json.encode({"format": FORMAT, **msgspec.to_builtins(value)})
    with trying_to("write", path):
        files.write(files.real(path), msgspec.json.format(text) + b"\n")


def load(path: Path, kind: type[S]) -> tuple[S, str | None]:
    """The file's value or else the default, and the problem if there is one."""
    try:
        return read(path, kind) if files.present(path) else kind(), None
    except StorageError as error:
        return kind(), str(error)


def save(path: Path, value: msgspec.Struct) -> None:
    """Like `write`, but a file that cannot be read is first set aside."""
    if load(path, type(value))[1] and files.present(path := files.real(path)):
        names = (path.with_name(f"{path.name}.broken-{number}") for number in count(1))
        with trying_to("write", path):
            path.rename(next(name for name in names if not files.present(name)))
    write(path, value)


def change(path: Path, kind: type[S], edit: Callable[[S], S]) -> S:
    """Edit what the file holds now, which another program may have written since it was read."""
    with _CHANGING:
        value = edit(load(path, kind)[0])
        save(path, value)
    return value


def _with_choices(cause: str, kind: type[msgspec.Struct]) -> str:
    """A value that is not among a field's few is answered with those few."""
    for field in msgspec.structs.fields(kind):
        if get_origin(field.type) is Literal and cause.endswith(f"`$.{field.encode_name}`"):
            return f"{field.encode_name} must be one of {', '.join(get_args(field.type))}"
    return cause


def _fields(raw: bytes) -> dict[str, object]:
    if len(raw) > MAX_BYTES:
        raise ValueError(f"it is larger than {MAX_BYTES // 1000} KB")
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
    if (version := data.pop("format", FORMAT)) != FORMAT:
        raise ValueError(f"it has format {version!r}, and this Robin reads {FORMAT}")
    return data
