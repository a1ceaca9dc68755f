"""What stands at the inner end of a row: its villagers, or at the castle what it is for."""

from itertools import takewhile

from engine.rescue.board import COURTYARD, WALL, Board, Cards
from engine.rescue.events import DayBegan, Rescued
from engine.rescue.rules.castle import castle_bonus
from engine.rescue.view import RescueView
from robin_tui.drawing.spans import Block, Span, beside, fit, line, padded, wrap
from robin_tui.rescue import cards
from robin_tui.rescue.portraits import portrait
from robin_tui.rescue.wording.terms import row_name
from robin_tui.text.words import capital

LANDMARK_WIDTHS = {4: 15, 6: 23, 10: 30}
"""By the lines that a row has."""


def longest_row(board: Board) -> int:
    """As dealt, unless Prayer or a twist has since made one longer."""
    dealt = (plan.blue + plan.red for plan in board.layout)
    return max([0, *dealt, *(len(row.guards) for row in board.rows)])


def freed_from(view: RescueView, row: int) -> Cards:
    today = takewhile(lambda event: not isinstance(event, DayBegan), reversed(view.log))
    return next((e.villagers for e in today if isinstance(e, Rescued) and e.row == row), ())


def captives(view: RescueView, row: int, lines: int, row_width: int, pictures: bool) -> Block:
    """Each row is given the same width all day, whoever has been freed."""
    board = view.board
    if board.at_castle:
        return _landmark(board, row, lines, pictures)
    held = board.rows[row].villagers
    villagers = held or freed_from(view, row)
    if lines == 4:
        width = max(18, min(26, row_width - 37 - 3 * longest_row(board)))
        each = 4 // max(1, len(villagers))
        text: Block = []
        for card in villagers:
            values = cards.listed(card, width - 1, max(1, each - 1))
            text += padded([cards.plate(card, width), *(line(" ", part) for part in values)], each)
        return [fit(part, width) for part in padded(text, 4)]
    size = cards.TALL if lines == 10 else cards.WIDE
    foot = "" if held else "✓ Free"
    most = max([1, len(villagers), *(len(plan.villagers) for plan in board.layout)])
    drawn = beside((cards.draw(card, size, pictures, foot=foot) for card in villagers), gap=1)
    return [fit(part, most * (size.width + 1) - 1, "right") for part in padded(drawn, lines)]


def _castle_stands(board: Board) -> bool:
    return any(guard.kind == "castle" for guard in board.rows[WALL].guards)


def _landmark(board: Board, row: int, lines: int, pictures: bool) -> Block:
    title = capital(row_name(board, row))
    if lines == 4:
        title = title.removeprefix("The ")
    width = LANDMARK_WIDTHS[lines]
    if row == COURTYARD:
        words = _robin(board, lines, pictures)
    else:
        words = [line(" ", part) for part in wrap(Span(_reward(board, row), "dim"), width - 1)]
    plate = fit(f" {title}", width, role="silver reverse bold")
    return [plate, *(fit(part, width) for part in padded(words, lines - 1))]


def _robin(board: Board, lines: int, pictures: bool) -> Block:
    picture: Block = [[]]
    if pictures and lines > 4:
        picture = portrait(board.robin, large=lines == 10)
    words = [line(board.robin.name, role="robin bold")]
    words += cards.listed(board.robin, 13, 4 if lines > 4 else 1)
    if board.jail:
        words.append([Span(f"{len(board.jail)} jailed too", "dim")])
    return beside([picture, words], gap=1)


def _reward(board: Board, row: int) -> str:
    if row != WALL:
        return f"His fall frees {'the jailed' if board.jail else 'Nottingham'}."
    if _castle_stands(board) and (bonus := castle_bonus(board)):
        return f"The Castle's fall gives {bonus} Jolliness."
    return ""
