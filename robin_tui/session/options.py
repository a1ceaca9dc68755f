"""Something that a player can choose, and what comes of choosing it."""

from collections.abc import Awaitable, Callable, Iterable
from inspect import isawaitable

from msgspec import Struct

from engine import Action, View


class Next:
    """What an option leads to: a dialog, a page or a session. Each renderer can show them all."""


Job = Callable[[], Next | Awaitable[Next | None] | None]


async def run(job: Job | None) -> Next | None:
    result = job() if job else None
    return await result if isawaitable(result) else result


class TakeBack(Struct, frozen=True):
    """An undo: of this earlier step alone, or of the last."""

    step: Action | None = None


StepsOrUndos = tuple[Action | TakeBack, ...]


class Option(Struct, frozen=True):
    """A move, or a `job`. An action may be illegal; choosing it then says why."""

    label: str = ""
    """Cards and guards have none, being drawn on the table."""
    action: Action | None = None
    id: str = ""
    """Names it to a session. It is also the word to type in plain mode."""
    job: Job | None = None
    about: str = ""
    key: str = ""
    group: str = ""
    """The heading that it stands under in a long list."""
    opens: "Grid" = ()
    steps: StepsOrUndos = ()
    """The move, where that is not just the action."""
    passed_over: bool = False
    """On the first of a row: up and down skip that row."""

    def usable(self, view: View) -> bool:
        if self.opens:
            return any(o.usable(view) for row in self.opens for o in row if o is not BACK)
        return bool(self.id or self.job or self.steps) or self.action in view.legal


Grid = tuple[tuple[Option, ...], ...]
"""Rows of options. Left and right move along a row; up and down change it."""

BACK = Option("Back", id="back", about="Go back without doing anything.")


def grid(*rows: Iterable[Option]) -> Grid:
    return tuple(row for row in map(tuple, rows) if row)


def in_rows(options: Iterable[Option], columns: int) -> Grid:
    flat = tuple(options)
    return tuple(flat[first : first + columns] for first in range(0, len(flat), columns))
