"""A turn as the greedy bot plays it, and the steps that carry each move out."""

from collections.abc import Iterable, Sequence

from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue import goals
from engine.rescue.board import Board, Moving, Outwitting, Scouting, Smiting, Sneaking
from engine.rescue.bots.outlook import PRAYER_PRICE, Outlook, Prospect
from engine.rescue.bots.reckoning import WEIGHT, Reckoning, chance
from engine.rescue.bots.spending import unstinting
from engine.rescue.cards import Attribute
from engine.rescue.rules import skills

END_TURN: Steps = (do.EndTurn(),)


def play_turn(board: Board, reckoning: Reckoning) -> Steps:
    if not board.turn.attacks_left or not board.open_rows:
        return END_TURN
    outlook = Outlook(board, reckoning)
    if board.pending is None:
        return best_move(outlook)
    # Tokens are paid with a choice's last step, so the table still suggests what it did before.
    if done := steps_so_far(board):
        intended = best_move(outlook)
        if intended[: len(done)] == done:
            return intended[len(done) :]
    return ways_to_finish(outlook)[0]


def best_move(outlook: Outlook) -> Steps:
    if drinks_up(outlook.board):
        return (do.Drink(),) * outlook.band.mead  # As Jolliness, it can at least be passed on.
    if outlook.bounties and (prayer := against_an_officer(outlook)):
        return prayer
    attack = outlook.best_attack()
    if attack is None:
        return END_TURN
    outlook, attack = unstinting(outlook, attack)
    return preparation(outlook, attack) or attack_steps(outlook, attack)


def drinks_up(board: Board) -> bool:
    """Whether the band has Mead that there is no reason to keep."""
    return board.last_day and board.band.mead > 0 and not goals.wants_mead(board)


def against_an_officer(outlook: Outlook) -> Steps:
    """Two Prayers for one whose defeat is worth them."""
    if len(outlook.priests) < 2:
        return ()
    first, second = sorted(outlook.priests[:2])
    for row in outlook.rows:
        for place in skills.mortals(outlook.board, row):
            guard = outlook.board.rows[row].guards[place]
            if guard.rule and outlook.bounties[guard.rule] > 2 * PRAYER_PRICE:
                return (do.PrayDefeat(first, second, row), do.Pick(place))
    return ()


def steps_so_far(board: Board) -> Steps:
    """The steps of the choice under way, if none of them revealed anything."""
    match board.pending:
        case Sneaking(row, picks):
            return (do.Sneak(row), *map(do.Pick, picks))
        case Scouting(row, owner, picks):
            return (do.Scout(owner, row), *map(do.Pick, picks))
        case Moving(row, owner, picks):
            return (do.PrayMove(owner, row), *map(do.Pick, picks))
        case Smiting(row, (owner, second)):
            return (do.PrayDefeat(owner, second, row),)
    return ()


def preparation(outlook: Outlook, attack: Prospect) -> Steps:
    """The Scouting or Prayer, if any, that should come before the attack."""
    board = outlook.board
    row = attack.row
    guards = board.rows[row].guards
    settled = attack.chance == 1 and len(attack.places) + len(attack.prayed) == len(guards)
    if outlook.scouts and not settled and skills.face_down(board, row):
        return scout_steps(outlook, row, attack.attribute)
    if attack.prayed:
        return prayer_steps(outlook, row, attack.prayed[0], len(attack.prayed))
    last_use = outlook.priests and outlook.last_call and outlook.attacks > 1
    if last_use and (heaviest := outlook.heaviest("brawn", row)):
        return prayer_steps(outlook, row, heaviest[0])
    return ()


def attack_steps(outlook: Outlook, attack: Prospect) -> Steps:
    steps = boost_steps(outlook, attack.attribute, attack.tokens)
    if attack.attribute == "stealth":
        return (*steps, do.Sneak(attack.row), *sneak_steps(attack.places))
    if attack.attribute == "wit":
        return (*steps, do.AttackWit(attack.row))
    return (*steps, do.AttackBrawn(attack.row))


def boost_steps(outlook: Outlook, attribute: Attribute, tokens: int) -> Steps:
    """Spend the first tokens of the purse: Jolliness, then Cookery, then Mead."""
    boost = do.Boost(attribute)
    jolliness = min(tokens, outlook.band.jolliness)
    cooks = outlook.cooks[: tokens - jolliness]
    mead = tokens - jolliness - len(cooks)
    cooking = tuple([do.Cook(owner, attribute) for owner in cooks])
    return (boost,) * jolliness + cooking + (do.Drink(), boost) * mead


def sneak_steps(places: Iterable[int]) -> Steps:
    return (*map(do.Pick, places), do.AttackStealth())


def scout_steps(outlook: Outlook, row: int, attribute: Attribute) -> Steps:
    """Turn up the guards whom this attack would meet first."""
    guards = outlook.board.rows[row].guards
    order = outlook.reckoning.ladder(attribute, guards)[0]
    hidden = [place for place in order if guards[place].face_down]
    owner = outlook.scouts[0]
    scouted = outlook.board.terms(owner).scouted
    if len(hidden) <= scouted:
        return (do.Scout(owner, row),)
    return (do.Scout(owner, row), *map(do.Pick, hidden[:scouted]))


def prayer_steps(outlook: Outlook, row: int, place: int, guards: int = 1) -> Steps:
    """Be rid of one guard, keeping a token for each other of the `guards` who must go."""
    board = outlook.board
    priests = outlook.priests
    dump = outlook.dump(row)
    weight = outlook.reckoning.guards["brawn"][board.rows[row].guards[place]][WEIGHT]
    _, tokens = outlook.prayer_price(row, weight, len(priests) - guards + 1)
    if tokens == 1 and dump is not None:
        return (do.PrayMove(priests[0], row), do.Pick(place), put_away(board, dump))
    if len(priests) < 2:
        return ()
    first, second = sorted(priests[:2])
    return (do.PrayDefeat(first, second, row), do.Pick(place))


def put_away(board: Board, row: int) -> do.Put:
    """Put the picked guard in the row's innermost place."""
    return do.Put(row, int(board.rows[row].guards[0].kind == "sheriff"))


def ways_to_finish(outlook: Outlook) -> list[Steps]:
    """Ways to complete the choice under way, whoever began it, the best first."""
    board = outlook.board
    match board.pending:
        case Outwitting(row, faced):
            return _press_or_stop(outlook, row, faced)
        case Sneaking(row, picks):
            return _sneaks(outlook, row, picks)
        case Scouting(row, owner, picks):
            hidden = [place for place in skills.face_down(board, row) if place not in picks]
            wanted = board.terms(owner).scouted - len(picks)
            return [tuple(map(do.Pick, ends[:wanted])) for ends in (hidden[::-1], hidden)]
        case Moving(row=row, picks=(picked,)):
            return [(put,) for put in _puts(outlook, row, picked)]
        case Moving(row=row):
            places = _worst_guards(outlook, row)
            return [(do.Pick(p), put) for p in places for put in _puts(outlook, row, p)[:2]]
    assert isinstance(board.pending, Smiting)
    return [(do.Pick(place),) for place in _worst_guards(outlook, board.pending.row)]


def _press_or_stop(outlook: Outlook, row: int, faced: int) -> list[Steps]:
    guards = outlook.board.rows[row].guards
    totals = outlook.reckoning.ladder("wit", guards)[1][faced - 1 : outlook.board.reach("wit", row)]
    stop, *onward = (
        chance(total, outlook.band.wit)
        * (outlook.value(row, total, count == len(guards)) + outlook.dread)
        for count, total in enumerate(totals, faced)
    )
    ways: list[Steps] = [(do.PressOn(),), (do.Stop(),)]
    return ways if max(onward) > stop else ways[::-1]


def _sneaks(outlook: Outlook, row: int, picks: Sequence[int]) -> list[Steps]:
    guards = outlook.board.rows[row].guards
    free = [p for p in outlook.reckoning.ladder("stealth", guards)[0] if p not in picks]
    totals = outlook.reckoning.guards["stealth"].running(guards[p] for p in (*picks, *free))
    gains = {
        count - len(picks): chance(total, outlook.band.stealth)
        * outlook.value(row, total, count == len(guards))
        for count, total in enumerate(totals, 1)
        if len(picks) <= count <= outlook.board.reach("stealth", row)
    }
    return [sneak_steps(free[:more]) for more in sorted(gains, key=lambda more: -gains[more])[:4]]


def _worst_guards(outlook: Outlook, row: int) -> list[int]:
    """The heaviest guard for each attribute, beginning with the band's strongest."""
    guards = outlook.board.rows[row].guards
    attributes = sorted(outlook.unused, key=lambda name: -outlook.band.value(name))
    orders = [outlook.reckoning.heaviest(name, guards) for name in attributes]
    return list(dict.fromkeys([*(order[0] for order in orders), *orders[0][1:2]]))


def _puts(outlook: Outlook, source: int, picked: int) -> list[do.Put]:
    """The innermost place of each row that can take the guard, the least important first."""
    spots = dict(reversed(skills.destinations(outlook.board, source, picked)))
    rows = sorted(spots, key=lambda row: (row == source, outlook.keenness.get(row, 1.0)))
    return [do.Put(row, spots[row]) for row in rows]
