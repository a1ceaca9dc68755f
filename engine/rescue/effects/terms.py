"""What effects do. Each kind is implemented here, and nowhere else.

The rules, the odds, the bots and the wording all put their questions to `Terms`. A new kind joins
the `Effect` union in `kinds`; mypy then points at `Terms._add` until the kind has a case there.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from engine.rescue.cards import ATTRIBUTES, Attribute, Card, Kind, Skill
from engine.rescue.effects import powers
from engine.rescue.effects.kinds import (
    Alter,
    Arm,
    Bar,
    Effect,
    Expose,
    Gain,
    Limit,
    Passable,
    Post,
    Toll,
    Tracker,
    Trait,
    Trigger,
    Twist,
    When,
)


class Reward(NamedTuple):
    """Something that a band gets."""

    source: str
    """The name of the twist or the power that gives it."""
    what: Tracker
    amount: int


class Posting(NamedTuple):
    """A blue guard who joins a row."""

    source: str
    row: int


class Stakes(NamedTuple):
    """All that follows a trigger, added up."""

    reward: int
    """The points that any band gets, whichever villagers it has."""
    guards: int
    """How many are posted."""


class Terms:
    """What the rules give one band under some twists. With none, these are the published rules."""

    def __init__(self, twists: Iterable[Twist] = ()) -> None:
        self.scouted = 2
        """How many guards one of the band's Scouting tokens turns up."""
        self.cookery = 2
        """What one of its Cookery tokens adds."""
        self.attacks = 2
        """How many attacks it has in a turn."""
        self.gate_open = True
        """Whether Prayer may move a guard into the Sheriff's row."""
        self.barred: list[Skill] = []
        """The skills of which the band gets no tokens."""
        self.exposed = 0
        """How many more guards of each row are dealt face up."""
        self.arms_guards = False
        """Whether any guard's values differ from the printed ones."""
        self.has_triggers = False
        """Whether anything can follow an attack or a rescue."""
        self._limits: dict[Attribute, int] = {}
        self._tolls = Counter[Passable]()
        self._raised = Counter[tuple[Kind, Attribute]]()
        self._gains: list[tuple[str, Gain]] = []
        self._posts: list[Post] = []
        self._triggers: list[tuple[str, When]] = []
        for twist in twists:
            for effect in twist.effects:
                self._add(twist.name, effect)
        self.scouted = max(1, self.scouted)
        self.cookery = max(1, self.cookery)
        self.attacks = max(1, min(len(ATTRIBUTES), self.attacks))

    def _add(self, source: str, effect: Effect) -> None:
        match effect:
            case Gain():
                self._gains.append((source, effect))
            case Arm(kinds, amount, attributes):
                self.arms_guards = True
                for kind in kinds:
                    for attribute in attributes:
                        self._raised[kind, attribute] += amount
            case Post():
                self._posts.append(effect)
            case Expose(guards):
                self.exposed += guards
            case Alter():
                self._alter(effect)
            case Limit(attribute, guards):
                self._limits[attribute] = self.reach(attribute, guards)
            case Bar(what):
                if what == "gate":
                    self.gate_open = False
                else:
                    self.barred.append(what)
            case Toll(tracker, amount):
                self._tolls[tracker] += amount
            case When():
                self.has_triggers = True
                self._triggers.append((source, effect))
            case _:
                assert_never(effect)

    def _alter(self, alter: Alter) -> None:
        match alter.term:
            case "scouted":
                self.scouted += alter.by
            case "cookery":
                self.cookery += alter.by
            case "attacks":
                self.attacks += alter.by
            case _:
                assert_never(alter.term)

    # Gain

    def gains(self, cards: Sequence[Card]) -> list[Reward]:
        """What a band of these cards has beyond what is printed on them."""
        return [_reward(source, gain, cards) for source, gain in self._gains]

    # Arm

    def raised(self, kind: Kind, attribute: Attribute) -> int:
        """What is added to one value of the guards of one kind."""
        return self._raised[kind, attribute]

    def armed(self, guard: Card) -> Card:
        """A guard with the values that these terms give it."""
        return _armed(guard, self)

    # Post

    def posted_at_deal(self, outlaws: int) -> list[int]:
        """The row of each blue guard who is added to the day's layout."""
        rows: list[int] = []
        for post in self._posts:
            rows += post.rows * (1 + post.crowd * max(0, outlaws - 3))
        return rows

    # Limit

    def reach(self, attribute: Attribute, guards: int) -> int:
        """How many of so many guards one attack may take."""
        return min(guards, self._limits.get(attribute, guards))

    def allows(self, attribute: Attribute, guards: int) -> bool:
        """Whether one attack may take so many guards."""
        return guards <= self._limits.get(attribute, guards)

    def excess(self, attribute: Attribute, strength: int, per_guard: float) -> float:
        """The strength that one attack cannot use, if each guard takes `per_guard` of it."""
        if attribute not in self._limits:
            return 0.0
        return max(0.0, strength - per_guard * self._limits[attribute])

    # Toll

    def passed_on(self, what: Passable, amount: int) -> int:
        """How much arrives, if a player passes on this amount."""
        return max(0, amount - self._tolls.get(what, 0))

    # When

    def after(
        self, trigger: Trigger, row: int, cards: Sequence[Card] = ()
    ) -> Iterator[Reward | Posting]:
        """What follows, in order, if this happens in a row to a band of these cards."""
        for source, when in self._triggers:
            if when.trigger != trigger:
                continue
            match when.then:
                case Gain():
                    yield _reward(source, when.then, cards)
                case Post(rows):
                    yield from (Posting(source, index) for index in rows or (row,))
                case _:
                    assert_never(when.then)

    def stakes(self, trigger: Trigger) -> Stakes:
        """What follows the trigger, added up for an estimate."""
        return _stakes(trigger, self)


PLAIN = Terms()


@lru_cache(maxsize=512)
def terms_of(twists: tuple[str, ...], power: str = "") -> Terms:
    """What these twists and this power add up to."""
    names = list(twists)
    if power:
        names.append(power)
    return Terms(map(powers.named, names))


def _reward(source: str, gain: Gain, cards: Sequence[Card]) -> Reward:
    if not gain.per:
        return Reward(source, gain.what, gain.amount)
    villagers = [card for card in cards if card.kind != "leader"]
    count = sum(any(_has(villager, trait) for trait in gain.per) for villager in villagers)
    return Reward(source, gain.what, gain.amount * count)


def _has(villager: Card, trait: Trait) -> bool:
    if trait == "versatile":
        return sum(villager.value(name) > 0 for name in ATTRIBUTES) > 1
    return villager.kind == trait or getattr(villager, trait, 0) > 0


@lru_cache(maxsize=2048)
def _armed(guard: Card, terms: Terms) -> Card:
    printed = guard.as_printed
    changed = printed.raised(*(terms.raised(guard.kind, name) for name in ATTRIBUTES))
    if guard.face_down or changed == printed:
        return printed
    return replace(changed, printed=(printed.wit, printed.brawn, printed.stealth))


@lru_cache(maxsize=512)
def _stakes(trigger: Trigger, terms: Terms) -> Stakes:
    reward = guards = 0
    for consequence in terms.after(trigger, row=0):
        match consequence:
            case Reward():
                reward += consequence.amount
            case Posting():
                guards += 1
            case _:
                assert_never(consequence)
    return Stakes(reward, guards)
