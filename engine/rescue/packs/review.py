"""What is odd about a pack that plays: cards far from their kind, and settings that do nothing."""

from collections.abc import Iterator
from itertools import product
from statistics import median, quantiles

from msgspec.structs import asdict, replace

from engine.game import Options
from engine.rescue.cards import COLOURS, DIFFICULTIES, TIERS, Card
from engine.rescue.effects.twists import TWISTS
from engine.rescue.packs.kinds import KINDS
from engine.rescue.packs.layout_file import FILE, PERIODS, where
from engine.rescue.packs.pack import Layouts, Pack
from engine.rescue.parsing.text import all_of
from engine.rescue.variants import CAMPAIGNS

POINTS = {
    "wit": 1,
    "brawn": 1,
    "stealth": 1,
    "jolliness": 1,
    "cookery": 2,
    "scouting": 2,
    "prayer": 4,
}
"""A rough worth for each thing on a card."""
FEWEST_PEERS = 3
_ONLY_ADJUST = "only an adjust table makes difficulties differ"

Setting = tuple[str, str | None, bool]
"""A difficulty, a variant, and whether leaders have powers."""


def warnings(pack: Pack) -> Iterator[str]:
    yield from outliers(pack)
    yield from _undealt(pack)
    yield from _equal_difficulties(pack)
    for players, plans in sorted(pack.plans.items()):
        yield from _idle_adjustments(pack, players, plans)
        yield from _idle_twists(players, plans)
        yield from _unplayable(pack, players)


def points(card: Card) -> int:
    return sum(card.value(name) * worth for name, worth in POINTS.items())


def outliers(pack: Pack) -> Iterator[str]:
    """Over double, or under a third, of what is usual for the kind, and beyond Tukey's fence."""
    for kind in KINDS:
        cards = [card for card in pack.cards if card.kind == kind]
        if len(cards) <= FEWEST_PEERS:
            continue
        worths = list(map(points, cards))
        usual = median(worths)
        low, _, high = quantiles(worths, method="inclusive")
        reach = max(2, 1.5 * (high - low))
        for card in dict.fromkeys(cards):
            worth = points(card)
            if worth > max(2 * usual, high + reach) or worth < min(usual / 3, low - reach):
                yield (
                    f"{card.name or 'A guard'} is far {'stronger' if worth > usual else 'weaker'} "
                    f"than other {kind} cards: {worth} points, where {usual:g} is usual"
                )


def _undealt(pack: Pack) -> Iterator[str]:
    rows = [
        row
        for plans, period in product(pack.plans.values(), PERIODS)
        for layout in getattr(plans, period)
        for row in layout
    ]
    dealt = {tier for row in rows for tier in row.villagers}
    dealt |= {colour for row in rows for colour in COLOURS if getattr(row, colour)}
    for kind in (*TIERS, "red"):
        if kind not in dealt and any(card.kind == kind for card in pack.cards):
            yield f"{FILE}: no layout asks for the {kind} cards"


def _last_day(pack: Pack, plans: Layouts, setting: Setting) -> object:
    """All that `adjust` can change."""
    change = plans.adjustment(*setting)
    fixed = [change.applied_to(card) for card in pack.cards if card.fixed]
    return fixed, plans.castle_layouts(*setting)


def _equal_difficulties(pack: Pack) -> Iterator[str]:
    found: dict[tuple[str, ...], list[str]] = {}
    for players, plans in sorted(pack.plans.items()):
        days = {name: _last_day(pack, plans, (name, None, False)) for name in DIFFICULTIES}
        for names in dict.fromkeys(
            tuple(name for name in days if days[name] == day) for day in days.values()
        ):
            if len(names) > 1:
                found.setdefault(names, []).append(f"players.{players}")
    for names, tables in found.items():
        yield f"{FILE}, {all_of(tables)}: {all_of(names)} are the same game; {_ONLY_ADJUST}"


def idle_difficulty(pack: Pack, options: Options) -> Iterator[str]:
    """A warning if the difficulty that these options ask for changes nothing."""
    plans = pack.plans.get(options.players - bool(options.traits.opponent))
    if plans and options.difficulty != "normal":
        chosen, normal = (
            _last_day(pack, plans, (name, options.variant, options.powers))
            for name in (options.difficulty, "normal")
        )
        if chosen == normal:
            yield f"{FILE}: {options.difficulty} is the same game as normal; {_ONLY_ADJUST}"


def _settings(players: int) -> list[Setting]:
    variants = [
        variant
        for variant, campaign in CAMPAIGNS.items()
        if players + bool(campaign.traits().opponent) in campaign.traits().seats
    ]
    return list(product(DIFFICULTIES, variants, (False, True)))


def _unplayable(pack: Pack, players: int) -> Iterator[str]:
    """A pack must have guards for each variant alone, but two together can ask for more."""
    held = sum(card.kind == "blue" for card in pack.cards)
    plans = pack.plans[players]
    short = {
        variant: None
        for difficulty, variant, powers in _settings(players)
        for layout in plans.castle_layouts(difficulty, variant, powers)
        if sum(row.blue for row in layout) > held
    }
    for variant in short:
        yield f"{where(players, 'adjust')}: {variant} can need more blue guards than there are"


def _idle_adjustments(pack: Pack, players: int, plans: Layouts) -> Iterator[str]:
    settings = _settings(players)
    days = [_last_day(pack, plans, setting) for setting in settings]
    for name, change in plans.adjust.items():
        for part in (part for part, amount in asdict(change).items() if amount):
            less = replace(plans, adjust={**plans.adjust, name: replace(change, **{part: 0})})
            pairs = zip(settings, days, strict=True)
            if all(_last_day(pack, less, setting) == day for setting, day in pairs):
                yield f"{where(players, 'adjust')}.{name}.{part}: this changes no game"


def _idle_twists(players: int, plans: Layouts) -> Iterator[str]:
    for period, at_castle in PERIODS.items():
        if period == "short_castle" and plans.short_castle is plans.day_5:
            continue
        for index, layout in enumerate(getattr(plans, period)):
            for name in (name for row in layout for name in row.twists):
                if not TWISTS[name].holds(at_castle):
                    days = "at the castle" if at_castle else "before the castle"
                    yield f"{where(players, period, index)}: {name} does nothing {days}"
