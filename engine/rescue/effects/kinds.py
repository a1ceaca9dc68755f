"""The kinds of effect, as data. `terms` implements them.

A twist is a public rule made of these effects. A leader's power is a twist for one band.
"""

from typing import Literal

from msgspec import Struct

from engine.rescue.cards import ATTRIBUTES, Attribute, Kind, Skill, Tier

Tracker = Literal[Attribute, "jolliness", Skill]
Trait = Literal[Tracker, Tier, "starting", "versatile"]
"""Something that a villager brings, its tier, or having more than one of the attributes."""
Trigger = Literal[Attribute, "failure", "rescue"]
"""An attribute stands for an attack that succeeds with it."""
Passable = Literal["brawn", "jolliness"]
"""The trackers that a player passes on."""

EVERYTHING = 999


class Gain(Struct, frozen=True):
    """A band gets this much, or with `per`, this much for each villager with one of the traits."""

    what: Tracker
    amount: int
    per: tuple[Trait, ...] = ()


class Arm(Struct, frozen=True):
    """Guards of these kinds have higher values, or lower ones."""

    kinds: tuple[Kind, ...]
    amount: int
    attributes: tuple[Attribute, ...] = ATTRIBUTES


class Post(Struct, frozen=True):
    """A blue guard more in each of these rows. After a `Trigger`, no rows means the row at hand."""

    rows: tuple[int, ...] = ()
    crowd: int = 0
    """At the deal, so many more for each outlaw after the third: large teams waste less."""


class Expose(Struct, frozen=True):
    """So many more guards of each row are dealt face up."""

    guards: int


class Alter(Struct, frozen=True):
    """One of the numbers in `Terms` is raised or lowered."""

    term: Literal["scouted", "cookery", "attacks"]
    by: int


class Limit(Struct, frozen=True):
    """An attack takes so many guards at most."""

    attribute: Literal["wit", "stealth"]
    guards: int


class Bar(Struct, frozen=True):
    """Bands get no tokens of a skill, or no guard is moved into the Sheriff's row."""

    what: Literal[Skill, "gate"]


class Toll(Struct, frozen=True):
    """So much of what a player passes on is lost on the way."""

    what: Passable
    amount: int = EVERYTHING


class When(Struct, frozen=True):
    """An effect that follows each time that something happens in a turn."""

    trigger: Trigger
    then: Gain | Post


Effect = Gain | Arm | Post | Expose | Alter | Limit | Bar | Toll | When


class Twist(Struct, frozen=True):
    name: str
    """As it is typed on the command line and in a pack."""
    title: str
    sentence: str
    effects: tuple[Effect, ...]
    mood: Literal["boon", "bane", "mixed"] = "boon"
    where: Literal["anywhere", "road", "castle"] = "anywhere"
    """The days on which it is in force: all, those before the castle, or the last."""

    def holds(self, at_castle: bool) -> bool:
        if at_castle:
            return self.where != "road"
        return self.where != "castle"
