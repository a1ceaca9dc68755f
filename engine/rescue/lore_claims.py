"""The part of `invariants` that is about knacks, officers, roads, schemes and goals."""

from collections import Counter

from engine.game import Claims
from engine.rescue import goals
from engine.rescue.board import Board
from engine.rescue.cards import Card, Layout
from engine.rescue.effects.kinds import Holder
from engine.rescue.parsing import limits
from engine.rescue.rules import named

LARGEST = 10_000


def claims(board: Board, cards: list[Card]) -> Claims:
    lore = board.lore
    if lore is None:
        extras = board.roads, board.orders, board.wings, board.retinue, board.fallen
        plain = not any(extras) and not any(card.rule for card in cards)
        yield plain and board.phase != "road", "it is of two variants"
        return
    holders = {rule.name: rule.holder for rule in lore.rules}
    for card in cards:
        holder: Holder = "officer" if card.officer else "knack"
        yield not card.rule or holders.get(card.rule) == holder, "a card's rule is missing"
    yield all(holders.get(name) == "scheme" for name in lore.schemes), "a scheme is missing"
    yield lore.clock or not lore.schemes, "the Sheriff has no clock"
    yield 0 <= board.ticks <= LARGEST and 0 <= board.failures <= LARGEST, "a count is out of range"
    yield from _officers(board, holders)
    yield from _roads(board, cards)
    if board.ballad:
        for goal in filter(None, (board.ballad.goal, board.ballad.flourish)):
            yield goals.parts(goal) and goal.by >= 0, "a goal asks for nothing"
    if board.ballad and board.outcome:
        endings = ("won", "flourish") if goals.met(board, board.ballad.goal) else ("lost",)
        yield board.outcome.ending in endings, "its ending is not what happened"


def _officers(board: Board, holders: dict[str, Holder]) -> Claims:
    fault = "an officer is out of place"
    standing = Counter(officer.rule for _, _, officer in named.standing(board))
    ordered = Counter(name for name in board.orders if holders.get(name) != "scheme")
    yield standing == ordered, fault
    yield all(card.officer for card in board.retinue + board.fallen), fault
    yield not any(card.rule for pile in (*board.unseen, board.discards) for card in pile), fault
    prisoners = [card for card in board.wings if not card.officer]
    yield all(card.kind in ("bronze", "silver", "gold") for card in prisoners), fault


def _roads(board: Board, cards: list[Card]) -> Claims:
    assert board.lore is not None
    choosing = board.phase == "road"
    yield len(board.roads) == 2 * choosing, "its roads are miscounted"
    yield not (choosing and board.last_day), "it has a road beyond its last day"
    yield board.ballad or board.lore.routes, "its roads are miscounted"
    roads = list(board.roads)
    if board.ballad:
        roads += [road for day in board.ballad.days for road in day.roads]
    twists = [name for road in roads for name in road.twists]
    twists += [name for route in board.lore.routes for name in route.twists]
    yield all(name in board.book for name in twists), "it has a twist that this Robin does not know"
    supply = Counter[str](card.kind for card in cards if not card.officer)
    yield all(_can_be_dealt(road.rows, supply) for road in roads), "a road cannot be dealt"


def _can_be_dealt(rows: Layout, supply: Counter[str]) -> bool:
    counts = [count for row in rows for count in (row.blue, row.red, row.up)]
    in_range = len(rows) == 3 and min(counts) >= 0 and max(counts) <= limits.CARDS
    blue = sum(row.blue for row in rows)
    red = sum(row.red for row in rows)
    return in_range and blue <= supply["blue"] and red <= supply["red"]
