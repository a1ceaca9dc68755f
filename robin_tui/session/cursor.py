"""A decision laid out for the arrow keys, and the cursor that moves over it."""

from collections import deque

from msgspec import Struct

from engine import Action
from robin_tui.session.options import Grid, Option


class Aim(Struct, frozen=True):
    """Where a cursor is, for the widgets that show it."""

    option: Option = Option()
    row: int | None = None
    """Of the grid; None while the cursor is not on the table."""
    tabs: tuple[Option, ...] = ()
    trail: tuple[str, ...] = ()
    """The labels of the options that were opened to get here."""
    proposal: tuple[Action, ...] = ()
    """The whole move that put the cursor here, until the player moves it."""


class Cursor:
    """A place in a grid, or in one that an option of it opens."""

    def __init__(self, top: Grid) -> None:
        self.top = top
        self._above: list[tuple[int, int]] = []
        self.y = self.x = 0

    def _levels(self) -> list[Grid]:
        levels = [self.top]
        for y, x in self._above:
            levels.append(levels[-1][y][x].opens)
        return levels

    @property
    def grid(self) -> Grid:
        return self._levels()[-1]

    @property
    def option(self) -> Option:
        row = self.grid[self.y]
        return row[min(self.x, len(row) - 1)]

    @property
    def trail(self) -> list[Option]:
        """The options that were opened to get here."""
        return [level[y][x] for level, (y, x) in zip(self._levels(), self._above, strict=False)]

    @property
    def tabs(self) -> tuple[Option, ...]:
        """The labelled options of this row, or else of the last."""
        here = tuple(option for option in self.grid[self.y] if option.label)
        return here or tuple(option for option in self.grid[-1] if option.label)

    @property
    def aim(self) -> Aim:
        return Aim(self.option, self.y, self.tabs, tuple(option.label for option in self.trail))

    @property
    def aims(self) -> bool:
        """Whether each row of the grid is a line of tabs about a row of the table."""
        return len(self.grid) > 1 and all(row[0].label for row in self.grid)

    def move(self, down: int, right: int) -> None:
        level = self.grid
        if right:
            self.x = (min(self.x, len(level[self.y]) - 1) + right) % len(level[self.y])
            return
        on_tabs = bool(self.option.label)
        ahead = ((self.y + down * step) % len(level) for step in range(1, len(level) + 1))
        self.y = next((y for y in ahead if not level[y][0].passed_over), self.y)
        if self.option.label and not on_tabs:
            self.x = 0

    def open(self) -> None:
        outer = self.grid
        inner = self.option.opens
        self._above.append((self.y, min(self.x, len(outer[self.y]) - 1)))
        self.x = 0
        if not _aligned(outer, inner):
            self.y = 0

    def back(self) -> None:
        if not self._above:
            return
        inner = self.grid
        y, self.x = self._above.pop()
        if not _aligned(self.grid, inner):
            self.y = y

    def seek(self, wanted: Action | Option | str | None) -> bool:
        """Go to an action, an option, an id or a key: the nearest, if there are several."""
        if wanted is None:
            return False
        queue = deque([(self._above, self.grid), ([], self.top)])
        while queue:
            above, level = queue.popleft()
            for y in sorted(range(len(level)), key=lambda y: abs(y - self.y)):
                for x, option in enumerate(level[y]):
                    if wanted in (option, option.action, option.key, option.id):
                        self._above = above
                        self.y = y
                        self.x = x
                        return True
                    if option.opens:
                        queue.append(([*above, (y, x)], option.opens))
        return False


def _aligned(outer: Grid, inner: Grid) -> bool:
    """Two grids of tabs with as many rows are about the same rows of the table."""
    return len(outer) == len(inner) and all(row[0].label for row in outer + inner)
