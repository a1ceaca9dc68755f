"""Whose eyes one terminal looks through, and the update that it is shown."""

from collections.abc import Collection

from msgspec.structs import replace

from engine import View
from engine.store import Change
from robin_tui.live import held
from robin_tui.live.table import Table
from robin_tui.live.updates import Remark, SeatUpdate


class Viewpoint:
    def __init__(self, table: Table, seats: Collection[int]) -> None:
        self._table, self.seats = table, tuple(seats)
        self.viewer = self.seats[0] if len(self.seats) == 1 else None
        self.curtain: int | None = None

    @property
    def caller(self) -> int | None:
        """The seat in whose name this terminal talks to the team."""
        ours = [seat for seat in self.seats if seat in self._table.team]
        if self.viewer is not None and self.viewer not in self._table.team:
            return None
        return self.viewer if self.viewer in ours else next(iter(ours), None)

    @property
    def led(self) -> list[int]:
        """The allies who ask somebody at this terminal, or are played from it."""
        return [seat for seat in self._table.bots if self._table.captain_of(seat) in self.seats]

    def decides_for(self, seat: int | None) -> bool:
        return seat is not None and self._table.decider(seat) in self.seats

    def lift_curtain(self) -> None:
        self.viewer, self.curtain = self.curtain, None

    def update(self, change: Change | None, said: tuple[Remark, ...]) -> SeatUpdate:
        """The table as it stands. Its revision is the store's."""
        table, state = self._table, self._table.store.state
        self._follow(table.request.owner if table.request else state.to_act)
        seat, moved = self.viewer, change is not None and change.moved
        view = change.view(seat) if change else table.store.look(seat).view
        early = self._ahead(view)
        automatic = not early and bool(table.forced())
        to_act = seat == state.to_act and self.decides_for(seat) and not table.request
        chosen = held.steps_of(state, table.meta, seat) if seat is not None and not early else ()
        return SeatUpdate(
            early or view,
            table.store.revision,
            moved,
            table.meta,
            table.request,
            table.lending.refused,
            self.curtain,
            table.stand_ins,
            table.absent,
            before=replace(change.before.view(seat), events=()) if change and moved else None,
            deciding=bool(early) or (to_act and not automatic and not chosen),
            automatic=automatic and (seat == state.to_act or state.to_act in table.team),
            proposal=table.proposal,
            ahead=bool(early),
            held=chosen,
            waiting_for=table.waiting_for,
            caller=self.caller,
            said=said,
        )

    def _ahead(self, view: View) -> View | None:
        """With people at other terminals, a seat chooses at the same time as they do."""
        table, seat = self._table, view.seat
        if seat is None or self.seats != (seat,) or len(table.meta.people) < 2:
            return None
        early = None if table.bot_at(seat) else held.choosing(table.store.state, table.meta, seat)
        return replace(early.view(seat), events=view.events) if early else None

    def _follow(self, needed: int | None) -> None:
        """Turn to whichever of this keyboard's seats is needed, behind a curtain if need be."""
        look = self._table.store.look
        if needed is None or not self.decides_for(needed):
            self.curtain = None
            if len(self.seats) <= 1:
                self.viewer = next(iter(self.seats), None)
            elif self.viewer is not None and self.viewer not in self.seats:
                self.viewer = self.caller
            else:
                # Everybody looks up to watch the others play. A defence is no change of turn.
                view = look(self.viewer).view
                if view.secret is not None and not view.discreet:
                    self.viewer = None
        elif needed != self.viewer:
            secrets = any(look(seat).view.secret is not None for seat in (needed, self.viewer))
            self.curtain = needed if secrets else None
            self.viewer = None if secrets else needed
