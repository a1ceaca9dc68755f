"""A whole move of several steps, followed through from public knowledge."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from engine.actions import Action
from engine.errors import IllegalActionError
from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.board import Board
from engine.rescue.cards import Attribute, Skill
from engine.rescue.view import RescueView

BOOSTS = (do.Boost, do.Cook, do.Drink)
_SKILLS: dict[type[Action], Skill] = {
    do.Cook: "cookery",
    do.Scout: "scouting",
    do.PrayMove: "prayer",
    do.PrayDefeat: "prayer",
}


def skill_of(step: Action) -> Skill | None:
    """The kind of token that a step spends."""
    return _SKILLS.get(type(step))


class Attempt(Struct, frozen=True):
    """The guards that an attack weighs, and the exact chance that they are not too much."""

    attribute: Attribute
    row: int
    places: tuple[int, ...]
    chance: Fraction


class Move(Struct, frozen=True):
    steps: tuple[Action, ...]
    views: tuple[RescueView, ...]
    """The mover's view before each step."""

    @property
    def board(self) -> Board:
        """The board before the last step, with the boosts spent and the guards picked."""
        return self.views[-1].board

    @property
    def deed(self) -> Action:
        """The step that says what the move is: the first after its boosts."""
        return next((step for step in self.steps if not isinstance(step, BOOSTS)), self.steps[0])

    @property
    def attempt(self) -> Attempt | None:
        """The attack that the last step makes, if it makes one."""
        target = odds.target(self.board, self.steps[-1])
        if target is None:
            return None
        attribute, row, places = target
        chance = self.views[-1].odds(self.steps[-1]) or Fraction(0)
        return Attempt(attribute, row, tuple(places), chance)

    @property
    def row(self) -> int | None:
        """The row that it attacks, scouts or takes a guard from."""
        if attempt := self.attempt:
            return attempt.row
        row = getattr(self.deed, "row", None)
        return row if isinstance(row, int) else None

    @property
    def shown(self) -> int:
        """How many face-down guards the attack turns up."""
        attempt = self.attempt
        if attempt is None:
            return 0
        return sum(self.board.rows[attempt.row].guards[place].face_down for place in attempt.places)

    def tokens(self, owner: int) -> Counter[Skill]:
        """The skill tokens of this seat that the move spends."""
        return Counter(
            skill
            for step in self.steps
            if (skill := skill_of(step))
            for seat in step.owners
            if seat == owner
        )


def trace(view: RescueView, steps: Sequence[Action]) -> Move:
    """Try the steps of the seat that is to act on an imagined deal. They must be one move."""
    if not steps:
        raise IllegalActionError("A move has at least one step.")
    state = view.sample(0)
    views = list[RescueView]()
    for step in steps:
        if views and (state.to_act != view.to_act or any(event.final for event in state.events)):
            raise IllegalActionError(f"The move is over before '{step}'.")
        seen = state.view(view.to_act)
        assert isinstance(seen, RescueView)
        views.append(seen)
        state = state.apply(step)
    return Move(tuple(steps), tuple(views))


def futile(view: RescueView, steps: Sequence[Action]) -> bool:
    """Whether these steps are an attack that must fail and shows nothing."""
    move = trace(view, steps)
    return move.attempt is not None and not move.attempt.chance and not move.shown
