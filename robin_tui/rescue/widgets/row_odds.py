"""A row's totals, known and expected, and the active band's best bet against each."""

from typing import NamedTuple

from engine.rescue import odds
from engine.rescue.bets import OPENINGS, Bet, best_bet, true_bet
from engine.rescue.board import Board
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.view import RescueView
from robin_tui.drawing.spans import Block, Line, Span, aimed, bar, fit, line, width_of
from robin_tui.session.frame import Scene
from robin_tui.text.words import percent

TOTALS_WIDTH = 20
BET_WIDTH = 9
GAUGE_WIDTH = 8
GAUGES_FROM = 140


class Figures(NamedTuple):
    """Of one row, for one attribute."""

    seen: int
    whole: int
    bet: Bet | None


def row_figures(view: RescueView, row: int) -> dict[Attribute, Figures]:
    board, faces = view.board, view.secret.rows if view.secret else None
    betting, figures = _is_open(view, row), {}
    for name in ATTRIBUTES if board.rows[row].guards else ():
        total, bet = odds.total(board, name, row), None
        whole = odds.true_total(faces, name, row) if faces else round(total.expected)
        if betting and not _is_used(board, name):
            bet = true_bet(board, faces, name, row) if faces else best_bet(board, name, row)
        figures[name] = Figures(total.known, whole, bet)
    return figures


def odds_table(
    scene: Scene,
    row: int,
    figures: dict[Attribute, Figures],
    lit: str | None,
    window: int,
    call: str,
) -> Block:
    """A heading, and a line for each attribute, of which `lit` is aimed at.

    A `call` on the row takes the place of the columns' names.
    """
    board: Board = scene.view.board
    count, gauges = len(board.rows[row].guards), window >= GAUGES_FROM
    width = TOTALS_WIDTH + (BET_WIDTH + (GAUGE_WIDTH + 1 if gauges else 0) if scene.odds else 0)
    if not count:
        return [fit("", width)]
    seat = board.starter if board.phase in ("scheme", "starter") else board.turn.seat
    revealing = not scene.seating.marks.isdisjoint(ATTRIBUTES)
    betting = scene.odds and _is_open(scene.view, row) and not revealing
    all_seen = not any(guard.face_down for each in board.rows for guard in each.guards)
    columns = "total" if all_seen else "seen total" if scene.view.secret else "seen about"
    labels = line(
        Span(f"{columns:>10}", "dim on_band"),
        fit(f" {scene.names[seat]}", BET_WIDTH, "right", role="bold on_band") if betting else [],
    )
    guards = fit(f"{count} guard{'s' if count > 1 else ''}", 10, role="bold on_band")
    labels = [Span(call, "good bold on_band")] if call else labels
    heading = line(guards, labels)
    table = [fit(labels if call and width_of(heading) > width else heading, width, role="on_band")]
    for name, (seen, whole, bet) in figures.items():
        role = f"{name} bold reverse" if name == lit else "dim" if _is_used(board, name) else name
        theirs = scene.seating.their_aim == OPENINGS[name](row)
        title = f"{name.title()}{' ◀' if theirs else ''}"
        spans = [Span(f"{title:<10}{'' if all_seen else seen:>4}{whole:>6}", role)]
        if betting and bet:
            spans += _bet(bet, count, name, role, gauges)
        table += aimed([fit(spans, width)], OPENINGS[name](row))
    return table


def _is_used(board: Board, name: Attribute) -> bool:
    return board.phase == "turn" and name in board.turn.used


def _is_open(view: RescueView, row: int) -> bool:
    board = view.board
    sheriff = view.secret and board.phase in ("scheme", "ruse")
    attacking = board.phase == "turn" and board.turn.attacks_left and row in board.open_rows
    return bool(sheriff or attacking)


def _bet(bet: Bet, count: int, name: Attribute, role: str, gauge: bool) -> Line:
    many = "all" if len(bet.places) == count else f"×{len(bet.places)}"
    role = role if "reverse" in role else f"{role} bold" if bet.chance else "dim"
    figure = Span(f"{many if bet.chance else '':>4}{percent(bet.chance):>5}", role)
    return line(figure, " ", bar(float(bet.chance), GAUGE_WIDTH, name, "■·")) if gauge else [figure]
