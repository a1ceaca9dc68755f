"""A run of events, and what was said with them, as lines for the log."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from engine import Event
from engine.calls import Answer
from engine.rescue import actions as do
from engine.rescue import events as did
from engine.rescue.view import RescueView
from robin_tui.live.updates import Remark
from robin_tui.presenter import Names
from robin_tui.rescue.wording import calls
from robin_tui.rescue.wording.log import tell

_BOOSTS = (did.Drank, did.Boosted, did.Cooked)
_WORTH_SAYING = (do.AttackWit, do.AttackBrawn, do.AttackStealth)
"""The last steps of the plans that say more than the log will."""


def story(
    events: Sequence[Event], names: Names, last: int | None = None, at_castle: bool = False
) -> list[str]:
    """The `last` lines, or all. `at_castle` says where the first event happens."""
    if last is None:
        return list(filter(None, _lines(events, names, at_castle)))
    lines, end = list[str](), len(events)
    for start in reversed(range(end)):  # A day at a time, and no more days than are needed.
        if len(lines) >= last:
            break
        if start == 0 or isinstance(events[start], did.DayBegan):
            lines[:0], end = filter(None, _lines(events[start:end], names, at_castle)), start
    return lines[max(0, len(lines) - last) :]


def _lines(events: Sequence[Event], names: Names, at_castle: bool) -> Iterator[str]:
    for boosts, run in groupby(events, key=lambda event: isinstance(event, _BOOSTS)):
        if boosts:
            for boost, times in Counter(run).items():
                yield tell(boost, names, at_castle, times)
            continue
        for event in run:
            if isinstance(event, did.DayBegan):
                at_castle = not event.villagers
            yield tell(event, names, at_castle)


def spoken(said: Iterable[Remark], names: Names, with_odds: bool = True) -> list[str]:
    """Each remark as "Name: words"."""
    texts = ((remark.seat, _words(remark, names, with_odds)) for remark in said)
    return [f"{names[seat]}: {text}" for seat, text in texts if text]


def _words(remark: Remark, names: Names, with_odds: bool) -> str:
    view, what = remark.view, remark.what
    assert isinstance(view, RescueView)
    if isinstance(what, tuple):
        says = isinstance(what[-1], _WORTH_SAYING)
        return calls.plan(view, what, names, with_odds) if says else ""
    if isinstance(what, Answer):
        return calls.answer(view, what, names)
    return calls.speech(view, what, names, with_odds)
