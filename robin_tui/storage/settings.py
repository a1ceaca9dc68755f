"""What a player has chosen, and what they have already been shown."""

from typing import Literal

from msgspec import Struct

from robin_tui.deals.seating import Allies as Allies

Pace = Literal["slow", "normal", "fast", "instant"]


class Settings(Struct, frozen=True):
    theme: Literal["dark", "light", "contrast"] = "dark"
    ascii: bool = False
    animation: bool = True
    pace: Pace = "normal"
    odds: bool = True
    name: str = ""
    allies: Allies = "own"
    brief: bool = False


class Progress(Struct, frozen=True):
    welcomed: bool = False
    lessons: tuple[str, ...] = ()
    tips: tuple[str, ...] = ()
    puzzles: tuple[str, ...] = ()
    """Those that have been solved: each by its number, or a day's by its date."""
    puzzles_helped: tuple[str, ...] = ()
    """Those whose hint has been taken, until they have been solved with hints and then without."""
    puzzles_missed: tuple[str, ...] = ()
    """Those that are not yet solved, and whose first try has gone wrong."""
