"""What can happen in the treasure game. Cards move only in the open, so all of it is public."""

from engine.game import Event, Outcome
from engine.treasure.cards import Card, Cards


class Took(Event, frozen=True):
    seat: int
    card: Card


class Robbed(Event, frozen=True):
    seat: int
    cards: Cards
    coins: int


class TheftTried(Event, frozen=True):
    """A theft that is open to defence."""

    final = True
    seat: int
    victim: int
    cards: Cards


class TheftForced(Event, frozen=True):
    """A theft with all three symbols."""

    seat: int
    victim: int
    cards: Cards


class Blocked(Event, frozen=True):
    final = True
    seat: int
    card: Card


class Allowed(Event, frozen=True):
    final = True
    seat: int


class Stole(Event, frozen=True):
    seat: int
    victim: int
    card: Card


class Locked(Event, frozen=True):
    seat: int
    cards: Cards


class Discarded(Event, frozen=True):
    seat: int
    card: Card


class MarianMoved(Event, frozen=True):
    seat: int


class Reshuffled(Event, frozen=True):
    cards: int


class TurnEnded(Event, frozen=True):
    final = True
    seat: int
    opened: Cards


class GameEnded(Event, frozen=True):
    outcome: Outcome
