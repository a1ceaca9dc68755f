"""A bot that tries its plans for the turn on deals imagined from its own view.

Every plan meets the same deals. Greedy habits play a round on from each, `outlook` judges the
result, and the worse plans drop out so that the better ones get more deals.
"""

from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from msgspec import Struct

from engine.actions import Action
from engine.bots import choices
from engine.chance import shuffled, stream
from engine.flow import Steps
from engine.game import View
from engine.judge.advice import Advice, Plan
from engine.treasure import actions as do
from engine.treasure.bots import outlook
from engine.treasure.bots.explain import explain
from engine.treasure.bots.fast_rules import Table
from engine.treasure.bots.lines import lines, played_on
from engine.treasure.bots.seat import numbers
from engine.treasure.view import TreasureView

MOST_PLANS = 60
"""Any more are sifted on one deal, which keeps the richest hand well under a second."""
GLANCES = 4
"""Every plan is first judged on this many deals without playing on."""
HEATS = ((10, 10), (5, 18), (3, 28))
"""How many plans run in each heat, and on how many new deals."""
PRIOR = 8
"""How many playouts that first glance counts for. It is less sharp than they are, but steady."""


class Candidate(Struct):
    line: Steps
    glance: float
    total: float = 0.0
    playouts: int = 0

    @property
    def chance(self) -> float:
        return (self.total + PRIOR * self.glance) / (self.playouts + PRIOR)


class Expert:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Action:
        legal = choices(view, "treasure")
        return legal[0] if len(legal) == 1 else self.plan(view)[0]

    def plan(self, view: View) -> Steps:
        return self._plans(view)[0].steps

    def advise(self, view: View) -> Advice:
        best, *others = self._plans(view)
        if not others:
            return Advice(best)
        assert isinstance(view, TreasureView) and view.seat is not None
        fresh = imagined(view, self.seed + 1)  # Not the deals that chose the plan.
        return explain(Advice(best, others[0]), fresh, view.seat)

    def _plans(self, view: View) -> list[Plan]:
        """The best, and the runner-up if there is one."""
        legal = choices(view, "treasure")
        assert isinstance(view, TreasureView) and view.seat is not None
        seat = view.seat
        deals = imagined(view, self.seed)
        first = list(islice(deals, GLANCES))
        candidates = [
            Candidate(line, _playout(first[0], line, seat, turns=0))
            for line in lines(first[0], legal)
        ]
        candidates = _best(candidates, MOST_PLANS)
        for candidate in candidates:
            candidate.glance = fmean(
                _playout(deal, candidate.line, seat, turns=0) for deal in first
            )
        for plans, count in HEATS:
            candidates = _best(candidates, plans)
            for deal in islice(deals, count):
                for candidate in candidates:
                    candidate.total += _playout(deal, candidate.line, seat, turns=len(deal.seats))
                    candidate.playouts += 1
        return [Plan(candidate.line, candidate.chance) for candidate in _best(candidates, 2)]


def _best(candidates: list[Candidate], count: int) -> list[Candidate]:
    """The best first. The last place is kept for a plan that really differs, if none does."""
    ranked = sorted(candidates, key=lambda candidate: -candidate.chance)
    gist = _gist(ranked[0].line)
    other = next((i for i, candidate in enumerate(ranked) if _gist(candidate.line) != gist), 0)
    if other < count:
        return ranked[:count]
    return [*ranked[: count - 1], ranked[other]]


def _gist(line: Steps) -> set[Action]:
    """What a plan takes and plays, apart from what it loots or throws away afterwards."""
    if isinstance(line[0], do.Block):
        return set()  # One card blocks as well as another.
    return {line[0], *(step for step in line if isinstance(step, do.Take | do.Rob | do.Steal))}


def imagined(view: TreasureView, seed: int) -> Iterator[Table]:
    """Endless deals that agree with the view: what `view.sample` gives, several times faster."""
    board = view.board
    luck = stream(seed, f"turn {view.board.turn}")
    seen = Table(board, [view.certain(seat) for seat in range(len(board.players))], (), seed)
    unplaced = numbers(view.unplaced())
    second_deck = numbers(board.second_deck or ())
    unknown = [player.held - len(view.certain(seat)) for seat, player in enumerate(board.players)]
    while True:
        table = seen.copy()
        cards = iter(shuffled(unplaced, luck))
        for seat, count in zip(table.seats, unknown, strict=True):
            for card in islice(cards, count):
                seat.add(card)
        table.deck = [*cards, *shuffled(second_deck, luck)]
        table.seed = str(luck.random())
        yield table


def _playout(deal: Table, line: Steps, seat: int, turns: int) -> float:
    return outlook.chance(played_on(deal, line, turns), seat)
