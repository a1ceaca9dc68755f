"""Sheets to leaf through: the cards, the log, the help."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Tab, Tabs

from robin_tui.drawing.spans import Block, Span, wrap
from robin_tui.screens.base import RobinScreen
from robin_tui.session.presenter import Presenter, Sheet
from robin_tui.widgets.canvas import Picture
from robin_tui.widgets.key_bar import KeyBar

TEXT_WIDTH = 96


class ReaderScreen(RobinScreen[None]):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [
        Binding("left", "turn(-1)", "Turn the page", key_display="←→", priority=True),
        Binding("right", "turn(1)", show=False, priority=True),
        Binding("up", "scroll(-2)", "Scroll", key_display="↑↓", priority=True),
        Binding("down", "scroll(2)", show=False, priority=True),
        Binding("space", "scroll(18)", show=False),
        Binding("enter,escape,backspace,q,question_mark,i", "dismiss", "Back", key_display="Enter"),
    ]

    def __init__(self, sheets: Sequence[Sheet], first: str = "") -> None:
        """`first` is the key of the sheet to open at."""
        super().__init__()
        self.sheets = {f"sheet-{sheet.key}": sheet for sheet in sheets}
        self._first = f"sheet-{first or sheets[0].key}"

    def compose(self) -> ComposeResult:
        tabs = (Tab(Content(sheet.title), id=id) for id, sheet in self.sheets.items())
        yield Tabs(*tabs, active=self._first)
        with VerticalScroll():
            yield Picture()
        yield KeyBar()

    def on_resize(self) -> None:
        self.on_tabs_tab_activated()

    def on_tabs_tab_activated(self) -> None:
        sheet = self.sheets[self.query_one(Tabs).active or self._first]
        self.query_one(Picture).lines = sheet.paint(max(76, self.app.size.width - 4))
        page = self.query_one(VerticalScroll)
        (page.scroll_end if sheet.from_end else page.scroll_home)(animate=False)

    def on_key(self, event: events.Key) -> None:
        if f"sheet-{event.key}" in self.sheets:
            self.query_one(Tabs).active = f"sheet-{event.key}"

    def action_turn(self, by: int) -> None:
        tabs = self.query_one(Tabs)
        (tabs.action_next_tab if by > 0 else tabs.action_previous_tab)()

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False, immediate=True)


def passages(presenter: Presenter, sections: Sequence[tuple[str, str]], width: int) -> Block:
    text: Block = []
    for title, words in sections:
        body = wrap(presenter.colour(words), min(width, TEXT_WIDTH))
        text += [[Span(title, "accent bold")], *body, []]
    return text[:-1]
