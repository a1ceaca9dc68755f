"""The forecast in sentences."""

from engine.rescue.forecast import Forecast
from robin_tui.words import number

_OUTLOOKS = (
    (0.15, "far behind"),
    (0.4, "behind"),
    (0.6, "about level"),
    (0.85, "ahead"),
    (1.0, "well ahead"),
)


def standing(forecast: Forecast) -> str:
    """A word or two for the chance, such as "about level"."""
    return next(word for limit, word in _OUTLOOKS if forecast.chance <= limit)


def _change(now: float, then: float | None, arrow: str) -> str:
    same = then is None or round(then) == round(now)
    return f"{now:.0f}" if same else f"{now:.0f} {arrow} {then:.0f}"


def castle(now: Forecast, then: Forecast | None = None, arrow: str = "→") -> str:
    """As in "The castle needs about 118; your three bands would bring 84 → 89"."""
    count = len(now.parties)
    bands = "your band" if count == 1 else f"the {number(count)} bands"
    bring = _change(now.bring, then.bring if then else None, arrow)
    return f"The castle needs about {now.need}; {bands} would bring {bring}"


def course(forecast: Forecast) -> str:
    """As in "On course for 121 with the recruits to come: ahead"."""
    if forecast.expected <= forecast.bring:
        return f"That is {standing(forecast)}"
    return f"On course for {forecast.expected} with what is to come: {standing(forecast)}"


def best_four(now: Forecast, then: Forecast, seat: int) -> str:
    """What a candidate does to the seat's band, as in "Stealth 14 → 19, Prayer 0 → 1"."""
    before, after = now.parties[seat].band, then.parties[seat].band
    changes = [
        f"{name.title()} {before.value(name)} → {after.value(name)}"
        for name in before.__struct_fields__
        if before.value(name) != after.value(name)
    ]
    return ", ".join(changes) or "no change"
