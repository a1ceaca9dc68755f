"""When something happened, in words that are true where the player is."""

import time

from robin_tui.text.words import counted

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
UNITS = {"year": 365 * DAY, "month": 30 * DAY, "day": DAY, "hour": HOUR, "minute": MINUTE}


class Dates:
    """By this machine's clock and time zone."""

    def day(self, moment: float) -> str:
        return time.strftime("%Y-%m-%d", time.localtime(moment))

    def minute(self, moment: float) -> str:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment))

    def spoken(self, moment: float) -> str:
        return time.strftime("%d %B at %H:%M", time.localtime(moment)).lstrip("0")


class Ages(Dates):
    """For a server's visitors, whose time zones it does not know."""

    def day(self, moment: float) -> str:
        return ago(moment)

    minute = spoken = day


def ago(moment: float) -> str:
    """As in "2 hours ago"."""
    seconds = time.time() - moment
    for unit, length in UNITS.items():
        count = int(seconds // length)
        if count > 0:
            return f"{counted(count, unit)} ago"
    return "just now"
