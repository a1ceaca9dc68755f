"""What is counted in a treasure game: scores, and wins that were not shared."""

from typing import Any

from engine import State
from robin_tui.cli.simulation.figures import Counts, Rate, TextTable, under


def count(state: State) -> Counts:
    assert state.outcome is not None
    counts = Counts()
    for seat, score in enumerate(state.outcome.scores):
        counts["score", seat] = score
        counts["won alone", seat] = int(state.outcome.winners == (seat,))
    return counts


def figures(counts: Counts, games: int, deal: State) -> dict[str, Any]:
    return {
        "mean_scores": [total / games for total in under(counts, "score").values()],
        "sole_wins": [Rate.of(wins, games) for wins in under(counts, "won alone").values()],
    }


def tables(figures: dict[str, Any]) -> list[TextTable]:
    seats = enumerate(zip(figures["mean_scores"], figures["sole_wins"], strict=True), start=1)
    rows = [(str(seat), f"{score:.1f}", *rate.cells) for seat, (score, rate) in seats]
    return [[("Seat", "Mean score", "Wins alone", "95% interval"), *rows]]


def findings(figures: dict[str, Any]) -> list[str]:
    return []
