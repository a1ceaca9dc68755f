"""The cards that a row names: its prisoners, and its officers from the deal until they fall."""

from collections.abc import Iterable

from engine.piles import put, without
from engine.rescue.board import COURTYARD, Board, Cards, Row
from engine.rescue.cards import Card
from engine.rescue.events import OfficerAppeared, OfficerEscaped, OfficerFell
from engine.rescue.lore import Deed
from engine.rescue.rules import twisting
from engine.rescue.rules.play import Play


def take_places(play: Play) -> None:
    """Whoever has been freed or defeated already stays away. Officers stand innermost."""
    board = play.board
    for index, plan in enumerate(board.layout):
        row = board.rows[index]
        prisoners = _called(board, plan.prisoners, "wings", "jail")
        board.rows = put(board.rows, index, Row(prisoners + row.villagers, row.guards))
        _stand(play, index, _called(board, plan.officers, "wings", "retinue"))
    if board.at_castle:
        _stand(play, COURTYARD, board.retinue)
        board.retinue = ()


def standing(board: Board) -> list[tuple[int, int, Card]]:
    """The row, the place and the card of each officer on the table."""
    return [
        (index, place, guard)
        for index, row in enumerate(board.rows)
        for place, guard in enumerate(row.guards)
        if guard.rule
    ]


def card_of(board: Board, name: str) -> Card | None:
    """The prisoner or the officer whom a road names, unless he is past being dealt."""
    waiting = (board.wings, board.retinue, board.jail, *board.piles)
    return next((card for cards in waiting for card in cards if card.name == name), None)


def fall(play: Play, officer: Card, row: int) -> None:
    """His rule ends, and the active band has his reward."""
    board = play.board
    seat = board.turn.seat
    board.orders = without(board.orders, [officer.rule])
    play.tell(OfficerFell(seat, officer.as_printed))
    for reward in board.terms().bounty(officer.rule, board.outlaws[seat].drawn):
        twisting.grant(play, reward, seat)
    twisting.trigger(play, "officer", row)
    board.defeated += (Deed(officer.name, board.day),)


def escape(play: Play) -> None:
    """At nightfall, those who still stand leave the rows."""
    for row, place, officer in reversed(standing(play.board)):
        play.take_out(row, [place])
        play.board.retinue += (officer.as_printed,)
        play.tell(OfficerEscaped(officer.as_printed))


def _called(board: Board, names: tuple[str, ...], *places: str) -> Cards:
    """Take the cards of these names out of those of the board's piles."""
    called: list[Card] = []
    for place in places:
        cards = [card for card in getattr(board, place) if card.name in names]
        setattr(board, place, without(getattr(board, place), cards))
        called += cards
    return tuple(called)


def _stand(play: Play, row: int, officers: Iterable[Card]) -> None:
    for officer in officers:
        play.insert(row, 0, officer, face_down=False)
        play.board.orders += (officer.rule,)
        play.tell(OfficerAppeared(row, officer))
