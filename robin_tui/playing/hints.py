"""Asking the expert without holding the screen up."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

from engine import Action


class Proposal(NamedTuple):
    """Something that Enter will do, until the player moves the cursor."""

    text: str
    points_at: tuple[Action | str, ...]
    """Its steps, or the label of its tab."""
    accept: Callable[[], object]
    lead: str = "Hint"


class Hints:
    def __init__(
        self, ask: Callable[[], Awaitable[Proposal]], arrived: Callable[[], object]
    ) -> None:
        self._ask, self._arrived = ask, arrived
        self._task: asyncio.Future[Proposal] | None = None
        self._asked_about: Hashable = None
        self.wanted = False

    def follow(self, decision: Hashable) -> None:
        """While a hint is wanted, keep it about the decision that is on the screen."""
        if self.wanted and (self._task is None or decision != self._asked_about):
            self.close()
            self.wanted, self._asked_about = True, decision
            self._task = asyncio.ensure_future(self._ask())
            self._task.add_done_callback(lambda task: task.cancelled() or self._arrived())

    @property
    def thinking(self) -> bool:
        return self.wanted and not (self._task and self._task.done())

    @property
    def proposal(self) -> Proposal | None:
        return self._task.result() if self._task and self.wanted and not self.thinking else None

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        self.wanted, self._task = False, None
