"""Rescuing Robin Hood, as plain mode sees it."""

from collections.abc import Callable, Sequence

from engine import Event, IllegalActionError
from engine.rescue.board import Outwitting
from engine.rescue.cards import Card
from engine.rescue.packs import built_in
from engine.rescue.powers import POWERS
from engine.rescue.twists import TWISTS
from engine.rescue.view import RescueView
from robin_tui.plain.narrator import Names, Narrator, Seen, Topic, seat_named
from robin_tui.rescue import cast
from robin_tui.rescue.plain import attacks, menus, typed
from robin_tui.rescue.plain.numbers import row_of
from robin_tui.rescue.wording import calls, piles, story, table
from robin_tui.rescue.wording.terms import strengths, values_of

HEADINGS = {
    "leader": "Leaders",
    "starting": "Starting villagers",
    "bronze": "Bronze villagers",
    "silver": "Silver villagers",
    "gold": "Gold villagers",
    **dict.fromkeys(("robin", "castle", "sheriff"), "Robin, the Castle and the Sheriff"),
    **dict.fromkeys(("blue", "red"), "Guards"),
}


def _story(before: RescueView | None, events: Sequence[Event], names: Names) -> list[str]:
    return story.story(events, names, at_castle=before is not None and before.board.at_castle)


def _rows(seen: Seen, words: list[str]) -> list[str]:
    rows = [row_of(word) for word in words] or range(len(seen.view.board.rows))
    if not seen.view.board.rows:
        return ["No row is dealt."]
    return [line for row in rows for line in table.row(seen.view, row)]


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


def _card(card: Card) -> tuple[str, str]:
    if card.kind in ("blue", "red"):
        return f"{card.kind.title()} {cast.rank(card).lower()}", cast.character(card)
    values = strengths(card) if card.fixed else values_of(card)
    return card.name or f"The {card.kind.title()}", f"{values}. {cast.character(card)}"


def cards() -> dict[str, list[tuple[str, str]]]:
    """Guards are listed by rank, since many cards share each."""
    found: dict[str, list[tuple[str, str]]] = {heading: [] for heading in HEADINGS.values()}
    for card in sorted(built_in().cards):
        if (entry := _card(card)) not in found[HEADINGS[card.kind]]:
            found[HEADINGS[card.kind]].append(entry)
    found["Twists"] = [(twist.title, twist.sentence) for twist in TWISTS.values()]
    found["Powers"] = [(power.title, power.sentence) for power in POWERS.values()]
    return found


NARRATOR = Narrator(
    story=_story,
    describe=table.describe,
    choices=menus.choices,
    typed=typed.typed,
    caution=attacks.caution,
    usage=list(typed.USAGE.values()),
    topics=[
        Topic(("row", "rows"), "every guard and the totals; row 2 for one row", _rows),
        Topic(("bands",), "every band's values and tokens", _simply(piles.bands)),
        Topic(("d", "deck"), "your cards; add a name, or all, for others'", _deck),
        Topic(("forecast",), "what the castle needs, and what you would bring", _forecast),
        Topic(("twists",), "the twists, the omen and the powers", _twists),
        Topic(("g", "unseen"), "the guards that nobody has seen", _simply(piles.unseen)),
        Topic(("f", "forest"), "Sherwood Forest", _simply(piles.forest)),
        Topic(("p", "prison"), "the prisoners", _simply(piles.prisoners)),
        Topic(("v", "villagers"), "the top of each pile of villagers", _simply(piles.tops)),
    ],
    cards=cards,
    call_heading=calls.heading,
    midway=lambda view: isinstance(view.board.pending, Outwitting),
    interim=("outwitted",),
    dawn="bands_drawn",
)
