"""The best bet for each attack, and what a move would let go to waste. From the board alone."""

from fractions import Fraction
from itertools import accumulate, combinations, product
from typing import Literal, NamedTuple

from engine.actions import Action
from engine.rescue import actions as do
from engine.rescue import goals, odds, strength
from engine.rescue.board import BAND_SIZE, COURTYARD, WALL, Board, Cards
from engine.rescue.cards import ATTRIBUTES, Attribute

OPENINGS = {"wit": do.AttackWit, "brawn": do.AttackBrawn, "stealth": do.Sneak}
ATTRIBUTE_OF: dict[type[Action], Attribute] = {OPENINGS[name]: name for name in ATTRIBUTES}
EVEN = Fraction(1, 2)
LONG_SHOT = Fraction(1, 5)


class Bet(NamedTuple):
    places: tuple[int, ...]
    chance: Fraction
    """The chance that these guards are defeated."""

    @property
    def guards_won(self) -> Fraction:
        return len(self.places) * self.chance


def chance_to_clear(board: Board, name: Attribute, row: int, more: int = 0) -> Fraction:
    """The chance that the active band beats the whole row, with so much `more` strength."""
    return odds.chance_to_defeat(board, name, row, range(len(board.rows[row].guards)), more)


def best_bet(board: Board, name: Attribute, row: int, more: int = 0) -> Bet:
    """The whole row if that is at least even, or else what defeats most guards on average."""
    guards = board.rows[row].guards
    everyone = Bet(tuple(range(len(guards))), chance_to_clear(board, name, row, more))
    if name == "brawn" or everyone.chance >= EVEN:
        return everyone
    bets: dict[tuple[int, ...], Bet] = {}
    for order in _orders(board, name, row):
        for count in range(1, board.reach(name, row) + 1):
            if (places := order[:count]) not in bets:
                bets[places] = Bet(places, odds.chance_to_defeat(board, name, row, places, more))
            if bets[places].chance < LONG_SHOT:
                break
    return max(bets.values(), key=lambda bet: bet.guards_won, default=everyone)


def _orders(board: Board, name: Attribute, row: int) -> list[tuple[int, ...]]:
    """The orders in which to take a row's guards on. A known guard may beat a likelier unknown."""
    guards = board.rows[row].guards
    outside_in = tuple(reversed(range(len(guards))))
    if name == "wit":
        return [outside_in]
    last = tuple(place for place in outside_in if guards[place].kind == "sheriff")
    others = [place for place in outside_in if place not in last]
    others.sort(key=lambda place: odds.total(board, name, row, [place]).expected)
    known = [place for place in others if not guards[place].face_down]
    hidden = [place for place in others if guards[place].face_down]
    leads = [(*known[:n], *hidden, *known[n:], *last) for n in reversed(range(len(known) + 1))]
    return list(dict.fromkeys([*leads, (*others, *last)]))


def likeliest_attack(board: Board, names: list[Attribute], rows: list[int]) -> Action | None:
    """The one of these that defeats most guards on average; None if all are sure to fail."""
    won = {aim: best_bet(board, *aim).guards_won for aim in product(names, rows)}
    name, row = max(won, key=won.__getitem__)
    return OPENINGS[name](row) if won[name, row] else None


def true_bet(board: Board, faces: tuple[Cards, ...], name: Attribute, row: int) -> Bet:
    """As the Sheriff knows it: the most guards that the next band could take, and its chance to.

    Until the bands are drawn, the chance is over the draws that its deck allows.
    """
    values = [guard.value(name) for guard in faces[row]]
    places = list(reversed(range(len(values))))
    if name == "stealth":
        places.sort(key=lambda place: (faces[row][place].kind == "sheriff", values[place]))
    limits = _possible_strengths(board, name)
    bets = [
        Bet(tuple(places[:count]), Fraction(sum(total <= x for x in limits), len(limits)))
        for count, total in enumerate(accumulate(values[place] for place in places), start=1)
    ]
    if name == "brawn" or bets[-1].chance >= EVEN:
        return bets[-1]
    return max(bets[: board.reach(name, row)], key=lambda bet: bet.guards_won)


def _possible_strengths(board: Board, name: Attribute) -> list[int]:
    outlaw = board.outlaws[board.starter]
    if outlaw.drawn or not outlaw.leader:
        return [board.band.value(name)]
    draws = combinations(outlaw.deck, min(BAND_SIZE, len(outlaw.deck)))
    return [strength.band_on(board, board.day, outlaw.leader, four).value(name) for four in draws]


class Waste(NamedTuple):
    kind: Literal["hope", "failure", "prayer", "boosts", "attack"]
    """The campaign; a certain failure; Prayer that could clear a row; strength to spare; an attack
    that is not made."""
    row: int
    attribute: Attribute = "wit"
    amount: int = 0


def waste(board: Board, action: Action) -> Waste | None:
    """What a legal action of the active player would throw away."""
    if _ends_all_hope(board, action):
        return Waste("hope", COURTYARD)
    if board.phase == "turn" and (target := odds.target(board, action)):
        name, row, places = target
        if not odds.chance(board, name, row, places):
            return Waste("failure", row, name)
    if not _is_last_chance(board, action):
        return _unused_attack(board, action)
    prayers = sum(board.bands[seat].prayer for seat in board.lenders)
    for row in board.open_rows:
        sure = action == do.AttackBrawn(row) and chance_to_clear(board, "brawn", row) == 1
        if not sure and _prayer_could_clear(board, row, prayers):
            return Waste("prayer", row)
    if isinstance(action, do.AttackWit | do.AttackBrawn | do.Sneak):
        name = ATTRIBUTE_OF[type(action)]
        spare = _boosts_to_lose(board)
        boosted = chance_to_clear(board, name, action.row, spare)
        if boosted > chance_to_clear(board, name, action.row):
            return Waste("boosts", action.row, name, spare)
    return _unused_attack(board, action)


def _ends_all_hope(board: Board, action: Action) -> bool:
    """Whether too few attacks would be left for the rows before Robin, even if this one is won."""
    if board.phase != "turn" or not board.at_castle or board.robin_free:
        return False
    if board.lore and _other_hopes(board):
        return False
    left = {row: len(board.rows[row].guards) for row in (WALL, COURTYARD)}
    attacks = board.attacks_to_come
    if not _could_free_robin(board, left, attacks):
        return False
    if isinstance(action, do.EndTurn):
        return not _could_free_robin(board, left, attacks - board.turn.attacks_left)
    if (target := odds.target(board, action)) is None:
        return False
    name, row, places = target
    if not odds.chance(board, name, row, places):
        return not _could_free_robin(board, left, attacks - 1)
    going_on = isinstance(action, do.AttackWit | do.PressOn)
    left[row] -= left[row] if going_on else len(list(places))
    return not _could_free_robin(board, left, attacks - 1)


def _other_hopes(board: Board) -> bool:
    """Whether attacks may yet be gained, or a ballad's goal is not Robin at all."""
    if board.ballad and not (board.ballad.goal.robin or board.ballad.goal.sheriff):
        return True
    rewards = [gain.what for name in board.orders for gain in board.book[name].reward]
    knacks = any(board.terms(seat).grants_attacks for seat in range(len(board.outlaws)))
    return knacks or "attack" in rewards


def _could_free_robin(board: Board, left: dict[int, int], attacks: int) -> bool:
    """Each row takes an attack, or a Prayer for each guard. That too needs an attack in hand."""
    prayers = sum(band.prayer for band in board.bands) if attacks else 0
    needed = 0
    for guards in sorted(filter(None, left.values())):
        if guards <= prayers:
            prayers -= guards
        else:
            needed += 1
    return needed <= attacks


def _unused_attack(board: Board, action: Action) -> Waste | None:
    """Unused Brawn is passed on, so keeping that is no waste while somebody can have it."""
    if not isinstance(action, do.EndTurn) or not board.turn.attacks_left:
        return None
    accounted_for = board.turn.used
    if board.next_to_attack is not None:
        accounted_for += ("brawn",)
    # Once nobody can follow an attack up, it is of use only if it clears its row.
    must_clear = board.lending and board.attacks_to_come == 1
    for name, row in product(ATTRIBUTES, board.open_rows):
        if name in accounted_for:
            continue
        chance = (
            chance_to_clear(board, name, row) if must_clear else best_bet(board, name, row).chance
        )
        if chance >= EVEN:
            return Waste("attack", row, name)
    return None


def _is_last_chance(board: Board, action: Action) -> bool:
    """Whether this is the last moment at which the tokens that the player has can be spent."""
    if board.phase != "turn" or board.pending is not None or not board.turn.attacks_left:
        return False
    if board.lending and board.next_to_attack is not None:
        return False
    last_attack = type(action) in ATTRIBUTE_OF and board.turn.attacks_left == 1
    return isinstance(action, do.EndTurn) or last_attack


def _prayer_could_clear(board: Board, row: int, prayers: int) -> bool:
    guards = board.rows[row].guards
    somewhere_to_move = sum(bool(other.guards) for other in board.rows) > 1
    cost = len(guards) * (1 if somewhere_to_move else 2)
    untouchable = board.warden(row) or any(guard.fixed for guard in guards)
    return cost <= prayers and not untouchable


def _boosts_to_lose(board: Board) -> int:
    """Jolliness is lost at nightfall. Mead and Cookery keep, unless there is no tomorrow."""
    lost = 0
    if board.next_to_attack is None:
        lost += board.band.jolliness
    if board.at_castle and not goals.wants_mead(board):
        lost += strength.spare(board) - board.band.jolliness
    return lost
