"""What the shared screens need from a game: plain functions of views."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from itertools import groupby, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from engine import Action, Event, State, View
from engine.advice import Advice, Plan
from robin_tui.cursor import Grid, Option, Steps
from robin_tui.drawing.spans import Block, Line
from robin_tui.seating import Seat

if TYPE_CHECKING:
    from engine.analysis import Assessment

Names = Sequence[str]


@dataclass(frozen=True)
class Scene:
    """All that the table is drawn from."""

    view: Any
    """The game's own kind of View."""
    seats: tuple[Seat, ...]
    option: Option = field(default_factory=Option)
    """What the cursor rests on."""
    row: int | None = None
    """The row of the grid that the cursor is in; None if there is no cursor."""
    odds: bool = True
    marks: frozenset[Hashable] = frozenset()
    """The things that a beat is about."""
    notes: Mapping[int, str] = field(default_factory=dict)
    """A word on a seat, such as "away"."""

    @property
    def names(self) -> Names:
        return [seat.name for seat in self.seats]

    def note(self, seat: int) -> str:
        return self.notes.get(seat) or ("bot" if self.seats[seat].bot else "")


Painter = Callable[[Scene, int, int], Block]
"""Given a scene, a width and a height."""


class Beat(NamedTuple):
    """One moment of a reveal, shown before the table moves on."""

    view: View
    title: str
    text: Block
    marks: frozenset[Hashable]
    seconds: float


class Interlude(NamedTuple):
    """A page between decisions. It is painted for each frame in turn, and waits on the last."""

    title: str
    paint: Callable[[int, int, int], Block]
    """Given a frame, a width and a height."""
    frames: int = 1


class Sheet(NamedTuple):
    """Something to read at any time."""

    title: str
    key: str
    paint: Callable[[int], Block]
    """Given a width, or 0 for unbroken lines without pictures."""
    from_end: bool = False


class Shortcut(NamedTuple):
    keys: str
    shown: str
    label: str
    about: str
    steps: Callable[[Any, Option], Steps | str]
    """What the key does to this view and selection, or why it cannot."""


@dataclass(frozen=True)
class Presenter:
    """`robin_tui.<game>.presenter.PRESENTER` is each game's own. Views are of its own kind."""

    # Words
    tell: Callable[[Event, Names], str]
    """A line for the log; empty for an event that needs none."""
    label: Callable[[Any, Action, Names], str]
    """An action as an order: "Attack row 2 with Brawn"."""
    question: Callable[[Any, Names], str]
    """Who is deciding what."""
    consequence: Callable[[Any, Action, Names, bool], str]
    """What an action would do, in a few words; with its odds, if asked."""
    coach: Callable[[Any, Advice, Names], str]
    caution: Callable[[Any, Action, Names], str]
    """Why a player might regret this action enough to be asked twice."""
    rule: Callable[[Any], tuple[str, str]]
    """The title and text of the rule that applies now."""
    rules: Sequence[tuple[str, str]]
    describe: Callable[[Any, Names], list[str]]
    """The table in sentences, for the plain mode."""
    verdict: Callable[[Any, Names], list[str]]
    """How the game ended, in sentences. The first is a headline."""
    colour: Callable[[str], Line]
    """A sentence with the game's own words in their colours."""

    # Choosing
    options: Callable[[Any, Names], Grid]
    preselect: Callable[[Any, Action | None, int | None], Action | str | None]
    """The action or tab where the cursor starts, given its last action and the row it aimed at."""
    explain: Callable[[Scene], Block]
    """What the selected action would lead to."""

    # Pictures
    status: Painter
    table: Painter
    players: Painter
    ending: Painter
    sheets: Callable[[Scene], list[Sheet]]
    chapter: Callable[[Any], tuple[str, Hashable]]
    """The day or round by name, and what tells one turn from the next, for the review."""
    uncover: Callable[[State, int | None], View]
    """A view with the hidden cards laid open, for the review of a finished game."""
    beats: Callable[[Any, Any, Names], list[Beat]] = lambda before, after, names: []
    interludes: Callable[[Scene], list[Interlude]] = lambda scene: []
    """For the events of the scene's view."""
    leader: Callable[[Any, int], str | None] = lambda view, seat: None
    shortcuts: Sequence[Shortcut] = ()
    players_above: bool = False

    def story(self, events: Sequence[Event], names: Names, last: int | None = None) -> list[str]:
        """The `last` lines, or all. A line that repeats is told once, with a count."""
        told = filter(None, (self.tell(event, names) for event in reversed(events)))
        counted = ((text, len(list(same))) for text, same in groupby(told))
        lines = [text + f" (×{count})" * (count > 1) for text, count in islice(counted, last)]
        return lines[::-1]

    def critique(self, view: View, mistake: "Assessment", names: Names) -> list[str]:
        """What was played from this view, and what would have been better."""
        return [
            f"{title}: {self.coach(view, Advice(Plan(steps)), names)}"
            for title, steps in (("Played", mistake.played), ("Better", mistake.better))
        ]


@cache
def presenter_of(game: str) -> Presenter:
    presenter: Presenter = import_module(f"robin_tui.{game}.presenter").PRESENTER
    return presenter
