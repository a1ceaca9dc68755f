"""The line at the top of a screen."""

from textual.reactive import reactive

from robin_tui.drawing.spans import Block, Line, Span, apart
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.view_canvas import ViewCanvas


class Heading(Canvas):
    """A screen's title, with a remark at the far end."""

    title = reactive("")
    remark = reactive("")

    def __init__(self, title: str, remark: str = "") -> None:
        super().__init__()
        self.set_reactive(Heading.title, title)
        self.set_reactive(Heading.remark, remark)

    def paint(self, width: int, height: int) -> Block:
        title = Span(f" {self.title}", "accent bold on_band")
        return [apart(title, f"{self.remark} ", width, "dim on_band")]


class StatusBar(ViewCanvas):
    """How far a game has come. A game provides `status`."""

    def status(self) -> tuple[Line, Line]:
        """What stands at the left and at the right."""
        raise NotImplementedError

    def paint(self, width: int, height: int) -> Block:
        left, right = self.status()
        return [apart(_on_band(left), _on_band(right), width, "on_band")]


def _on_band(spans: Line) -> Line:
    return [span._replace(role=f"{span.role} on_band") for span in spans]
