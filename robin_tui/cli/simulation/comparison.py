"""Two packs on the same deals, for `robin pack compare`."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from typing import Any

from msgspec import Struct

from engine import State
from engine.game import rules_of
from robin_tui.cli.simulation import report
from robin_tui.cli.simulation.figures import Z_95, Counts, Rate
from robin_tui.cli.simulation.series import Series, Totals

ENDINGS = {"robin_freed": "Robin is freed", "sheriff_falls": "The Sheriff falls"}
LISTED = 8
"""The text names at most this many of the cards that differ."""
_EVENTS = {"robin_freed": "robin_freed", "sheriff_falls": "sheriff_fell"}


class Difference(Struct, frozen=True):
    """How often something happened with each pack. `change` is B's rate less A's."""

    a: Rate
    b: Rate
    only_a: int
    only_b: int
    change: float
    interval: tuple[float, float]

    @classmethod
    def of(cls, both: int, only_a: int, only_b: int, games: int) -> "Difference":
        """With Bonett and Price's 95% interval for paired rates."""
        share_a = (only_a + 1) / (games + 2)
        share_b = (only_b + 1) / (games + 2)
        centre = share_b - share_a
        reach = Z_95 * sqrt((share_a + share_b - centre**2) / (games + 2))
        rates = Rate.of(both + only_a, games), Rate.of(both + only_b, games)
        interval = max(-1.0, centre - reach), min(1.0, centre + reach)
        return cls(*rates, only_a, only_b, (only_b - only_a) / games, interval)


class Comparison(Struct, frozen=True):
    """Two series that differ in their pack alone."""

    a: Series
    b: Series

    @property
    def games(self) -> int:
        return self.a.games

    def play(self, numbers: range) -> Totals:
        totals = Totals(games=len(numbers))
        for number in numbers:
            a, b = ({e.kind for e in side.finish(number, totals).log} for side in (self.a, self.b))
            totals.counts.update((ending, kind in a, kind in b) for ending, kind in _EVENTS.items())
        return totals

    def results(self, counts: Counts) -> dict[str, Any]:
        """What `--json` prints."""
        a = self.a.deal(0)
        b = self.b.deal(0)
        data = report.setting(self.a, a)
        data["packs"] = [a.options.cards, b.options.cards]
        data["cards_that_differ"] = _differing(a, b)
        for ending in ENDINGS:
            both, only_a, only_b = (counts[ending, *pair] for pair in ((1, 1), (1, 0), (0, 1)))
            data[ending] = Difference.of(both, only_a, only_b, self.games)
        return data

    def text(self, data: dict[str, Any]) -> str:
        rows = [("Ending", "A", "B", "Change", "95% interval", "Only A", "Only B")]
        for ending, label in ENDINGS.items():
            of = data[ending]
            rates = f"{of.a.rate:.1%}", f"{of.b.rate:.1%}", f"{100 * of.change:+.1f}"
            interval = " to ".join(f"{100 * end:+.1f}" for end in of.interval)
            rows.append((label, *rates, interval, str(of.only_a), str(of.only_b)))
        about = "\n".join([report.heading(self.a, data), *_packs(data)])
        return "\n\n".join([about, report.aligned(rows), _verdict(data["robin_freed"])])


def _differing(a: State, b: State) -> list[str]:
    ones, others = (Counter(rules_of(deal.game).cards(deal.position)) for deal in (a, b))
    return sorted({card.name or card.kind for card in (ones - others) + (others - ones)})


def _packs(data: dict[str, Any]) -> Iterator[str]:
    yield from (f"{side}: {title}" for side, title in zip("AB", data["packs"], strict=True))
    names = data["cards_that_differ"]
    text = f"Cards that differ: {', '.join(names[:LISTED]) or 'none'}"
    if len(names) > LISTED:
        text += f" and {len(names) - LISTED} more"
    yield text


def _verdict(freed: Difference) -> str:
    low, high = freed.interval
    if low <= 0 <= high:
        return "Neither pack is easier beyond noise."
    verdict = "easier" if low > 0 else "harder"
    return f"B is {verdict} than A, by {100 * abs(freed.change):.1f} points."
