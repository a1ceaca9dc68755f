"""Starting a game."""

import secrets
from collections.abc import Collection
from pathlib import Path

from engine.errors import OptionsError
from engine.game import Options, State, rules_of

SEED_DIGITS = 1000


def new_game(
    game: str,
    players: int = 3,
    seed: int | None = None,
    difficulty: str | None = None,
    variant: str | None = None,
    *,
    first: int | None = None,
    open_draft: bool = False,
    pack: str | Path | None = None,
) -> State:
    """A game at its first decision. Without a seed, it gets 128 random bits."""
    options = Options(game, players, difficulty or "normal", variant, first, bool(open_draft))
    return start(options, seed, None if pack is None else Path(pack))


def start(options: Options, seed: int | None = None, pack: Path | None = None) -> State:
    """`new_game`, for a caller that already holds the options."""
    rules = rules_of(options.game)
    _one_of(options, "difficulty", options.difficulty, rules.difficulties)
    _one_of(options, "variant", options.variant, rules.seats)
    seats = rules.seats[options.variant]
    if type(options.players) is not int or options.players not in seats:
        name = f"The {options.variant} variant" if options.variant else options.game
        raise OptionsError(
            f"{name} is for {seats[0]} to {seats[-1]} players, not {options.players!r}."
        )
    first = options.first
    if first is not None and (type(first) is not int or first not in range(options.players)):
        raise OptionsError(f"There is no seat {first!r} to start.")
    if seed is None:
        seed = secrets.randbits(128)
    if type(seed) is not int:
        raise OptionsError(f"A seed is a whole number, not {seed!r}.")
    if abs(seed) >= 10**SEED_DIGITS:
        raise OptionsError(f"A seed has at most {SEED_DIGITS} digits.")
    return State.at(*rules.set_up(options, str(seed), pack))


def _one_of(
    options: Options, what: str, value: str | None, allowed: Collection[str | None]
) -> None:
    if value not in allowed:
        names = ", ".join(name for name in allowed if name)
        advice = f": choose from {names}" if names else ""
        raise OptionsError(f"{options.game} has no {what} {value!r}{advice}.")
