"""A shared table as a source of views: the live game, with chat, absent friends and a rematch."""

import time
from dataclasses import replace
from functools import partial

from textual.binding import Binding
from textual.widget import Widget

from robin_tui.drawing.spans import Span, line, text_of
from robin_tui.live.seat_client import SeatClient
from robin_tui.live.updates import SeatUpdate
from robin_tui.playing.ending import Ending
from robin_tui.playing.source import LiveSource
from robin_tui.screens.messages import Leave
from robin_tui.server.rooms import offers, waiting, wording
from robin_tui.server.screens import menus
from robin_tui.server.screens.chat import AtTable, ChatPanel
from robin_tui.server.screens.invitation import invite
from robin_tui.session.cursor import Option
from robin_tui.session.frame import Frame, Question, Seating
from robin_tui.session.profile import Profile
from robin_tui.widgets.controls import Item

ANSWER_SECONDS = 0.15


class TablePanel(ChatPanel):
    BINDINGS = [Binding("n", "nudge", "Nudge", key_display="n", tooltip="Ring an idle player")]

    def _nudges(self) -> list[offers.Offer]:
        return [o for o in offers.about_waiting(self.table.room, self.table.me) if o.key == "n"]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        allowed = super().check_action(action, parameters)
        return allowed and (action != "nudge" or bool(self._nudges()))

    def action_nudge(self) -> None:
        for nudge in self._nudges():
            self.app.call_later(menus.item_for(self.app, nudge).run)


class SharedEnding(Ending):
    def __init__(self, source: "SharedSource") -> None:
        super().__init__(source.client, source.profile, lambda m: source.app.post_message(m))
        self._source, self._table = source, source.table

    def frame(self, update: SeatUpdate, seating: Seating) -> Frame:
        called = wording.rematch_line(self._table.room)
        self.note = [Span(called, "good bold")] if called else []
        return super().frame(update, seating)

    def tabs(self) -> list[Option]:
        table = self._table
        ask = partial(table.room.ask_for_rematch, table.me)
        about = "A new deal, once every player who is here has asked. This game is kept."
        rematch = Option("Rematch", run=partial(menus.attempt, self._source.app, ask), about=about)
        lobby = Option("Lobby", run=partial(self.post, Leave()), key="q")
        ours = [rematch] if self.client.seats else []
        kept = [tab for tab in super().tabs() if tab.label in ("Review", "See the table")]
        return [*kept[:1], *ours, *kept[1:], lobby]


class SharedSource(LiveSource):
    def __init__(self, table: AtTable, client: SeatClient, profile: Profile) -> None:
        super().__init__(client, profile)
        self.table, self.room = table, table.room
        self.ending = SharedEnding(self)
        self._lulls, self._show = table.visitor.company.lulls, self.changed

    async def open(self) -> None:
        self._show, self.changed = self.changed, self._show_in_turn
        await super().open()

    async def get_up(self) -> None:
        """The room gives the seat up, since only it knows whether the player will be back."""
        self.client.wake = lambda: None
        self._lulls.withdraw(self._show)

    def _show_in_turn(self) -> None:
        """What follows this player's own key is shown at once. The rest can wait for a lull."""
        if time.monotonic() - self.table.visitor.terminal.last_key < ANSWER_SECONDS:
            self._show()
        else:
            self._lulls.put_off(self._show)

    def ready_for(self, key: str) -> bool:
        if self._lulls.withdraw(self._show):
            self._show()
            return False
        return super().ready_for(key)

    def panel(self) -> Widget:
        return TablePanel(self.table)

    @property
    def moves_on(self) -> bool:
        return not self.room.waits_for(self.table.me.player)

    def _items(self, offered: list[offers.Offer]) -> list[Item]:
        return [menus.item_for(self.app, each) for each in offered]

    def question(self) -> Question:
        question, me = super().question(), self.table.me
        if waiting.is_nudged(self.room, me.player):
            return replace(question, title=f"{question.title} · The others are waiting for you!")
        if waiting.has_stand_in(self.room, me.player):
            news = ["A bot is playing for you."]
        else:
            mine = self.room.config.seat_of(me.player)
            news = [idler.text for idler in waiting.idlers(self.room) if idler.seat != mine]
        if not news or question.urgent:
            return question
        items = self._items(offers.about_waiting(self.room, me))
        ours = tuple(Option(item.label, run=item.run) for item in items)
        key, told = (question.key, *(item.label for item in items)), " ".join(news)
        if question.mode == "suggest":  # The prompt's lines are for the odds, and it has many tabs.
            title = f"{question.title} · {told}"
            return replace(question, key=key, title=title, tabs=(*ours, *self.team.tabs()))
        role = "accent" if self.room.config.slow else "bad"
        note = question.note if text_of(question.note) else line(told, role=role)
        return replace(question, key=key, tabs=(*question.tabs, *ours), note=note)

    def menu(self) -> list[Item]:
        room, me = self.room, self.table.me
        return [
            Item("Chat", partial(self.app.simulate_key, "c")),
            *self._items([*offers.about_waiting(room, me), *offers.about_seats(room, me)]),
            invite(self.app, self.table.visitor, room),
            *super().menu(),
        ]
