"""Whether a position that came from a file is one that the rules could have reached."""

from typing import Any

from engine.game import Claims, Options, Position, rules_of
from engine.games import game_named


def fault(options: Options, position: Position[Any, Any]) -> str | None:
    """The first thing that is wrong, if any. `engine.<game>.invariants` holds each game's part."""
    return next((text for holds, text in _claims(options, position) if not holds), None)


def _claims(options: Options, position: Position[Any, Any]) -> Claims:
    rules = rules_of(options.game)
    board = position.board
    seats = range(options.players)
    yield options.difficulty in rules.difficulties, "the game has no such difficulty"
    yield options.variant in rules.seats, "the game has no such variant"
    yield options.players in rules.seats[options.variant], "the game has no table of that size"
    yield options.first is None or options.first in seats, "it names a seat that is not there"
    yield (board.to_act is None) == (board.outcome is not None), "it is both over and not over"
    if board.outcome is not None:
        yield set(board.outcome.winners) <= set(seats), "a winner has no seat"
        yield len(board.outcome.scores) in (0, len(seats)), "a score has no seat"
    yield from game_named(options.game).claims(options, position)
    yield board.outcome is not None or rules.legal_actions(position), "nobody can move in it"
