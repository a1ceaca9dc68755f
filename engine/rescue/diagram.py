"""The table as plain text, for `print(view)`. Rows and seats count from 1, as in actions."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from engine.rescue.board import Board, Cards
from engine.rescue.cards import Card


def lines(board: Board, faces: Sequence[Cards] = ()) -> Iterator[str]:
    """`faces` are the Sheriff's knowledge of the rows."""
    if board.twists:
        yield f"twists: {', '.join(board.twists)}"
    if board.omen:
        yield f"omen: {board.omen.name}"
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


def _names(cards: Cards) -> str:
    return ", ".join(card.name for card in cards)


def _guard(shown: Card, face: Card) -> str:
    """Wit/Brawn/Stealth; in brackets if only the Sheriff knows them."""
    if face.face_down:
        return f"{shown.kind} ?"
    values = f"{face.wit}/{face.brawn}/{face.stealth}"
    if shown.face_down:
        return f"{shown.kind} ({values})"
    return f"{shown.kind} {values}"
