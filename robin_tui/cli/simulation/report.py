"""A series' results, as data and as text."""

from typing import Any

from rich.cells import cell_len

from engine import State
from robin_tui.cli.simulation.figures import Rate, TextTable, under
from robin_tui.cli.simulation.series import FIGURES, Series, Totals


def setting(series: Series, deal: State) -> dict[str, Any]:
    """The JSON keys that say what was played, but for the cards."""
    chosen = ("game", "difficulty", "variant", "twists", "omens", "powers", "rank")
    extras = tuple(name for name in ("ballad", "companions") if getattr(deal.options, name))
    return {name: getattr(deal.options, name) for name in chosen + extras} | {
        "seed": series.seed,
        "games": series.games,
        "seats": series.seats,
    }


def heading(series: Series, data: dict[str, Any]) -> str:
    about = [series.game, data["variant"], series.difficulty, *data["twists"]]
    if data["rank"]:
        about.append(f"rank {data['rank']}")
    else:
        about += [name for name in ("omens", "powers") if data[name]]
    about += [*data.get("companions", ()), data.get("cards"), f"seed {series.seed}"]
    games = "1 game" if series.games == 1 else f"{series.games:,} games"
    return f"{games} of {', '.join(filter(None, about))}"


def results(series: Series, deal: State, totals: Totals) -> dict[str, Any]:
    """What `--json` prints. A shared win counts for each of its winners."""
    counts = totals.counts
    options = deal.options
    rates = [Rate.of(counts["won", seat], totals.games) for seat in range(options.players)]
    data = {
        **setting(series, deal),
        "cards": options.cards,
        "wins": [counts["won", seat] for seat in range(options.players)],
        "win_rates": [rate.rate for rate in rates],
        "win_intervals": [rate.interval for rate in rates],
        **FIGURES[options.game].figures(counts, totals.games, deal),
    }
    if series.timing:
        data["timing"] = {
            name: {
                "decisions": decisions,
                "mean_ms": counts["thought", name] / decisions / 1e6,
                "longest_ms": totals.longest[name] / 1e6,
            }
            for name, decisions in under(counts, "decisions").items()
        }
    return data


def text(series: Series, data: dict[str, Any]) -> str:
    games = data["games"]
    seats = [
        (f"{seat + 1} {name}", *Rate.of(data["wins"][seat], games).cells)
        for seat, name in enumerate(series.seats)
    ]
    tables: list[TextTable] = [[("Seat", "Wins", "95% interval"), *seats]]
    tables += FIGURES[series.game].tables(data)
    if series.timing:
        times = [
            (name, f"{of['decisions']:,}", f"{of['mean_ms']:.2f} ms", f"{of['longest_ms']:.2f} ms")
            for name, of in data["timing"].items()
        ]
        tables.append([("Bot", "Decisions", "Mean CPU time", "Longest"), *times])
    findings = "\n".join(FIGURES[series.game].findings(data))
    return "\n\n".join(filter(None, [heading(series, data), *map(aligned, tables), findings]))


def aligned(table: TextTable) -> str:
    """Plain columns, the same in a terminal and in a file: the first flush left, the rest right."""
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    lines = []
    for row in table:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        rest = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        lines.append("   ".join([row[0] + gaps[0], *rest]).rstrip())
    return "\n".join(lines)
