"""From a file's tables to rules. The built-in ones are read just as a player's own are."""

from collections.abc import Iterator
from typing import Literal, get_args

from engine.rescue.cards import ATTRIBUTES, SKILLS, Kind
from engine.rescue.effects import wording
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
    Passable,
    Post,
    Prize,
    Rally,
    Toll,
    Tracker,
    Trait,
    Trigger,
    Twist,
    Ward,
    When,
)
from engine.rescue.parsing import limits
from engine.rescue.parsing.table import Table
from engine.rescue.parsing.text import any_of, word

_ANYBODY = ("when", "alter", "limit", "toll", "carry")
KINDS: dict[Holder, tuple[str, ...]] = {
    "twist": (*_ANYBODY, "gain", "echo", "bar", "arm", "post", "expose"),
    "power": (*_ANYBODY, "gain", "echo"),
    "knack": (*_ANYBODY, "gain", "echo"),
    "officer": (*_ANYBODY, "bar", "arm", "rally", "ward"),
    "scheme": (*_ANYBODY, "bar", "arm", "post"),
}
"""The key that names each kind of effect that a holder can have."""

_ARMED: tuple[Kind, ...] = ("blue", "red", "castle", "sheriff")
_AMOUNTS = range(-limits.AMOUNT, limits.AMOUNT + 1)
_COUNTS = range(limits.AMOUNT + 1)
_POSITIVE = range(1, limits.AMOUNT + 1)
_ROWS: dict[str, Literal[0, 1, 2]] = {"1": 0, "2": 1, "3": 2, "wall": 0, "courtyard": 1}


def key_of(title: str) -> str:
    """How a rule is typed: "barred-gate" for "Barred gate"."""
    return word(title).replace(" ", "-")


def rule(table: Table, holder: Holder, title: str) -> Twist:
    """The rule that a table's `effects` make, with the sentence that they come to."""
    effects: list[Effect] = []
    for entry in table.tables("effects", "effect", limits.EFFECTS):
        effects += _effects(entry, holder)
    reward: list[Gain] = []
    if holder == "officer":
        for entry in table.tables("reward", "reward", limits.EFFECTS):
            reward += _gains(entry, get_args(Prize), _POSITIVE)
    elif not table.get("effects"):
        table.expected("effects", 'a list such as [{ alter = "cookery", amount = 1 }]', None)
    where: Literal["anywhere", "road", "castle"] = "anywhere"
    mood: Literal["boon", "bane", "mixed"] = "boon"
    if holder == "twist":
        where = table.word("where", ("anywhere", "road", "castle"), where)
        mood = table.word("mood", ("boon", "bane", "mixed"), mood)
    elif holder == "scheme":
        where = "castle"
    if holder in ("officer", "scheme"):
        mood = "bane"
    sentence = wording.sentence(effects, holder, at_castle=where == "castle")
    return Twist(key_of(title), title, sentence, tuple(effects), mood, where, holder, tuple(reward))


def _effects(table: Table, holder: Holder) -> Iterator[Effect]:
    """A `gain` may list several things, and is then as many effects."""
    match next((kind for kind in KINDS[holder] if kind in table), None):
        case "when":
            yield from _whens(table)
        case "gain":
            yield from _gains(table, get_args(Tracker), _AMOUNTS)
        case "echo":
            what, of = (table.word(key, get_args(Tracker)) for key in ("echo", "of"))
            yield Echo(what, of, table.number("every", _POSITIVE))
        case "arm":
            attributes = table.words("in", ATTRIBUTES) or ATTRIBUTES
            yield Arm(table.words("arm", _ARMED), _amount(table, _AMOUNTS), attributes)
        case "rally":
            yield Rally(table.words("rally", ATTRIBUTES), _amount(table, _POSITIVE))
        case "ward":
            table.word("ward", ("prayer",))
            yield Ward()
        case "post":
            yield Post(_rows(table), table.number("crowd", _COUNTS, 0))
        case "expose":
            yield Expose(table.number("expose", _POSITIVE))
        case "alter":
            yield Alter(
                table.word("alter", ("scouted", "cookery", "attacks")), _amount(table, _AMOUNTS)
            )
        case "limit":
            yield Limit(table.word("limit", ("wit", "stealth")), table.number("guards", _POSITIVE))
        case "bar" if holder == "twist":
            yield Bar(table.word("bar", (*SKILLS, "gate")))
        case "bar":  # Tokens are given at dawn, so a rule that comes and goes cannot bar them.
            table.word("bar", ("gate",))
            yield Bar("gate")
        case "toll":
            amount = _amount(table, _POSITIVE) if "amount" in table else EVERYTHING
            yield Toll(table.word("toll", get_args(Passable)), amount)
        case "carry":
            yield Carry(table.word("carry", get_args(Passable)), _amount(table, _POSITIVE))
        case _:
            table.give_up(f"one of the keys that any {holder} may use: {any_of(KINDS[holder])}")


def _amount(table: Table, allowed: range) -> int:
    amount = table.number("amount", allowed)
    if not amount:
        table.expected("amount", "a number other than 0", amount)
    return amount


def _gains(table: Table, prizes: tuple[Prize, ...], amounts: range) -> list[Gain]:
    if "gain" not in table:
        table.expected("gain", any_of(prizes), None)
    amount = _amount(table, amounts)
    per = table.words("per", get_args(Trait))
    family = word(table.text("family", limits.NAME_LENGTH))
    if per and family:
        table.complain("has both per and family; make them two effects")
    return [Gain(what, amount, per, family) for what in table.words("gain", prizes)]


def _whens(table: Table) -> Iterator[When]:
    trigger = table.word("when", get_args(Trigger))
    thens: list[Gain | Post] = []
    if trigger in (*SKILLS, "mead"):
        # A token that gave a token could be spent for ever.
        prizes: tuple[Prize, ...] = (*ATTRIBUTES, "jolliness")
        if trigger != "mead":
            prizes += ("mead",)
        thens += _gains(table, prizes, _POSITIVE)
    elif "post" not in table or trigger == "handed":
        thens += _gains(table, get_args(Prize), _POSITIVE)
    elif word(str(table.get("post"))) == "here":
        thens.append(Post())
    else:
        thens.append(Post(_rows(table)))
    for then in thens:
        if trigger not in ATTRIBUTES:
            yield When(trigger, then)
            continue
        least = table.number("least", _COUNTS, 0)
        each = isinstance(then, Gain) and table.switch("each")
        yield When(trigger, then, least, table.switch("lone"), each)


def _rows(table: Table) -> tuple[Literal[0, 1, 2], ...]:
    """A row that is named twice gets two guards."""
    names = [word(str(item)) for item in table.items("post", limits.AMOUNT)]
    if not names or not _ROWS.keys() >= set(names):
        table.expected("post", f"rows: {any_of(_ROWS)}", table.get("post"))
        return (0,)
    return tuple(_ROWS[name] for name in names)
