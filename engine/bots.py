"""Bots by name, and the one that suits every game."""

from importlib import import_module
from zlib import crc32

from engine.actions import Action
from engine.errors import IllegalActionError, OptionsError
from engine.game import Bot, View, rules_of

BOTS = ("random", "greedy", "expert")


def new_bot(game: str, name: str, seed: int = 0) -> Bot:
    """`greedy` and `expert` are the classes of those names in `engine.<game>.bots.<name>`."""
    rules_of(game)
    if name not in BOTS:
        raise OptionsError(f"There is no bot {name!r}: choose from {', '.join(BOTS)}.")
    if name == "random":
        return RandomBot(seed)
    bot: Bot = getattr(import_module(f"engine.{game}.bots.{name}"), name.title())(seed)
    return bot


def choices(view: View) -> tuple[Action, ...]:
    """The legal actions of a view that a bot was asked to decide on."""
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
