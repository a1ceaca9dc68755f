"""Rescuing Robin Hood as numbers."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations_with_replacement, product
from typing import get_args

import numpy as np
from msgspec.structs import astuple

from engine.actions import Action
from engine.game import State
from engine.pettingzoo.coding import Fields, Numbers, from_seat, one_hot
from engine.pettingzoo.extent import ROWS, Extent
from engine.pettingzoo.lore import ROADS, LoreCoding
from engine.rescue import actions as do
from engine.rescue.board import Bidding, Board, Cards, Keeping, Outlaw, Outwitting, Pending, Phase
from engine.rescue.cards import ATTRIBUTES
from engine.rescue.effects.twists import TWISTS
from engine.rescue.variants.rivals import Auction, Bid
from engine.rescue.variants.sheriff import Mark, Reinforce
from engine.rescue.view import RescueView

PHASES = tuple(phase for phase in get_args(Phase) if phase != "road")
"""A choice of road shows in `roads`, which only the games that have one observe."""
PENDING = get_args(Pending)
ROBIN_POINTS = 20
"""What freeing Robin counts for, beside 1 for each villager and each officer."""

_GUARD = 7
"""The numbers for one place in a row."""


class RescueCoding:
    def __init__(self, deal: State) -> None:
        self._extent = Extent(deal)
        self._traits = deal.options.traits
        self._lore = LoreCoding(deal, self._extent) if deal.position.board.lore else None

    def actions(self, seat: int) -> Iterator[Action]:
        extent = self._extent
        rows = range(ROWS)
        owners = from_seat(range(extent.outlaws), seat)
        spots = list(product(rows, range(extent.places)))
        yield from (do.EndTurn(), do.Pass(), do.Refine(), do.Drink())
        yield from (do.PressOn(), do.Stop(), do.AttackStealth(), *map(do.Boost, ATTRIBUTES))
        for attack in (do.AttackWit, do.AttackBrawn, do.Sneak):
            yield from map(attack, rows)
        for owner in owners:
            yield do.StartWith(owner)
            yield from (do.Cook(owner, attribute) for attribute in ATTRIBUTES)
            yield from (skill(owner, row) for skill in (do.Scout, do.PrayMove) for row in rows)
        for pair in combinations_with_replacement(owners, 2):
            yield from (do.PrayDefeat(min(pair), max(pair), row) for row in rows)
        yield from map(do.Pick, range(extent.places))
        yield from (do.Put(*spot) for spot in spots)
        yield from map(do.Lead, extent.leaders)
        yield from map(do.Keep, extent.villagers)
        if not self._traits.rivalry:
            yield from map(do.Recruit, extent.recruits)
        else:
            yield from map(Auction, extent.recruits)
            yield from map(Bid, range(1, extent.renown + 1))
        if self._traits.opponent:
            yield from (*map(Reinforce, rows), *(Mark(*spot) for spot in spots))
        if self._lore:
            yield from map(do.TakeRoad, range(ROADS))

    def fields(self, view: RescueView) -> Fields:
        board = view.board
        extent = self._extent
        seat = view.seat or 0
        turn = board.turn
        pending = board.pending
        outlaws = extent.outlaws
        shown = tuple([row.guards for row in board.rows]) or ((),) * ROWS
        faces = view.secret.rows if view.secret and board.rows else shown
        guards = [_guards(*row, extent.places) for row in zip(shown, faces, strict=True)]
        fields: Fields = {
            "phase": one_hot(len(PHASES), None if board.roads else PHASES.index(board.phase)),
            "day": one_hot(extent.days + 1, board.day),
            "attacker": one_hot(outlaws, turn.seat, seat),
            "starter": one_hot(outlaws, board.starter, seat),
            "turn": (
                *(attribute in turn.used for attribute in ATTRIBUTES),
                turn.attacks_left,
                turn.brawn_spent,
                turn.brawn_failed,
            ),
            "table": (len(board.forest), len(board.jail), board.robin_free, board.passes),
            "bands": [*chain.from_iterable(map(astuple, from_seat(board.bands, seat)))],
            "rows": _rows(shown, faces, board.unseen),
            "guards": np.concatenate(guards),
            "unseen": _unseen(board.unseen),
            "pending": one_hot(len(PENDING), PENDING.index(type(pending)) if pending else None),
            "pending_row": one_hot(ROWS, getattr(pending, "row", None)),
            "picks": _marked(_picks(board), extent.places),
            "outlaws": _outlaws(extent, board.outlaws, seat),
            "villagers": _villagers(extent, _piles(board)),
            "twists": _twists(board.twists, (board.omens or ())[board.day : board.day + 1]),
        }
        if self._traits.rivalry:
            fields |= self._auction(pending, seat)
        if self._traits.opponent:
            fields |= self._sheriff(view)
        if self._lore:
            fields |= self._lore.fields(board)
        return fields

    def _auction(self, pending: Pending | None, seat: int) -> Fields:
        outlaws = self._extent.outlaws
        if not isinstance(pending, Bidding):
            nobody = one_hot(outlaws, None)
            return {"bid": (0,), "bidder": nobody, "auctioneer": nobody}
        return {
            "bid": (pending.high,),
            "bidder": one_hot(outlaws, pending.bidder, seat),
            "auctioneer": one_hot(outlaws, pending.named_by, seat),
        }

    def _sheriff(self, view: RescueView) -> Fields:
        places = self._extent.places
        swaps = 0
        marked = None
        if view.secret:
            swaps = view.secret.swaps
        if view.secret and view.secret.marked:
            row, place = view.secret.marked
            marked = row * places + place
        return {
            "sheriff": (view.secret is not None, view.board.ruses, swaps),
            "marked": one_hot(ROWS * places, marked),
        }

    def points(self, view: RescueView) -> tuple[int, ...]:
        board = view.board
        if self._traits.rivalry:
            return view.scores
        owned = sum(len(o.deck) + len(o.drawn) + len(o.discards) for o in board.outlaws)
        points = owned + len(board.box) + len(board.rescued) + len(board.forest)
        points += len(board.fallen)
        if board.robin_free:
            points += ROBIN_POINTS
        sheriffs = self._extent.seats - self._extent.outlaws
        return (points,) * self._extent.outlaws + (-points,) * sheriffs


def _picks(board: Board) -> tuple[int, ...]:
    """The places that are picked so far, or that Wit has faced."""
    pending = board.pending
    if isinstance(pending, Outwitting):
        length = len(board.rows[pending.row].guards)
        return tuple(range(length - pending.faced, length))
    return getattr(pending, "picks", ())


def _piles(board: Board) -> tuple[Cards, ...]:
    """Where villagers lie outside the decks: each row, rescued, on top of a pile, or chosen."""
    chosen: Cards = ()
    if isinstance(board.pending, Keeping):
        chosen = board.pending.kept
    elif isinstance(board.pending, Bidding):
        chosen = (board.pending.villager,)
    held = [row.villagers for row in board.rows] or [()] * ROWS
    return (*held, board.rescued, tuple([pile[0] for pile in board.piles if pile]), chosen)


# A move changes little of the table, so each part is worked out once.


@lru_cache(maxsize=64)
def _guards(shown: Cards, faces: Cards, places: int) -> Numbers:
    numbers = np.zeros(places * _GUARD, np.float32)
    numbers[: len(shown) * _GUARD] = [
        number
        for guard, face in zip(shown, faces, strict=True)
        for number in (
            *(guard.kind == "blue", guard.kind == "red", guard.fixed, guard.face_down),
            *(face.wit, face.brawn, face.stealth),
        )
    ]
    return numbers


@lru_cache(maxsize=16)
def _rows(shown: tuple[Cards, ...], faces: tuple[Cards, ...], unseen: tuple[Cards, ...]) -> Numbers:
    means = dict(zip(("blue", "red"), map(_means, unseen), strict=True))
    numbers: list[float] = []
    for guards, known in zip(shown, faces, strict=True):
        values = [means[g.kind] if g.face_down else (g.wit, g.brawn, g.stealth) for g in known]
        numbers += (len(guards), sum([guard.face_down for guard in guards]))
        if values:
            numbers += map(sum, zip(*values, strict=True))
            numbers += values[-1]
        else:
            numbers += (0,) * 6
    return np.array(numbers, np.float32)


@lru_cache(maxsize=16)
def _unseen(unseen: tuple[Cards, ...]) -> Numbers:
    return np.array([n for pile in unseen for n in (len(pile), *_means(pile))], np.float32)


@lru_cache(maxsize=16)
def _means(pile: Cards) -> tuple[float, ...]:
    wit = brawn = stealth = 0
    for guard in pile:
        wit += guard.wit
        brawn += guard.brawn
        stealth += guard.stealth
    size = len(pile) or 1
    return wit / size, brawn / size, stealth / size


@lru_cache(maxsize=256)
def _marked(indices: tuple[int, ...], size: int) -> Numbers:
    numbers = np.zeros(size, np.float32)
    for index in indices:
        numbers[index] = 1
    return numbers


@lru_cache(maxsize=256)
def _among(extent: Extent, cards: Cards) -> Numbers:
    return _marked(tuple([extent.villagers[card.name] for card in cards]), len(extent.villagers))


@lru_cache(maxsize=16)
def _villagers(extent: Extent, piles: tuple[Cards, ...]) -> Numbers:
    return np.concatenate([_among(extent, pile) for pile in piles])


@lru_cache(maxsize=32)
def _outlaws(extent: Extent, outlaws: tuple[Outlaw, ...], seat: int) -> Numbers:
    return np.concatenate([_outlaw(extent, outlaw) for outlaw in from_seat(outlaws, seat)])


@lru_cache(maxsize=32)
def _outlaw(extent: Extent, outlaw: Outlaw) -> Numbers:
    leaders = extent.leaders
    leader = outlaw.leader
    parts = [
        np.array([outlaw.renown], np.float32),
        one_hot(len(leaders), leaders[leader.name] if leader else None),
        _marked(tuple(leaders[card.name] for card in outlaw.offer), len(leaders)),
        *(_among(extent, pile) for pile in (outlaw.deck, outlaw.drawn, outlaw.discards)),
    ]
    return np.concatenate(parts)


@lru_cache(maxsize=64)
def _twists(today: tuple[str, ...], omen: tuple[str, ...]) -> Numbers:
    return np.array([name in names for names in (today, omen) for name in TWISTS], np.float32)
