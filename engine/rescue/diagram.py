"""The table as plain text, for `print(view)`. Rows and seats count from 1, as in actions."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from engine.rescue import goals
from engine.rescue.board import Board, Cards
from engine.rescue.cards import Card, RowPlan


def lines(board: Board, faces: Sequence[Cards] = ()) -> Iterator[str]:
    """`faces` are the Sheriff's knowledge of the rows."""
    if board.twists:
        yield f"twists: {', '.join(board.twists)}"
    if board.omen:
        yield f"omen: {board.omen.name}"
    if board.ballad:
        yield f"goal: {goals.sentence(board.ballad.goal)}"
    if board.scheme:
        yield f"scheme: {board.scheme.name} in {board.scheme_in}"
    for number, road in enumerate(board.roads, start=1):
        rows = " | ".join(map(row_text, road.rows))
        yield f"road {number}: {', '.join([road.title, *road.twists])}: {rows}"
    for index, row in enumerate(board.rows):
        known = faces[index] if faces else row.guards
        text = ", ".join(map(_guard, row.guards, known)) or "no guards"
        if row.villagers:
            text = f"{_names(row.villagers)} | {text}"
        yield f"row {index + 1}: {text}"
    for seat, (outlaw, band) in enumerate(zip(board.outlaws, board.bands, strict=True), start=1):
        if outlaw.leader is None:
            yield f"seat {seat}: {' or '.join(card.name for card in outlaw.offer) or 'no leader'}"
            continue
        amounts = {**asdict(band), "renown": outlaw.renown}
        held = [f"{name} {amount}" for name, amount in amounts.items() if amount]
        yield f"seat {seat}: {', '.join([outlaw.leader.name, *held])}"
    if board.rescued:
        yield f"rescued: {_names(board.rescued)}"


def row_text(row: RowPlan) -> str:
    """As a ballad's file would have it."""
    parts = [*row.prisoners, *row.villagers, *row.officers]
    parts += [f"{count} {what}" for what, count in (("blue", row.blue), ("red", row.red)) if count]
    if row.up:
        parts.append("all up" if row.up >= row.blue + row.red else f"{row.up} up")
    return ", ".join(parts)


def _names(cards: Cards) -> str:
    return ", ".join(card.name for card in cards)


def _guard(shown: Card, face: Card) -> str:
    """Wit/Brawn/Stealth; in brackets if only the Sheriff knows them."""
    if face.face_down:
        return f"{shown.kind} ?"
    values = f"{face.wit}/{face.brawn}/{face.stealth}"
    if shown.face_down:
        return f"{shown.kind} ({values})"
    return f"{shown.name if shown.rule else shown.kind} {values}"
