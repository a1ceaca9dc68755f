"""The menus of a turn."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.bets import best_bet, chance_to_clear, waste
from engine.rescue.board import Board
from engine.rescue.cards import Attribute
from engine.rescue.moves import trace
from robin_tui.plain.console import Item
from robin_tui.plain.narrator import Choices, Seen
from robin_tui.rescue import spending
from robin_tui.rescue.plain import tokens
from robin_tui.rescue.plain.numbers import numbers
from robin_tui.rescue.wording.caution import caution as warning
from robin_tui.rescue.wording.moves import goal, summary
from robin_tui.rescue.wording.table import places
from robin_tui.rescue.wording.terms import row_name
from robin_tui.text.words import capital, percent

SAFE_ENOUGH = Fraction(9, 10)
WORTH_A_TRY = Fraction(1, 5)


def attack(
    board: Board, name: Attribute, row: int, picks: Sequence[int] = (), more: int = 0
) -> Steps:
    """With so many points of Jolliness and Mead. `picks` are for Stealth."""
    boosts = spending.boosts(board, name, more)
    if name != "stealth":
        return (*boosts, do.AttackWit(row) if name == "wit" else do.AttackBrawn(row))
    last_inwards = sorted(picks, reverse=True)  # The Sheriff can only be picked last.
    return (*boosts, do.Sneak(row), *map(do.Pick, last_inwards), do.AttackStealth())


def caution(seen: Seen, steps: Steps) -> str:
    """What the move would waste: judged as it begins, and again as its guards are weighed."""
    move = trace(seen.view, steps)
    moments = [(move.views[-1], steps[-1]), (move.views[steps.index(move.deed)], move.deed)]
    return next(filter(None, (warning(view, step, seen.names) for view, step in moments)), "")


def item(seen: Seen, steps: Steps) -> Item[Any]:
    move = trace(seen.view, steps)
    text = capital(summary(move, seen.names, seen.odds))
    if isinstance(steps[-1], do.AttackStealth) and (attempt := move.attempt):
        whole = len(attempt.places) == len(move.board.rows[attempt.row].guards)
        text += "" if whole else f", in {places(attempt.places)}"
    if move.attempt and not move.attempt.chance:
        return Item(text, steps)
    return Item(f"{text}. {caution(seen, steps)}".removesuffix(". "), steps)


def turn(seen: Seen) -> list[Item[Any]]:
    board: Board = seen.view.board
    end = item(seen, (do.EndTurn(),))
    if (lost := waste(board, do.EndTurn())) and lost.kind == "attack":  # The menu has just said so.
        end = Item(capital(summary(trace(seen.view, end.value), seen.names, seen.odds)), end.value)
    if len(seen.view.legal) == 1:
        return [end]
    attacks = [
        Item(_heading(seen, name), partial(rows, seen, name)) for name in tokens.unused(board)
    ]
    return [*attacks, *tokens.items(seen), end]


def _heading(seen: Seen, name: Attribute) -> str:
    board: Board = seen.view.board
    title = f"{name.title()} {board.band.value(name)}"
    row = max(board.open_rows, key=partial(_promise, board, name))
    bet = best_bet(board, name, row)
    if not seen.odds:
        return title
    if not bet.chance:
        return f"{title}: too weak as it is"
    aim = goal(board, row, len(bet.places))
    return f"{title}: {percent(bet.chance)} to {aim} in {row_name(board, row)}"


def _promise(board: Board, name: Attribute, row: int) -> tuple[Fraction, Fraction]:
    """What the best bet on the row brings on average: villagers freed, and then guards."""
    bet = best_bet(board, name, row)
    held = board.rows[row]
    freed = len(held.villagers) if len(bet.places) == len(held.guards) else 0
    return freed * bet.chance, bet.guards_won


def rows(seen: Seen, name: Attribute) -> Choices:
    board: Board = seen.view.board
    if name == "stealth" and len(board.open_rows) == 1:
        return sneaking(seen, board.open_rows[0])
    found = []
    for row in board.open_rows:
        if name == "stealth":
            bet = best_bet(board, name, row)
            stake = f": {percent(bet.chance)} to {goal(board, row, len(bet.places))}"
            text = capital(row_name(board, row)) + (stake if seen.odds else "")
            found.append(Item(text, partial(sneaking, seen, row)))
        else:
            found += [
                item(seen, attack(board, name, row, more=n)) for n in _boosts(board, name, row)
            ]
    return Choices(f"{name.title()} on which row?", found)


def _boosts(board: Board, name: Attribute, row: int) -> list[int]:
    """No points, and the fewest that make the whole row as safe as it need be, if they help."""
    chances = [chance_to_clear(board, name, row, n) for n in range(spending.points(board) + 1)]
    wanted = min(SAFE_ENOUGH, chances[-1])
    fewest = next(n for n, chance in enumerate(chances) if chance >= wanted)
    return [0, fewest] if fewest and wanted >= WORTH_A_TRY else [0]


def sneaking(seen: Seen, row: int, more: int = 0) -> Choices:
    """The best bet, a safer and a bolder one, and the whole row."""
    board: Board = seen.view.board
    size, most = len(board.rows[row].guards), board.reach("stealth", row)
    best = best_bet(board, "stealth", row, more).places

    def weight(place: int) -> tuple[bool, float]:
        sheriff = board.rows[row].guards[place].kind == "sheriff"
        return sheriff, odds.total(board, "stealth", row, [place]).expected

    order = [*sorted(best, key=weight), *sorted({*range(size)} - {*best}, key=weight)]
    counts = dict.fromkeys((len(best), len(best) - 1, len(best) + 1, size))
    moves = [
        attack(board, "stealth", row, order[:n], more) for n in counts if 0 < n <= min(size, most)
    ]
    for points in _boosts(board, "stealth", row)[1:] if not more else ():
        moves.append(attack(board, "stealth", row, order, points))

    def read(words: list[str]) -> Steps | None:
        if words[0] not in ("place", "places", "guard", "guards"):
            return None
        return attack(board, "stealth", row, numbers(words[1:], size), more)

    title = f"Which guards of {row_name(board, row)}? Or name them, as in: places 1 2."
    return Choices(title, [item(seen, steps) for steps in moves], read)
