"""What an attack is up against, and what it would win. The row itself has its chance."""

from engine.rescue import odds
from engine.rescue.bets import EVEN, LONG_SHOT, best_bet, chance_to_clear
from engine.rescue.board import Board
from engine.rescue.cards import Attribute
from engine.rescue.rules.castle import castle_bonus
from robin_tui.rescue.wording.previews import prize
from robin_tui.rescue.wording.terms import estimate
from robin_tui.session.frame import Scene
from robin_tui.text.words import number, percent, some


def stakes(scene: Scene, name: Attribute, row: int, brief: bool) -> list[str]:
    """In `brief`, what matters most comes first."""
    board: Board = scene.view.board
    total = estimate(odds.total(board, name, row))
    weighing = f"{name.title()} {board.band.value(name)} against {total}"
    if brief:
        return [_gain(scene, name, row), f"{weighing}. {_more(scene, name, row)}"]
    if len(board.rows[row].guards) > 1:
        weighing += " for the whole row"
    return [f"{weighing}. {_more(scene, name, row)}", _gain(scene, name, row)]


def _more(scene: Scene, name: Attribute, row: int) -> str:
    """What Jolliness could do, or else what a more modest attack could."""
    board: Board = scene.view.board
    if not scene.odds:
        return ""
    jolly = board.band.jolliness
    boosted = chance_to_clear(board, name, row, jolly)
    bare = chance_to_clear(board, name, row)
    if boosted > bare + 0.05:
        return f"With {jolly} Jolliness, {percent(boosted)} for all."
    if LONG_SHOT <= bare < EVEN:  # The row has the chance for all of them.
        places, chance = best_bet(board, name, row)
        if len(places) < len(board.rows[row].guards):
            return f"Safer: {percent(chance)} for {some(len(places), 'guard')}."
    if odds.total(board, name, row).hidden and scene.view.options.traits.opponent:
        return "Odds assume a random deal."
    return ""


def _gain(scene: Scene, name: Attribute, row: int) -> str:
    board: Board = scene.view.board
    count = len(board.rows[row].guards)
    everyone = {1: "him", 2: "both"}.get(count, f"all {number(count)}")
    text = f"Beating {everyone} {prize(board, row)}"
    chance = chance_to_clear(board, name, row)
    if scene.odds and chance < LONG_SHOT and name != "brawn" and count > 1:
        text += f": {percent(chance)}"
    heir = board.next_to_attack
    if board.rows[row].guards[-1].kind == "castle" and (bonus := castle_bonus(board)):
        return f"{text}. The Castle's fall gives {bonus} Jolliness."
    if name == "brawn" and chance and heir is not None:
        return f"{text}. {scene.names[heir]} gets what is left."
    return f"{text}."
