"""The review of a finished game: the chance to win at each moment, and the moves that changed it.

A moment holds a view and the move that was made, and nothing of what came of it, so luck cannot
sway the verdict. `engine.judge.trials` compares the moves.
"""

from collections.abc import Collection, Iterable, Sequence
from math import ceil

from msgspec import Struct
from msgspec.structs import astuple

from engine.arithmetic import as_int
from engine.errors import EngineError
from engine.flow import Steps
from engine.game import State, View
from engine.judge.trials import Trials, move_ended, same

CHART_POINTS = 16
"""The game is cut into so many parts. Each seat has a moment in each, even with no move there."""


class Moment(Struct, frozen=True):
    index: int
    """The number of moves made before it."""
    seat: int
    view: View
    played: Steps = ()
    """Empty at a point that only serves the chart."""


class Assessment(Struct, frozen=True):
    index: int
    seat: int
    chance: float
    """The seat's chance to win before its move, if greedy bots play on (after `better`, if any)."""
    played: Steps = ()
    better: Steps = ()
    """Empty unless the move was a mistake."""
    loss: float = 0.0
    """The chance to win that the move gave up."""
    noise: float = 0.0
    """The largest loss that the luck of the playouts could explain."""
    mistake: bool = False
    effect: float = 0.0
    """What the move added to `chance`, if that is clear: for a mistake, minus `loss`."""
    mover: int | None = None
    """Who made the move, if that is not the seat."""


def moments(state: State, seats: Iterable[int], also: Collection[int] = ()) -> list[Moment]:
    """The decisions of these seats, the points that fill their charts, and `also`, in order."""
    history = _history(state)
    decisions = _decisions(history)
    end = len(state.moves)
    stride = max(1, ceil(end / CHART_POINTS))
    # Half-way through a move, greedy would finish it in its own way, and so mislead the chart.
    starts = {index + step: index for index, move in decisions.items() for step in range(len(move))}
    found = []
    for seat in set(map(as_int, seats)):
        own = {index: move for index, move in decisions.items() if history[index].to_act == seat}
        covered = {index // stride for index in own}
        gaps = [index for index in range(0, end, stride) if index // stride not in covered]
        for index in {starts.get(point, point) for point in (0, *own, *gaps, *also, end)}:
            found.append(Moment(index, seat, history[index].view(seat), own.get(index, ())))
    return sorted(found, key=lambda moment: (moment.index, moment.seat))


def others_moves(state: State, seat: int) -> list[Moment]:
    """Everybody else's decisions, each with its maker's view, for their `influence` on `seat`."""
    history = _history(state)
    seat = as_int(seat)
    return [
        Moment(index, seat, history[index].view(history[index].to_act), move)
        for index, move in _decisions(history).items()
        if history[index].to_act != seat
    ]


def assess(moment: Moment) -> Assessment:
    """The same moment always gets the same assessment."""
    index, seat, view, played = astuple(moment)
    if view.outcome is not None:
        return Assessment(index, seat, float(seat in view.outcome.winners))
    trials = Trials(view, seat)
    chance = trials.rate(trials.greedy_move, [0, 1])
    if not played:
        return Assessment(index, seat, chance)
    rivals = [move for move in trials.alternatives() if not same(move, played)]
    if not rivals:
        return Assessment(index, seat, chance, played)
    rival = max(rivals, key=lambda move: trials.rate(move, [0]))
    found = trials.contest(rival, played)
    loss = max(found.first - found.second, 0)
    if found.clear:
        return Assessment(index, seat, found.first, played, rival, loss, found.noise, True, -loss)
    if not same(played, trials.greedy_move):
        plain = trials.contest(played, trials.greedy_move)
        if plain.clear:
            gain = plain.first - plain.second
            return Assessment(index, seat, plain.second, played, noise=plain.noise, effect=gain)
    return Assessment(index, seat, chance, played, (), loss, found.noise)


def influence(moment: Moment) -> Assessment | None:
    """What one of `others_moves` did for the seat, beside greedy's move; None if it is unclear."""
    index, seat, view, played = astuple(moment)
    trials = Trials(view, seat)
    if same(played, trials.greedy_move):
        return None
    if (found := trials.contest(played, trials.greedy_move)).clear:
        before = found.second
        effect = found.first - found.second
    elif (found := trials.contest(trials.greedy_move, played)).clear:
        before = found.first
        effect = found.second - found.first
    else:
        return None
    return Assessment(
        index, seat, before, played, noise=found.noise, effect=effect, mover=view.seat
    )


def worst(assessments: Iterable[Assessment], count: int = 3) -> list[Assessment]:
    """The mistakes that cost most, the worst first. There may be fewer, or none."""
    mistakes = [assessment for assessment in assessments if assessment.mistake]
    return sorted(mistakes, key=lambda mistake: (-mistake.loss, mistake.index))[:count]


def _history(state: State) -> list[State]:
    if state.outcome is None:
        raise EngineError("A game can be analysed only once it is over.")
    return list(state.history())


def _decisions(history: Sequence[State]) -> dict[int, Steps]:
    """Each move by the index of its first step that was not forced."""
    steps = history[-1].moves
    decisions = {}
    start = None
    for index, before in enumerate(history[:-1]):
        if start is None and len(before.legal_actions()) > 1:
            start = index
        if start is not None and move_ended(before.to_act, history[index + 1]):
            decisions[start] = steps[start : index + 1]
            start = None
    return decisions
