"""Leaders' powers. Each is a twist for one band, and wants villagers of its own kind."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.arithmetic import add_up
from engine.rescue.cards import Card
from engine.rescue.effects.kinds import Alter, Gain, Trait, Twist, When
from engine.rescue.effects.twists import TWISTS

_HUMBLE: tuple[Trait, ...] = ("starting", "bronze")
_POWERS = (
    Twist(
        "spymaster",
        "Spymaster",
        "Each villager with Scouting brings +2 Wit, and Scouting turns up one more.",
        (Gain("wit", 2, per=("scouting",)), Alter("scouted", 1)),
    ),
    Twist(
        "strong-arms",
        "Strong arms",
        "Each villager with Brawn brings 2 more.",
        (Gain("brawn", 2, per=("brawn",)),),
    ),
    Twist(
        "humble-flock",
        "Humble flock",
        "Each starting or bronze villager brings +2 Jolliness and +1 Wit.",
        (Gain("jolliness", 2, per=_HUMBLE), Gain("wit", 1, per=_HUMBLE)),
    ),
    Twist(
        "chorus",
        "Chorus",
        "Each villager with Jolliness brings 3 more.",
        (Gain("jolliness", 3, per=("jolliness",)),),
    ),
    Twist(
        "cutpurse",
        "Cutpurse",
        "Each villager with Stealth brings 1 more; a Stealth win gives 4 Jolliness.",
        (Gain("stealth", 1, per=("stealth",)), When("stealth", Gain("jolliness", 4))),
    ),
    Twist(
        "second-helpings",
        "Second helpings",
        "The band's Cookery tokens give 3 more.",
        (Alter("cookery", 3),),
    ),
    Twist(
        "drillmaster",
        "Drillmaster",
        "Each villager with Wit brings +2 Brawn.",
        (Gain("brawn", 2, per=("wit",)),),
    ),
    Twist(
        "all-rounder",
        "All-rounder",
        "Three attacks; +2 Jolliness per villager with two of Wit, Brawn and Stealth.",
        (Alter("attacks", 1), Gain("jolliness", 2, per=("versatile",))),
    ),
)
POWERS: dict[str, Twist] = {power.name: power for power in _POWERS}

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
