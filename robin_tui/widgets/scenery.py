"""A landscape, in whatever room the rest of a screen has left."""

from collections.abc import Callable

from robin_tui.drawing import landscapes
from robin_tui.drawing.pixels import in_front_of
from robin_tui.drawing.spans import Block, centred, width_of
from robin_tui.widgets.canvas import Canvas

LEAST_LINES = 5
MOST_HIDDEN = 0.62


class Scenery(Canvas):
    def __init__(self, landscape: str = "forest") -> None:
        """`landscape` names a function of `drawing.landscapes`."""
        super().__init__()
        self._draw: Callable[[int, int], Block] = getattr(landscapes, landscape)

    def paint(self, width: int, height: int) -> Block:
        if not self.pictures or height < LEAST_LINES:
            return []
        return self._draw(width, height)


def in_the_forest(
    block: Block, width: int, height: int, pictures: bool, hour: landscapes.Hour = "night"
) -> Block:
    """The block in the middle, in front of a landscape if enough of one would show."""
    middle = centred(block, width, height)
    hidden = len(block) * max(map(width_of, block), default=0)
    if not pictures or height < 2 * LEAST_LINES or hidden > MOST_HIDDEN * width * height:
        return middle
    return in_front_of(landscapes.forest(width, height, hour), middle)
