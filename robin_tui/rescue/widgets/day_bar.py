"""The day, and the twists that hold on it."""

from textual.geometry import Size

from engine.rescue.board import Board
from engine.rescue.effects.kinds import Twist
from engine.rescue.effects.twists import TWISTS
from robin_tui.drawing.spans import Block, Line, Span, apart, clip, line, width_of
from robin_tui.rescue.wording.terms import colour
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Look
from robin_tui.widgets.bars import StatusBar
from robin_tui.widgets.breakpoints import REGULAR
from robin_tui.widgets.view_canvas import ViewCanvas

MOODS = {"boon": "good", "bane": "bad", "mixed": "accent"}
MOST_LINES = 3
TOMORROW = "Tomorrow, "
PRESS_R = Span(" (press r) ", "accent")
Twists = list[tuple[str, Twist]]
"""Each with the words that lead up to it."""


class DayBar(StatusBar):
    def status(self) -> tuple[Line, Line]:
        board: Board = self.view.board
        stage = Span(f" {_stage(board)}  ", "bold")
        track = " ".join(_day_mark(day, board.day) for day in range(1, len(board.schedule) + 1))
        left = [stage, Span(track, "accent"), Span(f"  {self._kind_of_game()}", "dim")]

        counts = {"Sherwood": len(board.forest), "Jailed": len(board.jail)}
        if self.view.options.traits.opponent:
            counts = {"Ruses": board.ruses} | counts
        right = "".join(f"  {name} {count} " for name, count in counts.items() if count)
        if self.screen.outer_size.width < REGULAR:
            return left[:1] + left[2:] if self.seating.caption else left[:2], []
        return left, line(right)

    def _kind_of_game(self) -> str:
        options = self.view.options
        words = [self.seating.caption, *map(str.title, options.traits.parts)]
        if options.rank:
            words.append(f"Rank {options.rank}")
        elif options.difficulty != "normal" or not self.seating.caption:
            words.append(options.difficulty.title())
        return " · ".join(filter(None, words))


def _stage(board: Board) -> str:
    if board.at_castle:
        return "The castle"
    if board.day:
        return f"Day {board.day} of {len(board.schedule)}"
    return "The gathering"


def _day_mark(day: int, today: int) -> str:
    if day == today:
        return "◉"
    return "●" if day < today else "○"


def twists_in_sight(scene: Scene) -> Twists:
    """Today's twists, the newest first, and then tomorrow's. A leader's power comes second."""
    board: Board = scene.view.board
    told: Twists = []
    seat = None
    if board.phase in ("recruit", "auction", "refine"):
        seat = board.to_act
    elif board.day:
        told += [("", twist) for twist in reversed(board.in_force)]
    else:
        told += [("", TWISTS[name]) for name in board.twists_on(1) if TWISTS[name] != board.omen]
    if board.omen:
        told.append((TOMORROW if board.day else "Day 1, ", board.omen))
    if board.phase == "turn":
        seat = board.turn.seat
    if seat is not None and (power := board.power(seat)):
        told.insert(1, (f"{scene.names[seat]}'s ", power))
    return told


class TwistLine(ViewCanvas):
    """In sentences as far as there is room, and then by name. With no twists it takes no line."""

    target = Look("r")

    def lines_needed(self, window: Size) -> int:
        return len(_in_sentences(twists_in_sight(self.scene), window.width, MOST_LINES)[0])

    def paint(self, width: int, height: int) -> Block:
        twists = twists_in_sight(self.scene)
        lines, left = _in_sentences(twists, width, height)
        if not left or not lines:
            return lines
        if width_of(lines[-1]) + len(_by_name(left)) <= width:
            more = _by_name(left)
        elif height > 1:
            lines, left = _in_sentences(twists, width, height - 1)
            return [*lines, clip(Span(_by_name(left), "accent"), width)]
        else:
            more = f" +{len(left)} (press r) "
        lines[-1] = apart(lines[-1], Span(more, "accent"), width)
        return lines


def _in_sentences(twists: Twists, width: int, height: int) -> tuple[Block, Twists]:
    """As many as fit, and those that are left."""
    lines = Block()
    for told, (lead, twist) in enumerate(twists):
        title = Span(f" {lead}{twist.title}: ", f"{MOODS[twist.mood]} bold")
        words = line(title, colour(twist.sentence))
        if lines and width_of(lines[-1]) + width_of(words) < width - len(" +9 (press r) "):
            lines[-1] = line(lines[-1], " ", words)
        elif len(lines) >= height:
            return lines, twists[told:]
        elif width_of(words) <= width:
            lines.append(words)
        else:
            lines.append(apart(words, PRESS_R, width))
    return lines, []


def _by_name(twists: Twists) -> str:
    names = (twist.title + (" tomorrow" if lead == TOMORROW else "") for lead, twist in twists)
    return f" Also {', '.join(names)} (press r) "
