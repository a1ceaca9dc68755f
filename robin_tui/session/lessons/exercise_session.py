"""A lesson or a puzzle, as a player works through it."""

import asyncio
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from engine import Action, Update
from engine.team.calls import Call, Orders
from robin_tui.drawing.spans import Block, Span
from robin_tui.session.base import Session
from robin_tui.session.dialogs import Leave, Menu
from robin_tui.session.frame import Frame, Hint, Question, Seating
from robin_tui.session.lessons.exercise import Exercise, Way
from robin_tui.session.options import Next, Option, StepsOrUndos, TakeBack
from robin_tui.session.planning.desk import ABOUT, Desk
from robin_tui.session.planning.plan_session import PlanSession
from robin_tui.session.profile import Profile

SLOWER = 1.5
"""As for a player's own moves in a live game."""
STORY_LINES = 3
AFRESH = {"attack_won", "attack_failed", "turn_began"}
"""After these, no move is under way."""


class ExerciseSession(Session):
    plays = True

    def __init__(self, profile: Profile, exercise: Exercise) -> None:
        super().__init__(profile, exercise.state.game)
        exercise.recall(profile.progress)
        self.exercise = exercise
        self.news: list[Update] = []
        """The moves that the player's last answer has led to, the rivals' too."""
        self._explanation = exercise.explanation
        exercise.store.subscribe(exercise.viewer, self._hear)

    def _hear(self, update: Update) -> None:
        """Pages that wait for Enter are left out: a lesson names those that it wants."""
        if not update.moved:
            return
        self.news.append(update)
        if self.profile.settings.animation and not self.spoken:
            beats = self.presenter.beats(update.before, update.view, self.exercise.names)
            self.reveals.add(b._replace(seconds=b.seconds * SLOWER) for b in beats if b.seconds)

    async def advance(self, in_sight: bool = True) -> None:
        exercise = self.exercise
        if in_sight:
            self.reveals.run(following=False)
        else:
            self.reveals.skip()
        if not self.reveals.current:  # The next words wait until the guards have turned over.
            self._explanation = exercise.explanation
        if exercise.credit(self.profile.progress) != self.profile.progress:
            await self.profile.remember(exercise.credit)

    # What to show

    def frame(self) -> Frame:
        exercise = self.exercise
        seating = Seating(
            exercise.seats,
            odds=exercise.odds,
            animate=self.profile.settings.animation,
            marks=self._marks(),
            calls=exercise.calls,
            caption=exercise.caption,
        )
        if beat := self.reveals.current:
            skip = Option("Skip", id="skip", job=self._skip)
            question = Question("beat", beat.title, options=(skip,), text=beat.text)
            seating = replace(seating, marks=beat.marks)
            return Frame(beat.view, seating, question, beat.screen, self._explanation)
        screen = exercise.explanation.page or ("table" if exercise.state.outcome else "")
        return Frame(exercise.view, seating, self._question(), screen, exercise.explanation)

    def _marks(self) -> frozenset[Hashable]:
        explanation = self.exercise.explanation
        row = explanation.at.removeprefix("row ")
        return frozenset((int(row) - 1, place - 1) for place in explanation.guards)

    def _question(self) -> Question:
        exercise = self.exercise
        key = exercise.caption, exercise.state, exercise.explanation
        asked = Question(
            key, exercise.title, text=self._story(), note=self.note, hint=self.hint, urgent=True
        )
        if exercise.reading:
            return replace(asked, options=self._options(exercise.ways()))
        if exercise.model_plan:
            plan = Option("Plan the day", id="plan", job=self._plan, key="p", about=ABOUT)
            return replace(asked, options=(plan,))
        if exercise.calls_on_offer:
            about = "Ask something of your ally."
            call = Option("Call out", id="call", job=self._calls, key="o", about=about)
            return replace(asked, options=(call,))
        # A screen would start the cursor on the best attack, which is for the learner to find.
        afresh = any(event.kind in AFRESH for event in exercise.state.events)
        begins = afresh or self.last is None or not exercise.state.moves
        return replace(
            asked,
            title=self.presenter.question(exercise.view, exercise.names),
            kind="move",
            options=self._options(exercise.aids()),
            text=[],
            start=exercise.view.legal[0] if begins else None,
            last=self.last,
        )

    def _story(self) -> Block:
        events = [event for update in self.news for event in update.view.events]
        told = " ".join(self.presenter.story(events, self.exercise.names)[-STORY_LINES:])
        return [self.presenter.colour(told)] if told else [[Span("Read on below.", "dim")]]

    def _options(self, ways: list[Way]) -> tuple[Option, ...]:
        return tuple(Option(way.label, id=way.id, job=partial(self._take, way)) for way in ways)

    def menu(self) -> list[Option]:
        return list(self._options(self.exercise.menu()))

    def _calls(self) -> Menu:
        exercise = self.exercise
        words = self.presenter.team
        assert words is not None
        options = [
            Option(
                words.item(exercise.view, call, exercise.names, False),
                job=partial(self.attempt, partial(self._call, call)),
                group=words.heading(call),
            )
            for call in exercise.calls_on_offer
        ]
        return Menu("Call out", options, back="Say nothing")

    def _plan(self) -> Next:
        exercise = self.exercise

        async def send(call: Call) -> None:
            self._call(call)
            self.publish()

        async def draft() -> Orders:
            return exercise.model_plan

        desk = Desk(
            exercise.seats,
            view=lambda: exercise.view,
            calls=tuple,
            send=send,
            withdraw=send,
            draft=draft,
            explanation=exercise.explanation,
            caption=exercise.caption,
        )
        return PlanSession(self.profile, desk)

    # What the player does

    async def ask_for_hint(self) -> None:
        if self.exercise.reading:
            return
        self.clear_prompt()
        clue = await asyncio.to_thread(self.exercise.hint, self.presenter)
        if clue.call:
            self.hint = Hint(clue.words, ("call", "plan"), partial(self._call, clue.call))
        elif clue.steps:
            self.hint = Hint(clue.words, clue.steps, partial(self._play, clue.steps))
        self.publish()

    async def _play(self, steps: StepsOrUndos) -> None:
        for step in steps:
            if isinstance(step, TakeBack):
                self.exercise.undo(step.step)
                self.news = []
                self.last = step.step
        if move := [step for step in steps if isinstance(step, Action)]:
            self.news = []
            self.exercise.play(move)
            self.last = move[-1]

    def _call(self, call: Call) -> None:
        self.news = []
        self.exercise.call(call)

    def _skip(self) -> None:
        self.reveals.skip()

    async def _take(self, way: Way) -> Next | None:
        self.news = []
        self.last = None
        onward = way.take()
        if onward is self.exercise:
            return None
        if isinstance(onward, Exercise):
            return Leave(then=ExerciseSession(self.profile, onward))
        return await self.profile.start(onward) if onward else Leave()
