"""Starting a game."""

import secrets
from collections.abc import Collection, Iterable
from os import PathLike
from pathlib import Path
from typing import SupportsIndex

from msgspec.structs import replace

from engine.arithmetic import as_int
from engine.errors import OptionsError
from engine.game import Options, State, rules_of

SEED_DIGITS = 1000


def new_game(
    game: str,
    players: SupportsIndex = 3,
    seed: SupportsIndex | None = None,
    difficulty: str | None = None,
    variant: str | None = None,
    *,
    first: SupportsIndex | None = None,
    open_draft: bool = False,
    pack: str | Path | None = None,
    twists: Iterable[str] = (),
    omens: bool = False,
    powers: bool = False,
    rank: SupportsIndex | None = None,
    ballad: str | Path | None = None,
    companions: Iterable[str | None] = (),
) -> State:
    """A game at its first decision. Without a seed, it gets 128 random bits."""
    if isinstance(twists, str) or not isinstance(twists, Iterable):
        raise OptionsError(f'twists is a list of names, such as ["fog"], not {twists!r}.')
    if not isinstance(game, str):
        raise OptionsError(f"A game is named by text, such as 'rescue', not {game!r}.")
    if not isinstance(pack, str | PathLike | None):
        raise OptionsError(f"pack is the path of a folder, not {pack!r}.")
    if isinstance(companions, str) or not isinstance(companions, Iterable):
        raise OptionsError(f"companions is a list with a name for each seat, not {companions!r}.")
    name, file = named_ballad(ballad, None if pack is None else Path(pack))
    options = Options(
        game,
        as_int(players),
        difficulty or "normal",
        variant,
        as_int(first),
        open_draft,
        twists=tuple(twists),
        omens=omens,
        powers=powers,
        rank=as_int(rank),
        ballad=name,
        companions=tuple(companion or "" for companion in companions),
    )
    return start(options, as_int(seed), file)


def named_ballad(ballad: str | Path | None, pack: Path | None) -> tuple[str | None, Path | None]:
    """The `Options.ballad` and the `pack` that `start` takes for a ballad's name or path.

    Options name a file but never its folder, since they are saved and shown to others.
    """
    if ballad is None:
        return None, pack
    if not isinstance(ballad, str | PathLike):
        raise OptionsError(f"ballad is a name or the path of a file, not {ballad!r}.")
    if pack is not None:
        raise OptionsError("A ballad brings its own cards, so it takes no pack.")
    path = Path(ballad)
    if isinstance(ballad, str) and path.name == ballad and not path.suffix:
        return ballad, None
    printable = "".join(filter(str.isprintable, path.stem))
    return f"{printable}.toml", path


def start(options: Options, seed: int | None = None, pack: Path | None = None) -> State:
    """`new_game`, for a caller that already holds the options."""
    options = checked(options)
    if seed is None:
        seed = secrets.randbits(128)
    if type(seed) is not int:
        raise OptionsError(f"A seed is a whole number, not {seed!r}.")
    if abs(seed) >= 10**SEED_DIGITS:
        raise OptionsError(f"A seed has at most {SEED_DIGITS} digits.")
    return State.at(*rules_of(options.game).set_up(options, str(seed), pack))


def checked(options: Options) -> Options:
    """The options as a game holds them. Raises OptionsError if no game can have them."""
    rules = rules_of(options.game)
    _one_of(options, "difficulty", options.difficulty, rules.difficulties)
    variant = _variant(options)
    seats = rules.seats[variant]
    if type(options.players) is not int or options.players not in seats:
        name = f"The {variant} variant" if variant else options.game
        raise OptionsError(
            f"{name} is for {seats[0]} to {seats[-1]} players, not {options.players!r}."
        )
    first = options.first
    if first is not None and (type(first) is not int or first not in range(options.players)):
        raise OptionsError(f"There is no seat {first!r} to start.")
    for twist in options.twists:
        _one_of(options, "twist", twist, rules.twists)
    ranked = _ranked(options)
    omens = _switch(options, "omens") or ranked
    powers = _switch(options, "powers") or ranked or rules.traits(variant).powers
    _check_ballad(options)
    if any(options.companions) and not rules.traits(variant).companions:
        raise OptionsError("Only the greenwood variant has companions.")
    if any(options.companions[options.players :]):
        raise OptionsError(f"There are more companions than the {options.players} seats.")
    if omens and not rules.twists:
        raise OptionsError(f"{options.game} has no omens.")
    if powers and not rules.twists:
        raise OptionsError(f"{options.game} has no powers.")
    return replace(
        options,
        variant=variant,
        open_draft=_switch(options, "open_draft"),
        twists=tuple(name for name in rules.twists if name in options.twists),
        omens=omens,
        powers=powers,
        companions=options.companions if any(options.companions) else (),
    )


def _check_ballad(options: Options) -> None:
    if options.ballad is None:
        return
    if not rules_of(options.game).has_ballads:
        raise OptionsError(f"{options.game} has no ballads.")
    for name in ("variant", "twists", "omens", "rank"):
        if getattr(options, name):
            raise OptionsError(f"A ballad has rules of its own, so it takes no {name}.")


def _variant(options: Options) -> str | None:
    """The variant's own name, whatever the order in which its parts were given."""
    variant = options.variant
    known = rules_of(options.game).seats
    if not isinstance(variant, str) or "+" not in variant:
        _one_of(options, "variant", variant, known)
        return variant
    parts = variant.split("+")
    for part in parts:
        _one_of(options, "variant", part, known)
    combined = [name for name in known if name and "+" in name]
    for name in combined:
        if sorted(name.split("+")) == sorted(parts):
            return name
    raise OptionsError(f"{' and '.join(parts)} do not combine: choose {' or '.join(combined)}.")


def _ranked(options: Options) -> bool:
    rank = options.rank
    ranks = rules_of(options.game).ranks
    if rank is None:
        return False
    if not ranks:
        raise OptionsError(f"{options.game} has no ranks.")
    if type(rank) is not int or rank not in ranks:
        raise OptionsError(f"A rank is a number from {ranks[0]} to {ranks[-1]}, not {rank!r}.")
    if options.difficulty != "normal":
        raise OptionsError(f"A rank is played on normal, not on {options.difficulty}.")
    return True


def _switch(options: Options, name: str) -> bool:
    value = getattr(options, name)
    if value not in (True, False, None):
        raise OptionsError(f"{name} is True or False, not {value!r}.")
    return bool(value)


def _one_of(options: Options, what: str, value: object, allowed: Collection[str | None]) -> None:
    if value not in list(allowed):
        message = f"{options.game} has no {what} {value!r}"
        if names := ", ".join(filter(None, allowed)):
            message += f": choose from {names}"
        raise OptionsError(f"{message}.")
