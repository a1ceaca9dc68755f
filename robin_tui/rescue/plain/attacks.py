"""The menus of a turn."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.bets import OPENINGS, best_bet, chance_to_clear, waste
from engine.rescue.board import Board
from engine.rescue.cards import Attribute
from engine.rescue.moves import Move, trace
from robin_tui.plain.console import Item
from robin_tui.plain.narrator import Choices
from robin_tui.rescue import spending
from robin_tui.rescue.choices import stealth_picks
from robin_tui.rescue.plain import tokens
from robin_tui.rescue.plain.numbers import numbers
from robin_tui.rescue.wording.caution import caution as warning
from robin_tui.rescue.wording.moves import goal, stake_of, summary
from robin_tui.rescue.wording.table import places
from robin_tui.rescue.wording.terms import row_name
from robin_tui.session.frame import Scene
from robin_tui.text.words import capital, percent

SAFE_ENOUGH = Fraction(9, 10)
WORTH_A_TRY = Fraction(1, 5)


def attack(
    board: Board, name: Attribute, row: int, picks: Sequence[int] = (), more: int = 0
) -> Steps:
    """With so many points of Jolliness and Mead. `picks` are for Stealth."""
    boosts = spending.boosts(board, name, more)
    if name == "stealth":
        return (*boosts, *stealth_picks(row, picks), do.AttackStealth())
    return (*boosts, OPENINGS[name](row))


def caution(scene: Scene, steps: Steps) -> str:
    """What the move would waste: judged as it begins, and again as its guards are weighed."""
    move = trace(scene.view, steps)
    at_the_deed = move.views[steps.index(move.deed)]
    last_warning = warning(move.views[-1], steps[-1], scene.names)
    return last_warning or warning(at_the_deed, move.deed, scene.names)


def item(scene: Scene, steps: Steps) -> Item[Any]:
    move = trace(scene.view, steps)
    text = capital(summary(move, scene.names, scene.odds))
    attempt = move.attempt
    sneaks = isinstance(steps[-1], do.AttackStealth)
    short = _in_short(scene, move) or text
    if sneaks and attempt and len(attempt.places) != len(move.board.rows[attempt.row].guards):
        text += f", in {places(attempt.places)}"
    hopeless = attempt and not attempt.chance
    if not hopeless and (regret := caution(scene, steps)):
        text += f". {regret}"
        short += ", wasteful"
    return Item(text, steps, short=short)


def _in_short(scene: Scene, move: Move) -> str:
    """Without what the menu's title, or the choice that led to it, has said."""
    last = move.steps[-1]
    stake = stake_of(move)
    if isinstance(last, do.Stop):
        return "Stop"
    if stake is None:
        return ""
    parts = []
    if isinstance(last, do.PressOn):
        parts.append("press on")
    elif not isinstance(last, do.AttackStealth):
        parts.append(row_name(move.board, stake.row))
    if spent := len([step for step in move.steps if isinstance(step, do.Boost)]):
        parts.append(f"plus {spent}")
    result = goal(move.board, stake.row, stake.guards)
    if not stake.chance:
        result = "fails"
    elif scene.odds:
        result += f", {percent(stake.chance)}"
    return capital(": ".join(filter(None, [" ".join(parts), result])))


def turn(scene: Scene) -> list[Item[Any]]:
    board: Board = scene.view.board
    end = item(scene, (do.EndTurn(),))
    if (lost := waste(board, do.EndTurn())) and lost.kind == "attack":  # The menu has just said so.
        text = capital(summary(trace(scene.view, end.value), scene.names, scene.odds))
        end = Item(text, end.value)
    if len(scene.view.legal) == 1:
        return [end]
    attacks = [_heading(scene, name) for name in tokens.unused(board)]
    return [*attacks, *tokens.items(scene), end]


def _heading(scene: Scene, name: Attribute) -> Item[Any]:
    board: Board = scene.view.board
    menu = partial(rows, scene, name)
    title = f"{name.title()} {board.band.value(name)}"
    if not scene.odds:
        return Item(title, menu)
    row = max(board.open_rows, key=partial(_promise, board, name))
    bet = best_bet(board, name, row)
    if not bet.chance:
        return Item(f"{title}: too weak as it is", menu, short=f"{title}: weak")
    aim = goal(board, row, len(bet.places))
    chance = percent(bet.chance)
    where = row_name(board, row)
    short = f"{title}: {aim}, {chance}"
    if len(board.open_rows) > 1:
        short = f"{title}: {where}, {aim}, {chance}"
    deed = f"clear {where}" if aim == "clear it" else f"{aim} in {where}"
    return Item(f"{title}: {chance} to {deed}", menu, short=short)


def _promise(board: Board, name: Attribute, row: int) -> tuple[Fraction, Fraction]:
    """What the best bet on the row brings on average: villagers freed, and then guards."""
    bet = best_bet(board, name, row)
    held = board.rows[row]
    freed = len(held.villagers) if len(bet.places) == len(held.guards) else 0
    return freed * bet.chance, bet.guards_won


def rows(scene: Scene, name: Attribute) -> Choices:
    board: Board = scene.view.board
    if name == "stealth" and len(board.open_rows) == 1:
        return sneaking(scene, board.open_rows[0])
    found = []
    for row in board.open_rows:
        if name == "stealth":
            text = short = capital(row_name(board, row))
            if scene.odds:
                bet = best_bet(board, name, row)
                aim = goal(board, row, len(bet.places))
                text += f": {percent(bet.chance)} to {aim}"
                short += f": {aim}, {percent(bet.chance)}" if bet.chance else ": fails"
            found.append(Item(text, partial(sneaking, scene, row), short=short))
        else:
            found += [
                item(scene, attack(board, name, row, more=n)) for n in _boosts(board, name, row)
            ]
    return Choices(f"{name.title()} on which row?", found, short="Where?")


def _boosts(board: Board, name: Attribute, row: int) -> list[int]:
    """No points, and the fewest that make the whole row as safe as it need be, if they help."""
    chances = [chance_to_clear(board, name, row, n) for n in range(spending.points(board) + 1)]
    wanted = min(SAFE_ENOUGH, chances[-1])
    fewest = next(n for n, chance in enumerate(chances) if chance >= wanted)
    return [0, fewest] if fewest and wanted >= WORTH_A_TRY else [0]


def sneaking(scene: Scene, row: int, more: int = 0) -> Choices:
    """The best bet, a safer and a bolder one, and the whole row."""
    board: Board = scene.view.board
    size = len(board.rows[row].guards)
    most = min(size, board.reach("stealth", row))
    best = best_bet(board, "stealth", row, more).places

    def weight(place: int) -> tuple[bool, float]:
        sheriff = board.rows[row].guards[place].kind == "sheriff"
        return sheriff, odds.total(board, "stealth", row, [place]).expected

    order = [*sorted(best, key=weight), *sorted({*range(size)} - {*best}, key=weight)]
    counts = dict.fromkeys((len(best), len(best) - 1, len(best) + 1, size))
    moves = [attack(board, "stealth", row, order[:n], more) for n in counts if 0 < n <= most]
    if not more:
        for points in _boosts(board, "stealth", row)[1:]:
            moves.append(attack(board, "stealth", row, order, points))

    def read(words: list[str]) -> Steps | None:
        if words[0] not in ("place", "places", "guard", "guards"):
            return None
        return attack(board, "stealth", row, numbers(words[1:], size), more)

    title = f"Which guards of {row_name(board, row)}? Or name them, as in: places 1 2."
    return Choices(title, [item(scene, steps) for steps in moves], read, short="How many?")
