"""The review of a finished game: the chance to win at each moment, and the real mistakes.

A moment holds a view and the move that was made, and nothing of what came of it, so luck cannot
sway the verdict. Moves are compared by greedy playouts, all from the same imagined deals.

A game takes part through `engine.<game>.bots.playout`, which has `playout(state, seed)` and may
set `REVIEW_STEPS` if its playouts are much faster or slower than usual.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from math import ceil, sqrt
from statistics import fmean

from msgspec import Struct

from engine.actions import Action
from engine.advice import advise
from engine.bots import new_bot
from engine.errors import EngineError
from engine.game import State, View

Move = tuple[Action, ...]
"""One seat's steps, up to the first that reveals or settles something."""

CHART_POINTS = 16
"""Each seat has a moment in every such part of the game, even where it decides nothing."""
REVIEW_STEPS = 1200
"""The steps of imagined play that a batch of deals may cost for each move that it tries."""
DEALS = range(16, 129)
"""The sizes that a batch may have."""
BATCHES = 5
"""How many fresh batches a suspect move must lose before it is a mistake."""
CLEARLY = 2.5
"""In standard errors. Chance alone passes this and the screening about once in 500 moves."""


class Moment(Struct, frozen=True):
    index: int
    """The number of moves made before it."""
    seat: int
    view: View
    played: Move = ()
    """Empty at a point that only serves the chart."""


class Assessment(Struct, frozen=True):
    index: int
    seat: int
    chance: float
    """That the seat wins, before its move, if greedy bots play on."""
    played: Move = ()
    better: Move = ()
    """Empty unless the move was a mistake."""
    loss: float = 0.0
    """The chance to win that the move gave up."""
    noise: float = 0.0
    """The largest loss that the luck of the playouts could explain."""
    mistake: bool = False


def moments(state: State, seats: Iterable[int]) -> list[Moment]:
    """The decisions of these seats and the points that fill their charts, in order."""
    if state.outcome is None:
        raise EngineError("A game can be analysed only once it is over.")
    history, end = list(state.history()), len(state.moves)
    decisions, stride = _decisions(history), max(1, ceil(end / CHART_POINTS))
    found = []
    for seat in set(seats):
        own = {index: move for index, move in decisions.items() if history[index].to_act == seat}
        covered = {index // stride for index in own}
        gaps = [index for index in range(0, end, stride) if index // stride not in covered]
        for index in {0, *own, *gaps, end}:
            found.append(Moment(index, seat, history[index].view(seat), own.get(index, ())))
    return sorted(found, key=lambda moment: (moment.index, moment.seat))


def assess(moment: Moment) -> Assessment:
    """The same moment always gets the same assessment."""
    index, seat, view, played = moment.index, moment.seat, moment.view, moment.played
    if view.outcome is not None:
        return Assessment(index, seat, float(seat in view.outcome.winners))
    trials = _Trials(view, seat)
    chance = fmean(trials.wins(trials.greedy_move, 0) + trials.wins(trials.greedy_move, 1))
    rivals = [move for move in trials.alternatives() if not _same(move, played)] if played else []
    if not rivals:
        return Assessment(index, seat, chance, played)

    # The first batch picks the rival, which flatters it. So only later batches are evidence.
    rival = max(rivals, key=lambda move: sum(trials.wins(move, batch=0)))
    lead, error = trials.compare(rival, played, [0])
    if lead < error / 2:
        return Assessment(index, seat, chance, played, noise=CLEARLY * error)
    for count in range(1, BATCHES + 1):
        lead, error = trials.compare(rival, played, range(1, count + 1))
        # Giving up early saves time, and can only make a false alarm rarer.
        if lead < error * CLEARLY * count / (BATCHES + 2):
            break
    mistake = lead > CLEARLY * error
    better = rival if mistake else ()
    return Assessment(index, seat, chance, played, better, max(lead, 0), CLEARLY * error, mistake)


def worst(assessments: Iterable[Assessment], count: int = 3) -> list[Assessment]:
    """The mistakes that cost most, the dearest first. There may be fewer, or none."""
    mistakes = [assessment for assessment in assessments if assessment.mistake]
    return sorted(mistakes, key=lambda mistake: (-mistake.loss, mistake.index))[:count]


def _decisions(history: Sequence[State]) -> dict[int, Move]:
    """Each move by the index of its first step that was not forced."""
    steps, decisions, start = history[-1].moves, {}, None
    for index, before in enumerate(history[:-1]):
        if start is None and len(before.legal_actions()) > 1:
            start = index
        if start is not None and _move_ended(before.to_act, history[index + 1]):
            decisions[start], start = steps[start : index + 1], None
    return decisions


def _move_ended(seat: int | None, after: State) -> bool:
    return after.to_act != seat or any(e.final or e.lifts_refusals for e in after.events)


def _same(one: Move, other: Move) -> bool:
    return Counter(one) == Counter(other)


class _Trials:
    """Playouts from one view. Deals are numbered alike at every moment, which steadies a chart."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat
        self.game = import_module(f"engine.{view.options.game}.bots.playout")
        self.known: dict[tuple[Move, int], list[bool]] = {}
        self.imagined: dict[int, State] = {}

        # Playouts shorten as the game goes on. One slow game tells how many can be afforded.
        greedy, pilot = new_bot(view.options.game, "greedy"), self.deal(0)
        self.greedy_move = self._move(lambda view: (greedy.choose(view),)) if view.legal else ()
        while pilot.to_act is not None:
            pilot = pilot.apply(greedy.choose(pilot.view(pilot.to_act)))
        affordable = getattr(self.game, "REVIEW_STEPS", REVIEW_STEPS) // len(pilot.moves)
        self.deals: int = min(max(affordable, DEALS[0]), DEALS[-1])

    def deal(self, number: int) -> State:
        if number not in self.imagined:
            self.imagined[number] = self.view.sample(f"review {number}")
        return self.imagined[number]

    def alternatives(self) -> list[Move]:
        expert_move = self._move(lambda view: advise(view).best.steps)
        same = _same(expert_move, self.greedy_move)
        return [self.greedy_move] if same else [expert_move, self.greedy_move]

    def wins(self, move: Move, batch: int) -> list[bool]:
        """Whether the seat wins after the move, for each deal of the batch."""
        if (move, batch) not in self.known:
            numbers = range(batch * self.deals, (batch + 1) * self.deals)
            self.known[move, batch] = [self._wins(move, number) for number in numbers]
        return self.known[move, batch]

    def compare(self, move: Move, other: Move, batches: Iterable[int]) -> tuple[float, float]:
        """How much more often the first move wins, and the standard error if they were equal."""
        gains = [
            first - second
            for batch in batches
            for first, second in zip(self.wins(move, batch), self.wins(other, batch), strict=True)
        ]
        # The added 1 keeps a few deals that happen to agree from passing for certainty.
        return sum(gains) / len(gains), sqrt(sum(map(abs, gains)) + 1) / len(gains)

    def _wins(self, move: Move, number: int) -> bool:
        state = self.deal(number)
        for step in move:
            state = state.apply(step)
        return self.seat in self.game.playout(state, number).winners

    def _move(self, plan: Callable[[View], Move]) -> Move:
        """A bot's plans, joined or cut to end where a player's move would."""
        state = self.deal(0)
        while True:
            for step in plan(state.view(self.seat)):
                state = state.apply(step)
                if _move_ended(self.seat, state):
                    return state.moves
