"""A run of events, and what was said with them, as lines for the log."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from engine import Event
from engine.rescue import actions as do
from engine.rescue import events as did
from engine.rescue.view import RescueView
from engine.team.calls import Answer
from robin_tui.live.updates import Remark
from robin_tui.rescue.wording import calls
from robin_tui.rescue.wording.log import tell
from robin_tui.session.presenter import Names
from robin_tui.text.words import listed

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
    for first, *rest in _episodes(events):
        if isinstance(first, did.AttackWon | did.AttackFailed):
            yield _attack(first, rest, names, castle)
        elif isinstance(first, _BOOSTS):
            for boost, times in reversed(Counter(reversed([first, *rest])).items()):
                yield tell(boost, names, castle, times)
        else:
            yield tell(first, names, castle)
        if isinstance(first, did.DayBegan):
            castle = is_castle_day()


def _episodes(events: Sequence[Event]) -> Iterator[list[Event]]:
    """The latest first: an attack with its boosts and its rescue, a run of boosts, or one event."""
    told = (event for event in reversed(events) if not isinstance(event, did.TurnedUp))
    episode: list[Event] = []
    for event in told:
        if len(episode) == 1 and _rescues(event, episode[0]):
            episode.insert(0, event)
        elif episode and _leads_to(event, episode[0]):
            episode.append(event)
        else:
            if episode:
                yield episode
            episode = [event]
    if episode:
        yield episode


def _rescues(event: Event, later: Event) -> bool:
    return isinstance(event, did.AttackWon) and isinstance(later, did.Rescued)


def _leads_to(event: Event, later: Event) -> bool:
    if isinstance(later, _BOOSTS):
        return isinstance(event, _BOOSTS)
    if not isinstance(later, did.Attack):
        return False
    if isinstance(event, did.Boosted | did.Cooked | did.Outwitted):
        return event.attribute == later.attribute
    return isinstance(event, did.Drank)


def _attack(attack: did.Attack, parts: Sequence[Event], names: Names, castle: bool) -> str:
    """As in "Ann's Brawn 9 beat 5+3 = 8 in row 2, with 2 Jolliness. Bob is free!"."""
    spent = Counter[str]()
    for event in reversed(parts):
        if isinstance(event, did.Boosted):
            spent["Jolliness"] += 1
        elif isinstance(event, did.Cooked):
            whose = "" if event.owner == event.seat else f"of {names[event.owner]}'s "
            spent[f"{whose}Cookery"] += 1
    text = tell(attack, names, castle)
    if spent:
        text = f"{text[:-1]}, with {listed(f'{count} {what}' for what, count in spent.items())}."
    rescues = (tell(event, names) for event in parts if isinstance(event, did.Rescued))
    return " ".join([text, *rescues])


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
