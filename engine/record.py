"""A game as data: the save format and its migrations. docs/saves.md describes the fields."""

import hashlib
import json
import re
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.errors import EngineError, NewerSaveError, OptionsError, SaveError
from engine.game import Options, Position, State, rules_of
from engine.soundness import fault

FORMAT = 1
MAX_BYTES = 2_000_000

MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}
"""For each past format, the function that rewrites its JSON as the next one."""

_SEALED = ("options", "position")
_CONTROL = re.compile(r"(?<!\\)(?:\\\\)*\\[ubfnrt]|[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
"""A control character in JSON as msgspec writes it. No card's name and no seed holds one."""


class Summary(Struct, frozen=True, omit_defaults=True):
    game: str
    players: int
    difficulty: str
    variant: str | None
    moves: int
    finished: bool
    progress: str
    twists: tuple[str, ...] = ()
    omens: bool = False
    powers: bool = False
    rank: int | None = None
    ballad: str | None = None

    @property
    def options(self) -> Options:
        """As much of the game's options as a summary holds."""
        return Options(
            self.game,
            self.players,
            self.difficulty,
            self.variant,
            twists=self.twists,
            omens=self.omens,
            powers=self.powers,
            rank=self.rank,
            ballad=self.ballad,
        )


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
    if not isinstance(state, State):
        raise OptionsError(f"A save holds a State, not {type(state).__name__}.")
    body = msgspec.to_builtins({"options": state.options, "position": state.position})
    body["seal"] = seal_of(body)
    body["start"] = msgspec.to_builtins(next(state.history()).position)
    body["moves"] = [str(action) for action in state.moves]
    summary = _summary(state, len(state.moves))
    header = _json(Header(FORMAT, rules_of(state.game).version, summary, table or {}))
    return header[:-1] + "," + _spread(body, levels=3)[1:] + "\n"


def loads(text: str | bytes) -> State:
    return read(text).state


def read(text: str | bytes) -> Record:
    """Open a save. Its position is what counts: the moves are kept if they still lead to it."""
    header, data, present = _open(text)
    try:
        state = _state(present.options, data["start"])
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
        header = msgspec.json.decode(first_line.rstrip().removesuffix(b",") + b"}", type=Header)
        if header.format == FORMAT and not _newer_rules(header):
            return header
        return None
    except (msgspec.MsgspecError, EngineError, UnicodeError, RecursionError):
        return None


def _open(text: str | bytes) -> tuple[Header, dict[str, Any], State]:
    data = _decode(text)
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise SaveError("it is not a Robin save (no format number)")
    if version > FORMAT:
        raise NewerSaveError(f"it has format {version}, from a newer Robin; this reads {FORMAT}")
    try:
        sealed = data["seal"] == seal_of(data)
        for past in range(version, FORMAT):
            data = MIGRATIONS[past](data)
        header = msgspec.convert(data, Header)
        if _newer_rules(header):
            raise NewerSaveError(f"it has rules version {header.rules}, from a newer Robin")
        options = msgspec.convert(data["options"], Options)
        if not sealed or header.summary.game != options.game:
            raise SaveError("its position was edited or corrupted (the seal does not match)")
        if _has_controls(_json([data[part] for part in _SEALED])):
            raise SaveError("it holds a control character in a name or in its seed")
        state = _state(options, data["position"])
        # Nothing seals the summary, so the game is asked instead.
        moves = len(data["moves"]) if isinstance(data.get("moves"), list) else 0
        return replace(header, summary=_summary(state, moves)), data, state
    except SaveError:
        raise
    except KeyError as error:
        raise SaveError(f"its {error} part is missing") from error
    except Exception as error:  # A position can be sealed again and still make no sense.
        raise SaveError(f"it holds a value that cannot be right: {error}") from error


def _newer_rules(header: Header) -> bool:
    return header.rules > rules_of(header.summary.game).version


def _state(options: Options, data: object) -> State:
    position: Position[Any, Any] = msgspec.convert(data, rules_of(options.game).position_type)
    if wrong := fault(options, position):
        raise SaveError(f"its position cannot be right: {wrong}")
    return State.at(options, position)


def _has_controls(text: str) -> bool:
    if text.isascii() and "\\" not in text and "\x7f" not in text:
        return False  # This test is far quicker than the search.
    return _CONTROL.search(text) is not None


def _summary(state: State, moves: int) -> Summary:
    options = state.options
    return Summary(
        state.game,
        state.players,
        options.difficulty,
        options.variant,
        moves,
        finished=state.outcome is not None,
        progress=rules_of(state.game).progress(state.position.board),
        twists=options.twists,
        omens=options.omens,
        powers=options.powers,
        rank=options.rank,
        ballad=options.ballad,
    )


def _decode(text: str | bytes) -> dict[str, Any]:
    if not isinstance(text, str | bytes | bytearray):
        raise SaveError(f"a save is opened from its text, not from {type(text).__name__}")
    if len(text) > MAX_BYTES:
        raise SaveError(f"it is larger than the {MAX_BYTES // 10**6} MB that a save may be")
    try:
        if not isinstance(text, str):
            text = text.decode(json.detect_encoding(text))
        text = text.removeprefix("\ufeff")
        if not text.strip():
            raise SaveError("it is empty")
        data = msgspec.json.decode(text)
    except UnicodeError as error:
        raise SaveError("it is not UTF-8 text") from error
    except RecursionError as error:
        raise SaveError("it is nested deeper than a save may be") from error
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise SaveError("it is cut short") from error
        raise SaveError(f"it is not JSON ({error})") from error
    if not isinstance(data, dict):
        raise SaveError("it is not a Robin save (no format number)")
    return data


def seal_of(data: dict[str, Any]) -> str:
    """A checksum that catches accidents and casual edits, whatever the spacing."""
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
