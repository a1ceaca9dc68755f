"""The end of a live game: its result, and what to do next."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from msgspec import structs

from engine import State, View
from robin_tui.deals.seating import SaveMeta
from robin_tui.session.book import OpenBook
from robin_tui.session.company import Company
from robin_tui.session.dialogs import Leave, SetUp
from robin_tui.session.frame import Frame, Note, Question, Seating
from robin_tui.session.options import Job, Next, Option
from robin_tui.session.profile import Profile
from robin_tui.text.words import percent

if TYPE_CHECKING:
    from robin_tui.results.report import Report


class Ending:
    report: "Report"

    def __init__(
        self,
        profile: Profile,
        game: State,
        meta: SaveMeta,
        seats: tuple[int, ...],
        company: Company | None,
    ) -> None:
        self.game = game
        self.at_table = False
        """The player has gone back to look at the final position."""
        self._profile = profile
        self._meta = meta
        self._seats = seats
        self._company = company

    async def work_out(self) -> None:
        self.report = await asyncio.to_thread(self._report)
        self._profile.parting = self.report.daily_line or self._profile.parting

    def _report(self) -> "Report":
        from robin_tui.results.report import finish

        card = self._profile.scorecard(self.game, self._meta.names, self._seats)
        report = finish(self.game, self._meta, self._seats, card, self._profile.storage.results)
        return structs.replace(report, chance=self._chance_before_the_end())

    def _chance_before_the_end(self) -> str:
        if not self._seats:
            return ""
        chapter = self._profile.presenter_of(self.game.game).chapter
        views = [state.view(self._seats[0]) for state in self.game.history()]
        last = chapter(views[-1])[0]
        earlier = [view for view in views if chapter(view)[0] != last]
        return f"{percent(earlier[-1].win_chance())} to win, before {last}." if earlier else ""

    def frame(self, view: View, seating: Seating, note: Note | None) -> Frame:
        if self.at_table:
            back = Option("The result", id="result", job=self._turn)
            return Frame(view, seating, Question("table", "The end", options=(back,)), "table")
        if self._company and (news := self._company.rematch_news()):
            note = note or Note(news, "good")
        question = Question("over", "What next?", "over", tuple(self._options()), note=note)
        return Frame(view, replace(seating, report=self.report), question)

    def _options(self) -> list[Option]:
        review = Option(
            "Review", id="review", job=self._review, key="r", about="Step through the game."
        )
        table = Option(
            "See the table", id="table", job=self._turn, about="The cards as they lay at the end."
        )
        if self._company:
            about = "A new deal, once every player who is here has asked. This game is kept."
            ask = Option("Rematch", id="rematch", job=self._company.ask_for_rematch, about=about)
            lobby = Option("Lobby", id="leave", job=Leave, key="q")
            return [review, ask, table, lobby] if self._seats else [review, table, lobby]
        about = "The same table, and a new deal."
        options = [
            review,
            Option("Rematch", id="rematch", job=self._rematch, about=about),
            table,
            Option("Title screen", id="leave", job=partial(Leave, to_title=True), key="q"),
        ]
        if idea := self.report.suggestion:
            start: Job = self._open_book
            if idea.request:
                start = partial(self._profile.start, idea.request)
            options.insert(0, Option(idea.label, id="next", job=start, key="n", about=idea.why))
        if self.game.options.ballad is not None and idea and idea.request:
            about = "What you have won, and what comes next."
            options.insert(-1, Option("The book", id="book", job=self._open_book, about=about))
        return options

    def _open_book(self) -> Next:
        """A ballad's table goes on together, and any other keeps its people."""
        like = self.report.rematch
        keeps_table = like.options.ballad is not None or len(self._meta.people) > 1
        return Leave(to_title=True, then=OpenBook(like if keeps_table else None))

    def _turn(self) -> None:
        self.at_table = not self.at_table

    def _review(self) -> Next:
        from robin_tui.session.review.review_session import ReviewSession

        return ReviewSession(self._profile, self.game, self._meta, self._seats)

    async def _rematch(self) -> Next:
        if self.report.own_cards:
            return SetUp(self.report.rematch)
        return await self._profile.start(self.report.rematch)
