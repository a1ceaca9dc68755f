"""The base of every screen: panels to paint, and one table of keys that also writes the help."""

from collections.abc import Callable, Hashable, Iterable
from inspect import isawaitable
from typing import TYPE_CHECKING, NamedTuple, cast

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from robin_tui.drawing.spans import Block, Line, Span, apart, centred, fit, line, width_of, wrap
from robin_tui.widgets.panel import Painter, Panel

if TYPE_CHECKING:
    from robin_tui.app import RobinApp

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

Job = Callable[[], object]
"""It may be a coroutine function. The next key waits for it."""


class Key(NamedTuple):
    keys: str
    """Characters or Textual's key names, with spaces between."""
    run: Job
    shown: str = ""
    """How the key is written for the player; empty to leave it out of the help."""
    label: str = ""
    """A word for the bar at the bottom; empty to leave it off."""
    about: str = ""


async def do(job: Job) -> None:
    result = job()
    if isawaitable(result):
        await result


def arrows(move: Callable[[int, int], object], shown: str, label: str) -> list[Key]:
    """`move` is given the steps down and right."""
    keys = [Key(name, lambda step=step: move(*step)) for name, step in ARROWS.items()]  # type: ignore[misc]
    return [keys[0]._replace(shown=shown, label=label), *keys[1:]]


def heading(title: str, width: int, right: str = "") -> Line:
    return apart(Span(f" {title}", "accent bold on_band"), f"{right} ", width, "dim on_band")


class Page(Screen[None], inherit_bindings=False):
    """Nothing takes the focus, since a change of focus repaints the whole screen."""

    AUTO_FOCUS = ""
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]

    def __init__(self) -> None:
        super().__init__()
        self.panels: list[Panel] = []

    @property
    def robin(self) -> "RobinApp":
        return cast("RobinApp", self.app)

    def panel(self, id: str, paint: Painter) -> Panel:
        self.panels.append(Panel(id, paint))
        return self.panels[-1]

    def compose(self) -> ComposeResult:
        yield from self.parts()
        notice = self.panel("too-small", self._too_small)
        notice.display = self.robin.too_small
        yield notice

    def parts(self) -> Iterable[Widget]:
        yield self.panel("body", self.paint)
        yield self.panel("keys", self.key_bar)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Panels cover all of a page but a dialog, so its own ground is not worth drawing."""
        if self.styles.background.is_transparent:
            return super().render_lines(crop)
        return [Strip.blank(crop.width)] * crop.height

    def paint(self, width: int, height: int) -> Block:
        return []

    def keys(self) -> list[Key]:
        return []

    def typed(self, text: str) -> bool:
        """Take printable text, or leave it to the keys."""
        return False

    def pasted(self, text: str) -> None:
        if self.typed(text):
            self.redraw()

    def shown(self) -> object:
        """The page has come to the top, for the first time or again. May be a coroutine."""
        return None

    def hidden(self) -> None:
        """Another page has been put over this one."""

    async def closing(self) -> None:
        """The page is going for good, or the program is. It may be told twice."""

    async def on_unmount(self) -> None:
        await self.closing()

    async def press(self, key: str) -> None:
        for binding in self.keys():
            if key in binding.keys.split():
                await do(binding.run)
                return

    async def clicked(self, target: Hashable) -> None:
        if isinstance(target, str):
            await self.press(target)

    def redraw(self) -> None:
        for panel in self.panels:
            panel.redraw()

    def restyle(self) -> None:
        for panel in self.panels:
            if panel.id == "too-small":
                panel.display = self.robin.too_small
            panel.restyle()

    def on_resize(self) -> None:
        self.restyle()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.app.call_later(self.robin.click, self, "up")

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.app.call_later(self.robin.click, self, "down")

    def key_bar(self, width: int, height: int) -> Block:
        """As many keys as fit. The last, which is the way out or to help, always does."""
        entries: list[Line] = []
        for key in self.keys():
            if key.label:
                press = key.keys.split()[0]
                entries.append(
                    [
                        Span(f" {key.shown}", "accent bold on_band", press),
                        Span(f" {key.label} ", "on_band", press),
                    ]
                )
        while len(entries) > 1 and sum(map(width_of, entries)) > width:
            del entries[-2]
        return [fit(line(*entries), width, role="on_band")]

    def _too_small(self, width: int, height: int) -> Block:
        text = f"Robin needs 80x24. This window is {width}x{height}: enlarge it to go on."
        return centred(wrap(Span(text, "accent"), width), width, height)
