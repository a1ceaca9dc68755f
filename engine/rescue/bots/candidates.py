"""The moves of a turn that are worth a search: greedy's, and the likeliest improvements on it."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from engine.arithmetic import add_up
from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.board import COURTYARD, Board
from engine.rescue.bots import tactics
from engine.rescue.bots.outlook import MEAD_PRICE, Outlook, Prospect, by_gain
from engine.rescue.bots.reckoning import MEAN, Reckoning
from engine.rescue.bots.spending import clears, unstinting
from engine.rescue.cards import Attribute, Card
from engine.rescue.rules import skills

ATTACKS = 5
VARIED = 3
"""How many attacks are tried, and how many of those also with other boosts and targets."""


def candidates(outlook: Outlook) -> list[Steps]:
    """Greedy's own move comes first."""
    board = outlook.board
    if board.pending is not None:
        return tactics.ways_to_finish(outlook)
    attacks = sorted(outlook.attacks_in_view(), key=by_gain, reverse=True)
    moves = [tactics.best_move(outlook)]
    if isinstance(moves[0][0], do.Scout):
        # Looking costs nothing, so the question is where.
        moves += _scouting(outlook, attacks)
    else:
        plain = [attack for attack in attacks if not attack.prayed][:ATTACKS]
        varied = [other for attack in plain[:VARIED] for other in _variations(outlook, attack)]
        moves += [_steps(*unstinting(outlook, attack)) for attack in plain + varied]
        moves += [*_prayers(outlook, attacks), *_feints(outlook)]
        moves.append(dash(board, outlook.reckoning, boldness=0))
    return [steps for steps in dict.fromkeys(moves) if steps]


def _steps(outlook: Outlook, attack: Prospect) -> Steps:
    if attack.prayed and (prayer := tactics.preparation(outlook, attack)):
        return prayer
    return tactics.attack_steps(outlook, attack)


def dash(board: Board, reckoning: Reckoning, boldness: float) -> Steps:
    """The last player spends everything on one attack, to keep the other for the Sheriff."""
    last_turn = board.phase == "turn" and board.next_to_attack is None
    ready = board.turn.attacks_left > 1 and board.pending is None and not board.band.mead
    if not (board.at_castle and last_turn and ready and board.open_rows == [COURTYARD]):
        return ()
    outlook = Outlook(replace(board, turn=replace(board.turn, allowed=1)), reckoning)
    attack = outlook.best_attack()
    if attack is None or not clears(outlook, attack) or attack.chance < boldness:
        return ()
    return tactics.preparation(outlook, attack) or tactics.attack_steps(outlook, attack)


def last_attacks(outlook: Outlook, prizes: Mapping[Card, float]) -> list[Steps]:
    """The day's last attack needs no search. Each way, the best by its exact odds first."""
    board = outlook.board
    ways = []
    if not board.at_castle:
        for row in outlook.rows:  # A prize is counted in Mead.
            villagers = board.rows[row].villagers
            outlook.prizes[row] = MEAD_PRICE * add_up(prizes[one] for one in villagers)
    for attack in outlook.attacks_in_view():
        if clears(outlook, attack):
            attack = unstinting(outlook, attack)[1]
            extra, paid = outlook.purse[attack.tokens]
            strength = outlook.band.value(attack.attribute) + extra
            chance = odds.chance(board, attack.attribute, attack.row, attack.places, strength)
            gain = chance * outlook.prizes[attack.row] - paid - len(attack.prayed) / 1000
            steps = tactics.preparation(outlook, attack) or tactics.attack_steps(outlook, attack)
            ways.append((gain, steps))
    ways.sort(key=lambda way: -way[0])
    return [steps for gain, steps in ways if gain > 0]


def _variations(outlook: Outlook, attack: Prospect) -> Iterator[Prospect]:
    """The same kind of attack with no tokens and with many, and on other guards."""
    lavish = [(extra, paid / 3) for extra, paid in outlook.purse]
    for purse in (outlook.purse[:1], lavish):
        if other := outlook.attack(attack.attribute, attack.row, purse):
            yield other
    if attack.attribute == "stealth":
        guards = outlook.board.rows[attack.row].guards
        order, totals = outlook.reckoning.ladder("stealth", guards)
        most = outlook.board.reach("stealth", attack.row)
        strength = outlook.band.stealth + outlook.purse[attack.tokens][0]
        for count in (len(attack.places) - 1, len(attack.places) + 1):
            if 0 < count <= most and totals[count - 1][MEAN] <= strength + 1:
                yield attack._replace(places=order[:count])
        for helped in ("brawn", "wit"):
            places = _clear_the_way(outlook, attack.row, helped, strength)
            if 0 < len(places) <= most and set(places) != set(attack.places):
                yield attack._replace(places=places)


def _clear_the_way(outlook: Outlook, row: int, helped: Attribute, strength: int) -> list[int]:
    """The face-up guards within reach of Stealth whose defeat most helps another attribute."""
    best: dict[int, tuple[int, list[int]]] = {0: (0, [])}  # By the Stealth that they take.
    for place, guard in enumerate(outlook.board.rows[row].guards):
        if not guard.face_down and guard.kind != "sheriff":
            for taken, (relief, places) in list(best.items()):
                more = (relief + guard.value(helped), [*places, place])
                total = taken + guard.stealth
                if total <= strength and more > best.get(total, (0, [])):
                    best[total] = more
    return max(best.values())[1]


def _scouting(outlook: Outlook, attacks: list[Prospect]) -> Iterator[Steps]:
    best_on = {attack.row: attack for attack in reversed(attacks)}
    for row, attack in best_on.items():
        if skills.face_down(outlook.board, row):
            yield tactics.scout_steps(outlook, row, attack.attribute)


def _prayers(outlook: Outlook, attacks: list[Prospect]) -> Iterator[Steps]:
    for attack in [attack for attack in attacks if attack.prayed][:2]:
        yield tactics.prayer_steps(outlook, attack.row, attack.prayed[0], len(attack.prayed))
    if outlook.priests and attacks:
        row = attacks[0].row
        for place in outlook.heaviest("brawn", row)[:1]:
            yield tactics.prayer_steps(outlook, row, place)


def _feints(outlook: Outlook) -> Iterator[Steps]:
    """A Stealth attack that is sure to fail still shows a whole row to those who come after."""
    if "stealth" in outlook.unused and outlook.attacks > 2 and not outlook.dread:
        row = max(outlook.rows, key=outlook.keenness.__getitem__)
        hidden = skills.face_down(outlook.board, row)[-outlook.board.reach("stealth", row) :]
        if len(hidden) > outlook.terms.scouted:
            yield (do.Sneak(row), *tactics.sneak_steps(hidden))
