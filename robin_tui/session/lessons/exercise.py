"""A lesson or a puzzle under way. It knows no screen: both the screens and plain mode drive it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple

from engine import Action, IllegalActionError, State, View
from engine.team.calls import Call, Calls
from robin_tui.deals.catalogue import GameRequest
from robin_tui.deals.seating import Seat
from robin_tui.session.lessons.lessons import Remark
from robin_tui.storage.settings import Progress


class Hint(NamedTuple):
    words: str
    steps: tuple[Action, ...] = ()
    call: Call | None = None


class Played(NamedTuple):
    """One step, as the learner saw the table before and after it."""

    before: View
    after: View


class Way(NamedTuple):
    """A way to go on that is no move."""

    label: str
    take: Callable[[], "Exercise | GameRequest | None"]
    """Gives the exercise to go on with, or a game to start, or None for the list."""


class Exercise(ABC):
    points: ClassVar[bool] = False
    """Whether its remarks are about parts of the table."""

    def __init__(self, state: State, seats: tuple[Seat, ...]) -> None:
        self.seats = seats
        """The learner plays every seat that has no bot."""
        self.trail = [state]
        """The states that undo can go back to, ending with the present."""
        self.calls: Calls = ()
        self.lost = False
        """The goal is out of reach."""
        self._news: list[Played] = []

    @property
    def state(self) -> State:
        return self.trail[-1]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def view(self) -> View:
        seat = self.state.to_act
        return self.state.view(0 if seat is None or self.seats[seat].bot else seat)

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def caption(self) -> str:
        """How far the learner has come, such as "Lesson 3, 2 of 9"."""

    @property
    @abstractmethod
    def remark(self) -> Remark:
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
    def play(self, steps: Iterable[Action]) -> None:
        """Raises an IllegalActionError, with words for the learner, at a step that it refuses."""

    def call(self, call: Call) -> None:
        raise IllegalActionError("No call is wanted now.")

    @abstractmethod
    def hint(self) -> Hint:
        """While not `reading`. If it finds the goal out of reach, it proposes nothing."""

    def recall(self, progress: Progress) -> None:  # noqa: B027
        """Before the first move: take account of earlier visits."""

    @abstractmethod
    def credit(self, progress: Progress) -> Progress:
        """The progress with all in it that is to be remembered of this, so far."""

    def undo(self, step: Action | None = None) -> None:
        """Take back the last step. With `step`, take that one out and keep those after it."""
        made = [state.moves[-1] for state in self.trail[1:]]
        found = [index for index, each in enumerate(made) if step in (None, each)]
        if not found or self.finished:
            raise IllegalActionError("There is nothing to take back.")
        trail = self.trail[: found[-1] + 1]
        for later in made[found[-1] + 1 :]:
            trail.append(trail[-1].apply(later))
        self.trail, self.lost = trail, False

    def take_news(self) -> list[Played]:
        """The steps made since the last call, the rivals' too."""
        news, self._news = self._news, []
        return news

    def _apply(self, action: Action | str) -> None:
        before = self.view
        self.trail.append(self.state.apply(action))
        self._news.append(Played(before, self.state.view(before.seat)))
