"""Rescuing Robin Hood, as plain mode sees it."""

from collections.abc import Callable, Sequence
from itertools import groupby

from engine import Event, IllegalActionError
from engine.rescue.board import Outwitting
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.effects.twists import TWISTS
from engine.rescue.view import RescueView
from robin_tui.plain.narrator import Names, Narrator, Seen, Topic, seat_named
from robin_tui.rescue.plain import attacks, menus, typed
from robin_tui.rescue.plain.numbers import row_of
from robin_tui.rescue.wording import piles, story, table
from robin_tui.rescue.wording.terms import row_name
from robin_tui.text.words import capital, number


def _story(before: RescueView | None, events: Sequence[Event], names: Names) -> list[str]:
    """Of the steps of a Wit attack only the latest is told, since it sums them up."""
    events = [*(event for event in events[:-1] if event.kind != "outwitted"), *events[-1:]]
    return story.story(events, names, at_castle=before is not None and before.board.at_castle)


def _rows(seen: Seen, words: list[str]) -> list[str]:
    view, wanted = seen.view, [name for name in ATTRIBUTES if name in words]
    rows = [row_of(word) for word in words if word not in wanted] or range(len(view.board.rows))
    if not view.board.rows:
        return ["No row is dealt."]
    if wanted:
        return [_values(view, row, name) for row in rows for name in wanted]
    return [line for row in rows for line in table.row(view, row)]


def _values(view: RescueView, row: int, name: Attribute) -> str:
    """Only one of each guard's three numbers, which is all that an attack has to weigh."""
    faces = view.secret.rows[row] if view.secret else view.board.rows[row].guards
    title = capital(row_name(view.board, row))
    values = []
    for back, run in groupby(faces, key=lambda guard: guard.face_down and guard.kind):
        guards = list(run)
        values += (
            [f"{number(len(guards))} {back} unseen"]
            if back
            else [str(g.value(name)) for g in guards]
        )
    return (
        f"{title}, {name.title()} from place 1: {', '.join(values)}."
        if faces
        else f"{title} is clear."
    )


def _deck(seen: Seen, words: list[str]) -> list[str]:
    outlaws = range(len(seen.view.board.outlaws))
    everyone = words == ["all"] or (not words and seen.view.seat not in outlaws)
    seats = outlaws if everyone else [seat_named(words, seen)]
    if seats[0] not in outlaws:
        raise IllegalActionError("The Sheriff has no deck.")
    return [line for seat in seats for line in piles.deck(seen.view, seat, seen.names)]


def _twists(seen: Seen, words: list[str]) -> list[str]:
    board = seen.view.board
    powers = ((seat, board.power(seat)) for seat in range(len(board.outlaws)))
    lines = table.twists(board)
    lines += [
        f"Later, {table.twist_text(TWISTS[name])}"
        for name in board.standing
        if name not in board.twists
    ]
    lines += [
        f"{seen.names[seat]} has {table.twist_text(power)}" for seat, power in powers if power
    ]
    return lines or ["No twist or power is in force."]


def _forecast(seen: Seen, words: list[str]) -> list[str]:
    return [menus.goal_in_sight(seen.view.board), *piles.castle(seen.view, seen.names)]


def _simply(
    tell: Callable[[RescueView, Names], list[str]],
) -> Callable[[Seen, list[str]], list[str]]:
    return lambda seen, words: tell(seen.view, seen.names)


NARRATOR = Narrator(
    story=_story,
    describe=table.describe,
    choices=menus.choices,
    typed=typed.typed,
    caution=attacks.caution,
    usage=list(typed.USAGE.values()),
    topics=[
        Topic(
            ("row", "rows"), "every guard; row 2 for one row, row 2 wit for its Wit alone", _rows
        ),
        Topic(("bands",), "every band's values and tokens", _simply(piles.bands)),
        Topic(("d", "deck"), "your cards; add a name, or all, for others'", _deck),
        Topic(("forecast",), "what the castle needs, and what you would bring", _forecast),
        Topic(("twists",), "the twists, the omen and the powers", _twists),
        Topic(("g", "unseen"), "the guards that nobody has seen", _simply(piles.unseen)),
        Topic(("f", "forest"), "Sherwood Forest", _simply(piles.forest)),
        Topic(("p", "prison"), "the prisoners", _simply(piles.prisoners)),
        Topic(("v", "villagers"), "the top of each pile of villagers", _simply(piles.tops)),
    ],
    example="brawn 2, for row 2",
    bearings="Guards stand in numbered places. The highest place is the end of the row.",
    midway=lambda view: isinstance(view.board.pending, Outwitting),
    interim=("outwitted", "boosted", "drank"),
)
