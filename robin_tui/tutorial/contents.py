"""The list of lessons, with those that have been learnt ticked."""

from collections.abc import Sequence
from functools import partial

from robin_tui.catalogue import CATALOGUE
from robin_tui.drawing.scenery import Canvas
from robin_tui.drawing.spans import Block, Span, centred, line, padded
from robin_tui.screens.dialogs import MenuPage
from robin_tui.screens.page import Key, heading
from robin_tui.tutorial.lessons import Lesson, lessons
from robin_tui.tutorial.onward import easy_campaign, treasure_game
from robin_tui.tutorial.page import teach
from robin_tui.widgets.menu import Item, entry

LABEL_WIDTH = 32
FIRST_GAMES = {"rescue": easy_campaign, "treasure": treasure_game}
MANNER = {"rescue": "all on one side", "treasure": "every thief for themselves"}


class ContentsPage(MenuPage):
    def __init__(self) -> None:
        super().__init__()
        self._lessons = lessons()

    def _entries(self) -> list[tuple[str, Lesson | None]]:
        """Each game's lessons, and then None for its first real game."""
        return [
            (game, lesson)
            for game in FIRST_GAMES
            for lesson in (*(each for each in self._lessons if each.game == game), None)
        ]

    def _learnt(self, lesson: Lesson | None) -> bool:
        return lesson is not None and lesson.name in self.robin.progress.lessons

    def shown(self) -> None:
        """The cursor waits on whatever follows the last lesson learnt."""
        entries, latest = self._entries(), self.robin.progress.lessons[-1:]
        done = [at for at, (_, lesson) in enumerate(entries) if lesson and lesson.name in latest]
        self.index = done[0] + 1 if done else 0

    def items(self) -> Sequence[Item]:
        app = self.robin
        return [
            Item(lesson.title, partial(teach, app, lesson), lesson.about)
            if lesson
            else FIRST_GAMES[game](app)
            for game, lesson in self._entries()
        ]

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("escape backspace q", self.robin.back, "q", "Back")]

    def paint(self, width: int, height: int) -> Block:
        rows: Block = []
        entries = self._entries()
        for at, ((game, lesson), item) in enumerate(zip(entries, self.items(), strict=True)):
            if at == 0 or entries[at - 1][0] != game:
                title = Span(CATALOGUE[game].title, "accent bold")
                rows += [*[[]] * (at > 0), line(title, Span(f": {MANNER[game]}", "dim"))]
            number = f"{self._lessons.index(lesson) + 1:2}" if lesson else " ★"
            tick = Span("✓ " if self._learnt(lesson) else "  ", "good bold")
            label = entry(f"{number} {item.label}", at == self.index, LABEL_WIDTH, at)
            rows.append(line(tick, label, Span(f" {item.about}", "dim", at)))
        woods = Canvas(width, min(9, height - len(rows) - 1))
        woods.forest(clearing=24)
        count = f"{sum(map(self._learnt, self._lessons))} of {len(self._lessons)} learnt"
        room = height - 1 - woods.height
        body = padded(centred(rows, width, room), room)
        return [
            heading("Tutorial: a minute a lesson, in any order", width, count),
            *body,
            *woods.block(),
        ]
