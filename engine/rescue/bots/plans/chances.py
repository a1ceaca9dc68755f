"""What a plan is likely to do, from public knowledge alone.

The rest of the day is played on imagined deals, with everybody following the plan as bots do. An
attack on a whole row counts by its exact odds there, so the first has the table's own figure.
"""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from engine.flow import Steps
from engine.judge import stopping
from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.board import Board, Position
from engine.rescue.bots import tactics
from engine.rescue.bots.effort import effort
from engine.rescue.bots.plans.following import free_outlook, next_move, row_of
from engine.rescue.bots.reckoning import Reckoning
from engine.rescue.game import RULES, campaign
from engine.rescue.moves import skill_of
from engine.rescue.orders import attribute_of
from engine.rescue.rules.days import Campaign
from engine.rescue.view import RescueView
from engine.team.calls import Order, Orders

WORK = 2000
"""The deals for a day with one attack to come. With more, there are fewer in proportion."""
DEALS = range(80, 401)
"""The bounds on that number."""


class Prospect(NamedTuple):
    """Of one line. Its amounts are means over the deals on which it is carried out."""

    row: int
    """That it is most often about."""
    made: float
    """The share of those deals."""
    clears: float
    """The chance, over all deals, that this line is what clears that row."""
    strength: float
    beaten: float
    """The guards that it takes from the row."""
    spent: dict[str, float]
    """Jolliness, with any Mead, and each kind of token."""


class Chances(NamedTuple):
    rows: tuple[float, ...]
    """That each is clear by nightfall."""
    lines: tuple[Prospect, ...]
    passed: dict[int, tuple[float, float]]
    """The mean Brawn and Jolliness that each seat passes on."""
    mead: float
    """The mean Mead and Cookery that is left."""


def chances(view: RescueView, orders: Orders) -> Chances:
    deals = min(max(int(WORK / effort(view.board)), DEALS[0]), DEALS[-1])
    return Rehearsals(view).chances(orders, range(deals))


class _Tally:
    """What one line has done over the deals so far."""

    def __init__(self, order: Order) -> None:
        self.order = order
        self.rows = Counter[int]()
        self.clears = [0.0, 0.0, 0.0]
        self.strengths: list[int] = []
        self.beaten = 0
        self.spent = Counter[str]()

    def prospect(self, deals: int) -> Prospect:
        made = self.rows.total()
        if not made:
            return Prospect(self.order.row, 0.0, 0.0, 0.0, 0.0, {})
        row = self.rows.most_common(1)[0][0]
        clears = round(self.clears[row] / deals, 12)
        spent = {what: count / made for what, count in self.spent.items()}
        strength = sum(self.strengths) / max(1, len(self.strengths))
        return Prospect(row, made / deals, clears, strength, self.beaten / made, spent)


class Rehearsals:
    """Every plan meets the same numbered deals."""

    def __init__(self, view: RescueView) -> None:
        self.view = replace(view, secret=None)
        self.reckoning = Reckoning(view.board.unseen)
        self._deals: dict[int, Position] = {}

    def deal(self, number: int) -> Campaign:
        if number not in self._deals:
            self._deals[number] = RULES.imagine(self.view, f"plan {number}")
        return campaign(self._deals[number].copy())

    def chances(self, orders: Orders, deals: range) -> Chances:
        tallies = [_Tally(order) for order in orders]
        passed: dict[int, list[tuple[int, int]]] = {}
        fallen = Counter[int]()
        mead = 0
        for number in deals:
            stopping.check()
            play = self.deal(number)
            self._play_the_day(play, list(tallies), passed)
            fallen.update(index for index, row in enumerate(play.board.rows) if not row.guards)
            mead += sum([band.mead + band.cookery for band in play.board.bands])
        lines = tuple(tally.prospect(len(deals)) for tally in tallies)
        rows = tuple(
            max([fallen[row] / len(deals), *(line.clears for line in lines if line.row == row)])
            for row in range(len(self.view.board.rows))
        )
        means = {seat: _means(amounts) for seat, amounts in passed.items()}
        return Chances(rows, lines, means, mead / len(deals))

    def _play_the_day(
        self, play: Campaign, left: list[_Tally], passed: dict[int, list[tuple[int, int]]]
    ) -> None:
        """The Sheriff is taken to use no ruse."""
        board = play.board
        while board.open_rows and not board.outcome:
            if board.phase == "ruse":
                play.act(do.Pass())
                continue
            orders = tuple([tally.order for tally in left])
            steps, order, _ = next_move(board, orders, self.reckoning)
            if order and board.pending is None:
                tally = left[orders.index(order)]
                if self._carry_out(play, steps, tally, orders):
                    left.remove(tally)
                continue
            steps = steps or self._free_move(board, orders)
            if steps == tactics.END_TURN:
                if board.next_to_attack is None:
                    return
                amounts = (board.brawn_passed_on, board.jolliness_passed_on)
                passed.setdefault(board.turn.seat, []).append(amounts)
                left = [tally for tally in left if tally.order.seat != board.turn.seat]
            _act(play, steps)

    def _free_move(self, board: Board, orders: Orders) -> Steps:
        if board.pending or not board.turn.attacks_left:
            return tactics.play_turn(board, self.reckoning)
        return tactics.best_move(free_outlook(board, self.reckoning, orders))

    def _carry_out(self, play: Campaign, steps: Steps, tally: _Tally, orders: Orders) -> bool:
        """Returns whether the line is done. A token may only prepare an attack."""
        board = play.board
        name = attribute_of(tally.order)
        row = row_of(board, tally.order)
        guards = len(board.rows[row].guards)
        for step in steps:
            if skill := skill_of(step):
                tally.spent[skill] += len(step.owners)
            tally.spent["jolliness"] += type(step) is do.Boost
        _act(play, steps[:-1])
        target = odds.target(board, steps[-1])
        exact = None
        if name and target:
            tally.strengths.append(board.band.value(name))
            if len(list(target[2])) == guards:
                exact = float(odds.chance(board, *target))
        _act(play, steps[-1:])
        while board.pending is not None:
            _act(play, next_move(board, orders, self.reckoning).steps)
        left = len(board.rows[row].guards)
        tally.clears[row] += (not left) if exact is None else exact
        if name and not target and left:
            return False
        tally.rows[row] += 1
        tally.beaten += max(0, guards - left)
        return True


def _act(play: Campaign, steps: Steps) -> None:
    for step in steps:
        play.act(step)


def _means(amounts: list[tuple[int, int]]) -> tuple[float, float]:
    brawn, jolliness = map(sum, zip(*amounts, strict=True))
    return brawn / len(amounts), jolliness / len(amounts)
