"""The forecast in sentences."""

from engine.rescue.forecast import Forecast


def castle(forecast: Forecast) -> str:
    text = f"The castle is likely to need a strength of about {forecast.need}."
    text += f" The best four of each deck would bring {forecast.bring} today"
    if forecast.expected > forecast.bring:
        text += f", and about {forecast.expected} with the recruits still to come"
    return f"{text}."
