"""The list of saved games, with a box that tells of the selected one and its buttons."""

from collections.abc import Sequence
from typing import cast

from rich.style import Style
from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, HorizontalGroup, Vertical
from textual.coordinate import Coordinate
from textual.widgets import Button, DataTable, Static

from robin_tui.drawing.spans import Block, wrap
from robin_tui.menus.saves import SavedGames, SaveRow
from robin_tui.screens.base import BACK_KEYS, RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.session.dialogs import Leave
from robin_tui.session.options import Option
from robin_tui.terminal.app import TerminalApp
from robin_tui.text.dates import Dates
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.breakpoints import REGULAR, WIDE, for_touch, is_narrow
from robin_tui.widgets.canvas import Picture
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery

BACK = Option("Back", id="back", job=Leave)
BUTTONS = ("continue", "undelete", "restore", "review", "rename", "copy", "delete", "back")
PAGE = 100
"""The table holds so many rows at a time, so that ten thousand saves cost no more than that."""
WIDTHS = {"Players": 30, "Progress": 20, "": 8, "Played": 16}


class SaveTable(DataTable[Text], can_focus=False):
    def __init__(self, dates: Dates) -> None:
        super().__init__(cursor_type="row")
        self._dates = dates
        self._rows: Sequence[SaveRow] = ()
        self._marked = 0

    def fill(self, rows: Sequence[SaveRow]) -> None:
        """The title takes the width that the other columns, and a scroll bar, leave."""
        widths = {} if is_narrow(self) else dict(WIDTHS)
        if REGULAR <= self.app.size.width < WIDE:
            del widths["Players"]
        taken = sum(widths.values()) + 2 * (len(widths) + 1) + 1
        widths = {"Game": max(1, self.outer_size.width - taken), **widths}
        self.clear(columns=True)
        self._rows = rows
        self._marked = 0
        for heading, width in widths.items():
            self.add_column(Text("  Game" if heading == "Game" else heading), width=width)
        height = 2 if for_touch(self) else 1
        for row in rows:
            cells = self._cells(row)
            self.add_row(*(cells[heading] for heading in widths), height=height)

    def point_at(self, index: int) -> None:
        """With a marker, so that the selection does not depend on colour."""
        self.move_cursor(row=index)
        if self._rows:
            self._mark(self._marked, " ")
            self._mark(index, "▶")
            self._marked = index

    def _mark(self, index: int, marker: str) -> None:
        self.update_cell_at(Coordinate(index, 0), self._cells(self._rows[index], marker)["Game"])

    def _cells(self, row: SaveRow, marker: str = " ") -> dict[str, Text]:
        """A DataTable would read a bare string as markup."""
        style_of = cast(TerminalApp, self.app).style_of

        def cell(text: str, role: str) -> Text:
            ink = style_of("dim" if row.deleted else role)
            style = Style(color=ink.color, bold=ink.bold)  # The cursor's ground shows through.
            return Text(text, style, no_wrap=True, overflow="ellipsis")

        status = cell(f"! {row.entry.status.title()}", "bad")
        cells = {
            "Game": cell(f"{marker} {row.title}", "bold"),
            "Players": cell(", ".join(row.people), "dim"),
            "Progress": cell(row.progress, "") if row.progress else status,
            "": cell(row.mark or row.seats, "dim"),
            "Played": cell(self._dates.minute(row.entry.modified), "dim"),
        }
        if is_narrow(self):
            below = ("\n  ", cells["Progress"], "  ", cells["Played"])
            cells["Game"] = Text.assemble(cells["Game"], *below, no_wrap=True, overflow="ellipsis")
        return cells

    def on_unmount(self) -> None:
        self.clear()  # A cache that all DataTables share would keep this one, and its App, alive.


class LastMoves(Picture):
    def paint(self, width: int, height: int) -> Block:
        rows = [row for told in self.lines for row in wrap(told, width)]
        return rows[-height:]


class LoadScreen(RobinScreen[None]):
    BINDINGS = [
        Binding("up", "step(-1)", "Game", key_display="↑↓"),
        Binding("down", "step(1)", show=False),
        Binding("pageup", "step(-10)", show=False),
        Binding("pagedown", "step(10)", show=False),
        Binding("home", "jump(0)", show=False),
        Binding("end", "jump(-1)", show=False),
        Binding("left", "app.focus_previous", "Choose", key_display="←→"),
        Binding("right", "app.focus_next", show=False),
        Binding("enter,space", "press", "Do it", key_display="Enter", priority=True),
        Binding("v", "do('review')", show=False),
        Binding("r", "do('rename')", show=False),
        Binding("c", "do('copy')", show=False),
        Binding("x", "do('delete')", "Delete", key_display="x"),
        Binding("u", "undelete", "Undo delete", key_display="u"),
        BACK_KEYS,
    ]

    def __init__(self, saves: SavedGames) -> None:
        super().__init__()
        self.saves = saves
        self.index = 0
        self.options = {BACK.id: BACK}
        """Those of the selected save, by id."""
        self._table = SaveTable(saves.profile.storage.dates)
        self._page: Sequence[SaveRow] = ()

    def compose(self) -> ComposeResult:
        yield Heading("Saved games")
        yield Center(self._table)
        with Center(), Vertical(id="details"):
            yield Static(id="facts", markup=False)
            yield LastMoves()
            yield HorizontalGroup(*(Button(id=id, compact=True) for id in BUTTONS))
        yield Scenery("camp")
        yield KeyBar()

    async def on_mount(self) -> None:
        self.saves.subscribe(lambda: self.call_later(self._follow_saves))
        await self.saves.refresh()

    def on_resize(self) -> None:
        self._page = ()
        self.call_after_refresh(self._show_rows)

    @property
    def row(self) -> SaveRow | None:
        return self.saves.rows[self.index] if self.index < len(self.saves.rows) else None

    def _follow_saves(self) -> None:
        paths = [row.entry.path for row in self.saves.rows]
        self.select(paths.index(self.saves.latest) if self.saves.latest in paths else self.index)

    def select(self, index: int) -> None:
        self.index = max(0, min(index, len(self.saves.rows) - 1))
        self._show_rows()
        self._describe()
        self.query_one(LastMoves).lines = []
        if self.row:
            self._look_into(self.row)

    def _show_rows(self) -> None:
        first = self.index - self.index % PAGE
        page = self.saves.rows[first : first + PAGE]
        with self.prevent(DataTable.RowHighlighted):
            if page != self._page:
                self._page = page
                self._table.fill(page)
            self._table.point_at(self.index - first)
        self._table.show_header = bool(page) and not is_narrow(self)

    def _describe(self) -> None:
        row = self.row
        options = [*self.saves.options(row), BACK] if row else [BACK]
        self.options = {option.id: option for option in options}
        for button in self.query(Button):
            option = self.options.get(str(button.id))
            button.display = option is not None
            if option:
                button.label = option.label
        safest = next(id for id in self.options if id != "delete")
        self.set_focus(self.query_one(f"#{safest}"))
        facts = row.details() if row else [self.saves.if_none]
        self.query_one("#facts", Static).update("\n".join(facts))
        self.query_one(Heading).remark = (
            f"{self.index + 1} of {len(self.saves.rows)}" if row else ""
        )
        self.refresh_bindings()

    @work(exclusive=True)
    async def _look_into(self, row: SaveRow) -> None:
        found, story = await self.saves.look_into(row)
        # A worker outlives the widgets of a closing screen. The screen's own queue does not.
        self.call_later(self._tell, story, changed=found is not row)

    def _tell(self, story: Block, changed: bool) -> None:
        self.query_one(LastMoves).lines = story
        if changed:
            self._show_rows()
            self._describe()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "do":
            return parameters[0] in self.options
        return action != "undelete" or bool(self.saves.rows and self.saves.rows[-1].deleted)

    def action_step(self, by: int) -> None:
        self.select(self.index + by)

    def action_jump(self, index: int) -> None:
        self.select(index % max(len(self.saves.rows), 1))

    def action_press(self) -> None:
        if self.focused:
            self.action_do(str(self.focused.id))

    def action_do(self, id: str) -> None:
        self.post_message(Go(self.options[id].job))

    def action_undelete(self) -> None:
        last = next(row for row in self.saves.rows if row.deleted)
        self.post_message(Go(self.saves.options(last)[0].job))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_do(str(event.button.id))

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        """By a click."""
        self.select(self.index - self.index % PAGE + event.cursor_row)

    def on_data_table_row_selected(self) -> None:
        """By a second click. It deletes nothing, wherever the focus is."""
        if "continue" in self.options:
            self.action_do("continue")
