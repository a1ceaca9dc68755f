"""The vocabulary of twists, and the terms that some twists add up to.

A twist is a public rule made of these effects. A leader's power is a twist for one band.
"""

from collections.abc import Iterable
from typing import Literal, TypeVar

from msgspec import Struct

from engine.rescue.cards import ATTRIBUTES, Attribute, Kind, Skill, Tier

Tracker = Literal[Attribute, "jolliness", Skill]
Trait = Literal[Tracker, Tier, "starting", "versatile"]
"""Something that a villager brings, its tier, or having more than one of the attributes."""
Trigger = Literal[Attribute, "failure", "rescue"]
"""An attribute stands for an attack that succeeds with it."""

UNLIMITED = 999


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

    def guards(self, outlaws: int) -> int:
        return 1 + self.crowd * max(0, outlaws - 3)


class Expose(Struct, frozen=True):
    """So many more guards of each row are dealt face up."""

    guards: int


class Change(Struct, frozen=True):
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

    what: Literal["brawn", "jolliness"]
    amount: int = UNLIMITED


class When(Struct, frozen=True):
    """An effect that follows each time that something happens in a turn."""

    trigger: Trigger
    then: Gain | Post


Effect = Gain | Arm | Post | Expose | Change | Limit | Bar | Toll | When
E = TypeVar("E", bound=Effect)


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
        return self.where != ("road" if at_castle else "castle")


class Terms:
    """What the rules give one band under some twists. With none, these are the published rules."""

    def __init__(self, twists: Iterable[Twist] = ()) -> None:
        self._effects = [(twist.name, effect) for twist in twists for effect in twist.effects]
        self.scouted = self._changed("scouted", 2)
        """How many guards one of its Scouting tokens turns up."""
        self.cookery = self._changed("cookery", 2)
        """What one of its Cookery tokens adds."""
        self.attacks = min(len(ATTRIBUTES), self._changed("attacks", 2))
        self.barred = frozenset(bar.what for bar in self.all(Bar))
        self.gate_open = "gate" not in self.barred
        """Whether Prayer may move a guard into the Sheriff's row."""
        self.gains = self.all(Gain)
        self.arms = self.all(Arm)
        self.brawn_toll, self.jolliness_toll = (
            sum(toll.amount for toll in self.all(Toll) if toll.what == what)
            for what in ("brawn", "jolliness")
        )
        self.triggers = [(name, one) for name, one in self._effects if isinstance(one, When)]
        self._most: dict[str, int] = {}
        for limit in self.all(Limit):
            self._most[limit.attribute] = min(limit.guards, self.most(limit.attribute))

    def all(self, kind: type[E]) -> list[E]:
        return [effect for _, effect in self._effects if isinstance(effect, kind)]

    def most(self, attribute: str) -> int:
        """How many guards one attack may take."""
        return self._most.get(attribute, UNLIMITED)

    def raised(self, kind: Kind, attribute: Attribute) -> int:
        """What is added to one value of the guards of one kind."""
        arms = [arm for arm in self.arms if kind in arm.kinds and attribute in arm.attributes]
        return sum(arm.amount for arm in arms)

    def after(self, trigger: Trigger) -> list[tuple[str, Gain | Post]]:
        """What follows the trigger, each with the name of its twist."""
        return [(name, when.then) for name, when in self.triggers if when.trigger == trigger]

    def _changed(self, term: str, published: int) -> int:
        changes = [change.by for change in self.all(Change) if change.term == term]
        return max(1, published + sum(changes))


PLAIN = Terms()
