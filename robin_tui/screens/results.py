"""A player's record: the ladder, the feats, wins and streaks, and the latest games."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult

from robin_tui.catalogue import CATALOGUE
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    bar,
    beside,
    centred,
    fit,
    framed,
    line,
    padded,
)
from robin_tui.presenter import Sheet
from robin_tui.profile import Profile
from robin_tui.records import ladder, tallies
from robin_tui.records.feats import FEATS, earned
from robin_tui.screens.reader import ReaderScreen
from robin_tui.storage.results import Result
from robin_tui.widgets.rank_grid import MARKS, legend, rank_grid
from robin_tui.widgets.scenery import Scenery

Results = Sequence[Result]
Page = Callable[[Results, int], Block]

WIDEST = 110
LATEST = 100


class ResultsScreen(ReaderScreen):
    def __init__(self, profile: Profile) -> None:
        pages: dict[tuple[str, str], Page] = {
            ("Overview", "o"): _overview,
            ("Feats", "f"): _feats,
            **{
                (entry.title, str(number)): partial(_game, game)
                for number, (game, entry) in enumerate(CATALOGUE.items(), 1)
            },
            ("Latest games", "l"): _latest,
        }
        super().__init__([Sheet(*name, partial(self._page, page)) for name, page in pages.items()])
        self.profile = profile
        self.results: Results = ()

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Scenery("forest")

    async def on_mount(self) -> None:
        self.results = await asyncio.to_thread(self.profile.storage.results.all)
        self.on_tabs_tab_activated()

    def _page(self, page: Page, width: int) -> Block:
        return centred(page(self.results, min(width + 2, WIDEST)), width + 2)


def _overview(results: Results, width: int) -> Block:
    games = [
        _tally(tallies.tally(entry.title, [r for r in results if r.game == game]), width)
        for game, entry in CATALOGUE.items()
    ]
    climbs, done = ladder.climbs(results), earned(results)
    feats = [line(_star(done.get(name)), " ", _title(name, done.get(name))) for name in FEATS]
    side = width - 27
    grid = [[], *rank_grid(climbs, (side - 19) // len(climbs[0].rungs))]
    rungs = [rung for climb in climbs for rung in climb.rungs.values()]
    won = sum(rung in ("won", "helped") for rung in rungs)
    boxes = (
        framed(
            padded(grid, len(feats)), side, _heading(f"The ladder: {won} of {len(rungs)}"), legend()
        ),
        framed(feats, 26, _heading(f"Feats: {len(done)} of {len(FEATS)}")),
    )
    remark = " ".join(tallies.streak_words(results)) if results else tallies.COUNTED
    return [*games, fit(remark, width, role="dim"), [], *beside(boxes, gap=1)]


def _feats(results: Results, width: int) -> Block:
    done, rows = earned(results), []
    for name, feat in FEATS.items():
        result = done.get(name)
        when = Span(tallies.day_of(result) if result else "", "dim")
        title = fit(_title(name, result), 22)
        rows.append(line(_star(result), " ", title, fit(feat.task, min(width - 34, 50)), when))
    key = line(
        MARKS["won"], " done  ", MARKS["helped"], " done with hints, or allies played", role="dim"
    )
    return [*rows, [], key]


def _game(game: str, results: Results, width: int) -> Block:
    games = [result for result in results if result.game == game]
    if not games:
        return [line("No finished games yet."), line(tallies.COUNTED, role="dim")]
    text = [
        _tally(tallies.tally("All games", games), width),
        line(" ".join(tallies.streak_words(games)), role="dim"),
    ]
    for title, parts in tallies.splits(game, games).items():
        text += [[], [_heading(title)], *(_tally(part, width) for part in parts)]
    return [*text, [], line(tallies.COUNTED, role="dim")]


def _latest(results: Results, width: int) -> Block:
    rows = [
        line(
            fit(tallies.day_of(result), 11, role="dim"),
            fit(tallies.outcome_word(result), 8, role="good bold" if result.won else "bad"),
            fit("" if result.score is None else f"{result.score}  ", 7, "right", role="bold"),
            fit(tallies.game_words(result), width - 27 - len(marks), role=""),
            Span(f" {marks}", "dim"),
        )
        for result in results[::-1][:LATEST]
        for marks in [", ".join(tallies.marks(result))]
    ]
    return rows or [line("No finished games yet.")]


def _tally(tally: tallies.Tally, width: int) -> Line:
    share = tally.won / tally.played if tally.played else 0
    record = f"{share:5.0%}  won {tally.won} of {tally.played}" if tally.played else " no games yet"
    best = "" if tally.best is None else f"best {tally.best}"
    parts = (
        fit(tally.name, 21, role="bold"),
        bar(share, width - 56, "good", "━─"),
        fit(record, 24),
    )
    return line(*parts, fit(best, 11, "right", role="accent"))


def _heading(text: str) -> Span:
    return Span(text, "accent bold")


def _star(result: Result | None) -> Span:
    return MARKS["closed" if result is None else "helped" if result.helped else "won"]


def _title(feat: str, result: Result | None) -> Span:
    return Span(FEATS[feat].title, "bold" if result else "dim")
