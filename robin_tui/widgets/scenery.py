"""A landscape, in whatever room the rest of a screen has left."""

from robin_tui.drawing import landscapes
from robin_tui.drawing.spans import Block, beside, centred, width_of
from robin_tui.widgets.canvas import Canvas

LEAST_LINES = 5


class Scenery(Canvas):
    def __init__(self, landscape: str = "forest", id: str | None = None) -> None:
        """`landscape` names a function of `drawing.landscapes`."""
        super().__init__(id)
        self._draw = getattr(landscapes, landscape)

    def paint(self, width: int, height: int) -> Block:
        picture: Block = (
            self._draw(width, height) if self.pictures and height >= LEAST_LINES else []
        )
        return picture


def in_the_forest(block: Block, width: int, height: int, pictures: bool) -> Block:
    """The block in the middle, with trees on both sides of it if there is room for them."""
    middle = centred(block, 0, height)
    middle += [[] for _ in range(height - len(middle))]
    inner = max(map(width_of, middle), default=0)
    side = (width - inner) // 2 - 2
    if not pictures or side < 12 or height < LEAST_LINES:
        return centred(block, width, height)
    left, right = (
        landscapes.forest(side, height),
        landscapes.forest(width - inner - side - 4, height),
    )
    return beside([left, middle, right], gap=2)
