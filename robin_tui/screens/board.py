"""The table as both a live game and a review show it."""

from collections.abc import Iterable
from functools import partial

from textual.containers import Horizontal
from textual.widget import Widget

from robin_tui.drawing.spans import Block, Span, framed, line, padded, wrap
from robin_tui.presenter import Scene, Sheet, presenter_of
from robin_tui.screens.page import Key, Page
from robin_tui.screens.reader import Reader, key_list, passages


class BoardPage(Page):
    def __init__(self, game: str) -> None:
        super().__init__()
        self.presenter = presenter_of(game)
        self.add_class("board", game)
        self.scene: Scene
        self._table_drawn: tuple[object, Block] = (None, [])
        self._players_drawn: tuple[object, Block] = (None, [])
        self._log_drawn: tuple[object, Block] = (None, [])

    def parts(self) -> Iterable[Widget]:
        players = Horizontal(
            self.panel("players", self.paint_players), self.panel("log", self.paint_log), id="side"
        )
        table = [self.panel("table", self.paint_table), self.panel("prompt", self.paint_prompt)]
        yield self.panel("status", self.paint_status)
        yield from [players, *table] if self.presenter.players_above else [*table, players]
        yield self.panel("keys", self.key_bar)

    def paint_status(self, width: int, height: int) -> Block:
        return self.presenter.status(self.scene, width, height)

    def paint_table(self, width: int, height: int) -> Block:
        wanted = (self.scene, width, height)
        if self._table_drawn[0] != wanted:
            self._table_drawn = wanted, self.presenter.table(*wanted)
        return self._table_drawn[1]

    def paint_prompt(self, width: int, height: int) -> Block:
        raise NotImplementedError

    def paint_players(self, width: int, height: int) -> Block:
        wanted = (self.scene, width, height)
        if self._players_drawn[0] != wanted:
            self._players_drawn = wanted, self.presenter.players(*wanted)
        return self._players_drawn[1]

    def paint_log(self, width: int, height: int) -> Block:
        wanted = (self.scene.view.log, self.scene.seats, width, height)
        if self._log_drawn[0] != wanted:
            recent = self.log_lines(width - 4, height)[-(height - 2) :]
            self._log_drawn = wanted, framed(padded(recent, height - 2), width, Span("Log", "dim"))
        return self._log_drawn[1]

    def log_lines(self, width: int, last: int | None = None) -> Block:
        rows: Block = []
        for told in self.presenter.story(self.scene.view.log, self.scene.names, last):
            first, *rest = wrap(self.presenter.colour(told), width - 1)
            rows += [first, *(line(" ", row) for row in rest)]
        return rows

    def sheets(self) -> list[Sheet]:
        def log(width: int) -> Block:
            return self.log_lines(width) or [line("Nothing has happened yet.")]

        return [*self.presenter.sheets(self.scene), Sheet("Log", "l", log, from_end=True)]

    def reading_keys(self) -> list[Key]:
        sheets = self.sheets()
        letters, titles = (" ".join(s.key for s in sheets), ", ".join(s.title for s in sheets))
        return [
            Key("i", self.read, "i", "Cards", "Look through the cards and the log, or go to one:"),
            *(Key(sheet.key, partial(self.read, index)) for index, sheet in enumerate(sheets)),
            Key("", lambda: None, letters, about=titles),
            Key("? f1", self.help, "?", "Help", "This help"),
        ]

    async def read(self, index: int = 0) -> None:
        await self.robin.open(Reader(self.sheets(), index))

    async def help(self) -> None:
        presenter, keys = self.presenter, self.keys()

        def now(width: int) -> Block:
            rule = passages(presenter, [presenter.rule(self.scene.view)], width)
            return [*rule, [], *key_list(keys)]

        rules = Sheet("All the rules", "r", partial(passages, presenter, presenter.rules))
        await self.robin.open(Reader([Sheet("Now", "n", now), rules]))
