"""The last day: the Castle, Robin and the Sheriff (rules 33–39)."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.rescue.board import COURTYARD, SHERIFFS_ROW, WALL, Board
from engine.rescue.cards import Card
from engine.rescue.events import CastleFell, RobinFreed, SheriffFell
from engine.rescue.rules.play import Play


def raise_walls(play: Play) -> None:
    board = play.board
    play.insert(WALL, len(board.rows[WALL].guards), board.castle, face_down=False)
    play.insert(SHERIFFS_ROW, 0, board.sheriff, face_down=False)


def castle_bonus(board: Board) -> int:
    return len(board.forest) // 3


def sheriff_beaten(board: Board) -> bool:
    return board.at_castle and not board.rows[SHERIFFS_ROW].guards


def reward(play: Play, defeated: Iterable[Card]) -> None:
    board = play.board
    seat = play.board.turn.seat
    for guard in defeated:
        if guard.kind == "castle":
            play.give(seat, jolliness=castle_bonus(board))
            play.tell(CastleFell(seat, castle_bonus(board)))
        elif guard.kind == "sheriff":
            play.tell(SheriffFell(seat, board.jail))
            board.forest = board.forest + board.jail
            board.jail = ()


def free_robin_if_unguarded(play: Play) -> None:
    board = play.board
    robin = play.board.robin
    if board.robin_free or board.rows[WALL].guards or board.rows[COURTYARD].guards:
        return
    board.robin_free = True
    play.give(
        board.turn.seat,
        wit=robin.wit,
        brawn=robin.brawn,
        stealth=robin.stealth,
        jolliness=robin.jolliness,
    )
    if len(board.outlaws) == 1:
        board.turn = replace(board.turn, allowed=3)
    play.tell(RobinFreed(board.turn.seat, robin))
