"""Twists at work: omens, the day's changes to the deal, and what follows a trigger."""

from typing import assert_never

from msgspec.structs import replace

from engine.chance import one_of, shuffled
from engine.rescue.board import Board, Cards
from engine.rescue.cards import Layout
from engine.rescue.effects.kinds import Trigger
from engine.rescue.effects.terms import PLAIN, Posting, Reward, Terms
from engine.rescue.effects.twists import NEVER_OMENS, TWISTS
from engine.rescue.events import GuardPosted, OmenSeen, Rewarded, TwistsBegan
from engine.rescue.rules.play import Play


def draw_omen(play: Play) -> None:
    """Show tomorrow's omen: a twist that is not yet known to hold, and has not been drawn."""
    board = play.board
    day = board.day + 1
    if board.omens is None or day > len(board.schedule):
        return
    taken = {*NEVER_OMENS, *board.omens, *board.twists_on(day)}
    at_castle = day == len(board.schedule)
    pile = shuffled(TWISTS.values(), play.luck(f"omen {day}"))
    omen = next((one.name for one in pile if one.name not in taken and one.holds(at_castle)), "")
    board.omens += (omen,)
    if omen:
        play.tell(OmenSeen(day, omen))


def begin(play: Play) -> None:
    """After the deal: announce today's twists, and show tomorrow's omen."""
    board = play.board
    if board.twists:
        play.tell(TwistsBegan(board.day, board.twists))
        _arm_guards(play)
    draw_omen(play)


def end(play: Play) -> None:
    """Give the guards their printed values back, once the rows are cleared."""
    board = play.board
    if board.common_terms.arms_guards:
        board.unseen = tuple(_sorted(unseen, PLAIN) for unseen in board.unseen)
        board.discards = tuple(guard.as_printed for guard in board.discards)
    board.twists = ()


def layout(board: Board) -> Layout:
    """The day's layout with the guards that twists post, as far as there are blue ones left."""
    plans = list(board.layout)
    for row in board.common_terms.posted_at_deal(len(board.outlaws)):
        supply = len(board.unseen[0]) + sum(guard.kind == "blue" for guard in board.discards)
        if sum(plan.blue for plan in plans) < supply:
            plans[row] = replace(plans[row], blue=plans[row].blue + 1)
    return tuple(plans)


def _arm_guards(play: Play) -> None:
    """Give the dealt and the unseen guards today's values. The deal itself used printed ones."""
    board = play.board
    terms = board.common_terms
    if terms.arms_guards:
        board.unseen = tuple(_sorted(unseen, terms) for unseen in board.unseen)
        play.hidden.rows = tuple(_armed(faces, terms) for faces in play.hidden.rows)
        board.rows = tuple(replace(r, guards=_armed(r.guards, terms)) for r in board.rows)


def expose(play: Play) -> None:
    """Turn up the outermost face-down guards of each row, if a twist says so."""
    if count := play.board.common_terms.exposed:
        for index, row in enumerate(play.board.rows):
            hidden = [place for place, guard in enumerate(row.guards) if guard.face_down]
            play.turn_up(index, hidden[-count:])


def trigger(play: Play, happened: Trigger, row: int) -> None:
    """Carry out what today's twists and the active band's power attach to this."""
    board = play.board
    seat = board.turn.seat
    for consequence in board.terms().after(happened, row, board.outlaws[seat].drawn):
        match consequence:
            case Reward(source, what, amount):
                play.give(seat, **{what: amount})
                play.tell(Rewarded(seat, source, what, amount))
            case Posting():
                _post(play, consequence)
            case _:
                assert_never(consequence)


def _post(play: Play, posting: Posting) -> None:
    """No guard joins an empty row, and none comes once the blue deck is used up."""
    source, row = posting
    if play.board.rows[row].guards and (deck := play.guard_deck("blue")):
        luck = play.luck(f"posted {play.board.day} {len(deck)}")
        place = play.post(row, one_of(deck, luck))
        play.tell(GuardPosted(source, row, place))


def _armed(guards: Cards, terms: Terms) -> Cards:
    return tuple(map(terms.armed, guards))


def _sorted(guards: Cards, terms: Terms) -> Cards:
    return tuple(sorted(_armed(guards, terms)))
