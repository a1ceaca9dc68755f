"""The day, and the twists that hold on it."""

from textual.geometry import Size

from engine.rescue.board import Board
from robin_tui.drawing.spans import Block, Line, Span, apart, joined, line, width_of
from robin_tui.rescue.wording.terms import colour
from robin_tui.widgets.bars import StatusBar
from robin_tui.widgets.canvas import ViewCanvas

MOODS = {"boon": "good", "bane": "bad", "mixed": "accent"}


class DayBar(StatusBar):
    def status(self) -> tuple[Line, Line]:
        board: Board = self.view.board
        options, days = self.view.options, len(board.schedule)
        track = (
            "●" if d < board.day else "◉" if d == board.day else "○" for d in range(1, days + 1)
        )
        stage = f"Day {board.day} of {days}" if board.day else "The gathering"
        level = f"Rank {options.rank}" if options.rank else options.difficulty.title()
        kind = [self.seating.caption, *map(str.title, options.traits.parts), level]
        counts = [f"Sherwood {len(board.forest)}", f"Jailed {len(board.jail)}"]
        if options.traits.opponent:
            counts.insert(0, f"Ruses {board.ruses}")
        elif board.rescued and board.phase == "turn":
            counts.insert(0, f"Rescued {len(board.rescued)}")
        left = [
            Span(f" {'The castle' if board.at_castle else stage}  ", "bold"),
            Span(" ".join(track), "accent"),
            Span(f"  {' · '.join(filter(None, kind))}", "dim"),
        ]
        return left, line("   ".join(counts) + " ")


class TwistLine(ViewCanvas):
    """As many as there is room for, in sentences. It takes no line in a game without twists."""

    def twists(self) -> list[Line]:
        board: Board = self.view.board
        fighting = board.phase in ("turn", "starter", "scheme", "ruse")
        told = []
        if omen := board.omen:
            told.append(("Tomorrow, " if board.day else "Day 1, ", omen))
        if fighting:
            seat = board.turn.seat if board.phase == "turn" else None
            power = board.power(seat) if seat is not None else None
            own = [(f"{self.seating.names[seat or 0]}'s ", power)] if power else []
            today = [("", twist) for twist in reversed(board.in_force)]
            told = [*today[:1], *own, *today[1:], *told]
        elif not board.day:
            told += [("", twist) for twist in board.in_force]
        return [
            line(
                Span(f" {lead}{twist.title}: ", f"{MOODS[twist.mood]} bold"), colour(twist.sentence)
            )
            for lead, twist in told
        ]

    def lines_needed(self, window: Size) -> int:
        return min(len(self.twists()), 1 if window.height < 34 else 2 if window.height < 50 else 3)

    def paint(self, width: int, height: int) -> Block:
        twists = self.twists()
        shown = twists[:height]
        while (
            len(twists) > len(shown) > 0
            and width_of(shown[-1]) + width_of(twists[len(shown)]) < width - 12
        ):
            shown[-1] = joined([shown[-1], twists.pop(len(shown))], "  ")
        if more := len(twists) - len(shown) if shown else 0:
            shown[-1] = apart(shown[-1], Span(f" +{more}: r ", "accent", "r"), width)
        return shown
