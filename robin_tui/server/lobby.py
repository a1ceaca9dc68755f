"""The lobby of this server, as one visitor sees it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from robin_tui import games
from robin_tui.deals.catalogue import CATALOGUE
from robin_tui.menus.lobby import LINKED, Lobby, TableRow
from robin_tui.server.at_table import AtTable, Invitation
from robin_tui.server.rooms import boards, codes, offers, wording
from robin_tui.server.rooms.config import RoomConfig
from robin_tui.server.rooms.finished import Finished, finished_games, own_seats
from robin_tui.server.rooms.room import Room
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.server.table_form import TableDraft
from robin_tui.server.tally import join_board, open_board
from robin_tui.session.dialogs import Confirm, Done, Leave, Menu, Notice, Play
from robin_tui.session.options import Job, Next, Option
from robin_tui.session.profile import Profile
from robin_tui.session.review.review_session import ReviewSession

CUTTING_OFF = (
    "It stops playing as you at once. It has the saves and results that it had before it was "
    "linked, and all seats at tables stay with the player that it leaves."
)


class VisitorProfile(Profile):
    def __init__(self, visitor: Visitor) -> None:
        super().__init__(
            visitor.storage, games.presenter_of, visitor.hall.bots, visitor.commons.reviews
        )
        self.visitor = visitor
        self.subscribe(lambda: visitor.rename(self.settings.name))

    async def resume(self, path: Path) -> Play:
        return await self.visitor.taking_over(path, partial(super().resume, path))


@dataclass
class FinishedGames(Next):
    profile: VisitorProfile
    games: list[Finished]

    async def review(self, game: Finished) -> Next:
        opened = await asyncio.to_thread(self.profile.launcher.read, game.path)
        seats = own_seats(opened.meta, self.profile.visitor.name)
        return ReviewSession(self.profile, opened.state, opened.meta, seats)


def title_options(profile: VisitorProfile) -> list[Option]:
    """What a server adds to the title menu."""
    visitor = profile.visitor
    about = "Play with the other people on this server."
    options = [Option("Shared tables", id="tables", job=partial(HallLobby, profile), about=about)]
    if rooms := visitor.hall.waiting_for(visitor.person.id):
        lobby = partial(HallLobby, profile, rooms[0] if len(rooms) == 1 else None)
        label = f"Your turn: {wording.where(rooms)}"
        options.insert(0, Option(label, id="turn", job=lobby, about=wording.turns_line(rooms)))
    return options


async def pick_up(profile: VisitorProfile) -> Next | None:
    """Whoever did not get up from a table, or was sent its link, goes straight to it."""
    visitor = profile.visitor
    if visitor.notice:
        return HallLobby(profile, Notice("Link", visitor.notice))
    if room := visitor.bookmarked:
        return HallLobby(profile, room)
    if visitor.at_board:
        return await open_board(visitor, profile)
    if save := visitor.open_game:
        await visitor.note_open_game(None)
        return await profile.resume(save)
    return None


class HallLobby(Lobby):
    profile: VisitorProfile

    def __init__(
        self, profile: VisitorProfile, bound_for: Room | Next | None = None, greeting: str = ""
    ) -> None:
        self.visitor = profile.visitor
        self.hall = profile.visitor.hall
        self._bound_for = bound_for
        super().__init__(profile, greeting)

    @property
    def _player(self) -> str:
        return self.visitor.person.id

    def onward(self) -> Next | None:
        if isinstance(self._bound_for, Room):
            return self._go_to(self._bound_for)
        return self._bound_for

    def subscribe(self, listener: Callable[[], object]) -> Callable[[], None]:
        return self.hall.subscribe(listener)

    # Tables

    def my_tables(self) -> list[TableRow]:
        rooms = self.hall.tables_of(self._player) + self.hall.closed_tables_of(self._player)
        return [self._row(room) for room in rooms]

    def other_tables(self) -> list[TableRow]:
        return [self._row(room) for room in self.hall.listed_for(self._player)]

    def _row(self, room: Room) -> TableRow:
        config = room.config
        heading = f"{config.title}: {wording.game_line(room)}"
        go: Job = partial(self._go_to, room)
        more = None
        if room.closed:
            details = [heading, wording.closed_line(room)]
            go = partial(offers.way_back, self.hall, room, self._player)
        elif config.includes(self._player):
            details = [f"{heading} {wording.code_line(room)}.", wording.people_line(room)]
            more = partial(self._about, room)
        else:
            details = [heading, wording.people_line(room)]
        return TableRow(
            id=room.id,
            title=config.title,
            game=CATALOGUE[config.options.game].title,
            progress=room.match.progress or "Gathering",
            players=", ".join(place.name for place in config.places if place.player),
            standing=wording.standing(room, self._player),
            details=details,
            go=go,
            more=more,
        )

    def _about(self, room: Room) -> Menu:
        options = [
            Option("Go to it", id="go", job=partial(self._go_to, room)),
            Invitation.to(room, self.visitor).option(),
            *offers.ways_out(self.hall, room, self._player),
        ]
        return Menu(room.config.title, options, wording.people_line(room))

    def _go_to(self, room: Room) -> Next:
        """A seat shows its hand, so nobody is given one without asking for it."""
        sit = partial(AtTable, self.visitor, self.profile, room)
        if not self.visitor.has_choice_at(room):
            return sit(take_seat=False)
        options = [
            Option("Join", id="join", job=partial(sit, take_seat=True)),
            Option("Watch", id="watch", job=partial(sit, take_seat=False)),
        ]
        text = f"{wording.game_line(room)} {wording.people_line(room)}"
        return Menu(room.config.title, options, text)

    async def new_table(self) -> Next:
        async def create(config: RoomConfig) -> Next:
            room = await self.visitor.create(config)
            return Leave(then=AtTable(self.visitor, self.profile, room, take_seat=False))

        self.visitor.check_room()
        packs = await asyncio.to_thread(self.hall.packs)
        draft = TableDraft(self.profile, self._player, packs, create)
        await asyncio.to_thread(draft.fields)  # The first time, it reads results and ballads.
        return draft

    async def finished_games(self) -> Next:
        return FinishedGames(self.profile, await finished_games(self.hall, self._player))

    async def tally_board(self) -> Next:
        return await open_board(self.visitor, self.profile)

    # People

    def online(self) -> str:
        return wording.online_line(self.visitor)

    def way_back(self) -> str:
        return self.visitor.person.way_back

    def suggested_name(self) -> str:
        return self.visitor.suggested_name

    def check_name(self, name: str) -> None:
        codes.check_name(name)

    async def use_code(self, code: str) -> Next:
        if boards.is_code(code):
            return await join_board(self.visitor, self.profile, code)
        room = await self.visitor.use_code(code)
        return self._go_to(room) if room else self._start_again()

    def _start_again(self) -> Next:
        """As the person whom the visitor has become."""
        self.profile.use(self.visitor.storage)
        greeting = f"You are now {self.visitor.name_shown}."
        return Leave(to_title=True, then=HallLobby(self.profile, self.visitor.bookmarked, greeting))

    def offer_link(self) -> Next:
        return Notice("Link", wording.link_offer(self.hall.people.links.offer(self._player)))

    async def devices(self) -> Next:
        options = []
        for device in await self.visitor.devices():
            label = wording.device_line(device, self.visitor)
            cut_off = partial(self._cut_off, device.login)
            options.append(
                Option(
                    label, job=partial(Confirm, label, CUTTING_OFF, "Back", "Cut it off", cut_off)
                )
            )
        text = "Choose one to cut it off." if options else "None is linked to you."
        return Menu(LINKED, options, text, back="Back")

    async def _cut_off(self, login: str) -> Next:
        is_this_one = login == self.visitor.person.login
        await self.visitor.cut_off(login)
        return self._start_again() if is_this_one else Done("It is cut off.")
