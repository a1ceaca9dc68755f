"""What the expert would do, and why."""

from typing import Literal, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from engine.actions import Action
from engine.arithmetic import as_int
from engine.flow import Steps
from engine.game import Bot, View
from engine.games import game_named


class Help(NamedTuple):
    """A kind of token that is spent towards a feat, or Brawn that is passed on for it."""

    what: str
    owner: int


class Feat(Struct, frozen=True):
    """A row that is likely to be cleared later in the day."""

    row: int
    share: float
    """Of the imagined deals, in which it is cleared by this seat with this means."""
    seat: int | None = None
    """None if that varies, as does an empty `means`."""
    means: str = ""
    helps: tuple[Help, ...] = ()
    """What more than half of those deals have in common."""
    failing: bool = False
    """The move itself may clear the row, so only the deals in which it does not are counted."""


class Plan(Struct, frozen=True):
    """A move that the expert weighed."""

    steps: Steps
    """The move to make now, then those that complete it. Only the last may reveal anything."""
    chance: float | None = None
    """The mean `win_chance` after it, where that was worked out."""
    sequel: tuple[Feat, ...] = ()


class Reason(Struct, frozen=True):
    """One thing that was measured after the best plan and after the runner-up.

    docs/team.md lists what each game measures.
    """

    what: str
    best: float = 0.0
    other: float = 0.0
    subject: int | None = None
    """The row or the seat that was measured."""
    name: str = ""
    """The card or the attribute that it concerns."""

    def swapped(self) -> "Reason":
        """The same, with the two plans changing places."""
        return replace(self, best=self.other, other=self.best)


Verdict = Literal["clear", "close", "disputed", "hurried"]
"""The best plan is better; they cannot be told apart; a second look favoured the runner-up; there
was no time to look for one."""


class Advice(Struct, frozen=True):
    best: Plan
    runner_up: Plan | None = None
    """The best plan that is really different; None if there is no other."""
    verdict: Verdict | None = None
    """None if the two were not compared."""
    reasons: tuple[Reason, ...] = ()
    """What speaks for the best plan, the weightiest first."""
    drawbacks: tuple[Reason, ...] = ()
    """What speaks for the runner-up."""

    @property
    def action(self) -> Action:
        return self.best.steps[0]

    def settled(self) -> "Advice":
        """With the two plans changing places, if the second look favoured the runner-up."""
        if self.verdict != "disputed" or self.runner_up is None:
            return self
        reasons = tuple(reason.swapped() for reason in self.drawbacks)
        drawbacks = tuple(reason.swapped() for reason in self.reasons)
        return Advice(self.runner_up, self.best, "clear", reasons, drawbacks)


class Adviser(Bot, Protocol):
    def plan(self, view: View) -> Steps:
        """The whole of its next move. The first step is what `choose` returns."""

    def advise(self, view: View) -> Advice:
        """That move, and what separates it from the runner-up."""


def _expert(view: View, seed: int) -> Adviser:
    return game_named(view.options.game).expert(as_int(seed))


def advise(view: View, seed: int = 0) -> Advice:
    """The expert's move, unless a closer look at it and the runner-up favours that."""
    return _expert(view, seed).advise(view).settled()


def best_move(view: View, seed: int = 0) -> Steps:
    """The expert's whole move, without the time that finding reasons takes."""
    return _expert(view, seed).plan(view)


def advise_in_haste(view: View) -> Advice:
    """The expert's move without reasons, for about a quarter of the work."""
    return Advice(Plan(best_move(view)), verdict="hurried")
