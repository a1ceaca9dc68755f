"""What is true of every position of a campaign. A save that breaks any of it is damaged."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import astuple

from engine.game import Claims, Options
from engine.rescue import lore_claims
from engine.rescue.board import (
    BAND_SIZE,
    DECK_SIZE,
    Bidding,
    Board,
    Keeping,
    Moving,
    Outwitting,
    Position,
    Scouting,
    Smiting,
    Sneaking,
)
from engine.rescue.cards import ATTRIBUTES, BACKS, COLOURS, SKILLS, TIERS, Card
from engine.rescue.effects.powers import POWERS
from engine.rescue.effects.twists import RANKS
from engine.rescue.game import RULES, campaign
from engine.rescue.variants import ballad
from engine.rescue.variants.greenwood import Greenwood

LARGEST = 10_000
"""Far above any tracker or renown that a pack allows."""
LARGEST_ON_A_CARD = 200
VILLAGERS = ("starting", *TIERS)


def claims(options: Options, position: Position) -> Claims:
    board = position.board
    kind = campaign(position)
    variant = options.variant if options.ballad is None else ballad.NAME
    yield board.variant == variant, "it is of two variants"
    outlaws = options.players - (options.traits.opponent is not None)
    yield len(board.outlaws) == len(board.bands) == outlaws, "its seats do not add up"
    yield (board.lore is not None) == isinstance(kind, Greenwood), "it is of two variants"
    yield (board.ballad is None) == (options.ballad is None), "it is of two variants"
    schedule = ballad.schedule_of(board.ballad) if board.ballad else kind.schedule
    yield board.schedule == schedule, "its days are not those of its variant"
    cards = RULES.cards(position)
    yield from _twists(options, board)
    yield from _phase(board)
    yield from _guards(position)
    yield from _cards(board, cards)
    yield from lore_claims.claims(board, cards)
    yield from _outlaws(board)
    yield from _choice(position)


def _twists(options: Options, board: Board) -> Claims:
    plans = (
        plan for period in (*board.layouts, [board.layout]) for each in period for plan in each
    )
    named = {*options.twists, *board.standing, *board.twists, *filter(None, board.omens or ())}
    named.update(name for plan in plans for name in plan.twists)
    yield all(name in board.book for name in named), "it has a twist that this Robin does not know"
    yield options.rank is None or options.rank in RANKS, "the game has no such rank"


def _phase(board: Board) -> Claims:
    seats = range(len(board.outlaws))
    phase = board.phase
    turn = board.turn
    yield 0 <= board.day <= len(board.schedule), "it is on a day that the campaign lacks"
    chosen = board.day > 0 or phase == "road"
    yield (phase == "leaders") != chosen, "its leaders are chosen out of order"
    yield (phase == "over") == (board.outcome is not None), "it is both over and not over"
    yield board.starter in seats and turn.seat in seats, "it names a seat that is not there"
    if phase in ("scheme", "ruse"):
        yield board.to_act == len(seats), "the wrong seat is to act"
    elif phase == "turn":
        yield board.to_act == turn.seat, "the wrong seat is to act"
    elif phase != "over":
        yield board.to_act in seats, "the wrong seat is to act"
    if phase == "starter" or (phase == "over" and not board.ballad):
        yield board.at_castle, "it has not reached the castle"
    if phase in ("recruit", "auction", "refine"):
        yield not board.last_day, "it has an evening at the castle"
    if phase == "refine":
        yield board.today.keep, "its evening is empty"
    if phase in ("recruit", "auction"):
        yield board.rescued, "its evening is empty"
    once_each = len(set(turn.used)) == len(turn.used)
    yield once_each and len(turn.used) <= turn.allowed <= 3, "its attacks are miscounted"
    yield _modest(board.passes, board.ruses, turn.brawn_spent), "a count is out of range"
    if phase == "turn":
        yield turn.brawn_spent <= board.band.brawn, "more Brawn is spent than there is"
    if board.outcome and not board.ballad:
        endings = ("freed", "liberated") if board.robin_free else ("imprisoned",)
        yield board.outcome.ending in endings, "its ending is not what happened"


def _guards(position: Position) -> Claims:
    board = position.board
    faces = position.hidden.rows
    dealt = 0 if board.phase in ("leaders", "refine", "road") else 3
    yield len(board.rows) == len(faces) == dealt, "its rows are miscounted"
    yield len(board.unseen) == len(COLOURS), "a guard deck is missing"
    hidden: list[Card] = []
    for row, truth in zip(board.rows, faces, strict=True):
        yield len(row.guards) == len(truth), "a row is miscounted"
        for shown, face in zip(row.guards, truth, strict=True):
            yield face.fixed or face.kind in COLOURS, "a row holds a card that is no guard"
            yield (
                not face.face_down and shown in (face, BACKS.get(face.kind)),
                "a guard has two faces",
            )
            if shown.face_down:
                hidden.append(face)
    for colour, unseen in zip(COLOURS, board.unseen, strict=True):
        yield _all_are(unseen, colour), "a guard deck holds another card"
        yield list(unseen) == sorted(unseen), "a guard deck is out of order"
    unseen_guards = Counter(guard for unseen in board.unseen for guard in unseen)
    yield Counter(hidden) <= unseen_guards, "a face-down guard is not among the unseen"
    yield _all_are(board.discards, *COLOURS), "a discarded guard is no guard"
    fixed = [guard.kind for row in faces for guard in row if guard.fixed]
    yield len(set(fixed)) == len(fixed) <= 2 * board.at_castle, "the castle is out of place"


def _cards(board: Board, cards: list[Card]) -> Claims:
    yield all(map(_is_sound, cards)), "a card has a value, a name or a power that cannot be"
    three = (board.robin.kind, board.castle.kind, board.sheriff.kind)
    yield three == ("robin", "castle", "sheriff"), "Robin, the Castle or the Sheriff is missing"
    yield len(board.piles) == len(TIERS), "a pile of villagers is missing"
    places = (
        board.rescued + board.forest + board.jail + board.box,
        *board.piles,
        *(row.villagers for row in board.rows),
        *(outlaw.villagers for outlaw in board.outlaws),
    )
    yield all(_all_are(place, *VILLAGERS) for place in places), "a villager is no villager"
    supply = Counter(card.kind for card in cards)
    for period in {day.period for day in board.schedule[board.day :]}:
        yield period < len(board.layouts) and board.layouts[period], "a day has no layout"
        for layout in filter(None, (*board.layouts[period], board.layout)):
            yield len(layout) == 3, "a layout does not have three rows"
            yield all(_modest(row.blue, row.red) for row in layout), "a layout is out of range"
            blue = sum(row.blue for row in layout)
            red = sum(row.red for row in layout)
            yield blue <= supply["blue"] and red <= supply["red"], "a layout lacks guards"
        yield all(board.layouts[period]), "a layout is empty"
    yield board.layout or board.day == 0 or board.at_castle, "today has no layout"


@lru_cache(maxsize=2048)
def _is_sound(card: Card) -> bool:
    values = [card.value(name) for name in (*ATTRIBUTES, "jolliness", *SKILLS)]
    in_range = min(values) >= 0 and max(values) <= LARGEST_ON_A_CARD
    named = bool(card.name) or card.kind not in ("leader", *VILLAGERS)
    return in_range and named and not card.face_down and card.power in ("", *POWERS)


def _outlaws(board: Board) -> Claims:
    for band in board.bands:
        yield _modest(*astuple(band)), "a band is out of range"
    leaders = [*board.spare_leaders]
    for seat, outlaw in enumerate(board.outlaws):
        waiting = board.phase == "leaders" and seat >= (board.to_act or 0)
        yield (outlaw.leader is None) == waiting, "a band has the wrong number of leaders"
        yield _modest(outlaw.renown), "a renown is out of range"
        leaders += filter(None, (outlaw.leader, *outlaw.offer))
        if board.phase != "leaders":
            yield _deck_lasts(board, seat), "a deck is too short for the days to come"
    yield _all_are(leaders, "leader") and len(leaders) >= len(board.outlaws), "a leader is missing"
    if board.phase == "leaders":
        sizes = {len(outlaw.deck) for outlaw in board.outlaws}
        undealt = sizes == {0} and len(board.box) >= DECK_SIZE * len(board.outlaws)
        yield undealt or min(sizes) >= DECK_SIZE, "the starting decks are too short"


def _deck_lasts(board: Board, seat: int) -> bool:
    outlaw = board.outlaws[seat]
    deck = len(outlaw.deck)
    if board.phase == "scheme":
        deck -= BAND_SIZE  # Today's band is still to be drawn.
    owned = len(outlaw.villagers)
    days = board.schedule[board.day - 1 : -1]
    if board.day == 0:  # A ballad's first road is being chosen.
        deck += len(outlaw.drawn) - BAND_SIZE
        days = board.schedule[:-1]
    for day in days:
        if deck < 0 or owned < day.keep:
            return False
        if day.keep:
            deck = owned = day.keep
        deck -= BAND_SIZE
    return deck >= 0


def _choice(position: Position) -> Claims:
    """The choice of several steps that is under way."""
    board = position.board
    marked = position.hidden.marked
    pending = position.board.pending
    seats = range(len(board.outlaws))
    fault = "a choice under way makes no sense"
    match pending:
        case None:
            yield board.phase != "refine", fault
        case Keeping(kept):
            yield board.phase == "refine" and len(kept) <= board.today.keep, fault
            yield Counter(kept) <= Counter(board.outlaws[board.to_act or 0].villagers), fault
        case Bidding(villager, named_by, high, bidder):
            yield board.phase == "auction" and villager in board.rescued, fault
            yield named_by in seats and (bidder is None or bidder in seats), fault
            if bidder is None:
                yield high == 0, fault
            else:
                yield 0 <= high <= board.outlaws[bidder].renown, fault
        case _:
            yield (
                board.phase == "turn" and board.turn.attacks_left and pending.row in range(3),
                fault,
            )
            yield _fits_its_row(board, pending), fault
    if marked:
        row, place = marked
        yield board.phase in ("scheme", "ruse") and min(marked) >= 0, fault
        yield board.rows[row].guards[place].face_down, fault
    yield _modest(position.hidden.swaps), "a count is out of range"


def _fits_its_row(board: Board, step: Outwitting | Sneaking | Scouting | Moving | Smiting) -> bool:
    places = range(len(board.rows[step.row].guards))
    seats = range(len(board.bands))
    if isinstance(step, Outwitting | Sneaking) and step.row not in board.open_rows:
        return False
    if isinstance(step, Outwitting):
        return step.faced in places[1:] and "wit" not in board.turn.used
    if isinstance(step, Smiting):
        owners = Counter(step.owners).items()
        return all(seat in seats and board.bands[seat].prayer >= count for seat, count in owners)
    if not places or len(set(step.picks) & set(places)) != len(step.picks):
        return False
    if isinstance(step, Sneaking):
        return "stealth" not in board.turn.used
    if isinstance(step, Scouting):
        return step.owner in seats and board.bands[step.owner].scouting > 0
    return step.owner in seats and board.bands[step.owner].prayer > 0 and len(step.picks) < 2


def _modest(*counts: int) -> bool:
    return all(0 <= count <= LARGEST for count in counts)


def _all_are(cards: Iterable[Card], *kinds: str) -> bool:
    return all(card.kind in kinds and not card.face_down for card in cards)
