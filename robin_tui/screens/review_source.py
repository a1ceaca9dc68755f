"""A game under review as a source of views for the game screens."""

from collections.abc import Sequence
from functools import partial

from engine import State
from robin_tui.deals.seating import SaveMeta
from robin_tui.drawing.spans import Block
from robin_tui.screens.messages import Leave, PlayFrom
from robin_tui.screens.modals import Notice
from robin_tui.screens.source import Source
from robin_tui.screens.story import StoryScreen
from robin_tui.session.cursor import Option
from robin_tui.session.frame import Frame, Question, Seating
from robin_tui.session.profile import Profile
from robin_tui.session.review.analysing import Analysing
from robin_tui.session.review.review import Review
from robin_tui.text.errors import RobinError
from robin_tui.widgets.controls import Item
from robin_tui.widgets.review_controls import Commands, ReviewControls

STORY_KEY = " Press a for its story: the chart, and the turning points."
LONGEST_STORY = 140
"""In characters: two lines of the narrowest prompt."""


class ReviewSource(Source):
    def __init__(
        self, state: State, meta: SaveMeta, seats: Sequence[int], profile: Profile
    ) -> None:
        """`seats` are those of the people who are looking."""
        super().__init__(state.game)
        self.review, self.profile = Review(state, meta, seats), profile
        self.timeline = self.review.timeline
        self.analysing = Analysing(self.review, profile.reviews, lambda: self.changed())
        self._panel: ReviewControls | None = None

    def panel(self) -> ReviewControls:
        self._panel = ReviewControls(self.analysing, self._commands(), lambda: self.changed())
        return self._panel

    async def open(self) -> None:
        if self.timeline.finished:
            self.analysing.start()

    async def close(self) -> None:
        self.analysing.stop()

    async def advance(self, in_sight: bool) -> None:
        self.analysing.check()
        if self._panel:
            self._panel.refresh()
        if isinstance(self.app.screen, StoryScreen) and self.app.screen.is_mounted:
            self.app.screen.catch_up()

    # What to show

    def frame(self) -> Frame:
        view, review = self.timeline.view, self.review
        seating = Seating(review.meta.seats, odds=self.profile.settings.odds, caption="Review")
        title = f"{self.timeline.chapter} · {self.presenter.question(view, review.names)}"
        text = self._text()
        if told := review.here():
            title, text = told.headline, self._coloured([" ".join(told.details)])
        # The arrows step through the game, so the cursor rests on nothing.
        question = Question("review", title, tabs=(Option(),), text=text)
        return Frame(view, seating, question, "table" if view.outcome else "")

    def _text(self) -> Block:
        view, names, story = self.timeline.view, self.review.names, self.presenter.story
        opening = "The game begins." + (STORY_KEY if self.timeline.finished else "")
        told = story(view.events, names) or story(view.log, names, 1) or [opening]
        while len(told) > 1 and len(" ".join(told)) > LONGEST_STORY:
            told = told[1:]
        return self._coloured([" ".join(told)])

    def _coloured(self, sentences: Sequence[str]) -> Block:
        return list(map(self.presenter.colour, sentences))

    # What the player does

    def _commands(self) -> Commands:
        timeline = self.timeline
        always: Commands = {
            "step on": lambda: timeline.go(timeline.index + 1),
            "step back": lambda: timeline.go(timeline.index - 1),
            "turn on": partial(timeline.by_turn, 1),
            "turn back": partial(timeline.by_turn, -1),
            "part on": partial(timeline.by_chapter, 1),
            "part back": partial(timeline.by_chapter, -1),
            "start": partial(timeline.go, 0),
            "end": partial(timeline.go, timeline.last),
            "leave": self._leave,
        }
        once_over: Commands = {
            "story": self._tell_story,
            "try again": self._try_again,
            "cards": self._turn_cards,
            "seat": self._next_seat,
            "analysis": self.analysing.toggle,
        }
        return {**always, **once_over} if timeline.finished else always

    def menu(self) -> list[Item]:
        timeline, items = self.timeline, []
        if timeline.finished:
            cards = "Cover the hidden cards" if timeline.uncovered else "Show the hidden cards"
            items += [
                Item("The story of the game", self._tell_story),
                Item("Try again from here", self._try_again),
                Item(cards, self._turn_cards),
                Item("Look from the next seat", self._next_seat),
            ]
        if self.analysing.running:
            items.append(Item("Cancel the analysis", self.analysing.toggle))
        return [*items, Item("Leave the review", self._leave)]

    def _leave(self) -> None:
        self.app.post_message(Leave())

    def _tell_story(self) -> None:
        def go(index: int | None) -> None:
            self.timeline.go(self.timeline.index if index is None else index)
            self.changed()

        self.app.push_screen(StoryScreen(self.analysing), go)

    def _turn_cards(self) -> None:
        self.timeline.uncovered = not self.timeline.uncovered
        self.changed()

    def _next_seat(self) -> None:
        order = [None, *range(len(self.review.names)), None]
        self.timeline.seat = order[order.index(self.timeline.seat) + 1]
        self.changed()

    def _try_again(self) -> None:
        try:
            if self.timeline.index == self.timeline.last:
                raise RobinError("Step back to a decision first.")
            self.app.post_message(PlayFrom(*self.review.practice()))
        except RobinError as error:
            self.app.push_screen(Notice("Try again", str(error)))
