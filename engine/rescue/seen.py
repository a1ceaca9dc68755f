"""Rows and guards as `RescueView.rows` shows them.

On the board, a face-down guard is a card whose values are 0, which is quick but easy to add up by
mistake. Here it has no values at all, and a type checker makes its reader test `face_down` first.
"""

from typing import Literal

from msgspec import Struct

from engine.rescue.cards import Attribute, Card, Kind


class OpenGuard(Struct, frozen=True):
    """A guard, the Castle or the Sheriff, face up. The values include today's twists."""

    kind: Kind
    name: str
    wit: int
    brawn: int
    stealth: int
    face_down: Literal[False] = False
    rule: str = ""
    """The name of an officer's."""

    @classmethod
    def of(cls, card: Card) -> "OpenGuard":
        return cls(card.kind, card.name, card.wit, card.brawn, card.stealth, rule=card.rule)

    def value(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return value


class HiddenGuard(Struct, frozen=True):
    """A face-down guard, of whom only the colour is known."""

    kind: Kind
    face_down: Literal[True] = True


Guard = OpenGuard | HiddenGuard


class Row(Struct, frozen=True):
    villagers: tuple[Card, ...]
    guards: tuple[Guard, ...]
    """From the villagers outwards, so the end guard is the last."""
    open: bool
    """Whether it can be attacked: it has guards, and at the castle no row before it has."""


def guard(card: Card) -> Guard:
    return HiddenGuard(card.kind) if card.face_down else OpenGuard.of(card)
