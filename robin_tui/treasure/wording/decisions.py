"""What kind of decision a mistake was, so that the review can say which kind costs most."""

from engine.flow import Steps
from engine.treasure import actions as do
from engine.treasure.view import TreasureView

_KINDS = (
    ((do.Block, do.Allow), "defending"),
    ((do.Rob, do.Steal), "robbing and stealing"),
    ((do.Take,), "taking cards"),
    ((do.Loot,), "choosing loot"),
)


def kind_of(view: TreasureView, played: Steps, better: Steps) -> str:
    """By the weightiest step that only one of the two moves has."""
    differing = set(played) ^ set(better)
    for types, kind in _KINDS:
        if any(isinstance(step, types) for step in differing):
            return kind
    return "discarding"
