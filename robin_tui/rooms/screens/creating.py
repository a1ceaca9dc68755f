"""Setting up a shared table. Nobody chooses its seed or its cards."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from robin_tui.catalogue import GameRequest
from robin_tui.errors import RobinError
from robin_tui.names import TITLE_LENGTH
from robin_tui.rooms.config import Place, RoomConfig
from robin_tui.screens.dialogs import Field
from robin_tui.screens.form import Choice, Row
from robin_tui.screens.settings import PACES
from robin_tui.screens.setup import ABOUT_KINDS, KINDS, MOST_SEATS, SetupPage
from robin_tui.seating import Seat, new_seat
from robin_tui.storage.settings import Pace

if TYPE_CHECKING:
    from robin_tui.rooms.app import VisitorApp

ME = "me"
SEATS = {"human": "A friend", ME: "You"} | {k: v for k, v in KINDS.items() if k != "human"}
ABOUT_SEATS = ABOUT_KINDS | {"human": "Open for somebody to join.", ME: "Your own seat."}
ABOUT_PRIVACY = {
    False: "Everybody on this server sees the table in the lobby, and can join or watch.",
    True: "Only those who are given the table's code can join or watch.",
}


class CreatingPage(SetupPage):
    caption = "New shared table"

    def __init__(self, app: "VisitorApp", then: Callable[[RoomConfig], Awaitable[None]]) -> None:
        super().__init__(lambda order: then(self.config(order)))
        self._player, self._own_name = app.person.id, app.name_shown
        self.title_field = Field(TITLE_LENGTH // 2)
        self.private = False
        self.pace: Pace = app.settings.pace

    async def shown(self) -> None:
        """There are no packs to look for."""

    def choose_game(self, game: str) -> None:
        super().choose_game(game)
        self.kinds = [ME, *["human"] * (MOST_SEATS - 1)]

    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(self._own_name) if kind == ME else new_seat(index, kind)
            for index, kind in enumerate(self.kinds[: self.players])
        )

    def most_rows(self) -> int:
        return 11 + MOST_SEATS

    def rows(self) -> Sequence[Row]:
        start, *rest = super().rows()
        privacy = self._choice("private", {False: "Listed", True: "Private, by code"})
        return [
            start._replace(label="Create"),
            Row("Table", "Type a name for it.", field=self.title_field, blank=self._usual_title),
            Row("Who can come", ABOUT_PRIVACY[self.private], privacy),
            *rest,
        ]

    def seat_row(self, index: int) -> Row:
        kind = self.kinds[index]
        choice = Choice(kind, SEATS, partial(self.kinds.__setitem__, index))
        return Row(self.seat_label(index), ABOUT_SEATS[kind], choice)

    def last_rows(self) -> list[Row]:
        return [Row("Bots' pace", "How long a bot waits to move.", self._choice("pace", PACES))]

    @property
    def _usual_title(self) -> str:
        return f"{self._own_name}'s table"

    def config(self, order: GameRequest) -> RoomConfig:
        mine = [seat for seat, kind in enumerate(self.kinds[: self.players]) if kind == ME]
        if len(mine) > 1:
            raise RobinError("You can have only one seat. Give the other to a friend or a bot.")
        places = tuple(
            Place(new_seat(i, s.bot or "human").name, s.bot) for i, s in enumerate(order.seats)
        )
        title = self.title_field.text.strip() or self._usual_title
        config = RoomConfig(title, self._player, order.options, places, self.private, self.pace)
        return config.seating(mine[0], self._player, self._own_name) if mine else config
