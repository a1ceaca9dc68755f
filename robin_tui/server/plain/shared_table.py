"""A shared table in plain mode: the gathering, and the talk that may cut into any prompt."""

import asyncio

from engine import EngineError
from robin_tui.plain.console import Item, NumberedList
from robin_tui.plain.visit import Leaving, Visit
from robin_tui.server.at_table import AtTable
from robin_tui.server.rooms import wording
from robin_tui.server.rooms.room import GONE, HERE
from robin_tui.session.chat import Said
from robin_tui.session.options import Option
from robin_tui.text.errors import RobinError

RECAP_LINES = 3


def _spoken(said: Said) -> str:
    return f"{said.speaker} says: {said.text}" if said.speaker else said.text


class PlainTable:
    def __init__(self, visit: Visit, table: AtTable) -> None:
        self.visit = visit
        self.console = visit.console
        self.table = table
        self.room = table.room
        self._heard = 0
        self._remedies: list[str] = []
        self._absences: list[str] = []
        self._changed = asyncio.Event()
        table.subscribe(self._changed.set)

    async def run(self) -> None:
        """Until the player leaves. If their connection goes, the table keeps their place."""
        room = self.room
        recap = [_spoken(said) for said in room.chat.lines if said.speaker][-RECAP_LINES:]
        await self.table.enter()
        self._heard = room.chat.count  # Nobody needs to be told that they have come.
        self.console.say(f"{room.config.title}. {wording.game_line(room)}", *recap)
        try:
            while await self._stay():
                pass
        except (RobinError, EngineError, Leaving):
            await self.table.leave()
            raise
        await self.table.leave()

    async def _stay(self) -> bool:
        """For one game, or the gathering. True if a new game, or being shut out, has ended it."""
        session = await self.table.sit()
        self.console.say(await self.table.visitor.make_room())
        doing = asyncio.create_task(self.visit.follow(session) if session else self._gather())
        listening = asyncio.create_task(self._listen())
        try:
            await asyncio.wait([doing, listening], return_when=asyncio.FIRST_COMPLETED)
        finally:
            doing.cancel()
            listening.cancel()
            await asyncio.wait([doing, listening])
        if not doing.cancelled():
            doing.result()
        return self.table.outdated

    async def _listen(self) -> None:
        while True:
            self._changed.clear()
            self._tell_news()
            if self.table.outdated:
                return
            await self._changed.wait()

    def _tell_news(self) -> None:
        table = self.table
        said = self.room.chat.since(self._heard)
        self._heard = self.room.chat.count
        if table.me.client and not self.room.match.finished:  # The game tells who comes and goes.
            said = [each for each in said if each.speaker or not each.text.endswith((HERE, GONE))]
        self.console.say(*map(_spoken, said))
        rings, _ = table.take_alert()
        if rings:
            table.visitor.terminal.send(b"\a")
        absences = table.absences()
        remedies = [option.id for option in table.remedies()]
        if len(absences) > len(self._absences) or set(remedies) - set(self._remedies):
            self.console.say(*absences, "Type table to do something about it." if remedies else "")
        self._absences = absences
        self._remedies = remedies
        self.console.prompt_again()

    async def _gather(self) -> None:
        table = self.table
        self.console.say(str(table.invitation))
        while not table.outdated:
            if (chosen := await self.console.choose_afresh(self._gathering)) is None:
                return
            await self.visit.go(chosen.job)

    def _gathering(self) -> NumberedList[Option]:
        items = [Item(option.label, option, option.id) for option in self.table.gathering()]
        what_next = wording.what_next(self.room, self.table.me.player)
        title = f"{wording.people_line(self.room)} {what_next} To talk, type say and some words."
        return NumberedList(title, items)
