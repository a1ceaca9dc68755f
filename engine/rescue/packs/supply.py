"""Whether a pack has enough cards for every game that its layouts offer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product

from engine.rescue.board import DECK_SIZE
from engine.rescue.cards import COLOURS, DIFFICULTIES, TIERS, Card, Layout
from engine.rescue.packs import card_file, layout_file
from engine.rescue.packs.pack import Layouts
from engine.rescue.rules.leaders import needed
from engine.rescue.variants import CAMPAIGNS

Need = tuple[str, tuple[str, ...], int, str]
"""The place that asks, the kinds of card that will do, how many, and what for."""


def shortages(cards: Iterable[Card], plans: dict[int, Layouts], unread: int = 0) -> Iterator[str]:
    """The greatest lack of each kind, even if all `unread` rows were the card that is wanted."""
    held: Counter[str] = Counter(card.kind for card in cards)
    for kind in ("robin", "castle", "sheriff"):
        if not held[kind] <= 1 <= held[kind] + unread:
            yield f"{card_file.FILE}: expected exactly one {kind} card, found {held[kind]}"
    greatest: dict[tuple[str, ...], Need] = {}
    for players, plan in plans.items():
        for need in _needs(players, plan):
            _, kinds, count, _ = need
            if kinds not in greatest or count > greatest[kinds][2]:
                greatest[kinds] = need
    for place, kinds, count, purpose in greatest.values():
        found = sum(held[kind] for kind in kinds)
        if found + unread < count:
            yield (
                f"{place}: too few cards: needs {count} {'/'.join(kinds)}{purpose}, "
                f"and {card_file.FILE} has {found}"
            )


def _needs(players: int, plans: Layouts) -> Iterator[Need]:
    table = f"{layout_file.FILE}, players.{players}"
    yield table, ("leader",), needed(players), " to choose from"
    yield table, ("starting",), players * DECK_SIZE, " for the decks"
    dealt = 0
    for period, layouts in (("days_1_2", plans.days_1_2), ("days_3_4", plans.days_3_4)):
        counts = [_count(layout) for layout in layouts]
        dealt += 2 * max((sum(count[tier] for tier in TIERS) for count in counts), default=0)
        for (index, count), kind in product(enumerate(counts), (*TIERS, *COLOURS)):
            yield layout_file.where(players, period, index), (kind,), count[kind], ""
    yield table, TIERS, dealt, " over four days"
    yield from _castle_needs(players, plans)


def _castle_needs(players: int, plans: Layouts) -> Iterator[Need]:
    """What each castle layout takes, at every difficulty and in every variant."""
    for powers, variant, difficulty in product((False, True), CAMPAIGNS, DIFFICULTIES):
        campaign = CAMPAIGNS[variant]
        traits = campaign.traits()
        if players + bool(traits.opponent) not in traits.seats or len(traits.parts) > 1:
            continue
        own = getattr(plans, campaign.castle_layouts) is not plans.day_5
        purpose = f" on {difficulty}"
        if variant:
            purpose += f" in the {variant} variant"
        if powers:
            purpose += " with powers"
        for index, layout in enumerate(plans.castle_layouts(difficulty, variant, powers)):
            place = layout_file.where(players, campaign.castle_layouts if own else "day_5", index)
            count = _count(layout)
            yield place, ("blue",), count["blue"], purpose
            yield place, ("red",), count["red"], ""


def _count(layout: Layout) -> Counter[str]:
    count: Counter[str] = Counter(tier for row in layout for tier in row.villagers)
    count.update(blue=sum(row.blue for row in layout), red=sum(row.red for row in layout))
    return count
