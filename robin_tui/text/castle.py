"""The castle's rows and defenders in words, for puzzles and scorecards."""

from engine.rescue.board import Cards
from robin_tui.text.words import listed, some

CASTLE_ROWS = ("the Wall", "the Courtyard", "the Sheriff's row")


def foes(guards: Cards) -> str:
    """As in "the Castle and two guards"."""
    named = [f"the {guard.kind.title()}" for guard in guards if guard.fixed]
    others = len(guards) - len(named)
    return listed([*named, some(others, "guard")] if others else named)
