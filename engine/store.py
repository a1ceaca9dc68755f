"""The live game: dispatch, subscribe, undo."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from engine.actions import Action
from engine.errors import IllegalActionError, StaleMoveError, WrongSeatError
from engine.game import Event, State, View

Trail = tuple[State, ...]
"""The states between moves, from the last one that cannot be taken back to the present."""


class Update(Struct, frozen=True):
    """What a subscriber is told. A move quotes the `revision` that it was chosen for."""

    view: View
    revision: int
    moved: bool = False
    """The view's events have just happened: this is neither a first look nor an undo."""
    before: View | None = None
    """The same seat's view before the move or the undo, if there was one."""


class Change(Struct, frozen=True):
    """A move or an undo that has been checked but not yet shown to anyone."""

    trail: Trail
    revision: int
    moved: bool
    before: State
    events: tuple[Event, ...] = ()
    """Those of all the move's steps."""

    @property
    def state(self) -> State:
        return self.trail[-1]

    @property
    def secret(self) -> bool:
        """Only the seat that made the change can tell that anything happened."""
        return _looks_alike(self.before, self.state)

    def view(self, seat: int | None) -> View:
        view = self.state.view(seat)
        if not self.moved:
            return view
        return replace(view, events=tuple(e for e in self.events if e.only_for in (None, seat)))


Listener = Callable[[Update], object]
Viewer = int | None | Callable[[], int | None]
"""A seat, or None for a watcher. Where seats share a keyboard, a function that names one."""


class Store:
    """Holds the state and hands out views.

    `dispatch` and `undo` take effect at once. An owner that saves before anyone sees a move calls
    `plan_move` or `plan_undo`, saves the change's state, and then calls `commit`.

    A secret move, such as a swap of the Sheriff's, is told to its own seat alone, and does not
    count as a revision.
    """

    def __init__(self, state: State) -> None:
        self.revision = 0
        self._listeners: list[tuple[Viewer, Listener]] = []
        self._untold: list[tuple[Change | None, int]] = []
        states = [*list(state.history())[:-1], state]
        self._trail: Trail = ()
        for earlier in states:
            self._trail = (earlier,) if _stands(earlier) else (*self._trail, earlier)
        while len(states) > 1 and _looks_alike(states[-2], states[-1]):
            states.pop()
        self._public = states[-1]
        """The present as it was before any secret moves."""

    @property
    def state(self) -> State:
        return self._trail[-1]

    def look(self, seat: int | None) -> Update:
        state = self.state if seat == self.state.to_act else self._public
        return Update(state.view(seat), self.revision)

    def subscribe(self, seat: Viewer, listener: Listener) -> Callable[[], None]:
        """Tell the listener of each change, as that seat sees it. Returns the way to stop."""
        if not callable(seat):
            self.look(seat)  # Refuses a seat that is not at the table now, not at the next move.
        entry = (seat, listener)
        self._listeners.append(entry)

        def stop() -> None:
            with suppress(ValueError):
                self._listeners.remove(entry)

        return stop

    def dispatch(self, seat: int, action: Action | str, revision: int) -> None:
        self.commit(self.plan_move(seat, action, revision))

    def undo(self, seat: int, revision: int, bots: Collection[int] = ()) -> None:
        self.commit(self.plan_undo(seat, revision, bots))

    def plan_move(self, seat: int, action: Action | str, revision: int) -> Change:
        return self.plan_moves(seat, (action,), revision)

    def plan_moves(
        self, seat: int, steps: Sequence[Action | str], revision: int, final: bool = False
    ) -> Change:
        """Several steps as one move: told once, and taken back together, or never if `final`."""
        self._check_fresh(revision)
        if not steps:
            raise IllegalActionError("A move has at least one step.")
        trail, events = _extended(self._trail, seat, steps)
        return Change(trail[-1:] if final else trail, revision, True, self.state, events)

    def plan_undo(
        self, seat: int, revision: int, bots: Collection[int] = (), step: Action | None = None
    ) -> Change:
        """Take back the seat's last move, and what `bots` have done since.

        With `step`, take back that earlier step alone and keep the seat's later ones.
        """
        self._check_fresh(revision)
        later: list[Sequence[Action]] = []
        for index, (before, after) in reversed(list(enumerate(pairwise(self._trail)))):
            steps = list(after.moves[len(before.moves) :])
            if before.to_act != seat:
                passable = before.to_act in bots and step is None
                if not passable and not _looks_alike(before, after):
                    raise IllegalActionError("Another player has moved since, so that stands.")
            elif step is None or step in steps:
                if step is not None:
                    del steps[-1 - steps[::-1].index(step)]
                    later.append(steps)
                trail = self._trail[: index + 1]
                for move in reversed(later):
                    trail = _extended(trail, seat, move)[0]
                return Change(trail, revision, False, self.state)
            else:
                later.append(steps)
        if self.state.outcome is not None:
            raise IllegalActionError("The game is over.")
        raise IllegalActionError("Nothing to undo: what has been revealed or drawn stays so.")

    def last_to_move(self, seats: Collection[int]) -> int | None:
        """Which of these seats moved last since anything was revealed, if any did."""
        movers = (state.to_act for state in reversed(self._trail[:-1]))
        return next((seat for seat in movers if seat in seats), None)

    def commit(self, change: Change) -> None:
        self._check_fresh(change.revision)
        if change.before is not self.state:
            raise StaleMoveError(_STALE)
        self._trail = change.trail
        if not change.secret:
            self.revision += 1
            self._public = change.state
        self._publish(change)

    def republish(self) -> None:
        """Have every subscriber look again, because something beside the game has changed."""
        self._publish(None)

    def restart(self, state: State) -> None:
        """Go on from any state, with nothing to undo, as a lesson does."""
        self._trail = (state,)
        self._public = state
        self.revision += 1
        self.republish()

    def _publish(self, change: Change | None) -> None:
        """A listener may dispatch. All hear of that move after they have heard of this one."""
        self._untold.append((change, self.revision))
        if len(self._untold) > 1:
            return
        try:
            while self._untold:
                self._tell(*self._untold[0])
                self._untold.pop(0)
        finally:
            self._untold.clear()

    def _tell(self, change: Change | None, revision: int) -> None:
        for viewer, listener in list(self._listeners):
            seat = viewer() if callable(viewer) else viewer
            if change is None:
                listener(self.look(seat))
            elif revision != change.revision or seat == change.before.to_act:
                before = replace(change.before.view(seat), events=())
                listener(Update(change.view(seat), revision, change.moved, before))

    def _check_fresh(self, revision: int) -> None:
        if revision != self.revision:
            raise StaleMoveError(_STALE)


_STALE = "The table has changed since that move was chosen."


def _stands(state: State) -> bool:
    """Whether the step that led here can never be taken back."""
    return state.outcome is not None or any(event.final for event in state.events)


def _looks_alike(one: State, other: State) -> bool:
    return len(one.log) == len(other.log) and one.view(None).board == other.view(None).board


def _extended(
    trail: Trail, seat: int, steps: Iterable[Action | str]
) -> tuple[Trail, tuple[Event, ...]]:
    """The trail after one more move of the seat's, and that move's events."""
    state = trail[-1]
    events: tuple[Event, ...] = ()
    for step in steps:
        if state.outcome is None and seat != state.to_act:
            raise WrongSeatError("It is not your turn.")
        state = state.apply(step)
        events += state.events
        if _stands(state):
            trail = (state,)
    return trail if trail[-1] is state else (*trail, state), events
