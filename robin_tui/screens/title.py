"""The first screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.widgets import OptionList, Static

from robin_tui.drawing import landscapes
from robin_tui.drawing.spans import Block, Span, centred
from robin_tui.menus.title import ITEMS, SHORTCUTS, Title
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.session.options import Option
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.controls import MenuList
from robin_tui.widgets.key_bar import KeyBar

LOGO = r"""
 ___    ___   ___  ___  _  _
| _ \  / _ \ | _ )|_ _|| \| |
|   / | (_) || _ \ | | | .` |
|_|_\  \___/ |___/|___||_|\_|

   >>>------------------>
"""
START_HERE = " ← New? Start here."
IN_THE_KEY_BAR = ("daily", "puzzles", "quit")


class Logo(Canvas):
    def paint(self, width: int, height: int) -> Block:
        if self.pictures:
            return landscapes.title(width, height)
        return centred([[Span(row, "accent bold")] for row in LOGO.splitlines()], width, height)


class TitleScreen(RobinScreen[None]):
    BINDINGS = [
        Binding("c", "go('continue')", show=False),
        Binding("m", "go('tables')", show=False),
        *(
            Binding(item.key, f"go('{item.id}')", item.label, item.id in IN_THE_KEY_BAR, item.key)
            for item in (*SHORTCUTS, *ITEMS)
            if item.key
        ),
    ]

    def __init__(self, menu: Title) -> None:
        super().__init__()
        self.menu = menu
        self.options: list[Option] = []
        self._labels: list[str] = []

    def compose(self) -> ComposeResult:
        yield Logo()
        yield Center(MenuList())
        yield Static(id="about", markup=False)
        yield KeyBar()

    async def on_screen_resume(self) -> None:
        if self.is_active:
            await self.menu.refresh()
            self.list_options()
        await self.menu.note_welcome()

    def list_options(self) -> None:
        self.options = self.menu.options()
        labels = [self._label(option) for option in self.options]
        menu = self.query_one(MenuList)
        if labels != self._labels:
            at = menu.highlighted if len(labels) == len(self._labels) else 0
            self._labels = labels
            menu.set_options(map(Content, labels))
            menu.highlighted = at
        self.on_option_list_option_highlighted()

    def _label(self, option: Option) -> str:
        is_the_start = self.menu.is_new and option.id == "lessons"
        return option.label + START_HERE if is_the_start else option.label

    def on_option_list_option_highlighted(self) -> None:
        option = self.options[self.query_one(MenuList).highlighted or 0]
        about = self.query_one("#about", Static)
        if about.content != option.about:
            about.update(option.about, layout=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_go(self.options[event.option_index].id)

    def action_go(self, id: str) -> None:
        for option in (*self.options, *self.menu.shortcuts()):
            if option.id == id:
                self.menu.is_new = self.menu.is_new and id in ("cards", "settings", "challenges")
                self.post_message(Go(option.job))
