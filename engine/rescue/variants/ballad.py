"""A ballad: `greenwood` on roads that its author laid, for a goal of its own."""

from engine.game import Outcome
from engine.rescue import goals
from engine.rescue.board import CASTLE, Day
from engine.rescue.lore import Ballad, Road
from engine.rescue.variants.greenwood import Greenwood

NAME = "ballad"
"""Its board's variant. Nobody chooses it by this name."""
_KEPT = ((0,), (4, 0), (8, 4, 0), (8, 0, 4, 0), (0, 8, 0, 4, 0))
"""For one to five days, the size that decks are refined to after each."""


def schedule_of(ballad: Ballad) -> tuple[Day, ...]:
    days = []
    for index, keep in enumerate(_KEPT[len(ballad.days) - 1]):
        late = index + 3 >= len(ballad.days) and keep != 8
        days.append(Day(CASTLE if ballad.days[index].castle else int(late), keep))
    return tuple(days)


class BalladCampaign(Greenwood):
    @property
    def ballad(self) -> Ballad:
        assert self.board.ballad is not None
        return self.board.ballad

    def roads_ahead(self) -> tuple[Road, ...]:
        return self.ballad.days[self.board.day].roads

    def is_decided(self) -> bool:
        """It ends early once it is lost, or on its last day once there is no more to win."""
        board = self.board
        ballad = self.ballad
        if goals.missed(board, ballad.goal) or super().is_decided():
            return True
        return board.last_day and goals.met(board, ballad.goal) and self.has_its_flourish()

    def has_its_flourish(self) -> bool:
        flourish = self.ballad.flourish
        return flourish is None or goals.met(self.board, flourish)

    def share_out(self) -> None:
        if goals.missed(self.board, self.ballad.goal, at_night=True):
            self.finish()
        else:
            super().share_out()

    def ending(self) -> str:
        if not goals.met(self.board, self.ballad.goal):
            return "lost"
        return "flourish" if self.ballad.flourish and self.has_its_flourish() else "won"

    def outcome(self, ending: str) -> Outcome:
        if ending == "lost":
            return Outcome((), ending=ending)
        return Outcome(tuple(range(len(self.board.outlaws))), ending=ending)
