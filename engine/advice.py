"""What the expert would do, with the figures behind it."""

from typing import Protocol, cast

from msgspec import Struct

from engine.actions import Action
from engine.bots import new_bot
from engine.game import View


class Plan(Struct, frozen=True):
    """One way to go on."""

    steps: tuple[Action, ...]
    """The move to make now, then those that complete it. Only the last may reveal anything."""
    chance: float | None = None
    """The estimated chance that the seat goes on to win, where the search made one."""


class Advice(Struct, frozen=True):
    best: Plan
    runner_up: Plan | None = None
    """The best plan that is really different; None if there is no other."""

    @property
    def action(self) -> Action:
        return self.best.steps[0]


class Adviser(Protocol):
    def advise(self, view: View) -> Advice:
        """Its `action` is what `choose` returns."""


def advise(view: View, seed: int = 0) -> Advice:
    return cast(Adviser, new_bot(view.options.game, "expert", seed)).advise(view)
