"""The expert bot."""

from engine.advice import Advice, Plan
from engine.game import View
from engine.treasure.bots.greedy import Greedy


class Expert(Greedy):
    def advise(self, view: View) -> Advice:
        return Advice(Plan((self.choose(view),)))
