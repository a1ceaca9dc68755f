"""Deck building: every choice is judged by the band that would storm the castle."""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from engine.arithmetic import add_up
from engine.flow import Steps
from engine.piles import put, without
from engine.rescue import actions as do
from engine.rescue.board import BAND_SIZE, DECK_SIZE, Board, Cards, Keeping
from engine.rescue.bots.worth import GUARD, Appraisal, Brings, best_first, expected_rules, values
from engine.rescue.cards import Card
from engine.rescue.effects.terms import STANDARD, Rulebook

CONTENDERS = 3
"""How many cards are tried for a band beyond those of most worth."""
THIRD_STRING = 0.15
"""How much is wasted of the lesser of Wit and Stealth, since Brawn needs an attack too."""
SINGLE_MINDED = 0.3
"""How much less the finisher cares for both."""
RESERVES = 0.2
"""What the rest of a deck counts for, while it has days to fight before the castle."""


class Role(NamedTuple):
    leader: Card
    outlaws: int
    finisher: bool = False
    """Meant to go last at the castle and free Robin by Brawn, with an attack to spare."""
    twists: tuple[str, ...] = ()
    """The twists that are known to hold at the castle."""
    book: Rulebook = STANDARD

    @property
    def values(self) -> Appraisal:
        return values(self.twists, self.leader.power, self.book)


def role(board: Board, seat: int, as_a_team: bool) -> Role:
    """In a team, the finisher is the one whose leader has least Wit and Stealth."""
    leaders = [outlaw.leader for outlaw in board.outlaws if outlaw.leader]
    bluntest = min(leaders, key=lambda leader: leader.wit + leader.stealth)
    finisher = as_a_team and leaders[seat] == bluntest
    return Role(leaders[seat], len(leaders), finisher, expected_rules(board), board.book)


def might(role: Role, band: Cards) -> float:
    """What these cards are worth together. A turn has two attacks, so specialists do better."""
    own = role.values
    wit, brawn, stealth, total = _brought(own, (role.leader, *band))
    total -= own.terms.excess("wit", wit, GUARD)
    total -= own.terms.excess("stealth", stealth, GUARD)
    if own.terms.attacks > 2:
        return total
    if role.outlaws == 1:
        return total - min(wit, brawn, stealth)
    if role.finisher:
        return total - SINGLE_MINDED * (wit + stealth)
    return total - min(wit, stealth) * THIRD_STRING * 3 / (role.outlaws + 1)


def _brought(own: Appraisal, cards: Cards) -> Brings:
    if own.terms.book is not STANDARD:
        return own.together(cards)
    wit = brawn = stealth = 0
    total = 0.0
    for card in cards:
        brings = own[card]
        wit += brings.wit
        brawn += brings.brawn
        stealth += brings.stealth
        total += brings.worth
    return Brings(wit, brawn, stealth, total)


def _bands(role: Role, kept: Cards, cards: Cards) -> list[tuple[float, Cards]]:
    """The ways to fill a band from the best of these cards, the mightiest first."""
    room = max(0, BAND_SIZE - len(kept))
    ranked = role.values.best_first(cards)
    contenders = ranked[: room + CONTENDERS]
    if role.book is not STANDARD:  # A villager who is weak alone may be strong with its family.
        families = Counter(card.family for card in (*kept, *cards) if card.family)
        contenders = ranked[: room + 1]
        contenders += [card for card in ranked[room + 1 :] if families[card.family] > 1][:2]
    fillings = combinations(contenders, room)
    bands = [(might(role, kept + more), more) for more in fillings]
    return sorted(bands, key=lambda band: -round(band[0], 6))


@lru_cache(maxsize=512)
def promise(role: Role, cards: Cards, reserves: bool) -> float:
    """The might of the best band among these cards."""
    own = role.values
    strength = _bands(role, (), cards)[0][0]
    if reserves:
        strength += RESERVES * add_up(map(own.worth, own.best_first(cards)[:DECK_SIZE]))
    return strength


class Decks:
    """The outlaws' villagers, as recruits join them."""

    def __init__(self, board: Board) -> None:
        self.roles = [role(board, seat, board.lending) for seat in range(len(board.outlaws))]
        self.cards = tuple(outlaw.villagers for outlaw in board.outlaws)
        self.reserves = board.today.period == 0

    def promise(self, seat: int, *recruits: Card) -> float:
        return promise(self.roles[seat], self.cards[seat] + tuple(sorted(recruits)), self.reserves)

    def gain(self, seat: int, villager: Card, taken: Cards = ()) -> float:
        return self.promise(seat, *taken, villager) - self.promise(seat, *taken)

    def shared_out(self, taken: tuple[Cards, ...], left: Cards, seat: int) -> tuple[Cards, ...]:
        """Each seat's recruits, if from this seat on each takes what helps it most."""
        while left:
            choice = max(left, key=lambda card: self.gain(seat, card, taken[seat]))
            taken = put(taken, seat, (*taken[seat], choice))
            left = without(left, [choice])
            seat = (seat + 1) % len(taken)
        return taken

    def after_recruiting(self, taken: tuple[Cards, ...], left: Cards, seat: int) -> float:
        """The promise of all decks, once they are `shared_out`."""
        shares = enumerate(self.shared_out(taken, left, seat))
        return add_up(self.promise(owner, *cards) for owner, cards in shares)


@lru_cache(maxsize=512)
def best_band(role: Role, cards: Cards) -> tuple[float, Cards]:
    """Its might, and its villagers from the one of most worth down."""
    strength, band = _bands(role, (), cards)[0]
    return strength, tuple(role.values.best_first(band))


@lru_cache(maxsize=2048)
def adds(role: Role, deck: Cards, recruit: Card) -> float:
    """Quickly: what a recruit adds to the deck's best band, and a little for its own worth."""
    strength, band = best_band(role, deck)
    # The one who leaves is the weakest with no knack, or else the weakest.
    plain = [card for card in band if not card.rule]
    leaving = dict.fromkeys([*plain[-1:], band[-1]])
    swaps = [might(role, (*without(band, [card]), recruit)) for card in leaving]
    return max(0.0, max(swaps) - strength) + RESERVES * role.values.worth(recruit)


def leaders(board: Board, seat: int) -> list[Steps]:
    """The leaders on offer, the mightiest first. All powers are taken to be equally good."""
    offer = board.on_offer(seat)
    ranked = sorted(offer, key=lambda leader: -might(Role(leader, len(board.outlaws)), ()))
    return [(do.Lead(leader.name),) for leader in ranked]


def recruits(board: Board, seat: int) -> list[Steps]:
    """The choices, ranked by what is best for all decks. That can mean leaving one to an ally."""
    decks = Decks(board)
    nobody = ((),) * len(board.outlaws)
    promises: dict[Steps, float] = {}
    for card in best_first(board.rescued):
        taken = put(nobody, seat, (card,))
        left = without(board.rescued, [card])
        promises[(do.Recruit(card.name),)] = decks.after_recruiting(taken, left, board.after(seat))
    last_chance = board.passes + 1 == len(board.outlaws)
    left = () if last_chance else board.rescued
    promises[(do.Pass(),)] = decks.after_recruiting(nobody, left, board.after(seat)) - 0.01
    return sorted(promises, key=lambda steps: -round(promises[steps], 6))


def refinements(board: Board, seat: int, keeping: Keeping, as_a_team: bool) -> list[Steps]:
    """Keep the mightiest band, and fill a larger deck with the best of the rest."""
    outlaw = board.outlaws[seat]
    room = board.today.keep - len(keeping.kept)
    rest = without(outlaw.villagers, keeping.kept)
    ways: dict[frozenset[Card], Steps] = {}
    own = role(board, seat, as_a_team)
    for _, band in _bands(own, keeping.kept, rest):
        ranked = [*band, *own.values.best_first(without(rest, band))]
        # If every band leads to one deck, the alternative is to change its last card.
        for cards in (ranked[:room], ranked[: room - 1] + ranked[room : room + 1]):
            if len(cards) == room:
                steps = (*(do.Keep(card.name) for card in cards), do.Refine())
                ways.setdefault(frozenset(cards), steps)
            if board.today.keep == BAND_SIZE:
                break
        if len(ways) > 1:
            break
    return list(ways.values())
