"""A shared table that is being set up. Nobody chooses its seed."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from robin_tui.deals.catalogue import GameRequest
from robin_tui.deals.seating import Seat, new_seat
from robin_tui.menus.draft import MOST_SEATS, Draft, Field, choice_field
from robin_tui.menus.setup_options import Choice
from robin_tui.server.rooms.config import Place, RoomConfig
from robin_tui.storage.settings import Pace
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
PACES = [
    Choice(pace, pace.title(), "How long a bot waits to move.")
    for pace in ("slow", "normal", "fast", "instant")
]


class TableDraft(Draft):
    heading, verb = "New shared table", "Create"

    def __init__(self, player: str, name: str, packs: Sequence[Path], pace: Pace) -> None:
        super().__init__("", packs)
        self._player, self._name = player, name
        self._table: dict[str, Any] = {"private": False, "slow": False, "pace": pace}

    def _usual_kinds(self) -> list[str]:
        return [ME, *["human"] * (MOST_SEATS - 1)]

    def seat_kinds(self) -> Sequence[Choice]:
        return [*PEOPLE, *(kind for kind in super().seat_kinds() if kind.value != "human")]

    def seat(self, index: int, name: str) -> Seat:
        kind = self.kinds[index]
        return new_seat(index, "human", self._name) if kind == ME else new_seat(index, kind)

    def seat_field(self, index: int) -> Field:
        about = next(kind.about for kind in self.seat_kinds() if kind.value == self.kinds[index])
        return super().seat_field(index)._replace(about=about, length=0)

    def set(self, name: str, value: Any) -> None:
        if name in self._table:
            self._table[name] = value
        else:
            super().set(name, value)

    def fields(self) -> list[Field]:
        table, length = self._table, TITLE_LENGTH // 2
        return [
            Field("title", "Table", "Type a name for it.", length=length, blank=self._title),
            choice_field("private", "Who can come", PRIVACY, table["private"]),
            choice_field("slow", "Played", TEMPOS, table["slow"]),
            *(field for field in super().fields() if field.name != "seed"),
            choice_field("pace", "Bots' pace", PACES, table["pace"]),
        ]

    @property
    def _title(self) -> str:
        return f"{self._name}'s table"

    def config(self, request: GameRequest) -> RoomConfig:
        mine = [seat for seat in range(len(request.seats)) if self.kinds[seat] == ME]
        if len(mine) > 1:
            raise RobinError("You can have only one seat. Give the other to a friend or a bot.")
        seats = enumerate(request.seats)
        places = tuple(Place(new_seat(n, seat.bot or "human").name, seat.bot) for n, seat in seats)
        title, pack = clean(self.texts.get("title", "")), request.pack.name if request.pack else ""
        config = RoomConfig(
            title or self._title, self._player, request.options, places, pack=pack, **self._table
        )
        return config.seating(mine[0], self._player, self._name) if mine else config
