"""A lesson under way: the live table, with each move put to the lesson first."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from engine import Action, State
from engine.advice import Advice, Plan
from robin_tui.cursor import MENU, Cursor, Option, Steps, TakeBack, grid
from robin_tui.drawing.spans import Block, Span, apart, line, width_of, wrap
from robin_tui.live.game import LiveGame
from robin_tui.live.seat_client import SeatUpdate
from robin_tui.presenter import Interlude, Scene
from robin_tui.screens import asking
from robin_tui.screens.page import Key, arrows, do
from robin_tui.screens.settings import SettingsPage
from robin_tui.seating import SaveMeta, Seat
from robin_tui.tutorial import pointing
from robin_tui.tutorial.attempt import Attempt, Route
from robin_tui.tutorial.guided import GuidedPage
from robin_tui.tutorial.lessons import Lesson, Remark, Step, following, lessons, prepared
from robin_tui.tutorial.onward import first_games
from robin_tui.tutorial.picture import PicturePage, pictures
from robin_tui.widgets.menu import Item
from robin_tui.widgets.prompt import cut, prompt, tab_strip

if TYPE_CHECKING:
    from robin_tui.app import RobinApp

ATTACK_TABS = 3
GO_ON = "Read below, then press Enter."


async def teach(
    app: "RobinApp", lesson: Lesson, index: int = 0, game: tuple[State, SaveMeta] | None = None
) -> None:
    """Open a lesson at a step, in place of any that is open, and at the step's own position."""
    state, label = game or await app.on_disk(prepared, lesson.steps[index].position)
    if app.settings.name:
        label = msgspec.structs.replace(label, seats=(Seat(app.settings.name), *label.seats[1:]))
    with app.batch_update():
        if isinstance(app.page, LessonPage):
            await app.back()
        await app.open(LessonPage(lesson, index, state, label.cleaned()))


class LessonPage(GuidedPage):
    def __init__(self, lesson: Lesson, index: int, state: State, label: SaveMeta) -> None:
        # No bot sits at the table, since the rivals make only the moves that the lesson cues.
        seats = tuple(Seat(seat.name) for seat in label.seats)
        self.table = LiveGame(state, SaveMeta(seats, standing="practice"))
        super().__init__(self.table.sit(label.people))
        self.lesson, self.index, self.label = lesson, index, label
        self.attempt = Attempt(self.step, state)
        self.lost = False
        """The step's goal is out of reach."""
        self.remark = self.step
        self.add_class("guided")
        self._opened = False
        self._route: Route = ()

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def state(self) -> State:
        return self.table.store.state

    @property
    def finished(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def reading(self) -> bool:
        """No move is wanted just now."""
        return self.lost or not self.step.moves

    # From step to step

    async def shown(self) -> None:
        await super().shown()
        if not self._opened:
            self._opened = True
            await self._begin_step()

    async def go_on(self) -> None:
        if self.lesson.steps[self.index + 1].position:
            await teach(self.robin, self.lesson, self.index + 1)
        else:
            self.index += 1
            await self._begin_step()

    async def _begin_step(self) -> None:
        for move in self.step.cue:
            seat = self.state.to_act or 0
            await self.table.play(seat, self.state.apply(move).moves[-1], self.table.store.revision)
        await self.catch_up()
        self.attempt = Attempt(self.step, self.state)
        self._ask()
        if self.step.page:
            self.waiting.append(PicturePage(self._picture(), self.step, self.presenter, self.go_on))
        progress = self.robin.progress
        if self.finished and self.lesson.name not in progress.lessons:
            learnt = (*progress.lessons, self.lesson.name)
            await self.robin.remember(msgspec.structs.replace(progress, lessons=learnt))
        await self.catch_up()

    def _picture(self) -> Interlude:
        shown = pictures(self.presenter, Scene(self.news.view, self.label.seats))
        return next(picture for picture in shown if self.step.page in picture.title)

    def _ask(self) -> None:
        """As in a real game, except that finding the best attack is left to the learner."""
        view, self.note = self.news.view, []
        if self.reading:
            ways = (Option(item.label, command=item.label) for item in self._ways_on())
            self.cursor = Cursor(grid([*ways, MENU]))
            return
        self.cursor = Cursor(asking.options(self.presenter, self.news))
        top = self.cursor.top
        if len(top) > 1 and top[0][0].label:
            attacks = (o.action for row in top for o in row[:ATTACK_TABS] if o.usable(view))
            self.cursor.seek(next(attacks, view.legal[0]))
        else:
            self.cursor.seek(self.presenter.preselect(view, None, None))

    def _ways_on(self) -> list[Item]:
        app, after = self.robin, following(self.lesson)
        if self.lost:
            game = self.attempt.start, self.label
            again = Item("Try again", partial(teach, app, self.lesson, self.index, game))
            return [again, Item("Skip this lesson", self._skip)]
        if not self.finished:
            return [Item("Go on", self.go_on)]
        ways = [Item(f"Next: {after.title}", partial(teach, app, after))] if after else []
        if after is None or after.game != self.lesson.game:
            ways = [*first_games(app, self.lesson.game), *ways]
        return [*ways, Item("Lessons", app.back)]

    async def _skip(self) -> None:
        """To the next lesson, or to the list after the last."""
        after = following(self.lesson)
        await (teach(self.robin, after) if after else self.robin.back())

    def heard(self, before: SeatUpdate, news: SeatUpdate) -> None:
        super().heard(before, news)
        self.waiting.clear()

    async def game_ended(self) -> None:
        """A lesson enters no result, and shows the ending as one of its steps."""

    # Moves

    async def take(self, steps: Steps) -> None:
        for step in steps:
            if objection := self._objection(step):
                words = pointing.worded(f"{objection} (`h` shows how.)", self.presenter.colour)
                self.note = line(Span("Not yet. ", pointing.INK), words)
                return
            revision = self.news.revision
            await super().take((step,))
            if self.news.revision == revision:
                return
            if self.attempt.done(self.state):
                await self.go_on()
                return
            if await self.table.think(self.attempt.lost, self.state):
                self._give_up()
                return

    def _objection(self, step: Action | TakeBack) -> str:
        if isinstance(step, TakeBack):
            made = self.attempt.made(self.state)
            recent = step.step in made if step.step else made
            return "" if recent else "There is nothing to take back in this step."
        legal = step in self.news.view.legal
        return self.attempt.objection(self.state, step) if legal else ""

    def _give_up(self) -> None:
        self.lost = True
        self._ask()

    def caution(self, action: Action) -> str:
        return ""

    async def command(self, name: str) -> None:
        ways = {item.label: item.run for item in self._ways_on()}
        await do(ways.get(name, partial(super().command, name)))

    async def hint(self) -> None:
        if self.reading:
            self.cursor.seek(self.cursor.top[0][0])
        elif route := await self.table.think(self.attempt.route, self.state):
            self._route = route
            await super().hint()
        else:
            self._give_up()

    async def advise(self, news: SeatUpdate) -> Advice:
        return Advice(Plan(self._route))

    def reason(self, advice: Advice) -> str:
        order = self.presenter.label(self.news.view, advice.action, self.scene.names)
        as_taught = all(str(action) in self.step.moves for action in advice.best.steps)
        return f"{order}. {self.step.hint * as_taught} Enter does it.".replace("  ", " ")

    def keys(self) -> list[Key]:
        if not self.reading:
            return super().keys()
        return [
            *arrows(self.cursor.move, "←→", "Choose"),
            Key("enter space", self.confirm, "Enter", self.cursor.option.label.partition(":")[0]),
            Key("h", self.hint),
            Key("m q", self.menu, "m", "Menu", "Skip or repeat this lesson, or leave"),
            *self.reading_keys(),
        ]

    def menu_items(self) -> list[Item]:
        app = self.robin
        return [
            Item("Back to the lesson", lambda: None),
            *[Item("Hint", self.hint), Item("Undo", self.undo)] * (not self.reading),
            Item("Start this lesson again", partial(teach, app, self.lesson)),
            Item("Skip this lesson", self._skip),
            Item("All lessons", app.back),
            Item("Cards and log", self.read),
            Item("Help", self.help),
            Item("Settings", lambda: app.open(SettingsPage())),
            Item("Quit", app.quit),
        ]

    # Painting

    def redraw(self) -> None:
        if not self.beats:
            self.remark = self._remark()
        super().redraw()

    def _remark(self) -> Remark:
        if self.lost:
            return Remark(say=self.step.otherwise)
        # Cards that were pointed at leave their places as soon as they are played.
        moved = self.step.at == "table" and self.attempt.made(self.state)
        return Remark(say=self.step.say) if moved else self.step

    def compose_scene(self) -> Scene:
        odds = self.lesson.odds and (self.lost or not self.step.puzzle)
        scene = replace(super().compose_scene(), notes={}, odds=odds)
        return replace(scene, option=Option(), row=None) if self.reading else scene

    def paint_question(self, width: int, height: int) -> Block:
        if self.beats or not self.reading:
            return super().paint_question(width, height)
        view, room = self.news.view, width - 4
        told = " ".join(self.presenter.story(view.events, self.scene.names))
        fresh = self.lost or self.lesson.steps[self.index - 1].moves
        words = self.presenter.colour(told) if told and fresh else line(GO_ON, role="dim")
        body = cut(wrap(words, room), height - 2, room)
        title = "Not this time" if self.lost else self.lesson.title
        title = f"✓ Lesson learnt: {title}" if self.finished else title
        tabs = tab_strip(self.cursor.tabs, self.cursor.option, view, room)
        return prompt([Span(title, "accent bold")], body, tabs, width, height)

    def key_bar(self, width: int, height: int) -> Block:
        steps = f"{self.index + 1}/{len(self.lesson.steps)}"
        where = line(f" Lesson {lessons().index(self.lesson) + 1}: {steps} ", role="good on_band")
        return [apart(super().key_bar(width - width_of(where), height)[0], where, width)]
