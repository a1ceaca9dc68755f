"""A run of events, and what was said with them, as lines for the log."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from engine import Event
from engine.rescue import actions as do
from engine.rescue import events as did
from engine.rescue.view import RescueView
from engine.team.calls import Answer
from robin_tui.live.updates import Remark
from robin_tui.rescue.wording import calls
from robin_tui.rescue.wording.log import tell
from robin_tui.session.presenter import Names

_BOOSTS = (did.Drank, did.Boosted, did.Cooked)
_WORTH_SAYING = (do.AttackWit, do.AttackBrawn, do.AttackStealth)
"""The last steps of the plans that say more than the log will."""


def story(
    events: Sequence[Event], names: Names, last: int | None = None, at_castle: bool = False
) -> list[str]:
    """The `last` lines, or all. `at_castle` says where the first event happens."""
    latest_first = filter(None, _backwards(events, names, at_castle))
    lines = list(islice(latest_first, last))
    lines.reverse()
    return lines


def _backwards(events: Sequence[Event], names: Names, at_castle: bool) -> Iterator[str]:
    """The latest line first, so that a screen pays only for those that it shows."""
    days = (event for event in reversed(events) if isinstance(event, did.DayBegan))

    def is_castle_day() -> bool:
        day = next(days, None)
        return not day.villagers if day else at_castle

    castle = is_castle_day()
    for boosts, run in groupby(reversed(events), key=lambda event: isinstance(event, _BOOSTS)):
        if boosts:
            for boost, times in reversed(Counter(reversed(list(run))).items()):
                yield tell(boost, names, castle, times)
            continue
        for event in run:
            yield tell(event, names, castle)
            if isinstance(event, did.DayBegan):
                castle = is_castle_day()


def spoken(said: Iterable[Remark], names: Names, with_odds: bool = True) -> list[str]:
    """Each remark as "Name: words"."""
    texts = ((remark.seat, _words(remark, names, with_odds)) for remark in said)
    return [f"{names[seat]}: {text}" for seat, text in texts if text]


def _words(remark: Remark, names: Names, with_odds: bool) -> str:
    view = remark.view
    what = remark.what
    assert isinstance(view, RescueView)
    if isinstance(what, tuple):
        if not isinstance(what[-1], _WORTH_SAYING):
            return ""
        return calls.plan(view, what, names, with_odds)
    if isinstance(what, Answer):
        return calls.answer(view, what, names)
    return calls.speech(view, what, names, with_odds)
