"""A live game's pending decision: where the cursor starts, and what the prompt says of it."""

from dataclasses import replace

from engine import Action
from robin_tui.cursor import Cursor
from robin_tui.drawing.spans import Block, Span, line, wrap
from robin_tui.live.seat_client import SeatClient, SeatUpdate
from robin_tui.presenter import Scene
from robin_tui.screens import asking
from robin_tui.screens.show import ShowPage
from robin_tui.widgets.prompt import prompt, share_out, tab_strip


class DecisionPage(ShowPage):
    def __init__(self, client: SeatClient) -> None:
        super().__init__(client)
        self.cursor = Cursor(asking.options(self.presenter, self.news))
        self.last: Action | None = None
        """What the player has just played or taken back."""
        self.aim: int | None = None
        """The row of the table that they were aiming at."""
        self.agreed: tuple[Action, ...] = ()
        """A move that Enter makes without a warning, having been hinted or warned of."""
        self._asked: object = None

    def heard(self, before: SeatUpdate, news: SeatUpdate) -> None:
        view, deciding = news.view, asking.has_the_move(news)
        asked = (news.revision, view.seat, news.request, news.curtain, deciding)
        if asked == self._asked:
            return
        self._asked, self.agreed, self.note = asked, (), []
        self.cursor = Cursor(asking.options(self.presenter, news))
        if deciding:
            self.cursor.y = self.aim or 0 if self.cursor.aims else 0
            self.cursor.seek(self.presenter.preselect(view, self.last, self.aim))
        elif not news.request:
            self.last = self.aim = None
        if deciding and news.moved and self.last and not self.waiting:
            told = self.presenter.story(view.events, news.meta.names)
            self.note = self.presenter.colour(" ".join(told)) if len(told) > 1 else []
        for owner in news.refused - before.refused:
            self.complain(f"{news.meta.names[owner]} would rather keep their tokens for now.")

    def complain(self, text: str) -> None:
        self.note = [Span(f"! {text}", "bad")]

    def compose_scene(self) -> Scene:
        scene = super().compose_scene()
        if self.beats or not asking.has_the_move(self.news):
            return scene
        return replace(scene, option=self.cursor.option, row=self.cursor.y)

    def paint_prompt(self, width: int, height: int) -> Block:
        if self.beats:
            beat, foot = self.beats[0], line("Any key skips", role="dim")
            text = [row for part in beat.text for row in wrap(part, width - 4)]
            return prompt([Span(beat.title, "bold")], text, foot, width, height)
        news, option, room = self.news, self.cursor.option, height - 2
        steps = [asking.title(self.presenter, news), *(o.label for o in self.cursor.trail)]
        tabs = tab_strip(self.cursor.tabs, option, news.view, width - 4)
        asked = asking.has_the_move(news) or asking.is_lender(news) or news.curtain is not None
        if asked or news.request:
            lines = 1 if self.has_class("-wide") else room  # A wide page has the log in sight.
            story = self.presenter.story(news.view.log, news.meta.names, lines)
            body = share_out(self.note, self._detail(), story, width - 4, room)
        else:
            body = (self.log_lines(width - 4, room) + wrap(self.note, width - 4))[-room:]
        title = [Span(" › ".join(steps), "accent bold" if asked else "bold")]
        return prompt(title, body, tabs, width, height, "accent" if asked else "edge")

    def _detail(self) -> Block:
        option, view = self.cursor.option, self.news.view
        if option.about or option.action is None:
            return [self.presenter.colour(option.about)]
        if not option.usable(view):
            return [] if self.note else [[Span(view.why_not(option.action) or "", "dim")]]
        return self.presenter.explain(self.compose_scene())
