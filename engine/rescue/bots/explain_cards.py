"""Why one leader, recruit, deck or bid is better than another.

The expert chooses by its own measure. The figures that a reason gives are the forecast's.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.actions import Action
from engine.arithmetic import add_up
from engine.judge.advice import Advice, Reason
from engine.piles import put, without
from engine.rescue import actions as do
from engine.rescue.board import BAND_SIZE, Bidding, Board, Cards, Keeping
from engine.rescue.bots import roads
from engine.rescue.bots.decks import Decks, might, role
from engine.rescue.bots.greedy import highest_bid
from engine.rescue.bots.worth import worth
from engine.rescue.cards import Card
from engine.rescue.forecast import ousted, party
from engine.rescue.moves import trace
from engine.rescue.points import villager_points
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
    match board.phase, board.pending:
        case "leaders", _:
            return _leaders(board, seat, advice)
        case "road", _:
            return _roads(board, advice)
        case "refine", _:
            return _decks(board, seat, _kept(view, best), _kept(view, other), advice)
        case "auction", Bidding(villager):
            value = highest_bid(board.outlaws[seat], villager)
            return _because(advice, True, Reason("bid", value, name=villager.name))
    return _recruits(board, seat, _villager(board, best[0]), _villager(board, other[0]), advice)


def _because(advice: Advice, clear: object, *reasons: Reason) -> Advice:
    return replace(advice, verdict="clear" if clear else "close", reasons=reasons)


def _strength(board: Board, seat: int, deck: Cards) -> int:
    return round(party(board, board.outlaws[seat].leader, deck).strength)


def _adds(board: Board, seat: int, villager: Card | None) -> int:
    if villager is None:
        return 0
    deck = board.outlaws[seat].villagers
    return _strength(board, seat, (*deck, villager)) - _strength(board, seat, deck)


def _leaders(board: Board, seat: int, advice: Advice) -> Advice:
    assert advice.runner_up is not None
    offer = board.on_offer(seat)
    actions = advice.action, advice.runner_up.steps[0]
    names = [action.name for action in actions if isinstance(action, do.Lead)]
    best, other = (round(party(board, named(offer, name), ()).strength) for name in names)
    return _because(advice, best - other >= LEADERS_APART, Reason("leader", best, other))


def _roads(board: Board, advice: Advice) -> Advice:
    """The points of strength that each road is likely to bring."""
    best, other = sorted((roads.promise(board, road) for road in board.roads), reverse=True)
    reason = Reason("road", round(best), round(other))
    return _because(advice, reason.best > reason.other, reason)


def _villager(board: Board, action: Action) -> Card | None:
    if not isinstance(action, do.Recruit | Auction):
        return None
    return named(board.rescued, action.name)


def _recruits(
    board: Board, seat: int, best: Card | None, other: Card | None, advice: Advice
) -> Advice:
    """First what the recruit adds, then what becomes of a better one, or else its own merit."""
    adds = Reason("adds", _adds(board, seat, best), _adds(board, seat, other))
    if best and adds.best:
        gone = ousted(board, seat, best)
        if len(gone) == 1:
            adds = replace(adds, name=gone[0].name)
    elif not any(_adds(board, seat, card) for card in board.rescued):
        adds = Reason("nobody")
    more = list(_left_for(board, seat, best))
    decks = Decks(board)
    own, rival = (decks.gain(seat, card) if card else 0.0 for card in (best, other))
    if best and not more and adds.best <= adds.other and own - rival >= NOTICEABLE:
        more += _character(board, seat, (best,), (other,) if other else ())
    return _because(advice, more or adds.best > adds.other, adds, *more)


def _left_for(board: Board, seat: int, taken: Card | None) -> Iterator[Reason]:
    """Who is meant to have each villager who would suit this seat better, the best first."""
    if not board.lending:
        return
    terms = board.castle_terms(board.outlaws[seat].leader)

    def appeal(card: Card | None) -> tuple[int, float]:
        return _adds(board, seat, card), villager_points(card, terms) if card else 0.0

    own = (taken,) if taken else ()
    nobody = ((),) * len(board.outlaws)
    left = without(board.rescued, own)
    shares = Decks(board).shared_out(put(nobody, seat, own), left, board.after(seat))
    for card in sorted(left, key=appeal, reverse=True):
        if appeal(card) > appeal(taken):
            heir = next(owner for owner, cards in enumerate(shares) if card in cards)
            yield Reason(
                "leaves", _adds(board, heir, card), _adds(board, seat, card), heir, card.name
            )


def _kept(view: RescueView, steps: tuple[Action, ...]) -> Cards:
    pending = trace(view, steps).board.pending
    assert isinstance(pending, Keeping)
    return pending.kept


def _decks(board: Board, seat: int, best: Cards, other: Cards, advice: Advice) -> Advice:
    band = Reason("band", _strength(board, seat, best), _strength(board, seat, other))
    if band.best > band.other:
        return _because(advice, True, band)
    own = role(board, seat, board.lending)
    if len(best) > BAND_SIZE:
        lead = add_up(map(own.values.worth, best)) - add_up(map(own.values.worth, other))
    else:
        lead = might(own, best) - might(own, other)
    merits = list(_character(board, seat, best, other)) if lead >= NOTICEABLE else []
    return _because(advice, merits, *merits or [band])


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
