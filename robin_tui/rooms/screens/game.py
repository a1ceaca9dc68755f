"""The game at a shared table: the usual screen, with chat, absent friends and a rematch."""

from functools import partial
from typing import TYPE_CHECKING

from robin_tui.cursor import MENU, Cursor, Option, grid
from robin_tui.drawing.spans import Block, Span, aimed, apart, fit, framed, line, padded
from robin_tui.live.seat_client import SeatClient, SeatUpdate
from robin_tui.rooms import waiting
from robin_tui.rooms.screens import seats
from robin_tui.rooms.screens.drawing import spoken, talk
from robin_tui.screens.ending import EndingPage
from robin_tui.screens.game import GamePage
from robin_tui.screens.page import Key
from robin_tui.widgets.menu import Item
from robin_tui.words import listed

if TYPE_CHECKING:
    from robin_tui.rooms.stay import Stay

STAND_IN = "stand in"
SHORTEST_SPLIT = 10


def chat_key(stay: "Stay") -> Key:
    label = f"Chat ({stay.unread})" if stay.unread else "Chat"
    return Key("c", stay.chat, "c", label, "Talk to the table")


def fresh_line(stay: "Stay", width: int) -> Block:
    """What has just been said takes the place of the bar of keys for a moment."""
    if stay.fresh is None:
        return []
    words = [Span(text, f"{role} on_band") for text, role, _ in line(" ", spoken(stay.fresh, ""))]
    reply = line(Span(" c", "accent bold on_band"), Span(" Chat ", "on_band"))
    return aimed([apart(words, reply, width, "on_band")], "c")


class SharedGamePage(GamePage):
    def __init__(self, stay: "Stay", client: SeatClient) -> None:
        super().__init__(client)
        self.stay, self.room = stay, stay.room
        self._missed: int | None = None

    @property
    def needs_me(self) -> bool:
        needed = self.news.needed
        return needed in self.client.seats and needed not in self.news.stand_ins

    async def shown(self) -> None:
        """Whoever is only waiting sees the log, and needs no recap of it."""
        first = not self._begun
        await super().shown()
        if first and not self.needs_me:
            self.note = []

    def heard(self, before: SeatUpdate, news: SeatUpdate) -> None:
        away = news.needed in news.absent - news.stand_ins
        missed = news.needed if away else None
        if missed != self._missed:
            self._missed, self._asked = missed, None
        cursor = self.cursor
        super().heard(before, news)
        if missed is not None and cursor is not self.cursor and self.client.seats:
            tabs = [tab for tab in self.cursor.tabs if tab != MENU]
            about = f"The bot plays until {news.meta.names[missed]} is back."
            offer = Option("Let a bot stand in", command=STAND_IN, about=about)
            self.cursor = Cursor(grid([*tabs, offer, MENU]))
        if self.stay.page is self:
            self.stay.call()

    async def command(self, name: str) -> None:
        if name == STAND_IN and self._missed is not None:
            await waiting.stand_in(self.room, self.stay.me, self._missed)
        await super().command(name)

    async def closing(self) -> None:
        await super().closing()
        await self.stay.left(self)

    async def game_ended(self) -> None:
        """The room has entered the result, for those who had a seat at the last move."""
        self.waiting.append(self.ending())
        await self.stay.app.visitor.bookmark(None)

    def keys(self) -> list[Key]:
        keys = super().keys()
        after = next(index for index, key in enumerate(keys) if key.shown == "Enter") + 1
        return [*keys[:after], chat_key(self.stay), *keys[after:]]

    def menu_items(self) -> list[Item]:
        back, *items = super().menu_items()
        stay, news = self.stay, self.news
        away = sorted(news.absent - news.stand_ins) if self.client.seats else []
        stand_ins = [
            Item(
                f"Let a bot stand in for {news.meta.names[seat]}",
                partial(waiting.stand_in, self.room, stay.me, seat),
            )
            for seat in away
            if not news.view.outcome
        ]
        codes = Item("Codes", self.show_codes)
        return [back, Item("Chat", stay.chat), *stand_ins, *seats.seat_items(stay), codes, *items]

    async def show_codes(self) -> None:
        text = f"This table's code is {self.room.config.code}. {self.stay.app.person.way_back}"
        await self.robin.tell("Codes", text)

    def ending(self) -> EndingPage:
        return SharedEndingPage(self)

    def ending_items(self) -> list[Item]:
        ours = {
            "Rematch": [Item("Rematch", partial(self.room.ask_for_rematch, self.stay.me))]
            * bool(self.client.seats),
            "Title screen": [Item("Lobby", self.to_lobby, key="q")],
        }
        return [new for item in super().ending_items() for new in ours.get(item.label, [item])]

    async def to_lobby(self) -> None:
        await self.robin.back_to(self)
        await self.robin.back()

    def key_bar(self, width: int, height: int) -> Block:
        return fresh_line(self.stay, width) or super().key_bar(width, height)

    def paint_prompt(self, width: int, height: int) -> Block:
        if self._missed is None or self.note:
            return super().paint_prompt(width, height)
        place = self.room.config.places[self._missed]
        why = f"{place.name}'s seat is open." if place.open else f"{place.name} is away."
        self.note = [Span(f"{why} The table can wait, or a player can let a bot stand in.", "bad")]
        try:
            return super().paint_prompt(width, height)
        finally:
            self.note = []

    def paint_log(self, width: int, height: int) -> Block:
        """A tall pane is shared with the chat, once a person has said something."""
        said = [each for each in self.room.chat.lines if each.speaker]
        if height < SHORTEST_SPLIT or not said:
            return super().paint_log(width, height)
        room = height // 2 - 2
        rows = padded(talk(said[-room:], width - 4)[-room:], room)
        chat = aimed(framed(rows, width, Span("Chat", "dim")), "c")
        return [*super().paint_log(width, height - len(chat)), *chat]


class SharedEndingPage(EndingPage):
    def __init__(self, game: SharedGamePage) -> None:
        super().__init__(game.presenter, game.client, game.news, game.ending_items())
        self.stay = game.stay

    def keys(self) -> list[Key]:
        return [*super().keys(), chat_key(self.stay)]

    def key_bar(self, width: int, height: int) -> Block:
        return fresh_line(self.stay, width) or super().key_bar(width, height)

    def paint(self, width: int, height: int) -> Block:
        """A call for a rematch stands above the buttons, where the seed was."""
        page, room = super().paint(width, height), self.stay.room
        if room.eager:
            call = Span(
                f"A rematch is called. Waiting for {listed(room.undecided())}.", "good bold"
            )
            page[-2] = fit(call, width, "centre")
        return page
