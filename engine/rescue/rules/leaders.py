"""Setting up, and choosing leaders (rules 7–11)."""

from msgspec.structs import replace

from engine.chance import draw, one_of, shuffled, stream
from engine.errors import OptionsError
from engine.game import Options
from engine.piles import without
from engine.rescue.board import DECK_SIZE, Band, Board, Day, Hidden, Outlaw, Position
from engine.rescue.cards import COLOURS, TIERS, Kit
from engine.rescue.effects import powers
from engine.rescue.effects.twists import banes
from engine.rescue.events import LeaderChosen, LeadersDealt
from engine.rescue.lore import Lore
from engine.rescue.rules import rows, twisting
from engine.rescue.rules.play import Play

OFFERED = 2


def needed(outlaws: int) -> int:
    """How many leaders the deal takes. With five players, two rejects are dealt again."""
    return min(outlaws, 4) * OFFERED


def set_up(
    options: Options,
    outlaws: int,
    schedule: tuple[Day, ...],
    kit: Kit,
    seed: str,
    lore: Lore | None = None,
) -> Position:
    starter = options.first
    if starter is None:
        starter = one_of(range(outlaws), stream(seed, "lots"))
    if starter >= outlaws:
        raise OptionsError("An outlaw must start, not the Sheriff.")
    leaders = kit.of("leader")
    if options.powers:
        leaders = powers.empowered(leaders)
    else:
        leaders = tuple(replace(leader, power="") for leader in leaders)
    board = Board(
        to_act=0,
        variant=options.variant,
        schedule=schedule,
        layouts=kit.layouts,
        starter=starter,
        standing=tuple(dict.fromkeys((*banes(options.rank or 0), *options.twists))),
        omens=() if options.omens else None,
        outlaws=(Outlaw(),) * outlaws,
        bands=(Band(),) * outlaws,
        piles=(),
        unseen=tuple(kit.of(colour) for colour in COLOURS),
        spare_leaders=leaders,
        box=kit.of("starting"),
        robin=kit.of("robin")[0],
        castle=kit.of("castle")[0],
        sheriff=kit.of("sheriff")[0],
        lore=lore,
    )
    position = Position(board, Hidden(seed=seed))
    play = Play(position)
    board.piles = tuple(rows.face_up_pile(play, kit.of(tier)) for tier in TIERS)
    twisting.draw_omen(play)
    if not options.open_draft:
        _deal(play, range(2 if outlaws == 5 else outlaws))
    return position


def choose(play: Play, seat: int, name: str) -> None:
    board = play.board
    offer = board.outlaws[seat].offer
    available = board.spare_leaders + offer
    leader = next(card for card in available if card.name == name)
    board.spare_leaders = tuple(sorted(without(available, [leader])))
    play.change_outlaw(seat, leader=leader, offer=())
    play.tell(LeaderChosen(seat, leader))
    waiting = range(seat + 1, len(board.outlaws))
    if offer and waiting and not board.outlaws[waiting[0]].offer:
        _deal(play, waiting)


def deal_decks(play: Play) -> None:
    """Rule 8. A game saved under rules version 1 has had its decks from the start."""
    board = play.board
    if board.outlaws[0].deck:
        return
    starting = shuffled(board.box, play.luck("decks"))
    for seat in range(len(board.outlaws)):
        outlaw = board.outlaws[seat]
        lacking = DECK_SIZE - len(outlaw.villagers)  # It may have been given some.
        deck = starting[:lacking] + outlaw.discards
        starting = starting[lacking:]
        play.change_outlaw(seat, deck=tuple(sorted(deck)), discards=())
    board.box = tuple(sorted(starting))


def _deal(play: Play, seats: range) -> None:
    board = play.board
    for seat in seats:
        offer = draw(board.spare_leaders, OFFERED, play.luck(f"leaders {seat}"))
        board.spare_leaders = without(board.spare_leaders, offer)
        play.change_outlaw(seat, offer=offer)
    play.tell(LeadersDealt(tuple(seats)))
