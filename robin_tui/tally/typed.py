"""Entries as people type them, such as "marian wit 5 brawn 3+2+4" and "brawn against 8"."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import TypeVar

from engine.rescue.cards import ATTRIBUTES, COLOURS, TIERS, Attribute, Card
from engine.rescue.strength import band_of
from engine.tally import entries as said
from engine.tally.entries import MOST_SPENT, TRACKERS, Amount, Entry
from engine.tally.standing import Standing
from robin_tui.plain.console import PAGE, named
from robin_tui.tally import figures
from robin_tui.tally.figures import FIGURE
from robin_tui.text.errors import RobinError
from robin_tui.text.words import listed

T = TypeVar("T", bound=str)

USAGE = (
    "A band: a name, then wit 5 brawn 3+2+4 cookery 1. A sign corrects, as in brawn -1.",
    "A leader, once: a name, then leader wit 4 scouting 1. After that, give only the villagers.",
    "With a pack, cards' names can stand for the figures, with commas between them.",
    "boost brawn 2: spend Jolliness, then Mead. cook brawn, scout, pray 2, drink: spend tokens. "
    "Add from and a name for an ally's.",
    "brawn against 8, stealth against 3+4: attack. wit against 2: face a guard, then type each "
    "next guard's Wit, or stop.",
    "end: end the turn. night: end the day. start and a name: who starts. day 3: set the day.",
    "sherwood 7, sherwood +2: its count. castle: it falls. free wit 5 brawn 5: Robin's values.",
    "row 2 red 3 blue end brawn 4: the chances against that row.",
)
_SHORT = {"w": "wit", "b": "brawn", "s": "stealth", "j": "jolliness", "jolly": "jolliness"}
_SHORT |= {"reds": "red", "blues": "blue", "vs": "against", "v": "against", "plus": "+"}
_FILLERS = ("the", "has", "have", "is", "and", "with", "on", "guard", "guards", "attack", "turn")
_VILLAGERS = ("starting", *TIERS)


def entry(line: str, standing: Standing, cards: Sequence[Card]) -> Entry:
    """Raises RobinError, with what was not understood."""
    words = _words(line)
    if not words:
        raise RobinError("There is no entry in that. Type ? for help.")
    if _begins_with_a_band(words, standing) and (band := _band(words, standing, cards)):
        return band
    found = _move(words, standing) or _news(words, standing) or _band(words, standing, cards)
    if found:
        return found
    if words[0] in ("free", "robin"):
        return _robin([word for word in words if word not in ("free", "robin", "hood")], cards)
    if words[0] in ATTRIBUTES:
        who = standing.names[standing.board.turn.seat]
        name = words[0]
        raise RobinError(f"Type {name} against 8 to attack, or {who} {name} 8 to enter the band's.")
    if words[0] in ("boost", "cook"):
        raise RobinError(f"Name Wit, Brawn or Stealth, and any amount: {words[0]} brawn 2.")
    raise RobinError(
        f"Nothing has changed: {words[0][:40]} begins no such entry. "
        f"A band begins with {listed(standing.names, 'or')}. Type ? for the rest."
    )


def _words(line: str) -> list[str]:
    text = unicodedata.normalize("NFKC", line).casefold()
    text = re.sub(r"[−–]", "-", text).replace("’", "'").rstrip(". ")
    text = re.sub(r"(?<=[0-9]) *(?:\+|\bplus\b) *(?=[0-9])", "+", text)
    text = re.sub(r"(?<![^ 0-9])([+-]) +(?=[0-9])", r"\1", text)
    text = re.sub(rf"\b({'|'.join(TRACKERS)})(?=[-+0-9])", r"\1 ", text)
    words = re.split(r"[\s,;:=]+", text)
    return [word for word in words if word and word not in _FILLERS]


def _known(word: str, among: Collection[T]) -> T | None:
    return next((name for name in among if name == _SHORT.get(word, word)), None)


def _begins_with_a_band(words: list[str], standing: Standing) -> bool:
    """Even of a player called Scout. One called Cook has to use their number."""
    name = list(takewhile(lambda word: word not in (*TRACKERS, "leader"), words))
    return name in map(_words, standing.names) and name not in (["cook"], ["boost"], words)


def _move(words: list[str], standing: Standing) -> Entry | None:
    owner = None
    if "from" in words:
        owner = _seat(words[words.index("from") + 1 :], standing)
        words = words[: words.index("from")]

    def holder(token: str) -> int:
        active = standing.board.turn.seat
        return next(iter(standing.holders(token)), active) if owner is None else owner

    attribute: Attribute | None
    match words:
        case [value] if standing.faced and FIGURE.fullmatch(value):
            return said.Attack("wit", figures.parts(value))
        case [word, "against" | "vs" | "v", *values] if attribute := _known(word, ATTRIBUTES):
            if not values:
                return None
            return said.Attack(attribute, figures.parts("+".join(values)))
        case ["boost", word, *count] if attribute := _known(word, ATTRIBUTES):
            band = standing.board.band
            return said.Boost(attribute, _how_many(count, band.jolliness + band.mead))
        case ["cook", word, *count] if attribute := _known(word, ATTRIBUTES):
            cook = holder("cookery")
            return said.Cook(attribute, cook, _how_many(count, standing.board.bands[cook].cookery))
        case ["scout", *count]:
            return said.Spend("scouting", holder("scouting"), _how_many(count))
        case ["pray", *count]:
            return said.Spend("prayer", holder("prayer"), _how_many(count))
        case ["drink", *rest]:
            count = [word for word in rest if word != "mead"]
            mead = _how_many(count, standing.board.band.mead)
            return said.Spend("mead", standing.board.turn.seat, mead)
        case ["stop"]:
            return said.Stop()
        case ["end" | "e"]:
            return said.End()
    return None


def _how_many(words: Sequence[str], held: int = 1) -> int:
    count = held if words == ["all"] else figures.whole(" ".join(words) or "1")
    if count > MOST_SPENT:
        raise RobinError(f"Up to {MOST_SPENT} can be spent at once.")
    return count


def _news(words: list[str], standing: Standing) -> Entry | None:
    match words:
        case ["night"] | ["end", "day"]:
            return said.Night()
        case ["castle"] | ["castle", "falls" | "fell"]:
            return said.Castle()
        case ["day", day]:
            return said.SetDay(figures.whole(day))
        case ["sherwood" | "forest", count]:
            return said.Sherwood(figures.amount(count))
        case ["start", *name] | [*name, "starts"]:
            return said.Start(_seat(name, standing))
        case ["row", "none"]:
            return said.Guards()
        case ["row", *rest]:
            return _row(rest)
        case [_, colour, *_] if _known(colour, COLOURS):
            return _row(words)
    return None


def _row(words: list[str]) -> said.Guards:
    counts = dict.fromkeys(COLOURS, 0)
    while len(words) > 1 and (colour := _known(words[1], COLOURS)):
        counts[colour] += figures.whole(words[0])
        words = words[2:]
    if not any(counts.values()):
        raise RobinError("Give the row's guards, as in: row 2 red 3 blue end brawn 4.")
    values = _values([word for word in words if word != "end"], ATTRIBUTES)
    end = {name: figures.whole(text) for name, text in values.items()}
    return said.Guards(counts["red"], counts["blue"], end)


def _robin(words: list[str], cards: Sequence[Card]) -> said.Free:
    if words:
        values = _values(words, TRACKERS[:4])
        return said.Free({name: figures.whole(text) for name, text in values.items()})
    for card in cards:
        if card.kind == "robin":
            return said.Free({name: card.value(name) for name in TRACKERS[:4]})
    raise RobinError("Give the values on Robin's card, as in: free wit 5 brawn 5 stealth 5.")


def _seats(words: Sequence[str], standing: Standing) -> list[int]:
    numbers = [[str(seat + 1)] for seat in range(len(standing.names))]
    if words in numbers:
        return [numbers.index(list(words))]
    names = [" ".join(_words(name)) for name in standing.names]
    return named([word.removesuffix("'s") for word in words], names)


def _seat(words: Sequence[str], standing: Standing) -> int:
    seats = _seats(words, standing)
    if len(seats) != 1:
        raise RobinError(f"Name one of {listed(standing.names, 'or')}.")
    return seats[0]


def _band(words: list[str], standing: Standing, cards: Sequence[Card]) -> Entry | None:
    """The player's name is as many of the first words as fit it."""
    for length in range(min(len(words), 4), 0, -1):
        seats = _seats(words[:length], standing)
        if len(seats) == 1 and words[length:]:
            return _count(seats[0], words[length:], cards)
    return None


def _count(seat: int, words: list[str], cards: Sequence[Card]) -> said.Count:
    leader = words[0] == "leader"
    if leader:
        words = words[1:]
    if not words:
        raise RobinError("Give the leader's values, as in: leader wit 4 scouting 1.")
    if not cards or _known(words[0], TRACKERS):
        values = _values(words, TRACKERS[:-1] if leader else TRACKERS)
        return said.Count(seat, {name: figures.amount(v) for name, v in values.items()}, leader)
    kinds = ("leader",) if leader else _VILLAGERS
    band = band_of(_picked(words, [card for card in cards if card.kind in kinds]))
    return said.Count(seat, {name: Amount(band.value(name)) for name in TRACKERS[:-1]}, leader)


def _picked(words: list[str], cards: Sequence[Card]) -> list[Card]:
    """Each card's name is as many of the next words as fit one."""
    names = [" ".join(_words(card.name)) for card in cards]
    picked = []
    while words:
        length = next((n for n in range(len(words), 1, -1) if named(words[:n], names)), 1)
        found = [cards[index] for index in named(words[:length], names)]
        text = " ".join(words[:length])
        if not found:
            raise RobinError(f"{text} is no attribute, and no such card is in the pack.")
        if len(found) > 1:
            raise RobinError(f"{text} could be {listed((c.name for c in found[:PAGE]), 'or')}.")
        picked += found
        words = words[length:]
    return picked


def _values(words: list[str], among: Collection[T]) -> dict[T, str]:
    """Each name with its figure. A token needs none, for one."""
    values: dict[T, str] = {}
    rest = list(words)
    while rest:
        word = rest.pop(0)
        name = _known(word, among)
        if name is None:
            expected = listed(map(str.title, among), "or")
            raise RobinError(f"Nothing has changed: expected {expected}, but found {word[:40]}.")
        if rest and not _known(rest[0], among):
            figure = rest.pop(0)
        elif name in TRACKERS[4:]:
            figure = "1"
        else:
            raise RobinError(f"Nothing has changed: {name.title()} needs a number after it.")
        values[name] = f"{values[name]}+{figure}" if name in values else figure
    return values
