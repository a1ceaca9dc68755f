"""The treasure game as numbers."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import get_args

import numpy as np

from engine.actions import Action
from engine.game import State
from engine.pettingzoo.coding import Fields, Numbers, from_seat, one_hot
from engine.treasure import actions as do
from engine.treasure.board import Phase, Player
from engine.treasure.cards import FACES, RUN_UP_TO, Cards
from engine.treasure.view import TreasureView

PHASES = get_args(Phase)
_FACE = {card: index for index, card in enumerate(FACES)}


class TreasureCoding:
    def __init__(self, deal: State) -> None:
        self._players = deal.players

    def actions(self, seat: int) -> Iterator[Action]:
        yield from (do.EndTurn(), do.Allow(), *map(do.Rob, RUN_UP_TO))
        for kind in (do.Take, do.Discard, do.Block, do.Forfeit, do.Loot):
            yield from map(kind, FACES)
        for victim in from_seat(range(self._players), seat)[1:]:
            for value in sorted({card.value for card in FACES}):
                alike = [card for card in FACES if card.value == value]
                for three in combinations_with_replacement(alike, 3):
                    yield do.Steal(victim, *three)

    def fields(self, view: TreasureView) -> Fields:
        board = view.board
        seat = view.seat or 0
        seats = self._players
        theft = board.theft
        return {
            "phase": one_hot(len(PHASES), PHASES.index(board.phase)),
            "active": one_hot(seats, board.active, seat),
            "turn": (board.taken, board.acted, board.stock, board.deck_size, view.last_deck),
            "hand": _counts(view.hand),
            "open_cards": _counts(board.open),
            "discards": _counts(board.discards),
            "second_deck": _counts(board.second_deck or ()),
            "theft": _counts(theft.cards if theft else ()),
            "victim": one_hot(seats, theft.victim if theft else None, seat),
            "robbed": one_hot(seats, board.robbed, seat),
            "marian": one_hot(seats, board.marian, seat),
            "hideouts": np.concatenate([*map(_hideout, from_seat(board.players, seat))]),
        }

    def points(self, view: TreasureView) -> tuple[int, ...]:
        return view.scores


# A move changes few of the piles, so each is counted once.


@lru_cache(maxsize=256)
def _counts(cards: Cards) -> Numbers:
    counts = [0] * len(FACES)
    for card in cards:
        counts[_FACE[card]] += 1
    return np.array(counts, np.float32)


@lru_cache(maxsize=64)
def _hideout(player: Player) -> Numbers:
    piles = map(_counts, (player.known, player.loose, player.safe))
    return np.concatenate([(player.score, player.coins, player.held), *piles], dtype=np.float32)
