"""What looks wrong about an entry. It is made all the same, and can be taken back."""

from collections.abc import Mapping

from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.tally import entries as said
from engine.tally.chances import LONGEST_ROW
from engine.tally.entries import Entry, Tracker
from engine.tally.standing import Standing

USUAL_ATTRIBUTE = 40
USUAL_TOKENS = 5
USUAL_FOREST = 60
STRONGEST_GUARD = 9
"""By the published ranges. The Castle and the Sheriff may have more."""


def about(before: Standing | None, entry: Entry) -> str:
    reason = _reason(before, entry) if before else ""
    return f"{reason} Is that right?" if reason else ""


def _reason(before: Standing, entry: Entry) -> str:
    board = before.board
    seat = board.turn.seat
    match entry:
        case said.Begin() if not before.over and any(
            map(before.is_counted, range(len(before.names)))
        ):
            return "The last campaign was not over."
        case said.Count(counted, amounts):
            values = {name: abs(amount.value) for name, amount in amounts.items()}
            return _too_high(values) or _too_late(before, counted, values)
        case said.Free() if board.robin_free:
            return "Robin was free already, so he adds nothing."
        case said.Castle() if before.castle_fell:
            return "The Castle has fallen once already."
        case said.Free() | said.Castle() if not board.at_castle:
            return f"It is only Day {board.day}."
        case said.Free(values):
            return _too_high(values)
        case said.Boost(attribute, points) if points > board.band.jolliness + board.band.mead:
            means = board.band.jolliness + board.band.mead
            return f"{before.names[seat]} had {means} to spend, in Jolliness and Mead."
        case said.Boost(attribute):
            return _spent(before, attribute)
        case said.Cook(attribute, owner, tokens):
            return _too_few(before, owner, "cookery", tokens) or _spent(before, attribute)
        case said.Spend(token, owner, tokens):
            return _too_few(before, owner, token, tokens)
        case said.Attack("wit") if before.faced:
            return _odd_guards(before, entry)
        case said.Attack(attribute):
            return _uncounted(before) or _spent(before, attribute) or _odd_guards(before, entry)
        case said.End():
            return _uncounted(before)
        case said.Start() if seat != board.starter or board.turn.used:
            return "The day had begun, and what was spent or passed on stays so."
        case said.Sherwood(villagers) if (
            not 0 <= villagers.after(len(board.forest)) <= USUAL_FOREST
        ):
            return f"That makes {villagers.after(len(board.forest))} villagers."
        case said.Guards(red, blue) if red + blue > LONGEST_ROW:
            return f"Chances are given for up to {LONGEST_ROW} guards, and that is {red + blue}."
        case said.Guards(end=end) if max(end.values(), default=0) > STRONGEST_GUARD:
            return "" if board.at_castle else f"No guard has more than {STRONGEST_GUARD}."
    return ""


def _too_high(values: Mapping[Tracker, int]) -> str:
    for name, value in values.items():
        if value > (USUAL_ATTRIBUTE if name in (*ATTRIBUTES, "jolliness") else USUAL_TOKENS):
            return f"{value} is a lot of {name.title()}."
    return ""


def _too_late(before: Standing, seat: int, values: Mapping[Tracker, int]) -> str:
    name = before.names[seat]
    if before.has_played(seat) and {"brawn", "jolliness"} & set(values):
        return f"{name} has had a turn, so what was passed on stays as it was."
    if seat == before.board.turn.seat and set(before.board.turn.used) & set(values):
        return f"{name} has attacked with that, and the result stays as it was."
    return ""


def _too_few(before: Standing, owner: int, token: str, tokens: int) -> str:
    held = before.board.bands[owner].value(token)
    return f"{before.names[owner]} had {held or 'no'} {token.title()}." if held < tokens else ""


def _uncounted(before: Standing) -> str:
    seat = before.board.turn.seat
    return "" if before.is_counted(seat) else f"{before.names[seat]}'s villagers were not entered."


def _spent(before: Standing, attribute: Attribute) -> str:
    turn = before.board.turn
    name = before.names[turn.seat]
    used = [*turn.used, "wit"] if before.faced else turn.used
    if attribute in used:
        return f"{name} had already attacked with {attribute.title()}."
    return f"{name} had no attack left." if len(used) >= turn.allowed else ""


def _odd_guards(before: Standing, attack: said.Attack) -> str:
    """Only Wit's figures, and those of a sum, are known to be single guards."""
    if 0 in attack.guards:
        return "Every guard has at least 1."
    singly = attack.attribute == "wit" or len(attack.guards) > 1
    if singly and max(attack.guards) > STRONGEST_GUARD and not before.board.at_castle:
        return f"No guard has more than {STRONGEST_GUARD}."
    if sum(attack.guards) > STRONGEST_GUARD * LONGEST_ROW // 2:
        return f"{sum(attack.guards)} is a lot for one row."
    return ""
