"""What effects do, in words. A rule's sentence is made from its effects, so it cannot be false."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import assert_never

from msgspec.structs import replace

from engine.rescue.cards import ATTRIBUTES, SKILLS, TIERS
from engine.rescue.effects.kinds import (
    EVERYTHING,
    Alter,
    Arm,
    Bar,
    Carry,
    Echo,
    Effect,
    Expose,
    Gain,
    Holder,
    Limit,
    Post,
    Rally,
    Toll,
    Twist,
    Ward,
    When,
)
from engine.rescue.parsing.text import all_of, any_of

_ROAD_ROWS = ("row 1", "row 2", "row 3")
_CASTLE_ROWS = ("the Wall", "the Courtyard", "the Sheriff's row")
_ARMED = {"castle": "the Castle", "sheriff": "the Sheriff"}
_DEFEATS = {"wit": "outwit", "brawn": "overpower", "stealth": "pick off"}
_HAPPENS = {
    "failure": "fail an attack",
    "rescue": "after a rescue",
    "officer": "defeat an officer",
    "handed": "when passed Brawn",
    "mead": "drink Mead",
}


def sentence(effects: Sequence[Effect], holder: Holder, at_castle: bool = False) -> str:
    clauses = _Voice(holder, at_castle).clauses(effects)
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)


def reward(officer: Twist) -> str:
    """As in "+2 Mead and +1 Prayer". Empty if defeating the officer earns nothing."""
    voice = _Voice("officer", at_castle=False)
    gains = [voice.gain(gain, [gain.what]) for gain in officer.reward]
    return all_of(gains) if gains else ""


class _Voice:
    def __init__(self, holder: Holder, at_castle: bool) -> None:
        self.holder = holder
        self.for_one_band = holder in ("knack", "power")
        self.your = "your " if self.for_one_band else ""
        self.rows = _CASTLE_ROWS if at_castle else _ROAD_ROWS

    def clauses(self, effects: Sequence[Effect]) -> Iterator[str]:
        """Gains that differ only in what they give share a clause."""
        for _, group in groupby(effects, key=_but_for_its_prize):
            alike = list(group)
            prizes = [gain.what for effect in alike if (gain := _gain_of(effect))]
            if prizes:
                yield self.clause(alike[0], prizes)
            else:
                yield from (self.clause(effect, prizes) for effect in alike)

    def clause(self, effect: Effect, prizes: Sequence[str]) -> str:
        match effect:
            case Gain() if self.for_one_band:
                return self.gain(effect, prizes)
            case Gain():
                return f"each band has {self.gain(effect, prizes)}"
            case Echo(what, of, every):
                gain = f"+1 {what.title()} per {every} {of.title()}"
                if self.for_one_band:
                    return f"{gain} on your cards"
                return f"each band has {gain} on its cards"
            case Arm(kinds, amount, attributes):
                who = all_of([_ARMED.get(kind, f"{kind} guards") for kind in kinds])
                verb = "has" if who in _ARMED.values() else "have"
                return f"{who} {verb} {amount:+} {_titles(attributes)}"
            case Rally(attributes, amount):
                return f"has {amount:+} {_titles(attributes)} per other guard in the row"
            case Ward():
                return "Prayer takes no guard from this row"
            case Post():
                return self.post(effect)
            case Expose(guards):
                return f"each row has {_some(guards, 'more guard')} face up"
            case Alter():
                return self.alter(effect)
            case Limit(attribute, guards):
                most = f"{self.your}{attribute.title()} takes {_some(guards, 'guard')} at most"
                return f"{most}, in any row" if self.holder == "officer" else most
            case Bar(what):
                if what == "gate":
                    return "no guard is moved into the Sheriff's row"
                return f"bands get no {what.title()} tokens"
            case Toll(what, amount):
                if amount == EVERYTHING:
                    return f"{self.passed(what)} is lost"
                return f"{self.passed(what)} loses {amount}"
            case Carry(what, amount):
                return f"{self.passed(what)} grows by {amount}"
            case When():
                return self.when(effect, prizes)
            case _:
                assert_never(effect)

    def gain(self, gain: Gain, prizes: Sequence[str]) -> str:
        text = f"{gain.amount:+} {_titles(prizes).replace('Attack', 'attack')}"
        if gain.family:
            other = "other " if self.holder == "knack" else ""
            return f"{text} per {other}{gain.family.title()}"
        if gain.per:
            return f"{text} per {any_of(map(_villager, gain.per))}"
        return text

    def passed(self, what: str) -> str:
        if self.for_one_band:
            return f"{what.title()} that you pass on"
        return f"{what.title()} that is passed on"

    def post(self, post: Post) -> str:
        if not post.rows:
            return "a blue guard joins that row"
        if sorted(post.rows) == [0, 1, 2]:
            text = "1 blue guard joins each guarded row"
        else:
            text = all_of([self.joining(*each) for each in Counter(post.rows).items()])
        if post.crowd:
            text += f", and {post.crowd} more for each, per outlaw over three"
        return text

    def joining(self, row: int, guards: int) -> str:
        return (
            f"{_some(guards, 'blue guard')} {'joins' if guards == 1 else 'join'} {self.rows[row]}"
        )

    def alter(self, alter: Alter) -> str:
        change = f"{abs(alter.by)} {'more' if alter.by > 0 else 'less'}"
        match alter.term:
            case "scouted":
                return f"{self.your}Scouting turns up {change}"
            case "cookery":
                return f"{self.your}Cookery gives {change}"
            case "attacks":
                attacks = f"{_some(abs(alter.by), 'attack')} {'more' if alter.by > 0 else 'fewer'}"
                return f"{self.your or 'each '}turn has {attacks}"

    def when(self, when: When, prizes: Sequence[str]) -> str:
        if isinstance(when.then, Post):
            then = self.post(when.then)
        else:
            then = self.gain(when.then, prizes)
        if when.each:
            then += " per guard"
        if when.trigger in SKILLS:
            to = "the attacker"
            if list(prizes) == ["mead"]:
                to = "you" if self.for_one_band else "its owner"
            elif "mead" in prizes:
                then += " (Mead to its owner)"
            return f"{self.your}{when.trigger.title()} gives {to} {then}"
        return f"{_cause(when)}: {then}"


def _cause(when: When) -> str:
    if when.trigger not in ATTRIBUTES:
        return _HAPPENS[when.trigger]
    if when.lone:
        return f"{_DEFEATS[when.trigger]} exactly one guard"
    if when.least > 1:
        return f"{_DEFEATS[when.trigger]} {when.least} or more"
    return f"win by {when.trigger.title()}"


def _gain_of(effect: Effect) -> Gain | None:
    inner = effect.then if isinstance(effect, When) else effect
    return inner if isinstance(inner, Gain) else None


def _but_for_its_prize(effect: Effect) -> Effect:
    gain = _gain_of(effect)
    if gain is None:
        return effect
    if isinstance(effect, When):
        return replace(effect, then=replace(gain, what="wit"))
    return replace(gain, what="wit")


def _villager(trait: str) -> str:
    if trait == "versatile":
        return "villager with two of Wit, Brawn and Stealth"
    if trait in ("starting", *TIERS):
        return f"{trait} villager"
    return f"villager with {trait.title()}"


def _titles(names: Iterable[str]) -> str:
    return all_of([name.title() for name in names])


def _some(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"
