"""Tells an Enter that was meant to skip from one that is meant to decide."""

from time import monotonic

SKIP = "skip"
"""The id of the option that waits, hurries the bots, or passes over a reveal."""
TAP_SECONDS = 0.8
"""An Enter this soon after a skip is one more skip, whatever has come up meanwhile."""


class Skipping:
    def __init__(self) -> None:
        self._until = 0.0

    def tapped(self) -> None:
        self._until = monotonic() + TAP_SECONDS

    def stop(self) -> None:
        """Any other key shows that the player is looking."""
        self._until = 0.0

    @property
    def going_on(self) -> bool:
        return monotonic() < self._until
