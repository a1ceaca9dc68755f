"""What a player has chosen, and what they have already been shown."""

from typing import Literal

from msgspec import Struct

from robin_tui.seating import Allies as Allies

Pace = Literal["slow", "normal", "fast", "instant"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    theme: Literal["dark", "light", "contrast"] = "dark"
    ascii: bool = False
    animation: bool = True
    pace: Pace = "normal"
    odds: bool = True
    name: str = ""
    allies: Allies = "own"


class Progress(Struct, frozen=True, forbid_unknown_fields=True):
    welcomed: bool = False
    lessons: tuple[str, ...] = ()
    tips: tuple[str, ...] = ()
    puzzles: tuple[str, ...] = ()
    """Those that have been solved: each by its number, or a day's by its date."""
    puzzles_helped: tuple[str, ...] = ()
    """Those of them that took a hint."""
