"""The gallery's sections for greenwood and the book."""

from collections.abc import Collection
from functools import partial

from engine import BALLADS
from engine.rescue.ballads import greenwood
from engine.rescue.ballads.book import COMPANIONS
from engine.rescue.ballads.greenwood import Sheriff
from engine.rescue.cards import Card
from engine.rescue.effects import wording
from engine.rescue.effects.terms import Rulebook
from engine.rescue.packs import built_in
from robin_tui.drawing.outlines import outlined
from robin_tui.drawing.pixels import Sprite
from robin_tui.drawing.spans import Block, Line, Span, line
from robin_tui.gallery.exhibits import Exhibit, Section, rescue_sections, treasure_section
from robin_tui.rescue.cards import brings
from robin_tui.rescue.cast import character
from robin_tui.rescue.portraits import portrait_pixels
from robin_tui.rescue.wording.terms import colour
from robin_tui.results import book
from robin_tui.storage import Storage


def built_in_sections(storage: Storage) -> list[Section]:
    """All that comes with Robin, as this player may see it. It waits for the disk."""
    won = book.companions(storage.results.all())
    return [*rescue_sections(built_in().cards), *_sections(won), treasure_section()]


def _sections(won: Collection[str]) -> list[Section]:
    content = greenwood.content()
    rules = content.book
    by_ballad = {ballad: content.companion(name) for ballad, name in COMPANIONS.items()}
    companions = [
        _companion(card, rules) if card.name in won else _stranger(card, ballad)
        for ballad, card in by_ballad.items()
    ]
    return [
        Section("Knacks", [_villager(card, rules) for card in content.cast.villagers]),
        Section("Officers", [_officer(card, rules) for card in content.cast.officers]),
        Section("Sheriffs", [_sheriff(sheriff, rules) for sheriff in content.sheriffs]),
        Section("Companions", companions),
    ]


def _exhibit(card: Card, kind: str, role: str, told: Block) -> Exhibit:
    facts = [[span] for span in brings(card)]
    pixels = partial(portrait_pixels, card)
    return Exhibit(card.name, kind, role, facts, character(card), pixels, told)


def _told(label: str, sentence: str) -> Line:
    return line(Span(f"{label}: ", "accent bold"), colour(sentence))


def _villager(card: Card, rules: Rulebook) -> Exhibit:
    kind = f"{card.kind.title()} {card.family.title()}"
    return _exhibit(card, kind, card.kind, [_told("In greenwood", rules[card.rule].sentence)])


def _companion(card: Card, rules: Rulebook) -> Exhibit:
    kind = f"Companion, {card.family.title()}".removesuffix(", ")
    return _exhibit(card, kind, "leader", [_told("Knack", rules[card.rule].sentence)])


def _stranger(card: Card, ballad: str) -> Exhibit:
    def pixels(large: bool, width: int) -> Sprite:
        return outlined(portrait_pixels(card, large, width))

    remark = f"Win the ballad {BALLADS[ballad].title}, in Challenges."
    return Exhibit(card.name, "Companion", "dim", [line("Not yet won")], remark, pixels, [])


def _officer(card: Card, rules: Rulebook) -> Exhibit:
    rule = rules[card.rule]
    told = [_told("Rule", rule.sentence)]
    if rule.reward:
        told.append(_told("Reward", f"{wording.reward(rule)}."))
    return _exhibit(card, "Officer", "red", told)


def _sheriff(sheriff: Sheriff, rules: Rulebook) -> Exhibit:
    usual = next(card for card in built_in().cards if card.kind == "sheriff")
    card = sheriff.on(usual)
    schemes = [rules[name] for name in dict.fromkeys(sheriff.schemes)]
    told = [_told(scheme.title, scheme.sentence) for scheme in schemes]
    return _exhibit(card, "Sheriff, in greenwood", "red", told)
