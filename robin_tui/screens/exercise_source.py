"""A lesson or a puzzle as a source of views for the game screens."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from engine import Action, EngineError
from engine.team.calls import Call
from robin_tui.drawing.spans import Block, Line, Span, line
from robin_tui.playing.reveals import Reveals
from robin_tui.screens.messages import Leave, ShowSource, StartGame
from robin_tui.screens.modals import offer
from robin_tui.screens.source import Source
from robin_tui.session.cursor import Option, Steps, TakeBack
from robin_tui.session.frame import Frame, Question, Seating
from robin_tui.session.lessons.exercise import Exercise, Hint, Way
from robin_tui.session.profile import Profile
from robin_tui.widgets.controls import Item, call
from robin_tui.widgets.remarks import RemarkPanel

SLOWER = 1.5
"""As for a player's own moves in a live game."""
STORY_LINES = 3
CALL_OUT = "Call out"
AFRESH = {"attack_won", "attack_failed", "turn_began"}
"""After these, no move is under way."""


class ExerciseSource(Source):
    plays = True

    def __init__(self, exercise: Exercise, profile: Profile) -> None:
        super().__init__(exercise.state.game)
        self.exercise, self.profile = exercise, profile
        exercise.recall(profile.progress)
        self.reveals = Reveals(lambda: self.changed())
        self.note: Line = []
        self.proposal: Hint | None = None
        """What Enter will do, until the cursor moves."""
        self.told: list[str] = []
        """What the latest moves did."""
        self.last: Action | None = None
        self._remark = exercise.remark
        self._panel: RemarkPanel | None = None

    def panel(self) -> RemarkPanel:
        self._panel = RemarkPanel(self.presenter.colour, points=self.exercise.points)
        self._panel.remark = self._remark
        return self._panel

    async def close(self) -> None:
        self.reveals.stop()

    async def advance(self, in_sight: bool) -> None:
        exercise = self.exercise
        self._hear()
        if in_sight:
            self.reveals.run(following=False)
        else:
            self.reveals.skip()
        if not self.reveals.current:  # The next words wait until the guards have turned over.
            self._remark = exercise.remark
        if self._panel:
            self._panel.remark = self._remark
        if exercise.credit(self.profile.progress) != self.profile.progress:
            await self.profile.remember(exercise.credit)

    def _hear(self) -> None:
        """Pages that wait for Enter are left out: a lesson names those that it wants."""
        news, names = self.exercise.take_news(), self.exercise.names
        if news:
            self.told = self.presenter.story([e for _, view in news for e in view.events], names)
        if self.profile.settings.animation:
            beats = (beat for played in news for beat in self.presenter.beats(*played, names))
            self.reveals.add(b._replace(seconds=b.seconds * SLOWER) for b in beats if b.seconds)

    # What to show

    def frame(self) -> Frame:
        exercise = self.exercise
        seating = Seating(
            exercise.seats,
            odds=exercise.odds,
            animate=self.profile.settings.animation,
            calls=exercise.calls,
            caption=exercise.caption,
        )
        if beat := self.reveals.current:
            skip = Option("Skip", run=self.reveals.skip)
            question = Question("beat", beat.title, tabs=(skip,), text=beat.text)
            return Frame(beat.view, replace(seating, marks=beat.marks), question, beat.screen)
        screen = exercise.remark.page or ("table" if exercise.state.outcome else "")
        return Frame(exercise.view, replace(seating, marks=self._marks()), self._question(), screen)

    def _marks(self) -> frozenset[Hashable]:
        remark = self.exercise.remark
        row = remark.at.removeprefix("row ")
        return frozenset((int(row) - 1, place - 1) for place in remark.guards)

    def _question(self) -> Question:
        exercise, hint = self.exercise, self.proposal
        decision = exercise.caption, exercise.state, exercise.remark
        asked = Question(decision, exercise.title, text=self._story(), note=self.note, urgent=True)
        if exercise.reading:
            return replace(asked, tabs=self._tabs(exercise.ways()))
        if hint:
            words = line(Span("Hint: ", "accent bold"), self.presenter.colour(hint.words))
            asked = replace(asked, note=words, proposal=hint.steps or (CALL_OUT,))
        if exercise.calls_on_offer:
            return replace(asked, tabs=(Option(CALL_OUT, run=self._call_out, key="o"),))
        title = self.presenter.question(exercise.view, exercise.names)
        tabs = self._tabs(exercise.aids())
        asked = replace(asked, title=title, mode="play", tabs=tabs, text=[], last=self.last)
        # A screen would start the cursor on the best attack, which is for the learner to find.
        afresh = any(event.kind in AFRESH for event in exercise.state.events)
        if afresh or self.last is None or not exercise.state.moves:
            return replace(asked, start=exercise.view.legal[0])
        return asked

    def _tabs(self, ways: list[Way]) -> tuple[Option, ...]:
        return tuple(Option(way.label, run=partial(self._take, way)) for way in ways)

    def _story(self) -> Block:
        told = " ".join(self.told[-STORY_LINES:])
        return [self.presenter.colour(told)] if told else [[Span("Read on below.", "dim")]]

    def menu(self) -> list[Item]:
        return [Item(way.label, partial(self._take, way)) for way in self.exercise.menu()]

    # What the player does

    def ready_for(self, key: str) -> bool:
        if self.reveals.current and key not in ("enter", "space"):
            self.reveals.skip()
            return False
        return True

    def aimed(self, option: Option) -> None:
        if self.note or self.proposal:
            self.note, self.proposal = [], None
            self.changed()

    def complain(self, text: str) -> None:
        self.note, self.proposal = [Span(f"! {text}", "bad")], None

    async def choose(self, option: Option) -> None:
        if hint := self.proposal:
            await (self._call(hint.call) if hint.call else self.play(hint.steps))
        elif option.run:
            await call(option.run)
        elif option.action or option.steps:
            await self.play(
                (option.action,) if option.action and not option.steps else option.steps
            )

    async def play(self, steps: Steps) -> None:
        def make() -> None:
            for step in steps:
                if isinstance(step, TakeBack):
                    self.exercise.undo(step.step)
                    self.last, self.told = step.step, []
            if move := [step for step in steps if isinstance(step, Action)]:
                self.exercise.play(move)
                self.last = move[-1]

        self._try(make)

    async def hint(self) -> None:
        if not self.exercise.reading:
            hint = self.exercise.hint()
            self.note, self.proposal = [], hint if hint.steps or hint.call else None

    def _call_out(self) -> None:
        exercise, words = self.exercise, self.presenter.team
        assert words is not None
        items = [
            Item(words.item(exercise.view, each, exercise.names, False), partial(self._call, each))
            for each in exercise.calls_on_offer
        ]
        offer(self.app, CALL_OUT, [Item("Say nothing", self.changed), *items])

    async def _call(self, made: Call) -> None:
        self._try(partial(self.exercise.call, made))

    def _try(self, act: Callable[[], object]) -> None:
        self.note, self.proposal = [], None
        try:
            act()
        except EngineError as error:
            self.complain(str(error))
        self.changed()

    def _take(self, way: Way) -> None:
        self.note, self.proposal, self.last, self.told = [], None, None, []
        onward = way.take()
        if onward is self.exercise:
            self.changed()
        elif isinstance(onward, Exercise):
            self.app.post_message(ShowSource(ExerciseSource(onward, self.profile), instead=True))
        else:
            self.app.post_message(StartGame(onward) if onward else Leave())
