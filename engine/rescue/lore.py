"""What `greenwood` and a ballad add to a game. It lies on the board, so a save holds all of it."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from engine.rescue.cards import Layout
from engine.rescue.effects.kinds import Count, Twist
from engine.rescue.effects.terms import Rulebook, rulebook
from engine.rescue.parsing.limits import DAYS


class Road(Struct, frozen=True):
    """One way that a day can go."""

    title: str
    rows: Layout

    @property
    def twists(self) -> tuple[str, ...]:
        return tuple(name for row in self.rows for name in row.twists)


class Route(Struct, frozen=True):
    """What a road of `greenwood` is made from, with one of the pack's layouts."""

    title: str
    richer: Annotated[int, Meta(ge=0, le=3)]
    """In so many rows the villagers are a tier higher, and there are more guards."""
    twists: tuple[str, ...]
    """One of them holds."""


class Goal(Struct, frozen=True, omit_defaults=True):
    """All that it names must be done."""

    robin: bool = False
    sheriff: bool = False
    free: tuple[str, ...] = ()
    defeat: tuple[str, ...] = ()
    rescues: int = 0
    """How many villagers are freed."""
    by: int = 0
    """The last day that counts for the three above, or 0 if all do."""
    mead: int = 0
    """What the team holds at the end, with unspent Cookery."""
    failures: int | None = None
    """The most attacks that may fail."""


class Verse(Struct, frozen=True):
    """One day of a ballad."""

    story: str
    roads: Annotated[tuple[Road, ...], Meta(min_length=1, max_length=2)]
    """One, or two to choose from."""
    castle: bool = False


class Ballad(Struct, frozen=True):
    title: str
    story: str
    days: Annotated[tuple[Verse, ...], Meta(min_length=1, max_length=DAYS)]
    goal: Goal
    flourish: Goal | None
    won: str
    lost: str
    companion: str = ""
    """The villager whom a win brings, in a ballad of the book."""
    chapter: str = ""


class Lore(Struct, frozen=True, dict=True, cache_hash=True):
    rules: tuple[Twist, ...]
    """Knacks, officers' rules, schemes, and a ballad's own twists."""
    schemes: tuple[str, ...] = ()
    """The Sheriff's, in order. After the last he begins again."""
    clock: Count = 0
    """The attacks from one scheme to the next."""
    routes: tuple[Route, ...] = ()
    ballad: Ballad | None = None

    @cached_property
    def book(self) -> Rulebook:
        return rulebook(self.rules)


class Deed(Struct, frozen=True):
    """A villager who was freed, or an officer who was defeated."""

    name: str
    day: int
