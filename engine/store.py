"""The live game: dispatch, subscribe, undo."""

from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import pairwise

from msgspec import Struct

from engine.actions import Action
from engine.errors import IllegalActionError, StaleMoveError, WrongSeatError
from engine.game import State, View


class Update(Struct, frozen=True):
    """What a subscriber is told. A move quotes the `revision` that it was chosen for."""

    view: View
    revision: int
    moved: bool = False
    """The view's events have just happened: this is neither a first look nor an undo."""


class Change(Struct, frozen=True):
    """A move or an undo that has been checked but not yet shown to anyone."""

    trail: tuple[State, ...]
    revision: int
    moved: bool

    @property
    def state(self) -> State:
        return self.trail[-1]


Listener = Callable[[Update], object]


class Store:
    """Holds the state and hands out views.

    `dispatch` and `undo` take effect at once. An owner that saves before anyone sees a move calls
    `plan_move` or `plan_undo`, saves the change's state, and then calls `commit`.
    """

    def __init__(self, state: State) -> None:
        self.revision = 0
        self._listeners: list[tuple[int | None, Listener]] = []
        self._untold: list[Change] = []
        self._trail: tuple[State, ...] = ()
        """The states since the last one that cannot be taken back, ending with the present."""
        for earlier in list(state.history())[:-1]:
            self._trail = _extended(self._trail, earlier)
        self._trail = _extended(self._trail, state)

    @property
    def state(self) -> State:
        return self._trail[-1]

    def look(self, seat: int | None) -> Update:
        return Update(self.state.view(seat), self.revision)

    def subscribe(self, seat: int | None, listener: Listener) -> Callable[[], None]:
        """Tell the listener of each change, as that seat sees it. Returns the way to stop."""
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
        self._check_fresh(revision)
        if self.state.outcome is None and seat != self.state.to_act:
            raise WrongSeatError("It is not your turn.")
        return Change(_extended(self._trail, self.state.apply(action)), revision, moved=True)

    def plan_undo(
        self, seat: int, revision: int, bots: Collection[int] = (), step: Action | None = None
    ) -> Change:
        """Take back the seat's last move, and what `bots` have done since.

        With `step`, take back that earlier move alone and keep the seat's later ones.
        """
        self._check_fresh(revision)
        later: list[Action] = []
        for index, (before, after) in reversed(list(enumerate(pairwise(self._trail)))):
            if before.to_act == seat and step in (None, after.moves[-1]):
                trail = self._trail[: index + 1]
                for action in reversed(later):
                    trail = _extended(trail, trail[-1].apply(action))
                return Change(trail, revision, moved=False)
            if before.to_act == seat:
                later.append(after.moves[-1])
            elif before.to_act not in bots or step is not None:
                raise IllegalActionError("Another player has moved since, so that stands.")
        if self.state.outcome is not None:
            raise IllegalActionError("The game is over.")
        raise IllegalActionError("Nothing to undo: what has been revealed or drawn stays so.")

    def commit(self, change: Change) -> None:
        self._check_fresh(change.revision)
        self._trail = change.trail
        self.revision += 1
        self._untold.append(change)
        if len(self._untold) == 1:
            self._publish()

    def _publish(self) -> None:
        """A listener may dispatch. All hear of that move after they have heard of this one."""
        try:
            while self._untold:
                change = self._untold[0]
                for seat, listener in list(self._listeners):
                    listener(Update(change.state.view(seat), change.revision + 1, change.moved))
                self._untold.pop(0)
        finally:
            self._untold.clear()

    def _check_fresh(self, revision: int) -> None:
        if revision != self.revision:
            raise StaleMoveError("The table has changed since that move was chosen.")


def _extended(trail: tuple[State, ...], state: State) -> tuple[State, ...]:
    if state.outcome is not None or any(event.final for event in state.events):
        return (state,)
    return (*trail, state)
