"""The kinds of effect, as data. `reading` reads, `terms` implements and `wording` tells them.

A twist is a public rule made of these effects. Powers, knacks, officers' rules and schemes are
twists too, and differ only in who holds them and for how long.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.rescue.cards import ATTRIBUTES, Attribute, Kind, Skill, Tier
from engine.rescue.parsing.limits import AMOUNT

Tracker = Literal[Attribute, "jolliness", Skill]
Prize = Literal[Tracker, "mead", "attack"]
"""The last two come only after a `Trigger`, or as an officer's reward."""
Trait = Literal[Tracker, Tier, "starting", "versatile"]
"""Something that a villager brings, its tier, or having more than one of the attributes."""
Trigger = Literal[Attribute, "failure", "rescue", "officer", "handed", Skill, "mead"]
"""An attribute stands for an attack that succeeds with it, and a token for spending one's own.

"officer" is defeating one, and "handed" is being passed some Brawn."""
Passable = Literal["brawn", "jolliness"]
"""The trackers that a player passes on."""
Holder = Literal["twist", "power", "knack", "officer", "scheme"]

EVERYTHING = 999
Amount = Annotated[int, Meta(ge=-AMOUNT, le=AMOUNT)]
Count = Annotated[int, Meta(ge=0, le=AMOUNT)]
Positive = Annotated[int, Meta(ge=1, le=AMOUNT)]


class Gain(Struct, frozen=True, tag=True, omit_defaults=True):
    """A band gets this much, or with `per`, this much for each villager with one of the traits."""

    what: Prize
    amount: Amount
    per: tuple[Trait, ...] = ()
    family: str = ""
    """For each villager of this family, but for the one whose knack it is."""


class Echo(Struct, frozen=True, tag=True):
    """A band gets 1 of `what` for `every` so many points of another thing on its cards."""

    what: Tracker
    of: Tracker
    every: Positive


class Arm(Struct, frozen=True, tag=True):
    """Guards of these kinds have higher values, or lower ones."""

    kinds: tuple[Kind, ...]
    amount: Amount
    attributes: tuple[Attribute, ...] = ATTRIBUTES


class Rally(Struct, frozen=True, tag=True):
    """An officer has so much more for each other guard in his row."""

    attributes: tuple[Attribute, ...]
    amount: Positive


class Ward(Struct, frozen=True, tag=True):
    """Prayer takes no guard from an officer's row."""


class Post(Struct, frozen=True, tag=True):
    """A blue guard more in each of these rows. After a `Trigger`, no rows means the row at hand."""

    rows: tuple[Literal[0, 1, 2], ...] = ()
    crowd: Count = 0
    """At the deal, so many more for each outlaw after the third: large teams waste less."""


class Expose(Struct, frozen=True, tag=True):
    """So many more guards of each row are dealt face up."""

    guards: Positive


class Alter(Struct, frozen=True, tag=True):
    """One of the numbers in `Terms` is raised or lowered."""

    term: Literal["scouted", "cookery", "attacks"]
    by: Amount


class Limit(Struct, frozen=True, tag=True):
    """An attack takes so many guards at most."""

    attribute: Literal["wit", "stealth"]
    guards: Positive


class Bar(Struct, frozen=True, tag=True):
    """Bands get no tokens of a skill, or no guard is moved into the Sheriff's row."""

    what: Literal[Skill, "gate"]


class Toll(Struct, frozen=True, tag=True):
    """So much of what a player passes on is lost on the way."""

    what: Passable
    amount: Annotated[int, Meta(ge=1, le=EVERYTHING)] = EVERYTHING


class Carry(Struct, frozen=True, tag=True):
    """A player who passes any of this on passes so much more."""

    what: Passable
    amount: Positive


class When(Struct, frozen=True, tag=True, omit_defaults=True):
    """An effect that follows each time that something happens in a turn."""

    trigger: Trigger
    then: Gain | Post
    least: Count = 0
    """The attack must defeat so many guards."""
    lone: bool = False
    """It must defeat exactly one."""
    each: bool = False
    """The gain comes for each guard that it defeats."""


Effect = (
    Gain | Echo | Arm | Rally | Ward | Post | Expose | Alter | Limit | Bar | Toll | Carry | When
)


class Twist(Struct, frozen=True, omit_defaults=True):
    name: str
    """As it is typed on the command line and in a pack. In greenwood or a ballad, its title."""
    title: str
    """For a knack or an officer's rule, the name on the card."""
    sentence: str
    effects: tuple[Effect, ...]
    mood: Literal["boon", "bane", "mixed"] = "boon"
    where: Literal["anywhere", "road", "castle"] = "anywhere"
    """The days on which it is in force: all, those before the castle, or the last."""
    holder: Holder = "twist"
    reward: tuple[Gain, ...] = ()
    """For whoever defeats the officer."""

    def holds(self, at_castle: bool) -> bool:
        if at_castle:
            return self.where != "road"
        return self.where != "castle"
