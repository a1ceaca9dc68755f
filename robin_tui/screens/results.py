"""A player's record: the ladder, the feats, wins and streaks, and the latest games."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Size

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
from robin_tui.widgets.rank_grid import MARKS, NAME_WIDTH, legend, rank_grid
from robin_tui.widgets.scenery import Scenery

Results = Sequence[Result]
Page = Callable[[Results, Size], Block]

WIDEST = 130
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
        yield Scenery("camp")

    async def on_mount(self) -> None:
        self.results = await asyncio.to_thread(self.profile.storage.results.all)
        self.on_tabs_tab_activated()

    def _page(self, page: Page, width: int) -> Block:
        room = Size(min(width + 2, WIDEST), self.app.size.height)
        return centred(page(self.results, room), width + 2)


def _overview(results: Results, room: Size) -> Block:
    width, roomy = room.width, room.width >= 116 and room.height >= 34
    games = [
        _tally(tallies.tally(entry.title, [r for r in results if r.game == game]), width)
        for game, entry in CATALOGUE.items()
    ]
    remark = " ".join(tallies.streak_words(results)) if results else tallies.COUNTED
    feats_width, done = 70 if roomy else 26, earned(results)
    grid = _ladder(results, width - feats_width - 1, roomy)
    feats = [_feat(name, done.get(name), 42 if roomy else 0) for name in FEATS]
    title = _heading(f"Feats: {len(done)} of {len(FEATS)}")
    feats = framed(padded(centred(feats, 0, len(grid) - 2), len(grid) - 2), feats_width, title)
    text = [*games, fit(remark, width, role="dim"), [], *beside([grid, feats], gap=1)]
    if results and room.height >= 50:
        latest = _latest(results[-8:], Size(width - 4, 0))
        text += framed(latest, width, _heading("Latest games"))
    return text


def _ladder(results: Results, width: int, airy: bool) -> Block:
    climbs = ladder.climbs(results)
    grid = rank_grid(climbs, (width - 4 - NAME_WIDTH) // len(climbs[0].rungs), airy=airy)
    rungs = [rung for climb in climbs for rung in climb.rungs.values()]
    won = sum(rung in ("won", "helped") for rung in rungs)
    title = _heading(f"The ladder: {won} of {len(rungs)}")
    return framed(grid if airy else padded([[], *grid], len(FEATS)), width, title, legend())


def _feat(name: str, result: Result | None, task_width: int) -> Line:
    feat = FEATS[name]
    star = MARKS["closed" if result is None else "helped" if result.helped else "won"]
    title = fit(feat.title, 20, role="bold" if result else "dim")
    task = fit(f"  {feat.task}", task_width + 2, role="" if result else "dim") if task_width else []
    return line(star, " ", title, task)


def _feats(results: Results, room: Size) -> Block:
    done, rows = earned(results), []
    for name in FEATS:
        result = done.get(name)
        when = Span(tallies.day_of(result) if result else "", "dim")
        rows.append(line(_feat(name, result, 43), when))
    key = line(
        MARKS["won"], " done  ", MARKS["helped"], " done with hints, or allies played", role="dim"
    )
    return [*rows, [], key]


def _game(game: str, results: Results, room: Size) -> Block:
    width = min(room.width, 100)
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


def _latest(results: Results, room: Size) -> Block:
    width = room.width
    rows = [
        line(
            fit(tallies.day_of(result), 11, role="dim"),
            fit(tallies.outcome_word(result), 8, role="good bold" if result.won else "bad"),
            fit("" if result.score is None else f"{result.score}  ", 7, "right", role="bold"),
            fit(tallies.game_words(result), width - 27 - len(marks)),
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
