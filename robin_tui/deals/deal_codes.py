"""A deal as a short code to pass to a friend. docs/results.md gives the layout.

The code is one number in Crockford's base 32, and a multiple of a prime, so any one wrong
character and any two neighbours that are swapped are noticed.
"""

import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from engine import BALLADS, EngineError, Options, State
from engine.game import rules_of
from engine.rescue.ballads.book import COMPANIONS
from engine.setup import named_ballad
from robin_tui.deals.catalogue import GameRequest, daily_order, game_name, today, usual_seats
from robin_tui.text.errors import RobinError
from robin_tui.text.words import listed, some

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
PRIME = 1021
SEED_LENGTH = 8
LONGEST = 800
COMMAND = "robin deal"
"""A scorecard copies the code with this before it, so it may be pasted that way."""
DAILY_LINE = re.compile(
    r"daily (?P<date>[0-9]{4}-[0-9]{2}-[0-9]{2})(?:.*\b(?P<cards>[0-9a-f]{6})\])?", re.IGNORECASE
)
TABLE = re.compile(r"/t/|^\s*\w{3}-\w{3}\s*$")
"""A shared table's link or code."""

VARIANTS = (
    *(None, "short", "sheriff", "rivals", "short+sheriff", "short+rivals"),
    *("greenwood", "short+greenwood"),
)
OWN_BALLAD = "own.toml"
"""Stands for any player's own. The mark of the cards tells which."""
FIELDS: tuple[tuple[str, int, tuple[object, ...]], ...] = (
    ("game", 1, ("rescue", "treasure")),
    ("players", 3, (1, 2, 3, 4, 5, 6)),
    ("difficulty", 2, ("normal", "easy", "hard", "legend")),
    ("variant", 3, VARIANTS),
    ("first", 3, (None, 0, 1, 2, 3, 4, 5)),
    ("open_draft", 1, (False, True)),
    ("omens", 1, (False, True)),
    ("powers", 1, (False, True)),
    ("rank", 4, (None, *range(1, 16))),
)
"""Each option's bits and values. Codes depend on this order, so only append to the values."""


def write(state: State) -> str:
    """Empty for a game that no seed and options would deal again, such as a lesson."""
    options = state.options
    if not re.fullmatch(r"-?[0-9]{1,1000}", state.seed):
        return ""
    seed = int(state.seed)
    head = 0
    for name, bits, values in FIELDS:
        head = head << bits | values.index(getattr(options, name))
    marked = _marked(options)
    extras = bool(marked) or seed < 0
    text = _digits(head << 1 | extras, 4) + _cards_mark(options)
    if extras:
        text += _digits(len(marked) << 1 | (seed < 0), 2)
        text += "".join(_mark(name, 3) for name in marked)
    text += _digits(abs(seed), SEED_LENGTH)
    text += _digits(-_number(f"1{text}00") % PRIME, 2)
    return "-".join(text[at : at + 4] for at in range(0, len(text), 4))


class OtherCardsError(RobinError):
    def __init__(self, what: str = "pack") -> None:
        super().__init__(
            f"That deal is from other cards. It needs the same Robin, and its {what} in the "
            f"{what}s folder."
        )


def find(code: str, packs: Sequence[Path], name: str = "") -> GameRequest:
    """Like `read`, on the built-in cards or else on whichever pack or ballad it was dealt from."""
    try:
        return read(code, None, name)
    except OtherCardsError:
        found = {}
        for pack in packs:
            with suppress(OtherCardsError, EngineError):
                request = read(code, pack, name)
                found[_fingerprint(request.deal()[0].options)] = request
        if not found:
            raise
    if len(found) > 1:
        names = listed(request.pack.name for request in found.values() if request.pack)
        what = "ballad" if any(one.options.ballad for one in found.values()) else "pack"
        raise RobinError(f"That deal could be from the {what}s {names}. Name one with --{what}.")
    return next(iter(found.values()))


def read(code: str, pack: Path | None = None, name: str = "") -> GameRequest:
    """The deal, for one person and bots. Capitals, spaces and hyphens do not matter."""
    if line := DAILY_LINE.search(code):
        return _daily(line["date"], line["cards"], name)
    text = _checked(code)
    try:
        options, seed = _unpack(text[:-2])
        if options.ballad == OWN_BALLAD:
            if pack is None or pack.is_dir():
                raise OtherCardsError("ballad")
            options = replace(options, ballad=named_ballad(pack, None)[0])
        request = GameRequest(options, usual_seats(options, name), seed, pack)
        cards = request.deal()[0].options
    except (LookupError, EngineError) as error:
        if pack is not None and isinstance(error, EngineError):
            raise
        raise RobinError("That deal code has options that this Robin does not know.") from error
    if _cards_mark(cards) != text[4:6]:
        raise OtherCardsError("pack" if options.ballad is None else "ballad")
    return request


def is_deal(text: str) -> bool:
    """Whether this is a whole deal code, or a daily's line."""
    with suppress(RobinError):
        return bool(DAILY_LINE.search(text) or _checked(text))
    return False


def difference(deal: GameRequest, options: Options, pack: Path | None) -> str:
    """What to say of a set-up whose options are no longer those of the code in its seed."""
    if (deal.options, deal.pack) == (options, pack):
        return ""
    table = f"{game_name(deal.options)}, with {some(deal.options.players, 'seat')}"
    return f"The code is for {table}. Change the options back, or clear the seed."


def _checked(code: str) -> str:
    """The code's own characters."""
    if TABLE.search(code):
        raise RobinError("That is for a shared table: give it to Shared tables, Enter a code.")
    code = " ".join(code.lower().split()).rpartition(COMMAND)[2]
    code = code.removesuffix("p: copy").strip(" .'\"`")
    text = re.sub(r"[\s\u2010-\u2015-]", "", code).upper().translate(LOOKALIKES)
    if wrong := next((character for character in text if character not in DIGITS), None):
        raise RobinError(f"A deal code has no {wrong!r}: it looks like 4G2M-9QXA-B7TZ-Q81D.")
    if not 8 + SEED_LENGTH <= len(text) <= LONGEST or _number(f"1{text}") % PRIME:
        raise RobinError("That deal code has a character that is wrong, missing or out of place.")
    return text


def _daily(date: str, fingerprint: str | None, name: str) -> GameRequest:
    if date > today():
        raise RobinError(f"The deal of {date} has not been dealt yet.")
    try:
        request = daily_order(date, name)
    except ValueError as error:
        raise RobinError(f"There is no such day as {date}.") from error
    if fingerprint and fingerprint.lower() != _fingerprint(request.deal()[0].options):
        raise RobinError("That day's deal is from a Robin with other cards.")
    return request


def _unpack(text: str) -> tuple[Options, int]:
    head, extras = divmod(_number(text[:4]), 2)
    rest = text[6:]
    fields: dict[str, Any] = {}
    for name, bits, values in reversed(FIELDS):
        head, index = divmod(head, 1 << bits)
        fields[name] = values[index]
    count = negative = 0
    if extras:
        count, negative = divmod(_number(rest[:2]), 2)
        rest = rest[2:]
    options = Options(**fields)
    known = _meanings(options.game)
    for at in range(0, 3 * count, 3):
        options = _with(options, known[rest[at : at + 3]])
    seed = _number(rest[3 * count :])
    return options, -seed if negative else seed


def _marked(options: Options) -> list[str]:
    """The options that have no field, each as a name that is marked."""
    names = list(options.twists)
    if options.ballad is not None:
        names.append(f"ballad:{options.ballad if options.ballad in BALLADS else OWN_BALLAD}")
    return names + [f"companion:{name}" for name in options.companions]


def _meanings(game: str) -> dict[str, str]:
    """Every name that `_marked` can give, by its mark."""
    names = [*rules_of(game).twists, *(f"ballad:{name}" for name in (*BALLADS, OWN_BALLAD))]
    names += [f"companion:{name}" for name in ("", *COMPANIONS.values())]
    return {_mark(name, 3): name for name in names}


def _with(options: Options, marked: str) -> Options:
    match marked.split(":"):
        case ["ballad", name]:
            return replace(options, ballad=name)
        case ["companion", name]:
            return replace(options, companions=(*options.companions, name))
    return replace(options, twists=(*options.twists, marked))


def _cards_mark(options: Options) -> str:
    """Of the cards' fingerprint and the rules' version. A pack may have any name."""
    return _mark(f"{_fingerprint(options)} {rules_of(options.game).version}", 2)


def _fingerprint(options: Options) -> str:
    return options.cards.rpartition(" ")[2]


def _mark(text: str, length: int) -> str:
    return _digits(zlib.crc32(text.encode()) % 32**length, length)


def _digits(number: int, length: int) -> str:
    text = ""
    while number or len(text) < length:
        number, digit = divmod(number, 32)
        text = DIGITS[digit] + text
    return text


def _number(text: str) -> int:
    return sum(DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(text)))
