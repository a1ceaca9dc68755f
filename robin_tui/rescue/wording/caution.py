"""The warning before an attack, or tokens that could still free a row, go to waste."""

from engine import Action
from engine.rescue.bets import waste
from engine.rescue.moves import trace
from engine.rescue.view import RescueView
from robin_tui.rescue.wording.terms import row_name
from robin_tui.session.presenter import Names
from robin_tui.text.words import some


def caution(view: RescueView, action: Action, names: Names) -> str:
    lost = waste(view.board, action)
    if lost is None:
        return ""
    row = row_name(view.board, lost.row)
    name = lost.attribute.title()
    return {
        "hope": "After this, nobody can free Robin.",
        "failure": f"This {name} attack is certain to fail{_look(view, action)}.",
        "prayer": f"Prayer could still clear {row}, and is lost after this.",
        "boosts": f"{lost.amount} more {name} is there to be spent, and is lost after this.",
        "attack": f"You could still attack {row} with {name}.",
    }[lost.kind]


def _look(view: RescueView, action: Action) -> str:
    shown = trace(view, (action,)).shown
    return f", but will show {some(shown, 'guard')}" if shown else ""
