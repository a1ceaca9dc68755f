"""What happened in a campaign, gathered by replaying it."""

from itertools import pairwise

from msgspec import Struct

from engine import State
from engine.rescue import events, odds, strength
from engine.rescue.board import Board, Cards
from engine.rescue.cards import ATTRIBUTES, Attribute
from robin_tui.results.scorecard import DayTally, Gamble


class Deed(Struct, frozen=True):
    """An attack that succeeded."""

    day: int
    attack: events.AttackWon
    chance: float
    """Of all of its steps together."""
    freed: Cards
    freed_robin: bool


class Shortfall(Struct, frozen=True, order=True):
    """What one attack lacked to clear a row of the castle, with everything spent on it."""

    amount: int
    attribute: Attribute
    seat: int


class Campaign:
    def __init__(self, state: State) -> None:
        self.board: Board = state.position.board
        self.deeds: list[Deed] = []
        self.gambles: list[tuple[int, Gamble]] = []
        """Each with its seat."""
        self.failures = 0
        self.days: list[DayTally] = []
        self.nearest: dict[int, Shortfall] = {}
        """The least, for each row of the castle that came under attack."""
        self.attacks_to_spare = 0
        """When Robin was freed."""
        self._chance = 1.0
        for before, after in pairwise(state.history()):
            self._weigh_the_castle(before)
            self._follow(before, after)

    def _weigh_the_castle(self, state: State) -> None:
        position = state.position
        board = position.board
        if not board.at_castle or board.phase != "turn" or board.pending:
            return
        if not board.turn.attacks_left:
            return
        for row in board.open_rows:
            for name in ATTRIBUTES:
                in_reach = board.terms().allows(name, len(board.rows[row].guards))
                if in_reach and name not in board.turn.used:
                    needed = odds.true_total(position.hidden.rows, name, row)
                    short = Shortfall(needed - strength.utmost(board, name), name, board.turn.seat)
                    self.nearest[row] = min(short, self.nearest.get(row, short))

    def _follow(self, before: State, after: State) -> None:
        happened = after.events
        freed = tuple(v for e in happened if isinstance(e, events.Rescued) for v in e.villagers)
        freed_robin = any(isinstance(event, events.RobinFreed) for event in happened)
        if freed_robin:
            self.attacks_to_spare = after.position.board.attacks_to_come
        if freed and self.days:
            self.days[-1] = DayTally(self.days[-1].freed + len(freed), self.days[-1].held)
        for event in happened:
            if isinstance(event, events.DayBegan) and event.villagers:
                self.days.append(DayTally(0, event.villagers))
            elif isinstance(event, events.Attack):
                self._count_gamble(before, after, event)
                if isinstance(event, events.AttackWon):
                    day = before.position.board.day
                    self.deeds.append(Deed(day, event, self._chance, freed, freed_robin))
                self.failures += isinstance(event, events.AttackFailed)
                if not isinstance(event, events.Outwitted):
                    self._chance = 1.0

    def _count_gamble(self, before: State, after: State, step: events.Attack) -> None:
        chance = before.view(step.seat).odds(after.moves[-1])
        if chance is not None and 0 < chance < 1:
            self._chance *= float(chance)
            came_off = not isinstance(step, events.AttackFailed)
            self.gambles.append((step.seat, Gamble(float(chance), came_off)))
