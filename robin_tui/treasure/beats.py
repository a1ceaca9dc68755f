"""A theft, a moment at a time."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.treasure import events as did
from engine.treasure.view import TreasureView
from robin_tui.session.presenter import Beat, Names
from robin_tui.treasure.wording.log import colour, tell

STRIDES = 7
STRIDE_SECONDS = 0.08
HOME_SECONDS = 0.35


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

    def beat(view: TreasureView, along: float, seconds: float) -> Beat:
        return Beat(view, "Stop, thief!", text, frozenset([Getaway(theft, along)]), seconds, "loot")

    strides = [beat(on_the_way, stride / STRIDES, STRIDE_SECONDS) for stride in range(STRIDES)]
    return [*strides, beat(after, 1.0, HOME_SECONDS)]
