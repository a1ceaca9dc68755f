"""The small things that an option can lead to. A screen shows a box, and plain mode some lines."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from robin_tui.deals.catalogue import GameRequest
from robin_tui.session.options import Job, Next, Option
from robin_tui.text.words import uncapital

if TYPE_CHECKING:
    from robin_tui.live.game import LiveGame


@dataclass
class Menu(Next):
    title: str
    options: Sequence[Option]
    text: str = ""
    back: str = ""
    """The label of a first answer that does nothing, in case of an Enter too many."""
    explained: bool = False
    """Each option's `about` is given with its label."""
    unanswered: str = ""
    """What plain mode says if the player goes back."""

    def label(self, option: Option) -> str:
        return f"{option.label}: {uncapital(option.about)}" if self.explained else option.label


@dataclass
class Confirm(Next):
    title: str
    text: str
    no: str
    yes: str
    job: Job


@dataclass
class Ask(Next):
    """For a line of text. If `read` refuses it, the player is told why and can correct it."""

    title: str
    text: str
    length: int
    read: Callable[[str], Awaitable[Next | None]]
    given: str = ""
    placeholder: str = ""
    otherwise: Job | None = None
    """What follows if no answer is given."""
    code: "Ask | None" = None
    """Something secret that may be given instead, which is never typed in the same place."""


@dataclass
class Notice(Next):
    title: str
    text: str


@dataclass
class Done(Next):
    """Plain mode says this. On a screen, the result is there to see."""

    text: str


@dataclass
class Leave(Next):
    """Close the page or the session on top, or all of them."""

    to_title: bool = False
    then: Next | None = None


class Quit(Next):
    pass


@dataclass
class Play(Next):
    """Leave everything else, and sit down at this game of the player's own."""

    game: "LiveGame"


@dataclass
class SetUp(Next):
    """Leave everything else, for the form of a new game."""

    like: GameRequest | None = None
