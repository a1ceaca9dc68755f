"""The tables on a server: one's own, those that are listed, and the ways to others."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option as Entry

from robin_tui.drawing.spans import fit, text_of
from robin_tui.menus.lobby import Lobby, TableRow
from robin_tui.screens.base import BACK_KEYS, RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.widgets import breakpoints
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.controls import MenuList
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery

REGULAR = (20, 19, 20)
WIDE = (22, 19, 20, 28)
"""The widths of a table's title, game, progress and players."""
STANDING = 10

ListEntry = tuple[str | None, Content]
"""The id of a way or of a table, or None for a heading; and what it shows."""


class LobbyScreen(RobinScreen[None]):
    BINDINGS = [
        Binding("right", "more", "More", key_display="→", priority=True),
        Binding("n", "go('new')", "New", key_display="n"),
        Binding("c", "go('code')", "Code", key_display="c"),
        Binding("f", "go('finished')", "Finished", key_display="f"),
        Binding("y", "go('you')", "You", key_display="y"),
        BACK_KEYS,
    ]

    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self.lobby = lobby
        self.ways = {way.id: way for way in lobby.ways()}
        self.tables: dict[str, TableRow] = {}
        self.selected = next((table.id for table in lobby.my_tables()), "new")
        self._lines: list[ListEntry] = []
        self._due = False

    def compose(self) -> ComposeResult:
        yield Heading("Shared tables")
        yield Scenery("camp")
        yield Center(MenuList())
        yield Center(Static(id="details", markup=False))
        yield Static(id="online", markup=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self._unsubscribe = self.lobby.subscribe(self._follow_soon)
        if self.lobby.greeting:
            self.notify(self.lobby.greeting, markup=False)

    def on_unmount(self) -> None:
        self._unsubscribe()

    def on_screen_resume(self) -> None:
        self.follow()

    def on_resize(self) -> None:
        self._follow_soon()

    def _follow_soon(self) -> None:
        if not self._due:
            self._due = True
            self.call_later(self.follow)

    def follow(self) -> None:
        """Show the lobby as it is now. While it is covered, it hears of no further change."""
        if not self.is_active:
            return
        self._due = False
        menu = self.query_one(MenuList)
        if (lines := self._list()) != self._lines:
            self._lines = lines
            menu.set_options(Entry(shown, id, disabled=id is None) for id, shown in lines)
        ids = [id for id, _ in lines]
        menu.highlighted = ids.index(self.selected) if self.selected in ids else 0
        self.query_one(Heading).remark = self.lobby.profile.settings.name
        self._show("#online", self.lobby.online())
        self._describe()

    def _list(self) -> list[ListEntry]:
        columns = WIDE if self.app.size.width >= breakpoints.WIDE else REGULAR
        width = sum(column + 2 for column in columns) + STANDING
        draw = partial(_line, columns=columns)
        if breakpoints.is_narrow(self):
            width = max(self.app.size.width - 3, 2 * STANDING)
            draw = partial(_two_lines, width=width)
        lines: list[ListEntry] = [(way.id, Content(way.label)) for way in self.ways.values()]
        self.tables = {}
        for title, tables, otherwise in (
            ("My tables", self.lobby.my_tables(), "those that you create or join stay here"),
            ("Other tables", self.lobby.other_tables(), "none is listed just now"),
        ):
            heading = f"── {title} " if tables else f"── {title}: {otherwise} "
            if len(heading) > width:
                heading = f"── {title}: none "
            lines.append((None, Content(heading.ljust(width, "─"))))
            lines += [(table.id, draw(table)) for table in tables]
            self.tables |= {table.id: table for table in tables}
        return lines

    def _describe(self) -> None:
        if table := self.tables.get(self.selected):
            lines = table.details
        else:
            lines = [self.ways.get(self.selected, self.ways["new"]).about, self.lobby.way_back()]
        self._show("#details", "\n".join(lines))

    def _show(self, where: str, text: str) -> None:
        if (label := self.query_one(where, Static)).content != text:
            label.update(text, layout=False)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if (entry := event.option_list.highlighted_option) and entry.id:
            self.selected = entry.id
        self._describe()
        self.refresh_bindings()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_go(str(event.option_id))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        table = self.tables.get(self.selected)
        return action != "more" or bool(table and table.more)

    def action_go(self, id: str) -> None:
        if id in self.ways:
            self.post_message(Go(self.ways[id].job))
        elif id in self.tables:
            self.post_message(Go(self.tables[id].go))

    def action_more(self) -> None:
        self.post_message(Go(self.tables[self.selected].more))


def _line(table: TableRow, columns: tuple[int, ...]) -> Content:
    cells = zip((table.title, table.game, table.progress, table.players), columns, strict=False)
    text = "  ".join(text_of(fit(words, width)) for words, width in cells)
    return Content.assemble(f"{text}  ", (table.standing, "bold"))


def _two_lines(table: TableRow, width: int) -> Content:
    title = text_of(fit(table.title, width - STANDING))
    below = (f"\n  {table.game}, {table.progress}", "italic")
    return Content.assemble(title, (table.standing.rjust(STANDING), "bold"), below)
