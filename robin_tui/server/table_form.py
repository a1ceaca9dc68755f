"""A shared table that is being set up. Nobody chooses its seed."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any

from robin_tui.deals.seating import Seat, new_seat
from robin_tui.menus.forms import MORE, Choice, Field
from robin_tui.menus.settings import SETTINGS
from robin_tui.menus.setup import MOST_SEATS, Draft
from robin_tui.server.rooms.config import RoomConfig, TablePlace
from robin_tui.session.options import Next
from robin_tui.session.profile import Profile
from robin_tui.text.errors import RobinError
from robin_tui.text.names import TITLE_LENGTH, clean

ME = "me"
PEOPLE = [
    Choice(ME, "You", "Your own seat."),
    Choice("human", "A friend", "Open for somebody to join."),
]
PRIVACY = [
    Choice(False, "Listed", "Everybody on this server sees the table, and can join or watch."),
    Choice(
        True, "Private, by code", "Only those who are given its code or link can join or watch."
    ),
]
TEMPOS = [
    Choice(False, "In one sitting", "A bot can stand in for somebody who is idle or has gone."),
    Choice(
        True, "A turn a day", "Drop in for your turn. No bot plays for you unless you allow it."
    ),
]


class TableDraft(Draft):
    heading = "New shared table"
    verb = "Create"
    welcomes = False
    offers_ballads = True

    def __init__(
        self,
        profile: Profile,
        player: str,
        packs: Sequence[Path],
        create: Callable[[RoomConfig], Awaitable[Next]],
    ) -> None:
        """`packs` are the host's."""
        super().__init__(profile)
        self.packs = packs
        self.texts = {}
        self._player = player
        self._name = profile.settings.name or "Guest"
        self._create = create
        self._table: dict[str, Any] = {
            "private": False,
            "slow": False,
            "pace": profile.settings.pace,
        }

    def usual_kinds(self) -> list[str]:
        return [ME, *["human"] * (MOST_SEATS - 1)]

    def seat_kinds(self) -> Sequence[Choice]:
        return [*PEOPLE, *(kind for kind in super().seat_kinds() if kind.value != "human")]

    def seat(self, index: int, name: str) -> Seat:
        kind = self.kinds[index]
        return new_seat(index, "human", self._name) if kind == ME else new_seat(index, kind)

    def seat_field(self, index: int) -> Field:
        return super().seat_field(index)._replace(length=0, blank="")

    async def set(self, name: str, value: Any) -> None:
        if name in self._table:
            self._table[name] = value
        else:
            await super().set(name, value)

    def fields(self) -> list[Field]:
        title = Field("title", "Table", "Type a name for it.", length=TITLE_LENGTH // 2)
        game = [field for field in super().fields() if field.name not in ("seed", "allies")]
        return [
            *(field for field in game if field.group != MORE),
            Field("private", "Who can come", "", PRIVACY, self._table["private"]),
            title._replace(text=self.texts.get("title", ""), blank=self._usual_title, group=MORE),
            Field("slow", "Played", "", TEMPOS, self._table["slow"], group=MORE),
            *(field for field in game if field.group == MORE),
            SETTINGS["pace"].field("pace", self._table["pace"])._replace(group=MORE),
        ]

    @property
    def _usual_title(self) -> str:
        return f"{self._name}'s table"

    async def finish(self) -> Next:
        return await self._create(self.config())

    def config(self) -> RoomConfig:
        mine = [seat for seat in range(self.options.players) if self.kinds[seat] == ME]
        if len(mine) > 1:
            raise RobinError("You can have only one seat. Give the other to a friend or a bot.")
        places = tuple(
            TablePlace(new_seat(index, seat.bot or "human").name, seat.bot)
            for index, seat in enumerate(self.seats())
        )
        title = clean(self.texts.get("title", "")) or self._usual_title
        pack = self.pack.name if self.pack else ""
        config = RoomConfig(title, self._player, self.options, places, pack=pack, **self._table)
        return config.seating(mine[0], self._player, self._name) if mine else config
