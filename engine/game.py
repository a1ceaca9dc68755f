"""What every game offers: State, View, Action, Event, Outcome, Bot.

A position is split into a `Board`, which all may see, and a `Hidden` part. A view is the board
plus what the game's rules name as that seat's own, so nothing leaks by being forgotten.
Positions and events hold only immutable values, which make no cycles, so `gc=False` is safe.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, Self, SupportsIndex, TypeVar

import msgspec
from msgspec import Struct

from engine.actions import Action, parse
from engine.arithmetic import as_int
from engine.errors import IllegalActionError, MalformedActionError, OptionsError
from engine.games import game_named

Claims = Iterator[tuple[object, str]]
"""Things that must be true of a position, each with the fault if it is not.

They are checked in order, so a claim may rely on those before it.
"""


class Traits(Struct, frozen=True):
    """What a variant is like. Code outside the variant asks these, and never for its name."""

    seats: range
    days: int = 0
    """The length of a campaign, or 0 in a game that has none."""
    opponent: str | None = None
    """The title of a last seat that plays against the others, and may stack the deal."""
    rivalry: bool = False
    """Allies race for renown: they bid for recruits, lend nothing and make no calls."""
    powers: bool = False
    """Leaders always have their powers."""
    companions: bool = False
    """A player may take a companion."""
    parts: tuple[str, ...] = ()
    """The names of the variants that are combined."""
    notes: tuple[str, ...] = ()
    """A sentence on each part."""

    def under(self, name: str, note: str, **changes: Any) -> "Traits":
        """These traits with one more variant, which makes these changes."""
        return msgspec.structs.replace(
            self, parts=(name, *self.parts), notes=(note, *self.notes), **changes
        )


class Options(Struct, frozen=True):
    """How a game was set up. All of it is public; the seed is kept apart."""

    game: str
    players: int
    difficulty: str = "normal"
    variant: str | None = None
    first: int | None = None
    """The seat that starts, or None to draw lots."""
    open_draft: bool = False
    """Choose from all leaders instead of from two."""
    cards: str = ""
    """The card set's name and fingerprint."""
    twists: tuple[str, ...] = ()
    """The twists chosen for the whole game, by name. A rank's banes are not among them."""
    omens: bool = False
    """Each day draws a twist of its own."""
    powers: bool = False
    """Each leader has a power."""
    rank: int | None = None
    ballad: str | None = None
    """The name of one of the book's, or of a player's own file."""
    companions: tuple[str, ...] = ()
    """Each seat's, by name. A seat with none has "", or is left off the end."""

    @property
    def traits(self) -> Traits:
        return rules_of(self.game).traits(self.variant)


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    """Seats; empty if everyone lost."""
    scores: tuple[int, ...] = ()
    ending: str = ""


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, tag_field="kind", tag=_snake_case, gc=False):
    """Something that an action caused. Its `kind` is its class name in snake case."""

    final: ClassVar[bool] = False
    """It reveals something, so undo does not go back past it."""
    lifts_refusals: ClassVar[bool] = False
    """Owners who refused to lend may be asked again."""
    ends_move: ClassVar[bool] = False
    """What the seat does next is a decision of its own, even if nothing was revealed."""
    private: ClassVar[bool] = False
    """Only one seat is told of it: the one that `only_for` names."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def only_for(self) -> int | None:
        """The one seat that may know of this, or None if all may."""
        return None


class Board(Struct, kw_only=True, gc=False):
    """The public part of a position. Its fields hold only immutable values."""

    to_act: int | None
    outcome: Outcome | None = None


class Hidden(Struct, kw_only=True, gc=False):
    """The rest of a position. Its fields hold only immutable values."""

    seed: str


B = TypeVar("B", bound=Board)
H = TypeVar("H", bound=Hidden)


class Position(Struct, Generic[B, H], gc=False):
    """A game at one moment. Rules change it in place; a `State` guards its own copy."""

    board: B
    hidden: H

    def copy(self) -> "Position[B, H]":
        return Position(self.board.__copy__(), self.hidden.__copy__())  # type: ignore[attr-defined]


class View(Struct, frozen=True):
    """What one seat knows, or a watcher if `seat` is None."""

    options: Options
    seat: int | None
    board: Board
    legal: tuple[Action, ...]
    events: tuple[Event, ...]
    """What the last action caused."""
    log: tuple[Event, ...]
    """Every public event so far."""
    secret: Any
    """What this seat alone knows, or None."""

    def __str__(self) -> str:
        heading = rules_of(self.options.game).progress(self.board)
        if self.to_act is not None:
            heading += f": seat {self.to_act + 1} decides"
        return "\n".join([heading, *self._diagram()])

    def _diagram(self) -> Iterable[str]:
        """The table, as lines of plain text."""
        return ()

    @property
    def to_act(self) -> int | None:
        return self.board.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self.board.outcome

    @property
    def discreet(self) -> bool:
        """Whether the time taken over this decision could give a secret away."""
        return False

    def legal_actions(self) -> tuple[Action, ...]:
        return self.legal

    def why_not(self, action: Action | str) -> str | None:
        """The reason that this seat cannot take the action now, or None if it can."""
        rules = rules_of(self.options.game)
        action = rules.action(action)
        if action in self.legal:
            return None
        if self.outcome is not None:
            return "The game is over."
        if self.seat != self.to_act:
            return "It is not your turn."
        return rules.why_not(self, action) or f"'{action}' is not possible now."

    def odds(self, action: Action | str) -> Fraction | None:
        """The exact chance that a step of an attack does not fail; None for other actions."""
        return None

    def win_chance(self, seat: SupportsIndex | None = None) -> float:
        """The chance that a seat wins if all play on as `greedy` does, from what this view knows.

        The seat is by default the view's own, or for a watcher the first.
        """
        number = (self.seat or 0) if seat is None else _seat(self.options, seat)
        if self.outcome is not None:
            return float(number in self.outcome.winners)
        return game_named(self.options.game).win_chance(self, number)

    def refused_by(self, owners: Collection[int]) -> Self:
        """This view for a player who may spend nothing that belongs to `owners`."""
        legal = tuple(a for a in self.legal if not any(seat in owners for seat in a.owners))
        return msgspec.structs.replace(self, legal=legal)

    def sample(self, seed: SupportsIndex | str) -> "State":
        """A full state that agrees with all that this view knows."""
        position = rules_of(self.options.game).imagine(self, str(as_int(seed)))
        return State.at(self.options, position, self.events, self.log)

    def to_dict(self) -> dict[str, Any]:
        plain = msgspec.structs.replace(self, legal=())
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(plain))
        data["legal"] = [str(action) for action in self.legal]
        return data


class State(Struct, frozen=True):
    """A whole game so far. It never changes: `apply` returns the next one."""

    options: Options
    moves: tuple[Action, ...]
    events: tuple[Event, ...]
    log: tuple[Event, ...]
    _start: Position[Any, Any]
    _position: Position[Any, Any]
    _legal: tuple[Action, ...]

    @classmethod
    def at(
        cls,
        options: Options,
        position: Position[Any, Any],
        events: tuple[Event, ...] = (),
        log: tuple[Event, ...] = (),
    ) -> "State":
        """A game whose history begins at this position."""
        own = position.copy()
        return cls(options, (), events, log, own, own, rules_of(options.game).legal_actions(own))

    def __hash__(self) -> int:
        return hash((self.options, self.seed, self.moves))

    def __repr__(self) -> str:
        return f"<State of {self.game} after {len(self.moves)} moves>"

    @property
    def game(self) -> str:
        return self.options.game

    @property
    def players(self) -> int:
        return self.options.players

    @property
    def seed(self) -> str:
        seed: str = self._position.hidden.seed
        return seed

    @property
    def to_act(self) -> int | None:
        seat: int | None = self._position.board.to_act
        return seat

    @property
    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self._position.board.outcome
        return outcome

    @property
    def position(self) -> Position[Any, Any]:
        """A copy of the position, hidden cards included."""
        return self._position.copy()

    def legal_actions(self) -> tuple[Action, ...]:
        return self._legal

    def apply(self, action: Action | str) -> "State":
        rules = rules_of(self.options.game)
        if isinstance(action, str):
            action = rules.action(action)
        try:
            # Keep the engine's own action: the caller's equal one might hold `1.0` for `1`.
            action = self._legal[self._legal.index(action)]
        except ValueError:
            raise IllegalActionError(self.view(self.to_act).why_not(action)) from None
        position = self._position.copy()
        events, legal = rules.advance(position, action)
        log = self.log
        if events:
            log += _known_to(None, events)
        moves = self.moves + (action,)  # noqa: RUF005 (faster than unpacking, on the hottest path)
        return State(self.options, moves, events, log, self._start, position, legal)

    def view(self, seat: SupportsIndex | None) -> View:
        if seat is not None:
            seat = _seat(self.options, seat)
        rules = rules_of(self.options.game)
        position = self._position
        return rules.view_type(
            self.options,
            seat,
            position.board.__copy__(),
            self._legal if seat == position.board.to_act else (),
            _known_to(seat, self.events),
            self.log,
            None if seat is None else rules.secret(position, seat),
        )

    def history(self) -> Iterator["State"]:
        """Every state from the starting position to this one."""
        state = State.at(self.options, self._start)
        yield state
        for action in self.moves:
            state = state.apply(action)
            yield state


def _seat(options: Options, seat: SupportsIndex) -> int:
    number = seat if isinstance(seat, int) else as_int(seat)
    if not (isinstance(number, int) and 0 <= number < options.players):
        raise OptionsError(f"There is no seat {number!r}: seats are 0 to {options.players - 1}.")
    return number


def _known_to(seat: int | None, events: tuple[Event, ...]) -> tuple[Event, ...]:
    for event in events:
        if event.private:
            return tuple([event for event in events if event.only_for in (None, seat)])
    return events


class Bot(Protocol):
    def choose(self, view: View) -> Action:
        """One of the view's legal actions. It depends on the bot's seed and the view alone."""


class Rules(ABC, Generic[B, H]):
    """One game's rules, as the shared code sees them."""

    version: ClassVar[int]
    """Raised whenever the same seed and moves could give another game."""
    position_type: ClassVar[Any]
    view_type: ClassVar[type[View]]
    action_types: ClassVar[Sequence[type[Action]]]
    difficulties: ClassVar[Sequence[str]] = ("normal",)
    seats: ClassVar[Mapping[str | None, range]]
    """The numbers of players for each variant; the standard game is None."""
    twists: ClassVar[Collection[str]] = ()
    """A game without twists has no omens and no powers either."""
    ranks: ClassVar[range] = range(0)
    has_ballads: ClassVar[bool] = False

    def traits(self, variant: str | None) -> Traits:
        return Traits(self.seats[variant])

    @abstractmethod
    def set_up(
        self, options: Options, seed: str, pack: Path | None
    ) -> tuple[Options, Position[B, H]]:
        """The starting position, and the options with the card set named.

        With a ballad that is not the game's own, `pack` is its file.
        """

    @abstractmethod
    def legal_actions(self, position: Position[B, H]) -> tuple[Action, ...]: ...

    @abstractmethod
    def advance(
        self, position: Position[B, H], action: Action
    ) -> tuple[tuple[Event, ...], tuple[Action, ...]]:
        """Carry out a legal action in place. Returns its events, and the next legal actions."""

    @abstractmethod
    def why_not(self, view: Any, action: Action) -> str | None:
        """Explain an action that is not among the legal ones."""

    @abstractmethod
    def secret(self, position: Position[B, H], seat: int) -> Any:
        """What the seat knows beyond the board."""

    @abstractmethod
    def imagine(self, view: Any, seed: str) -> Position[B, H]:
        """A position with everything that the view cannot see dealt afresh."""

    @abstractmethod
    def cards(self, position: Position[B, H]) -> Sequence[Any]:
        """Every card of the game, wherever it lies, sorted. No action changes the result."""

    @abstractmethod
    def progress(self, board: B) -> str:
        """How far the game has come, in a few words that give nothing away."""

    def action(self, action: Action | str) -> Action:
        if isinstance(action, Action):
            return action
        if not isinstance(action, str):
            raise MalformedActionError(f"An action is text or an Action, not {action!r}.")
        return parse(action, self.action_types)


@cache
def rules_of(game: str) -> Rules[Any, Any]:
    return game_named(game).rules()
