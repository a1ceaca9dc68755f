"""Where the cursor starts, and the keys that boost the attack that it rests on."""

import sys
from functools import partial
from itertools import product, takewhile
from operator import mul

from engine import Action
from engine.rescue import actions as do
from engine.rescue.board import Board, Keeping, Moving, Outwitting, Scouting, Smiting, Sneaking
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.events import Boosted
from engine.rescue.variants.sheriff import Mark
from engine.rescue.view import RescueView
from robin_tui.cursor import Option, Steps, TakeBack
from robin_tui.presenter import Shortcut
from robin_tui.rescue.options import OPENINGS, cards_on_offer
from robin_tui.rescue.wording.terms import easiest_to_sneak_past, reach

_PREPARATIONS = (do.Boost, do.Drink, do.SpendsToken, do.Pick, do.Put)


def preselect(view: RescueView, last: Action | None, aim: int | None) -> Action | None:
    board, legal = view.board, view.legal
    match board.pending, last:
        case Sneaking(row, picks), _:
            # Enter alone walks through the best bet. A player with other ideas is left in peace.
            bet = easiest_to_sneak_past(board, row)[: reach(board, "stealth", row)[0]]
            if isinstance(last, do.Pick) and (
                last not in map(do.Pick, picks) or not {*picks} <= {*bet}
            ):
                return last
            return next((do.Pick(place) for place in bet if place not in picks), do.AttackStealth())
        case Outwitting(), _:
            return do.PressOn() if view.odds(do.PressOn()) == 1 else do.Stop()
        case Keeping(), _:
            keeps = [do.Keep(card.name) for card in cards_on_offer(board)]
            start = keeps.index(last) if last in keeps else 0
            return next((keep for keep in keeps[start:] + keeps if keep in legal), do.Refine())
        case Scouting() | Moving() | Smiting(), _:
            return legal[-1]
        case None, do.Boost() if last in legal:
            return last
    if board.phase == "turn":
        return _likeliest_attack(board, last, aim) if len(legal) > 1 else legal[0]
    if view.secret and (marked := view.secret.marked):
        return min(legal, key=lambda mark: isinstance(mark, Mark) and abs(mark.row - marked[0]))
    return do.Pass() if board.phase in ("scheme", "ruse") else None


def _likeliest_attack(board: Board, last: Action | None, aim: int | None) -> Action:
    """While a player prepares an attack, the cursor keeps to their row and their attribute."""
    unused = [name for name in ATTRIBUTES if name not in board.turn.used]
    boosted = [name for name in unused if name == getattr(last, "attribute", None)]
    preparing = last is None or isinstance(last, _PREPARATIONS)
    aimed = [row for row in board.open_rows if row == aim and preparing]
    aims = product(boosted or unused, aimed or board.open_rows)
    name, row = max(aims, key=lambda aim: mul(*reach(board, *aim)))
    return OPENINGS[name](row)


def aimed_attribute(board: Board, option: Option) -> Attribute | None:
    """The value that matters to what is under way or selected."""
    match board.pending, option.action:
        case (Outwitting(), _) | (_, do.AttackWit()):
            return "wit"
        case (Sneaking(), _) | (_, do.Sneak()):
            return "stealth"
        case _, do.AttackBrawn():
            return "brawn"
        case _, do.Boost(attribute) | do.Cook(attribute=attribute):
            return attribute
    return None


def boost(points: int, view: RescueView, option: Option) -> Steps | str:
    """So many points more on the selected attack, or one fewer; even during Stealth's picks."""
    board, attribute = view.board, aimed_attribute(view.board, option)
    if board.phase != "turn" or attribute is None:
        return view.why_not(do.Boost("wit")) or "Select Wit, Brawn or Stealth first."
    action, band = do.Boost(attribute), board.band
    if attribute in board.turn.used or not board.turn.attacks_left:
        return view.why_not(action) or ""
    if points < 0:
        recent = takewhile(lambda event: not event.final, reversed(view.log))
        boosted = Boosted(board.turn.seat, attribute) in recent
        return (TakeBack(action),) if boosted else f"No Jolliness can come off {attribute.title()}."
    if not band.jolliness and not band.mead:
        return "You have no Jolliness left."
    steps: Steps = (action,) * min(points, band.jolliness) or (do.Drink(), action)
    if isinstance(picking := board.pending, Sneaking):
        again = (do.Sneak(picking.row), *map(do.Pick, picking.picks))
        return (*[TakeBack()] * len(again), *steps, *again)
    return steps


SHORTCUTS = (
    Shortcut(
        "+ =", "+/-", "Boost", "One Jolliness on or off the selected attack", partial(boost, 1)
    ),
    Shortcut("-", "", "", "", partial(boost, -1)),
    Shortcut("*", "*", "", "All your Jolliness on it", partial(boost, sys.maxsize)),
)
