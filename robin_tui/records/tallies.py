"""Wins, streaks and best scores over a player's results."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from engine import Options
from engine.game import rules_of
from robin_tui.catalogue import CATALOGUE, option_words, today
from robin_tui.names import TITLE_LENGTH, clean
from robin_tui.records import ladder
from robin_tui.records.feats import FEATS, earned
from robin_tui.seating import SaveMeta
from robin_tui.storage.results import Result
from robin_tui.words import capital, some

COUNTED = "Practice games, chosen deals and repeated dailies do not count."


class Tally(NamedTuple):
    name: str
    won: int
    played: int
    best: int | None
    """The best score; None if all of the games are from before scores."""

    def __str__(self) -> str:
        best = "" if self.best is None else f", best score {self.best}"
        return f"{self.name}: won {self.won} of {self.played}{best}."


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
        "By difficulty": _split(results, levels, lambda r: [_level(r)]) if len(levels) > 1 else [],
        "By variant": _split(results, variants, lambda r: [_variant_words(r.variant)]),
        "By table": _split(results, sizes, lambda r: [some(r.players or 0, "seat")]),
        "By leader": _split(results, leaders, lambda r: r.leaders),
    }
    if not any(result.variant for result in results):
        del ways["By variant"]
    return {title: tallies for title, tallies in ways.items() if tallies}


def streaks(results: Sequence[Result]) -> tuple[int, int]:
    """Wins in a row: now, and at best."""
    runs = [len(list(run)) if won else 0 for won, run in groupby(r.won for r in results)]
    return (runs[-1], max(runs)) if runs else (0, 0)


def daily_streak(results: Sequence[Result], now: str) -> int:
    """Dailies finished on days in a row, up to today or yesterday."""
    played = {result.daily for result in results if not result.given_up}
    day = date.fromisoformat(now) - timedelta(0 if now in played else 1)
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


def marks(game: Result | SaveMeta) -> list[str]:
    named = {"hints": game.hinted, "allies played": game.allies_played}
    return [name for name, marked in named.items() if marked]


def outcome_word(result: Result) -> str:
    return "Given up" if result.given_up else "Won" if result.won else "Lost"


def game_words(result: Result) -> str:
    """As in "Rescue, rank 2, Friar Tuck"."""
    options = Options(
        *(result.game, result.players or 0, result.difficulty, result.variant),
        twists=result.twists,
        omens=result.omens,
        powers=result.powers,
        rank=result.rank,
    )
    kind = "Daily" if result.daily else result.game.title()
    return _text(", ".join([kind, *option_words(options), *result.leaders]))


def day_of(result: Result) -> str:
    return _text(result.finished[:10])


def pages(results: Sequence[Result]) -> dict[str, list[str]]:
    """Everything that the results screen shows, as sentences under headings."""
    done = earned(results)
    return {
        **{entry.title: [*_game_page(game, results)] for game, entry in CATALOGUE.items()},
        "The ladder": [str(climb) for climb in ladder.climbs(results)],
        f"Feats, {len(done)} of {len(FEATS)}": [
            f"{feat.title}, {feat_words(done.get(name))}: {feat.task}"
            for name, feat in FEATS.items()
        ],
        "Latest games": [_sentence(result) for result in results[::-1][:10]] or ["None yet."],
    }


def feat_words(result: Result | None) -> str:
    if result is None:
        return "still to do"
    return f"done on {day_of(result)}{' with help' if result.helped else ''}"


def _game_page(game: str, results: Sequence[Result]) -> Iterator[str]:
    games = [result for result in results if result.game == game]
    if not games:
        yield f"No finished games yet. {COUNTED}"
        return
    yield str(tally("All games", games))
    yield from streak_words(games)
    for tallies in splits(game, games).values():
        yield from map(str, tallies)


def _sentence(result: Result) -> str:
    score = [] if result.score is None else [f"score {result.score}"]
    details = ", ".join([outcome_word(result), *score, *marks(result)])
    return f"{day_of(result)}, {game_words(result)}: {details}."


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
    return (*table, result.twists, result.own_cards)


def _text(text: str) -> str:
    """A result's file can be edited."""
    return clean(text, 2 * TITLE_LENGTH)
