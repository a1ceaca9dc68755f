"""A game as data: the save format and its migrations. docs/saves.md describes the fields."""

import hashlib
import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any

import msgspec
from msgspec import Struct

from engine.errors import EngineError, NewerSaveError, SaveError
from engine.game import Options, Position, State, rules_of

FORMAT = 1
MAX_BYTES = 2_000_000
MAX_DEPTH = 32

MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}
"""For each past format, the function that rewrites its JSON as the next one."""

_SEALED = ("options", "position")


class Summary(Struct, frozen=True):
    game: str
    players: int
    difficulty: str
    variant: str | None
    moves: int
    finished: bool
    progress: str


class Header(Struct, frozen=True):
    """Enough to list a save. It is the first line of the text that `dumps` writes."""

    format: int
    rules: int
    summary: Summary
    table: dict[str, Any] = {}
    """Whatever the program that wrote the save keeps with it, such as who sits where."""


class Record(Struct, frozen=True):
    header: Header
    state: State
    history_lost: bool
    """The moves no longer lead to the position, so the game's history begins there."""


def dumps(state: State, table: dict[str, Any] | None = None) -> str:
    rules, position, options = rules_of(state.game), state.position, state.options
    summary = Summary(
        state.game,
        state.players,
        options.difficulty,
        options.variant,
        len(state.moves),
        state.outcome is not None,
        rules.progress(position.board),
    )
    body = msgspec.to_builtins({"options": options, "position": position})
    body["seal"] = _seal(body)
    body["start"] = msgspec.to_builtins(next(state.history()).position)
    body["moves"] = [str(action) for action in state.moves]
    header = _json(Header(FORMAT, rules.version, summary, table or {}))
    return header[:-1] + "," + _spread(body, levels=3)[1:] + "\n"


def loads(text: str | bytes) -> State:
    return read(text).state


def read(text: str | bytes) -> Record:
    """Open a save. The current position rules; the moves are kept if they still lead to it."""
    header, data, present = _open(text)
    try:
        state = State.at(present.options, _position(present.game, data["start"]))
        for move in msgspec.convert(data["moves"], list[str]):
            state = state.apply(move)
    except Exception:  # Nothing seals the history, so any fault at all may be in it.
        return Record(header, present, history_lost=True)
    if state.position != present.position:
        return Record(header, present, history_lost=True)
    return Record(header, state, history_lost=False)


def check(text: str | bytes) -> Header:
    """Refuse whatever `read` would, without the time that replaying the moves takes."""
    return _open(text)[0]


def peek(first_line: bytes) -> Header | None:
    """The header of a save in today's format, if its first line is as `dumps` wrote it."""
    try:
        line = _bounded(first_line).rstrip().removesuffix(",")
        header = msgspec.json.decode(line + "}", type=Header)
        return header if header.format == FORMAT and not _newer_rules(header) else None
    except (msgspec.MsgspecError, EngineError):
        return None


def _open(text: str | bytes) -> tuple[Header, dict[str, Any], State]:
    data = _decode(_bounded(text))
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise SaveError("it is not a Robin save (no format number)")
    if version > FORMAT:
        raise NewerSaveError(f"it has format {version}, from a newer Robin; this reads {FORMAT}")
    try:
        sealed = data["seal"] == _seal(data)
        for past in range(version, FORMAT):
            data = MIGRATIONS[past](data)
        header = msgspec.convert(data, Header)
        if _newer_rules(header):
            raise NewerSaveError(f"it has rules version {header.rules}, from a newer Robin")
        options = msgspec.convert(data["options"], Options)
        position = _position(options.game, data["position"])
        if not sealed or header.summary.game != options.game:
            raise SaveError("its position was edited or corrupted (the seal does not match)")
        return header, data, State.at(options, position)
    except SaveError:
        raise
    except KeyError as error:
        raise SaveError(f"its {error} part is missing") from error
    except Exception as error:  # A position can be sealed again and still make no sense.
        raise SaveError(f"it holds a value that cannot be right: {error}") from error


def _newer_rules(header: Header) -> bool:
    return header.rules > rules_of(header.summary.game).version


def _position(game: str, data: object) -> Position[Any, Any]:
    position: Position[Any, Any] = msgspec.convert(data, rules_of(game).position_type)
    return position


def _bounded(text: str | bytes) -> str:
    """The text without a byte-order mark, once its size and depth are known to be safe."""
    if len(text) > MAX_BYTES:
        raise SaveError(f"it is larger than the {MAX_BYTES // 10**6} MB that a save may be")
    try:
        if isinstance(text, bytes):
            text = text.decode("utf-16" if text[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8")
        text.encode()
    except UnicodeError as error:
        raise SaveError("it is not UTF-8 text") from error
    outside_strings = "".join(re.sub(r"\\.", "", text).split('"')[::2])
    steps = (1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", outside_strings))
    if max(accumulate(steps), default=0) > MAX_DEPTH:
        raise SaveError(f"it is nested deeper than the {MAX_DEPTH} levels that a save may be")
    return text.removeprefix("\ufeff")


def _decode(text: str) -> dict[str, Any]:
    if not text.strip():
        raise SaveError("it is empty")
    try:
        data = msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        cause = "it is cut short" if "truncated" in str(error) else f"it is not JSON ({error})"
        raise SaveError(cause) from error
    if not isinstance(data, dict):
        raise SaveError("it is not a Robin save (no format number)")
    return data


def _seal(data: dict[str, Any]) -> str:
    """Shows up accidents and casual edits, whatever the spacing. It is no signature."""
    content = msgspec.json.encode([data[part] for part in _SEALED], order="sorted")
    return hashlib.sha256(content).hexdigest()[:16]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _spread(value: object, levels: int, indent: str = "") -> str:
    """JSON with a line for each field of the outer `levels` of objects."""
    if not levels or not isinstance(value, dict):
        return _json(value)
    inner = indent + " "
    lines = (f'{inner}"{key}": {_spread(item, levels - 1, inner)}' for key, item in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
