"""The tables on this server: one's own, those that are listed, and the ways to others."""

import asyncio
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from robin_tui.deals.catalogue import CATALOGUE
from robin_tui.drawing.spans import fit, text_of
from robin_tui.screens.base import BACK_KEYS, RobinScreen
from robin_tui.screens.modals import Notice, offer
from robin_tui.screens.setup import SetupScreen
from robin_tui.server.rooms import offers, wording
from robin_tui.server.rooms.draft import TableDraft
from robin_tui.server.rooms.room import Room
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.server.screens import menus
from robin_tui.server.screens.finished import FinishedScreen
from robin_tui.server.screens.invitation import invite
from robin_tui.server.screens.messages import CreateTable, CutOff, GoToTable, StartAgain
from robin_tui.server.screens.welcome import CodeBox, CodeUsed, NameBox
from robin_tui.session.profile import Profile
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.controls import Item, MenuList
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery

COLUMNS = {False: (20, 19, 20), True: (22, 19, 20, 28)}
"""By whether the window is wide: the widths of a table's title, game, progress and players."""
STANDING = 10
WAYS = {
    "new": ("New table", "Choose a game and its seats. List it here, or keep it private."),
    "code": ("Enter a code", "Go to a table by the code that a friend gave you."),
    "finished": ("Finished games", "Review a game that you played here, or take it home."),
    "you": ("You", "Change your name, or link another key or a browser to yourself."),
}

Row = tuple[str | None, Content]
"""The id of a way or of a room, or None for a heading; and what it shows."""


class LobbyScreen(RobinScreen[None]):
    BINDINGS = [
        Binding("right", "more", "More", key_display="→", priority=True),
        Binding("n", "new", "New", key_display="n"),
        Binding("c", "code", "Code", key_display="c"),
        Binding("f", "finished", "Finished", key_display="f"),
        Binding("y", "you", "You", key_display="y"),
        BACK_KEYS,
    ]

    def __init__(self, visitor: Visitor, profile: Profile) -> None:
        super().__init__()
        self.visitor, self.hall, self.profile = visitor, visitor.hall, profile
        self.selected = next((room.id for room in self.hall.tables_of(visitor.person.id)), "new")
        self._rows: list[Row] = []

    def compose(self) -> ComposeResult:
        yield Heading("Shared tables")
        yield Scenery("camp")
        yield Center(MenuList())
        yield Center(Static(id="details", markup=False))
        yield Static(id="online", markup=False)
        yield KeyBar()

    def on_screen_resume(self) -> None:
        self.follow()

    def on_resize(self) -> None:
        self.call_later(self.follow)

    @property
    def _columns(self) -> tuple[int, ...]:
        return COLUMNS[self.has_class("-wide") or self.has_class("-vast")]

    def follow(self) -> None:
        """Show the hall as it is now."""
        if not self.is_active:
            return
        if (rows := self._list()) != self._rows:
            self._rows, menu = rows, self.query_one(MenuList)
            menu.set_options(Option(shown, name, disabled=name is None) for name, shown in rows)
        ids = [name for name, _ in rows]
        self.query_one(MenuList).highlighted = (
            ids.index(self.selected) if self.selected in ids else 0
        )
        self.query_one(Heading).remark = self.visitor.name
        self._show("#online", wording.online_line(self.visitor))
        self._describe()

    def _show(self, where: str, text: str) -> None:
        if (label := self.query_one(where, Static)).content != text:
            label.update(text, layout=False)

    def _list(self) -> list[Row]:
        player = self.visitor.person.id
        mine = self.hall.tables_of(player) + self.hall.closed_tables_of(player)
        rows: list[Row] = [(name, Content(label)) for name, (label, _) in WAYS.items()]
        for title, rooms, otherwise in (
            ("My tables", mine, "those that you create or join stay here"),
            ("Other tables", self.hall.listed_for(player), "none is listed just now"),
        ):
            heading = f"── {title} " if rooms else f"── {title}: {otherwise} "
            heading = heading.ljust(sum(width + 2 for width in self._columns) + STANDING, "─")
            rows += [(None, Content(heading)), *((room.id, self._row(room)) for room in rooms)]
        return rows

    def _row(self, room: Room) -> Content:
        game, progress = CATALOGUE[room.config.options.game].title, room.match.progress
        players = ", ".join(place.name for place in room.config.places if place.player)
        cells = room.config.title, game, progress or "Gathering", players
        columns = zip(cells, self._columns, strict=False)
        text = "  ".join(text_of(fit(words, width)) for words, width in columns)
        return Content.assemble(
            f"{text}  ", (wording.standing(room, self.visitor.person.id), "bold")
        )

    @property
    def room(self) -> Room | None:
        return self.hall.rooms.get(self.selected) or self.hall.closed.get(self.selected)

    def _describe(self) -> None:
        room = self.room
        if room and room.closed:
            lines = [f"{room.config.title}: {wording.game_line(room)}", wording.closed_line(room)]
        elif room:
            mine = room.config.includes(self.visitor.person.id)
            code = f" {wording.code_line(room)}." if mine else ""
            lines = [
                f"{room.config.title}: {wording.game_line(room)}{code}",
                wording.people_line(room),
            ]
        else:
            lines = [WAYS.get(self.selected, WAYS["new"])[1], self.visitor.person.way_back]
        self._show("#details", "\n".join(lines))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if (option := event.option_list.highlighted_option) and option.id:
            self.selected = option.id
        self._describe()
        self.refresh_bindings()

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_id in WAYS:
            await self.run_action(str(event.option_id))
        elif room := self.hall.rooms.get(str(event.option_id)):
            self.post_message(GoToTable(room))
        elif room := self.hall.closed.get(str(event.option_id)):
            menus.open_menu(self.app, offers.way_back(self.hall, room, self.visitor.person.id))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        room = self.room
        mine = room is not None and room.config.includes(self.visitor.person.id) and not room.closed
        return action != "more" or mine

    def action_more(self) -> None:
        if room := self.room:
            ways_out = offers.ways_out(self.hall, room, self.visitor.person.id)
            items = [
                Item("Go to it", partial(self.post_message, GoToTable(room))),
                invite(self.app, self.visitor, room),
                *(menus.item_for(self.app, each) for each in ways_out),
            ]
            offer(self.app, room.config.title, items)

    async def action_new(self) -> None:
        async def set_up() -> None:
            self.visitor.check_room()
            packs, settings = await asyncio.to_thread(self.hall.packs), self.profile.settings
            draft = TableDraft(
                self.visitor.person.id, self.visitor.name_shown, packs, settings.pace
            )
            screen = SetupScreen(self.profile, None, draft, lambda r: CreateTable(draft.config(r)))
            self.app.push_screen(screen)

        await menus.attempt(self.app, set_up)

    def action_code(self) -> None:
        def used(code: CodeUsed | None) -> None:
            if code:
                self.post_message(GoToTable(code.room) if code.room else StartAgain())

        self.app.push_screen(CodeBox(self.visitor), used)

    def action_finished(self) -> None:
        self.app.push_screen(FinishedScreen(self.visitor))

    def action_you(self) -> None:
        person = self.visitor.person
        items = [menus.BACK, Item("Change my name", self._rename)]
        items.append(Item("Link another key or a browser", self._offer_link))
        items.append(Item(offers.LINKED, self._list_devices))
        offer(self.app, self.visitor.name_shown, items, person.way_back)

    def _rename(self) -> None:
        async def named(name: str | None) -> None:
            if name:
                await self.profile.change(name=name)

        self.app.push_screen(NameBox(self.visitor), named)

    async def _list_devices(self) -> None:
        async def cut_off(login: str) -> None:
            self.post_message(CutOff(login))

        menus.open_menu(self.app, await offers.devices(self.visitor, cut_off))

    def _offer_link(self) -> None:
        code = self.hall.people.links.offer(self.visitor.person.id)
        self.app.push_screen(Notice("Link", wording.link_offer(code)))
