"""What a person looks like, in words: "tan long:ginger hood:green bow", or just "baker".

A word names a part of one layer, with a dye after a colon if it takes one, or it names a trade,
which stands for several parts. A later word replaces an earlier one of the same layer.
"""

import re
import tomllib
from difflib import get_close_matches
from functools import cache
from random import Random
from typing import NamedTuple

from robin_tui.drawing.pixels import ART, sheet

SKINS = {"pale": "12mp", "fair": "23mp", "tan": "34N9", "dark": "45UO"}
"""The paints for the skin, its shade, the mouth and the cheeks."""
DYES = {
    "white": "wW",
    "grey": "iI",
    "slate": "Ij",
    "black": "Jk",
    "red": "rR",
    "wine": "Rx",
    "orange": "oO",
    "ginger": "ON",
    "yellow": "yY",
    "ochre": "Yn",
    "lime": "lg",
    "green": "gG",
    "moss": "Gf",
    "sky": "ab",
    "teal": "AB",
    "blue": "bB",
    "navy": "B6",
    "violet": "vV",
    "purple": "V7",
    "pink": "pm",
    "buff": "un",
    "brown": "nN",
    "peat": "NU",
}
"""A paint and its shade."""
_HAIR_DYES = ("black", "peat", "brown", "ginger", "yellow", "grey")
_CLOTH_DYES = ("red", "orange", "ochre", "green", "teal", "blue", "violet", "buff")


class Look(NamedTuple):
    """A part's name for each layer, or "" for none, and the dyes of those that take one."""

    skin: str = "fair"
    face: str = "plain"
    hair: str = "short"
    beard: str = ""
    hat: str = ""
    clothes: str = "tunic"
    tool: str = ""
    hair_dye: str = "brown"
    hat_dye: str = "green"
    clothes_dye: str = "green"


@cache
def _trades() -> dict[str, str]:
    """The parts that each trade word stands for."""
    trades = tomllib.loads((ART / "trades.toml").read_text(encoding="utf-8"))
    return {word: parts for words, parts in trades.items() for word in words.split()}


@cache
def _layers() -> dict[str, str]:
    parts = {part: layer for layer, sprites in sheet("people").items() for part in sprites}
    return parts | dict.fromkeys(SKINS, "skin")


def vocabulary() -> dict[str, list[str]]:
    """Every word, under its layer, or under "dye" or "trade"."""
    layers = {layer: sorted(parts) for layer, parts in sheet("people").items()}
    return {"skin": list(SKINS), **layers, "dye": list(DYES), "trade": sorted(_trades())}


def check(words: str) -> None:
    """Raises ValueError for the first word that means nothing."""
    for word in _split(words):
        _changes(word)


def look_of(name: str, words: str = "") -> Look:
    """Chosen by the name, then by any trade in it, then by those of `words` that mean something."""
    pick = Random(name.casefold())
    look = Look(
        skin=_one_of(pick, *SKINS),
        face=_one_of(pick, "plain", "rosy", "grin"),
        hair=_one_of(pick, "short", "bob", "curls", "long", "mop"),
        hat=_one_of(pick, "", "", "hood", "cap", "feather", "beret"),
        clothes=_one_of(pick, "tunic", "jerkin", "cloak", "laced"),
        hair_dye=_one_of(pick, *_HAIR_DYES),
        hat_dye=_one_of(pick, *_CLOTH_DYES),
        clothes_dye=_one_of(pick, *_CLOTH_DYES),
    )
    if DYES[look.hair_dye][0] in "nO" and look.skin in ("tan", "dark"):  # Too like the skin.
        look = look._replace(hair_dye="black")
    for word in [*_trades_in(name), *_split(words)]:
        try:
            look = look._replace(**_changes(word))
        except ValueError:
            continue  # A save may hold a pack that was made for a later version.
    return look


def _one_of(pick: Random, *choices: str) -> str:
    return choices[int(pick.random() * len(choices))]  # Only `random` is the same in every Python.


def _split(words: str) -> list[str]:
    return words.casefold().replace(",", " ").split()


def _trades_in(name: str) -> list[str]:
    """A longer trade is also found at the end of a word, as in "Goldsmith"."""
    return [
        trade
        for word in re.findall(r"[a-z]+", name.casefold())
        for trade in sorted(_trades(), key=len)
        if word == trade or (len(trade) > 4 and word.endswith(trade))
    ]


def _changes(word: str) -> dict[str, str]:
    part, colon, dye = word.partition(":")
    if part not in _layers():
        if part not in _trades():
            raise ValueError(_unknown("a part or a trade", part, [*_layers(), *_trades()]))
        if colon:
            raise ValueError(f"no dye on the trade {part!r}")
        return {k: v for each in _trades()[part].split() for k, v in _changes(each).items()}
    layer = _layers()[part]
    if not colon:
        return {layer: part}
    if f"{layer}_dye" not in Look._fields:
        raise ValueError(f"a dye only on hair, a hat or clothes, not on {part!r}")
    if dye not in DYES:
        raise ValueError(_unknown("a dye", dye, list(DYES)))
    return {layer: part, f"{layer}_dye": dye}


def _unknown(expected: str, word: str, known: list[str]) -> str:
    text = f"{expected} in place of {word!r}"
    if near := get_close_matches(word, known, n=2):
        text += f" (such as {' or '.join(near)})"
    return text
