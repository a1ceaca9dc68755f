"""A sensible person: the best immediate odds."""

from itertools import combinations

from engine.actions import Action
from engine.bots import choices
from engine.game import View
from engine.rescue import actions as do
from engine.rescue.attacks import outermost, stealth_targets
from engine.rescue.board import Board, Outwitting, Sneaking
from engine.rescue.cards import ATTRIBUTES, Attribute, Card
from engine.rescue.odds import chance
from engine.rescue.variants.rivals import Bid

Ranked = list[tuple[float, tuple[Action, ...]]]


class Greedy:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Action:
        return ranked(view)[0][1][0]


def ranked(view: View) -> Ranked:
    """Ways to go on, the best first."""
    legal, board = choices(view), view.board
    assert isinstance(board, Board)
    plans = _attacks(board, legal) if board.phase == "turn" else []
    plans = [plan for plan in plans if plan[1][0] in legal]
    plans = plans or [(_appeal(board, action), (action,)) for action in legal]
    return sorted(plans, key=lambda plan: -plan[0])


def _appeal(board: Board, action: Action) -> float:
    cards: list[Card] = [*board.rescued, *(c for o in board.outlaws for c in o.villagers)]
    match action:
        case do.Recruit(name) | do.Keep(name):
            card = next(card for card in cards if card.name == name)
            return card.wit + card.brawn + card.stealth + card.jolliness + 3 * card.prayer
        case Bid(renown):
            return 2 - renown
    return float(isinstance(action, do.Pass | do.EndTurn)) / 2


def _worth(board: Board, attribute: Attribute, row: int, places: list[int], extra: int) -> float:
    odds = chance(board, attribute, row, places, board.band.value(attribute) + extra)
    return float(odds) * (len(places) + 2 * (len(places) == len(board.rows[row].guards)))


def _sneaks(board: Board, sneaking: Sneaking, extra: int) -> Ranked:
    guards = board.rows[sneaking.row].guards
    free = sorted(
        stealth_targets(board, sneaking),
        key=lambda p: guards[p].stealth or (3 if guards[p].kind == "blue" else 5),
    )
    return [
        (
            _worth(board, "stealth", sneaking.row, [*sneaking.picks, *free[:count]], extra),
            (*map(do.Pick, free[:count]), do.AttackStealth()),
        )
        for count in range(not sneaking.picks, len(free) + 1)
    ]


def _attacks(board: Board, legal: tuple[Action, ...]) -> Ranked:
    match board.pending:
        case Sneaking() as sneaking:
            return _sneaks(board, sneaking, 0)
        case Outwitting(row, faced):
            return [
                (_worth(board, "wit", row, list(outermost(board, row, faced + more)), 0), (step,))
                for more, step in enumerate((do.Stop(), do.PressOn()))
            ]
    plans: Ranked = [(0.01, (do.EndTurn(),))]
    unused = [attribute for attribute in ATTRIBUTES if attribute not in board.turn.used]
    for row in board.open_rows:
        size = len(board.rows[row].guards)
        for (attribute,) in combinations(unused, 1):
            for extra in range(board.band.jolliness + 1):
                found: Ranked
                if attribute == "stealth":
                    sneaks = _sneaks(board, Sneaking(row), extra)
                    found = [(worth, (do.Sneak(row), *steps)) for worth, steps in sneaks]
                elif attribute == "brawn":
                    worth = _worth(board, "brawn", row, list(range(size)), extra)
                    found = [(worth, (do.AttackBrawn(row),))]
                else:
                    runs = [list(outermost(board, row, n + 1)) for n in range(size)]
                    worth = max(_worth(board, "wit", row, run, extra) for run in runs)
                    found = [(worth, (do.AttackWit(row),))]
                if found:
                    worth, steps = max(found, key=lambda plan: plan[0])
                    plans.append((worth - extra / 5, (do.Boost(attribute),) * extra + steps))
    return plans
