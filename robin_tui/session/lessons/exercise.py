"""A lesson or a puzzle under way: its game, and what it makes of each move."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from engine import Action, IllegalActionError, State, Store, View
from engine.team.calls import Call, Calls, Orders
from robin_tui.deals.catalogue import GameRequest
from robin_tui.deals.seating import Seat
from robin_tui.session.frame import Explanation
from robin_tui.session.presenter import Presenter
from robin_tui.storage.settings import Progress


class Clue(NamedTuple):
    words: str
    steps: tuple[Action, ...] = ()
    call: Call | None = None


class Way(NamedTuple):
    """A way to go on that is no move."""

    id: str
    label: str
    take: Callable[[], "Exercise | GameRequest | None"]
    """Gives the exercise to go on with, or a game to start, or None for the list."""


class Exercise(ABC):
    points: ClassVar[bool] = False
    """Whether its explanations are about parts of the table."""

    def __init__(self, state: State, seats: tuple[Seat, ...]) -> None:
        self.store = Store(state)
        self.seats = seats
        """The learner plays every seat that has no bot."""
        self.calls: Calls = ()
        self.lost = False
        """The goal is out of reach."""

    @property
    def state(self) -> State:
        return self.store.state

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def viewer(self) -> int:
        seat = self.state.to_act
        return 0 if seat is None or self.seats[seat].bot else seat

    @property
    def view(self) -> View:
        return self.state.view(self.viewer())

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def caption(self) -> str:
        """How far the learner has come, such as "Lesson 3, 2 of 9"."""

    @property
    @abstractmethod
    def explanation(self) -> Explanation:
        """What there is to say now."""

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @property
    def reading(self) -> bool:
        """No move or call is wanted: the learner chooses one of the `ways`."""
        return self.lost or self.finished

    @property
    def odds(self) -> bool:
        return False

    @property
    def calls_on_offer(self) -> Calls:
        return ()

    @property
    def model_plan(self) -> Orders:
        """If the learner is to send a plan: the one that a hint fills in."""
        return ()

    @abstractmethod
    def ways(self) -> list[Way]:
        """What is on offer while `reading`. Enter takes the first."""

    def aids(self) -> list[Way]:
        """Those of the `menu` that deserve a place beside the moves."""
        return []

    @abstractmethod
    def menu(self) -> list[Way]:
        """What is on offer at any time."""

    @abstractmethod
    def play(self, steps: Sequence[Action]) -> None:
        """Raises an IllegalActionError, with words for the learner, if it refuses a step."""

    def call(self, call: Call) -> None:
        raise IllegalActionError("No call is wanted now.")

    @abstractmethod
    def hint(self, presenter: Presenter) -> Clue:
        """While not `reading`. If it finds the goal out of reach, it proposes nothing."""

    def recall(self, progress: Progress) -> None:  # noqa: B027
        """Before the first move: take account of earlier visits."""

    @abstractmethod
    def credit(self, progress: Progress) -> Progress:
        """The progress with all in it that is to be remembered of this, so far."""

    def undo(self, step: Action | None = None) -> None:
        """Take back the last move. With `step`, take that one out and keep those after it."""
        seat = self.store.last_to_move(range(len(self.seats)))
        if seat is None or self.finished:
            raise IllegalActionError("There is nothing to take back.")
        self.store.commit(self.store.plan_undo(seat, self.store.revision, step=step))
        self.lost = False

    def _make(self, steps: Sequence[Action | str]) -> None:
        if steps:
            seat = self.state.to_act or 0
            self.store.commit(self.store.plan_moves(seat, steps, self.store.revision))

    def _go_back_to(self, state: State) -> None:
        self.store.restart(state)
        self.lost = False
