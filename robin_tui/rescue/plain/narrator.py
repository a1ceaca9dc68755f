"""Rescuing Robin Hood, as plain mode sees it."""

from collections.abc import Sequence
from itertools import groupby

from engine import Event, IllegalActionError
from engine.rescue.board import Outwitting
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.effects.twists import TWISTS
from engine.rescue.forecast import forecast
from engine.rescue.view import RescueView
from robin_tui.plain.narrator import Narrator, Topic, seat_named, simply
from robin_tui.rescue.plain import attacks, menus, typed
from robin_tui.rescue.plain.numbers import row_of
from robin_tui.rescue.wording import piles, story, table
from robin_tui.rescue.wording.forecast import castle
from robin_tui.rescue.wording.terms import row_name
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Names
from robin_tui.text.words import capital, number


def _story(before: RescueView | None, events: Sequence[Event], names: Names) -> list[str]:
    """Of the steps of a Wit attack only the latest is told, since it sums them up."""
    events = [*(event for event in events[:-1] if event.kind != "outwitted"), *events[-1:]]
    return story.story(events, names, at_castle=before is not None and before.board.at_castle)


def _rows(scene: Scene, words: list[str]) -> list[str]:
    view = scene.view
    wanted = [name for name in ATTRIBUTES if name in words]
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
    if not faces:
        return f"{title} is clear."
    values = []
    for back, run in groupby(faces, key=lambda guard: guard.face_down and guard.kind):
        if back:
            values.append(f"{number(len(list(run)))} {back} unseen")
        else:
            values += [str(guard.value(name)) for guard in run]
    return f"{title}, {name.title()} from place 1: {', '.join(values)}."


def _deck(scene: Scene, words: list[str]) -> list[str]:
    outlaws = range(len(scene.view.board.outlaws))
    everyone = words == ["all"] or (not words and scene.view.seat not in outlaws)
    seats = outlaws if everyone else [seat_named(words, scene)]
    if seats[0] not in outlaws:
        raise IllegalActionError("The Sheriff has no deck.")
    return [line for seat in seats for line in piles.deck(scene.view, seat, scene.names)]


def _twists(scene: Scene, words: list[str]) -> list[str]:
    board = scene.view.board
    lines = table.twists(board)
    for name in board.standing:
        if name not in board.twists:
            lines.append(f"Later, {table.twist_text(TWISTS[name])}")
    for seat in range(len(board.outlaws)):
        if power := board.power(seat):
            lines.append(f"{scene.names[seat]} has {table.twist_text(power)}")
    return lines or ["No twist or power is in force."]


def _forecast(scene: Scene, words: list[str]) -> list[str]:
    ahead = forecast(scene.view.board)
    return [castle(ahead) if ahead else "", *piles.castle(scene.view, scene.names)]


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
        Topic(("bands",), "every band's values and tokens", simply(piles.bands)),
        Topic(("d", "deck"), "your cards; add a name, or all, for others'", _deck),
        Topic(("forecast",), "what the castle needs, and what you would bring", _forecast),
        Topic(("twists",), "the twists, the omen and the powers", _twists),
        Topic(("g", "unseen"), "the guards that nobody has seen", simply(piles.unseen)),
        Topic(("f", "forest"), "Sherwood Forest", simply(piles.forest)),
        Topic(("p", "prison"), "the prisoners", simply(piles.prisoners)),
        Topic(("v", "villagers"), "the top of each pile of villagers", simply(piles.tops)),
    ],
    example="brawn 2, for row 2",
    bearings="Guards stand in numbered places. The highest place is the end of the row.",
    midway=lambda view: isinstance(view.board.pending, Outwitting),
    interim=("outwitted", "boosted", "drank"),
)
