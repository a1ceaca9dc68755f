"""The seat whose view a terminal is shown, and all else that it is told of the table."""

from collections.abc import Collection

from msgspec.structs import replace

from engine import Update, View
from robin_tui.live import held
from robin_tui.live.game import LiveGame
from robin_tui.live.updates import SeatUpdate


class Viewpoint:
    """Subscribe to the store with `turn`, and give each of its updates to `describe`."""

    def __init__(self, game: LiveGame, seats: Collection[int]) -> None:
        self._game = game
        self._table = game.seats
        self.seats = tuple(seats)
        self.viewer: int | None = None
        self.curtain: int | None = None
        self.latest: SeatUpdate = self.look()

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
        if self.curtain is not None:
            self.viewer = self.curtain
            self.curtain = None
            self._game.store.republish()

    def turn(self) -> int | None:
        """Turn to whichever of this keyboard's seats is needed, behind a curtain if need be."""
        look = self._game.store.look
        request = self._table.request
        needed = request.owner if request else self._game.store.state.to_act
        if needed is None or not self.decides_for(needed):
            self.curtain = None
            self.viewer = self._onlooker()
        elif self.seats == (needed,):
            self.viewer = needed
        elif needed != self.viewer:
            if any(look(seat).view.secret is not None for seat in (needed, self.viewer)):
                self.curtain = needed
                self.viewer = None
            else:
                self.curtain = None
                self.viewer = needed
        return self.viewer

    def _onlooker(self) -> int | None:
        if len(self.seats) <= 1:
            return next(iter(self.seats), None)
        if self.viewer is not None and self.viewer not in self.seats:
            return self.caller
        # Everybody looks up to watch the others play. A defence is no change of turn.
        view = self._game.store.look(self.viewer).view
        return None if view.secret is not None and not view.discreet else self.viewer

    def look(self) -> SeatUpdate:
        """The table as it stands, for a subscriber to begin with."""
        self.latest = self._whole(self._game.store.look(self.turn()))
        return self.latest

    def describe(self, update: Update) -> SeatUpdate:
        """With a revision of this terminal's own, which changes whenever its decision does."""
        last = self.latest
        whole = self._whole(update)
        if last.ahead or whole.ahead:  # Choices made at the same time do not touch each other.
            same = last.view.legal == whole.view.legal
        else:
            same = update.before is None and last.view.seat == whole.view.seat
            if same:
                whole = replace(whole, view=last.view)  # It has the events of the whole move.
        self.latest = replace(whole, revision=last.revision + (not same))
        return self.latest

    def _whole(self, update: Update) -> SeatUpdate:
        table = self._table
        state = self._game.store.state
        seat = self.viewer
        early = self._ahead(update.view)
        automatic = not early and bool(table.forced())
        to_act = seat == state.to_act and self.decides_for(seat) and not table.request
        chosen = held.steps_of(state, table.meta, seat) if seat is not None and not early else ()
        return SeatUpdate(
            early or update.view,
            update.revision,
            update.moved,
            table.meta,
            table.request,
            table.lending.refused,
            self.curtain,
            table.stand_ins,
            table.absent,
            before=update.before if update.moved else None,
            deciding=bool(early) or (to_act and not automatic and not chosen),
            automatic=automatic and (seat == state.to_act or state.to_act in table.team),
            proposal=table.proposal,
            ahead=bool(early),
            held=chosen,
            waiting_for=table.waiting_for,
            caller=self.caller,
            said=self._game.said,
            aim=() if to_act else self._game.aim,
        )

    def _ahead(self, view: View) -> View | None:
        """With people at other terminals, a seat chooses at the same time as they do."""
        table = self._table
        seat = view.seat
        if seat is None or self.seats != (seat,) or len(table.meta.people) < 2:
            return None
        if table.bot_at(seat):
            return None
        early = held.choosing(table.store.state, table.meta, seat)
        return replace(early.view(seat), events=view.events) if early else None
