"""An explanation under the table, and the line that runs up the margin to what it is about."""

from collections.abc import Callable
from typing import cast

from msgspec.structs import replace
from textual.geometry import Size
from textual.reactive import reactive

from robin_tui.drawing.spans import Block, Line, Span, fit, line, padded, wrap
from robin_tui.session.frame import Explanation
from robin_tui.terminal.app import TerminalApp
from robin_tui.widgets.canvas import Canvas

INK = "good bold"
MARGIN = 2
LEAST_LINES = 2
LONGEST_LINE = 110
TARGETS = {
    "status": "StatusBar",
    "table": "CardSpread, Market, Raid",
    "hand": "Hand",
    "players": "OwnBand, BandTrackers, Hideouts",
    "prompt": "Prompt",
}
"""What an explanation can be `at`, beside a row."""


def selector(at: str) -> str:
    return TARGETS.get(at) or f"#{at.replace(' ', '-')}"


def worded(explanation: Explanation, colour: Callable[[str], Line]) -> Line:
    """With its keys, which stand out."""
    parts = enumerate(explanation.keys.split("`"))
    keys = (Span(part, "accent bold" if index % 2 else "dim") for index, part in parts if part)
    return line(colour(explanation.say), " " if explanation.keys else "", *keys)


class Pointer(Canvas):
    """The left margin. It follows the layout, which is settled by the time that it is painted."""

    at = reactive("")

    def paint(self, width: int, height: int) -> Block:
        targets = self.screen.query(selector(self.at)) if self.at else ()
        target = next((widget.region for widget in targets if widget.region), None)
        if target is None:
            return []
        foot = self.screen.query_one(ExplanationPanel).region.y
        tip = target.y + (target.height - 1) // 2
        marks = [*[""] * tip, "┏▶", *["┃"] * (foot - tip - 1), "┗━"]
        return [[Span(mark, INK)] for mark in marks]


class ExplanationPanel(Canvas):
    """It takes no room while it has nothing to say."""

    explanation: reactive[Explanation | None] = reactive(None, layout=True, init=False)

    def __init__(self, colour: Callable[[str], Line], lead: str = "", points: bool = True) -> None:
        """`colour` picks out the game's own words, and `lead` comes before each explanation."""
        super().__init__("panel")
        self._colour = colour
        self._lead = lead
        self._points = points
        self._pointer = Pointer()

    def on_mount(self) -> None:
        self.screen.mount(self._pointer, before=0)  # First, so that the bar of keys covers it.
        self.screen.screen_layout_refresh_signal.subscribe(self, self._follow_layout)
        self.watch_explanation()

    def on_unmount(self) -> None:
        self.screen.screen_layout_refresh_signal.unsubscribe(self)

    def _follow_layout(self, screen: object) -> None:
        self._pointer.refresh()

    def watch_explanation(self) -> None:
        self._pointer.at = self.explanation.at if self.explanation else ""
        self.display = self.explanation is not None
        # A page fills the whole width, so it has no margin to spare.
        self._pointer.display = (
            self._points and self.explanation is not None and not self.explanation.page
        )
        if self.is_attached:
            self.screen.set_class(self.display, "-with-panel")
            self.screen.set_class(self._pointer.display, "-with-pointer")

    def _lines(self, width: int) -> Block:
        explanation = self.explanation
        if explanation and cast(TerminalApp, self.app).abilities.touch:
            explanation = replace(explanation, keys="")
        words = worded(explanation, self._colour) if explanation else []
        rows = wrap(line(Span(self._lead, INK), words), min(width - MARGIN - 1, LONGEST_LINE))
        return [[], *rows, []] if self.screen.has_class("-towering") else rows

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max(LEAST_LINES, len(self._lines(width)))

    def paint(self, width: int, height: int) -> Block:
        rows = self._lines(width)
        block = [line(Span("▌ ", INK), row) for row in padded(rows, height)]
        return [[s._replace(role=f"{s.role} on_blue") for s in fit(row, width)] for row in block]
