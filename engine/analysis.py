"""The review of a finished game: the chance to win at each moment, and the moves that changed it.

A moment holds a view and the move that was made, and nothing of what came of it, so luck cannot
sway the verdict. Every figure comes from `engine.judge.trials`, as `View.win_chance` does.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from engine.arithmetic import as_int
from engine.bots import new_bot
from engine.errors import EngineError
from engine.flow import Steps
from engine.game import State, View
from engine.judge.advice import best_move
from engine.judge.trials import Estimate, Trials

CHART_POINTS = 16
"""The game is cut into so many parts. Each seat has a moment in each, even with no move there."""
SLIGHTEST = 0.005
"""A smaller loss is no mistake, however surely it was measured."""
NO_LEAD = Estimate(0.0, 0.0)


class Moment(Struct, frozen=True):
    index: int
    """The number of moves made before it."""
    seat: int
    view: View
    """The mover's, or at a point that only serves the chart, the seat's."""
    played: Steps = ()
    """Empty at such a point."""
    own_view: View | None = None
    """The seat's, where it knows other things than the mover does."""


class Assessment(Struct, frozen=True):
    index: int
    seat: int
    chance: float
    """The `win_chance` of the seat's view before the move."""
    played: Steps = ()
    better: Steps = ()
    """Empty unless the move was a mistake."""
    loss: float = 0.0
    """By how much the best move that was tried beats this one."""
    noise: float = 0.0
    """The largest loss or effect that the choice of deals could explain."""
    mistake: bool = False
    effect: float = 0.0
    """What the move added to `chance`, on average over all that could have come of it."""
    mover: int | None = None
    """Who made the move, if that is not the seat."""

    @property
    def after(self) -> float:
        """The mean chance after the move."""
        return min(1.0, max(0.0, self.chance + self.effect))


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
    found = []
    for index, move in _decisions(history).items():
        before = history[index]
        if before.to_act != seat:
            view = before.view(before.to_act)
            own = before.view(seat)
            found.append(
                Moment(index, seat, view, move, None if own.secret == view.secret else own)
            )
    return found


def assess(moment: Moment) -> Assessment:
    """The same moment always gets the same assessment."""
    view = moment.view
    played = moment.played
    if not played:
        return Assessment(moment.index, moment.seat, view.win_chance(moment.seat))
    trials = Trials.of(view, moment.seat)
    greedy = _greedy_move(view)
    expert = _whole_move(view, best_move)
    tried = () if _same(played, greedy) else played
    greedys_lead = trials.contest((), tried) if tried else NO_LEAD
    found = Assessment(moment.index, moment.seat, trials.chance, played, effect=-greedys_lead.mean)
    if _same(played, expert):
        return replace(found, noise=greedys_lead.noise)
    leads = [(greedy, greedys_lead)]
    if not _same(expert, greedy):
        leads.append((expert, trials.contest(expert, tried)))
    rival, lead = max(leads, key=lambda pair: (_is_clear(pair[1]), pair[1].mean))
    if _is_clear(lead):
        return replace(found, better=rival, loss=lead.mean, noise=lead.noise, mistake=True)
    return replace(found, loss=max(0.0, lead.mean), noise=max(lead.noise, greedys_lead.noise))


def influence(moment: Moment) -> Assessment | None:
    """What one of `others_moves` did for the seat; None if it was greedy's own move."""
    view = moment.view
    if _same(moment.played, _greedy_move(view)):
        return None
    trials = Trials.of(view, moment.seat)
    effect = trials.lead(moment.played, ())
    chance = moment.own_view.win_chance() if moment.own_view else trials.chance
    return Assessment(
        moment.index,
        moment.seat,
        chance,
        moment.played,
        noise=effect.noise,
        effect=effect.mean,
        mover=view.seat,
    )


def worst(assessments: Iterable[Assessment], count: int = 3) -> list[Assessment]:
    """The mistakes that cost most, the worst first. There may be fewer, or none."""
    mistakes = [assessment for assessment in assessments if assessment.mistake]
    return sorted(mistakes, key=lambda mistake: (-mistake.loss, mistake.index))[:count]


def _is_clear(lead: Estimate) -> bool:
    return lead.mean > max(lead.noise, SLIGHTEST)


def _same(one: Steps, other: Steps) -> bool:
    return Counter(one) == Counter(other)


def _greedy_move(view: View) -> Steps:
    greedy = new_bot(view.options.game, "greedy")
    return _whole_move(view, lambda view: (greedy.choose(view),))


def _whole_move(view: View, plan: Callable[[View], Steps]) -> Steps:
    """A bot's plans, joined or cut to end where a player's move would."""
    state = view.sample(0)
    while True:
        for step in plan(state.view(view.seat)):
            state = state.apply(step)
            if _move_ended(view.seat, state):
                return state.moves


def _move_ended(seat: int | None, after: State) -> bool:
    concluded = any(e.final or e.lifts_refusals or e.ends_move for e in after.events)
    return concluded or after.to_act != seat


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
        if start is not None and _move_ended(before.to_act, history[index + 1]):
            decisions[start] = steps[start : index + 1]
            start = None
    return decisions
