"""How far a player has come in the book of ballads. Their results are the only record of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine import BALLADS
from engine.rescue.ballads.book import COMPANIONS
from robin_tui.storage.results import Result

Mark = Literal["flourish", "won", "tried", "open", "closed"]
MEANINGS: dict[Mark, str] = {
    "flourish": "won with a flourish",
    "won": "won",
    "tried": "tried",
    "open": "open",
    "closed": "not yet open",
}
COUNTED = "So it wins nothing in the book."


class Record(NamedTuple):
    """The games of one ballad."""

    games: Sequence[Result] = ()
    is_open: bool = True

    @property
    def won(self) -> bool:
        return any(game.won for game in self.games)

    @property
    def mark(self) -> Mark:
        if any(game.flourish for game in self.games):
            return "flourish"
        if self.won:
            return "won"
        if self.games:
            return "tried"
        return "open" if self.is_open else "closed"

    def __str__(self) -> str:
        """As in "won with a flourish, with help"."""
        best = [game for game in self.games if game.flourish]
        best = best or [game for game in self.games if game.won]
        if best and all(game.helped for game in best):
            return f"{MEANINGS[self.mark]}, with help"
        return MEANINGS[self.mark]


def record_of(ballad: str, results: Sequence[Result]) -> Record:
    return Record([result for result in results if result.ballad == ballad])


def records(results: Sequence[Result]) -> dict[str, Record]:
    """The book's, in order. One that was begun from the command line stays open."""
    found = {}
    follows_a_win = True
    for name in BALLADS:
        games = record_of(name, results).games
        found[name] = Record(games, is_open=follows_a_win or bool(games))
        follows_a_win = found[name].won
    return found


def companions(results: Sequence[Result]) -> list[str]:
    """The names of those who have been won."""
    return [COMPANIONS[name] for name, record in records(results).items() if record.won]


def due(results: Sequence[Result]) -> str | None:
    """The first ballad still to be won, or else the first that lacks its flourish."""
    book = records(results)
    unwon = [name for name, record in book.items() if not record.won]
    plain = [name for name, record in book.items() if record.mark == "won"]
    return next(iter(unwon + plain), None)


def following(ballad: str) -> str | None:
    names = list(BALLADS)
    return next(iter(names[names.index(ballad) + 1 :]), None)


def tally(results: Sequence[Result]) -> str:
    book = records(results).values()
    text = f"{sum(record.won for record in book)} of {len(book)} won"
    if flourishes := sum(record.mark == "flourish" for record in book):
        text += f", {flourishes} with a flourish"
    return text
