"""A ballad's file in words, and what is odd about one that plays."""

from collections.abc import Iterator

from engine.rescue import goals
from engine.rescue.ballads import greenwood
from engine.rescue.ballads.reading import Script, named_in, people_of, rows_of
from engine.rescue.cards import ATTRIBUTES, SKILLS, Card
from engine.rescue.diagram import row_text
from engine.rescue.effects import wording
from engine.rescue.effects.kinds import Gain, Twist, When
from engine.rescue.effects.terms import Rulebook
from engine.rescue.parsing.text import all_of

KNACK_WORDS = 10
"""What there is room for on a card."""


def lines(script: Script) -> Iterator[str]:
    """The goals, the days, and what each card and rule that the file names does."""
    ballad = script.ballad
    book = Rulebook(greenwood.content().cast.rules + script.cast.rules)
    yield f"Goal: {goals.sentence(ballad.goal)}"
    if ballad.flourish:
        yield f"Flourish: {goals.sentence(ballad.flourish)}"
    for number, day in enumerate(ballad.days, start=1):
        for road in day.roads:
            yield ""
            yield ", ".join(filter(None, [f"Day {number}", day.castle * "the castle", road.title]))
            yield from (f"  {row_text(row) or 'no guards'}" for row in road.rows)
            yield from (f"  {book[name].title}: {book[name].sentence}" for name in road.twists)
    own = script.cast.villagers + script.cast.officers
    named = _named(script)
    if cards := [card for card in people_of(script.cast) if card.name in named or card in own]:
        yield ""
        yield from (card_text(card, book) for card in cards)
    if script.sheriff:
        yield ""
        yield f"{script.sheriff.name} schemes at every {script.clock} attacks, in this order"
        for name in script.sheriff.schemes:
            yield f"  {book[name].title}: {book[name].sentence}"


def card_text(card: Card, book: Rulebook) -> str:
    """As in "Edda Fletcher (bronze Talker, Wit 5): +4 Wit per other Talker."."""
    kind = "officer" if card.officer else f"{card.kind} {card.family.title()}".strip()
    names = (*ATTRIBUTES, "jolliness", *SKILLS)
    values = [f"{name.title()} {card.value(name)}" for name in names if card.value(name)]
    text = f"{card.name} ({', '.join([kind, *values])})"
    if not card.rule:
        return text
    rule = book[card.rule]
    reward = f"Reward: {wording.reward(rule)}." if rule.reward else ""
    return " ".join(filter(None, [f"{text}:", rule.sentence or "No rule.", reward]))


def warnings(script: Script) -> Iterator[str]:
    ballad = script.ballad
    rows = list(rows_of(ballad.days))
    used = {name for row in rows for name in row.twists}
    named = _named(script)
    families = {card.family for card in people_of(script.cast)}
    for rule in script.cast.rules:
        if rule.holder == "twist" and rule.name not in used:
            yield f"no day has the twist {rule.title}"
        if rule.holder == "officer" and rule.title not in named:
            yield f"no row has the officer {rule.title}"
        if rule.holder == "knack" and len(rule.sentence.split()) > KNACK_WORDS:
            yield f"the knack of {rule.title} is over {KNACK_WORDS} words, and may not fit its card"
        if unknown := sorted(_families(rule) - families):
            yield f"{rule.title} counts the family {all_of(unknown)}, which no villager has"
    if ballad.flourish == ballad.goal:
        yield "the flourish is the same as the goal"
    if ballad.goal.failures is not None and len(goals.parts(ballad.goal)) == 1:
        yield "the goal is met by never attacking"


def _named(script: Script) -> set[str]:
    return named_in(script.ballad.days).union(*script.bands)


def _families(rule: Twist) -> set[str]:
    effects = [effect.then if isinstance(effect, When) else effect for effect in rule.effects]
    return {gain.family for gain in (*effects, *rule.reward) if isinstance(gain, Gain)}
