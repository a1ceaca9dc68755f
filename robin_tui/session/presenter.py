"""What shared code needs from a game: plain functions of views, with no Textual in them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from engine import Action, Event, State, View
from engine.judge.advice import Advice
from robin_tui.drawing.spans import Block, Line
from robin_tui.session.frame import Scene

if TYPE_CHECKING:
    from engine.team.calls import Call, CallAdvice, Calls, LoanAdvice, PlanCall
    from robin_tui.live.updates import Remark
    from robin_tui.results.scorecard import Scoring

Names = Sequence[str]
Move = tuple[Action, ...]


class Beat(NamedTuple):
    """One moment that is shown before the table moves on."""

    view: View
    title: str
    text: Block = []
    marks: frozenset[Hashable] = frozenset()
    seconds: float = 0
    """How long it lasts. With none, it waits for Enter."""
    screen: str = ""
    """The name of a screen of its own, if it has one."""


class Look(NamedTuple):
    """What a click means that opens the sheet with this key."""

    key: str


class Sheet(NamedTuple):
    """Something to read at any time."""

    title: str
    key: str
    paint: Callable[[int], Block]
    """Given a width."""
    from_end: bool = False


@dataclass(frozen=True)
class TeamTalk:
    """For a game with allies. A last `bool` says whether to give odds."""

    item: Callable[[Any, "Call", Names, bool], str]
    speech: Callable[[Any, "Call", Names, bool], str]
    plan: Callable[[Any, Move, Names, bool], str]
    plan_asks: Callable[[Any, "PlanCall", Names], list[str]]
    """What the table's plan needs of the seat that is to act, beside its next move."""
    spoken: Callable[[Sequence["Remark"], Names, bool], list[str]]
    request: Callable[[Any, Move, int, Names, bool], list[str]]
    coach_call: Callable[[Any, "CallAdvice", Names], str]
    coach_loan: Callable[[Any, "LoanAdvice", Names], str]
    meant: Callable[[Any, int, Action], "Call | Move"]
    """What a waiting seat means by pointing at an action in the active ally's view."""
    heading: Callable[["Call"], str]
    """What a long list of calls groups this one under."""
    dawn: tuple[str, ...]
    """The kinds of event after which a player may want to plan before the bots go on."""


@dataclass(frozen=True)
class Presenter:
    """Each game has its own, whose views are of its own kind."""

    tell: Callable[[Event, Names], str]
    """A line for the log; empty for an event that needs none."""
    label: Callable[[Any, Action, Names], str]
    """An action as an order: "Attack row 2 with Brawn"."""
    question: Callable[[Any, Names], str]
    """Who is deciding what."""
    consequence: Callable[[Any, Action, Names, bool], str]
    """What an action would do, in a few words; with its odds, if asked."""
    coach: Callable[[Any, Advice, Names, "Calls"], str]
    kind_of: Callable[[Any, Move, Move], str]
    """What kind of decision it was, given the move that was played and a better one."""
    caution: Callable[[Any, Action, Names], str]
    """Why a player might regret this action enough to be asked twice."""
    rule: Callable[[Any], tuple[str, str]]
    """The title and text of the rule that applies now."""
    rules: Sequence[tuple[str, str]]
    verdict: Callable[[Any, Names], list[str]]
    """How the game ended, in sentences. The first is a headline."""
    colour: Callable[[str], Line]
    """A sentence with the game's own words in their colours."""
    sheets: Callable[[Scene], list[Sheet]]
    chapter: Callable[[Any], tuple[str, Hashable]]
    """The day or round by name, and what tells one turn from the next, for the review."""
    uncover: Callable[[State, int | None], View]
    """A view with the hidden cards laid open, for the review of a finished game."""
    scorecard: "Scoring"
    beats: Callable[[Any, Any, Names], list[Beat]] = lambda before, after, names: []
    """What there is to show of the move between two views."""
    opening: Callable[[Any], list[Beat]] = lambda view: []
    """What there is to show as a player sits down."""
    team: TeamTalk | None = None
    narrate: Callable[[Sequence[Event], Names, int | None], list[str]] | None = None
    """In place of `story`'s own way, for a game whose lines depend on those before them."""

    def story(self, events: Sequence[Event], names: Names, last: int | None = None) -> list[str]:
        """The `last` lines, or all. A line that repeats is told once, with a count."""
        if self.narrate:
            return self.narrate(events, names, last)
        told = filter(None, (self.tell(event, names) for event in reversed(events)))
        counted = ((text, len(list(same))) for text, same in groupby(told))
        lines = [f"{text} (×{n})" if n > 1 else text for text, n in islice(counted, last)]
        return lines[::-1]
