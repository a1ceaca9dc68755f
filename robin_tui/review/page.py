"""Stepping through a game on the real table."""

from collections.abc import Hashable, Sequence
from functools import partial

from engine import State
from robin_tui.drawing.spans import Block, Span, clip, line, padded, wrap
from robin_tui.presenter import Scene
from robin_tui.review import chart
from robin_tui.review.study import Study
from robin_tui.review.timeline import Timeline
from robin_tui.screens.board import BoardPage
from robin_tui.screens.dialogs import Dialog
from robin_tui.screens.page import Key
from robin_tui.seating import SaveMeta
from robin_tui.widgets.menu import Item
from robin_tui.widgets.prompt import cut, prompt


class ReviewPage(BoardPage):
    def __init__(self, game: State, label: SaveMeta, seats: Sequence[int]) -> None:
        """`seats` are those of the people who are looking."""
        super().__init__(game.game)
        self.label = label
        self.timeline = Timeline(game, seats)
        app = self.robin
        self.study = Study(game, seats, app.thinkers, lambda: app.call_later(self._advanced))
        self.scene = Scene(self.timeline.view, label.seats)
        self._begun = False

    def shown(self) -> None:
        if self.timeline.finished and not self._begun:
            self._begun = True
            self.study.start()

    async def closing(self) -> None:
        self.study.stop()

    def _advanced(self) -> None:
        self.study.check()
        if self.robin.page:
            self.robin.page.redraw()

    def redraw(self) -> None:
        self.scene = Scene(self.timeline.view, self.label.seats, odds=self.robin.settings.odds)
        super().redraw()

    def keys(self) -> list[Key]:
        steps, part = self.timeline, self.timeline.chapters[-1][0].split()[0].lower()
        over = [
            Key(
                "a", self.open_chart, "a", "Analysis", "The chart, and the decisions that cost most"
            ),
            Key("t", self.try_again, "t", about="Try again from here, as a new practice game"),
            Key("x", self.toggle_cards, "x", about="Show or cover the hidden cards"),
            Key("s", self.next_seat, "s", about="Look from the next seat"),
            Key("c", self.toggle_study, "c", about="Cancel the analysis, or go on with it"),
        ]
        return [
            Key(
                "right space",
                lambda: steps.go(steps.index + 1),
                "←→",
                "Step",
                "One move back or on",
            ),
            Key("left", lambda: steps.go(steps.index - 1)),
            Key("down", partial(steps.by_turn, 1), "↑↓", "Turn", "One turn back or on"),
            Key("up", partial(steps.by_turn, -1)),
            Key(
                ". pagedown",
                partial(steps.by_chapter, 1),
                ", .",
                part.title(),
                f"One {part} back or on; Home and End go all the way",
            ),
            Key(", pageup", partial(steps.by_chapter, -1)),
            Key("home", partial(steps.go, 0)),
            Key("end", partial(steps.go, steps.last)),
            Key("enter m", self.menu, "Enter", "Menu"),
            *(over if steps.finished else []),
            Key("q escape backspace", self.robin.back, "q", "Leave"),
            *self.reading_keys(),
        ]

    async def clicked(self, target: Hashable) -> None:
        if isinstance(target, tuple):
            self.timeline.go(target[1])
        await super().clicked(target)

    async def menu(self) -> None:
        timeline = self.timeline
        over = [
            Item("Chart and costliest decisions", self.open_chart),
            *[Item("Try again from here", self.try_again)] * (timeline.index < timeline.last),
            Item(
                f"{'Cover' if timeline.uncovered else 'Show'} the hidden cards", self.toggle_cards
            ),
            Item("Look from the next seat", self.next_seat),
            *[Item("Cancel the analysis", self.study.stop)] * self.study.running,
        ]
        items = [
            Item("Back to the table", lambda: None),
            *(over if timeline.finished else []),
            Item("Cards and log", self.read),
            Item("Leave the review", self.robin.back),
        ]
        waiting = "Hidden cards, analysis and trying again wait until the game is over."
        await self.robin.open(Dialog("Review", waiting * (not timeline.finished), items))

    async def open_chart(self) -> None:
        await self.robin.open(
            chart.ChartPage(self.timeline, self.study, self.label.names, self.toggle_study)
        )

    def toggle_study(self) -> None:
        (self.study.stop if self.study.running else self.study.start)()

    def toggle_cards(self) -> None:
        self.timeline.uncovered = not self.timeline.uncovered

    def next_seat(self) -> None:
        order = [None, *range(len(self.label.seats)), None]
        self.timeline.seat = order[order.index(self.timeline.seat) + 1]

    async def try_again(self) -> None:
        timeline, app = self.timeline, self.robin
        if timeline.index == timeline.last:
            await app.tell("Try again", "Step back to a decision first.")
            return
        title = f"Practice from {timeline.chapters[timeline.index][0]}"
        label = SaveMeta(self.label.seats, title, standing="practice")
        await app.play_at(await app.on_disk(app.tables.starting_from, timeline.state, label))

    def paint_prompt(self, width: int, height: int) -> Block:
        timeline, names, room = self.timeline, self.label.names, height - 2 - self.timeline.finished
        view, colour = self.scene.view, self.presenter.colour
        mistakes = [a for a in self.study.found if a.mistake and a.index == timeline.index]
        if mistakes:
            text = [
                clip(colour(told), width - 4)
                for told in chart.critique(timeline, mistakes[0], names)
            ]
        else:
            told = self.presenter.story(view.events, names) or self.presenter.story(
                view.log, names, 1
            )
            text = cut(
                wrap(colour(" ".join(told) or "The game begins."), width - 4), room - 1, width - 4
            )
            text.append(line(self._next_move(), role="dim"))
        body, foot = padded(text, room), f"Step {timeline.index} of {timeline.last}"
        if timeline.finished:
            seat = self.study.nearest_seat(timeline.seat)
            chance = self.study.chance(seat, timeline.index)
            foot += "" if chance is None else f" · {names[seat]} wins about {chance:.0%}"
            if self.study.progress == 1:
                body += chart.columns(self.study, seat, timeline.last, width - 4, 1, timeline.index)
            else:
                body.append(chart.progress(self.study))
        chapter = timeline.chapters[timeline.index][0]
        title = f"Review · {chapter} · {self.presenter.question(view, names)}"
        return prompt([Span(title, "bold")], body, line(foot), width, height, "edge")

    def _next_move(self) -> str:
        timeline, names = self.timeline, self.label.names
        if timeline.state.outcome:
            return self.presenter.verdict(self.scene.view, names)[0] + "."
        if not timeline.finished:
            return "This is where the game stands." * (timeline.index == timeline.last)
        view = timeline.state.view(timeline.state.to_act)
        action = timeline.states[timeline.index + 1].moves[-1]
        return f"Next: {self.presenter.label(view, action, names)}."
