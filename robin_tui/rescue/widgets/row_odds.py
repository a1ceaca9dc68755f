"""A row's totals, known and expected, and the active band's best bet against each."""

from typing import NamedTuple

from engine.rescue import odds
from engine.rescue.bets import OPENINGS, Bet, best_bet, true_bet
from engine.rescue.board import Board
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.view import RescueView
from robin_tui.drawing.spans import Block, Line, Span, aimed, bar, fit, line, width_of
from robin_tui.session.frame import Scene
from robin_tui.text.words import counted, percent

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
    board = view.board
    if not board.rows[row].guards:
        return {}
    return {name: _figures(view, row, name) for name in ATTRIBUTES}


def _figures(view: RescueView, row: int, name: Attribute) -> Figures:
    """The Sheriff sees every face, so his figures are exact."""
    board = view.board
    total = odds.total(board, name, row)
    betting = _is_open(view, row) and not _is_used(board, name)
    if view.secret:
        faces = view.secret.rows
        bet = true_bet(board, faces, name, row) if betting else None
        return Figures(total.known, odds.true_total(faces, name, row), bet)
    bet = best_bet(board, name, row) if betting else None
    return Figures(total.known, round(total.expected), bet)


def odds_table(
    scene: Scene,
    row: int,
    figures: dict[Attribute, Figures],
    lit: str | None,
    row_width: int,
    call: str,
) -> Block:
    """A heading, and a line for each attribute, of which `lit` is aimed at.

    A `call` on the row takes the place of the columns' names.
    """
    board: Board = scene.view.board
    count = len(board.rows[row].guards)
    gauges = row_width >= GAUGES_FROM
    width = TOTALS_WIDTH
    if scene.odds:
        width += BET_WIDTH
        if gauges:
            width += GAUGE_WIDTH + 1
    if not count:
        return [fit("", width)]
    revealing = not scene.seating.marks.isdisjoint(ATTRIBUTES)
    betting = scene.odds and _is_open(scene.view, row) and not revealing
    all_seen = not any(guard.face_down for each in board.rows for guard in each.guards)
    heading = fit(counted(count, "guard"), 10, role="bold on_band")
    if call:
        heading.append(Span(call, "good bold on_band"))
        if width_of(heading) > width:
            heading = heading[-1:]
    else:
        heading += _column_names(scene, all_seen, betting)
    table = [fit(heading, width, role="on_band")]
    for name, (seen, whole, bet) in figures.items():
        role = _role(board, name, lit)
        title = name.title()
        if scene.seating.their_aim == OPENINGS[name](row):
            title += " ◀"
        spans = [Span(f"{title:<10}{'' if all_seen else seen:>4}{whole:>6}", role)]
        if betting and bet:
            spans.append(_bet(bet, count, role))
            if gauges:
                spans += line(" ", bar(float(bet.chance), GAUGE_WIDTH, name, "■·"))
        table += aimed([fit(spans, width)], OPENINGS[name](row))
    return table


def _column_names(scene: Scene, all_seen: bool, betting: bool) -> Line:
    board: Board = scene.view.board
    if all_seen:
        totals = "total"
    elif scene.view.secret:
        totals = "seen total"
    else:
        totals = "seen about"
    spans = [Span(f"{totals:>10}", "dim on_band")]
    if betting:
        seat = board.starter if board.phase in ("scheme", "starter") else board.turn.seat
        spans += fit(f" {scene.names[seat]}", BET_WIDTH, "right", role="bold on_band")
    return spans


def _role(board: Board, name: Attribute, lit: str | None) -> str:
    if name == lit:
        return f"{name} bold reverse"
    if _is_used(board, name):
        return "dim"
    return name


def _is_used(board: Board, name: Attribute) -> bool:
    return board.phase == "turn" and name in board.turn.used


def _is_open(view: RescueView, row: int) -> bool:
    board = view.board
    sheriff = view.secret and board.phase in ("scheme", "ruse")
    attacking = board.phase == "turn" and board.turn.attacks_left and row in board.open_rows
    return bool(sheriff or attacking)


def _bet(bet: Bet, count: int, role: str) -> Span:
    if not bet.chance:
        many = ""
    elif len(bet.places) == count:
        many = "all"
    else:
        many = f"×{len(bet.places)}"
    if "reverse" not in role:
        role = f"{role} bold" if bet.chance else "dim"
    return Span(f"{many:>4}{percent(bet.chance):>5}", role)
