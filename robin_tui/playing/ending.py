"""The end of a live game: its result, and what to do next."""

import asyncio
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from textual.message import Message

from robin_tui.catalogue import GameRequest
from robin_tui.cursor import Option
from robin_tui.drawing.spans import Line, Span
from robin_tui.errors import RobinError
from robin_tui.frame import Frame, Question, Seating
from robin_tui.live.launcher import daily_result
from robin_tui.live.seat_client import SeatClient
from robin_tui.live.updates import SeatUpdate
from robin_tui.presenter import presenter_of
from robin_tui.profile import Profile
from robin_tui.screens.messages import Leave, Review, SayOnExit, StartGame


class Ending:
    def __init__(
        self, client: SeatClient, profile: Profile, post: Callable[[Message], object]
    ) -> None:
        self.client, self.profile, self.post = client, profile, post
        self.update: SeatUpdate | None = None
        self.at_table = False
        """The player has gone back to look at the final position."""
        self.note: Line = []

    async def arrive(self, update: SeatUpdate) -> None:
        first, self.update = self.update is None, update
        if first:
            await self.record(update)

    async def record(self, update: SeatUpdate) -> None:
        if result := daily_result(update.view, update.meta):
            self.post(SayOnExit(result))
        try:
            enter = self.profile.launcher.enter_result
            await asyncio.to_thread(enter, update.view, update.meta, self.client.seats)
        except RobinError as error:
            self.note = [Span(str(error), "bad")]

    def frame(self, update: SeatUpdate, seating: Seating) -> Frame:
        headline = presenter_of(update.view.options.game).verdict(update.view, seating.names)[0]
        if self.at_table:
            question = Question("table", headline, tabs=(Option("The result", run=self.turn),))
            return Frame(update.view, seating, question, "table")
        # Nothing is selected at first, so that an Enter too many does not sweep the ending away.
        tabs = (Option(about="Choose what to do next with the arrows."), *self.tabs())
        return Frame(update.view, seating, Question("over", headline, tabs=tabs, note=self.note))

    def tabs(self) -> list[Option]:
        return [
            Option("Review", run=self.review, key="r", about="Step through the game."),
            Option("Rematch", run=self.rematch, about="The same table, and a new deal."),
            Option("See the table", run=self.turn),
            Option("Title screen", run=partial(self.post, Leave(to_title=True)), key="q"),
        ]

    def turn(self) -> None:
        self.at_table = not self.at_table

    def review(self) -> None:
        if self.update and (game := self.client.finished_game()):
            self.post(Review(game, self.update.meta, self.client.seats))

    def rematch(self) -> None:
        if update := self.update:
            options = replace(update.view.options, first=None)
            request = GameRequest(options, update.meta.lending(update.meta.people, False).seats)
            self.post(
                StartGame(request, ask_first=request.deal()[0].options.cards != options.cards)
            )
