"""Why an action is refused, in a player's words. Only the board is consulted."""

from engine.actions import Action
from engine.rescue import actions as do
from engine.rescue.board import (
    Bidding,
    Board,
    Keeping,
    Moving,
    Outwitting,
    Scouting,
    Sneaking,
)
from engine.rescue.cards import Attribute, Skill
from engine.rescue.rules import skills
from engine.rescue.variants.rivals import Bid
from engine.rescue.variants.sheriff import Mark, Reinforce

_WAITING_FOR = {
    "leaders": "Choose one of the leaders on offer.",
    "starter": "Choose which outlaw starts.",
    "recruit": "Recruit one of the rescued villagers, or pass.",
    "auction": "Name one of the rescued villagers for the auction.",
    "road": "Choose road 1 or road 2.",
    "scheme": "Swap two guards, or pass.",
    "ruse": "Use a ruse, or pass.",
}


def why_not(board: Board, action: Action) -> str | None:
    if board.phase != "turn":
        return _between_turns(board, action)
    if board.pending is not None:
        return _mid_step(board, action)
    if not board.open_rows:
        return "No guards are left: end the turn."
    if not board.turn.attacks_left:
        return "You have no attack left, so nothing more can be spent: end the turn."
    match action:
        case do.AttackWit(row):
            return _used(board, "wit") or _closed(board, row)
        case do.AttackBrawn(row):
            return _used(board, "brawn") or _closed(board, row)
        case do.Sneak(row):
            return _used(board, "stealth") or _closed(board, row)
        case do.Boost(attribute):
            return _used(board, attribute) or "You have no Jolliness left."
        case do.Drink():
            return "You have no Mead."
        case do.Cook(attribute=attribute):
            return _used(board, attribute) or _lacking(board, action, "cookery")
        case do.Scout(row=row):
            return _lacking(board, action, "scouting") or _empty(board, row) or _seen(board, row)
        case do.PrayMove(row=row):
            lacking = _lacking(board, action, "prayer")
            return lacking or _untouchable(board, row) or _stuck(board, row)
        case do.PrayDefeat(owner, second) if owner > second:
            return "Name the two owners with the lower seat first."
        case do.PrayDefeat(row=row):
            return (
                _lacking(board, action, "prayer") or _closed(board, row) or _untouchable(board, row)
            )
    return None


def _between_turns(board: Board, action: Action) -> str | None:
    match action, board.pending:
        case do.Keep(), Keeping(kept) if len(kept) < board.today.keep:
            return "That is none of the villagers whom you have yet to keep."
        case _, Keeping(kept):
            return f"Keep exactly {board.today.keep} villagers: you have {len(kept)}."
        case Bid(renown), Bidding(high=high) if renown > high:
            return "You cannot bid more renown than you have."
        case _, Bidding(high=high):
            return f"Bid more than {high}, or pass."
        case Mark(row, place), _ if board.phase in ("scheme", "ruse"):
            guards = board.rows[row].guards[place : place + 1] if row < len(board.rows) else ()
            if guards and not guards[0].face_down:
                return "That guard is face up, so he stays where he is."
            return "A swap takes two face-down guards of one colour; a deal allows two swaps."
        case Reinforce(row), _ if board.phase == "ruse":
            return _empty(board, row) or "No blue guard is left to add."
    return _WAITING_FOR.get(board.phase)


def _mid_step(board: Board, action: Action) -> str:
    match action, board.pending:
        case _, Outwitting():
            return "Nothing can be spent during an attack: stop, or press on."
        case do.AttackStealth(), Sneaking():
            return "Pick at least one guard first."
        case do.Pick(place), Sneaking(picks=picks) | Scouting(picks=picks) if place in picks:
            return "That guard is picked already."
        case do.Pick(), Sneaking(picks=picks) if not board.terms().allows(
            "stealth", len(picks) + 1
        ):
            return f"Stealth picks {len(picks)} guards at most today."
        case do.Pick(0), Sneaking():
            return "The Sheriff can be picked only after all of his guards."
        case do.Pick(), Sneaking():
            return "There is no guard at that place."
        case do.Pick(), Scouting():
            return "Scouting turns up face-down guards."
        case do.Pick(), _:
            return "Prayer takes one guard, and neither the Castle nor the Sheriff."
        case do.Put(row), Moving(source) if board.gate_bars(source, row):
            return "The gate is barred: no guard is moved into the Sheriff's row."
        case do.Put(), _:
            return (
                "A picked guard goes to a new place in a guarded row, "
                "never before the Castle or behind the Sheriff."
            )
    return "Finish the choice that you began, or undo it."


def _used(board: Board, attribute: Attribute) -> str | None:
    if attribute in board.turn.used:
        return f"You have already attacked with {attribute.title()} in this turn."
    return None


def _empty(board: Board, row: int) -> str | None:
    if not 0 <= row < len(board.rows):
        return f"There is no row {row + 1}."
    if board.rows[row].guards:
        return None
    return "That row has no guards left."


def _closed(board: Board, row: int) -> str | None:
    if row in board.open_rows:
        return None
    return _empty(board, row) or "Clear the Wall, then the Courtyard, then the Sheriff's row."


def _untouchable(board: Board, row: int) -> str | None:
    if reason := _empty(board, row):
        return reason
    if warden := board.warden(row):
        return f"{warden.name} lets Prayer take no guard from that row."
    if skills.mortals(board, row):
        return None
    return "Prayer cannot touch the Castle or the Sheriff."


def _seen(board: Board, row: int) -> str | None:
    if skills.face_down(board, row):
        return None
    return "That row has no face-down guard."


def _stuck(board: Board, row: int) -> str | None:
    if skills.can_move_from(board, row):
        return None
    return "That guard has nowhere to go."


def _lacking(board: Board, action: Action, skill: Skill) -> str | None:
    for owner in action.owners:
        if not 0 <= owner < len(board.bands):
            return f"There is no outlaw in seat {owner + 1}."
        if owner != board.turn.seat and not board.lending:
            return "Rivals spend only their own tokens."
        if board.bands[owner].value(skill) < action.owners.count(owner):
            if len(action.owners) > 1:
                return "Defeating a guard takes two Prayer tokens."
            return f"There is no {skill.title()} token to spend there."
    return None
