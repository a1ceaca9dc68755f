"""A whole move in a few words, with its exact odds."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from engine.rescue import actions as do
from engine.rescue.bets import best_bet
from engine.rescue.board import COURTYARD, SHERIFFS_ROW, Board, Keeping, Moving, Scouting, Smiting
from engine.rescue.moves import BOOSTS, Move, skill_of
from engine.rescue.variants.sheriff import Mark
from robin_tui.rescue.wording.log import label, passed_on
from robin_tui.rescue.wording.roads import in_a_sentence
from robin_tui.rescue.wording.terms import names_of, row_name
from robin_tui.session.presenter import Names
from robin_tui.text.words import listed, number, percent, some, uncapital

_SPENT = {do.Boost: "Jolliness", do.Drink: "Mead", do.Cook: "Cookery"}
_GERUNDS = {
    **{verb: f"{verb}ing" for verb in ("add", "auction", "defeat", "drink", "keep", "lead")},
    **{verb: f"{verb}ing" for verb in ("pass", "pray", "press", "recruit", "scout", "spend")},
    "bid": "bidding",
    "done": "no more swaps",
    "let": "letting",
    "swap": "swapping",
    "take": "taking",
    "wait": "waiting",
}


class Stake(NamedTuple):
    """The guards that an attack aims to defeat. For Wit, those of its best bet."""

    row: int
    guards: int
    chance: Fraction


def stake_of(move: Move) -> Stake | None:
    attempt = move.attempt
    board = move.board
    if attempt is None:
        return None
    count = len(attempt.places)
    chance = attempt.chance
    size = len(board.rows[attempt.row].guards)
    if isinstance(move.steps[-1], do.AttackWit) and chance and count < size:
        places, chance = best_bet(board, "wit", attempt.row)
        count = len(places)
    return Stake(attempt.row, count, chance)


def summary(move: Move, names: Names, with_odds: bool = True) -> str:
    """As in "Brawn on row 2 with 3 Jolliness: 91% to free two"."""
    name = title(move, names)
    stake = stake_of(move)
    spent = boosts(move)
    if spent and isinstance(move.deed, do.EndTurn):
        name = f"spend {spent}, then {name}"
    elif spent and not isinstance(move.deed, BOOSTS):
        name += f" with {spent}"
    if stake is None or isinstance(move.deed, do.Stop):
        return name
    if not stake.chance and move.shown:
        return f"{name}: it must fail, but shows {some(move.shown, 'guard')}"
    if not stake.chance:
        return f"{name}: it must fail"
    aim = goal(move.board, stake.row, stake.guards)
    if with_odds:
        return f"{name}: {percent(stake.chance)} to {aim}"
    return f"{name}, to {aim}"


def title(move: Move, names: Names) -> str:
    """What the move is, without its boosts and odds: "Brawn on row 2"."""
    board = move.board
    last = move.steps[-1]
    attempt = move.attempt
    match last, board.pending:
        case do.PressOn(), _:
            return "press on"
        case do.Stop(), _ if attempt:
            return f"stop and defeat {some(len(attempt.places), 'guard')}"
        case _ if attempt:
            return f"{attempt.attribute.title()} on {row_name(board, attempt.row)}"
        case do.EndTurn(), _:
            return _ending(board, names)
        case (do.Scout(row=row), _) | (_, Scouting(row=row)):
            return f"scout {row_name(board, row)}"
        case do.Put(row, place), Moving(row=source, picks=(picked,)):
            guard = f"{board.rows[source].guards[picked].kind} guard {picked + 1}"
            to = f"to place {place + 1}" if row == source else f"into {row_name(board, row)}"
            return f"pray {guard} of {row_name(board, source)} {to}"
        case do.Pick(place), Smiting(row=row):
            return f"defeat guard {place + 1} of {row_name(board, row)} by Prayer"
        case do.TakeRoad(road), _:
            return f"take {in_a_sentence(move.views[0].board.roads[road])}"
        case do.Refine(), Keeping(kept):
            assert board.to_act is not None
            leaving = [card for card in board.outlaws[board.to_act].villagers if card not in kept]
            if len(leaving) >= len(kept):
                return f"keep {names_of(kept)}"
            if leaving:
                return f"keep all but {names_of(leaving)}"
            return "keep them all"
        case Mark(row, place), _ if (secret := move.views[-1].secret) and secret.marked:
            first = f"guard {secret.marked[1] + 1} of row {secret.marked[0] + 1}"
            return f"swap {first} with guard {place + 1} of row {row + 1}"
    if all(isinstance(step, do.Drink) for step in move.steps):
        return f"drink {len(move.steps)} Mead"
    if isinstance(move.deed, BOOSTS):
        raised = dict.fromkeys(s.attribute for s in move.steps if isinstance(s, do.Boost | do.Cook))
        return f"spend {boosts(move)} on {listed(map(str.title, raised))}"
    text = label(move.views[move.steps.index(move.deed)], move.deed, names)
    return text if isinstance(move.deed, do.Sneak) else uncapital(text)


def instead(move: Move, best: Move, names: Names) -> str:
    """The move as a noun, with what tells it from the best: "pressing on", "Wit on row 2"."""
    text = title(move, names)
    if text == title(best, names):
        if move.attempt and best.attempt and len(move.attempt.places) != len(best.attempt.places):
            return f"picking {number(len(move.attempt.places))}"
        if boosts(move) == boosts(best):
            if move.attempt or move.deed == best.deed:
                return "other guards"
            return "other tokens"
        return f"spending {boosts(move) or 'nothing'}"
    if isinstance(move.deed, do.Stop):
        return "stopping"
    if isinstance(move.deed, do.EndTurn):
        return "ending the turn"
    verb, space, rest = text.partition(" ")
    return _GERUNDS.get(verb, verb) + space + rest


def _ending(board: Board, names: Names) -> str:
    heir = board.next_to_attack
    brawn = board.brawn_passed_on
    jolliness = board.jolliness_passed_on
    if heir is None or not board.open_rows or not (brawn or jolliness):
        return "end the turn"
    return f"end the turn and pass {passed_on(brawn, jolliness)} to {names[heir]}"


def boosts(move: Move) -> str:
    """As in "3 Jolliness and 1 Cookery". The Jolliness that Mead gives is not counted twice."""
    spent = Counter(_SPENT[type(step)] for step in move.steps if type(step) in _SPENT)
    spent["Jolliness"] -= spent["Mead"]
    if move.attempt:  # A move that a review or a request tells of can begin with Prayer.
        spent["Prayer"] = sum(len(s.owners) for s in move.steps if skill_of(s) == "prayer")
    parts = [f"{count} {name}" for name, count in spent.items() if count > 0]
    return listed(parts) if parts else ""


def goal(board: Board, row: int, defeated: int) -> str:
    """What defeating so many guards of the row is to do: "free two", "defeat three"."""
    held = board.rows[row]
    if defeated < len(held.guards):
        return f"defeat {number(defeated)}"
    if not board.at_castle:
        if held.villagers:
            return f"free {number(len(held.villagers))}"
        return "clear it"
    if row == SHERIFFS_ROW:
        return "beat the Sheriff"
    if row == COURTYARD or not board.rows[COURTYARD].guards:
        return "free Robin"
    return "clear it"
