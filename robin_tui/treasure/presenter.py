"""The treasure game, as the shared screens see it."""

from collections.abc import Hashable

from msgspec.structs import replace

from engine import State, View
from engine.treasure.view import TreasureView
from robin_tui.session.presenter import Presenter
from robin_tui.treasure import beats, scoring, sheets
from robin_tui.treasure.wording import coach, decisions, help, log, previews


def chapter(view: TreasureView) -> tuple[str, Hashable]:
    board = view.board
    return f"Round {(board.turn - 1) // len(board.players) + 1}", board.turn


def uncover(state: State, seat: int | None) -> View:
    board = state.position.board
    hands = state.position.hidden.hands
    players = tuple(replace(p, known=hand) for p, hand in zip(board.players, hands, strict=True))
    return replace(state.view(seat), board=replace(board, players=players))


PRESENTER = Presenter(
    tell=log.tell,
    label=log.label,
    question=log.question,
    coach=coach.coach,
    kind_of=decisions.kind_of,
    caution=previews.caution,
    rule=help.rule,
    rules=list(help.RULES.items()),
    verdict=log.verdict,
    colour=log.colour,
    consequence=previews.consequence,
    sheets=sheets.sheets,
    chapter=chapter,
    uncover=uncover,
    scorecard=scoring.scorecard,
    beats=beats.beats,
)
