"""Rescuing Robin Hood, as the shared code sees it."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from engine.actions import Action
from engine.chance import draw, stream
from engine.game import Event, Options, Rules, Traits
from engine.rescue import refusals
from engine.rescue.board import Board, Hidden, Position
from engine.rescue.cards import COLOURS, DIFFICULTIES, Card, Kit
from engine.rescue.effects.twists import RANKS, TWISTS
from engine.rescue.rules import leaders
from engine.rescue.rules.days import Campaign
from engine.rescue.variants import CAMPAIGNS, ballad
from engine.rescue.variants.greenwood import Greenwood
from engine.rescue.view import RescueView

_KINDS: dict[str | None, type[Campaign]] = {**CAMPAIGNS, ballad.NAME: ballad.BalladCampaign}
_TRAITS = {name: kind.traits() for name, kind in _KINDS.items()}


def campaign(position: Position) -> Campaign:
    return _KINDS[position.board.variant](position)


@cache
def _built_in_kit(outlaws: int, difficulty: str, variant: str | None, powers: bool) -> Kit:
    from engine.rescue.packs import built_in

    return built_in().kit(outlaws, difficulty, variant, powers)


def _kit(options: Options, outlaws: int, pack: Path | None) -> Kit:
    """Packs are imported only here, since a save has its own cards and opens without them."""
    if pack is None:
        return _built_in_kit(outlaws, options.difficulty, options.variant, options.powers)
    from engine.rescue.packs import read_pack

    return read_pack(pack).kit(outlaws, options.difficulty, options.variant, options.powers)


class RescueRules(Rules[Board, Hidden]):
    version = 2
    position_type = Position
    view_type = RescueView
    action_types = tuple(dict.fromkeys(t for kind in CAMPAIGNS.values() for t in kind.action_types))
    difficulties = DIFFICULTIES
    seats = {name: _TRAITS[name].seats for name in CAMPAIGNS}
    twists = TWISTS
    ranks = RANKS
    has_ballads = True

    def traits(self, variant: str | None) -> Traits:
        return _TRAITS[variant]

    def set_up(self, options: Options, seed: str, pack: Path | None) -> tuple[Options, Position]:
        if options.ballad is not None:
            from engine.rescue.ballads import setting_up

            return setting_up.of_ballad(options, seed, pack)
        kind = CAMPAIGNS[options.variant]
        outlaws = options.players - bool(options.traits.opponent)
        kit = _kit(options, outlaws, pack)
        if issubclass(kind, Greenwood):
            from engine.rescue.ballads import setting_up

            return setting_up.of_greenwood(options, kind.schedule, kit, seed)
        position = leaders.set_up(options, outlaws, kind.schedule, kit, seed)
        kind(position).prepare()
        return replace(options, cards=kit.name), position

    def legal_actions(self, position: Position) -> tuple[Action, ...]:
        return tuple(campaign(position).legal_actions())

    def advance(
        self, position: Position, action: Action
    ) -> tuple[tuple[Event, ...], tuple[Action, ...]]:
        play = _KINDS[position.board.variant](position)
        play.act(action)
        return tuple(play.events), tuple(play.legal_actions())

    def why_not(self, view: RescueView, action: Action) -> str | None:
        return refusals.why_not(view.board, action)

    def secret(self, position: Position, seat: int) -> object:
        if seat < len(position.board.outlaws):
            return None  # An outlaw has no secrets, and this is quicker than asking the variant.
        return campaign(position).secret(seat)

    def imagine(self, view: RescueView, seed: str) -> Position:
        board = replace(view.board)
        if plans := view.secret:
            hidden = Hidden(seed=seed, rows=plans.rows, marked=plans.marked, swaps=plans.swaps)
            return Position(board, hidden)
        luck = stream(seed, "imagined")
        backs = [guard.kind for row in board.rows for guard in row.guards if guard.face_down]
        decks: dict[str, list[Card]] = {
            colour: list(draw(unseen, backs.count(colour), luck))
            for colour, unseen in zip(COLOURS, board.unseen, strict=True)
        }
        rows = tuple(
            tuple([decks[guard.kind].pop() if guard.face_down else guard for guard in row.guards])
            for row in board.rows
        )
        return Position(board, Hidden(seed=seed, rows=rows))

    def cards(self, position: Position) -> list[Card]:
        board = position.board
        play = campaign(position)
        piles = [
            (board.robin, board.castle, board.sheriff),
            board.rescued + board.forest + board.jail + board.box,
            board.spare_leaders,
            board.discards,
            board.wings + board.retinue + board.fallen,
            *board.piles,
            *map(play.guard_deck, COLOURS),
            *(row.villagers for row in board.rows),
            *([guard for guard in row if not guard.fixed] for row in position.hidden.rows),
            *(outlaw.villagers + outlaw.offer for outlaw in board.outlaws),
            [outlaw.leader for outlaw in board.outlaws if outlaw.leader],
        ]
        return sorted(card.as_printed for pile in piles for card in pile)

    def progress(self, board: Board) -> str:
        if board.outcome:
            return {
                "liberated": "Nottingham liberated",
                "freed": "Robin freed",
                "imprisoned": "Robin imprisoned",
                "flourish": "Won with a flourish",
                "won": "Ballad won",
                "lost": "Ballad lost",
            }[board.outcome.ending]
        if board.phase == "road":
            return f"Choosing the road for Day {board.day + 1}"
        if board.day:
            return f"Day {board.day} of {len(board.schedule)}"
        return "Choosing leaders"


RULES = RescueRules()
