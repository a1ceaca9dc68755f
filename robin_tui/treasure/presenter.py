"""The treasure game, as the shared screens see it."""

from collections.abc import Hashable

from msgspec.structs import replace

from engine import State, View
from engine.treasure.view import TreasureView
from robin_tui.presenter import Presenter
from robin_tui.treasure import help, hideouts, options, sheets, stakes, story, table


def chapter(view: TreasureView) -> tuple[str, Hashable]:
    board = view.board
    return f"Round {(board.turn - 1) // len(board.players) + 1}", board.turn


def uncover(state: State, seat: int | None) -> View:
    board, hands = state.position.board, state.position.hidden.hands
    players = tuple(replace(p, known=hand) for p, hand in zip(board.players, hands, strict=True))
    return replace(state.view(seat), board=replace(board, players=players))


PRESENTER = Presenter(
    tell=story.tell,
    label=story.label,
    question=story.question,
    coach=stakes.coach,
    caution=stakes.caution,
    rule=help.rule,
    rules=list(help.RULES.items()),
    describe=sheets.describe,
    verdict=story.verdict,
    colour=story.colour,
    options=options.options,
    preselect=options.preselect,
    explain=stakes.explain,
    consequence=stakes.consequence,
    status=table.status,
    table=table.table,
    players=hideouts.players,
    ending=sheets.ending,
    sheets=sheets.sheets,
    chapter=chapter,
    uncover=uncover,
    players_above=True,
)
