"""Where a number on the table comes from, so that it can be added up from what is shown."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from engine.game import Event
from engine.rescue import events
from engine.rescue.board import Board
from engine.rescue.cards import Attribute

Origin = Literal[
    "card", "rule", "passed", "boost", "cookery", "mead", "castle", "robin", "spent", "other"
]


class Part(NamedTuple):
    origin: Origin
    name: str
    """A card's name or a rule's title; otherwise empty."""
    amount: int


def of_band(board: Board, log: Sequence[Event], seat: int, what: str) -> list[Part]:
    """The parts of one tracker or count of tokens, in the order that they came. They add up to it.

    What was spent, passed on or barred comes last, as one part.
    """
    outlaw = board.outlaws[seat]
    found: list[Part] = []
    if outlaw.leader and board.rows and outlaw.drawn:
        cards = (outlaw.leader, *outlaw.drawn)
        found += [Part("card", card.name, getattr(card, what, 0)) for card in cards]
        for source, tracker, amount in board.terms(seat).gains(cards):
            if tracker == what:
                found.append(Part("rule", board.book[source].title, amount))
        for event in _today(log):
            found += _brought(board, event, seat, what)
    rest = board.bands[seat].value(what) - sum(part.amount for part in found)
    found.append(Part("spent" if rest < 0 else "other", "", rest))
    return _merged(found)


def of_guard(board: Board, row: int, place: int, attribute: Attribute) -> list[Part]:
    """The parts of a face-up guard's value. No rule takes it below 1."""
    guards = board.rows[row].guards
    guard = guards[place]
    if guard.face_down:
        return []
    terms = board.common_terms
    found = [Part("card", guard.name, guard.as_printed.value(attribute))]
    for source, amount in terms.shares.get((guard.kind, attribute), ()):
        found.append(Part("rule", board.book[source].title, amount))
    found.append(Part("rule", guard.name, terms.rallied(guard.rule, attribute, len(guards) - 1)))
    found.append(Part("other", "", guard.value(attribute) - sum(part.amount for part in found)))
    return _merged(found)


def _today(log: Sequence[Event]) -> Sequence[Event]:
    for index in reversed(range(len(log))):
        if isinstance(log[index], events.BandsDrawn):
            return log[index:]
    return log


def _brought(board: Board, event: Event, seat: int, what: str) -> Iterator[Part]:
    match event:
        case events.TurnEnded(heir=heir) if heir == seat and what in ("brawn", "jolliness"):
            yield Part("passed", "", getattr(event, what))
        case _ if getattr(event, "seat", None) != seat:
            return
        case events.Rewarded() if event.what == what:
            yield Part("rule", board.book[event.twist].title, event.amount)
        case events.Boosted() if event.attribute == what:
            yield Part("boost", "", 1)
        case events.Cooked() if event.attribute == what:
            yield Part("cookery", "", event.amount)
        case events.Drank() if what == "jolliness":
            yield Part("mead", "", 1)
        case events.CastleFell() if what == "jolliness":
            yield Part("castle", "", event.jolliness)
        case events.RobinFreed(robin=robin):
            yield Part("robin", robin.name, getattr(robin, what, 0))


def _merged(parts: list[Part]) -> list[Part]:
    totals: dict[tuple[Origin, str], int] = {}
    for origin, name, amount in parts:
        totals[origin, name] = totals.get((origin, name), 0) + amount
    return [Part(*key, amount) for key, amount in totals.items() if amount]
