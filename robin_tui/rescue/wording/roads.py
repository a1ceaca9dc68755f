"""What lies on a road, in words."""

from collections import Counter

from engine.rescue.board import Board
from engine.rescue.cards import COLOURS, TIERS, Card, RowPlan
from engine.rescue.lore import Road
from engine.rescue.rules import named
from robin_tui.rescue.wording import in_force
from robin_tui.rescue.wording.in_force import Rule
from robin_tui.rescue.wording.terms import strengths, values_of
from robin_tui.text.words import listed, number, some, uncapital


def people(board: Board, row: RowPlan) -> list[Card]:
    """The row's prisoners and officers who have names, and will be there."""
    found = (named.card_of(board, name) for name in row.names)
    return [card for card in found if card]


def everyone(board: Board, road: Road) -> list[Card]:
    return [card for row in road.rows for card in people(board, row)]


def twists(board: Board, road: Road) -> list[Rule]:
    return [in_force.of_twist(board.book[name]) for name in road.twists]


def summary(board: Board, road: Road) -> str:
    """As in "one gold and five silver, behind 19 guards, seven of them red"."""
    known = everyone(board, road)
    tiers = [tier for row in road.rows for tier in row.villagers]
    kinds = [*tiers, *(card.kind for card in known)]
    red = sum(row.red for row in road.rows) + kinds.count("red")
    guards = some(red + sum(row.blue for row in road.rows), "guard")
    if red:
        guards += f", {number(red)} of them red"
    held = [f"{number(kinds.count(tier))} {tier}" for tier in reversed(TIERS) if tier in kinds]
    return f"{listed(held)}, behind {guards}" if held else guards


def in_a_sentence(road: Road) -> str:
    return uncapital(road.title) if road.title.startswith("The ") else road.title


def in_full(board: Board, road: Road) -> list[str]:
    lines = [f"{road.title}: {summary(board, road)}.", *map(str, twists(board, road))]
    for index, row in enumerate(road.rows):
        known = people(board, row)
        held = [card.name for card in known if not card.officer]
        held += [some(n, f"{tier} villager") for tier, n in Counter(row.villagers).items()]
        guards = [card.name for card in known if card.officer]
        guards += [some(n, f"{kind} guard") for kind in COLOURS if (n := getattr(row, kind))]
        behind = f"{listed(held)}, behind " if held else ""
        lines.append(f"Row {index + 1}: {behind}{listed(guards)}.")
    return lines + [introduced(board, card) for card in everyone(board, road)]


def introduced(board: Board, card: Card) -> str:
    values = strengths(card) if card.officer else values_of(card)
    return f"{card.name}: {values}. {in_force.knack(board, card)}".strip()
