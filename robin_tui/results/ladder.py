"""Each leader's way up the ranks."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine import Options
from engine.rescue.cards import Card
from engine.rescue.effects.kinds import Twist
from engine.rescue.effects.powers import POWERS, empowered
from engine.rescue.effects.twists import RANKS, TWISTS, banes
from engine.rescue.packs import built_in
from robin_tui.deals.catalogue import GameRequest, usual_seats
from robin_tui.storage.results import Result

Rung = Literal["won", "helped", "tried", "open", "closed"]
MEANINGS: dict[Rung, str] = {
    "won": "won",
    "helped": "won with help",
    "tried": "tried",
    "open": "open",
    "closed": "not yet open",
}
WON: tuple[Rung, ...] = ("won", "helped")
PLAYERS = 3
ALLY = "expert"
"""The ranks are tuned for experts."""
COUNTED = "A rank counts over five days, on the built-in cards, with no twist of your own."


class Climb(NamedTuple):
    """One leader's row of the grid."""

    leader: Card
    power: Twist
    rungs: dict[int, Rung]

    @property
    def best(self) -> int:
        """The highest rank won, or 0."""
        return max((rank for rank, rung in self.rungs.items() if rung in WON), default=0)

    @property
    def next(self) -> int:
        """The highest rank that is open."""
        return min(self.best + 1, RANKS[-1])

    def __str__(self) -> str:
        if not self.best:
            return f"{self.leader.name}: rank 1 is open."
        text = f"{self.leader.name}: rank {self.best} is won"
        if self.rungs[self.best] == "helped":
            text += " with help"
        if self.next != self.best:
            text += f", and rank {self.next} is open"
        return f"{text}."


def counts(result: Result) -> bool:
    plain = not (result.variant or result.twists or result.own_cards)
    return result.rank in RANKS and plain


def climbs(results: Sequence[Result]) -> list[Climb]:
    ranked = [result for result in results if counts(result)]
    leaders = empowered([card for card in built_in().cards if card.kind == "leader"])
    return [
        Climb(card, POWERS[card.power], _rungs([r for r in ranked if card.name in r.leaders]))
        for card in leaders
    ]


def banes_at(rank: int) -> list[Twist]:
    """The last is the one that the rank adds."""
    return [TWISTS[name] for name in banes(rank)]


def request(
    leader: str, rank: int, name: str = "", players: int = PLAYERS, ally: str = ALLY
) -> GameRequest:
    options = Options("rescue", players, rank=rank)
    return GameRequest(options, usual_seats(options, name, ally), leader=leader)


def _rungs(results: Sequence[Result]) -> dict[int, Rung]:
    best = max((result.rank or 0 for result in results if result.won), default=0)
    return {
        rank: _rung([result for result in results if result.rank == rank], is_open=rank <= best + 1)
        for rank in RANKS
    }


def _rung(games: Sequence[Result], is_open: bool) -> Rung:
    wins = [game for game in games if game.won]
    if any(not game.helped for game in wins):
        return "won"
    if wins:
        return "helped"
    if not is_open:
        return "closed"
    return "tried" if games else "open"
