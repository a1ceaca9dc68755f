"""A live game as it is watched: the news, its reveals and its interludes."""

from collections import deque

from textual.timer import Timer

from robin_tui.catalogue import CATALOGUE
from robin_tui.drawing.spans import Block, Line, Span, fit, line
from robin_tui.errors import RobinError
from robin_tui.live.seat_client import SeatClient, SeatUpdate
from robin_tui.presenter import Beat, Scene
from robin_tui.screens.board import BoardPage
from robin_tui.screens.interlude import InterludePage
from robin_tui.screens.page import Page

RECAP = 2


class ShowPage(BoardPage):
    """`news` is always the latest. Beats and interludes only delay what is seen of it."""

    def __init__(self, client: SeatClient) -> None:
        self.news = client.collect()[-1]
        super().__init__(self.news.view.options.game)
        self.client = client
        self.note: Line = []
        """A message for the prompt, until the next key or move."""
        self.beats: deque[Beat] = deque()
        self.waiting: deque[Page] = deque()
        """Interludes that have yet to be shown."""
        self.scene = Scene(self.news.view, self.news.meta.seats)
        self._beat_timer: Timer | None = None
        self._begun = self._ended = self._gone = False

    async def shown(self) -> None:
        self.client.set_pace(self.robin.settings.pace)
        if not self._begun:
            self._begun, app = True, self.app
            self.client.wake = lambda: app.call_later(self.catch_up)
            app.call_later(self.catch_up)
            self.heard(self.news, self.news)
            if recap := self.presenter.story(self.news.view.log, self.news.meta.names, RECAP):
                self.note = line(Span("Last: ", "accent"), self.presenter.colour(" ".join(recap)))
            if remark := self.client.remark or self._introduction():
                self.note = line(remark, role="accent")
        await self.catch_up()

    def _introduction(self) -> str:
        view = self.news.view
        fresh = view.options.variant and not view.log
        return CATALOGUE[view.options.game].choices[view.options.variant] if fresh else ""

    def hidden(self) -> None:
        self.client.attend(False)

    async def closing(self) -> None:
        self._gone = True
        if problem := await self.client.leave():
            self.robin.exit_error = f"The latest moves were not saved. {problem}"

    async def catch_up(self) -> None:
        if self._gone:
            return
        for news in self.client.collect():
            before, self.news = self.news, news
            if news.moved:
                self._stage(before, news)
            self.heard(before, news)
        if self.news.view.outcome and not self._ended:
            self._ended = True
            await self.game_ended()
        if self.app.screen is self and not self.beats:
            if self.waiting:
                await self.robin.open(self.waiting.popleft())
            else:
                self.client.attend()
        self.redraw()

    def heard(self, before: SeatUpdate, news: SeatUpdate) -> None:
        """For a subclass to keep up with each piece of news."""

    async def game_ended(self) -> None:
        try:
            news = self.news
            await self.robin.on_disk(
                self.robin.tables.enter_result, news.view, news.meta, self.client.seats
            )
        except RobinError as error:
            self.note = [Span(str(error), "bad")]

    def _stage(self, before: SeatUpdate, news: SeatUpdate) -> None:
        names = news.meta.names
        self.beats.clear()
        if self.robin.settings.animation and not self.client.hurried and self.app.screen is self:
            self.beats += self.presenter.beats(before.view, news.view, names)
            self._time_beat()
        if interludes := self.presenter.interludes(Scene(news.view, news.meta.seats)):
            # Whoever has fallen a whole day behind a shared table is shown only the latest.
            fresh = [InterludePage(interlude) for interlude in interludes]
            self.waiting = deque([*self.waiting, *fresh][-2:])

    def _time_beat(self) -> None:
        if self._beat_timer:
            self._beat_timer.stop()
        if self.beats:
            beat = self.beats[0]
            self._beat_timer = self.set_timer(
                beat.seconds, lambda: self.app.call_later(self._after, beat)
            )

    async def _after(self, beat: Beat) -> None:
        if self.beats and self.beats[0] is beat:
            self.beats.popleft()
            self._time_beat()
            await self.catch_up()

    async def skip_beats(self) -> None:
        self.beats.clear()
        await self.catch_up()

    def compose_scene(self) -> Scene:
        news, odds = self.news, self.robin.settings.odds
        notes = dict.fromkeys(news.absent, "away") | dict.fromkeys(news.stand_ins, "stand-in")
        if self.beats:
            beat = self.beats[0]
            return Scene(beat.view, news.meta.seats, odds=odds, marks=beat.marks, notes=notes)
        return Scene(news.view, news.meta.seats, odds=odds, notes=notes)

    def redraw(self) -> None:
        self.scene = self.compose_scene()
        super().redraw()

    def paint_status(self, width: int, height: int) -> Block:
        if self.news.warning:
            cause = self.news.warning.rpartition(": ")[2]  # The file's name would fill the line.
            text = f" Not saved, still trying: {cause}"
            return [fit(text, width, role="bad reverse bold")]
        return super().paint_status(width, height)
