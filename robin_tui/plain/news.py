"""Reading out what happens at a table."""

import asyncio

from robin_tui.live.seat_client import SeatClient
from robin_tui.live.updates import SeatUpdate
from robin_tui.plain.narrator import narrator_of
from robin_tui.plain.prompt import progress
from robin_tui.plain.visit import Visit
from robin_tui.session.presenter import presenter_of

RECAP = 3


class News:
    def __init__(self, visit: Visit, client: SeatClient) -> None:
        self._visit, self._client = visit, client
        self.update = client.collect()[-1]
        self.woken = asyncio.Event()
        self.dawn = False
        """The day has begun, and nobody has moved since."""
        self._narrator = narrator_of(self.update.view.options.game)
        self._last = ""
        """The latest line, unless the player has been asked something since."""
        client.wake = self.woken.set

    def recap(self) -> None:
        view, names = self.update.view, self.update.meta.names
        lines = self._narrator.story(None, view.log, names)[-RECAP:]
        self._visit.console.tell(progress(view) if view.log else "", *lines, self._client.remark)

    def catch_up(self) -> SeatUpdate:
        self.woken.clear()
        for update in self._client.collect():
            for line in self._lines(self.update, update):
                self._visit.console.tell("And again." if line == self._last else line)
                self._last = line
            self.update = update
            if update.moved:
                self.dawn = any(event.kind == self._narrator.dawn for event in update.view.events)
        if self.update.deciding or self.update.request:
            self._last = ""
        return self.update

    def _lines(self, before: SeatUpdate, update: SeatUpdate) -> list[str]:
        narrator, names = self._narrator, update.meta.names
        events, mover = update.view.events, update.before.to_act if update.before else None
        if mover is not None and update.meta.seats[mover].bot and not before.deciding:
            events = tuple(event for event in events if event.kind not in narrator.interim)
        lines = narrator.story(update.before, events, names) if update.moved else []
        if words := presenter_of(update.view.options.game).team:
            # A plan is said before its move, and advice to the next player after it.
            odds = self._visit.profile.settings.odds
            told = [r for r in update.said if not (before.proposal and isinstance(r.what, tuple))]
            first = words.spoken([r for r in told if r.seat == mover], names, odds)
            last = words.spoken([r for r in told if r.seat != mover], names, odds)
            lines = [*first, *lines, *last]
        if update.deciding and update.suggestion not in ((), before.suggestion):
            lines.append("Type accept to play that.")
        if not update.moved and len(update.view.log) < len(before.view.log):
            lines.append("The last move was taken back.")
        lines += [f"{names[seat]} refuses." for seat in update.refused - before.refused]
        lines += [f"{names[seat]} has left." for seat in update.absent - before.absent]
        lines += [f"{names[seat]} is here." for seat in before.absent - update.absent]
        lines += [f"A bot stands in for {names[s]}." for s in update.stand_ins - before.stand_ins]
        return lines
