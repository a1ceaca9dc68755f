"""The end of a live game: its result, and what to do next."""

import asyncio
import dataclasses
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual.message import Message

from robin_tui.drawing.spans import Line
from robin_tui.live.seat_client import SeatClient
from robin_tui.live.updates import SeatUpdate
from robin_tui.screens.messages import Leave, Review, SayOnExit, StartGame
from robin_tui.session.cursor import Option
from robin_tui.session.frame import Frame, Question, Seating
from robin_tui.session.profile import Profile

if TYPE_CHECKING:
    from robin_tui.results.report import Report


class Ending:
    def __init__(
        self, client: SeatClient, profile: Profile, post: Callable[[Message], object]
    ) -> None:
        self.client, self.profile, self.post = client, profile, post
        self.update: SeatUpdate | None = None
        self.report: Report | None = None
        self.at_table = False
        """The player has gone back to look at the final position."""
        self.note: Line = []

    async def arrive(self, update: SeatUpdate) -> None:
        first, self.update = self.update is None, update
        if first:
            await self.record(update)

    async def record(self, update: SeatUpdate) -> None:
        """Work out the scorecard, and enter the game in the results if it counts."""
        if game := self.client.finished_game():
            finish = self.profile.launcher.finish
            self.report = await asyncio.to_thread(finish, game, update.meta, self.client.seats)
            if self.report.daily_line:
                self.post(SayOnExit(self.report.daily_line))

    def frame(self, update: SeatUpdate, seating: Seating) -> Frame:
        if self.at_table:
            back = Option("The result", run=self.turn)
            return Frame(update.view, seating, Question("table", "The end", tabs=(back,)), "table")
        # Nothing is selected at first, so that an Enter too many does not sweep the ending away.
        tabs = self.tabs()
        offers = (f"n: {tab.label}. {tab.about}" for tab in tabs if tab.key == "n")
        nothing = Option(about=next(offers, "Choose with the arrows."))
        question = Question("over", "What next?", tabs=(nothing, *tabs), note=self.note)
        return Frame(update.view, dataclasses.replace(seating, report=self.report), question)

    def tabs(self) -> list[Option]:
        tabs = [
            Option("Review", run=self.review, key="r", about="Step through the game."),
            Option("Rematch", run=self.rematch, about="The same table, and a new deal."),
            Option("See the table", run=self.turn, about="The cards as they lay at the end."),
            Option("Title screen", run=partial(self.post, Leave(to_title=True)), key="q"),
        ]
        if idea := self.report and self.report.suggestion:
            start = partial(self.post, StartGame(idea.request))
            tabs.insert(0, Option(idea.label, run=start, key="n", about=idea.why))
        return tabs

    def turn(self) -> None:
        self.at_table = not self.at_table

    def review(self) -> None:
        if self.update and (game := self.client.finished_game()):
            self.post(Review(game, self.update.meta, self.client.seats))

    def rematch(self) -> None:
        if self.report:
            self.post(StartGame(self.report.rematch, ask_first=self.report.own_cards))
