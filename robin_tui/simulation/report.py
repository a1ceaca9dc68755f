"""A series' results, as data and as text."""

from typing import Any

from rich.cells import cell_len

from engine import Options
from robin_tui.simulation.figures import Rate, Table, figures_of, under
from robin_tui.simulation.series import Series, Tally


def results(series: Series, options: Options, tally: Tally) -> dict[str, Any]:
    """What `--json` prints. A shared win counts for each of its winners."""
    counts = tally.counts
    rates = [Rate.of(counts["won", seat], tally.games) for seat in range(options.players)]
    data = {
        "game": options.game,
        "difficulty": options.difficulty,
        "variant": options.variant,
        "cards": options.cards,
        "seed": series.seed,
        "games": tally.games,
        "seats": series.seats,
        "wins": [counts["won", seat] for seat in range(options.players)],
        "win_rates": [rate.rate for rate in rates],
        "win_intervals": [rate.interval for rate in rates],
        **figures_of(options.game).figures(counts, tally.games),
    }
    if series.timing:
        data["timing"] = {
            name: {
                "decisions": decisions,
                "mean_ms": counts["thought", name] / decisions / 1e6,
                "longest_ms": tally.longest[name] / 1e6,
            }
            for name, decisions in under(counts, "decisions").items()
        }
    return data


def text(series: Series, data: dict[str, Any]) -> str:
    games = data["games"]
    about = [series.game, series.variant, series.difficulty, data["cards"], f"seed {series.seed}"]
    heading = f"{games:,} game{'s' * (games != 1)} of {', '.join(filter(None, about))}"
    seats = [
        (f"{seat + 1} {name}", *Rate.of(data["wins"][seat], games).cells)
        for seat, name in enumerate(series.seats)
    ]
    tables: list[Table] = [[("Seat", "Wins", "95% interval"), *seats]]
    tables += figures_of(series.game).tables(data)
    if series.timing:
        times = [
            (name, f"{of['decisions']:,}", f"{of['mean_ms']:.2f} ms", f"{of['longest_ms']:.2f} ms")
            for name, of in data["timing"].items()
        ]
        tables.append([("Bot", "Decisions", "Mean CPU time", "Longest"), *times])
    return "\n\n".join([heading, *map(_aligned, tables)])


def _aligned(table: Table) -> str:
    """Plain columns, the same in a terminal and in a file: the first flush left, the rest right."""
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    lines = []
    for row in table:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        rest = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        lines.append("   ".join([row[0] + gaps[0], *rest]))
    return "\n".join(lines)
