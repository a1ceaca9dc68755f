"""Who is on a card, in words: a guard's rank, a line of character, and what a portrait shows."""

import tomllib
from functools import cache
from pathlib import Path

from engine.rescue.cards import ATTRIBUTES, COLOURS, Card
from robin_tui.drawing.spans import cells, clip, text_of

RANK_WIDTH = 8
_RANKS = {"blue": ("Bailiff", "Pikeman", "Lookout"), "red": ("Captain", "Knight", "Forester")}
"""For guards who are best at Wit, at Brawn and at Stealth."""

_LINES = {
    "wit": ("Thinks first, and usually second too.", "Could talk a gate off its hinges."),
    "brawn": ("Has never found a door that was really shut.", "Carries the cart, to rest the ox."),
    "stealth": ("Was here a moment ago.", "Does not so much as wake the dust."),
    "jolliness": ("Knows all the verses, even that one.", "Makes a wet camp feel like a fair."),
    "cookery": ("Can make a feast of one onion.", "Is followed everywhere by hopeful dogs."),
    "scouting": ("Has already been to look.", "Knows a short cut, and it really is."),
    "prayer": ("Has friends in the highest places.", "Asks nicely, and is often answered."),
}
"""For a pack's card that brings no line of its own."""


@cache
def _cast() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_name("cast.toml").read_text(encoding="utf-8"))


def forte(card: Card) -> str:
    """The name of the card's highest number."""
    return max(_LINES, key=card.value)


def usual_rank(card: Card) -> str:
    """The built-in rank that a guard has, or is most like."""
    ranks = _RANKS[card.kind]
    best = max(ATTRIBUTES, key=card.value)
    if card.name in ranks:
        return card.name
    return ranks[ATTRIBUTES.index(best)]


def rank(card: Card) -> str:
    """A guard's name in at most `RANK_WIDTH` cells. A face-down guard has none."""
    if card.face_down:
        return ""
    if card.fixed:
        return card.kind.title()
    return short_name(card.name or usual_rank(card), RANK_WIDTH)


def short_name(name: str, width: int) -> str:
    """All of it, or else its longest word that fits, or else its beginning."""
    name = name.removeprefix("The ")
    words = [word for word in (name, *name.split()) if 3 < cells(word) <= width]
    return max(words, key=len, default=text_of(clip(name, width)))


def character(card: Card) -> str:
    """A line of character. A face-down guard has none."""
    if card.face_down:
        return ""
    if card.line:
        return card.line
    if entry := _entry(card):
        return entry[1]
    lines = _LINES[forte(card)]
    return lines[len(card.name) % len(lines)]


def appearance(card: Card) -> str:
    """The words for the card's portrait. With none, it is drawn from the name alone."""
    if not card.portrait and (entry := _entry(card)):
        return entry[0]
    return card.portrait


def _entry(card: Card) -> list[str] | None:
    if card.kind in COLOURS:
        return _cast()[usual_rank(card)]
    roles = {"robin": "Robin Hood", "sheriff": "The Sheriff", "castle": "The Castle"}
    return _cast().get(roles.get(card.kind, card.name))
