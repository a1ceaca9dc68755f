"""Recruits for Brawn, and storms any row that it surely can. Greedy does the rest."""

import engine
from engine.rescue import RescueView
from engine.rescue.actions import AttackBrawn, Recruit


class Bruiser:
    def __init__(self, seed: int) -> None:
        self.greedy = engine.new_bot("rescue", "greedy", seed)

    def choose(self, view: engine.View) -> engine.Action:
        table = RescueView.of(view)
        if table.phase == "recruit":
            best = max(table.rescued, key=lambda card: card.brawn + card.jolliness)
            if best.brawn >= 4:
                return Recruit(best.name)
        for index, row in sorted(enumerate(table.rows), key=lambda pair: -len(pair[1].guards)):
            worst = max((guard.brawn for guard in table.unseen), default=0)
            most = sum(worst if guard.face_down else guard.brawn for guard in row.guards)
            attack = AttackBrawn(index)
            if attack in view.legal_actions() and most <= table.bands[table.turn.seat].brawn:
                return attack
        return self.greedy.choose(view)
