"""Playing as a team, in any game.

`calls` has the data, `talk` makes calls and lets them lapse, and `bots` has the bots' part in it.
In a game or a variant without allies, these functions find nobody to call to.
"""

from engine.team.bots import advise_call, advise_loan, advise_plan, decide, planned, speak
from engine.team.talk import (
    active_view,
    allies,
    make,
    offered,
    possible,
    standing,
    steps_of,
    suggestion,
    withdraw,
)

__all__ = [
    "active_view",
    "advise_call",
    "advise_loan",
    "advise_plan",
    "allies",
    "decide",
    "make",
    "offered",
    "planned",
    "possible",
    "speak",
    "standing",
    "steps_of",
    "suggestion",
    "withdraw",
]
