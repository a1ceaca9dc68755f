"""The day, and the twists that hold on it."""

from textual.geometry import Size

from engine.rescue.board import Board
from engine.rescue.effects.kinds import Twist
from engine.rescue.effects.twists import TWISTS
from robin_tui.drawing.spans import Block, Line, Span, apart, clip, line, width_of
from robin_tui.rescue.wording.terms import colour
from robin_tui.session.frame import Scene
from robin_tui.widgets.bars import StatusBar
from robin_tui.widgets.view_canvas import ViewCanvas

MOODS = {"boon": "good", "bane": "bad", "mixed": "accent"}
TOMORROW = "Tomorrow, "
PRESS_R = Span(" (press r) ", "accent")
Twists = list[tuple[str, Twist]]
"""Each with the words that lead up to it."""


class DayBar(StatusBar):
    def status(self) -> tuple[Line, Line]:
        board: Board = self.view.board
        options, days = self.view.options, len(board.schedule)
        track = (
            "●" if d < board.day else "◉" if d == board.day else "○" for d in range(1, days + 1)
        )
        stage = f"Day {board.day} of {days}" if board.day else "The gathering"
        level = f"Rank {options.rank}" if options.rank else options.difficulty.title()
        level = "" if self.seating.caption and level == "Normal" else level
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


def twists_in_sight(scene: Scene) -> Twists:
    """The most pressing first."""
    board: Board = scene.view.board
    coming = [(TOMORROW if board.day else "Day 1, ", board.omen)] if board.omen else []
    today = [("", twist) for twist in reversed(board.in_force)]
    if not board.day:
        today = [("", TWISTS[name]) for name in board.twists_on(1) if TWISTS[name] != board.omen]
    if board.phase in ("recruit", "auction", "refine"):
        seat, told = board.to_act, coming
    else:
        seat, told = board.turn.seat if board.phase == "turn" else None, today + coming
    if seat is not None and (power := board.power(seat)):
        told.insert(1, (f"{scene.names[seat]}'s ", power))
    return told


class TwistLine(ViewCanvas):
    """In sentences as far as there is room, and then by name. With no twists it takes no line."""

    def lines_needed(self, window: Size) -> int:
        spare = self.screen.has_class("rows") and not self.screen.has_class("-with-panel")
        short = max(1, 4 - len(self.view.board.outlaws)) if spare else 1
        return min(
            len(twists_in_sight(self.scene)),
            short if window.height < 34 else 2 if window.height < 50 else 3,
        )

    def paint(self, width: int, height: int) -> Block:
        twists = twists_in_sight(self.scene)
        lines, left = _in_sentences(twists, width, height)
        if left and height > 1 and width_of(lines[-1]) + len(_by_name(left)) > width:
            lines, left = _in_sentences(twists, width, height - 1)
            return [*lines, clip(Span(_by_name(left), "accent"), width)]
        if left and lines:
            fits = width_of(lines[-1]) + len(_by_name(left)) <= width
            more = Span(_by_name(left) if fits else f" +{len(left)} (press r) ", "accent")
            lines[-1] = apart(lines[-1], more, width)
        return lines


def _in_sentences(twists: Twists, width: int, height: int) -> tuple[Block, Twists]:
    """As many as fit, and those that are left."""
    lines = Block()
    for told, (lead, twist) in enumerate(twists):
        title = Span(f" {lead}{twist.title}: ", f"{MOODS[twist.mood]} bold")
        words = line(title, colour(twist.sentence))
        if lines and width_of(lines[-1]) + width_of(words) < width - len(" +9 (press r) "):
            lines[-1] = line(lines[-1], " ", words)
        elif len(lines) < height:
            lines.append(words if width_of(words) <= width else apart(words, PRESS_R, width))
        else:
            return lines, twists[told:]
    return lines, []


def _by_name(twists: Twists) -> str:
    names = (twist.title + (" tomorrow" if lead == TOMORROW else "") for lead, twist in twists)
    return f" Also {', '.join(names)} (press r) "
