"""A theft, a moment at a time."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.treasure import events as did
from engine.treasure.view import TreasureView
from robin_tui.session.presenter import Beat, Names
from robin_tui.treasure.wording.log import colour, tell

STRIDES = 7
STRIDE_SECONDS, HOME_SECONDS = 0.08, 0.35


class Getaway(NamedTuple):
    """The mark of a beat: how far the thief has run, from 0 to 1."""

    theft: did.Stole
    along: float


def beats(before: TreasureView, after: TreasureView, names: Names) -> list[Beat]:
    theft = next((event for event in after.events if isinstance(event, did.Stole)), None)
    if theft is None:
        return []
    players = list(after.board.players)
    players[theft.seat] = before.board.players[theft.seat]
    on_the_way = replace(after, board=replace(after.board, players=tuple(players)), events=())
    text = [colour(tell(theft, names))]
    return [
        Beat(
            on_the_way if stride < STRIDES else after,
            "Stop, thief!",
            text,
            frozenset([Getaway(theft, stride / STRIDES)]),
            STRIDE_SECONDS if stride < STRIDES else HOME_SECONDS,
            "loot",
        )
        for stride in range(STRIDES + 1)
    ]
