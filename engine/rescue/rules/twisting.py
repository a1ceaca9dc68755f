"""Twists at work: omens, the day's changes to the deal, and what follows a trigger."""

from functools import lru_cache
from typing import assert_never

from msgspec.structs import replace

from engine.chance import one_of, shuffled
from engine.rescue.board import Board, Cards, Row
from engine.rescue.cards import ATTRIBUTES, Layout
from engine.rescue.effects.kinds import Trigger
from engine.rescue.effects.terms import CEILINGS, PLAIN, Posting, Reward, Terms
from engine.rescue.effects.twists import NEVER_OMENS, TWISTS
from engine.rescue.events import GuardPosted, OmenSeen, Rewarded, TwistsBegan
from engine.rescue.rules.play import Play


def draw_omen(play: Play) -> None:
    """Show tomorrow's omen: a twist that is not yet known to hold, and has not been drawn."""
    board = play.board
    day = board.day + 1
    if board.omens is None or day > len(board.schedule):
        return
    if board.lore and 1 < day < len(board.schedule):
        board.omens += ("",)  # The twist of the road that is taken will be its omen.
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
    if board.common_terms.arms_guards or board.orders:
        arm_guards(play)
    draw_omen(play)


def end(play: Play) -> None:
    """Give the guards their printed values back, once the rows are cleared."""
    board = play.board
    if board.common_terms.arms_guards or board.lore:
        board.unseen = tuple(_sorted(unseen, PLAIN) for unseen in board.unseen)
        board.discards = tuple(guard.as_printed for guard in board.discards)
    board.twists = board.orders = ()


def layout(board: Board) -> Layout:
    """The day's layout with the guards that twists post, as far as there are blue ones left."""
    plans = list(board.layout)
    for row in board.common_terms.posted_at_deal(len(board.outlaws)):
        supply = len(board.unseen[0]) + sum(guard.kind == "blue" for guard in board.discards)
        if sum(plan.blue for plan in plans) < supply:
            plans[row] = replace(plans[row], blue=plans[row].blue + 1)
    return tuple(plans)


def arm_guards(play: Play) -> None:
    """Give the dealt and the unseen guards today's values. The deal itself used printed ones."""
    board = play.board
    terms = board.common_terms
    board.unseen = tuple(_sorted(unseen, terms) for unseen in board.unseen)
    play.hidden.rows = tuple(map(terms.armed_in, play.hidden.rows))
    board.rows = tuple(Row(row.villagers, terms.armed_in(row.guards)) for row in board.rows)


def expose(play: Play) -> None:
    """Turn up the outermost face-down guards of each row, if a twist or the layout says so."""
    board = play.board
    exposed = board.common_terms.exposed
    for index, plan in enumerate(board.layout):
        if count := exposed + plan.up:
            guards = board.rows[index].guards
            hidden = [place for place, guard in enumerate(guards) if guard.face_down]
            play.turn_up(index, hidden[-count:])


def trigger(
    play: Play, happened: Trigger, row: int, guards: int = 0, owner: int | None = None
) -> None:
    """Carry out what a band's terms attach to this: the active band's, or a token's `owner`'s."""
    board = play.board
    if owner is None:
        owner = board.turn.seat
    for consequence in board.terms(owner).after(happened, row, board.outlaws[owner].drawn, guards):
        match consequence:
            case Reward():
                grant(play, consequence, owner)
            case Posting():
                post(play, consequence)
            case _:
                assert_never(consequence)


def grant(play: Play, reward: Reward, owner: int) -> None:
    """Mead goes to the band that earned it, and all else to the band whose turn it is."""
    board = play.board
    source, what, amount = reward
    seat = owner if what == "mead" else board.turn.seat
    if what == "attack":
        amount = min(amount, len(ATTRIBUTES) - board.turn.allowed)
        board.turn = replace(board.turn, allowed=board.turn.allowed + amount)
    else:
        amount = min(amount, max(0, CEILINGS[what] - board.bands[seat].value(what)))
        play.give(seat, **{what: amount})
    if amount:
        play.tell(Rewarded(seat, source, what, amount))


def post(play: Play, posting: Posting) -> None:
    """No guard joins an empty row, and none comes once the blue deck is used up."""
    source, row = posting
    if play.board.rows[row].guards and (deck := play.guard_deck("blue")):
        luck = play.luck(f"posted {play.board.day} {len(deck)}")
        place = play.post(row, one_of(deck, luck))
        play.tell(GuardPosted(source, row, place))


@lru_cache(maxsize=16)
def _sorted(guards: Cards, terms: Terms) -> Cards:
    return tuple(sorted(map(terms.armed, guards)))
