"""Stepping through a game, and hearing what decided it."""

from functools import partial

from robin_tui.plain.command_line import Command, Do
from robin_tui.plain.console import Item
from robin_tui.plain.narrator import Choices
from robin_tui.plain.sitting import Sitting
from robin_tui.plain.visit import Visit
from robin_tui.session.frame import Frame
from robin_tui.session.options import Next
from robin_tui.session.review.analysis import Analysis
from robin_tui.session.review.review_session import ReviewSession

ONWARD = ("next", "step", "skip", "end")
BACKWARD = ("previous", "unstep", "rewind", "start")
TOLD_AS_MOVES = ("next", "step")
FIRST = ("next", "previous", "skip", "rewind", "story", "analyse", "uncover", "try", "leave")
"""The commands that head the menu, in its order."""
GO_TO = "Go to a turning point, where try plays it again. Or b to stay here."


class ReviewSitting(Sitting[ReviewSession]):
    _index = 0
    """Where the timeline was when the player last heard of it."""
    _chosen = ""

    async def begin(self) -> None:
        self.line.looking_on = True
        if self.visit.scripted:
            await self._retell()
            await tell_analysis(self.visit, self.session.analysis)

    async def choose(self, id: str, typed: str = "") -> Next | None:
        self._chosen = id
        return await super().choose(id, typed)

    def tell_news(self, frame: Frame) -> None:
        review = self.session.review
        timeline = review.timeline
        if timeline.index == self._index:
            if self._chosen in (*ONWARD, *BACKWARD):
                self.console.say(
                    "This is the end." if self._chosen in ONWARD else "This is the start."
                )
        elif self._chosen in TOLD_AS_MOVES:
            before = timeline.view_at(self._index)
            events = timeline.view.log[len(before.log) :]
            told = self.narrator.story(before, events, review.names)
            self.console.tell(*told or ["Nothing was seen."])
            if timeline.index == timeline.last:
                self.console.tell(review.next_move())
        else:
            question = self.session.presenter.question(timeline.view, review.names).rstrip("?")
            chance = review.story.chance(timeline.index)
            odds = "" if chance is None else f"{review.player}'s chance is {chance}%."
            self.console.tell(f"{timeline.chapter}. {question}. {odds}", review.next_move())
        self._index = timeline.index
        self._chosen = ""

    def pose(self, frame: Frame) -> None:
        items = [
            Item(f"{command.word.capitalize()}: {command.about}", Do(partial(command.run, "")))
            for command in self.commands()
        ]
        title = "The review, from the start. Enter tells the next turn, and t the table."
        self.line.pose(Choices(title, items), enter=items[0].value)

    def commands(self) -> list[Command]:
        commands = [self.command(option) for option in self.session.offered()]
        commands.append(Command("story", "Every move, from start to finish.", self._retell))
        places = {word: place for place, word in enumerate(FIRST)}
        return sorted(commands, key=lambda command: places.get(command.word, len(FIRST)))

    async def _retell(self, _: str = "") -> None:
        review = self.session.review
        view = review.timeline.states[-1].view(None)
        self.console.tell(*self.narrator.story(None, view.log, review.names))
        if view.outcome:
            self.console.tell(*self.session.presenter.verdict(view, review.names))


async def tell_analysis(visit: Visit, analysis: Analysis) -> None:
    """Each person's in turn."""
    console = visit.console
    review = analysis.review
    if not review.timeline.finished:
        console.say("The game is not over, so the analysis waits.")
        return
    points = []
    for _ in review.analysts:
        if not analysis.complete:
            console.say(f"Analysing {review.player}'s game. It takes a few seconds.")
            await analysis.finish()
        console.tell(review.summary(), *map(review.sentence, review.parts()), review.cost())
        for told in review.turning_points():
            points.append(Item(f"{told.headline}. {' '.join(told.details)}", told.point))
        review.next_player()
    if not points:
        console.say("No single moment swung the game by more than the estimate's own noise.")
    elif visit.scripted:
        console.tell(*(item.text for item in points))
    elif point := await console.choose(GO_TO, points):
        analysis.go_to(point.step)
