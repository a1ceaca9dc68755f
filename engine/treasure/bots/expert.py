"""A bot that tries its plans for the turn on deals imagined from its own view.

Every plan meets the same deals. Greedy habits play a round on from each, `outlook` judges the
result, and the worse plans drop out so that the better ones get more deals.
"""

from itertools import islice
from statistics import fmean

from msgspec import Struct

from engine.actions import Action
from engine.bots import choices
from engine.flow import Steps
from engine.game import View
from engine.judge.advice import Advice, Plan
from engine.treasure import actions as do
from engine.treasure.bots import outlook
from engine.treasure.bots.explain import explain
from engine.treasure.bots.fast_rules import Table
from engine.treasure.bots.lines import lines, played_on
from engine.treasure.bots.playout import imagined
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
        return explain(TreasureView.of(view), Advice(best, others[0]))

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
        return [Plan(candidate.line) for candidate in _best(candidates, 2)]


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


def _playout(deal: Table, line: Steps, seat: int, turns: int) -> float:
    return outlook.chance(played_on(deal, line, turns), seat)
