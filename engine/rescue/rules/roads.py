"""The roads of `greenwood`, each made from a route and one of the pack's layouts."""

from random import Random

from msgspec.structs import replace

from engine.chance import draw, one_of, shuffled
from engine.piles import put, without
from engine.rescue.board import Board, Cards
from engine.rescue.cards import TIERS, Card, Layout, RowPlan, Tier
from engine.rescue.lore import Road, Route
from engine.rescue.rules import rows
from engine.rescue.rules.play import Play

_ABOVE: dict[Tier, Tier] = {"bronze": "silver", "silver": "gold", "gold": "gold"}
ESCORT = (1, 1, 2, 2, 3)
"""For one to five outlaws, the blue guards that a richer row has besides its own."""


def first(play: Play) -> Road:
    """Day 1 has no choice: one of the usual layouts, with an officer."""
    board = play.board
    luck = play.luck("first road")
    layout = one_of(board.layouts[board.schedule[0].period], luck)
    return Road("", _with_officer(layout, draw(board.wings, 1, luck), luck))


def fork(play: Play) -> tuple[Road, ...]:
    """Tomorrow's two, the poorer first. They share no officer, no prisoner and no twist."""
    board = play.board
    assert board.lore is not None
    luck = play.luck(f"roads {board.day + 1}")
    one, *others = shuffled(board.lore.routes, luck)
    other = next((route for route in others if route.richer != one.richer), one)
    officers = draw(board.wings, 2, luck)
    roads: list[Road] = []
    for route in sorted((one, other), key=lambda route: route.richer):
        layout = one_of(board.layouts[board.schedule[board.day].period], luck)
        layout = _enriched(board, layout, route, luck)
        layout = _with_twist(board, layout, route, roads, luck)
        layout = _with_prisoner(board, layout, roads, luck)
        roads.append(Road(route.title, _with_officer(layout, officers[len(roads) :][:1], luck)))
    return tuple(roads)


def set_aside(play: Play, road: Road) -> None:
    """Take the road's prisoners out of the piles, so that no other row draws them."""
    board = play.board
    names = _prisoners([road])
    for index, pile in enumerate(board.piles):
        if wanted := tuple([card for card in pile if card.name in names]):
            rest = without(pile, wanted)
            if pile[0] in wanted:
                rest = rows.face_up_pile(play, rest)
            board.piles = put(board.piles, index, rest)
            board.wings += wanted


def _prisoners(roads: list[Road]) -> list[str]:
    return [name for road in roads for row in road.rows for name in row.prisoners]


def _enriched(board: Board, layout: Layout, route: Route, luck: Random) -> Layout:
    """As far as there are blue guards for it."""
    spare = len(board.unseen[0]) + sum(guard.kind == "blue" for guard in board.discards)
    spare -= sum(row.blue for row in layout)
    for index in draw(range(len(layout)), route.richer, luck):
        row = layout[index]
        escort = min(spare, ESCORT[len(board.outlaws) - 1])
        spare -= escort
        villagers = tuple(_ABOVE[tier] for tier in row.villagers)
        layout = put(layout, index, replace(row, villagers=villagers, blue=row.blue + escort))
    return layout


def _with_twist(
    board: Board, layout: Layout, route: Route, others: list[Road], luck: Random
) -> Layout:
    taken = {*board.standing, *layout[0].twists, *(name for road in others for name in road.twists)}
    twist = draw([name for name in route.twists if name not in taken], 1, luck)
    return put(layout, 0, replace(layout[0], twists=twist + layout[0].twists))


def _with_prisoner(board: Board, layout: Layout, others: list[Road], luck: Random) -> Layout:
    """Word gets out of one prisoner with a knack, who takes the place of one of that tier."""
    index = one_of(range(len(layout)), luck)
    row = layout[index]
    pile = board.piles[TIERS.index(row.villagers[0])]
    gifted = sorted(card.name for card in pile if card.rule and card.name not in _prisoners(others))
    if not gifted:
        return layout
    row = replace(row, villagers=row.villagers[1:], prisoners=(one_of(gifted, luck),))
    return put(layout, index, row)


def _with_officer(layout: Layout, officers: Cards, luck: Random) -> Layout:
    index = one_of(range(len(layout)), luck)
    for officer in officers:
        layout = put(layout, index, _led_by(layout[index], officer))
    return layout


def _led_by(row: RowPlan, officer: Card) -> RowPlan:
    """He stands in for one guard, a red one if there is one."""
    if row.red:
        return replace(row, red=row.red - 1, officers=(officer.name,))
    return replace(row, blue=row.blue - 1, officers=(officer.name,))
