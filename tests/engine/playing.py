"""Driving any game in a test."""

from random import Random

import pytest

import engine
from engine.game import rules_of


def combination(game, seed):
    """Random twists, omens, powers and rank, as arguments of `new_game`, if the game has any."""
    rules, luck = rules_of(game), Random(seed)
    if not rules.twists:
        return {}
    extras = {"twists": luck.sample(list(rules.twists), luck.randint(1, 8))}
    if luck.random() < 0.3:
        return {**extras, "rank": luck.choice(rules.ranks)}
    return {**extras, "omens": luck.random() < 0.7, "powers": luck.random() < 0.7}


def play(state, *moves):
    for move in moves:
        state = state.apply(move)
    return state


def table(state):
    """The board, as a watcher sees it."""
    return state.view(None).board


def legal(state, starting=""):
    """The text of the legal actions, or of those that start so."""
    return [text for text in map(str, state.legal_actions()) if text.startswith(starting)]


def refusal(state, move):
    """The reason that the move is refused. Fails if it is allowed."""
    with pytest.raises(engine.IllegalActionError) as caught:
        state.apply(move)
    return str(caught.value)


def kinds(state):
    """The kinds of the last action's events."""
    return [event.kind for event in state.events]


def playthrough(state, bot="random", seed=0):
    """Every state from this one to the end, with one bot in every seat."""
    player = engine.new_bot(state.game, bot, seed)
    yield state
    while state.outcome is None:
        state = state.apply(player.choose(state.view(state.to_act)))
        yield state


def play_until(state, reached, bot="random", seed=0):
    """The first state whose board has `reached` what is wanted."""
    return next(later for later in playthrough(state, bot, seed) if reached(table(later)))


def play_out(state, bot="random", seed=0):
    return play_until(state, lambda board: board.outcome is not None, bot, seed)


def changed(state, **board_fields):
    """A game that begins at the same position, but for these fields of the board."""
    position = state.position
    for name, value in board_fields.items():
        setattr(position.board, name, value)
    return engine.State.at(state.options, position)
