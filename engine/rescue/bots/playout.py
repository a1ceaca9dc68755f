"""Greedy play from a position onwards, in place and without views, for searches and analysis."""

from engine.game import Outcome, State
from engine.rescue.bots.greedy import move
from engine.rescue.bots.reckoning import Reckoning
from engine.rescue.game import campaign
from engine.rescue.rules.days import Campaign


def playout(state: State, seed: int) -> Outcome:
    """How the game ends if greedy bots with this seed take every seat.

    The state's own hidden cards are dealt, so pass `view.sample(...)` for an estimate.
    """
    play = campaign(state.position)
    while play.board.outcome is None:
        advance(play, seed)
    return play.board.outcome


def advance(play: Campaign, seed: int, reckoning: Reckoning | None = None) -> None:
    """Make one greedy move. A `reckoning` saves counting the unseen guards afresh."""
    for step in move(play.board, play.secret(play.seat), seed, reckoning):
        play.act(step)
