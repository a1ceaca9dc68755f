"""A player's record: the ladder, the feats, wins and streaks, and the latest games."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Static

from robin_tui.deals.catalogue import CATALOGUE
from robin_tui.drawing.spans import Block, Line, Span, aimed, apart, bar, centred, fit, line, wrap
from robin_tui.results import book, ladder, tallies
from robin_tui.results.feats import FEATS, earned
from robin_tui.results.ladder import Climb
from robin_tui.results.tallies import History, Tally
from robin_tui.screens.reader import TabbedScreen
from robin_tui.session.profile import Profile
from robin_tui.storage.results import Result
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.rank_grid import MARKS, NAME_WIDTH, legend, rank_grid
from robin_tui.widgets.scenery import Scenery
from robin_tui.widgets.span_table import SpanTable, TableCell, TableRow

LATEST = 100
LATEST_IN_OVERVIEW = 7
NO_GAMES = "No finished games yet."


class Page(NamedTuple):
    title: str
    compose: Callable[[History], Iterable[Widget]]


class ResultsScreen(TabbedScreen):
    def __init__(self, profile: Profile) -> None:
        self._pages = {"o": Page("Overview", _overview), "f": Page("Feats", _feats)}
        for number, (game, entry) in enumerate(CATALOGUE.items(), start=1):
            self._pages[str(number)] = Page(entry.title, partial(_game, game))
        self._pages["l"] = Page("Latest games", _latest)
        super().__init__({key: page.title for key, page in self._pages.items()})
        self.profile = profile
        self.history = History()

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Scenery("camp")

    async def on_mount(self) -> None:
        self.history = await asyncio.to_thread(History.read, self.profile.storage)

    async def on_tabs_tab_activated(self) -> None:
        widgets = self._pages[self.open_tab].compose(self.history)
        async with self.page.batch():
            await self.page.remove_children()
            await self.page.mount(Vertical(*widgets, id=f"page-{self.open_tab}", classes="page"))
        self.page.scroll_home(animate=False)


class LadderGrid(Canvas):
    def __init__(self, climbs: Sequence[Climb]) -> None:
        super().__init__()
        self._climbs = climbs

    def paint(self, width: int, height: int) -> Block:
        cell_width = (width - NAME_WIDTH) // len(self._climbs[0].rungs)
        return aimed(centred(rank_grid(self._climbs, cell_width), width, height), None)


class Key(Canvas):
    """What the marks mean."""

    def __init__(self, spans: Line) -> None:
        super().__init__()
        self._spans = spans

    def paint(self, width: int, height: int) -> Block:
        return [line(" ", row) for row in wrap(self._spans, width - 1)]


def _overview(history: History) -> ComposeResult:
    results = history.results
    games = [history.of(game).tally(entry.title) for game, entry in CATALOGUE.items()]
    for ballads in map(history.of_ballads, CATALOGUE):
        if not ballads.is_empty:
            games.append(tallies.ballad_tallies(ballads)[0])
    yield _tally_table(map(_tally_row, games))
    yield _remark(" ".join(tallies.streak_words(results)) if results else tallies.COUNTED)

    climbs = ladder.climbs(results)
    rungs = [rung for climb in climbs for rung in climb.rungs.values()]
    won = sum(rung in ladder.WON for rung in rungs)
    done = earned(results)
    rows = [_feat_row(name, done.get(name)) for name in FEATS]
    feats = SpanTable(("Feat", "Task"), rows, show_header=False)
    yield Horizontal(
        _panel(f"The ladder: {won} of {len(rungs)}", LadderGrid(climbs), id="ladder"),
        _panel(f"Feats: {len(done)} of {len(FEATS)}", feats, id="feats"),
        id="panels",
    )
    yield Key(legend())
    if results:
        yield _panel("Latest games", _latest_table(history, LATEST_IN_OVERVIEW), id="latest")


def _feats(history: History) -> ComposeResult:
    done = earned(history.results)
    days = {name: history.day_of(result) for name, result in done.items()}
    rows = [[*_feat_row(name, done.get(name)), Span(days.get(name, ""), "dim")] for name in FEATS]
    yield SpanTable(("Feat", "Task", "Done"), rows, stretch="Task", below=["Task"])
    yield Static()
    yield Key(line(MARKS["won"], " done  ", MARKS["helped"], " done with help", role="dim"))


def _feat_row(name: str, result: Result | None) -> TableRow:
    feat = FEATS[name]
    if result is None:
        return [line(MARKS["closed"], f" {feat.title}", role="dim"), Span(feat.task, "dim")]
    star = MARKS["helped" if result.helped else "won"]
    return [line(star, f" {feat.title}", role="bold"), feat.task]


def _game(game: str, history: History) -> ComposeResult:
    ballads = history.of_ballads(game)
    history = history.of(game)
    if not history.is_empty or not ballads.is_empty:
        rows = [_tally_row(history.tally("All games"))]
        for title, parts in tallies.splits(game, history.results).items():
            rows += [[], [Span(title, "accent bold")], *map(_tally_row, parts)]
        remarks = tallies.streak_words(history.results)
        if not ballads.is_empty:
            rows += [[], [Span(tallies.APART, "accent bold")]]
            rows += map(_tally_row, tallies.ballad_tallies(ballads))
            remarks.append(f"The book: {book.tally(ballads.results)}.")
        yield _remark(" ".join(remarks))
        yield Static()
        yield _tally_table(rows)
        yield Static()
    else:
        yield Static(NO_GAMES)
    yield _remark(tallies.COUNTED)


def _tally_table(rows: Iterable[TableRow]) -> SpanTable:
    headings = ("Games", "Bar", "Share", "Record", "Best")
    return SpanTable(headings, list(rows), stretch="Bar", show_header=False, below=headings[-2:])


def _tally_row(tally: Tally) -> TableRow:
    row: list[TableCell] = [
        Span(tally.name, "bold"),
        partial(bar, tally.share, role="good", marks="━─"),
        f"{tally.share:4.0%}" if tally.played else "",
        tally.record,
    ]
    if tally.best is not None:
        row.append(Span(f"best {tally.best}", "accent"))
    return row


def _latest(history: History) -> ComposeResult:
    if not history.is_empty:
        yield _latest_table(history, LATEST)
    else:
        yield Static(NO_GAMES)


def _latest_table(history: History, count: int) -> SpanTable:
    rows = [_result_row(history, result) for result in history.latest(count)]
    return SpanTable(("When", "Result", "Score", "Game"), rows, stretch="Game", below=["Game"])


def _result_row(history: History, result: Result) -> TableRow:
    score = "" if result.score is None else str(result.score)
    marks = Span(f" {', '.join(result.marks)}", "dim")
    return [
        Span(history.day_of(result), "dim"),
        Span(history.outcome_word(result), "good bold" if result.won else "bad"),
        fit(score, len("Score"), "right", role="bold"),
        partial(apart, tallies.game_words(result), marks),
    ]


def _panel(title: str, content: Widget, id: str) -> Container:
    panel = Container(content, id=id, classes="panel")
    panel.border_title = title
    return panel


def _remark(text: str) -> Static:
    return Static(text, markup=False, classes="remark")
