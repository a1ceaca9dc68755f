"""The gallery's screen."""

import asyncio
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.reactive import reactive

from engine import PackError
from engine.rescue.packs import read_pack
from robin_tui.gallery.exhibits import Exhibit, Section, rescue_sections
from robin_tui.gallery.widgets import CloseUp, Wall
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.session.dialogs import Leave, Menu, Notice
from robin_tui.session.options import Option
from robin_tui.session.profile import Profile
from robin_tui.text.names import clean
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.canvas import UNSET, Canvas
from robin_tui.widgets.key_bar import KeyBar


class GalleryScreen(RobinScreen[None], inherit_bindings=False):
    BINDINGS = [
        Binding("left", "step(-1)", "Browse", key_display="Arrows"),
        Binding("right", "step(1)", show=False),
        Binding("up", "climb(-1)", show=False),
        Binding("down", "climb(1)", show=False),
        Binding("tab,pagedown", "leap(1)", "Next section", key_display="Tab"),
        Binding("shift+tab,pageup", "leap(-1)", show=False),
        Binding("home", "jump(0)", show=False),
        Binding("end", "jump(-1)", show=False),
        Binding("p", "packs", "Packs", key_display="p"),
        Binding("enter,space", "menu", "Menu", key_display="Enter"),
        Binding("escape,backspace,q", "dismiss", "Back", key_display="q"),
    ]

    sections: reactive[Sequence[Section]] = reactive(tuple, repaint=False)
    chosen: reactive[Exhibit] = reactive(UNSET, repaint=False, init=False)

    def __init__(self, profile: Profile, sections: Sequence[Section]) -> None:
        """`sections` are those of the built-in cards."""
        super().__init__()
        self.packs = profile.storage.packs()
        self._built_in = sections
        self.set_reactive(GalleryScreen.sections, sections)
        self.set_reactive(GalleryScreen.chosen, sections[0].exhibits[0])

    def compose(self) -> ComposeResult:
        yield Heading("The cards", self._place())
        with Horizontal():
            yield Wall().data_bind(GalleryScreen.sections, GalleryScreen.chosen)
            yield CloseUp().data_bind(GalleryScreen.chosen)
        yield KeyBar()

    @property
    def exhibits(self) -> list[Exhibit]:
        return [exhibit for section in self.sections for exhibit in section.exhibits]

    @property
    def section(self) -> Section:
        return next(section for section in self.sections if self.chosen in section.exhibits)

    def _place(self) -> str:
        title, exhibits = self.section
        return f"{title}: {exhibits.index(self.chosen) + 1} of {len(exhibits)}"

    def watch_chosen(self) -> None:
        self.query_one(Heading).remark = self._place()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "packs" or bool(self.packs)

    def action_jump(self, index: int) -> None:
        self.chosen = self.exhibits[index % len(self.exhibits)]

    def action_step(self, by: int) -> None:
        self.action_jump(self.exhibits.index(self.chosen) + by)

    def action_climb(self, by: int) -> None:
        rows = self.query_one(Wall).rows()
        at = next(index for index, row in enumerate(rows) if self.chosen in row)
        row = rows[(at + by) % len(rows)]
        self.chosen = row[min(rows[at].index(self.chosen), len(row) - 1)]

    def action_leap(self, by: int) -> None:
        self._go_to(self.sections[(self.sections.index(self.section) + by) % len(self.sections)])

    def _go_to(self, section: Section) -> None:
        self.chosen = section.exhibits[0]

    def action_menu(self) -> None:
        options = [Option(each.title, job=partial(self._go_to, each)) for each in self.sections]
        if self.packs:
            options.append(Option("Another pack", job=self.action_packs))
        options.append(Option("Leave the gallery", job=Leave))
        self.post_message(Go(Menu("Go to", options)))

    def action_packs(self) -> None:
        built_in = partial(self._hang, "The cards", self._built_in)
        options = [Option("The built-in cards", job=built_in)]
        options += [Option(clean(pack.name), job=partial(self._open, pack)) for pack in self.packs]
        self.post_message(Go(Menu("Packs", options)))

    async def _open(self, folder: Path) -> Notice | None:
        try:
            pack = await asyncio.to_thread(read_pack, folder)
        except PackError as error:
            return Notice("That pack cannot be shown", str(error))
        self._hang(f"The cards of {pack.name}", rescue_sections(pack.cards))
        return None

    def _hang(self, title: str, sections: Sequence[Section]) -> None:
        self.query_one(Heading).title = title
        self.sections = sections
        self._go_to(sections[0])

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        if isinstance(message.target, Exhibit):
            self.chosen = message.target

    def on_mouse_scroll_up(self) -> None:
        self.action_climb(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_climb(1)
