"""Each card as the gallery shows it, in sections."""

import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.rescue.cards import ATTRIBUTES, COLOURS, Card
from engine.rescue.effects.kinds import Twist
from engine.rescue.effects.powers import empowered, power_of
from engine.treasure import cards as treasure
from robin_tui.drawing.pixels import Sprite
from robin_tui.drawing.spans import Block, Span, line
from robin_tui.rescue.cards import brings
from robin_tui.rescue.cast import character, usual_rank
from robin_tui.rescue.portraits import portrait_pixels
from robin_tui.text.words import some
from robin_tui.treasure.pictures import PictureSize, treasure_pixels

_SECTIONS = {
    "Leaders": ("leader",),
    "Villagers": ("starting",),
    "Bronze": ("bronze",),
    "Silver": ("silver",),
    "Gold": ("gold",),
    "Guards": COLOURS,
    "The castle": ("castle", "sheriff", "robin"),
}
_KINDS = {
    "leader": "Leader",
    "robin": "Rescued at the end",
    "starting": "Starting villager",
    "sheriff": "At the castle",
    "castle": "On the last day",
}


@dataclass(frozen=True, eq=False)
class Exhibit:
    name: str
    kind: str
    """Such as "Silver villager"."""
    role: str
    facts: Block
    """What the card brings."""
    remark: str
    pixels: Callable[[bool, int], Sprite]
    """Given whether it is to be large, and a width. It is 10 or 16 high."""
    power: Block


class Section(NamedTuple):
    title: str
    exhibits: list[Exhibit]


def rescue_sections(cards: Sequence[Card]) -> list[Section]:
    """Guards of one colour and name are one exhibit."""
    leaders = empowered([card for card in cards if card.kind == "leader"])
    powers = {("leader", leader.name): power_of(leader) for leader in leaders}
    sections = []
    for title, kinds in _SECTIONS.items():
        alike: dict[tuple[str, str], list[Card]] = {}
        for card in (card for kind in kinds for card in cards if card.kind == kind):
            alike.setdefault((card.kind, card.name or usual_rank(card)), []).append(card)
        exhibits = [
            _person(name, same, powers.get((kind, name))) for (kind, name), same in alike.items()
        ]
        if exhibits:
            sections.append(Section(title, exhibits))
    return sections


def _person(name: str, cards: list[Card], power: Twist | None) -> Exhibit:
    card = cards[0]
    if card.kind in COLOURS:
        kind = f"{card.kind.title()} guard, {some(len(cards), 'card')}"
        facts = [[_spread(cards, attribute)] for attribute in ATTRIBUTES]
    else:
        kind = _KINDS.get(card.kind, f"{card.kind.title()} villager")
        facts = [[span] for span in brings(card)]
    told = []
    if power:
        told.append(line(Span(f"With powers, {power.title}: ", "accent bold"), power.sentence))
    role = "red" if card.fixed else card.kind
    return Exhibit(name, kind, role, facts, character(card), partial(portrait_pixels, card), told)


def _spread(cards: list[Card], attribute: str) -> Span:
    values = sorted({card.value(attribute) for card in cards})
    text = f"{attribute.title()} {values[0]}"
    if len(values) > 1:
        text += f" to {values[-1]}"
    return Span(text, f"{attribute} bold")


def treasure_section() -> Section:
    named = tomllib.loads(Path(__file__).with_name("treasures.toml").read_text(encoding="utf-8"))
    cards = [treasure.Card(kind, value) for kind in treasure.KINDS for value in range(1, 10)]
    return Section("Treasures", [_treasure(c, *named[c.kind][c.value - 1]) for c in cards])


def _treasure(card: treasure.Card, name: str, remark: str) -> Exhibit:
    def pixels(large: bool, width: int) -> Sprite:
        if large:
            return treasure_pixels(card, PictureSize("large", width, 8))
        return treasure_pixels(card, PictureSize("medium", width, 5))

    worth = Span(f"{card.kind.title()} {card.value}", f"{card.kind} bold")
    facts = [[worth], line(card.symbol.title())]
    kind = f"Treasure, {some(treasure.COPIES, 'card')}"
    return Exhibit(name, kind, card.kind, facts, remark, pixels, [])
