"""All that a player is told when a game ends, and entering it in their results."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine import BALLADS, State
from robin_tui.deals import deal_codes
from robin_tui.deals.catalogue import GameRequest, option_words
from robin_tui.deals.seating import SaveMeta
from robin_tui.results import book, entering, ladder, suggestions
from robin_tui.results.feats import FEATS, Feat, earned
from robin_tui.results.scorecard import Scorecard, Seats
from robin_tui.results.suggestions import Suggestion
from robin_tui.results.tallies import personal_best
from robin_tui.storage.results import Result, Results
from robin_tui.text.words import listed

UNCOUNTED = {
    "counted": "Not counted: your results do not have this game.",
    "seeded": "Not counted: a chosen deal.",
    "practice": "Not counted: practice.",
    "repeat": "Not counted: not the first try at the day's deal.",
}
ENDINGS = {"liberated": "Sheriff beaten", "freed": "Robin freed"}


class Report(Struct, frozen=True, kw_only=True):
    card: Scorecard
    chance: str = ""
    """The chance to win before the last day or round, in words."""
    best: int | None = None
    """The score to beat, from other games of this kind."""
    new_best: bool = False
    feats: tuple[Feat, ...] = ()
    """Those that are done for the first time."""
    opened: str = ""
    """A sentence on the rank that this win opens."""
    companion: str = ""
    """The name of the one whom this ballad has won, the first time that it does."""
    in_the_book: str = ""
    """What else it changes there."""
    note: str = ""
    """Why the game does not count, or how it is marked."""
    suggestion: Suggestion | None = None
    rematch: GameRequest
    own_cards: bool
    """A rematch needs its pack chosen again."""
    code: str
    daily_line: str
    """To paste to friends; empty for any other game."""

    @property
    def score_words(self) -> str:
        if self.best is None:
            return ""
        if self.new_best:
            return f"Your best yet! It was {self.best}."
        return f"Your best is {self.best}."

    @property
    def to_pass_on(self) -> str:
        if self.daily_line:
            return self.daily_line
        return f"{deal_codes.COMMAND} {self.code}" if self.code else ""

    @property
    def news(self) -> list[str]:
        feats = [f"Feat: {feat.title}. {feat.task}" for feat in self.feats]
        joins = self.companion and f"{self.companion} joins you, as a companion in greenwood."
        return [*feats, *filter(None, [self.opened, joins, self.in_the_book])]

    def lines(self) -> Iterator[str]:
        """As sentences, the most important first."""
        card = self.card
        yield card.headline if card.headline.endswith("!") else f"{card.headline}."
        yield card.margin
        if card.story:
            yield card.story
        yield from map(str, card.aims)
        yield f"Score: {card.score}. {self.score_words}".strip()
        yield from self.news
        days = listed(f"{day.freed} of {day.held}" for day in card.days)
        any_held = any(day.held for day in card.days)
        yield f"{card.haul}. Day by day: {days}." if any_held else f"{card.haul}."
        yield f"Best moment. {card.best_moment}"
        yield f"Luck. {card.luck}"
        if self.chance:
            yield f"Chance. {self.chance}"
        yield from card.standings
        if self.note:
            yield self.note
        if self.to_pass_on:
            yield self.daily_line or f"Pass this deal on: {self.to_pass_on}"


def finish(state: State, meta: SaveMeta, seats: Seats, card: Scorecard, results: Results) -> Report:
    """The end as the people in `seats` see it."""
    meta = replace(meta, standing=entering.standing(state, meta, results))
    entered = results.of(meta.id) if seats and meta.standing == "counted" else None
    counted = entered is not None
    result = entering.result_of(state, meta, seats, card)
    if entered:
        result = replace(result, finished=entered.finished, rehearsed=entered.rehearsed)
    known = results.all() if seats else []
    earlier = [r for r in known if r.id != result.id and r.finished <= result.finished]
    best = personal_best(result, earlier)
    done = earned(earlier)
    so_far = [*earlier, result] if counted else earlier
    return Report(
        card=card,
        best=best,
        new_best=counted and best is not None and card.score > best,
        feats=tuple(FEATS[name] for name in card.feats if counted and name not in done),
        opened=_opened(result, earlier) if counted else "",
        companion=_companion(result, earlier) if counted else "",
        in_the_book=_in_the_book(result, earlier) if counted else "",
        note=_note(meta, result, counted) if seats else "",
        suggestion=suggestions.suggest(state, meta, card, result, so_far) if seats else None,
        rematch=suggestions.rematch(state, meta),
        own_cards=result.own_cards and result.ballad is None,
        code=deal_codes.write(state),
        daily_line=daily_line(state, meta, card, result),
    )


def daily_line(state: State, meta: SaveMeta, card: Scorecard, result: Result) -> str:
    """As in "Robin daily 2030-01-01, Fog: 3/4 4/4 2/5 5/5, freed, 412 [Sherwood 3a3f6c]"."""
    if meta.daily is None or state.outcome is None:
        return ""
    name = ", ".join([f"Robin daily {meta.daily}", *option_words(state.options)])
    days = " ".join(f"{day.freed}/{day.held}" for day in card.days)
    ending = ENDINGS.get(state.outcome.ending, "lost")
    remarks = result.marks
    if meta.standing != "counted":
        remarks.append("not the first try")
    small_print = f" ({', '.join(remarks)})" if remarks else ""
    return f"{name}: {days}, {ending}, {card.score} points{small_print} [{state.options.cards}]"


def _note(meta: SaveMeta, result: Result, counted: bool) -> str:
    if not counted and result.won and result.ballad in BALLADS:
        return f"{UNCOUNTED[meta.standing]} {book.COUNTED}"
    if not counted:
        return UNCOUNTED[meta.standing]
    notes = []
    if result.helped:
        notes.append(f"Marked in your results: {listed(result.marks)}.")
    if result.rank and not ladder.counts(result):
        notes.append(ladder.COUNTED)
    return " ".join(notes)


def _companion(result: Result, earlier: Sequence[Result]) -> str:
    before = book.companions(earlier)
    return next((name for name in book.companions([result]) if name not in before), "")


def _in_the_book(result: Result, earlier: Sequence[Result]) -> str:
    before = book.records(earlier)
    after = book.records([*earlier, result])
    if not result.won or result.ballad not in after:
        return ""
    for name, record in after.items():
        if record.is_open and not before[name].is_open and name != result.ballad:
            return f"{BALLADS[name].title} is open."
    if after[result.ballad].mark == before[result.ballad].mark:
        return ""
    return f"The book: {book.tally([*earlier, result])}."


def _opened(result: Result, earlier: Sequence[Result]) -> str:
    if not result.won or not ladder.counts(result):
        return ""
    steps = zip(ladder.climbs(earlier), ladder.climbs([*earlier, result]), strict=True)
    risen = [after for before, after in steps if after.best > before.best]
    if not risen:
        return ""
    who = listed(climb.leader.name for climb in risen)
    if risen[0].best == risen[0].next:
        return f"The top of the ladder, with {who}!"
    return f"Rank {risen[0].next} is open for {who}."
