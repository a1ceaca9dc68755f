"""Bots by name, and the one that suits every game."""

from typing import SupportsIndex
from zlib import crc32

from engine.actions import Action
from engine.arithmetic import as_int
from engine.errors import IllegalActionError, OptionsError
from engine.game import Bot, Outcome, State, View
from engine.games import GAMES, game_named

BOTS = ("random", "greedy", "expert")
"""Every game has these."""
ALL_BOTS = (*BOTS, *(name for game in GAMES for name in game_named(game).own_bots))


def bots_of(game: str) -> tuple[str, ...]:
    """The names of the bots that can play this game."""
    return (*BOTS, *game_named(game).own_bots)


def new_bot(game: str, name: str, seed: SupportsIndex = 0) -> Bot:
    if name not in (names := bots_of(game)):
        raise OptionsError(f"There is no bot {name!r} for {game}: choose from {', '.join(names)}.")
    match name:
        case "random":
            return RandomBot(as_int(seed))
        case "greedy":
            return game_named(game).greedy(as_int(seed))
        case "expert":
            return game_named(game).expert(as_int(seed))
    return game_named(game).own_bot(name, as_int(seed))


def playout(state: State, seed: SupportsIndex = 0) -> Outcome:
    """How the game ends if greedy bots take every seat: far quicker than playing it by `apply`."""
    if not isinstance(state, State):
        kind = type(state).__name__
        raise OptionsError(f"A playout starts from a State, not {kind}: pass view.sample(seed).")
    return game_named(state.game).playout(state, as_int(seed))


def choices(view: View, game: str | None = None) -> tuple[Action, ...]:
    """The legal actions of a view that a bot, perhaps of one game, was asked to decide on."""
    if not isinstance(view, View):
        kind = type(view).__name__
        raise OptionsError(f"A bot chooses from a View, not {kind}: pass state.view(seat).")
    if game and view.options.game != game:
        raise OptionsError(f"This bot plays {game}, but was given a view of {view.options.game}.")
    if not view.legal:
        raise IllegalActionError("This seat has nothing to decide now.")
    return view.legal


class RandomBot:
    """Any legal action, each as likely as the next."""

    def __init__(self, seed: int = 0) -> None:
        self._key = crc32(str(seed).encode())

    def choose(self, view: View) -> Action:
        legal = choices(view)
        # Each step of a game lengthens the log or changes the choices, so the two name the
        # decision. SplitMix64's finaliser turns them into luck far faster than seeding a Random.
        luck = (self._key << 32 | len(view.log) << 12 | len(legal)) * 0x9E3779B97F4A7C15 % 2**64
        luck = (luck ^ luck >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        luck = (luck ^ luck >> 27) * 0x94D049BB133111EB % 2**64
        return legal[luck * len(legal) >> 64]
