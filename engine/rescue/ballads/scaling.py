"""Rows are written for three outlaws on normal. Other tables get more guards, or fewer."""

from msgspec.structs import replace

from engine.rescue.cards import Layout

USUAL = (30, 65, 100, 135, 170)
"""For one to five outlaws, the guards as a percentage of those that are written."""
BY_DIFFICULTY = {"easy": 85, "normal": 100, "hard": 110, "legend": 120}
_WEIGHTS = {"red": 5, "blue": 3}
"""An average guard's values."""


def scaled(rows: Layout, percent: int, supply: dict[str, int]) -> Layout:
    """What rounding takes from one row goes to the next, so a day is as hard as it should be.

    No row loses its last guard, and no more are dealt than the `supply` of each colour.
    """
    left = dict(supply)
    owed = 0
    done = []
    for index, row in enumerate(rows):
        counts = {}
        for colour, weight in _WEIGHTS.items():
            written = getattr(row, colour)
            count = 0
            if written:
                owed += written * weight * percent
                count = max(0, (owed + 50 * weight) // (100 * weight))
            counts[colour] = min(count, left[colour] - (len(rows) - 1 - index))
            owed -= count * weight * 100
        if (row.blue or row.red) and not any(counts.values()):
            weakest = "blue" if row.blue else "red"
            counts[weakest] = 1
            owed -= _WEIGHTS[weakest] * 100
        for colour, count in counts.items():
            left[colour] -= count
        done.append(replace(row, blue=counts["blue"], red=counts["red"]))
    return tuple(done)
