"""The lessons and the puzzles."""

import asyncio
from collections.abc import Sequence
from functools import partial

from engine import Action, EngineError, IllegalActionError
from engine.team.calls import Call
from robin_tui.deals.catalogue import GameRequest
from robin_tui.plain.console import Item
from robin_tui.plain.narrator import Choices, Seen
from robin_tui.plain.prompt import Command, Do, Prompt
from robin_tui.plain.tables import start
from robin_tui.plain.team import choose_call
from robin_tui.plain.visit import Visit
from robin_tui.session.lessons.exercise import Exercise, Way
from robin_tui.session.lessons.learning import Learning
from robin_tui.session.lessons.lessons import lessons
from robin_tui.session.puzzles import listing
from robin_tui.session.puzzles.solving import Solving
from robin_tui.text.words import uncapital

KEYS = "Enter goes on. When a move is wanted, type a number, or h for a hint. ? gives help."


async def tutorial(visit: Visit) -> None:
    profile = visit.profile
    while True:
        learnt, parts = profile.progress.lessons, dict[str, list[Item[int]]]()
        for index, lesson in enumerate(lessons()):
            text = f"{lesson.title}{', learnt' if lesson.name in learnt else ''}: {lesson.about}"
            parts.setdefault(lesson.part, []).append(Item(text, index))
        due = next((i for i, lesson in enumerate(lessons()) if lesson.name not in learnt), 0)
        items = [Item(f"Next lesson: {lessons()[due].title}", [Item("", due)], "next")]
        items += [Item(f"{part}, {len(found)} lessons", found) for part, found in parts.items()]
        part = await visit.console.choose("Lessons. Enter takes the next.", items, enter=True)
        if part is None:
            return
        chosen = part[0].value if len(part) == 1 else await visit.console.choose("Which?", part)
        if chosen is not None:
            await work_through(visit, Learning(lessons()[chosen], profile.settings.name))


async def puzzles(visit: Visit) -> None:
    while True:
        progress, grades = visit.profile.progress, dict[str, list[Item[str]]]()
        for entry in await asyncio.to_thread(listing.entries, progress):
            state = (", solved with help" if entry.helped else ", solved") if entry.solved else ""
            item = Item(f"{entry.title}{state}. {entry.about}", entry.key)
            grades.setdefault(entry.grade or item.text, []).append(item)
        due = listing.key_for(None, progress)
        items = [Item(f"The next: {listing.title_of(due)}", [Item("", due)], "next")]
        items += [Item(grade, found) for grade, found in grades.items()]
        title = f"Puzzles: {listing.tally(progress)}. Enter takes the next."
        if (grade := await visit.console.choose(title, items, enter=True)) is None:
            return
        key = grade[0].value if len(grade) == 1 else await visit.console.choose("Which?", grade)
        if key:
            await puzzle(visit, key)


async def puzzle(visit: Visit, key: str) -> None:
    await work_through(visit, await asyncio.to_thread(Solving, key, visit.profile.settings.name))


async def work_through(visit: Visit, first: Exercise) -> None:
    """This exercise and those that it leads to, and then the game that the last leads to."""
    visit.explain(KEYS)
    following: Exercise | GameRequest | None = first
    while isinstance(following, Exercise):
        following = await Working(visit, following).run()
    if following:
        await start(visit, following)


class Working:
    def __init__(self, visit: Visit, exercise: Exercise) -> None:
        self.visit, self.console, self.exercise = visit, visit.console, exercise
        exercise.recall(visit.profile.progress)
        self.following: Exercise | GameRequest | None = exercise
        commands = [
            Command("hint", "what to do, which Enter then does", self._hint, "h"),
            Command("undo", "take a step back", self._undo, "u"),
            Command("again", "hear the task again", self._again, "a"),
            Command("call", "make a call, where a lesson asks for one", self._choose_call, "c"),
            Command("leave", "start again, skip, or go back to the list", self._menu),
        ]
        self.prompt = Prompt(self.console, exercise.state.game, commands, cautious=False)
        self._said = ("", "")
        self._stale = True
        """The question has to be put afresh."""

    async def run(self) -> Exercise | GameRequest | None:
        exercise, profile = self.exercise, self.visit.profile
        while self.following is exercise:
            if exercise.credit(profile.progress) != profile.progress:
                await profile.remember(exercise.credit)
            if self._stale:
                self._report()
                if exercise.finished and self.visit.scripted and isinstance(exercise, Solving):
                    return None
                self._pose()
            try:
                chosen = await self.prompt.answer()
                if isinstance(chosen, Do):
                    await chosen.job()
                elif chosen:
                    await self._play(chosen)
            except EngineError as error:
                self.console.tell(str(error))
        return self.following

    def _report(self) -> None:
        """The news, the table and then the task. A puzzle's last word is its verdict."""
        exercise, prompt = self.exercise, self.prompt
        prompt.seen = Seen(exercise.view, exercise.names, exercise.odds)
        if news := exercise.take_news():
            events = [event for played in news for event in played.after.events]
            self.console.tell(*prompt.narrator.story(news[0].before, events, exercise.names))
        (title, remark), self._said = self._said, (exercise.title, exercise.remark.say)
        heading = "" if exercise.title == title else f"{exercise.title.rstrip('.!')}."
        words = "" if exercise.remark.say == remark else exercise.remark.say
        if exercise.finished:
            self.console.tell(words, heading)
            return
        self.console.tell(heading)
        if not exercise.lost:
            if prompt.narrator.describe(exercise.view, exercise.names):
                self.visit.explain(prompt.narrator.bearings)
            prompt.describe()
        self.console.tell(words)

    def _pose(self) -> None:
        exercise, prompt, self._stale = self.exercise, self.prompt, False
        if exercise.reading:
            items = self._items(exercise.ways())
            title = (
                f"Press Enter to {uncapital(items[0].text)}." if len(items) == 1 else "What now?"
            )
            prompt.pose(Choices(title, items), enter=items[0].value, quiet=len(items) == 1)
        elif exercise.calls_on_offer:
            prompt.pose(Choices("", [Item("Make a call", Do(self._choose_call))]))
        else:
            menu = prompt.narrator.choices(prompt.seen)
            items = [*menu.items, *self._items(exercise.aids())]
            prompt.pose(Choices(menu.title, items, menu.read, paged=False), prompt.seen)

    def _items(self, ways: Sequence[Way]) -> list[Item[Do]]:
        return [Item(way.label, Do(partial(self._take, way)), way.label) for way in ways]

    async def _take(self, way: Way) -> None:
        self.following, self._stale = await asyncio.to_thread(way.take), True

    async def _play(self, steps: tuple[Action, ...]) -> None:
        """A move that is refused part of the way through is taken back whole."""
        exercise = self.exercise
        start = exercise.state
        try:
            await asyncio.to_thread(exercise.play, steps)
        except EngineError:
            if start in exercise.trail and not any(e.final for e in exercise.state.events):
                exercise.trail = exercise.trail[: exercise.trail.index(start) + 1]
                exercise.take_news()
            raise
        finally:
            self._stale = exercise.state is not start

    async def _choose_call(self, typed: str = "") -> None:
        if not (calls := self.exercise.calls_on_offer):
            raise IllegalActionError("No call is wanted now.")
        if call := await choose_call(self.console, self.prompt.seen, calls, typed=typed):
            await self._call(call)

    async def _call(self, call: Call) -> None:
        self.exercise.call(call)
        self._stale = True

    async def _hint(self, _: str) -> None:
        if self.exercise.reading:
            self.console.say("No move is wanted just now. Enter goes on.")
            return
        hint = await asyncio.to_thread(self.exercise.hint)
        self._stale = self.exercise.reading
        if not self._stale:
            self.prompt.enter = Do(partial(self._call, hint.call)) if hint.call else hint.steps
            self.console.tell(f"Hint: {hint.words} Enter does so.")

    async def _undo(self, _: str) -> None:
        """Back to before the last move began, and not into the middle of it."""
        exercise = self.exercise
        exercise.undo()
        while len(exercise.trail) > 1 and not exercise.state.events:
            exercise.undo()
        self.console.say("Taken back.")
        self._stale = True

    async def _again(self, _: str) -> None:
        self.console.tell(f"{self.exercise.caption}.", self.exercise.remark.say)

    async def _menu(self, _: str) -> None:
        if way := await self.console.choose("Where to?", self._items(self.exercise.menu())):
            await way.job()
