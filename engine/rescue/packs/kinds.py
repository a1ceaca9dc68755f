"""The kinds of card, by the names that people give them."""

import re
from typing import get_args

from engine.rescue.cards import COLOURS, TIERS, Kind
from engine.rescue.parsing.text import word

KINDS: tuple[Kind, ...] = get_args(Kind)

_NAMES: dict[str, Kind] = {
    **{kind: kind for kind in KINDS},
    **{f"{tier} villager": tier for tier in TIERS},
    **{f"{colour} guard": colour for colour in COLOURS},
    "band leader": "leader",
    "starter": "starting",
    "starting villager": "starting",
    "robin hood": "robin",
    "nottingham castle": "castle",
    "sheriff of nottingham": "sheriff",
}
"""Whole names only, since a "castle guard" is not the castle."""


def _key(name: str) -> tuple[str, ...]:
    """The same for "Blue Guards", "guard (blue)" and "the blue-guard card"."""
    words = (part.removesuffix("s") for part in re.split(r"[ _():,.-]", word(name)))
    return tuple(sorted(part for part in words if part not in ("", "the", "card")))


_BY_KEY = {_key(name): kind for name, kind in _NAMES.items()}


def kind_of(text: str) -> Kind | None:
    return _BY_KEY.get(_key(text))
