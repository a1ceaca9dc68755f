"""Twists at work: omens, the day's changes to the deal, and what follows a trigger."""

from msgspec.structs import replace

from engine.chance import one_of, shuffled
from engine.rescue import strength
from engine.rescue.board import Board, Cards
from engine.rescue.cards import Layout
from engine.rescue.effects import powers
from engine.rescue.effects.kinds import PLAIN, Expose, Gain, Post, Terms, Trigger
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
    if powers.terms(board.twists).arms:
        board.unseen = tuple(_sorted(unseen, PLAIN) for unseen in board.unseen)
        board.discards = tuple(guard.as_printed for guard in board.discards)
    board.twists = ()


def layout(board: Board) -> Layout:
    """The day's layout with the guards that twists post, as far as there are blue ones left."""
    plans = list(board.layout)
    for post in powers.terms(board.twists).all(Post):
        supply = len(board.unseen[0]) + sum(guard.kind == "blue" for guard in board.discards)
        for row in post.rows * post.guards(len(board.outlaws)):
            if sum(plan.blue for plan in plans) < supply:
                plans[row] = replace(plans[row], blue=plans[row].blue + 1)
    return tuple(plans)


def _arm_guards(play: Play) -> None:
    """Give the dealt and the unseen guards today's values. The deal itself used printed ones."""
    board, terms = play.board, powers.terms(play.board.twists)
    if terms.arms:
        board.unseen = tuple(_sorted(unseen, terms) for unseen in board.unseen)
        play.hidden.rows = tuple(_armed(faces, terms) for faces in play.hidden.rows)
        board.rows = tuple(replace(r, guards=_armed(r.guards, terms)) for r in board.rows)


def expose(play: Play) -> None:
    """Turn up the outermost face-down guards of each row, if a twist says so."""
    for effect in powers.terms(play.board.twists).all(Expose):
        for index, row in enumerate(play.board.rows):
            hidden = [place for place, guard in enumerate(row.guards) if guard.face_down]
            play.turn_up(index, hidden[-effect.guards :])


def trigger(play: Play, happened: Trigger, row: int) -> None:
    """Carry out what today's twists and the active band's power attach to this."""
    board = play.board
    seat = board.turn.seat
    for twist, effect in board.terms().after(happened):
        if isinstance(effect, Gain):
            amount = strength.gained(effect, board.outlaws[seat].drawn)
            play.give(seat, **{effect.what: amount})
            play.tell(Rewarded(seat, twist, effect.what, amount))
            continue
        for index in effect.rows or (row,):
            if board.rows[index].guards and (deck := play.guard_deck("blue")):
                luck = play.luck(f"posted {board.day} {len(deck)}")
                play.tell(GuardPosted(twist, index, play.post(index, one_of(deck, luck))))


def _armed(guards: Cards, terms: Terms) -> Cards:
    return tuple([strength.armed(guard, terms) for guard in guards])


def _sorted(guards: Cards, terms: Terms) -> Cards:
    return tuple(sorted(_armed(guards, terms)))
