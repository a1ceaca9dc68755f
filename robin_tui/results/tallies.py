"""Wins, streaks and best scores over a player's results."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from engine import BALLADS, Options
from engine.game import rules_of
from robin_tui.deals.catalogue import CATALOGUE, ballad_title, option_words, today
from robin_tui.results import book, ladder
from robin_tui.results.feats import FEATS, earned
from robin_tui.storage import Storage
from robin_tui.storage.results import Result, stamp
from robin_tui.storage.saves import Entry
from robin_tui.text.dates import Dates
from robin_tui.text.names import TITLE_LENGTH, clean
from robin_tui.text.words import capital, some

COUNTED = "Practice games, chosen deals and repeated dailies do not count."
APART = "Ballads are counted apart"


class History(NamedTuple):
    """A player's results, and beside them the games that would count if they were finished."""

    results: Sequence[Result] = ()
    unfinished: Sequence[Result] = ()
    dates: Dates = Dates()

    @classmethod
    def read(cls, storage: Storage) -> "History":
        """It waits for the disk."""
        unfinished = list(map(_as_result, storage.unfinished()))
        return cls(storage.results.all(), unfinished, storage.dates)

    def of(self, game: str) -> "History":
        """Without ballads, which are counted apart."""
        return self._only(lambda result: result.game == game and result.ballad is None)

    def of_ballads(self, game: str) -> "History":
        return self._only(lambda result: result.game == game and result.ballad is not None)

    def _only(self, wanted: Callable[[Result], bool]) -> "History":
        results = list(filter(wanted, self.results))
        return History(results, list(filter(wanted, self.unfinished)), self.dates)

    @property
    def is_empty(self) -> bool:
        return not self.results and not self.unfinished

    def tally(self, name: str) -> "Tally":
        return tally(name, self.results)._replace(unfinished=len(self.unfinished))

    def latest(self, count: int) -> list[Result]:
        """Newest first."""
        games = sorted([*self.results, *self.unfinished], key=lambda game: game.finished)
        return games[::-1][:count]

    def outcome_word(self, result: Result) -> str:
        if result in self.unfinished:
            return "Unfinished"
        if result.given_up:
            return "Given up"
        if result.flourish:
            return "Flourish"
        return "Won" if result.won else "Lost"

    def day_of(self, result: Result) -> str:
        if result.moment is None:
            return "some time"
        return self.dates.day(result.moment)


class Tally(NamedTuple):
    name: str
    won: int
    played: int
    best: int | None
    """The best score; None if all of the games are from before scores."""
    unfinished: int = 0

    @property
    def share(self) -> float:
        return self.won / max(1, self.played)

    @property
    def record(self) -> str:
        parts = []
        if self.played:
            parts.append(f"won {self.won} of {self.played}")
        if self.unfinished:
            parts.append(f"{self.unfinished} unfinished")
        return ", ".join(parts) or "no games yet"

    def __str__(self) -> str:
        if self.best is None:
            return f"{self.name}: {self.record}."
        return f"{self.name}: {self.record}, best score {self.best}."


def tally(name: str, results: Sequence[Result]) -> Tally:
    best = max((result.score for result in results if result.score is not None), default=None)
    return Tally(_text(capital(name)), sum(result.won for result in results), len(results), best)


def splits(game: str, results: Sequence[Result]) -> dict[str, list[Tally]]:
    """One game's results, divided in each way that tells something."""
    rules = rules_of(game)
    levels = [*rules.difficulties, *(f"rank {rank}" for rank in rules.ranks)]
    variants = list(map(_variant_words, rules.seats))
    leaders = sorted({leader for result in results for leader in result.leaders})
    sizes = [some(count, "seat") for count in range(1, 7)]
    ways = {
        "By difficulty": _split(results, levels, lambda r: [_level(r)]),
        "By variant": _split(results, variants, lambda r: [_variant_words(r.variant)]),
        "By table": _split(results, sizes, lambda r: [some(r.players or 0, "seat")]),
        "By leader": _split(results, leaders, lambda r: r.leaders),
    }
    if len(levels) == 1:
        del ways["By difficulty"]
    if not any(result.variant for result in results):
        del ways["By variant"]
    return {title: tallies for title, tallies in ways.items() if tallies}


def ballad_tallies(ballads: History) -> list[Tally]:
    """All of them together, and then each that has been played, with the book's first."""
    own = sorted({result.ballad or "" for result in ballads.results}.difference(BALLADS))
    played = {name: book.record_of(name, ballads.results).games for name in (*BALLADS, *own)}
    each = [tally(ballad_title(name), games) for name, games in played.items() if games]
    return [ballads.tally("Ballads")._replace(best=None), *each]


def streaks(results: Sequence[Result]) -> tuple[int, int]:
    """Wins in a row: now, and at best. A ballad neither adds to them nor breaks them."""
    now = best = 0
    for result in results:
        if result.ballad is None:
            now = now + 1 if result.won else 0
            best = max(best, now)
    return now, best


def daily_streak(results: Sequence[Result], now: str) -> int:
    """Dailies finished on days in a row, up to today or yesterday."""
    played = {result.daily for result in results if not result.given_up}
    day = date.fromisoformat(now)
    if now not in played:
        day -= timedelta(1)
    count = 0
    while (day - timedelta(count)).isoformat() in played:
        count += 1
    return count


def streak_words(results: Sequence[Result]) -> list[str]:
    now, best = streaks(results)
    words = [f"Wins in a row: {now} now, {best} at best."]
    if days := daily_streak(results, today()):
        words.append(f"Today's deal: {some(days, 'day')} in a row.")
    if given_up := sum(result.given_up for result in results):
        words.append(f"Given up: {given_up}.")
    return words


def personal_best(result: Result, earlier: Iterable[Result]) -> int | None:
    """The best score of other games at such a table, or of other dailies."""
    alike = (other for other in earlier if other.id != result.id and _kind(other) == _kind(result))
    return max((other.score for other in alike if other.score is not None), default=None)


def game_words(result: Result) -> str:
    """As in "Rescue, rank 2, Friar Tuck"."""
    options = Options(
        *(result.game, result.players or 0, result.difficulty, result.variant),
        twists=result.twists,
        omens=result.omens,
        powers=result.powers,
        rank=result.rank,
        ballad=result.ballad,
    )
    kind = "Daily" if result.daily else result.game.title()
    if result.ballad is not None:
        kind = "Ballad"
    return _text(", ".join([kind, *option_words(options), *result.leaders]))


def pages(history: History) -> dict[str, list[str]]:
    """Everything that the results screen shows, as sentences under headings."""
    done = earned(history.results)
    latest = [_sentence(history, result) for result in history.latest(10)]
    return {
        **{entry.title: [*_game_page(game, history)] for game, entry in CATALOGUE.items()},
        "The ladder": [str(climb) for climb in ladder.climbs(history.results)],
        f"Feats, {len(done)} of {len(FEATS)}": [
            f"{feat.title}, {_feat_words(history, done.get(name))}: {feat.task}"
            for name, feat in FEATS.items()
        ],
        "Latest games": latest or ["None yet."],
    }


def _feat_words(history: History, result: Result | None) -> str:
    if result is None:
        return "still to do"
    if result.helped:
        return f"done with help, {history.day_of(result)}"
    return f"done, {history.day_of(result)}"


def _game_page(game: str, history: History) -> Iterator[str]:
    ballads = history.of_ballads(game)
    history = history.of(game)
    if history.is_empty and ballads.is_empty:
        yield f"No finished games yet. {COUNTED}"
    if not history.is_empty:
        yield str(history.tally("All games"))
        yield from streak_words(history.results)
        for tallies in splits(game, history.results).values():
            yield from map(str, tallies)
    if not ballads.is_empty:
        yield f"{APART}. The book: {book.tally(ballads.results)}."
        yield from map(str, ballad_tallies(ballads))


def _sentence(history: History, result: Result) -> str:
    words = [history.outcome_word(result)]
    if result.score is not None:
        words.append(f"score {result.score}")
    details = ", ".join(words + result.marks)
    return f"{capital(history.day_of(result))}, {game_words(result)}: {details}."


def _as_result(entry: Entry) -> Result:
    meta = entry.meta
    summary = entry.summary
    assert meta is not None and summary is not None
    return Result(
        *(meta.id, summary.game, summary.difficulty, summary.variant),
        leaders=(),
        won=False,
        finished=stamp(entry.modified),
        daily=meta.daily,
        players=summary.players,
        rank=summary.rank,
        twists=summary.twists,
        omens=summary.omens,
        powers=summary.powers,
        ballad=summary.ballad,
    )


def _split(
    results: Sequence[Result], groups: Iterable[str], groups_of: Callable[[Result], Sequence[str]]
) -> list[Tally]:
    parts = ((group, [r for r in results if group in groups_of(r)]) for group in groups)
    return [tally(group, part) for group, part in parts if part]


def _variant_words(variant: str | None) -> str:
    return (variant or "standard").replace("+", " ")


def _level(result: Result) -> str:
    return f"rank {result.rank}" if result.rank else result.difficulty


def _kind(result: Result) -> object:
    if result.daily:
        return "daily"
    table = (result.game, result.players, result.variant, bool(result.leaders))
    return (*table, result.twists, result.own_cards, result.ballad)


def _text(text: str) -> str:
    """Made safe to show, since anybody can edit a result's file."""
    return clean(text, 2 * TITLE_LENGTH)
