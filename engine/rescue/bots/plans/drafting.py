"""The expert's plan: its own next move, and the best of the days that tend to follow from that."""

from collections import Counter
from itertools import compress, cycle, islice
from math import log2

from msgspec.structs import replace

from engine.arithmetic import add_up
from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue.bets import ATTRIBUTE_OF
from engine.rescue.board import COURTYARD, SHERIFFS_ROW, WALL
from engine.rescue.bots import tactics
from engine.rescue.bots.effort import effort
from engine.rescue.bots.expert import Expert
from engine.rescue.bots.plans.chances import Rehearsals
from engine.rescue.bots.search import LIBERATION, prizes_of
from engine.rescue.calls import active_view
from engine.rescue.view import RescueView
from engine.team.calls import Order, Orders

DAYS = 24
SHORTLIST = 8
WORK = 2400
"""The rehearsals of one contest, for a day with one attack to come. With more, there are fewer."""
SELDOM = 0.25
FRESH_DEALS = 10_000
HEAD_START = 0.006
"""What each line adds to a plan's score, so that it is not cut short for nothing."""


def draft(view: RescueView) -> Orders:
    """On the road, its last attacks are left free if they are better chosen at the time."""
    rehearsals = Rehearsals(view)
    opening: Steps = ()
    if view.board.phase == "turn":
        opening = Expert().plan(active_view(rehearsals.view))
    openings = islice(cycle([opening, opening, ()]), DAYS)
    days = Counter(_day(rehearsals, number, steps) for number, steps in enumerate(openings))
    best = _best_of(rehearsals, [plan for plan, _ in days.most_common(SHORTLIST)], DAYS)
    best = _without_idle_lines(rehearsals, best)
    if view.board.at_castle:
        return best
    starts = [best[:lines] for lines in range(len(best), len(best) // 2, -1)]
    return _best_of(rehearsals, starts[:4], FRESH_DEALS, HEAD_START)


def _best_of(
    rehearsals: Rehearsals, field: list[Orders], first: int, per_line: float = 0
) -> Orders:
    """All meet the same deals, from the `first` on. After each round, the worse half drops out."""
    if len(field) < 2:
        return field[0] if field else ()
    scores = dict.fromkeys(field, 0.0)
    share = WORK / effort(rehearsals.view.board) / log2(len(field))
    while len(field) > 1:
        deals = range(first, first + max(4, int(share / len(field))))
        first = deals.stop
        for plan in field:
            weight = len(deals) * (1 + per_line * len(plan))
            scores[plan] += weight * _score(rehearsals, plan, deals)
        field = sorted(field, key=lambda plan: -scores[plan])[: (len(field) + 1) // 2]
    return field[0]


def _without_idle_lines(rehearsals: Rehearsals, plan: Orders) -> Orders:
    """Those that seldom come up, or that go for a row on the road which never falls."""
    rows, lines, _, _ = rehearsals.chances(plan, range(DAYS))
    castle = rehearsals.view.board.at_castle
    useful = [line.made >= SELDOM and (castle or rows[line.row] > 0) for line in lines]
    return tuple(compress(plan, useful)) or plan


def _score(rehearsals: Rehearsals, plan: Orders, deals: range) -> float:
    board = rehearsals.view.board
    rows, _, _, mead = rehearsals.chances(plan, deals)
    if board.at_castle:
        return min(rows[WALL], rows[COURTYARD]) + LIBERATION * rows[SHERIFFS_ROW]
    prizes = prizes_of(board)
    held = zip(rows, board.rows, strict=True)
    gains = (fall * prizes[card] for fall, row in held for card in row.villagers)
    return add_up(gains) + mead


def _day(rehearsals: Rehearsals, number: int, opening: Steps) -> Orders:
    """The attacks that are made on one deal, if `greedy` plays on after these steps."""
    play = rehearsals.deal(number)
    board = play.board
    front = board.open_rows[0]
    orders = []
    while not board.outcome and board.open_rows:
        steps: Steps = (do.Pass(),)
        if board.phase == "turn":
            steps = opening or tactics.play_turn(board, rehearsals.reckoning)
            opening = ()
        if steps == tactics.END_TURN and board.next_to_attack is None:
            break
        for step in steps:
            if isinstance(step, do.AttackWit | do.AttackBrawn | do.Sneak):
                order = Order(board.turn.seat, ATTRIBUTE_OF[type(step)], step.row)
                orders.append(replace(order, row=front) if board.at_castle else order)
            play.act(step)
    return tuple(orders)
