"""Positions of `rescue` made to order. None of them depends on the built-in cards.

    state = position(brawn=13, row=[guard(brawn=5), guard(brawn=3)])
    state = play(state, "attack brawn 1", "end turn")
    assert table(state).bands[1].brawn == 5

Every position can be played to the end, saved and shown.
"""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

import engine
from engine.rescue.board import Band, Row, Turn
from engine.rescue.cards import BACKS, COLOURS, Card
from tests.engine.playing import changed, play_until, table

FROZEN_PACK = Path(__file__).parent / "frozen_pack"


class Up(NamedTuple):
    """A guard that lies face up. Otherwise only end guards, the Castle and the Sheriff do."""

    card: Card


def guard(colour="blue", wit=1, brawn=1, stealth=1):
    return Card(colour, "Guard", wit, brawn, stealth)


def guards(count, colour="blue", **values):
    return [guard(colour, **values)] * count


def castle(value=1):
    return Card("castle", "The Castle", value, value, value)


def sheriff(value=1):
    return Card("sheriff", "The Sheriff", value, value, value)


def villager(name, tier="bronze", **values):
    return Card(tier, name, **values)


def villagers(count, name="Villager"):
    return tuple(villager(f"{name} {number + 1}", wit=1) for number in range(count))


ROBIN = Card("robin", "Robin Hood", wit=5, brawn=6, stealth=7, jolliness=3)
CAPTIVES = ((villager("Ann", wit=2),), (villager("Bob", brawn=2),), (villager("Cis", stealth=2),))


def new_game(players=2, seed=1, **options):
    """A game on the frozen pack, before leaders are chosen. The first seat starts."""
    return engine.new_game("rescue", players, seed, **{"first": 0, "pack": FROZEN_PACK, **options})


def morning(players=2, seed=1, **options):
    """A game on the frozen pack at its first decision of Day 1."""
    return play_until(new_game(players, seed, **options), lambda board: board.day == 1)


def position(
    row=None,
    *,
    rows=None,
    captives=CAPTIVES,
    deck=None,
    allies=(),
    players=2,
    day=1,
    variant=None,
    board=None,
    **band,
):
    """The first seat's turn. Its trackers and tokens are the other keywords, such as `wit=4`.

    `rows` lists each row's guards from the villagers outwards, and `row` is short for the first
    alone; a row that is not given has one guard whom nobody beats, and an empty one has no
    `captives` either. `deck` replaces the guards that are not dealt, `allies` are the next seats'
    `Band`s, and `board` sets any other field of the board.
    """
    state = morning(players, variant=variant)
    built = state.position
    at, outlaws = built.board, len(built.board.outlaws)
    rows = [*(rows or ([] if row is None else [row]))]
    rows += [guards(1, "red", wit=30, brawn=30, stealth=30)] * (3 - len(rows))
    faces = tuple(tuple(g.card if isinstance(g, Up) else g for g in each) for each in rows)
    shown = [_as_shown(each) for each in rows]
    if deck is None:
        deck = [card for unseen in at.unseen for card in unseen]
    face_down = [
        face
        for backs, cards in zip(shown, faces, strict=True)
        for back, face in zip(backs, cards, strict=True)
        if back.face_down
    ]
    built.hidden.rows = faces
    at.day, at.phase, at.to_act, at.turn, at.robin = day, "turn", 0, Turn(0), ROBIN
    at.unseen = tuple(
        tuple(sorted(card for card in (*deck, *face_down) if card.kind == colour))
        for colour in COLOURS
    )
    at.rows = tuple(
        Row(tuple(held) if backs and not at.at_castle else (), backs)
        for held, backs in zip(captives, shown, strict=True)
    )
    at.bands = (Band(**band), *allies, *[Band()] * (outlaws - 1 - len(allies)))
    at.layout = at.layouts[at.today.period][0]
    for card in (card for cards in faces for card in cards if card.fixed):
        setattr(at, card.kind, card)
    # A day after which decks are refined begins with only four cards left to draw.
    if at.today.keep:
        at.outlaws = tuple(replace(o, deck=(), discards=o.deck) for o in at.outlaws)
    return changed(engine.State.at(state.options, built), **(board or {}))


def siege(wall=None, courtyard=None, inner=None, *, variant=None, **keywords):
    """`position` on the last day. Give the Castle and the Sheriff their places in the rows."""
    wall = [castle()] if wall is None else wall
    courtyard = guards(1) if courtyard is None else courtyard
    rows = [wall, courtyard, inner or [sheriff(), guard()]]
    return position(rows=rows, day=3 if variant == "short" else 5, variant=variant, **keywords)


def evening(rescued=(), *, board=None, **keywords):
    """The first decision after the day's last turn, in which nobody attacked."""
    state = position(board={"rescued": tuple(rescued), **(board or {})}, **keywords)
    for _ in table(state).outlaws:
        state = state.apply("end turn")
    return state


def seen(state, row):
    """A row's guards as all see them, with None for one that is face down. Rows count from 1."""
    return [None if card.face_down else card for card in table(state).rows[row - 1].guards]


def _as_shown(row):
    shown = []
    for place, card in enumerate(row, 1):
        if isinstance(card, Up):
            shown.append(card.card)
        else:
            shown.append(card if card.fixed or place == len(row) else BACKS[card.kind])
    return tuple(shown)
