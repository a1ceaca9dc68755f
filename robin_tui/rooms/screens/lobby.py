"""The tables on this server: one's own, those that are listed, and the ways to others."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from robin_tui.catalogue import CATALOGUE, game_name
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    aimed,
    fit,
    framed,
    line,
    padded,
    window,
    wrap,
)
from robin_tui.names import NAME_LENGTH, clean
from robin_tui.rooms import codes
from robin_tui.rooms.config import RoomConfig
from robin_tui.rooms.room import Room
from robin_tui.rooms.screens import seats
from robin_tui.rooms.screens.creating import CreatingPage
from robin_tui.rooms.screens.drawing import camp, whereabouts
from robin_tui.screens.dialogs import Ask
from robin_tui.screens.page import Job, Key, Page, arrows, do, heading
from robin_tui.widgets.menu import CURSOR, Item, buttons
from robin_tui.words import capital, some

if TYPE_CHECKING:
    from robin_tui.rooms.app import VisitorApp

NEW, CODE = "New table", "Enter a code"
ABOUT = {
    NEW: "Choose a game and its seats. List the table here, or keep it private with a code.",
    CODE: "Go to a private table by the code that its creator gave you.",
}
CODE_LENGTH = 30

Entry = Room | str


class LobbyPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.visitor = cast("VisitorApp", self.app)
        self.hall = self.visitor.hall
        self.selected: Entry = next(iter(self.hall.tables_of(self.player)), NEW)
        self.button = 0
        self._asked_name = self._woken = False

    @property
    def player(self) -> str:
        return self.visitor.person.id

    # Keeping up

    async def shown(self) -> None:
        self.hidden()
        self.hall.listeners.append(self._wake)
        if not self.robin.settings.name and not self._asked_name:
            self._asked_name, username = True, self.visitor.visitor.suggested_name
            given = "" if username.startswith(codes.GUEST) else clean(username, NAME_LENGTH)
            text = "What shall the others call you?"
            await self.robin.open(Ask("Welcome", text, NAME_LENGTH, self._rename, capital(given)))

    def hidden(self) -> None:
        if self._wake in self.hall.listeners:
            self.hall.listeners.remove(self._wake)

    async def closing(self) -> None:
        self.hidden()

    def _wake(self) -> None:
        if not self._woken:
            self._woken = True
            self.visitor.call_later(self.redraw)

    def redraw(self) -> None:
        self._woken = False
        if self.selected not in self.entries():
            self.selected, self.button = NEW, 0
        self.button = min(self.button, len(self.items()) - 1)
        super().redraw()

    async def _rename(self, name: str) -> None:
        await self.robin.change_settings(replace(self.robin.settings, name=name))
        self.visitor.visitor.rename(name)

    # Choosing

    def entries(self) -> list[Entry]:
        return [NEW, CODE, *self.hall.tables_of(self.player), *self.hall.listed_for(self.player)]

    def items(self) -> list[Item]:
        room, app, back = self.selected, self.visitor, Item("Back", self.robin.back)
        if not isinstance(room, Room):
            return [Item(room, self._new if room == NEW else self._ask_for_code), back]
        config, go = room.config, partial(app.visit, room)
        if config.creator == self.player:
            close = seats.ask_to_close
            return [Item("Go to it", go), Item("Close it", self._asking(close, room)), back]
        if config.includes(self.player):
            give_up = self._asking(seats.ask_to_give_up, room)
            return [Item("Go to it", go), Item("Give up my seat", give_up), back]
        join = [Item("Join", partial(go, take_seat=True))] * bool(config.seats_for(self.player))
        return [*join, Item("Watch", go), back]

    def _asking(self, box: Callable[[Room, str], Page], room: Room) -> Job:
        return lambda: self.robin.open(box(room, self.player))

    def keys(self) -> list[Key]:
        items = self.items()
        item = items[min(self.button, len(items) - 1)]
        return [
            *arrows(self.step, "↑↓", "Table"),
            Key("right", lambda: self.step(0, 1), "←→", "What to do"),
            Key("enter space", item.run, "Enter", item.label),
            Key("n", self._new, "n", "New"),
            Key("c", self._ask_for_code, "c", "Code"),
            Key("escape backspace q", self.robin.back, "q", "Back"),
        ]

    def step(self, down: int, right: int) -> None:
        entries = self.entries()
        at = entries.index(self.selected) if self.selected in entries else 0
        self.selected = entries[(at + down) % len(entries)]
        self.button = 0 if down else (self.button + right) % len(self.items())

    async def clicked(self, target: Hashable) -> None:
        """One click selects a line, and another does the first thing that it offers."""
        if isinstance(target, tuple):
            again, self.selected, self.button = self.selected == target[0], target[0], 0
            target = 0 if again or isinstance(self.selected, str) else None
        if isinstance(target, int) and target < len(self.items()):
            await do(self.items()[target].run)
        await super().clicked(target)

    async def _new(self) -> None:
        self.hall.check_room_for(self.player)
        await self.robin.open(CreatingPage(self.visitor, self._create))

    async def _create(self, config: RoomConfig) -> None:
        self.selected, self.button = await self.visitor.visitor.create(config), 0
        await self.visitor.visit(self.selected)

    async def _ask_for_code(self) -> None:
        text = "A table's code" + ", or your own as a guest" * bool(self.visitor.person.code)
        await self.robin.open(Ask(CODE, f"{text}:", CODE_LENGTH, self._follow_code))

    async def _follow_code(self, code: str) -> None:
        app = self.visitor
        if (room := await app.visitor.use_code(code)) is None:
            await app.become()
            return
        self.selected = room
        config = room.config
        await app.visit(
            room, not config.includes(self.player) and bool(config.seats_for(self.player))
        )

    # Painting

    def paint(self, width: int, height: int) -> Block:
        rows, focus = self._list(width)
        footer = [fit(self.visitor.person.way_back, width, "centre", role="dim")]
        room = height - 6 - bool(self.visitor.person.code)
        scenery = camp(width, min(9, room - len(rows))) if room - len(rows) >= 7 else []
        room -= len(scenery)
        about = [row for part in self._details() for row in wrap(part, width - 4)]
        online = len(self.visitor.visitor.company.online())
        return [
            heading("Shared tables", width, f"{self.visitor.name_shown} · {online} online"),
            *scenery,
            *padded([rows[index] for index in window(len(rows), room, focus)], room),
            *framed(
                padded(about, 3), width, foot=buttons(self.items(), self.button), role="accent"
            ),
            *footer,
        ]

    def _list(self, width: int) -> tuple[Block, int]:
        """The lines, and which of them is selected."""
        rows: Block = []
        focus = 0
        mine, others = self.hall.tables_of(self.player), self.hall.listed_for(self.player)
        sections: list[tuple[str, Sequence[Entry], str]] = [
            ("", [NEW, CODE], ""),
            ("My tables", mine, "Those that you create or join stay here, week after week."),
            ("Other tables", others, "None is listed just now."),
        ]
        for title, entries, otherwise in sections:
            if title:
                rows += [[], fit(f"─ {title} ", width, fill="─", role="edge")]
            for entry in entries:
                focus = len(rows) if entry == self.selected else focus
                rows.append(self._row(entry, width))
            rows += [line(f"  {otherwise}", role="dim")] * (not entries)
        return rows, focus

    def _row(self, entry: Entry, width: int) -> Line:
        mark = "▶" if entry == self.selected else " "
        if isinstance(entry, Room):
            config, wide = entry.config, width >= 110
            game = game_name(config.options) if wide else CATALOGUE[config.options.game].title
            word, role = self._standing(entry)
            spans = line(
                fit(f"{mark} {config.title}", width - 54 - 18 * wide, role="bold"),
                fit(f" {game}", 21 + 18 * wide),
                fit(f" {entry.match.progress or 'Gathering'}", 20, role="dim"),
                fit(f" {word}", 13, role=role),
            )
        else:
            spans = fit(f"{mark} {entry}", 26, role="accent bold")
        if entry == self.selected:
            spans = [Span(span.text, CURSOR) for span in spans]
        return aimed([spans], (entry,))[0]

    def _standing(self, room: Room) -> tuple[str, str]:
        seat, empty = room.config.seat_of(self.player), len(room.config.open_seats)
        if seat is not None and seat == room.match.to_act:
            return "Your turn", "accent bold"
        if empty and not room.match.finished:
            return f"{empty} open", "good"
        here = len({each.player for each in room.present})
        return f"{here} here" * bool(here), "dim"

    def _details(self) -> Block:
        room = self.selected
        if not isinstance(room, Room):
            return [line(ABOUT[room])]
        config = room.config
        people = [whereabouts(room, seat) for seat in range(len(config.places))]
        names = [f"{name} ({word})" for name, word in people if word]
        if config.open_seats:
            names.append(some(len(config.open_seats), "open seat"))
        code = f" {'Private' if config.private else 'Listed'}, with the code {config.code}."
        return [
            line(
                Span(f"{game_name(config.options)}.", "bold"), code * config.includes(self.player)
            ),
            line(capital(", ".join(names))),
        ]
