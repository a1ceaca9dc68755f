"""What plain mode needs from a game: its table in sentences, its menus and its typed moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine import Action, Event, IllegalActionError
from engine.flow import Steps
from robin_tui.plain.console import Item, NumberedList, named
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Names


class Choices(NumberedList[Any]):
    """An item's value is a whole move's steps, or a function that gives further `Choices`."""

    def __init__(
        self,
        title: str,
        items: Sequence[Item[Any]],
        read: Callable[[list[str]], "Steps | Choices | None"] = lambda words: None,
        paged: bool = True,
        short: str = "",
    ) -> None:
        super().__init__(title, items, paged)
        self.short_title = short
        self.read = read
        """For an answer of several words or numbers that only this menu understands."""


class Topic(NamedTuple):
    """Something to look up at any time."""

    words: tuple[str, ...]
    about: str
    tell: Callable[[Scene, list[str]], list[str]]
    """Given the words that follow its own."""


class Brief(NamedTuple):
    """How a live game is told with the Brief setting. Menus carry their own short forms."""

    news: Callable[[Any, Sequence[Event], Names, bool], list[str]]
    """The events that follow a view, given whether the move was the listener's own."""
    describe: Callable[[Any, Names], list[str]]
    rules: Callable[[Any], list[str]] = lambda view: []
    """The extra rules in force, each of which is told once in a visit."""


@dataclass(frozen=True)
class Narrator:
    """Each game has its own."""

    story: Callable[[Any, Sequence[Event], Names], list[str]]
    """The events that follow a view, or all from the start if there is no view."""
    describe: Callable[[Any, Names], list[str]]
    brief: Brief
    choices: Callable[[Scene], Choices]
    typed: Callable[[Scene, list[str]], Steps | Choices | None]
    """The move that lower-case words mean, or a menu of those that they might. None if no move."""
    caution: Callable[[Scene, Steps], str]
    usage: Sequence[str]
    topics: Sequence[Topic]
    example: str
    """A typed move, for a newcomer."""
    bearings: str = ""
    """What the screen shows at a glance, and a listener has to be told once."""
    midway: Callable[[Any], bool] = lambda view: False
    """Whether an attack is under way, whose menu says all that has changed."""
    interim: tuple[str, ...] = ()
    """The kinds of event that a bot's plan or its next move sums up, so are not read out."""


def seat_named(words: Sequence[str], scene: Scene) -> int:
    """A seat by its name, by its number or as "me"."""
    text = " ".join(words)
    if text in ("", "me") and scene.view.seat is not None:
        return int(scene.view.seat)
    numbers = [str(seat + 1) for seat in range(len(scene.names))]
    seats = [numbers.index(text)] if text in numbers else named(words, scene.names)
    if len(seats) != 1:
        raise IllegalActionError(f"Name one of {', '.join(scene.names)}.")
    return seats[0]


def simply(tell: Callable[[Any, Names], list[str]]) -> Callable[[Scene, list[str]], list[str]]:
    """For a topic that takes no further words."""
    return lambda scene, words: tell(scene.view, scene.names)


def as_title(question: str) -> str:
    return question if question.endswith("?") else f"{question}."


def one_of(title: str, items: Sequence[Item[Steps]]) -> Steps | Choices:
    return items[0].value if len(items) == 1 else Choices(title, items)


def why_not(scene: Scene, action: Action) -> IllegalActionError:
    return IllegalActionError(scene.view.why_not(action) or "That is not possible now.")
