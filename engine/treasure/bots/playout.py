"""Playing on by the greedy bot's habits, far faster than through `State`."""

from collections.abc import Iterator
from itertools import islice

from engine.chance import shuffled, stream
from engine.flow import Steps
from engine.game import Outcome, State
from engine.judge import stopping
from engine.treasure.bots import habits, outlook
from engine.treasure.bots.fast_rules import Table
from engine.treasure.bots.lines import follow
from engine.treasure.bots.seat import numbers
from engine.treasure.view import TreasureView

LAST_ROUNDS = 2.5
"""With no more rounds than this to come, an estimate plays to the end."""
JUDGES_SEED = -1


def playout(state: State, seed: int) -> Outcome:
    """To the end. The seed shuffles the second deck, if that is still to come."""
    position = state.position
    table = Table(position.board, position.hidden.hands, position.hidden.deck, seed)
    while not table.over:
        habits.finish_turn(table)
    return table.outcome()


class Playouts:
    """For the chance to win: this turn and a round are played, and `outlook` judges the table."""

    def __init__(self, view: TreasureView, seat: int) -> None:
        self.seat = seat
        self._source = imagined(view, JUDGES_SEED)
        self._deals = [next(self._source)]
        self._to_the_end = outlook.rounds_left(self._deals[0]) <= LAST_ROUNDS
        self.most = 192 if self._to_the_end else 96
        self.surprise = 1.0 if self._to_the_end else 0.2

    def result(self, deal: int, steps: Steps) -> float:
        return outlook.chance(self.played(deal, steps), self.seat)

    def deal(self, number: int) -> Table:
        self._deals += islice(self._source, max(0, number + 1 - len(self._deals)))
        return self._deals[number].copy()

    def played(self, deal: int, steps: Steps) -> Table:
        stopping.check()
        table = self.deal(deal)
        active = table.active
        for step in steps:
            follow(table, step)
        turns = len(table.seats) + (table.active == active)
        while not table.over and (turns > 0 or self._to_the_end):
            habits.finish_turn(table)
            turns -= 1
        return table


def imagined(view: TreasureView, seed: int) -> Iterator[Table]:
    """Endless deals that agree with the view: what `view.sample` gives, several times faster."""
    board = view.board
    luck = stream(seed, f"turn {view.board.turn}")
    seen = Table(board, [view.certain(seat) for seat in range(len(board.players))], (), seed)
    unplaced = numbers(view.unplaced())
    second_deck = numbers(board.second_deck or ())
    unknown = [player.held - len(view.certain(seat)) for seat, player in enumerate(board.players)]
    while True:
        table = seen.copy()
        cards = iter(shuffled(unplaced, luck))
        for seat, count in zip(table.seats, unknown, strict=True):
            for card in islice(cards, count):
                seat.add(card)
        table.deck = [*cards, *shuffled(second_deck, luck)]
        table.seed = str(luck.random())
        yield table
