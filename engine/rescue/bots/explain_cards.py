"""Why one leader, recruit, deck or bid is better than another.

A reason is given only where the expert's own measure and the forecast agree on it, so that its
figures are those which a player sees beside the cards.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.actions import Action
from engine.arithmetic import add_up
from engine.judge.advice import Advice, Reason
from engine.rescue import actions as do
from engine.rescue.board import BAND_SIZE, Bidding, Board, Cards, Keeping
from engine.rescue.bots.decks import Decks, might, role
from engine.rescue.bots.greedy import highest_bid
from engine.rescue.bots.worth import worth
from engine.rescue.cards import Card
from engine.rescue.forecast import party
from engine.rescue.moves import trace
from engine.rescue.rules.days import named
from engine.rescue.variants.rivals import Auction
from engine.rescue.view import RescueView

NOTICEABLE = 0.75
"""The least difference, in points of strength, that is more than a toss-up."""
LEADERS_APART = 2
"""Leaders are meant to be even, so a smaller difference between two is not believed."""


def explain_cards(view: RescueView, advice: Advice) -> Advice:
    board = view.board
    seat = view.to_act
    assert seat is not None and advice.runner_up is not None
    best = advice.best.steps
    other = advice.runner_up.steps
    level: tuple[Reason, ...] = ()
    match board.phase, board.pending:
        case "leaders", _:
            reasons = _leaders(board, seat, best[0], other[0])
        case "refine", _:
            reasons = _decks(board, seat, _kept(view, best), _kept(view, other))
        case "auction", Bidding(villager):
            value = highest_bid(board.outlaws[seat], villager)
            reasons = iter([Reason("bid", value, name=villager.name)])
        case _:
            cards = _villager(board, best[0]), _villager(board, other[0])
            reasons = _recruits(board, seat, *cards)
            level = (Reason("adds", _adds(board, seat, cards[0]), _adds(board, seat, cards[1])),)
    found = tuple(reasons)
    return replace(advice, verdict="clear" if found else "close", reasons=found or level)


def _strength(board: Board, seat: int, deck: Cards) -> int:
    return round(party(board, board.outlaws[seat].leader, deck).strength)


def _adds(board: Board, seat: int, villager: Card | None) -> int:
    if villager is None:
        return 0
    deck = board.outlaws[seat].villagers
    return _strength(board, seat, (*deck, villager)) - _strength(board, seat, deck)


def _leaders(board: Board, seat: int, *actions: Action) -> Iterator[Reason]:
    offer = board.on_offer(seat)
    names = [action.name for action in actions if isinstance(action, do.Lead)]
    best, other = (round(party(board, named(offer, name), ()).strength) for name in names)
    if best - other >= LEADERS_APART:
        yield Reason("leader", best, other)


def _villager(board: Board, action: Action) -> Card | None:
    if not isinstance(action, do.Recruit | Auction):
        return None
    return named(board.rescued, action.name)


def _recruits(board: Board, seat: int, best: Card | None, other: Card | None) -> Iterator[Reason]:
    decks = Decks(board)
    own, rival = (decks.gain(seat, card) if card else 0.0 for card in (best, other))
    if own > rival and _adds(board, seat, best) > _adds(board, seat, other):
        yield Reason("adds", _adds(board, seat, best), _adds(board, seat, other))
    elif other and board.lending and (ally := _needier(decks, board, seat, other)) is not None:
        yield Reason("leaves", _adds(board, ally, other), _adds(board, seat, other), ally)
    elif best and own - rival >= NOTICEABLE:
        yield from _character(board, seat, (best,), (other,) if other else ())


def _needier(decks: Decks, board: Board, seat: int, villager: Card) -> int | None:
    """The ally who gains most by this villager, if that is more than the seat would."""
    ally = max(range(len(board.outlaws)), key=lambda other: decks.gain(other, villager))
    if _adds(board, ally, villager) > _adds(board, seat, villager):
        return ally
    return None


def _kept(view: RescueView, steps: tuple[Action, ...]) -> Cards:
    pending = trace(view, steps).board.pending
    assert isinstance(pending, Keeping)
    return pending.kept


def _decks(board: Board, seat: int, best: Cards, other: Cards) -> Iterator[Reason]:
    if _strength(board, seat, best) > _strength(board, seat, other):
        yield Reason("band", _strength(board, seat, best), _strength(board, seat, other))
        return
    own = role(board, seat, board.lending)
    if len(best) > BAND_SIZE:
        lead = add_up(map(own.values.worth, best)) - add_up(map(own.values.worth, other))
    else:
        lead = might(own, best) - might(own, other)
    if lead >= NOTICEABLE:
        yield from _character(board, seat, best, other)


def _character(board: Board, seat: int, best: Cards, other: Cards) -> Iterator[Reason]:
    """What the expert likes in cards that add no more to the best four."""

    def more(*names: str) -> bool:
        mine = sum(card.value(name) for card in best for name in names)
        theirs = sum(card.value(name) for card in other for name in names)
        return mine > theirs

    if board.today.period == 0 and add_up(map(worth, best)) > add_up(map(worth, other)):
        yield Reason("reserve")
    elif more("prayer"):
        yield Reason("prayer")
    elif more("brawn", "jolliness") and len(board.outlaws) > 1:
        yield Reason("passable")
    elif more("cookery", "scouting") and board.lending and len(board.outlaws) > 1:
        yield Reason("lendable")
