"""Stepping through a game, and hearing what decided it."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from engine import EngineError, State
from robin_tui.deals.seating import SaveMeta
from robin_tui.live.game import LiveGame
from robin_tui.plain.console import Item
from robin_tui.plain.narrator import Choices, Seen
from robin_tui.plain.prompt import Command, Do, Prompt
from robin_tui.plain.visit import Visit
from robin_tui.session.review.review import Review

UNFINISHED = "The game is not over, so the analysis waits."


async def review(
    visit: Visit, state: State, meta: SaveMeta, seats: Sequence[int]
) -> LiveGame | None:
    """Returns a game to practise on, if the player asks to try again from somewhere."""
    return await Reviewing(visit, await asyncio.to_thread(Review, state, meta, seats)).run()


class Reviewing:
    def __init__(self, visit: Visit, story: Review) -> None:
        self.visit, self.console, self.review = visit, visit.console, story
        self.timeline = timeline = story.timeline
        self._open, self._practice = True, list[LiveGame]()
        commands = [
            Command("next", "the next turn", partial(self._step, timeline.by_turn, 1), "n"),
            Command("previous", "go back a turn", partial(self._step, timeline.by_turn, -1)),
            Command("skip", "the next day or round", partial(self._step, timeline.by_chapter, 1)),
            Command(
                "rewind", "the day or round before", partial(self._step, timeline.by_chapter, -1)
            ),
            Command("story", "every move, from start to finish", self._retell),
        ]
        if timeline.finished:
            commands += [
                Command("analyse", "what decided the game, and the turning points", self._analyse),
                Command("uncover", "show the hidden cards, or hide them again", self._uncover),
                Command("try", "play again from here, as practice", self._try),
            ]
        commands.append(Command("leave", "leave the review", self._leave))
        self.prompt = Prompt(self.console, timeline.state.game, commands)
        self.prompt.looking_on = True

    async def run(self) -> LiveGame | None:
        if self.visit.scripted:
            await self._retell()
            await self._analyse()
        items = [
            Item(f"{c.word.capitalize()}: {c.about}", Do(partial(c.run, "")))
            for c in self.prompt.commands
        ]
        title = "The review, from the start. Enter tells the next turn, and t the table."
        self.prompt.pose(Choices(title, items), enter=items[0].value)
        while self._open:
            self.prompt.seen = Seen(self.timeline.view, self.review.names)
            try:
                if isinstance(chosen := await self.prompt.answer(), Do):
                    await chosen.job()
            except EngineError as error:
                self.console.tell(str(error))
        return next(iter(self._practice), None)

    async def _step(self, jump: Callable[[int], None], direction: int, _: str) -> None:
        timeline, names = self.timeline, self.review.names
        start, before = timeline.index, timeline.view
        jump(direction)
        if timeline.index == start:
            self.console.say("This is the end." if direction > 0 else "This is the start.")
        elif direction > 0 and jump == timeline.by_turn:
            events = timeline.view.log[len(before.log) :]
            self.console.tell(
                *self.prompt.narrator.story(before, events, names) or ["Nothing was seen."]
            )
            if timeline.index == timeline.last:
                self.console.tell(self.review.next_move())
        else:
            self._where()

    def _where(self) -> None:
        view, chance = self.timeline.view, self.review.story.chance(self.timeline.index)
        question = self.prompt.presenter.question(view, self.review.names).rstrip("?")
        odds = "" if chance is None else f"{self.review.player}'s chance is {chance}%."
        self.console.tell(f"{self.timeline.chapter}. {question}. {odds}", self.review.next_move())

    async def _retell(self, _: str = "") -> None:
        view, names = self.timeline.states[-1].view(None), self.review.names
        self.console.tell(*self.prompt.narrator.story(None, view.log, names))
        self.console.tell(*self.prompt.presenter.verdict(view, names) if view.outcome else ())

    async def _analyse(self, _: str = "") -> None:
        review, console = self.review, self.console
        if not self.timeline.finished:
            console.say(UNFINISHED)
            return
        points = []
        for _analyst in review.analysts:
            if review.analyst.progress < 1:
                console.say(f"Analysing {review.player}'s game. It can take half a minute.")
                await review.analyst.run(self.visit.profile.reviews, lambda: None)
            console.tell(review.summary(), *map(review.sentence, review.parts()))
            for told in review.turning_points():
                points.append(Item(f"{told.headline}. {' '.join(told.details)}", told.point))
            review.next_player()
        if not points:
            console.say("No single moment swung the game by more than the estimate's own noise.")
        elif self.visit.scripted:
            console.tell(*(item.text for item in points))
        elif point := await console.choose("Go to a turning point, or b to stay here.", points):
            self.timeline.go(point.step)
            self._where()

    async def _uncover(self, _: str) -> None:
        self.timeline.uncovered = not self.timeline.uncovered
        self.console.say(
            f"The hidden cards are {'shown' if self.timeline.uncovered else 'hidden'}."
        )

    async def _try(self, _: str) -> None:
        if self.timeline.state.outcome:
            self.console.say("The game is over here. Go back first.")
            return
        launch = self.visit.profile.launcher.starting_from
        self._practice.append(await asyncio.to_thread(launch, *self.review.practice()))
        self._open = False

    async def _leave(self, _: str) -> None:
        self._open = False
