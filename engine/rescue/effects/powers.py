"""Leaders' powers. Each is a twist for one band, and wants villagers of its own kind."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.arithmetic import add_up
from engine.rescue.cards import Card
from engine.rescue.effects import built_in
from engine.rescue.effects.kinds import Twist
from engine.rescue.effects.twists import TWISTS

POWERS: dict[str, Twist] = built_in.rules("power")

_SUITS: dict[str, dict[str, float]] = {
    "spymaster": {"scouting": 4, "wit": 1},
    "strong-arms": {"brawn": 1.5},
    "humble-flock": {"prayer": 8},
    "chorus": {"jolliness": 1.5},
    "cutpurse": {"stealth": 1.5},
    "second-helpings": {"cookery": 8},
    "drillmaster": {"wit": 1.2, "brawn": 0.5},
    "all-rounder": {"wit": 0.6, "brawn": 0.6, "stealth": 0.6, "jolliness": 0.6},
}
"""How much each point on a leader's card speaks for each power."""


def named(name: str) -> Twist:
    """A twist or a power."""
    return TWISTS.get(name) or POWERS[name]


def title_of(name: str) -> str:
    """Of any rule that an event names."""
    rule = TWISTS.get(name) or POWERS.get(name)
    return rule.title if rule else name


def power_of(leader: Card | None) -> Twist | None:
    """None in a game without powers."""
    return POWERS[leader.power] if leader and leader.power else None


def empowered(leaders: Sequence[Card]) -> tuple[Card, ...]:
    """The leaders, each with the power that its card names or else with one that suits it.

    The best matches are made first, and no power is given twice while another is unused.
    """
    done = [leader for leader in leaders if leader.power]
    waiting = [leader for leader in leaders if not leader.power]
    while waiting:
        uses = {name: sum(leader.power == name for leader in done) for name in POWERS}
        free = [name for name in POWERS if uses[name] == min(uses.values())]
        leader, name = max(((one, name) for one in waiting for name in free), key=_suitability)
        waiting.remove(leader)
        done.append(replace(leader, power=name))
    return tuple(sorted(done))


def _suitability(match: tuple[Card, str]) -> float:
    leader, power = match
    return add_up(leader.value(name) * weight for name, weight in _SUITS[power].items())
