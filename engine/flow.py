"""How a game runs at a table, beyond its rules: what is worth seeing, and who need not wait."""

from functools import cache
from typing import Any

from engine.actions import Action
from engine.game import Event, State
from engine.games import game_named

Steps = tuple[Action, ...]
"""A whole move of one seat's. Only its last step reveals or settles anything."""


class Flow:
    """Each game has a subclass. The defaults suit strict turns."""

    sights: dict[str, float] = {}
    """How much there is to see in each kind of event. An attack's result is about 1."""

    def sight(self, events: tuple[Event, ...]) -> float:
        """How much there is to see in a move. A step with nothing to see is part of the next."""
        return max((self.sights.get(event.kind, 0.0) for event in events), default=0.0)

    def forced(self, view: Any) -> Steps:
        """The seat's whole move, if it has nothing to decide and nothing to hide by that."""
        return ()

    def is_midway(self, view: Any) -> bool:
        """Whether a forced move only carries on what the seat has begun, so need not wait."""
        return False

    def is_the_teams(self, view: Any) -> bool:
        """Whether the seat that is to act only enters a choice that its whole team makes."""
        return False

    def ahead(self, state: State, seat: int) -> State | None:
        """The game as if the seat were to act, if nobody before it can change its next choice."""
        return None

    def leader(self, view: Any, seat: int) -> str | None:
        """The name of the character whom the seat plays."""
        return None


@cache
def flow_of(game: str) -> Flow:
    return game_named(game).flow()
