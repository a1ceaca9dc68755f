"""What a game with allies provides. Views and boards are that game's own."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from engine.actions import Action
from engine.flow import Steps
from engine.team.calls import (
    Call,
    CallAdvice,
    Calls,
    Decision,
    LoanAdvice,
    Orders,
    PlanCall,
    TryCall,
)


class CallRules(Protocol):
    """Which calls can be made, and how long each stands."""

    def allies(self, board: Any) -> Sequence[int]: ...

    def possible(self, board: Any, seat: int) -> Iterable[Call]: ...

    def stands(self, view: Any, call: Call) -> bool: ...

    def suggestion(self, view: Any, steps: Sequence[Action]) -> TryCall: ...

    def offered(self, calls: Calls, steps: Sequence[Action]) -> bool: ...

    def active_view(self, view: Any) -> Any: ...


class Voice(Protocol):
    """How the built-in bots answer calls and make them. They are given only those that stand."""

    def decide(self, bot: str, view: Any, calls: Calls, seed: int) -> Decision: ...

    def planned(self, view: Any, plan: PlanCall) -> Steps: ...

    def speak(self, view: Any, calls: Calls) -> Calls: ...

    def advise(self, view: Any, calls: Calls, seed: int) -> CallAdvice: ...

    def advise_plan(self, view: Any) -> Orders: ...

    def advise_loan(self, view: Any, steps: Steps, seed: int) -> LoanAdvice: ...
