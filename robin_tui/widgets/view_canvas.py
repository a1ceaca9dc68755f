"""The canvases that are bound to a game screen's view."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from textual.geometry import Size
from textual.reactive import reactive

from robin_tui.session.cursor import Aim
from robin_tui.session.frame import Scene, Seating
from robin_tui.widgets.canvas import UNSET, Canvas

T = TypeVar("T")


class ViewCanvas(Canvas):
    """Paints a part of the table. Bind it to the screen's `view` and `seating`."""

    view: reactive[Any] = reactive(UNSET, init=False)
    seating: reactive[Seating] = reactive(Seating, init=False)
    _height = 0
    _worked_on: object = None
    _worked_out: dict[Hashable, object]

    @property
    def ready(self) -> bool:
        return self._is_bound and super().ready

    @property
    def _is_bound(self) -> bool:
        return self.view is not None and bool(self.seating.seats)

    @property
    def scene(self) -> Scene:
        return Scene(self.view, self.seating)

    def lines_needed(self, window: Size) -> int:
        """The height that `height: auto` gives, as far as any `max-height` allows."""
        return 0

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._height = self.lines_needed(viewport) if self._is_bound else 0
        return self._height

    def watch_view(self) -> None:
        height = self.styles.height
        if height is None or not height.is_auto or not self._is_bound:
            return
        if self.lines_needed(self.app.size) != self._height:
            self.refresh(layout=True)

    def watch_seating(self) -> None:
        self.watch_view()

    def per_view(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """`work(view, *arguments)`, kept until the view changes, so that a cursor key is cheap."""
        if self._worked_on is not self.view:
            self._worked_on = self.view
            self._worked_out = {}
        key = work, arguments
        if key not in self._worked_out:
            self._worked_out[key] = work(self.view, *arguments)
        return cast(T, self._worked_out[key])


class AimCanvas(ViewCanvas):
    """Bind it to the screen's `aim` too. A click on a span whose target is an action selects it."""

    aim: reactive[Aim] = reactive(Aim, init=False)

    @property
    def scene(self) -> Scene:
        return Scene(self.view, self.seating, self.aim)
