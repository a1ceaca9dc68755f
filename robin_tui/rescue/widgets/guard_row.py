"""One row of the table: who is held, their guards, and the chance to free them."""

from itertools import groupby

from engine.piles import put
from engine.rescue.actions import Put
from engine.rescue.bets import OPENINGS
from engine.rescue.board import Board
from engine.rescue.cards import Attribute
from engine.team.calls import RowCall
from robin_tui.drawing import landscapes, siege
from robin_tui.drawing.spans import (
    HEAVY,
    Block,
    Line,
    Span,
    apart,
    beside,
    clip,
    fit,
    line,
    padded,
    width_of,
    wrap,
)
from robin_tui.rescue import totals
from robin_tui.rescue.cast import character
from robin_tui.rescue.guard_cards import Lit, Post, labelled_width
from robin_tui.rescue.guards import BACK_WIDTHS, arrange, guard_line, length
from robin_tui.rescue.widgets import captives, row_odds
from robin_tui.rescue.widgets.posts import aimed_row, clash_of, foreseen, posts_of, shown_attribute
from robin_tui.rescue.wording.figure import Figure, figure_of, proposed
from robin_tui.rescue.wording.in_force import STAR, is_wanted
from robin_tui.widgets.breakpoints import REGULAR, VAST, WIDE
from robin_tui.widgets.view_canvas import AimCanvas

FRAME = "accent bold"
GAPS = 5
"""The row's number, and the blanks between its parts."""
LEAST_SCENERY = 20
CARD_LINES = {VAST: (9, 6, 4, 3), WIDE: (6, 4, 3), 0: (3,)}
"""The heights that cards can have, by the least width of the window."""
STACKED_FROM = 11
"""With so many lines, a row that is not wide has its prisoners' cards over its guards."""


class GuardRow(AimCanvas):
    """Its first line is for the marks over the guards, and is the top of the frame too."""

    def __init__(self, row: int) -> None:
        super().__init__(id=f"row-{row + 1}")
        self.row = self.target = row

    def paint(self, width: int, height: int) -> Block:
        if self.row >= len(self.view.board.rows) or height < 4:
            return []
        window = self.screen.outer_size.width
        rows = (child for child in self.screen.children if isinstance(child, GuardRow))
        room = min(row.outer_size.height for row in rows)
        if window < REGULAR or (window < WIDE and room >= STACKED_FROM):
            body = self._stacked(width - 2, room)
        else:
            heights = next(each for least, each in CARD_LINES.items() if window >= least)
            lines = next((each for each in heights if each < room), 3)
            body = self._side_by_side(width - 2, lines)
        return self._framed(padded(body, min(height, len(body) + 1)), width)

    @property
    def is_aimed(self) -> bool:
        return aimed_row(self.scene) == self.row

    @property
    def attribute(self) -> Attribute | None:
        """The value that is lit on each guard."""
        return shown_attribute(self.scene)

    def _framed(self, body: Block, width: int) -> Block:
        """The frame's top and bottom show wherever those lines are blank."""
        if not self.is_aimed:
            return [line(" ", row) for row in body]
        nw, ne, sw, se, across, down = tuple(HEAVY)
        top, *middle, bottom = (fit(row, width - 2) for row in body)
        return [
            line(nw, _ruled(top, across), ne, role=FRAME),
            *(line(down, row, down, role=FRAME) for row in middle),
            line(sw, _ruled(bottom, across), se, role=FRAME),
        ]

    def _number(self) -> Line:
        row = self.view.board.rows[self.row]
        if is_wanted(self.view.board, (card.name for card in row.villagers + row.guards)):
            return [Span(f"{self.row + 1}{STAR}", FRAME)]
        return [Span(f"{self.row + 1} ", FRAME if self.is_aimed else "dim bold")]

    # From 80 columns

    def _side_by_side(self, width: int, lines: int) -> Block:
        board: Board = self.view.board
        right = [self._outer_end(lines)]
        room = width - GAPS - row_odds.WIDTH
        if lines == 9:
            table = self.per_view(totals.table, self.row, self.seating.odds)
            right.append(_column([*padded([], 3), *table], totals.WIDTH))
            room -= totals.WIDTH + 1
        wanted = labelled_width(lines) + BACK_WIDTHS[lines][0] * (captives.longest_row(board) - 1)
        if lines == 3:
            held_width = max(20, min(room - wanted, 22 if board.at_castle else 30))
            held = self.per_view(captives.in_words, self.row, held_width, self.pictures)
        else:
            held_width = captives.width_as_cards(board, lines)
            cards = self.per_view(captives.as_cards, self.row, held_width, lines, self.pictures)
            held = [[], *cards]
        room -= held_width
        guards, longest = self._guards(room, lines)
        spare = room - max(wanted, longest) - 1
        if self.pictures and lines > 3 and spare >= LEAST_SCENERY:
            room -= spare + 1
            right.append([[], *self._scenery(spare, lines)])
        held = beside([[self._number()], _column(held, held_width)])
        return padded(beside([held, _column(guards, room), *right], gap=1), lines + 1)

    def _outer_end(self, lines: int) -> Block:
        width = row_odds.WIDTH
        if clash := clash_of(self.scene, self.row):
            block = row_odds.clash_block(clash, width)
        else:
            block = self.figure_block(width)
        above = [clip(self._talk(), width), *padded([], (lines - 3) // 2)]
        return _column(above + block, width)

    def _scenery(self, width: int, lines: int) -> Block:
        board: Board = self.view.board
        if board.at_castle:
            return siege.PARTS[self.row](width, lines, not board.rows[self.row].guards)
        return landscapes.forest(width, lines)

    # In a narrow window

    def _stacked(self, width: int, height: int) -> Block:
        """The prisoners as far as there is room, over the guards and the figure."""
        lines = 3
        if height >= STACKED_FROM - 2 and self.pictures:
            lines = max((each for each in (4, 6) if each + 6 <= height), default=3)
            held = self.per_view(captives.as_cards, self.row, width - 2, 4, self.pictures)
        else:
            held = self.per_view(captives.in_lines, self.row, width - 2, min(2, height - 3))
        above = beside([[self._number()], held])
        if talk := self._talk():
            above[0] = apart(above[0], talk, width)
        room = width - row_odds.NARROW_WIDTH - 1
        marks, *guards = self._guards(room, lines)[0]
        if len(above) + lines + 2 <= height:
            above.append(marks)
        elif self._needs_marks(len(above)):
            above[-1] = marks
        if clash := clash_of(self.scene, self.row):
            figure = row_odds.clash_block(clash, row_odds.NARROW_WIDTH)
        else:
            figure = self.figure_block(row_odds.NARROW_WIDTH)
        return above + beside([_column(guards, room), figure], gap=1)

    def _needs_marks(self, lines_above: int) -> bool:
        """Whether they matter more than the last of the lines above the guards."""
        posts = posts_of(self.scene)[self.row]
        named = lines_above > 1 and any(post.card.fixed or post.card.officer for post in posts)
        return named or any(post.cursor or post.picked for post in posts)

    # In both

    def _guards(self, room: int, lines: int) -> tuple[Block, int]:
        """With the width of the table's longest row."""
        scene = self.scene
        rows = posts_of(scene)
        if (clash := clash_of(scene)) and clash.row != self.row:  # This row is to keep still.
            rows = put(rows, clash.row, tuple(map(Post, clash.before)))
        laid = arrange(rows, room, lines, self.touch)
        longest = max(map(length, laid))
        if not laid[self.row]:
            return self._cleared(room, lines), longest
        lit = Lit(self.attribute, self.is_aimed)
        return guard_line(laid[self.row], room, lines, lit, self.pictures), longest

    def figure_block(self, width: int) -> Block:
        if width == row_odds.NARROW_WIDTH:
            return row_odds.narrow_block(self._figure(), self.is_aimed)
        return row_odds.figure_block(self._figure(), width, self.is_aimed)

    def _figure(self) -> Figure:
        scene = self.scene
        name = self.attribute
        if clash_of(scene):
            return Figure()
        if isinstance(scene.option.action, Put):
            return figure_of(foreseen(self.view, posts_of(scene)), self.row, name, scene.odds)
        steps = scene.aim.proposal if scene.odds else ()
        if steps and (figure := self.per_view(proposed, self.row, steps)):
            return figure
        return self.per_view(figure_of, self.row, name, scene.odds)

    def _talk(self) -> Line:
        """Where an ally at another terminal is aiming, or else the latest call on this row."""
        seating = self.seating
        for name, opening in OPENINGS.items():
            if seating.their_aim == opening(self.row):
                return [Span(f"◀ {name.title()}", f"{name} bold")]
        for call in reversed(seating.calls):
            if isinstance(call, RowCall) and call.row == self.row:
                words = "mine" if call.mine else "go for it"
                return [Span(f"{seating.names[call.seat]}: {words}", "good bold")]
        return []

    def _cleared(self, width: int, lines: int) -> Block:
        freed = captives.freed_from(self.view, self.row)
        words = "Free!" if freed else "Clear"
        text = [[], line(f" ✓ {words}", role="good bold")]
        if ("freed", self.row) in self.seating.marks:
            text[1] = fit(f"✦ {words} ✦", min(width, 30), "centre", role="good bold reverse")
        for card in freed:
            about = [Span(character(card), "dim italic")]
            if len(freed) > 1:
                about.insert(0, Span(f"{card.name}: "))
            rows = [line(" ", part) for part in wrap(about, min(width, 36) - 1)]
            if len(text) + len(rows) <= lines + 1:
                text += rows
        return padded(text, lines + 1)


def _column(block: Block, width: int) -> Block:
    return [fit(row, width) for row in block or [[]]]


def _ruled(spans: Line, rule: str) -> Line:
    """The gaps between words stay blank."""
    ruled: Line = []
    for blank, group in groupby(spans, lambda span: not span.role and not span.text.strip()):
        run = list(group)
        if blank and width_of(run) > 2:
            run = [Span(rule * width_of(run), FRAME)]
        ruled += run
    return ruled
