"""The end of a treasure game."""

from collections import Counter

from textual.geometry import Size

from engine.treasure import events
from engine.treasure.board import Board
from robin_tui.drawing.spans import Block, Line, Span, bar, fit, line
from robin_tui.screens.ending import EndingScreen
from robin_tui.session.base import Session
from robin_tui.session.frame import Frame
from robin_tui.treasure.scoring import ranking
from robin_tui.treasure.widgets.hoard import Hoard
from robin_tui.widgets.breakpoints import REGULAR
from robin_tui.widgets.scorecard import WIDEST, Passage, is_roomy

NAME_WIDTH = 18
SUM = ("Coins", " + Robbed", " + Stolen", " - Lost", " = Score")
NARROW_SUM = ("Coins", "+Robbed", "+Stolen", "-Lost", "=Score")


class Scores(Passage):
    """How each thief came by their score, with their treasures where there is room."""

    def passage(self, window: Size) -> Block:
        board: Board = self.view.board
        width = min(window.width - 2, WIDEST)
        best = max(player.score for player in board.players)
        narrow = window.width < REGULAR
        headings = NARROW_SUM if narrow else SUM
        name_width = min(NAME_WIDTH, width - len("".join(headings)))
        rows = [line(fit("", name_width), *headings, role="dim")]
        for seat in ranking(board):
            player = board.players[seat]
            name = self.seating.names[seat]
            if player.score == best:
                who = Span(f"★ {name}", "accent bold")
                role = "accent"
            else:
                who = Span(f"  {name}", "bold")
                role = "dim"
            share = bar(player.score / max(1, best), 16, role, "━─")
            hoard = Hoard(player).text(width - 76) if is_roomy(window) else []
            row = line(fit(who, name_width), self._sum(seat, [*map(len, headings)]))
            rows.append(row if narrow else line(row, "  ", share, "  ", hoard))
        return [fit(row, width) for row in rows]

    def _sum(self, seat: int, widths: list[int]) -> Line:
        player = self.view.board.players[seat]
        gained = Counter[str]()
        for event in self.view.log:
            if isinstance(event, events.Robbed) and event.seat == seat:
                gained["robbed"] += event.cards[-1].value
            elif isinstance(event, events.Stole) and seat in (event.seat, event.victim):
                gained["stolen" if event.seat == seat else "lost"] += event.card.value
        coins, robbed, stolen, lost, score = widths
        sums = f"{gained['robbed']:{robbed}}{gained['stolen']:{stolen}}{gained['lost']:{lost}}"
        treasure = player.score - player.coins
        if gained["robbed"] + gained["stolen"] - gained["lost"] != treasure:
            sums = f"{treasure} treasure  ".rjust(len(sums))  # The log began in mid-game.
        total = Span(f"{player.score:{score}}", "bold")
        return line(Span(f"{player.coins:{coins}}", "gold"), sums, total)


def treasure_ending(session: Session, frame: Frame) -> EndingScreen:
    return EndingScreen(session, frame, "hoard", Scores())
