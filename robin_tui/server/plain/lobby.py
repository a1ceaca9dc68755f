"""The main menu and the lobby, in plain mode."""

import asyncio
from contextlib import suppress
from functools import partial

from engine import EngineError
from robin_tui.menus.draft import MOST_SEATS
from robin_tui.plain import tables
from robin_tui.plain.console import Console, Item
from robin_tui.plain.prompt import Job
from robin_tui.plain.review import review
from robin_tui.plain.setup import SettingUp
from robin_tui.plain.title import title
from robin_tui.plain.visit import Visit
from robin_tui.server.plain.lines import TerminalLines
from robin_tui.server.plain.table import PlainTable, ask, invitation
from robin_tui.server.rooms import codes, offers, wording
from robin_tui.server.rooms.draft import ME, PEOPLE, PRIVACY, TEMPOS, TableDraft
from robin_tui.server.rooms.finished import finished_games, own_seats
from robin_tui.server.rooms.offers import Offer, Offers
from robin_tui.server.rooms.room import Room
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.text.errors import RobinError
from robin_tui.text.names import NAME_LENGTH, TITLE_LENGTH


class PlainLobby:
    def __init__(self, visitor: Visitor) -> None:
        self.visitor, self.hall = visitor, visitor.hall
        self._lines = TerminalLines(visitor.terminal)
        self.console = Console(self._lines)
        self.visit = Visit(self.console, visitor.new_profile(), remote=True)
        self._watch_name()

    def _watch_name(self) -> None:
        profile = self.visit.profile
        profile.settings_changed = lambda: self.visitor.rename(profile.settings.name)

    @property
    def player(self) -> str:
        return self.visitor.person.id

    async def run(self) -> None:
        """The whole visit."""
        self.console.say(self.visit.profile.problem)
        with suppress(EOFError):
            if room := self.visitor.bookmarked:
                await self._attempt(partial(self._go_to, room))
            if rooms := self.hall.waiting_for(self.player):
                self.console.say(wording.turns_line(rooms))
            await title(self.visit, [Item("Shared tables", self.lobby, "tables")])
        self.console.end()

    async def _attempt(self, job: Job) -> None:
        try:
            await job()
        except (RobinError, EngineError) as error:
            self.console.say(str(error))

    async def lobby(self) -> None:
        if not self.visitor.name:
            await self._attempt(self._rename)
        while job := await self.console.choose(
            f"Shared tables. {wording.online_line(self.visitor)}", self._items()
        ):
            await self._attempt(job)

    def _items(self) -> list[Item[Job]]:
        def entry(room: Room) -> Item[Job]:
            words = room.match.progress or "Gathering", wording.standing(room, self.player)
            about = ", ".join(filter(None, words))
            return Item(f"{room.config.title}: {about}", partial(self._open, room))

        return [
            *map(entry, self.hall.tables_of(self.player)),
            *map(entry, self.hall.closed_tables_of(self.player)),
            Item("New table", self._create, "new"),
            Item("Enter a code", self._ask_for_code, "code"),
            *map(entry, self.hall.listed_for(self.player)),
            Item("Finished games", self._finished, "finished"),
            Item("Your name, and linking", self._about_you, "you"),
        ]

    # Tables

    async def _open(self, room: Room) -> None:
        if room.closed:
            await ask(self.console, offers.way_back(self.hall, room, self.player))
            return
        if not room.config.includes(self.player):
            await self._go_to(room)
            return
        go = Offer("Go to it", partial(self._go_to, room))
        text = f"{wording.people_line(room)} {invitation(self.visitor, room)}"
        ways_out = offers.ways_out(self.hall, room, self.player)
        await ask(self.console, Offers(room.config.title, text, [go, *ways_out]))

    async def _go_to(self, room: Room) -> None:
        way: str | None = "watch"
        if self.visitor.has_choice_at(room):
            about = f"{room.config.title}. {wording.game_line(room)} {wording.people_line(room)}"
            way = await self.console.choose(
                about, [Item(w.title(), w, w) for w in ("join", "watch")]
            )
        if way:
            table = PlainTable(self.visit, self.visitor, room)
            self._lines.on_say = table.say
            try:
                await table.run(take_seat=way == "join")
            finally:
                self._lines.on_say = None

    async def _create(self) -> None:
        self.visitor.check_room()
        packs, name = await asyncio.to_thread(self.hall.packs), self.visitor.name_shown
        draft = TableDraft(self.player, name, packs, self.visit.profile.settings.pace)
        kinds = [kind for kind in draft.seat_kinds() if kind not in PEOPLE[:1]]
        setting_up = SettingUp(self.visit, kinds, packs, seeds=False)
        setting_up.sitters |= dict.fromkeys(range(1, MOST_SEATS), ("human", ""))
        if (request := await setting_up.run()) is None:
            return
        for field, question, ways in (
            ("private", "Who can come?", PRIVACY),
            ("slow", "How is it played?", TEMPOS),
        ):
            items = [Item(f"{way.label}: {way.about}", way) for way in ways]
            if (way := await self.console.choose(question, items, enter=True)) is None:
                return
            draft.set(field, way.value)
        prompt = f"A name for it, or Enter for {name}'s table: "
        draft.texts["title"] = await self.console.text(prompt, TITLE_LENGTH // 2)
        people = [index for index, seat in enumerate(request.seats) if seat.bot is None]
        draft.kinds = [ME if [seat] == people[:1] else "human" for seat in range(MOST_SEATS)]
        await self._go_to(await self.visitor.create(draft.config(request)))

    async def _finished(self) -> None:
        games = await finished_games(self.hall, self.player)
        items = [Item(str(game), game) for game in games]
        if not items:
            self.console.say("You have finished no game here yet.")
        elif game := await self.console.choose("Which game shall be reviewed?", items):
            self.console.say(wording.export_line(self.visitor, game.id))
            saved = await asyncio.to_thread(self.visit.profile.launcher.read, game.path)
            seats = own_seats(saved.meta, self.visitor.name)
            if practice := await review(self.visit, saved.state, saved.meta, seats):
                await tables.sit(self.visit, practice)

    # Who one is

    async def _ask_for_code(self) -> None:
        code = await self.console.text(f"{wording.ask_code(self.visitor)} ", codes.LONGEST)
        if not code:
            return
        if room := await self.visitor.use_code(code):
            await self._go_to(room)
        else:
            self._start_again()

    def _start_again(self) -> None:
        self.visit.profile = self.visitor.new_profile()
        self._watch_name()
        self.console.say(f"You are now {self.visitor.name_shown}.")

    async def _rename(self) -> None:
        usual = self.visitor.name or self.visitor.suggested_name or "Guest"
        prompt = f"{wording.ASK_NAME} Enter alone gives {usual}. For a link code, type code. "
        name = await self.console.text(prompt, NAME_LENGTH)
        if name.lower() == "code":
            await self._ask_for_code()
            return
        codes.check_name(name)
        await self.visit.profile.change(name=name or usual)

    async def _about_you(self) -> None:
        async def link() -> None:
            self.console.say(wording.link_offer(self.hall.people.links.offer(self.player)))

        async def cut_off(login: str) -> None:
            await self.visitor.cut_off(login)
            self.console.say("It is cut off.")
            if login == person.login:
                self._start_again()

        async def list_devices() -> None:
            await ask(self.console, await offers.devices(self.visitor, cut_off))

        person = self.visitor.person
        choices = [
            Offer("Change my name", self._rename),
            Offer("Link another key or a browser", link),
            Offer(offers.LINKED, list_devices),
        ]
        await ask(self.console, Offers(self.visitor.name_shown, person.way_back, choices))
