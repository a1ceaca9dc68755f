"""All the figures behind a row's one: for the sheet of totals, and for a large window."""

from engine.rescue import odds
from engine.rescue.bets import OPENINGS, best_bet, chance_to_clear
from engine.rescue.board import Board
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.view import RescueView
from robin_tui.drawing.spans import Block, Line, Span, aimed, fit, line, wrap
from robin_tui.rescue.wording.figure import unused
from robin_tui.rescue.wording.sums import sum_of
from robin_tui.rescue.wording.terms import TRACKERS, colour, row_name, tokens_of
from robin_tui.session.frame import Scene
from robin_tui.text.words import capital, counted, listed, percent

WIDTH = 39


def table(view: RescueView, row: int, with_odds: bool) -> Block:
    """Each attribute's total, the chance to beat all of it, and the best bet short of that."""
    board = view.board
    count = len(board.rows[row].guards)
    if not count:
        return []
    betting = with_odds and board.phase == "turn" and row in board.open_rows and not view.secret
    heading = f"{'seen':>5}{'total' if view.secret else 'likely':>7}"
    if betting:
        heading += f"{'clears':>7}{'or beats':>10}"
    title = fit(counted(count, "guard"), 10, role="bold on_band")
    lines = [fit(line(title, heading, role="dim on_band"), WIDTH, role="on_band")]
    for name in ATTRIBUTES:
        lines += aimed([_line(view, row, name, betting)], OPENINGS[name](row))
    return lines


def _line(view: RescueView, row: int, name: Attribute, betting: bool) -> Line:
    board = view.board
    total = odds.total(board, name, row)
    whole = round(total.expected)
    if view.secret:
        whole = odds.true_total(view.secret.rows, name, row)
    text = f"{name.title():<10}{total.known:>5}{whole:>7}"
    if name not in unused(board):
        return [Span(text, "dim")]
    if betting and board.turn.attacks_left:
        text += f"{percent(chance_to_clear(board, name, row)):>7}"
        places, chance = best_bet(board, name, row)
        if chance and len(places) < len(board.rows[row].guards):
            text += f"{f'{len(places)}: {percent(chance)}':>10}"
    return [Span(text, name)]


def sheet(scene: Scene, width: int) -> Block:
    """Every row's totals, and how each band's are made up."""
    board: Board = scene.view.board
    text: Block = []
    for row in range(len(board.rows)):
        if lines := table(scene.view, row, scene.odds):
            text += [[Span(capital(row_name(board, row)), "accent bold")], *lines, []]
    for seat, outlaw in enumerate(board.outlaws):
        if outlaw.drawn:
            text.append([Span(scene.names[seat], "accent bold")])
            sums = [sum_of(scene.view, seat, name, scene.names) for name in TRACKERS]
            if tokens := tokens_of(board.bands[seat]):
                sums.append(listed(tokens))
            text += [part for words in sums for part in wrap(colour(words), width)]
            text.append([])
    return text[:-1] or [line("There are no rows or bands on the table just now.")]
