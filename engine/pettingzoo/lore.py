"""What `greenwood` and a ballad add to an observation."""

from collections.abc import Iterator

from engine.game import State, rules_of
from engine.pettingzoo.coding import Fields
from engine.pettingzoo.extent import ROWS, Extent
from engine.rescue import goals
from engine.rescue.board import Board, Cards
from engine.rescue.cards import TIERS, RowPlan
from engine.rescue.effects.twists import TWISTS
from engine.rescue.lore import Road

ROADS = 2


class LoreCoding:
    """A knack goes with its villager, so the villagers' fields already show it."""

    def __init__(self, deal: State, extent: Extent) -> None:
        position = deal.position
        cards = rules_of(deal.game).cards(position)
        rules = position.board.lore.rules
        self._officers = [card.name for card in cards if card.officer]
        self._prisoners = extent.recruits
        self._schemes = [rule.name for rule in rules if rule.holder == "scheme"]
        self._own_twists = [rule.name for rule in rules if rule.holder == "twist"]
        self._places = extent.places

    def fields(self, board: Board) -> Fields:
        assert board.lore is not None
        rows = [row.guards for row in board.rows] or [()] * ROWS
        places = [[card.name for card in cards] for cards in (*rows, board.retinue, board.fallen)]
        upcoming = board.scheme.name if board.scheme else ""
        roads = board.roads or (None,) * ROADS
        return {
            "officers": [name in place for place in places for name in self._officers],
            "officer_places": [number for row in rows for number in self._marked(row)],
            "schemes": [
                board.scheme_in,
                *(name in board.lore.schemes for name in self._schemes),
                *(name == upcoming for name in self._schemes),
                *map(board.orders.count, self._schemes),
            ],
            "roads": [number for road in roads for number in self._road(road)],
            "ballad": [*(name in board.twists for name in self._own_twists), *_progress(board)],
        }

    def _marked(self, row: Cards) -> list[bool]:
        return [guard.officer for guard in row] + [False] * (self._places - len(row))

    def _road(self, road: Road | None) -> Iterator[int]:
        rows = road.rows if road else (RowPlan((), 0, 0),) * ROWS
        yield road is not None
        for row in rows:
            yield from (row.blue, row.red, row.up, *map(row.villagers.count, TIERS))
            yield from (name in row.officers for name in self._officers)
            yield from (name in row.prisoners for name in self._prisoners)
        twists = road.twists if road else ()
        yield from (name in twists for name in (*TWISTS, *self._own_twists))


def _progress(board: Board) -> Iterator[int]:
    """How far each part of the goal and of the flourish has come."""
    if board.ballad:
        for goal in filter(None, (board.ballad.goal, board.ballad.flourish)):
            yield from (task.have for task in goals.tasks(board, goal))
