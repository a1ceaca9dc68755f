"""The line at the top of a screen."""

from textual.reactive import reactive

from robin_tui.drawing.spans import Block, Line, Span, apart, line, width_of
from robin_tui.widgets.breakpoints import is_narrow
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
        remark = f"{self.remark} "
        if is_narrow(self) and width_of(line(title, remark)) >= width:
            remark = ""
        return [apart(title, remark, width, "dim on_band")]


class StatusBar(ViewCanvas):
    """How far a game has come. A game provides `status`. Bind it to the `chance` too."""

    chance: reactive[str] = reactive("", init=False)

    def status(self) -> tuple[Line, Line]:
        """What stands at the left and at the right."""
        raise NotImplementedError

    def paint(self, width: int, height: int) -> Block:
        left, right = self.status()
        if self.chance:
            right = _with_chance(right, self.chance, width - width_of(left))
        return [apart(_on_band(left), _on_band(right), width, "on_band")]


def _with_chance(right: Line, chance: str, room: int) -> Line:
    """Its label is shortened before anything else gives way to it."""
    figure = Span(f"{chance:>5} ", "accent bold")
    for label in ("  Chance to win", "  Win"):
        if width_of(both := line(right, label, figure)) < room:
            return both
    return line("Win", figure)


def _on_band(spans: Line) -> Line:
    return [span._replace(role=f"{span.role} on_band") for span in spans]
