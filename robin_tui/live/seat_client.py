"""One terminal's place at a table. It is handed views of its own seats, and nothing else."""

import asyncio
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from engine import Action, State, Update, View, WrongSeatError
from engine.advice import Advice, advise
from robin_tui.seating import SaveMeta

if TYPE_CHECKING:
    from robin_tui.live.game import LiveGame

Reply = Literal["yes", "always", "no"]


class Request(Struct, frozen=True):
    """`seat` would like to spend a token of `owner`'s."""

    seat: int
    owner: int
    action: Action
    revision: int
    agreed: frozenset[int]


class SeatUpdate(Struct, frozen=True):
    view: View
    revision: int
    moved: bool
    """The view's events have just happened."""
    meta: SaveMeta
    request: Request | None = None
    refused: frozenset[int] = frozenset()
    curtain: int | None = None
    """The seat that is to take over this keyboard. Meanwhile the view is a watcher's."""
    stand_ins: frozenset[int] = frozenset()
    absent: frozenset[int] = frozenset()
    warning: str = ""

    @property
    def needed(self) -> int | None:
        """The seat that the table is waiting for."""
        return self.request.owner if self.request else self.view.to_act


class SeatClient:
    def __init__(self, table: "LiveGame", seats: Collection[int]) -> None:
        self.seats = tuple(seats)
        self.remark = table.remark
        self.attentive = False
        self.wake: Callable[[], object] = lambda: None
        """Called when there is news to collect, perhaps from another terminal's task."""
        self._table = table
        self._inbox: list[SeatUpdate] = []
        self._viewer: int | None = None
        self._curtain: int | None = None
        self._unsubscribe: Callable[[], None] = lambda: None
        self._view_as(self.seats[0] if len(self.seats) == 1 else None)

    def collect(self) -> list[SeatUpdate]:
        """What has happened since the last call, oldest first."""
        if self._table.failure:
            raise self._table.failure
        news, self._inbox = self._inbox, []
        return news

    def attend(self, attentive: bool = True) -> None:
        """Say whether the table is in sight, and all that happened has been shown."""
        self.attentive = attentive and not self._inbox
        self._table.stir()

    def hear(self, update: Update | None = None) -> None:
        table = self._table
        moved = update is not None and update.moved
        self._follow(table.request.owner if table.request else table.store.state.to_act)
        if update is None or update.view.seat != self._viewer:
            update = table.store.look(self._viewer)
        present = {seat for client in table.clients for seat in client.seats}
        self._inbox.append(
            SeatUpdate(
                update.view,
                update.revision,
                moved,
                table.meta,
                table.request,
                table.refused,
                self._curtain,
                table.stand_ins,
                frozenset(table.meta.people) - present,
                table.warning,
            )
        )
        self.attentive = False
        self.wake()

    def _follow(self, needed: int | None) -> None:
        """Turn to whichever of this keyboard's people is needed, behind a curtain if need be."""
        look = self._table.store.look
        if needed is None or needed not in self.seats or self._table.bot_at(needed):
            self._curtain = None
            if len(self.seats) > 1:
                # Everybody looks up to watch the others play. A defence is no change of turn.
                view = look(self._viewer).view
                if view.secret is not None and not view.discreet:
                    self._view_as(None)
        elif needed != self._viewer:
            secrets = any(look(seat).view.secret is not None for seat in (needed, self._viewer))
            self._curtain = needed if secrets else None
            self._view_as(None if secrets else needed)

    def _view_as(self, seat: int | None) -> None:
        self._unsubscribe()
        self._viewer = seat
        self._unsubscribe = self._table.store.subscribe(seat, self.hear)

    def reseat(self, seats: Collection[int]) -> None:
        """Play these seats from now on. What was not yet collected for the old ones is dropped."""
        self.seats, self._inbox = tuple(seats), []
        self._view_as(self.seats[0] if len(self.seats) == 1 else None)
        self._table.announce()

    def lift_curtain(self) -> None:
        if self._curtain is not None:
            self._view_as(self._curtain)
            self._curtain = None
            self.hear()

    async def play(self, action: Action, revision: int) -> None:
        await self._table.play(self._own_seat(), action, revision)

    async def undo(self, revision: int, step: Action | None = None) -> None:
        await self._table.undo(self._own_seat(), revision, step)

    async def answer(self, request: Request, reply: Reply) -> None:
        if request.owner not in self.seats:
            raise WrongSeatError("That token is not yours to lend.")
        await self._table.answer(request, reply)

    def _own_seat(self) -> int:
        if self._viewer is None or self._table.bot_at(self._viewer):
            raise WrongSeatError("You are only watching." if not self.seats else "Not just now.")
        return self._viewer

    def hurry(self) -> None:
        if self.seats or len(self._table.clients) == 1:
            self._table.hurry()

    @property
    def hurried(self) -> bool:
        """The bots' turns are being skipped through."""
        return self._table.hurried.is_set()

    def finished_game(self) -> State | None:
        """The whole game, hidden cards and seed included, once it is over."""
        state = self._table.store.state
        return state if state.outcome else None

    async def advise(self, news: SeatUpdate) -> Advice:
        return await self._table.think(advise, news.view.refused_by(news.refused))

    async def stop_lending(self) -> None:
        """Take back an answer of "always"."""
        await self._table.change_meta(lambda meta: meta.lending(self.seats, False))

    def set_pace(self, pace: str) -> None:
        if len(self._table.clients) == 1:
            self._table.pace = pace

    @property
    def save_path(self) -> Path | None:
        return self._table.slot.path if self._table.slot else None

    async def leave(self) -> str:
        """Returns why the game is not saved, or nothing if it is."""
        table = self._table
        self._unsubscribe()
        if self in table.clients:
            table.clients.remove(self)
            table.announce()
            if not table.clients:
                await asyncio.shield(table.close())
        return table.warning
