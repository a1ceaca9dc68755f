"""The table in sentences. A count is always of guards, and a position is always a "place"."""

from collections.abc import Sequence
from itertools import groupby

from engine.rescue import odds
from engine.rescue.board import Board, Keeping, Moving, Outwitting, Scouting, Sneaking
from engine.rescue.cards import ATTRIBUTES, Card
from engine.rescue.effects.kinds import Twist
from engine.rescue.orders import yet_to_attack
from engine.rescue.view import RescueView
from robin_tui.rescue.wording import in_force, roads
from robin_tui.rescue.wording.terms import (
    guard_name,
    names_of,
    row_name,
    strengths,
    tokens_of,
    values_of,
)
from robin_tui.session.presenter import Names
from robin_tui.text.words import capital, listed, number, some

DAYTIME = ("scheme", "starter", "ruse", "turn")
MOST_LISTED = 6
"""More face-up guards than this in a row are counted, unless the row itself is asked for."""


def describe(view: RescueView, names: Names) -> list[str]:
    """What matters to the decision at hand. Each line changes only when its subject does."""
    board = view.board
    lines = [*ballad(board), *twists(board)]
    for road in board.roads:
        lines += roads.in_full(board, road)
    if board.phase in DAYTIME:
        lines += map(str, (*in_force.schemes(board), *in_force.officers(board)))
        for index in range(len(board.rows)):
            lines += row(view, index, brief=True)
        lines += [_band(board, seat, names) for seat in range(len(board.outlaws))]
    if board.phase == "turn":
        lines += map(str, in_force.of_cards(board, board.outlaws[board.turn.seat].drawn))
    if board.day and not board.lending:
        scores = (f"{names[seat]} has {one.renown}" for seat, one in enumerate(board.outlaws))
        lines.append(f"Renown: {', '.join(scores)}.")
    if view.options.traits.opponent and board.day:
        lines.append(f"The Sheriff has {some(board.ruses, 'ruse')} left.")
    return [line for line in (*lines, under_way(board)) if line]


def ballad(board: Board) -> list[str]:
    if board.ballad is None:
        return []
    opening = board.ballad.story if board.day <= 1 else ""
    return [opening, in_force.verse(board), *map(str, in_force.aims(board))]


def twists(board: Board) -> list[str]:
    lines = [twist_text(twist) for twist in board.in_force]
    if board.omen:
        lines.append(f"Tomorrow's omen is {twist_text(board.omen)}")
    return lines


def twist_text(twist: Twist) -> str:
    return f"{twist.title}: {twist.sentence}"


def _band(board: Board, seat: int, names: Names) -> str:
    band = board.bands[seat]
    if board.phase == "scheme":
        return ""
    if seat == board.turn.seat or yet_to_attack(board, seat):
        return f"{names[seat]} has {values_of(band)}."
    tokens = [token for token in tokens_of(band) if not token.startswith("Mead")]
    if tokens and board.lending:
        return f"{names[seat]} can still lend {listed(tokens)}."
    return ""


def under_way(board: Board) -> str:
    match board.pending:
        case Sneaking(picks=picks) | Scouting(picks=picks) | Moving(picks=picks) if picks:
            return f"Picked: {places(picks)}."
        case Outwitting(index, faced):
            guards = board.rows[index].guards
            spare = board.band.wit - sum(guard.wit for guard in guards[-faced:])
            after = guards[-faced - 1]
            wit = guard_name(after) if after.face_down else f"one with Wit {after.wit}"
            return f"Outwitted: {some(faced, 'guard')}, with {spare} Wit to spare. Next is {wit}."
        case Keeping(kept) if kept:
            return f"Kept: {names_of(kept)}."
    return ""


def places(indices: Sequence[int]) -> str:
    """As in "place 2", "places 1 and 4" and "places 3 to 6"."""
    found = sorted(index + 1 for index in indices)
    if len(found) == 1:
        return f"place {found[0]}"
    if len(found) > 2 and found[-1] - found[0] == len(found) - 1:
        return f"places {found[0]} to {found[-1]}"
    return f"places {listed(map(str, found))}"


def row(view: RescueView, index: int, brief: bool = False) -> list[str]:
    """Its villagers, and its guards outwards. The Sheriff hears the face-down ones too."""
    held = view.board.rows[index]
    title = capital(row_name(view.board, index))
    if not held.guards:
        return [f"{title} is clear."]
    faces = view.secret.rows[index] if view.secret else held.guards
    parts = [f"{title} has {some(len(faces), 'guard')}."]
    shown = [face for face in faces if not face.face_down]
    if brief and len(shown) > MOST_LISTED:
        parts.append(_counted(held.guards, shown, secret=view.secret is not None))
        parts += [*_one_by_one(held.guards, faces)[-1:], f"Type row {index + 1} for the rest."]
    else:
        parts += _one_by_one(held.guards, faces)
    if not brief and len(faces) > 1:
        parts.append(_totals(view, index))
    if held.villagers:
        knacks = map(str, in_force.of_cards(view.board, held.villagers))
        holds = f"{title} holds {listed(map(villager, held.villagers))}."
        return [" ".join([holds, *knacks]), " ".join(parts)]
    return [" ".join(parts)]


def villager(card: Card) -> str:
    return f"{card.name} ({values_of(card)})"


def _one_by_one(guards: Sequence[Card], faces: Sequence[Card]) -> list[str]:
    parts = []
    for _, run in groupby(range(len(faces)), key=lambda x: faces[x] if faces[x].face_down else x):
        spots = list(run)
        guard = guards[spots[0]]
        face = faces[spots[0]]
        if face.face_down:
            what = f"{number(len(spots))} {face.kind}, face down"
        else:
            name = guard_name(face) if face.fixed else face.kind
            if face.officer:
                name = face.name
            if guard.face_down:
                name += ", face down"
            what = f"{name}, {strengths(face)}"
        parts.append(f"In {places(spots)}: {what}.")
    return parts


def _counted(guards: Sequence[Card], shown: Sequence[Card], secret: bool) -> str:
    sums = ", ".join(f"{n.title()} {sum(g.value(n) for g in shown)}" for n in ATTRIBUTES)
    if secret or len(shown) == len(guards):
        return f"Together they have {sums}."
    backs = [guard.kind for guard in guards if guard.face_down]
    hidden = listed(f"{number(backs.count(kind))} {kind}" for kind in dict.fromkeys(backs))
    return f"The {number(len(shown))} face up have {sums}. Face down: {hidden}."


def _totals(view: RescueView, index: int) -> str:
    if view.secret:
        sums = [odds.true_total(view.secret.rows, name, index) for name in ATTRIBUTES]
    else:
        sums = [round(odds.total(view.board, name, index).expected) for name in ATTRIBUTES]
    figures = ", ".join(f"{name.title()} {n}" for name, n in zip(ATTRIBUTES, sums, strict=True))
    if not view.secret and any(guard.face_down for guard in view.board.rows[index].guards):
        return f"Expected totals: {figures}."
    return f"Totals: {figures}."
