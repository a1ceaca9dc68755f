"""Comparing moves by greedy playouts, all from the same imagined deals."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from engine.bots import new_bot
from engine.flow import Steps
from engine.game import State, View
from engine.games import game_named
from engine.judge.advice import best_move

DEALS = range(16, 129)
"""The sizes that a batch may have."""
BATCHES = 5
"""How many fresh batches a move must lead in before it is clearly the better."""
CLEARLY = 2.5
"""A clear lead, in standard errors. Luck passes this and the screening once in about 500 moves."""


class Contest(NamedTuple):
    """How often the seat won after each of two moves."""

    first: float
    second: float
    noise: float
    """The largest lead that the luck of the playouts could explain."""
    clear: bool = False
    """The first is the better move, beyond that noise."""


def move_ended(seat: int | None, after: State) -> bool:
    return after.to_act != seat or any(e.final or e.lifts_refusals for e in after.events)


def same(one: Steps, other: Steps) -> bool:
    return Counter(one) == Counter(other)


class Trials:
    """Playouts from one view. Deals are numbered alike at every moment, which steadies a chart."""

    def __init__(self, view: View, seat: int) -> None:
        """The moves are those of the view's seat, and the wins are those of `seat`."""
        self.view = view
        self.seat = seat
        self.game = game_named(view.options.game)
        self.known: dict[tuple[Steps, int], list[bool]] = {}
        self.imagined: dict[int, State] = {}
        self.greedy = new_bot(view.options.game, "greedy")
        self.greedy_move: Steps = ()
        if view.legal:
            self.greedy_move = self._move(lambda view: (self.greedy.choose(view),))

    @cached_property
    def deals(self) -> int:
        """Playouts shorten as the game goes on. One slow game tells how many can be afforded."""
        pilot = self.deal(0)
        while pilot.to_act is not None:
            pilot = pilot.apply(self.greedy.choose(pilot.view(pilot.to_act)))
        affordable = self.game.review_steps // len(pilot.moves)
        return min(max(affordable, DEALS[0]), DEALS[-1])

    def deal(self, number: int) -> State:
        if number not in self.imagined:
            self.imagined[number] = self.view.sample(f"review {number}")
        return self.imagined[number]

    def alternatives(self) -> list[Steps]:
        expert_move = self._move(best_move)
        if same(expert_move, self.greedy_move):
            return [self.greedy_move]
        return [expert_move, self.greedy_move]

    def rate(self, move: Steps, batches: Iterable[int]) -> float:
        """How often the seat wins after the move."""
        return fmean(self._results(move, batches))

    def contest(self, move: Steps, other: Steps) -> Contest:
        """Batch 0 screens the move, which flatters it. So only later batches are evidence."""
        lead, error = self._compare(move, other, [0])
        if lead < error / 2:
            return Contest(0.0, 0.0, CLEARLY * error)
        for count in range(1, BATCHES + 1):
            batches = range(1, count + 1)
            lead, error = self._compare(move, other, batches)
            # Giving up early saves time, and can only make a false alarm rarer.
            if lead < error * CLEARLY * count / (BATCHES + 2):
                break
        rates = self.rate(move, batches), self.rate(other, batches)
        return Contest(*rates, CLEARLY * error, lead > CLEARLY * error)

    def _compare(self, move: Steps, other: Steps, batches: Iterable[int]) -> tuple[float, float]:
        """How much more often the first move wins, and the standard error if they were equal."""
        pairs = zip(self._results(move, batches), self._results(other, batches), strict=True)
        gains = [first - second for first, second in pairs]
        # The added 1 keeps a few deals that happen to agree from passing for certainty.
        return sum(gains) / len(gains), sqrt(sum(map(abs, gains)) + 1) / len(gains)

    def _results(self, move: Steps, batches: Iterable[int]) -> list[bool]:
        """Whether the seat wins after the move, for each deal of the batches."""
        results = []
        for batch in batches:
            if (move, batch) not in self.known:
                numbers = range(batch * self.deals, (batch + 1) * self.deals)
                self.known[move, batch] = [self._wins(move, number) for number in numbers]
            results += self.known[move, batch]
        return results

    def _wins(self, move: Steps, number: int) -> bool:
        state = self.deal(number)
        for step in move:
            state = state.apply(step)
        return self.seat in self.game.playout(state, number).winners

    def _move(self, plan: Callable[[View], Steps]) -> Steps:
        """A bot's plans, joined or cut to end where a player's move would."""
        state = self.deal(0)
        while True:
            for step in plan(state.view(self.view.seat)):
                state = state.apply(step)
                if move_ended(self.view.seat, state):
                    return state.moves
