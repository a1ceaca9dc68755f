"""A bot that tries its plans for the turn on deals imagined from its own view.

Every plan meets the same deals. Greedy habits play a few turns on from each, `outlook` judges the
result, and the worse plans drop out so that the better ones get more deals.
"""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from engine.actions import Action
from engine.advice import Advice, Plan
from engine.bots import choices
from engine.chance import shuffled, stream
from engine.game import View
from engine.treasure import actions as do
from engine.treasure.bots import habits, outlook
from engine.treasure.bots.lines import Line, follow, lines
from engine.treasure.bots.seat import Seat, numbers
from engine.treasure.bots.table import Table
from engine.treasure.view import TreasureView

GLANCES = 4
HEATS = ((10, 12), (5, 24), (3, 40))
"""How many plans run in each heat, and on how many new deals."""
ROUNDS = 1
PRIOR = 8


class Trial(Struct):
    line: Line
    glance: float = 0.0
    total: float = 0.0
    playouts: int = 0

    @property
    def chance(self) -> float:
        return (self.total + PRIOR * self.glance) / (self.playouts + PRIOR)


class Expert:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Action:
        legal = choices(view)
        return legal[0] if len(legal) == 1 else self._search(view, True)[0].line[0]

    def advise(self, view: View) -> Advice:
        best, *rest = (Plan(t.line, t.chance) for t in self._search(view, False))
        return Advice(best, rest[0] if rest else None)

    def _search(self, view: View, hurry: bool) -> list[Trial]:
        legal = choices(view)
        assert isinstance(view, TreasureView) and view.seat is not None
        deals = imagined(view, self.seed)
        first = list(islice(deals, GLANCES))
        trials = [Trial(line) for line in lines(first[0], legal)]
        for trial in trials:
            some = first if isinstance(trial.line[-1], do.Steal | do.Block | do.Allow) else first
            trial.glance = sum(_playout(deal, trial.line, view.seat, 0) for deal in some) / len(some)
        for plans, count in HEATS:
            trials = sorted(trials, key=lambda trial: -trial.chance)[:plans]
            if hurry and len({trial.line[0] for trial in trials}) == 1:
                break
            for deal in islice(deals, count):
                for trial in trials:
                    trial.total += _playout(deal, trial.line, view.seat, ROUNDS)
                    trial.playouts += 1
        return sorted(trials, key=lambda trial: -trial.chance)


def imagined(view: TreasureView, seed: int) -> Iterator[Table]:
    """Endless deals that agree with the view: what `view.sample` gives, several times faster."""
    board, luck = view.board, stream(seed, f"turn {view.board.turn}")
    seen = Table(board, [view.certain(seat) for seat in range(len(board.players))], (), seed)
    unplaced, second_deck = numbers(view.unplaced()), numbers(board.second_deck or ())
    unknown = [player.held - len(view.certain(seat)) for seat, player in enumerate(board.players)]
    while True:
        table, cards = seen.copy(), iter(shuffled(unplaced, luck))
        for seat, count in zip(table.seats, unknown, strict=True):
            for card in islice(cards, count):
                seat.add(card)
        table.deck = [*cards, *shuffled(second_deck, luck)]
        table.seed = str(luck.random())
        yield table


def _playout(deal: Table, line: Line, seat: int, rounds: float) -> float:
    table = deal.copy()
    for action in line:
        follow(table, action)
    if table.theft:
        habits.finish_turn(table)
    for _ in range(int(rounds * len(table.seats))):
        if table.over:
            break
        habits.finish_turn(table)
    return outlook.chance(table, seat)
