"""The twists, and the ladder of ranks that is made of them."""

from engine.rescue.effects import built_in
from engine.rescue.effects.kinds import Twist

TWISTS: dict[str, Twist] = built_in.rules("twist")

NEVER_OMENS = ("barred-gate", "garrison")
"""Each costs so much at the castle that drawing it would decide a campaign."""

_LADDER = (
    "alarm",
    "hounds",
    "hue-and-cry",
    "fog",
    "high-walls",
    "captains",
    "garrison",
    "barred-gate",
)
RANKS = range(1, len(_LADDER) + 1)


def banes(rank: int) -> tuple[str, ...]:
    """The twists that stand for the whole campaign at a rank. The last is the one that it adds."""
    return _LADDER[:rank]
