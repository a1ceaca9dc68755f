"""The expert, who searches before it moves, and can say why."""

from functools import lru_cache
from typing import Any

from msgspec.structs import asdict

from engine.actions import Action
from engine.bots import choices
from engine.flow import Steps
from engine.game import Options, View
from engine.judge.advice import Advice, Plan
from engine.rescue import actions as do
from engine.rescue.board import Board, Keeping
from engine.rescue.bots import decks
from engine.rescue.bots.candidates import candidates, last_attacks
from engine.rescue.bots.explain import explain
from engine.rescue.bots.greedy import moves_between_turns
from engine.rescue.bots.outlook import Outlook, by_gain
from engine.rescue.bots.reckoning import Reckoning
from engine.rescue.bots.retrace import retrace
from engine.rescue.bots.search import Search
from engine.rescue.bots.sheriff import WAIT, schemes
from engine.rescue.bots.tactics import END_TURN, attack_steps, drinks_up
from engine.rescue.moves import BOOSTS, futile
from engine.rescue.variants.sheriff import Plans
from engine.rescue.view import RescueView


class Expert:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Action:
        return self.plan(view)[0]

    def plan(self, view: View) -> Steps:
        """The whole of its next move."""
        return self._moves(view)[0]

    def advise(self, view: View) -> Advice:
        best, *others = self._moves(view)
        assert isinstance(view, RescueView)
        if len(view.legal) > 1:
            others += _unsearched(view)
        others = [steps for steps in others if steps != best]
        different = [steps for steps in others if _gist(steps) != _gist(best)]
        runner_up = next(map(Plan, different or others), None)
        return explain(view, Advice(Plan(best), runner_up))

    def _moves(self, view: View) -> list[Steps]:
        """The best first. Half-way through the move that it would have chosen, it keeps to it."""
        legal = choices(view, "rescue")
        assert isinstance(view, RescueView)
        start, done = retrace(view)
        if len(legal) == 1 and not done:
            return [legal]
        moves = self._ranked(start)
        if _follows(moves[0], done, legal):
            return [steps[len(done) :] for steps in moves if _follows(steps, done, legal)]
        return list(self._ranked(view))

    def _ranked(self, view: RescueView) -> tuple[Steps, ...]:
        return ranked_plans(self.seed, view.options, tuple(asdict(view.board).items()), view.secret)


def _follows(steps: Steps, done: Steps, legal: Steps) -> bool:
    rest = steps[len(done) :]
    return steps[: len(done)] == done and bool(rest) and rest[0] in legal


def _gist(steps: Steps) -> object:
    """What a move is, apart from its boosts and whose tokens it spends."""
    step = next((step for step in steps if not isinstance(step, BOOSTS)), steps[0])
    if isinstance(step, do.Scout | do.PrayMove | do.PrayDefeat):
        return type(step), step.row
    return step


@lru_cache(maxsize=16)
def ranked_plans(
    seed: int, options: Options, fields: tuple[tuple[str, Any], ...], secret: Plans | None
) -> tuple[Steps, ...]:
    """Cached, so that only the first step of a move pays for its search."""
    board = Board(**dict(fields))
    view = RescueView(options, board.to_act, board, (), (), (), secret)
    if board.phase == "turn":
        return tuple(_plan_turn(view, seed))
    moves = _between_turns(view, seed)
    # A search of one day cannot tell what a ruse would be worth on a later one.
    if board.phase in ("starter", "scheme") or (board.phase == "ruse" and moves[0] != WAIT):
        return tuple(Search(view, seed).rank(moves))
    return tuple(moves)


def _plan_turn(view: RescueView, seed: int) -> list[Steps]:
    board = view.board
    if drinks_up(board) and board.pending is None:
        return [(do.Drink(),) * board.band.mead]
    if not board.turn.attacks_left or not board.open_rows:
        return [END_TURN]
    search = Search(view, seed)
    outlook = Outlook(board, search.reckoning)
    if outlook.attacks == 1 and board.lending and board.pending is None and not board.lore:
        return last_attacks(outlook, search.prizes) or [END_TURN]
    moves = candidates(outlook)
    if useful := [steps for steps in moves if not futile(view, steps)]:
        return search.rank(useful)
    if board.pending:
        return search.rank(moves)
    return search.rank([END_TURN])


def _between_turns(view: RescueView, seed: int) -> list[Steps]:
    board = view.board
    seat = view.seat
    assert seat is not None
    if view.secret:
        return schemes(board, view.secret)
    match board.phase, board.pending:
        case "leaders", _:
            return decks.leaders(board, seat)
        case "recruit", _:
            return decks.recruits(board, seat)
        case "refine", Keeping() as keeping:
            return decks.refinements(board, seat, keeping, as_a_team=board.lending)
    return moves_between_turns(board, seed)


def _unsearched(view: RescueView) -> list[Steps]:
    """Other moves from here, for when the steps so far have ruled out those that were compared."""
    board = view.board
    if board.phase != "turn":
        return _between_turns(view, 0)
    outlook = Outlook(board, Reckoning(board.unseen))
    moves = candidates(outlook)
    if board.pending:
        return moves
    plain = [attack for attack in outlook.attacks_in_view() if not attack.prayed]
    attacks = [attack_steps(outlook, one) for one in sorted(plain, key=by_gain, reverse=True)]
    return [*moves, *attacks, END_TURN]
