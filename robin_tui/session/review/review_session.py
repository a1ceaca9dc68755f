"""A game under review, as a player steps through it."""

from collections.abc import Sequence
from functools import partial

from engine import State
from robin_tui.deals.seating import SaveMeta
from robin_tui.session.base import Session
from robin_tui.session.dialogs import Done, Leave, Notice
from robin_tui.session.frame import Frame, Question, Seating
from robin_tui.session.options import Next, Option
from robin_tui.session.profile import Profile
from robin_tui.session.review.analysis import Analysis
from robin_tui.session.review.review import Review

STORY_KEY = " Analysis (a) has its story: the chart, and the turning points."
LONGEST_STORY = 140
"""In characters: two lines of the narrowest prompt."""


class ReviewSession(Session):
    def __init__(
        self, profile: Profile, state: State, meta: SaveMeta, seats: Sequence[int]
    ) -> None:
        """`seats` are those of the people who are looking."""
        super().__init__(profile, state.game)
        self.review = Review(state, meta, seats, self.presenter)
        self.timeline = self.review.timeline
        self.analysis = Analysis(self.review, profile)
        self.analysis.subscribe(self.publish)

    async def open(self, spoken: bool = False) -> None:
        """A listener has no chart to watch, and waits for the analysis only if they ask."""
        await super().open(spoken)
        if self.timeline.finished and not spoken:
            self.analysis.start()

    async def close(self) -> None:
        await super().close()
        self.analysis.stop()

    async def advance(self, in_sight: bool = True) -> None:
        self.analysis.check()
        shown = self.profile.settings.odds and not self.spoken and not self.timeline.uncovered
        self.chance.follow(self.timeline.view if shown else None)

    # What to show

    def frame(self) -> Frame:
        view = self.timeline.view
        review = self.review
        if told := review.here():
            title = told.headline
            text = " ".join(told.details)
        else:
            title = f"{self.timeline.chapter} · {self.presenter.question(view, review.names)}"
            text = self._last_move()
        seating = Seating(review.meta.seats, odds=self.profile.settings.odds, caption="Review")
        question = Question("review", title, "review", text=[self.presenter.colour(text)])
        return Frame(view, seating, question, "table" if view.outcome else "")

    def _last_move(self) -> str:
        view = self.timeline.view
        names = self.review.names
        told = self.presenter.story(view.events, names) or self.presenter.story(view.log, names, 1)
        if not told:
            return "The game begins." + (STORY_KEY if self.timeline.finished else "")
        while len(told) > 1 and len(" ".join(told)) > LONGEST_STORY:
            told = told[1:]
        return " ".join(told)

    # What the player does

    def offered(self) -> list[Option]:
        timeline = self.timeline
        options = [
            Option("The next turn", id="next", job=partial(timeline.by_turn, 1)),
            Option("Back a turn", id="previous", job=partial(timeline.by_turn, -1)),
            Option("The next day or round", id="skip", job=partial(timeline.by_chapter, 1)),
            Option("Back a day or round", id="rewind", job=partial(timeline.by_chapter, -1)),
            *self.menu(),
            Option("One move on", id="step", job=lambda: timeline.go(timeline.index + 1)),
            Option("One move back", id="unstep", job=lambda: timeline.go(timeline.index - 1)),
            Option("To the start", id="start", job=partial(timeline.go, 0)),
            Option("To the end", id="end", job=partial(timeline.go, timeline.last)),
        ]
        if timeline.finished and not self.analysis.running and not self.spoken:
            options.append(Option("Go on analysing", id="pause", job=self.analysis.toggle))
        return options

    def menu(self) -> list[Option]:
        options = []
        if self.timeline.finished:
            cards = "Cover the hidden cards" if self.timeline.uncovered else "Show the hidden cards"
            options += [
                Option("The story of the game", id="analyse", job=lambda: self.analysis),
                Option("Try again from here", id="try", job=self._try_again),
                Option(cards, id="uncover", job=self._turn_cards),
                Option("Look from the next seat", id="seat", job=self._next_seat),
            ]
        if self.analysis.running:
            options.append(Option("Cancel the analysis", id="pause", job=self.analysis.toggle))
        return [*options, Option("Leave the review", id="leave", job=Leave)]

    def _turn_cards(self) -> Done:
        self.timeline.uncovered = not self.timeline.uncovered
        return Done(f"The hidden cards are {'shown' if self.timeline.uncovered else 'hidden'}.")

    def _next_seat(self) -> Done:
        order = [None, *range(len(self.review.names)), None]
        seat = self.timeline.seat = order[order.index(self.timeline.seat) + 1]
        who = "whoever is to move" if seat is None else self.review.names[seat]
        return Done(f"The table is now as {who} sees it.")

    async def _try_again(self) -> Next:
        if self.timeline.index == self.timeline.last:
            return Notice("Try again", "Step back to a decision first.")
        return await self.analysis.try_again(self.timeline.index)
