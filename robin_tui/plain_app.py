"""Plain mode's counterpart of the App: the one place that knows how every page is told."""

import asyncio
from typing import assert_never

from robin_tui.gallery import plain as gallery
from robin_tui.games import GAMES
from robin_tui.menus import ladder
from robin_tui.menus.book import Book
from robin_tui.menus.checklists import Checklist
from robin_tui.menus.forms import Form
from robin_tui.menus.lobby import Lobby
from robin_tui.menus.saves import SavedGames
from robin_tui.menus.title import Place, Rulebook
from robin_tui.plain import forms, pages, saves
from robin_tui.plain.command_line import read_rules
from robin_tui.plain.exercises import ExerciseSitting
from robin_tui.plain.game import GameSitting
from robin_tui.plain.review import ReviewSitting, tell_analysis
from robin_tui.plain.visit import Visit
from robin_tui.rescue.plain.plan import PlanSitting
from robin_tui.session.book import OpenBook
from robin_tui.session.lessons.exercise_session import ExerciseSession
from robin_tui.session.options import Next
from robin_tui.session.planning.plan_session import PlanSession
from robin_tui.session.playing.play_session import PlaySession
from robin_tui.session.review.analysis import Analysis
from robin_tui.session.review.review_session import ReviewSession
from robin_tui.tally.plain import TallySitting
from robin_tui.tally.session import TallySession


class PlainApp(Visit):
    async def open(self, page: Next) -> None:
        match page:
            case PlaySession():
                await GameSitting(self, page, GAMES[page.game].narrator()).run()
            case ExerciseSession():
                await ExerciseSitting(self, page, GAMES[page.game].narrator()).run()
            case PlanSession():
                await PlanSitting(self, page, GAMES[page.game].narrator()).run()
            case ReviewSession():
                await ReviewSitting(self, page, GAMES[page.game].narrator()).run()
            case TallySession():
                await TallySitting(self, page).run()
            case Analysis():
                await tell_analysis(self, page)
            case Form():
                await forms.fill_in(self, page)
            case SavedGames():
                await saves.browse(self, page)
            case Checklist():
                await pages.checklist(self, page)
            case OpenBook(like):
                await pages.book(self, await asyncio.to_thread(Book, self.profile, like))
            case Lobby():
                await pages.lobby(self, page)
            case Rulebook(game):
                await read_rules(self.console, self.profile.presenter_of(game).rules)
            case Place():
                await self._go_to(page)
            case _:
                raise TypeError(f"There are no words for {page!r}.")

    async def _go_to(self, place: Place) -> None:
        match place.name:
            case "results":
                await pages.results(self)
            case "gallery":
                await gallery.browse(self)
            case "ladder":
                await self.follow(await ladder.leaders(self.profile))
            case _:
                assert_never(place.name)
