"""What a session gives a renderer to show."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from engine import Action, View
from robin_tui.deals.seating import Seat
from robin_tui.drawing.spans import Block
from robin_tui.session.cursor import Aim
from robin_tui.session.options import Job, Option

if TYPE_CHECKING:
    from robin_tui.results.report import Report
    from robin_tui.session.plan_sheet import PlanSheet

Kind = Literal["move", "suggest", "wait", "dawn", "curtain", "loan", "read", "over", "review"]
"""What is asked for: a move; one to suggest to an ally; patience; a word before bots begin the
day; the keyboard's next player; a token; or only what to do next, at a page, the end or a review.
"""
RECAP = "recap"
"""The target of a question's words that repeat the log."""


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
    asked: frozenset[int] = frozenset()
    """The seats who would have to be asked for a token."""
    refused: frozenset[int] = frozenset()
    """Those who have been asked, and have said no."""
    caption: str = ""
    """What kind of game this is, such as "Today's deal"."""
    report: "Report | None" = None
    """The scorecard and the rest, once a live game is over."""
    plan: "PlanSheet | None" = None
    """While one is being laid out."""

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def note(self, seat: int) -> str:
        return self.notes.get(seat) or ("bot" if self.seats[seat].bot else "")


@dataclass(frozen=True)
class Note:
    """A message that comes before all else in the prompt."""

    text: str
    kind: Literal["problem", "remark", "speech", "good", "absence", "thinking"] = "remark"


@dataclass(frozen=True)
class Hint:
    """What Enter will do, until the player chooses something else."""

    text: str
    points_at: tuple[Action | str, ...] = ()
    """The steps of its move, or the id of its option."""
    accept: Job | None = None
    lead: str = "Hint"
    """Who says so."""


@dataclass(frozen=True)
class Question:
    """What the prompt asks or tells."""

    key: Hashable = None
    """Tells one question from the next."""
    title: str = ""
    kind: Kind = "read"
    options: tuple[Option, ...] = ()
    """Besides the view's legal moves, whose ids are their texts."""
    text: Block = field(default_factory=list)
    note: Note | None = None
    hint: Hint | None = None
    start: Action | str | None = None
    """The move or the option to select at first, if that is not for a screen to say."""
    last: Action | None = None
    """What the player has just played or taken back."""
    urgent: bool = False
    """The table is waiting for this terminal."""

    @property
    def takes_moves(self) -> bool:
        return self.kind in ("move", "suggest")

    @property
    def proposal(self) -> tuple[Action | str, ...]:
        return self.hint.points_at if self.hint else ()


class Explanation(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A lesson's or a tip's words, and the part of the table that they are about."""

    say: str
    """It names no key and no picture, so that it can be read aloud."""
    keys: str = ""
    """What the screens add to it. Keys go in backticks."""
    at: str = ""
    guards: tuple[int, ...] = ()
    """The places to single out in the row that it is `at`, counted from 1."""
    page: str = ""
    """The name of a screen to show in place of the table."""


@dataclass(frozen=True)
class Frame:
    view: View
    seating: Seating
    question: Question
    screen: str = ""
    """The name of the screen to show, where the view's phase is not to choose."""
    explanation: Explanation | None = None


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
