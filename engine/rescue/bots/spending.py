"""Spending on an attack all the tokens that no later attack could use."""

from msgspec.structs import replace

from engine.rescue.board import COURTYARD
from engine.rescue.bots.outlook import Outlook, Prospect
from engine.rescue.bots.reckoning import MOST, chance


def clears(outlook: Outlook, attack: Prospect) -> bool:
    return len(attack.places) + len(attack.prayed) == len(outlook.board.rows[attack.row].guards)


def unstinting(outlook: Outlook, attack: Prospect) -> tuple[Outlook, Prospect]:
    """The attack as if it were the turn's last, where nothing after it needs the tokens."""
    board = outlook.board
    if board.lending and outlook.turns_after:
        return outlook, attack
    if board.turn.attacks_left > 1:
        if attack.chance == 1 or not clears(outlook, attack) or _needs_a_sequel(outlook, attack):
            return outlook, attack
        turn = replace(board.turn, allowed=len(board.turn.used) + 1)
        final = Outlook(replace(board, turn=turn), outlook.reckoning)
        final.rows = [attack.row]
        final.unused = [attack.attribute]
        bolder = final.best_attack()
        if bolder is None or not clears(final, bolder) or bolder.chance < attack.chance - 0.01:
            return outlook, attack
        outlook = final
        attack = bolder
    return outlook, _topped_up(outlook, attack)


def _needs_a_sequel(outlook: Outlook, attack: Prospect) -> bool:
    """Whether the turn's next attack could clear another row that matters."""
    board = outlook.board
    if board.at_castle:
        return attack.row < COURTYARD and bool(board.rows[COURTYARD].guards)
    return any(
        other.row != attack.row and other.attribute != attack.attribute and clears(outlook, other)
        for other in outlook.attacks_in_view()
        if other.gain > 0
    )


def _topped_up(outlook: Outlook, attack: Prospect) -> Prospect:
    """The attack with boosts added that would otherwise be lost, while they improve its odds."""
    if outlook.turns_after:
        return attack
    board = outlook.board
    lost = len(outlook.purse) - 1 if board.at_castle else outlook.band.jolliness
    guards = [board.rows[attack.row].guards[place] for place in attack.places]
    if not guards:
        return attack
    total = outlook.reckoning.guards[attack.attribute].running(guards)[-1]
    strength = outlook.band.value(attack.attribute)
    for tokens in range(attack.tokens + 1, lost + 1):
        if strength + outlook.purse[attack.tokens][0] >= total[MOST]:
            break
        odds = chance(total, strength + outlook.purse[tokens][0])
        attack = attack._replace(tokens=tokens, chance=odds)
    return attack
