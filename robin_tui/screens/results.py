"""A player's record: the ladder, the feats, wins and streaks, and the latest games."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Size

from robin_tui.deals.catalogue import CATALOGUE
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
from robin_tui.results import ladder, tallies
from robin_tui.results.feats import FEATS, earned
from robin_tui.results.tallies import History
from robin_tui.screens.reader import ReaderScreen
from robin_tui.session.presenter import Sheet
from robin_tui.session.profile import Profile
from robin_tui.storage.results import Result
from robin_tui.widgets.rank_grid import MARKS, NAME_WIDTH, legend, rank_grid
from robin_tui.widgets.scenery import Scenery

Page = Callable[[History, Size], Block]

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
        self.history = History()

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Scenery("camp")

    async def on_mount(self) -> None:
        self.history = await asyncio.to_thread(History.read, self.profile.storage)
        self.on_tabs_tab_activated()

    def _page(self, page: Page, width: int) -> Block:
        room = Size(min(width + 2, WIDEST), self.app.size.height)
        return centred(page(self.history, room), width + 2)


def _overview(history: History, room: Size) -> Block:
    results = history.results
    width, roomy = room.width, room.width >= 116 and room.height >= 34
    games = _tallies([history.of(game).tally(e.title) for game, e in CATALOGUE.items()], width)
    remark = " ".join(tallies.streak_words(results)) if results else tallies.COUNTED
    feats_width, done = 70 if roomy else 26, earned(results)
    grid = _ladder(results, width - feats_width - 1, roomy)
    feats = [_feat(name, done.get(name), 42 if roomy else 0) for name in FEATS]
    title = _heading(f"Feats: {len(done)} of {len(FEATS)}")
    feats = framed(padded(centred(feats, 0, len(grid) - 2), len(grid) - 2), feats_width, title)
    text = [*games, fit(remark, width, role="dim"), [], *beside([grid, feats], gap=1)]
    if results and room.height >= 50:
        latest = _latest(history, Size(width - 4, 0))[:8]
        text += framed(latest, width, _heading("Latest games"))
    return text


def _ladder(results: Sequence[Result], width: int, airy: bool) -> Block:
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


def _feats(history: History, room: Size) -> Block:
    done, rows = earned(history.results), []
    for name in FEATS:
        result = done.get(name)
        when = Span(history.day_of(result) if result else "", "dim")
        rows.append(line(_feat(name, result, 43), when))
    key = line(MARKS["won"], " done  ", MARKS["helped"], " done with help", role="dim")
    return [*rows, [], key]


def _game(game: str, history: History, room: Size) -> Block:
    width = min(room.width, 100)
    history = history.of(game)
    if not history.results and not history.unfinished:
        return [line("No finished games yet."), line(tallies.COUNTED, role="dim")]
    text = _tallies([history.tally("All games")], width)
    text.append(line(" ".join(tallies.streak_words(history.results)), role="dim"))
    for title, parts in tallies.splits(game, history.results).items():
        text += [[], [_heading(title)], *_tallies(parts, width)]
    return [*text, [], line(tallies.COUNTED, role="dim")]


def _latest(history: History, room: Size) -> Block:
    games = history.latest(LATEST)
    if not games:
        return [line("No finished games yet.")]
    day_width = 1 + max(len(history.day_of(result)) for result in games)
    word_width = max(8, *(len(history.outcome_word(result)) for result in games))
    rows = []
    for result in games:
        marks = ", ".join(result.marks)
        role = "good bold" if result.won else "bad"
        row = line(
            fit(history.day_of(result), day_width, role="dim"),
            fit(history.outcome_word(result), word_width, role=role),
            fit("" if result.score is None else f"{result.score}  ", 7, "right", role="bold"),
            fit(tallies.game_words(result), room.width - day_width - word_width - 8 - len(marks)),
            Span(f" {marks}", "dim"),
        )
        rows.append(row)
    return rows


def _tallies(parts: Sequence[tallies.Tally], width: int) -> Block:
    records = list(map(_record, parts))
    record_width = max(24, *map(len, records))
    rows = []
    for tally, record in zip(parts, records, strict=True):
        best = "" if tally.best is None else f"best {tally.best}"
        row = line(
            fit(tally.name, 21, role="bold"),
            bar(tally.share, width - 32 - record_width, "good", "━─"),
            fit(record, record_width),
            fit(best, 11, "right", role="accent"),
        )
        rows.append(row)
    return rows


def _record(tally: tallies.Tally) -> str:
    return f"{tally.share:5.0%}  {tally.record}" if tally.played else f" {tally.record}"


def _heading(text: str) -> Span:
    return Span(text, "accent bold")
