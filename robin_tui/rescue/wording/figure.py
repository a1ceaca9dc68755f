"""The one figure that a row shows: whom the selected attack would free, and how likely that is."""

from fractions import Fraction
from typing import NamedTuple

from engine.flow import Steps
from engine.rescue import odds
from engine.rescue.bets import LONG_SHOT, Bet, best_bet, chance_to_clear, true_bet
from engine.rescue.board import Board, Outwitting, Sneaking
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.moves import trace
from engine.rescue.rules.attacks import outermost
from engine.rescue.view import RescueView
from robin_tui.rescue.wording.moves import boosts, stake_of
from robin_tui.rescue.wording.previews import prize
from robin_tui.rescue.wording.terms import estimate, row_name
from robin_tui.text.words import counted, number, some

WITH_JOLLINESS = "with all Jolliness"


class Figure(NamedTuple):
    words: str = ""
    attribute: Attribute | None = None
    chance: Fraction | None = None
    frees: bool = False
    """The chance is that of clearing the row."""
    note: str = ""
    """For the aimed row, in place of its bar."""


def figure_of(view: RescueView, row: int, name: Attribute | None, with_odds: bool) -> Figure:
    """With no attack selected, it is that of the row's best."""
    board = view.board
    guards = board.rows[row].guards
    if not guards:
        return Figure()
    if board.at_castle and row not in board.open_rows and not view.secret:
        first = row_name(board, board.open_rows[0])
        return Figure(f"{counted(len(guards), 'guard')}, behind {first}")
    if not _is_open(view, row):
        return Figure(counted(len(guards), "guard"))
    if name and name not in unused(board):
        return Figure(f"{name.title()} is used")
    if not with_odds and name:
        return Figure(f"{estimate(odds.total(board, name, row))} in all", name)
    if not with_odds:
        return Figure(counted(len(guards), "guard"))
    bets = {each: bet_on(view, each, row) for each in ([name] if name else unused(board))}
    best = max(bets, key=lambda each: _promise(bets[each], len(guards)))
    places, chance = bets[best]
    if not chance and isinstance(board.pending, Outwitting):
        return Figure("The next is too much")
    if not chance and name:
        return Figure(f"Too strong for {name.title()}")
    if not chance:
        return _with_jolliness(board, row)
    if len(places) < len(guards):
        note = "frees nobody yet" if board.rows[row].villagers else ""
        return Figure(f"beats {some(len(places), 'guard')}", best, chance, note=note)
    return Figure(short_prize(board, row), best, chance, frees=True)


def proposed(view: RescueView, row: int, steps: Steps) -> Figure | None:
    """That of a whole move, such as a hint, if it is an attack on this row."""
    if steps[0] not in view.legal:
        return None
    move = trace(view, steps)
    stake = stake_of(move)
    if stake is None or move.attempt is None or stake.row != row or view.board.pending:
        return None
    board = move.board
    frees = stake.guards == len(board.rows[row].guards)
    words = short_prize(board, row) if frees else f"beats {some(stake.guards, 'guard')}"
    note = "if boosted" if boosts(move) else ""
    return Figure(words, move.attempt.attribute, stake.chance, frees, note)


def _with_jolliness(board: Board, row: int) -> Figure:
    jolly = board.band.jolliness
    chance, name = max((chance_to_clear(board, name, row, jolly), name) for name in unused(board))
    return Figure(WITH_JOLLINESS, name, chance) if chance else Figure("Too strong for now")


def bet_on(view: RescueView, name: Attribute, row: int) -> Bet:
    """What is under way; or the whole row unless that is a long shot; or the best part of it."""
    board = view.board
    if view.secret:
        return true_bet(board, view.secret.rows, name, row)
    match board.pending:
        case Sneaking(sneaked, picks) if sneaked == row and picks:
            return Bet(picks, odds.chance(board, "stealth", row, picks))
        case Outwitting(outwitted, faced) if outwitted == row:
            places = tuple(outermost(board, row, faced + 1))
            return Bet(places, odds.chance(board, "wit", row, places))
    chance = chance_to_clear(board, name, row)
    if chance >= LONG_SHOT:
        return Bet(tuple(range(len(board.rows[row].guards))), chance)
    return best_bet(board, name, row)


def _promise(bet: Bet, guards: int) -> tuple[bool, Fraction]:
    return len(bet.places) == guards and bet.chance > 0, bet.guards_won


def short_prize(board: Board, row: int) -> str:
    held = len(board.rows[row].villagers)
    if held == 2:
        return "frees both"
    if held > 2:
        return f"frees all {number(held)}"
    return prize(board, row)


def unused(board: Board) -> list[Attribute]:
    used = board.turn.used if board.phase == "turn" else ()
    return [name for name in ATTRIBUTES if name not in used]


def _is_open(view: RescueView, row: int) -> bool:
    board = view.board
    if view.secret and board.phase in ("scheme", "ruse"):
        return True
    if board.phase != "turn" or not board.turn.attacks_left:
        return False
    if isinstance(board.pending, Outwitting | Sneaking):
        return row == board.pending.row
    return row in board.open_rows
