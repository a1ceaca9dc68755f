"""The saved games: continue, review, rename, copy, delete, undelete, or restore a backup."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import reactive

from robin_tui.screens.ask_text import AskText
from robin_tui.screens.base import BACK_KEYS, RobinScreen
from robin_tui.screens.messages import Resume, Review
from robin_tui.screens.modals import Confirm, Notice
from robin_tui.session.presenter import presenter_of
from robin_tui.session.profile import Profile
from robin_tui.storage import cautions
from robin_tui.storage.listing import checked
from robin_tui.storage.saves import Saves
from robin_tui.text.errors import RobinError
from robin_tui.text.names import TITLE_LENGTH
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.controls import Item, call
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.save_list import SaveDetails, SaveList, SaveRow
from robin_tui.widgets.scenery import Scenery

STORY_LINES = 8


class LoadScreen(RobinScreen[None]):
    BINDINGS = [
        Binding("up", "step(-1)", "Game", key_display="↑↓"),
        Binding("down", "step(1)", show=False),
        Binding("pageup", "step(-10)", show=False),
        Binding("pagedown", "step(10)", show=False),
        Binding("home", "jump(0)", show=False),
        Binding("end", "jump(-1)", show=False),
        Binding("left", "button(-1)", "What to do", key_display="←→"),
        Binding("right", "button(1)", show=False),
        Binding("enter,space", "press", "Do it", key_display="Enter"),
        Binding("v", "do('Review')", show=False),
        Binding("r", "do('Rename')", show=False),
        Binding("c", "do('Copy')", show=False),
        Binding("x", "do('Delete')", "Delete", key_display="x"),
        Binding("u", "undelete", "Undo delete", key_display="u"),
        BACK_KEYS,
    ]

    rows: reactive[Sequence[SaveRow]] = reactive((), init=False, bindings=True)
    index = reactive(0, init=False, bindings=True)
    button = reactive(0, init=False)

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile
        self.saves: Saves = profile.storage.saves
        self._if_none = "No saved games yet."

    def compose(self) -> ComposeResult:
        yield Heading("Saved games")
        yield SaveList(self.profile.storage.dates).data_bind(LoadScreen.rows, LoadScreen.index)
        yield SaveDetails().data_bind(LoadScreen.button)
        yield Scenery("camp")
        yield KeyBar()

    async def on_mount(self) -> None:
        await self._list()

    # The list

    @property
    def row(self) -> SaveRow | None:
        return self.rows[self.index] if self.rows else None

    async def _list(self, select: Path | None = None) -> None:
        rows = await asyncio.to_thread(self._read_rows)
        places = (at for at, row in enumerate(rows) if row.entry.path == select)
        self.rows, self.index = rows, next(places, max(0, min(self.index, len(rows) - 1)))
        self._selected()

    def _read_rows(self) -> list[SaveRow]:
        try:
            self.saves.check_folder()
        except RobinError as error:
            self._if_none = str(error)
        deleted = (SaveRow(entry, deleted=True) for entry in self.saves.deleted())
        return [*map(SaveRow, self.saves.browse()), *deleted]

    def _selected(self) -> None:
        self._describe()
        self.query_one(SaveDetails).story = []
        if self.row and self.row.entry.status == "ok":
            self._look_into(self.row)

    def _describe(self) -> None:
        details, row, self.button = self.query_one(SaveDetails), self.row, 0
        details.text = row.details() if row else [self._if_none]
        details.buttons = [item.label for item in self.items()]
        self.query_one(Heading).remark = f"{self.index + 1} of {len(self.rows)}" if row else ""

    @work(exclusive=True)
    async def _look_into(self, row: SaveRow) -> None:
        """Tell where the game was left. This is where an edit to an older file comes to light."""
        try:
            opened = await asyncio.to_thread(self.profile.launcher.read, row.entry.path)
        except RobinError:
            found = row._replace(entry=await asyncio.to_thread(checked, row.entry))
            self.rows = [found if other is row else other for other in self.rows]
            self._describe()
            return
        presenter = presenter_of(opened.state.game)
        story = presenter.story(opened.state.log, opened.meta.names, STORY_LINES)
        self.query_one(SaveDetails).story = [presenter.colour(sentence) for sentence in story]

    def items(self) -> list[Item]:
        """What can be done with the selected save."""
        row, back = self.row, Item("Back", self._back)
        if row is None:
            return [back]
        entry, path = row.entry, row.entry.path
        if row.deleted:
            return [Item("Bring back", partial(self._change, self.saves.undelete, path)), back]
        delete = Item("Delete", partial(self._ask_to_delete, row))
        if entry.status != "ok":
            restore = Item("Restore", partial(self._change, self.saves.restore, path))
            return [restore, back, delete] if entry.has_backup else [back, delete]
        return [
            Item(
                "Continue" if entry.under_way else "Open", partial(self.post_message, Resume(path))
            ),
            Item("Review", partial(self._review, path)),
            Item("Rename", partial(self._ask_for_title, row)),
            Item("Copy", partial(self._ask_to_copy, row)),
            delete,
            back,
        ]

    # Keys and clicks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "do":
            return any((item.label,) == parameters for item in self.items())
        return action != "undelete" or bool(self.rows and self.rows[-1].deleted)

    def action_step(self, by: int) -> None:
        self.index = max(0, min(self.index + by, len(self.rows) - 1))
        self._selected()

    def action_jump(self, index: int) -> None:
        self.action_step(index % max(len(self.rows), 1) - self.index)

    def action_button(self, by: int) -> None:
        self.button = (self.button + by) % len(self.items())

    def action_press(self) -> None:
        self.action_do(self.items()[self.button].label)

    def action_do(self, label: str) -> None:
        item = next(item for item in self.items() if item.label == label)
        self.call_later(self._try, item.run)

    async def action_undelete(self) -> None:
        last = next(row for row in self.rows if row.deleted)
        await self._change(self.saves.undelete, last.entry.path)

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        if isinstance(message.target, Path):
            paths = [row.entry.path for row in self.rows]
            self.action_step(paths.index(message.target) - self.index)
        elif isinstance(message.target, int) and message.target < len(self.items()):
            self.action_do(self.items()[message.target].label)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    # What can be done

    async def _try(self, job: Callable[[], object]) -> None:
        try:
            await call(job)
        except RobinError as error:
            self.app.push_screen(Notice("That did not work", str(error)))

    async def _change(self, how: Callable[..., Path | None], path: Path, *more: object) -> None:
        async def change() -> None:
            await self._list(await asyncio.to_thread(how, path, *more) or path)

        await self._try(change)

    def _back(self) -> None:
        self.dismiss()

    async def _review(self, path: Path) -> None:
        opened = await asyncio.to_thread(self.profile.launcher.read, path)
        self.post_message(Review(opened.state, opened.meta, opened.meta.own_seats))

    def _ask_for_title(self, row: SaveRow) -> None:
        async def rename(title: str | None) -> None:
            if title is not None:
                await self._change(self.saves.rename, row.entry.path, title)

        given = row.entry.meta.title if row.entry.meta else ""
        asking = AskText("Rename", "A title for this game:", TITLE_LENGTH, given)
        self.app.push_screen(asking, rename)

    async def _ask_to_copy(self, row: SaveRow) -> None:
        async def answered(yes: bool | None) -> None:
            if yes:
                await self._change(self.saves.copy, row.entry.path)

        if caution := cautions.before_copying(row.entry):
            self.app.push_screen(Confirm("Copy", caution, "Make no copy", "Copy it"), answered)
        else:
            await answered(True)

    async def _ask_to_delete(self, row: SaveRow) -> None:
        async def answered(yes: bool | None) -> None:
            if yes:
                await self._change(self.profile.launcher.delete, row.entry.path)

        dates = self.profile.storage.dates
        caution = await asyncio.to_thread(cautions.before_deleting, self.saves, row.entry, dates)
        text = f"Delete {row.title}? {caution}"
        self.app.push_screen(Confirm("Delete", text, "Keep it", "Delete it"), answered)
