"""Jolliness, Mead and the three skills (rules 21–25, 36)."""

from engine.rescue.board import SHERIFFS_ROW, Board, Moving, Scouting, Smiting, Spot
from engine.rescue.cards import Attribute
from engine.rescue.events import Boosted, Cooked, Drank, GuardMoved, PrayedAway, Scouted
from engine.rescue.rules import rows
from engine.rescue.rules.play import Play


def boost(play: Play, attribute: Attribute) -> None:
    seat = play.board.turn.seat
    play.give(seat, jolliness=-1, **{attribute: 1})
    play.tell(Boosted(seat, attribute))


def drink(play: Play) -> None:
    seat = play.board.turn.seat
    play.give(seat, mead=-1, jolliness=1)
    play.tell(Drank(seat))


def cook(play: Play, owner: int, attribute: Attribute) -> None:
    seat = play.board.turn.seat
    amount = play.board.terms(owner).cookery
    play.give(owner, cookery=-1)
    play.give(seat, **{attribute: amount})
    play.tell(Cooked(seat, owner, attribute, amount))


def scout(play: Play, scouting: Scouting) -> None:
    """Turn up the guards once they are picked, or at once if the row leaves no choice."""
    board = play.board
    row = scouting.row
    places = face_down(board, row)
    wanted = board.terms(scouting.owner).scouted
    if len(places) > wanted:
        if len(scouting.picks) < wanted:
            board.pending = scouting
            return
        places = sorted(scouting.picks)
    board.pending = None
    play.give(scouting.owner, scouting=-1)
    play.tell(Scouted(board.turn.seat, scouting.owner, row))
    play.turn_up(row, places)


def move(play: Play, moving: Moving, row: int, place: int) -> None:
    board = play.board
    source = moving.row
    (picked,) = moving.picks
    shown = board.rows[source].guards[picked]
    face = play.hidden.rows[source][picked]
    board.pending = None
    play.give(moving.owner, prayer=-1)
    play.take_out(source, [picked])
    play.insert(row, place, face, shown.face_down)
    play.tell(GuardMoved(board.turn.seat, moving.owner, shown, source, row, place))
    rows.settle(play)


def smite(play: Play, smiting: Smiting, place: int) -> None:
    play.board.pending = None
    for owner in smiting.owners:
        play.give(owner, prayer=-1)
    guards = play.turn_up(smiting.row, [place])
    play.tell(PrayedAway(play.board.turn.seat, smiting.owners, smiting.row, guards, (place,)))
    rows.defeat(play, smiting.row, [place])


def face_down(board: Board, row: int) -> list[int]:
    return [place for place, guard in enumerate(board.rows[row].guards) if guard.face_down]


def scoutable(board: Board) -> list[int]:
    """The rows with a face-down guard."""
    found = []
    for index, row in enumerate(board.rows):
        for guard in row.guards:
            if guard.face_down:
                found.append(index)
                break
    return found


def mortals(board: Board, row: int) -> range:
    """The places of the guards that Prayer can touch: all but the Sheriff's and the Castle's."""
    guards = board.rows[row].guards
    if not guards or (board.orders and board.warden(row)):
        return range(0)
    return range(guards[0].kind == "sheriff", len(guards) - (guards[-1].kind == "castle"))


def can_move_from(board: Board, row: int) -> bool:
    if len(board.rows[row].guards) > 2 and not board.orders:  # One fixed guard at most.
        return True
    count = len(mortals(board, row))
    return count > 1 or (count == 1 and len(receiving_rows(board, row)) > 1)


def receiving_rows(board: Board, source: int) -> list[int]:
    """The rows that a guard of the source row may be moved to, that row among them."""
    guarded = [index for index, row in enumerate(board.rows) if row.guards]
    if board.at_castle and board.gate_bars(source, SHERIFFS_ROW):
        guarded.remove(SHERIFFS_ROW)
    return guarded


def destinations(board: Board, source: int, picked: int) -> list[Spot]:
    """Anywhere else in a guarded row, but not before the Castle or behind the Sheriff."""
    spots: list[Spot] = []
    for row in receiving_rows(board, source):
        guards = board.rows[row].guards
        first = guards[0].kind == "sheriff"
        last = len(guards) - (row == source) - (guards[-1].kind == "castle")
        spots += [(row, place) for place in range(first, last + 1)]
    spots.remove((source, picked))
    return spots
