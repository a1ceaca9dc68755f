"""A player's own bots: loading one by name, and naming it when it goes wrong.

Only `load` imports what a name points to, and only the command line calls it. A name from
anywhere else, such as a save, goes through `is_available` and `new_bot`, which know just the bots
that are loaded already or installed.
"""

import hashlib
import inspect
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path, PurePath
from types import ModuleType
from typing import TYPE_CHECKING, Any

import engine
from engine import Action, Bot, State, View
from engine.bots import ALL_BOTS
from engine.game import rules_of
from robin_tui.text.errors import RobinError

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINTS = "robin.bots"
FORMS = "path/to/file.py:Class, module:Class or the name of an installed bot"

_loaded: dict[str, Callable[..., Any]] = {}
"""The classes that the command line has named."""
_neighbours: dict[str, set[str]] = {}
"""The folder of each bot's file, with the modules that were imported from it."""


class BotError(RobinError):
    """A player's own bot cannot be loaded, has raised, or has chosen illegally."""

    save: str | None = None
    """The game as the bot found it, if that is known."""

    def at(self, state: State, game: str = "the game") -> "BotError":
        """This error, with the position in which the bot was asked."""
        progress = rules_of(state.game).progress(state.position.board)
        error = BotError(
            f"{self} It was in seat {(state.to_act or 0) + 1}, at move {len(state.moves) + 1} "
            f"({progress}) of {game}, dealt from seed {state.seed}."
        )
        error.save = engine.dumps(state)
        return error


def seat_kinds(text: str, *, people: bool) -> list[str]:
    """The seats of a `--seats` value: "human", built-in bots, and own bots, which get loaded."""
    known = ("human", *ALL_BOTS) if people else ALL_BOTS
    kinds = []
    for word in map(str.strip, text.split(",")):
        if word.lower() in known:
            kinds.append(word.lower())
        elif ":" in word or word in _installed():
            kinds.append(load(word))
        elif word.lower().endswith(".py"):
            raise ValueError(f"Name the bot's class after its file, as in {word}:MyBot.")
        else:
            names = ", ".join(dict.fromkeys((*known, *_installed())))
            raise ValueError(f"{word!r} is not one of {names}, nor a bot such as file.py:Class.")
    return kinds


def load(name: str) -> str:
    """Import a bot that the command line names. Returns the name, which `new_bot` now knows."""
    if name not in _loaded and name not in ALL_BOTS:
        with _blaming(name, "cannot be loaded:"):
            _loaded[name] = _import(name)
    return name


def is_available(name: str) -> bool:
    """Whether `new_bot` knows this name. It imports no bot."""
    return name in ALL_BOTS or _loaded_as(name) is not None or name in _installed()


def new_bot(game: str, name: str, seed: int = 0) -> Bot:
    """Like `engine.new_bot`, for any available bot. An own bot's faults become `BotError`s."""
    if name in ALL_BOTS:
        return engine.new_bot(game, name, seed)
    if not is_available(name):
        raise BotError(f"The bot {name} is neither installed nor named on the command line.")
    return OwnBot(name, _loaded[_loaded_as(name) or load(name)], seed % 2**32)  # NumPy's limit.


class OwnBot:
    """Holds a player's bot to the rules. The bot is made at its first decision."""

    def __init__(self, name: str, kind: Callable[..., Any], seed: int) -> None:
        self._name = name
        self._kind = kind
        self._seed = seed
        self._bot: Any = None

    def choose(self, view: View) -> Action:
        with _blaming(self._name, "raised"):
            if self._bot is None:
                self._bot = _made(self._kind, self._seed)
            choice = self._bot.choose(view)
        try:
            action = rules_of(view.options.game).action(choice)
        except engine.MalformedActionError as error:
            raise BotError(f"The bot {self._name} chose no action: {error}") from None
        if action in view.legal:
            return view.legal[view.legal.index(action)]
        with _blaming(self._name, "chose an action with senseless fields:"):
            refusal = f"'{action}', which is not allowed. {view.why_not(action)}"
        raise BotError(f"The bot {self._name} chose {refusal}")


def _made(kind: Callable[..., Any], seed: int) -> Any:
    """The seed goes to the parameter named `seed`, or else to a first one that has no default."""
    parameters = inspect.signature(kind).parameters
    if (named := parameters.get("seed")) and named.kind != named.POSITIONAL_ONLY:
        return kind(seed=seed)
    first = next(iter(parameters.values()), None)
    # `*args` does not ask for a seed: a class that derives from `engine.Bot` seems to have it.
    if first is None or first.kind > first.POSITIONAL_OR_KEYWORD:
        return kind()
    if first.name == "seed" or first.default is first.empty:
        return kind(seed)
    return kind()


def _loaded_as(name: str) -> str | None:
    """A game may be resumed from another folder, so a file's own name is enough if it is unique."""
    if name in _loaded:
        return name
    alike = [other for other in _loaded if PurePath(other).name == PurePath(name).name]
    return alike[0] if len(alike) == 1 else None


@cache
def _installed() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group=ENTRY_POINTS)}


def _import(name: str) -> Callable[..., Any]:
    source, _, attribute = name.rpartition(":")
    if name in _installed():
        kind = _installed()[name].load()
    elif not source or not attribute.isidentifier():
        raise BotError(f"{name!r} names no bot: expected {FORMS}.")
    else:
        if source.lower().endswith(".py"):
            module = _import_file(Path(source).expanduser())
        else:
            module = _import_module(source)
        if (kind := getattr(module, attribute, None)) is None:
            bots = [key for key, value in vars(module).items() if _is_bot_class(value)]
            advice = f" It has {', '.join(bots)}." if bots else ""
            raise BotError(f"{source} has no class {attribute}.{advice}")
    if not callable(kind) or (isinstance(kind, type) and not _is_bot_class(kind)):
        raise BotError(f"{name} is no bot: it must be a class with a method choose(view).")
    maker: Callable[..., Any] = kind
    return maker


def _is_bot_class(value: object) -> bool:
    return isinstance(value, type) and hasattr(value, "choose")


def _import_file(path: Path) -> ModuleType:
    """As `python file.py` would, it can import the files beside it."""
    if not path.is_file():
        raise BotError(f"There is no file {path} to load a bot from.")
    path = path.resolve()
    name = f"robin_bot_{hashlib.sha256(bytes(path)).hexdigest()[:12]}"
    if name not in sys.modules:
        spec = spec_from_file_location(name, path)
        if spec is None or spec.loader is None:
            raise BotError(f"{path.name} cannot be imported: its name must end in .py.")
        sys.modules[name] = module_from_spec(spec)
        with _neighbours_in(str(path.parent)):
            spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


@contextmanager
def _neighbours_in(folder: str) -> Iterator[None]:
    """Imports find this folder's files, even if another bot's folder has some of the same names."""
    # Last of all but for other bots' folders, so that no file hides an installed module.
    others = [place for place, entry in enumerate(sys.path) if entry in _neighbours]
    sys.path.insert(min(others, default=len(sys.path)), folder)
    theirs = [name for home, names in _neighbours.items() if home != folder for name in names]
    clashes = _found_in(folder, theirs)
    for name in [name for name in sys.modules if name.partition(".")[0] in clashes]:
        del sys.modules[name]
    before = set(sys.modules)
    yield
    _neighbours.setdefault(folder, set()).update(_found_in(folder, set(sys.modules) - before))


def _found_in(folder: str, modules: Iterable[str]) -> set[str]:
    return {name for name in modules if "." not in name and PathFinder.find_spec(name, [folder])}


def _import_module(name: str) -> ModuleType:
    """As `python -m` would, it also looks in the current folder, but last."""
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    return import_module(name)


@contextmanager
def _blaming(name: str, verb: str) -> Iterator[None]:
    try:
        yield
    except BotError:
        raise
    except (Exception, SystemExit) as error:
        what = f"{type(error).__name__}: {error}".rstrip(".: ")
        raise BotError(f"The bot {name} {verb} {what}{_line_of(error)}.") from error


def _line_of(error: BaseException) -> str:
    """The last line that ran in the file where the bot's own code was entered."""
    ours = (str(Path(__file__).parents[1]), str(Path(engine.__file__).parent))
    frames = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not frame.f_code.co_filename.startswith(ours)
        and frame.f_globals.get("__name__", "").partition(".")[0] not in sys.stdlib_module_names
    ]
    lines = [line for file, line in frames if file == frames[0][0]]
    return f" ({Path(frames[0][0]).name}, line {lines[-1]})" if frames else ""
