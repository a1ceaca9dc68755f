"""Every action of the treasure game. Seats count from 1 in the text."""

from engine.actions import Action, Index
from engine.treasure.cards import RUN_UP_TO, Card, Cards


class Take(Action, frozen=True):
    template = "take {card}"
    card: Card


class Rob(Action, frozen=True):
    """Rob the Sheriff with the run whose highest card is `top`."""

    template = "rob up to {top}"
    top: Card

    @property
    def cards(self) -> Cards:
        return RUN_UP_TO[self.top]


class Steal(Action, frozen=True):
    """The three cards are in sorted order."""

    template = "steal from {victim} with {first}, {second}, {third}"
    victim: Index
    first: Card
    second: Card
    third: Card

    @property
    def cards(self) -> Cards:
        return (self.first, self.second, self.third)


class Block(Action, frozen=True):
    template = "block with {card}"
    card: Card


class Allow(Action, frozen=True):
    template = "allow"


class Forfeit(Action, frozen=True):
    """The one of the three that a blocked thief discards."""

    template = "forfeit {card}"
    card: Card


class Loot(Action, frozen=True):
    template = "loot {card}"
    card: Card


class Discard(Action, frozen=True):
    """The turn ends with the discard that leaves nine cards."""

    template = "discard {card}"
    card: Card


class EndTurn(Action, frozen=True):
    template = "end turn"


ALL = (Take, Rob, Steal, Block, Allow, Forfeit, Loot, Discard, EndTurn)
