"""Who has been asked for a token, and what they answered."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine import Action, Event
from engine.flow import Steps
from robin_tui.live.updates import Request


class Lending:
    """An answer stands until the next attack or turn."""

    def __init__(self) -> None:
        self.request: Request | None = None
        self.refused: frozenset[int] = frozenset()
        self.all_turn: frozenset[int] = frozenset()
        """The owners who need not be asked again until the turn ends."""
        self._granted: Counter[tuple[int, Action]] = Counter()

    def grant(self, owner: int, steps: Steps) -> None:
        self._granted |= _spent(steps, [owner])

    def has_granted(self, owner: int, steps: Steps) -> bool:
        return owner in self.all_turn or _spent(steps, [owner]) <= self._granted

    def spend(self, steps: Steps) -> None:
        self._granted -= _spent(steps, owners_of(steps))

    def follow(self, events: Sequence[Event]) -> None:
        """A move has been made, or taken back."""
        self.request = None
        if any(event.lifts_refusals for event in events):
            self.refused = frozenset()
            self._granted = Counter()
        if any(event.kind == "turn_ended" for event in events):
            self.all_turn = frozenset()


def owners_of(steps: Steps) -> list[int]:
    return list(dict.fromkeys(owner for step in steps for owner in step.owners))


def _spent(steps: Steps, owners: Iterable[int]) -> Counter[tuple[int, Action]]:
    return Counter((owner, step) for owner in owners for step in steps if owner in step.owners)
