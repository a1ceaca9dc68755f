"""Being at a shared table in plain mode: gathering, playing and talking."""

import asyncio
from functools import partial

from engine import EngineError
from robin_tui.plain import tables
from robin_tui.plain.console import Console, Item
from robin_tui.plain.game import Command, play
from robin_tui.plain.prompt import Job
from robin_tui.plain.visit import Visit
from robin_tui.server.rooms import offers, waiting, wording
from robin_tui.server.rooms.chat import Said
from robin_tui.server.rooms.offers import Offer, Offers
from robin_tui.server.rooms.presence import Presence
from robin_tui.server.rooms.room import GONE, HERE, Room
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.text.errors import RobinError

RECAP_LINES = 3
COMMANDS = "Here you can also type say and some words, or table for the seats and who is missed."


async def follow(console: Console, offer: Offer) -> None:
    """Do it, or ask which of the offers that it opens."""
    if offer.run:
        await offer.run()
    elif offer.opens:
        await ask(console, offer.opens())


async def ask(console: Console, menu: Offers) -> None:
    word = "yes" if len(menu.choices) == 1 else ""
    items = [Item(offer.label, offer, word) for offer in menu.choices]
    if not items:
        console.say(f"{menu.title}. {menu.text}")
    elif chosen := await console.choose(f"{menu.title}. {menu.text} b goes back.", items):
        await follow(console, chosen)


def invitation(visitor: Visitor, room: Room) -> str:
    link = wording.link(visitor, room)
    return f"{wording.code_line(room)}." + (f" Its link is {link}" if link else "")


def _spoken(said: Said) -> str:
    return f"{said.speaker} says: {said.text}" if said.speaker else said.text


class PlainTable:
    def __init__(self, visit: Visit, visitor: Visitor, room: Room) -> None:
        self.visit, self.console, self.visitor, self.room = visit, visit.console, visitor, room
        self.me: Presence
        self._heard, self._round = 0, room.config.round
        self._idlers: set[tuple[int, bool]] = set()
        self._woken = asyncio.Event()
        self._called = False

    async def run(self, take_seat: bool) -> None:
        """Until the player leaves. A new game, or being shut out, interrupts whatever they do."""
        room = self.room
        recap = [said for said in room.chat.lines if said.speaker][-RECAP_LINES:]
        self.me = await self.visitor.enter(room, take_seat, self._woken.set)
        self._heard = room.chat.count  # Nobody needs to be told that they have come.
        try:
            self.console.say(
                f"{room.config.title}. {wording.game_line(room)}", *map(_spoken, recap)
            )
            await self.visitor.bookmark(room)
            while not await self._stay():
                if reason := room.shuts_out(self.me.player):
                    raise RobinError(reason)
        except (RobinError, EngineError):
            await self.visitor.bookmark(None)
            raise
        finally:
            await asyncio.shield(self.visitor.leave())
        await self.visitor.bookmark(None)

    async def _stay(self) -> bool:
        """For one game, or the gathering before the first. True if the player has left."""
        self._round = self.room.config.round
        self.console.say(await self.visitor.make_room())
        doing = asyncio.create_task(self._play() if self._round else self._gather())
        listening = asyncio.create_task(self._listen())
        try:
            await asyncio.wait([doing, listening], return_when=asyncio.FIRST_COMPLETED)
        finally:
            doing.cancel()
            listening.cancel()
            await asyncio.wait([doing, listening])
        if not doing.cancelled():
            doing.result()
        return not doing.cancelled() and not self._interrupted

    @property
    def _interrupted(self) -> bool:
        return self._round != self.room.config.round or bool(self.room.shuts_out(self.me.player))

    async def _listen(self) -> None:
        while True:
            self._woken.clear()
            self._tell_news()
            if self._interrupted:
                return
            await self._woken.wait()

    def _tell_news(self) -> None:
        room, me = self.room, self.me
        said, self._heard = room.chat.since(self._heard), room.chat.count
        if me.client and not room.match.finished:  # The game tells who comes and goes.
            said = [each for each in said if each.speaker or not each.text.endswith((HERE, GONE))]
        self.console.say(*map(_spoken, said))
        my_turn = room.waits_for(me.player)
        if me.alert or (my_turn and not self._called):
            self.visitor.terminal.send(b"\a")
        if me.alert and waiting.has_stand_in(room, me.player):
            self.console.say("Type table to take your seat back.")
        self._called, me.alert = my_turn, ""
        idlers = [i for i in waiting.idlers(room) if i.seat != room.config.seat_of(me.player)]
        offered = " Type table to do something about it." if offers.about_waiting(room, me) else ""
        fresh = (i for i in idlers if (i.seat, i.may_replace) not in self._idlers)
        self.console.say(*(idler.text + offered for idler in fresh))
        self._idlers = {(idler.seat, idler.may_replace) for idler in idlers}

    # Before the game

    async def _gather(self) -> None:
        room, me = self.room, self.me
        self.console.say(invitation(self.visitor, room))
        while not self._interrupted:
            items: list[Item[Job]] = [self._say_item]
            if room.config.includes(me.player):
                items.append(Item("Start the game", partial(room.start, me), "start"))
            items += [
                Item(o.label, partial(follow, self.console, o))
                for o in offers.about_seats(room, me)
            ]
            about = f"{wording.people_line(room)} {wording.what_next(room, me.player)}"
            if (job := await self.console.choose(f"{about} b goes to the lobby.", items)) is None:
                return
            await self._attempt(job)

    # The game

    async def _play(self) -> None:
        room, me = self.room, self.me
        client = await room.sit(me)
        self.console.say(COMMANDS)
        extra = [
            Command("say", "talk to the table", self.say),
            Command("table", "the seats, the table's code, nudges and stand-ins", self._manage),
        ]
        update = await play(self.visit, client, shared=True, extra=extra)
        if update.view.outcome:
            stay: Item[Job] = Item("Stay, to talk or to ask for a rematch", self._linger, "stay")
            await tables.ending(self.visit, client, update, [stay])

    async def _linger(self) -> None:
        room = self.room
        items: list[Item[Job]] = [self._say_item]
        if room.config.seat_of(self.me.player) is not None:
            items.append(
                Item("Ask for a rematch", partial(room.ask_for_rematch, self.me), "rematch")
            )
        while not self._interrupted and (
            job := await self.console.choose(f"{wording.rematch_line(room)} b leaves.", items)
        ):
            await self._attempt(job)

    async def _manage(self, _: str) -> None:
        room, me = self.room, self.me
        choices = [*offers.about_waiting(room, me), *offers.about_seats(room, me)]
        text = f"{wording.people_line(room)} {invitation(self.visitor, room)}"
        await self._attempt(partial(ask, self.console, Offers(room.config.title, text, choices)))

    @property
    def _say_item(self) -> Item[Job]:
        return Item("Talk: type say and some words", partial(self.say, ""), "say")

    async def say(self, text: str) -> None:
        text = text or await self.console.text("What do you say? ")
        await self._attempt(partial(self.room.say, self.me, text))

    async def _attempt(self, job: Job) -> None:
        try:
            await job()
        except (RobinError, EngineError) as error:
            self.console.say(str(error))
