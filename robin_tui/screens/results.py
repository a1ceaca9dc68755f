"""Wins by game, difficulty and leader, and streaks."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import groupby

from engine.game import rules_of
from robin_tui.catalogue import CATALOGUE, today
from robin_tui.drawing.spans import Block, Line, Span, bar, fit, line, wrap
from robin_tui.names import clean
from robin_tui.presenter import Sheet
from robin_tui.screens.reader import Reader
from robin_tui.storage.results import Result
from robin_tui.words import capital, some

COUNTED = "Practice games, chosen seeds and repeated dailies do not count."


def streaks(results: Sequence[Result]) -> tuple[int, int]:
    """Wins in a row: now, and at best."""
    runs = [len(list(run)) * won for won, run in groupby(result.won for result in results)]
    return (runs[-1], max(runs)) if runs else (0, 0)


def daily_streak(results: Sequence[Result], now: str) -> int:
    """Dailies finished on days in a row, up to today or yesterday."""
    played, day = {result.daily for result in results}, date.fromisoformat(now)
    if now not in played:
        day -= timedelta(1)
    count = 0
    while (day - timedelta(count)).isoformat() in played:
        count += 1
    return count


def results_page(results: Sequence[Result]) -> Reader:
    return Reader(
        [
            Sheet(listing.title, "", partial(_sheet, game, [r for r in results if r.game == game]))
            for game, listing in CATALOGUE.items()
        ]
    )


def _sheet(game: str, results: Sequence[Result], width: int) -> Block:
    if not results:
        return wrap(f"No finished games yet. {COUNTED}", width)
    now, best = streaks(results)
    text = [
        _tally("All games", results),
        line(f"  Streak: {now} in a row now, {best} at best."),
    ]
    if dailies := [result for result in results if result.daily]:
        days = some(daily_streak(dailies, today()), "day")
        text += [_tally("Dailies", dailies), line(f"  Played on {days} in a row.")]
    rules = rules_of(game)
    if len(rules.difficulties) > 1:
        text += _split("By difficulty", results, rules.difficulties, lambda r: [r.difficulty])
    if any(result.variant for result in results):
        variants = [variant or "standard" for variant in rules.seats]
        text += _split("By variant", results, variants, lambda r: [r.variant or "standard"])
    if leaders := sorted({leader for result in results for leader in result.leaders}):
        text += _split("By leader", results, leaders, lambda r: r.leaders)
    return [*text, [], [Span(COUNTED, "dim")]]


def _split(
    title: str,
    results: Sequence[Result],
    groups: Iterable[str],
    groups_of: Callable[[Result], Sequence[str]],
) -> Block:
    parts = ((group, [r for r in results if group in groups_of(r)]) for group in groups)
    return [[], [Span(title, "accent bold")], *(_tally(g, part) for g, part in parts if part)]


def _tally(name: str, results: Sequence[Result]) -> Line:
    won = sum(result.won for result in results)
    return line(
        fit(f"  {clean(capital(name))}", 22, role="bold"),
        bar(won / len(results), 24, "good"),
        f" {won / len(results):4.0%}  won {won} of {len(results)}",
    )
