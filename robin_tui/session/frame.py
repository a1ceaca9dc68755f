"""What a source of views hands to a game screen."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from engine import Action, View
from robin_tui.deals.seating import Seat
from robin_tui.drawing.spans import Block, Line
from robin_tui.session.cursor import Aim, Option

if TYPE_CHECKING:
    from robin_tui.results.report import Report

Mode = Literal["play", "suggest", "watch"]


@dataclass(frozen=True)
class Seating:
    """All that the table shows beside the game itself."""

    seats: tuple[Seat, ...] = ()
    own_seat: int | None = None
    """The viewer's, where the view is another's."""
    odds: bool = True
    animate: bool = False
    notes: Mapping[int, str] = field(default_factory=dict)
    """A word on a seat, such as "away"."""
    marks: frozenset[Hashable] = frozenset()
    """The things on the table to single out, such as the guards of a reveal."""
    calls: tuple[Any, ...] = ()
    their_aim: Action | None = None
    """What the active player's cursor rests on, if that is at another terminal."""
    caption: str = ""
    """What kind of game this is, such as "Today's deal"."""
    report: "Report | None" = None
    """The scorecard and the rest, once a live game is over."""

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def note(self, seat: int) -> str:
        return self.notes.get(seat) or ("bot" if self.seats[seat].bot else "")


@dataclass(frozen=True)
class Question:
    """What the prompt asks or tells."""

    key: Hashable = None
    """The cursor starts afresh whenever this changes."""
    title: str = ""
    mode: Mode = "watch"
    """Whether the cursor chooses a move, or one to suggest, or only among the `tabs`."""
    tabs: tuple[Option, ...] = ()
    """The source's own options, which the screen puts after its own."""
    text: Block = field(default_factory=list)
    """Shown while the selected option has nothing to say."""
    note: Line = field(default_factory=list)
    """A hint or a complaint, which comes before all else."""
    proposal: tuple[Action | str, ...] = ()
    """The move, or the tab, that Enter would choose as things stand. The cursor goes to it."""
    start: Action | str | None = None
    """Where the cursor starts, if that is not for the screen to say."""
    last: Action | None = None
    """What the player has just played or taken back."""
    urgent: bool = False
    """The table is waiting for this terminal."""


@dataclass(frozen=True)
class Frame:
    view: View
    seating: Seating
    question: Question
    screen: str = ""
    """The name of the screen to show, where the view's phase is not to choose."""


@dataclass(frozen=True)
class Scene:
    """A view, its seating and a cursor together, for the functions that word or draw them."""

    view: Any
    """The game's own kind of View."""
    seating: Seating
    aim: Aim = field(default_factory=Aim)

    @property
    def names(self) -> list[str]:
        return self.seating.names

    @property
    def option(self) -> Option:
        return self.aim.option

    @property
    def odds(self) -> bool:
        return self.seating.odds
