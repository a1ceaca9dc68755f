"""What effects do. Each kind is implemented here, and nowhere else.

The rules, the odds, the bots and the wording all put their questions to `Terms`. A new kind joins
the `Effect` union in `kinds`; mypy then points at `Terms._add` until the kind has a case there.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from engine.rescue.cards import ATTRIBUTES, SKILLS, Attribute, Card, Kind, Skill
from engine.rescue.effects import powers
from engine.rescue.effects.kinds import (
    Alter,
    Arm,
    Bar,
    Carry,
    Echo,
    Effect,
    Expose,
    Gain,
    Limit,
    Passable,
    Post,
    Prize,
    Rally,
    Toll,
    Trait,
    Twist,
    Ward,
    When,
)
from engine.rescue.effects.kinds import Trigger as Trigger
from engine.rescue.effects.twists import TWISTS


class Reward(NamedTuple):
    """Something that a band gets."""

    source: str
    """The name of the rule that gives it."""
    what: Prize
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


class Share(NamedTuple):
    """One rule's part in a number."""

    source: str
    amount: int


CEILINGS: dict[str, int] = {
    what: 20 if what in SKILLS else 300 for what in (*ATTRIBUTES, "jolliness", *SKILLS, "mead")
}
"""No effect takes a band beyond these, however a ballad's rules feed each other."""
BEST_COOKERY = 30
ATTACK = 4
"""The points that one more attack counts for, in an estimate."""


class Rulebook:
    """Every rule that one game knows, by name."""

    def __init__(self, own: Iterable[Twist] = ()) -> None:
        self.own = {rule.name: rule for rule in own}

    def __getitem__(self, name: str) -> Twist:
        return self.own.get(name) or powers.named(name)

    def __contains__(self, name: str) -> bool:
        return name in self.own or name in TWISTS


STANDARD = Rulebook()


@lru_cache(maxsize=32)
def rulebook(own: tuple[Twist, ...]) -> Rulebook:
    """Games with the same rules share a book, and so all that is worked out from it."""
    return Rulebook(own)


class Terms:
    """What the rules give one band under some twists. With none, these are the published rules."""

    def __init__(self, twists: Iterable[Twist] = (), book: Rulebook = STANDARD) -> None:
        self.twists = tuple(twists)
        self.book = book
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
        self.grants_attacks = False
        """Whether a turn can gain an attack as it goes."""
        self.warding: set[str] = set()
        """The rules of the officers from whose rows Prayer takes no guard."""
        self.shares = defaultdict[tuple[Kind, Attribute], list[Share]](list)
        """The rules that change one value of one kind of guard."""
        self._limits: dict[Attribute, int] = {}
        self._tolls = Counter[Passable]()
        self._carried = Counter[Passable]()
        self._rallies = Counter[tuple[str, Attribute]]()
        self._raised = Counter[tuple[Kind, Attribute]]()
        self._gains: list[tuple[str, Gain | Echo]] = []
        self._posts: list[Post] = []
        self._triggers: list[tuple[str, When]] = []
        self._triggered: set[Trigger] = set()
        for twist in self.twists:
            for effect in twist.effects:
                self._add(twist.name, effect)
        self.scouted = max(1, self.scouted)
        self.cookery = max(1, min(BEST_COOKERY, self.cookery))
        self.attacks = max(1, min(len(ATTRIBUTES), self.attacks))

    def _add(self, source: str, effect: Effect) -> None:
        match effect:
            case Gain() | Echo():
                self._gains.append((source, effect))
            case Arm(kinds, amount, attributes):
                self.arms_guards = True
                for kind in kinds:
                    for attribute in attributes:
                        self._raised[kind, attribute] += amount
                        self.shares[kind, attribute].append(Share(source, amount))
            case Rally(attributes, amount):
                for attribute in attributes:
                    self._rallies[source, attribute] += amount
            case Ward():
                self.warding.add(source)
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
            case Carry(tracker, amount):
                self._carried[tracker] += amount
            case When(then=then):
                self.has_triggers = True
                self._triggered.add(effect.trigger)
                self.grants_attacks |= isinstance(then, Gain) and then.what == "attack"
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

    def with_knacks(self, cards: Iterable[Card]) -> "Terms":
        """These terms for a band of these cards."""
        if self.book is STANDARD:
            return self
        return _with_knacks(self, tuple([card.rule for card in cards if card.rule]))

    # Gain and Echo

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

    # Rally

    def rallied(self, officer: str, attribute: Attribute, others: int) -> int:
        """What an officer's own rule adds to one of his values, beside so many guards."""
        return self._rallies[officer, attribute] * others

    def armed_in(self, row: Sequence[Card]) -> tuple[Card, ...]:
        """A row's guards with the values that these terms give them there."""
        guards = [*map(self.armed, row)]
        for place, guard in enumerate(guards):
            if guard.rule:
                more = [self.rallied(guard.rule, name, len(row) - 1) for name in ATTRIBUTES]
                guards[place] = _changed(guard.as_printed, guard.raised(*more))
        return tuple(guards)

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

    # Toll and Carry

    def passed_on(self, what: Passable, amount: int) -> int:
        """How much arrives, if a player passes on this amount."""
        if amount:
            amount += self._carried.get(what, 0)
        return max(0, amount - self._tolls.get(what, 0))

    def carried(self, what: Passable) -> int:
        """What is added to any of it that is passed on."""
        return self._carried.get(what, 0)

    # When

    def after(
        self, trigger: Trigger, row: int, cards: Sequence[Card] = (), guards: int = 0
    ) -> Iterator[Reward | Posting]:
        """What follows, in order, if this happens in a row to a band of these cards.

        `guards` is how many an attack has defeated.
        """
        for source, when in self._triggers:
            if when.trigger != trigger or guards < when.least or (when.lone and guards != 1):
                continue
            match when.then:
                case Gain():
                    reward = _reward(source, when.then, cards)
                    if when.each:
                        reward = reward._replace(amount=reward.amount * guards)
                    yield reward
                case Post(rows):
                    yield from (Posting(source, index) for index in rows or (row,))
                case _:
                    assert_never(when.then)

    def stakes(self, trigger: Trigger) -> Stakes:
        """What follows the trigger, added up for an estimate."""
        return _stakes(trigger, self)

    def earnings(self, trigger: Trigger, cards: tuple[Card, ...], guards: int = 0) -> int:
        """The points that a band of these cards gets, if an attack defeats so many guards."""
        if trigger not in self._triggered:
            return 0
        return _stakes(trigger, self, cards, guards).reward

    def premium(self, trigger: Trigger, cards: tuple[Card, ...], guards: int = 0) -> int:
        """The part of the `earnings` that is beyond the `stakes`."""
        if trigger not in self._triggered:
            return 0
        return self.earnings(trigger, cards, guards) - self.stakes(trigger).reward

    def gift(self, trigger: Trigger, what: Prize) -> int:
        """How much of one thing follows the trigger, whichever villagers a band has."""
        rewards = [each for each in self.after(trigger, row=0) if isinstance(each, Reward)]
        return sum(reward.amount for reward in rewards if reward.what == what)

    def bounty(self, officer: str, cards: Sequence[Card] = ()) -> list[Reward]:
        """What a band of these cards gets for defeating the officer with this rule."""
        return [_reward(officer, gain, cards) for gain in self.book[officer].reward]


PLAIN = Terms()


@lru_cache(maxsize=1024)
def terms_of(twists: tuple[str, ...], power: str = "", book: Rulebook = STANDARD) -> Terms:
    """What these rules and this power add up to."""
    rules = [book[name] for name in twists]
    if power:
        rules.append(powers.POWERS[power])
    return Terms(rules, book)


@lru_cache(maxsize=2048)
def _with_knacks(terms: Terms, names: tuple[str, ...]) -> Terms:
    held = [twist.name for twist in terms.twists]
    knacks = [terms.book[name] for name in names if name not in held]
    return Terms((*terms.twists, *knacks), terms.book) if knacks else terms


def _reward(source: str, gain: Gain | Echo, cards: Sequence[Card]) -> Reward:
    if isinstance(gain, Echo):
        return Reward(source, gain.what, sum([card.value(gain.of) for card in cards]) // gain.every)
    count = 1
    if gain.family:
        count = sum([card.family == gain.family and card.rule != source for card in cards])
    elif gain.per:
        villagers = [card for card in cards if card.kind != "leader"]
        count = sum([_has_any(villager, gain.per) for villager in villagers])
    return Reward(source, gain.what, gain.amount * count)


@lru_cache(maxsize=2048)
def _has_any(villager: Card, traits: tuple[Trait, ...]) -> bool:
    return any(_has(villager, trait) for trait in traits)


def _has(villager: Card, trait: Trait) -> bool:
    if trait == "versatile":
        return sum(villager.value(name) > 0 for name in ATTRIBUTES) > 1
    return villager.kind == trait or getattr(villager, trait, 0) > 0


@lru_cache(maxsize=2048)
def _armed(guard: Card, terms: Terms) -> Card:
    printed = guard.as_printed
    changed = printed.raised(*(terms.raised(guard.kind, name) for name in ATTRIBUTES))
    return printed if guard.face_down else _changed(printed, changed)


def _changed(printed: Card, changed: Card) -> Card:
    if changed == printed:
        return printed
    return replace(changed, printed=(printed.wit, printed.brawn, printed.stealth))


@lru_cache(maxsize=2048)
def _stakes(
    trigger: Trigger, terms: Terms, cards: tuple[Card, ...] = (), defeated: int = 0
) -> Stakes:
    reward = guards = 0
    for consequence in terms.after(trigger, 0, cards, defeated):
        match consequence:
            case Reward(what="attack"):
                reward += ATTACK * min(1, consequence.amount)
            case Reward():
                reward += consequence.amount
            case Posting():
                guards += 1
            case _:
                assert_never(consequence)
    return Stakes(reward, guards)
