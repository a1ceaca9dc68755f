"""What stands at the inner end of a row: its villagers, or at the castle what it is for."""

from itertools import takewhile

from engine.rescue.board import COURTYARD, WALL, Board, Cards
from engine.rescue.cards import Card
from engine.rescue.events import DayBegan, Rescued
from engine.rescue.rules.castle import castle_bonus
from engine.rescue.view import RescueView
from robin_tui.drawing import siege
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    beside,
    cells,
    joined,
    line,
    padded,
    width_of,
    wrap,
)
from robin_tui.rescue import cards
from robin_tui.rescue.portraits import PICTURE_WIDTHS, picture_pixels
from robin_tui.rescue.wording.in_force import knack
from robin_tui.rescue.wording.terms import row_name
from robin_tui.text.words import capital

LANDMARK_WIDTHS = {4: 20, 6: 30, 9: 42}
"""By the lines of a card."""
ROBINS_VALUES = len(" Jolliness 9")


def longest_row(board: Board) -> int:
    """As dealt, unless Prayer or a twist has since made one longer."""
    dealt = (plan.blue + plan.red + len(plan.officers) for plan in board.layout)
    return max([0, *dealt, *(len(row.guards) for row in board.rows)])


def most_held(board: Board) -> int:
    """In any one row today, whoever has been freed since."""
    dealt = (len(plan.villagers + plan.prisoners) for plan in board.layout)
    return max([1, *dealt, *(len(row.villagers) for row in board.rows)])


def freed_from(view: RescueView, row: int) -> Cards:
    today = takewhile(lambda event: not isinstance(event, DayBegan), reversed(view.log))
    return next((e.villagers for e in today if isinstance(e, Rescued) and e.row == row), ())


def villagers_of(view: RescueView, row: int) -> Cards:
    return view.board.rows[row].villagers or freed_from(view, row)


def in_words(view: RescueView, row: int, width: int, pictures: bool) -> Block:
    """Four lines: each name, over what that villager brings."""
    if view.board.at_castle:
        return _landmark(view.board, row, width, 4, pictures)
    villagers = villagers_of(view, row)
    each = 4 // max(1, len(villagers))
    text: Block = []
    for card in villagers:
        values = cards.listed(card, width - 1, max(1, min(2, each - 1)))
        text += padded([_name(card, width), *(line(" ", part) for part in values)], each)
    return text


def as_cards(view: RescueView, row: int, width: int, lines: int, pictures: bool) -> Block:
    """Side by side, in the same width all day."""
    board = view.board
    if board.at_castle:
        return _landmark(board, row, width, lines, pictures)
    size = cards.CardSize((width + 1) // most_held(board) - 1, lines)
    held = villagers_of(view, row)
    return beside((cards.wide(card, size, pictures, knack(board, card)) for card in held), gap=1)


def width_as_cards(board: Board, lines: int) -> int:
    if board.at_castle:
        return LANDMARK_WIDTHS[lines]
    return most_held(board) * (PICTURE_WIDTHS[lines] + len(" Jolliness 9 ")) - 1


def in_lines(view: RescueView, row: int, width: int, lines: int) -> Block:
    """For a narrow window, in one line or two."""
    board = view.board
    if board.at_castle:
        return [_title(board, row), [Span(_reward(board, row), "dim")]][:lines]
    villagers = villagers_of(view, row)
    if len(villagers) > lines:
        return [joined(_name(card, width // len(villagers)) for card in villagers)]
    if len(villagers) == 1 and lines == 2:
        return [_name(villagers[0], width), line(" ", cards.listed(villagers[0], width - 1)[0])]
    text = []
    for card in villagers:
        name = _name(card, width // 2)
        text.append(line(name, " ", cards.listed(card, width - width_of(name) - 1)[0]))
    return text


def _name(card: Card, width: int) -> Line:
    return cards.plate(card, min(width, cells(card.name) + 2))


# The castle


def _title(board: Board, row: int) -> Line:
    return [Span(f" {capital(row_name(board, row))} ", "silver reverse bold")]


def _landmark(board: Board, row: int, width: int, lines: int, pictures: bool) -> Block:
    if not pictures:
        body = [line(" ", part) for part in wrap(Span(_reward(board, row), "dim"), width - 1)]
    elif row == COURTYARD:
        body = _robin(board, width, lines)
    else:
        body = siege.PARTS[row](width, lines - 1, not board.rows[row].guards)
    return [_title(board, row), *body[: lines - 1]]


def _robin(board: Board, width: int, lines: int) -> Block:
    robin = board.robin
    words = [line(robin.name, role="robin bold")]
    if lines > 4:
        words += cards.listed(robin, ROBINS_VALUES - 1, lines - 2)
    else:
        words += cards.listed(robin, ROBINS_VALUES - 1, 2)
    cell = siege.prisoner(picture_pixels(robin, lines, width - ROBINS_VALUES), board.robin_free)
    return beside([cell, words], gap=1)


def _reward(board: Board, row: int) -> str:
    if row == COURTYARD:
        return "Robin is free!" if board.robin_free else "Robin lies in its dungeon."
    if row != WALL:
        return f"His fall frees {'the jailed' if board.jail else 'Nottingham'}."
    stands = any(guard.kind == "castle" for guard in board.rows[WALL].guards)
    if stands and (bonus := castle_bonus(board)):
        return f"The Castle's fall gives {bonus} Jolliness."
    return ""
