"""The list of games, and the only way from the shared engine into one of them.

Each part is imported when it is first asked for. That keeps `import engine` quick, and lets the
games import the shared engine in their turn.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from engine.errors import IllegalActionError, OptionsError

if TYPE_CHECKING:
    from engine.flow import Flow
    from engine.game import Bot, Claims, Options, Outcome, Position, Rules, State, View
    from engine.judge.advice import Adviser
    from engine.judge.trials import Playouts
    from engine.team.protocols import CallRules, Voice


class Game(ABC):
    """The parts of one game."""

    own_bots: tuple[str, ...] = ()
    """The names of its bots, beyond those that every game has."""
    has_calls = False

    @abstractmethod
    def rules(self) -> Rules[Any, Any]: ...

    @abstractmethod
    def flow(self) -> Flow: ...

    @abstractmethod
    def claims(self, options: Options, position: Position[Any, Any]) -> Claims:
        """What must be true of any position that its rules can reach."""

    @abstractmethod
    def greedy(self, seed: int) -> Bot: ...

    @abstractmethod
    def expert(self, seed: int) -> Adviser: ...

    @abstractmethod
    def playout(self, state: State, seed: int) -> Outcome:
        """How the game ends if greedy bots take every seat."""

    @abstractmethod
    def playouts(self, view: View, seat: int) -> Playouts:
        """What the seat's chance to win is made of."""

    def win_chance(self, view: View, seat: int) -> float:
        from engine.judge.trials import Trials

        return Trials(self.playouts(view, seat)).chance

    def own_bot(self, name: str, seed: int) -> Bot:
        """One of `own_bots`."""
        raise OptionsError(f"There is no bot {name!r}.")

    def call_rules(self) -> CallRules:
        raise IllegalActionError("This game has no calls.")

    def voice(self) -> Voice:
        raise IllegalActionError("This game has no calls.")


class Rescue(Game):
    has_calls = True

    def rules(self) -> Rules[Any, Any]:
        from engine.rescue.game import RULES

        return RULES

    def flow(self) -> Flow:
        from engine.rescue.flow import RescueFlow

        return RescueFlow()

    def claims(self, options: Options, position: Position[Any, Any]) -> Claims:
        from engine.rescue.invariants import claims

        return claims(options, position)

    def greedy(self, seed: int) -> Bot:
        from engine.rescue.bots.greedy import Greedy

        return Greedy(seed)

    def expert(self, seed: int) -> Adviser:
        from engine.rescue.bots.expert import Expert

        return Expert(seed)

    def playout(self, state: State, seed: int) -> Outcome:
        from engine.rescue.bots.playout import playout

        return playout(state, seed)

    def playouts(self, view: View, seat: int) -> Playouts:
        from engine.rescue.bots.playout import Playouts
        from engine.rescue.view import RescueView

        return Playouts(RescueView.of(view), seat)

    def call_rules(self) -> CallRules:
        from engine.rescue import calls

        return calls

    def voice(self) -> Voice:
        from engine.rescue.bots import voice

        return voice


class Treasure(Game):
    own_bots = ("novice",)

    def rules(self) -> Rules[Any, Any]:
        from engine.treasure.game import RULES

        return RULES

    def flow(self) -> Flow:
        from engine.treasure.flow import TreasureFlow

        return TreasureFlow()

    def claims(self, options: Options, position: Position[Any, Any]) -> Claims:
        from engine.treasure.invariants import claims

        return claims(options, position)

    def greedy(self, seed: int) -> Bot:
        from engine.treasure.bots.greedy import Greedy

        return Greedy(seed)

    def expert(self, seed: int) -> Adviser:
        from engine.treasure.bots.expert import Expert

        return Expert(seed)

    def playout(self, state: State, seed: int) -> Outcome:
        from engine.treasure.bots.playout import playout

        return playout(state, seed)

    def playouts(self, view: View, seat: int) -> Playouts:
        from engine.treasure.bots.playout import Playouts
        from engine.treasure.view import TreasureView

        return Playouts(TreasureView.of(view), seat)

    def own_bot(self, name: str, seed: int) -> Bot:
        from engine.treasure.bots.novice import Novice

        return Novice(seed)


_GAMES: dict[str, Game] = {"rescue": Rescue(), "treasure": Treasure()}
GAMES = tuple(_GAMES)


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise OptionsError(f"There is no game {name!r}: choose {' or '.join(GAMES)}.")
    return _GAMES[name]
