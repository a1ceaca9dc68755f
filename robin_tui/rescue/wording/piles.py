"""The cards away from the rows, in sentences."""

from collections import Counter

from engine.rescue.board import Cards
from engine.rescue.cards import ATTRIBUTES, COLOURS, TIERS
from engine.rescue.rules.castle import castle_bonus
from engine.rescue.view import RescueView
from robin_tui.rescue.wording import in_force
from robin_tui.rescue.wording.table import twist_text, villager
from robin_tui.rescue.wording.terms import strengths, values_of, worth
from robin_tui.session.presenter import Names
from robin_tui.text.words import capital, listed, number, some


def _cards(cards: Cards) -> str:
    return "; ".join(map(villager, sorted(cards, key=worth))) or "nobody"


def deck(view: RescueView, seat: int, names: Names) -> list[str]:
    board = view.board
    outlaw = board.outlaws[seat]
    if outlaw.leader is None:
        return [f"{names[seat]} has no leader yet."]
    lines = [f"{names[seat]} leads with {villager(outlaw.leader)}."]
    if power := board.power(seat):
        lines.append(twist_text(power))
    piles = {"Today's band": outlaw.drawn, "To be drawn": outlaw.deck, "Discards": outlaw.discards}
    lines += [f"{title}: {_cards(pile)}." for title, pile in piles.items() if pile]
    return lines + [str(rule) for rule in in_force.of_cards(board, outlaw.villagers)]


def bands(view: RescueView, names: Names) -> list[str]:
    return [
        f"{name} has {values_of(band)}."
        for name, band in zip(names, view.board.bands, strict=False)
    ]


def unseen(view: RescueView, names: Names) -> list[str]:
    lines = []
    for kind, guards in zip(COLOURS, view.board.unseen, strict=True):
        lines.append(f"{capital(some(len(guards), f'{kind} guard'))} in the deck or face down.")
        if not guards:
            continue
        for name in ATTRIBUTES:
            counts = Counter(guard.value(name) for guard in guards)
            mean = sum(counts.elements()) / len(guards)
            spread = listed(f"{number(counts[value])} with {value}" for value in sorted(counts))
            lines.append(f"{name.title()}, mean {mean:.1f}: {spread}.")
    return lines


def forest(view: RescueView, names: Names) -> list[str]:
    board = view.board
    bonus = f"Whoever fells the Castle would gain {castle_bonus(board)} Jolliness."
    return [
        f"Sherwood Forest has {some(len(board.forest), 'villager')}. {bonus}",
        *_list(board.forest),
    ]


def prisoners(view: RescueView, names: Names) -> list[str]:
    jail = view.board.jail
    return [f"The prison holds {some(len(jail), 'villager')}.", *_list(jail)]


def _list(cards: Cards) -> list[str]:
    return [f"{_cards(cards)}."] if cards else []


def tops(view: RescueView, names: Names) -> list[str]:
    lines = []
    for tier, pile in zip(TIERS, view.board.piles, strict=True):
        line = f"{tier.title()}: {len(pile)} left"
        if pile:
            line += f", next {villager(pile[0])}"
        lines.append(f"{line}.")
    return lines


def castle(view: RescueView, names: Names) -> list[str]:
    board = view.board
    if not board.has_castle:
        return ["This ballad ends on the road, with no castle."]
    schemes = in_force.sheriffs_schemes(board)
    return [
        f"The Castle has {strengths(board.castle)}. The Sheriff has {strengths(board.sheriff)}.",
        f"Robin brings {values_of(board.robin)}.",
        *([in_force.sheriffs_ways(board), *map(str, schemes)] if schemes else []),
    ]
