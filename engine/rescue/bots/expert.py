"""The expert, who also names its runner-up."""

from engine.actions import Action
from engine.advice import Advice, Plan
from engine.bots import choices
from engine.game import View
from engine.rescue.board import Board
from engine.rescue.bots.greedy import move


class Expert:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Action:
        return self.advise(view).action

    def advise(self, view: View) -> Advice:
        choices(view)
        assert isinstance(view.board, Board)
        return Advice(Plan(move(view.board, view.secret, self.seed)))
