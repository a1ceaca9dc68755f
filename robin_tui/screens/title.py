"""The first screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.geometry import Size
from textual.widgets import OptionList, Static

from robin_tui.drawing import landscapes
from robin_tui.drawing.pixels import sheet, to_block
from robin_tui.drawing.spans import Block, Span, centred, padded
from robin_tui.menus.title import ITEMS, SHORTCUTS, Title
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.session.options import Option
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.controls import MenuList
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import LEAST_LINES

LOGO = r"""
 ___    ___   ___  ___  _  _
| _ \  / _ \ | _ )|_ _|| \| |
|   / | (_) || _ \ | | | .` |
|_|_\  \___/ |___/|___||_|\_|

   >>>------------------>
"""
WHOLE_PICTURE = Size(50, 6)
START_HERE = " ← New? Start here."
IN_THE_KEY_BAR = ("daily", "puzzles", "quit")


class Logo(Canvas):
    def paint(self, width: int, height: int) -> Block:
        if not self.pictures:
            letters = LOGO.strip("\n").splitlines()[:height]
            return centred([[Span(row, "accent bold")] for row in letters], width, height)
        if width >= WHOLE_PICTURE.width and height >= WHOLE_PICTURE.height:
            return landscapes.title(width, height)
        logo = to_block(sheet("small_logo")["title"]["logo"])
        room = height - len(logo)
        camp = landscapes.camp(width, room - 2) if room >= LEAST_LINES + 2 else []
        return [*padded(centred(logo, width, height - len(camp)), height - len(camp)), *camp]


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

    def list_options(self) -> None:
        self.options = self.menu.options()
        labels = [self._label(option) for option in self.options]
        menu = self.query_one(MenuList)
        if labels != self._labels:
            at = menu.highlighted if len(labels) == len(self._labels) else self._start()
            self._labels = labels
            menu.set_options(map(Content, labels))
            menu.highlighted = at
        self.on_option_list_option_highlighted()

    def _start(self) -> int:
        return next((at for at, option in enumerate(self.options) if self._is_start(option)), 0)

    def _is_start(self, option: Option) -> bool:
        return self.menu.is_new and option.id == "lessons"

    def _label(self, option: Option) -> str:
        return option.label + START_HERE if self._is_start(option) else option.label

    def on_option_list_option_highlighted(self) -> None:
        option = self.options[self.query_one(MenuList).highlighted or 0]
        about = self.query_one("#about", Static)
        if about.content != option.about:
            about.update(option.about, layout=False)

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self.action_go(self.options[event.option_index].id)

    async def action_go(self, id: str) -> None:
        for option in (*self.options, *self.menu.shortcuts()):
            if option.id == id:
                await self.menu.note_choice(id)
                self.post_message(Go(option.job))
