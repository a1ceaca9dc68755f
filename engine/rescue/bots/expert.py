"""The expert, who also names its runner-up."""

from engine.actions import Action
from engine.advice import Advice, Plan
from engine.game import View
from engine.rescue.bots.greedy import ranked


class Expert:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Action:
        return self.advise(view).action

    def advise(self, view: View) -> Advice:
        best, *rest = (Plan(steps) for _, steps in ranked(view))
        different = (plan for plan in rest if plan.steps[-1] != best.steps[-1])
        return Advice(best, next(different, None))
