"""The forecast in sentences."""

from engine.rescue.forecast import Forecast

_OUTLOOKS = (
    (0.15, "far behind"),
    (0.4, "behind"),
    (0.6, "about level"),
    (0.85, "ahead"),
    (1.0, "well ahead"),
)


def _outlook(forecast: Forecast) -> str:
    return next(word for limit, word in _OUTLOOKS if forecast.chance <= limit)


def standing(forecast: Forecast) -> str:
    """A few words to follow `castle`: "on course for 121", or on the castle's eve "about level"."""
    if forecast.expected > forecast.bring:
        return f"on course for {forecast.expected}"
    return _outlook(forecast)


def castle(now: Forecast, then: Forecast | None = None, arrow: str = "→") -> str:
    """As in "The castle needs about 118; the bands would bring 84 → 89"."""
    bands = "your band" if len(now.parties) == 1 else "the bands"
    bring = str(now.bring)
    if then and then.bring != now.bring:
        bring += f" {arrow} {then.bring}"
    return f"The castle needs about {now.need}; {bands} would bring {bring}"


def course(forecast: Forecast) -> str:
    """As in "On course for 121 with the recruits to come: ahead"."""
    if forecast.expected <= forecast.bring:
        return f"That is {_outlook(forecast)}"
    return f"On course for {forecast.expected} with the recruits to come: {_outlook(forecast)}"
