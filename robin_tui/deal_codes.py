"""A deal as a short code to pass to a friend. docs/results.md gives the layout.

The code is one number in Crockford's base 32, and a multiple of a prime, so any one wrong
character and any two neighbours that are swapped are noticed.
"""

import re
import zlib
from pathlib import Path
from typing import Any

from engine import EngineError, Options, State
from engine.game import rules_of
from robin_tui.catalogue import GameRequest, usual_seats
from robin_tui.errors import RobinError

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
PRIME = 1021
SEED_LENGTH = 8
LONGEST = 800
COMMAND = "robin deal"
"""A scorecard copies the code with this before it, so it may be pasted that way."""

FIELDS: tuple[tuple[str, int, tuple[object, ...]], ...] = (
    ("game", 1, ("rescue", "treasure")),
    ("players", 3, (1, 2, 3, 4, 5, 6)),
    ("difficulty", 2, ("normal", "easy", "hard", "legend")),
    ("variant", 3, (None, "short", "sheriff", "rivals", "short+sheriff", "short+rivals")),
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
    seed, head = int(state.seed), 0
    for name, bits, values in FIELDS:
        head = head << bits | values.index(getattr(options, name))
    extras = bool(options.twists) or seed < 0
    text = _digits(head << 1 | extras, 4) + _cards_mark(options)
    if extras:
        text += _digits(len(options.twists) << 1 | (seed < 0), 2)
        text += "".join(map(_twist_mark, options.twists))
    text += _digits(abs(seed), SEED_LENGTH)
    text += _digits(-_number(f"1{text}00") % PRIME, 2)
    return "-".join(text[at : at + 4] for at in range(0, len(text), 4))


def read(code: str, pack: Path | None = None, name: str = "") -> GameRequest:
    """The deal, for one person and bots. Capitals, spaces and hyphens do not matter."""
    code = code.strip().lower().removeprefix(COMMAND)
    text = re.sub(r"[\s\u2010-\u2015-]", "", code).upper().translate(LOOKALIKES)
    if wrong := next((character for character in text if character not in DIGITS), None):
        raise RobinError(f"A deal code has no {wrong!r}: it looks like 4G2M-9QXA-B7TZ-Q81D.")
    if not 8 + SEED_LENGTH <= len(text) <= LONGEST or _number(f"1{text}") % PRIME:
        raise RobinError("That deal code has a character that is wrong, missing or out of place.")
    try:
        options, seed = _unpack(text[:-2])
        request = GameRequest(options, usual_seats(options, name), seed, pack)
        cards = request.deal()[0].options
    except (LookupError, EngineError) as error:
        if pack is not None and isinstance(error, EngineError):
            raise
        raise RobinError("That deal code has options that this Robin does not know.") from error
    if _cards_mark(cards) != text[4:6]:
        raise RobinError(
            "That deal is from other cards. It needs the same pack and the same Robin."
        )
    return request


def _unpack(text: str) -> tuple[Options, int]:
    head, rest = _number(text[:4]), text[6:]
    head, extras = divmod(head, 2)
    fields: dict[str, Any] = {}
    for name, bits, values in reversed(FIELDS):
        head, index = divmod(head, 1 << bits)
        fields[name] = values[index]
    count, negative = divmod(_number(rest[:2]), 2) if extras else (0, 0)
    rest = rest[2:] if extras else rest
    known = {_twist_mark(name): name for name in rules_of(fields["game"]).twists}
    twists = tuple(known[rest[at : at + 3]] for at in range(0, 3 * count, 3))
    seed = _number(rest[3 * count :])
    return Options(**fields, twists=twists), -seed if negative else seed


def _cards_mark(options: Options) -> str:
    """Of the cards' fingerprint and the rules' version. A pack may have any name."""
    return _mark(f"{options.cards.rpartition(' ')[2]} {rules_of(options.game).version}", 2)


def _twist_mark(name: str) -> str:
    return _mark(name, 3)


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
