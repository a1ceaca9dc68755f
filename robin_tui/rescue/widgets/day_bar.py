"""The day, and the twists that hold on it."""

from textual.geometry import Size

from engine.rescue.board import Board
from robin_tui.drawing.spans import Block, Line, Span, apart, clip, line, width_of, wrap
from robin_tui.rescue.cards import rule_line
from robin_tui.rescue.wording import in_force
from robin_tui.rescue.wording.in_force import STAR, Rule, of_twist
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Look
from robin_tui.widgets.bars import StatusBar
from robin_tui.widgets.breakpoints import REGULAR
from robin_tui.widgets.view_canvas import ViewCanvas

MOST_LINES = 3
PRESS_R = Span(" (press r) ", "accent")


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
        if ballad := self.view.ballad:
            words = [ballad.title]
        if options.rank:
            words.append(f"Rank {options.rank}")
        elif options.difficulty != "normal" or not (self.seating.caption or ballad):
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


def rules_in_sight(scene: Scene) -> list[Rule]:
    """What matters most comes first: a goal, a scheme, the newest twist, a leader's power."""
    board: Board = scene.view.board
    twists: list[Rule] = []
    seat = None
    if board.phase in ("recruit", "auction", "refine", "road"):
        seat = board.to_act
    elif board.day:
        twists += [of_twist(twist) for twist in reversed(board.in_force)]
    else:
        first = (board.book[name] for name in board.twists_on(1))
        twists += [of_twist(twist) for twist in first if twist != board.omen]
    if board.omen:
        twists.append(of_twist(board.omen, "tomorrow" if board.day else "on Day 1"))
    if board.phase == "turn":
        seat = board.turn.seat
    if seat is not None and (power := board.power(seat)):
        twists.insert(1, of_twist(power)._replace(title=f"{scene.names[seat]}'s {power.title}"))
    goal = [aim._replace(title=f"{STAR} {aim.title}") for aim in in_force.aims(board)[:1]]
    if board.phase not in ("turn", "starter"):
        return goal + twists
    knacks = in_force.of_cards(board, board.outlaws[seat].drawn) if seat is not None else []
    schemes = in_force.schemes(board)
    return [*schemes[:1], *goal, *schemes[1:], *in_force.officers(board), *twists, *knacks]


class TwistLine(ViewCanvas):
    """In sentences as far as there is room, and then by name. With no twists it takes no line."""

    target = Look("r")

    def lines_needed(self, window: Size) -> int:
        return len(_in_sentences(rules_in_sight(self.scene), window.width, MOST_LINES)[0])

    def paint(self, width: int, height: int) -> Block:
        twists = rules_in_sight(self.scene)
        lines, left = _in_sentences(twists, width, height)
        if not left or not lines:
            return lines
        if width_of(lines[-1]) + len(_by_name(left)) <= width:
            more = _by_name(left)
        elif height > 1 and width >= REGULAR:
            lines, left = _in_sentences(twists, width, height - 1)
            return [*lines, clip(Span(_by_name(left), "accent"), width)]
        else:
            more = f" +{len(left)} (press r) "
        lines[-1] = apart(lines[-1], Span(more, "accent"), width)
        return lines


def _in_sentences(twists: list[Rule], width: int, height: int) -> tuple[Block, list[Rule]]:
    """As many as fit, and those that are left."""
    lines = Block()
    for told, twist in enumerate(twists):
        words = line(" ", rule_line(twist))
        if lines and width_of(lines[-1]) + width_of(words) < width - len(" +9 (press r) "):
            lines[-1] = line(lines[-1], " ", words)
        elif len(lines) >= height:
            return lines, twists[told:]
        elif width_of(words) <= width:
            lines.append(words)
        elif len(lines) + len(wrapped := wrap(rule_line(twist), width - 1)) <= height:
            lines += [line(" ", part) for part in wrapped]
        else:
            lines.append(apart(words, PRESS_R, width))
    return lines, []


def _by_name(twists: list[Rule]) -> str:
    names = (f"{twist.title} {twist.when}".strip() for twist in twists)
    return f" Also {', '.join(names)} (press r) "
