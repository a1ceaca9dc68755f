"""Figures for each villager, and the test of whether one stands out.

A villager who is recruited was first rescued, which happens in games that go well, so the wins of
its holder flatter it. Being dealt is pure luck. A villager is therefore judged by the games in
which it was dealt, against the others of its kind.
"""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from engine import State
from engine.game import rules_of
from engine.rescue.cards import TIERS
from engine.rescue.events import DayEnded, Recruited, Refined, Rescued, RobinFreed
from robin_tui.cli.simulation.figures import Counts, Rate, TextTable, chance_of_at_least

KINDS = ("starting", *TIERS)
FALSE_ALARMS = 0.05
"""The chance that a run names anyone at all, if no villager differs from its kind."""
NAMED = 10
"""The text names at most this many."""


class Villager(Struct, frozen=True):
    """Every count is of games."""

    kind: str
    dealt: int
    """Into a row, or into a starting deck."""
    recruited: int
    kept: int
    """For a final band."""
    games: int
    """With the villager in somebody's deck. `rate` and `interval` are that seat's wins."""
    rate: float | None
    interval: tuple[float, float] | None
    freed_when_dealt: Rate | None
    freed_with_others: float | None
    """The same rate for the other villagers of its kind."""
    stands_out: Literal["strong", "weak"] | None


def count(state: State) -> Counts:
    assert state.outcome is not None
    dealt: set[str] = set()
    holders: dict[str, int] = {}
    counts = Counts()
    last_kept = {}
    freed = False
    for event in state.log:
        match event:
            case Rescued(villagers=cards) | DayEnded(jailed=cards):
                dealt |= {card.name for card in cards}
            case Recruited(villager=card):
                counts["recruited", card.name] = 1
            case Refined(seat=seat, kept=kept, to_forest=dropped):
                holders |= {card.name: seat for card in kept + dropped}
                last_kept[seat] = kept
            case RobinFreed():
                freed = True
    for name in dealt | holders.keys():
        counts["dealt", name] = 1
        counts["dealt and freed", name] = int(freed)
    for name, seat in holders.items():
        counts["owned", name] = 1
        counts["owned and won", name] = int(seat in state.outcome.winners)
    counts.update(("kept", card.name) for kept in last_kept.values() for card in kept)
    return counts


def figures(counts: Counts, games: int, deal: State) -> dict[str, Villager]:
    cards = rules_of(deal.game).cards(deal.position)
    kinds = {kind: [card.name for card in cards if card.kind == kind] for kind in KINDS}
    # Two tails for each villager share the allowance (Bonferroni).
    rare = FALSE_ALARMS / 2 / sum(map(len, kinds.values()))
    return {
        name: _villager(
            name, kind, [other for other in names if other != name], counts, games, rare
        )
        for kind, names in kinds.items()
        for name in names
    }


def _villager(
    name: str, kind: str, others: list[str], counts: Counts, games: int, rare: float
) -> Villager:
    dealt = counts["dealt", name]
    freed = counts["dealt and freed", name]
    theirs = sum(counts["dealt", other] for other in others)
    usual = None
    if theirs:
        usual = sum(counts["dealt and freed", other] for other in others) / theirs
    verdict: Literal["strong", "weak"] | None = None
    if usual is not None and dealt:
        if chance_of_at_least(freed, dealt, round(usual * games), games) < rare:
            verdict = "strong"
        elif chance_of_at_least(dealt - freed, dealt, round((1 - usual) * games), games) < rare:
            verdict = "weak"
    owned = counts["owned", name]
    rate = interval = None
    if owned:
        wins = Rate.of(counts["owned and won", name], owned)
        rate = wins.rate
        interval = wins.interval
    return Villager(
        kind=kind,
        dealt=dealt,
        recruited=counts["recruited", name],
        kept=counts["kept", name],
        games=owned,
        rate=rate,
        interval=interval,
        freed_when_dealt=Rate.of(freed, dealt) if dealt else None,
        freed_with_others=usual,
        stands_out=verdict,
    )


def table(villagers: dict[str, Villager]) -> TextTable:
    rows = [("Villager", "Kind", "Dealt", "Recruited", "Kept", "Wins", "95% interval")]
    for name, of in sorted(villagers.items(), key=lambda item: _order(item[1])):
        if of.dealt:
            recruited = "-" if of.kind == "starting" else f"{of.recruited / of.dealt:.0%}"
            wins = interval = "-"
            if of.rate is not None and of.interval:
                wins = f"{of.rate:.0%}"
                interval = "{:.0%} to {:.0%}".format(*of.interval)
            kept = f"{of.kept / of.dealt:.0%}"
            rows.append((name, of.kind, f"{of.dealt:,}", recruited, kept, wins, interval))
    return rows


def _order(villager: Villager) -> tuple[int, float]:
    return KINDS.index(villager.kind), -villager.kept / max(1, villager.dealt)


def findings(villagers: dict[str, Villager]) -> Iterator[str]:
    found = sorted(
        (-abs(of.freed_when_dealt.rate - of.freed_with_others), name, of.freed_when_dealt.rate)
        for name, of in villagers.items()
        if of.stands_out and of.freed_when_dealt and of.freed_with_others is not None
    )
    if not found:
        yield "No villager stands out beyond noise. More games show smaller differences."
    for _, name, rate in found[:NAMED]:
        of = villagers[name]
        yield (
            f"{name} stands out as {of.stands_out}: Robin is freed in {rate:.0%} of the games "
            f"that deal it, against {of.freed_with_others:.0%} for other {of.kind} villagers."
        )
    if len(found) > NAMED:
        yield f"{len(found) - NAMED} more stand out by less; --json has them all."
