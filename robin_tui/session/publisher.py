"""How a renderer learns that there is something new to show."""

from collections.abc import Callable
from contextlib import suppress

Listener = Callable[[], object]


class Publisher:
    def __init__(self) -> None:
        self.listeners: list[Listener] = []

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Returns the way to stop. The listener may be called from another terminal's task."""
        self.listeners.append(listener)

        def stop() -> None:
            with suppress(ValueError):
                self.listeners.remove(listener)

        return stop

    def publish(self) -> None:
        for listener in list(self.listeners):
            listener()
