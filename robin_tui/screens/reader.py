"""Pages to leaf through: the cards, the log, the help."""

from collections.abc import Mapping, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Tab, Tabs

from robin_tui.drawing.spans import Block, Span, wrap
from robin_tui.screens.base import RobinScreen
from robin_tui.session.presenter import Presenter, Sheet
from robin_tui.widgets.breakpoints import SMALLEST_NARROW
from robin_tui.widgets.canvas import Picture
from robin_tui.widgets.key_bar import KeyBar

TEXT_WIDTH = 96
MARGINS = 4


class TabbedScreen(RobinScreen[None]):
    """Tabs over a page that scrolls. A subclass fills the page when a tab is activated."""

    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [
        Binding("left", "previous_tab", "Turn the page", key_display="←→", priority=True),
        Binding("right", "next_tab", show=False, priority=True),
        Binding("up", "scroll(-2)", "Scroll", key_display="↑↓", priority=True),
        Binding("down", "scroll(2)", show=False, priority=True),
        Binding("space", "scroll(18)", show=False),
        Binding("enter,escape,backspace,q,question_mark,i", "dismiss", "Back", key_display="Enter"),
    ]

    def __init__(self, titles: Mapping[str, str], first: str = "") -> None:
        """`titles` are by the key that opens each tab, and `first` is one of those keys."""
        super().__init__()
        self._titles = titles
        self._first = first or next(iter(titles))

    def compose(self) -> ComposeResult:
        tabs = [Tab(Content(title), id=f"tab-{key}") for key, title in self._titles.items()]
        yield Tabs(*tabs, active=f"tab-{self._first}")
        with VerticalScroll():
            yield from self.compose_page()
        yield KeyBar()

    def compose_page(self) -> ComposeResult:
        return ()

    @property
    def page(self) -> VerticalScroll:
        return self.query_one(VerticalScroll)

    @property
    def open_tab(self) -> str:
        """Its key."""
        return self.query_one(Tabs).active.removeprefix("tab-") or self._first

    def on_key(self, event: events.Key) -> None:
        if event.key in self._titles:
            self.query_one(Tabs).active = f"tab-{event.key}"

    def action_next_tab(self) -> None:
        self.query_one(Tabs).action_next_tab()

    def action_previous_tab(self) -> None:
        self.query_one(Tabs).action_previous_tab()

    def on_mouse_scroll_right(self) -> None:
        """A swipe. A trackpad would send a stream of these."""
        if self.has_class("-touch"):
            self.action_next_tab()

    def on_mouse_scroll_left(self) -> None:
        if self.has_class("-touch"):
            self.action_previous_tab()

    def action_scroll(self, lines: int) -> None:
        self.page.scroll_relative(y=lines, animate=False, immediate=True)


class ReaderScreen(TabbedScreen):
    def __init__(self, sheets: Sequence[Sheet], first: str = "") -> None:
        """`first` is the key of the sheet to open at."""
        super().__init__({sheet.key: sheet.title for sheet in sheets}, first)
        self.sheets = {sheet.key: sheet for sheet in sheets}

    def compose_page(self) -> ComposeResult:
        yield Picture()

    def on_resize(self) -> None:
        self.on_tabs_tab_activated()

    def on_tabs_tab_activated(self) -> None:
        sheet = self.sheets[self.open_tab]
        width = max(SMALLEST_NARROW.width, self.app.size.width) - MARGINS
        self.query_one(Picture).lines = sheet.paint(width)
        if sheet.from_end:
            self.page.scroll_end(animate=False)
        else:
            self.page.scroll_home(animate=False)


def rulebook(presenter: Presenter) -> ReaderScreen:
    return ReaderScreen(
        [Sheet("All the rules", "r", partial(passages, presenter, presenter.rules))]
    )


def passages(presenter: Presenter, sections: Sequence[tuple[str, str]], width: int) -> Block:
    text: Block = []
    for title, words in sections:
        body = wrap(presenter.colour(words), min(width, TEXT_WIDTH))
        text += [[Span(title, "accent bold")], *body, []]
    return text[:-1]
