"""Scenery that fills exactly the cells it is given. The blocks are shared: never change one."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from robin_tui.drawing import terrain
from robin_tui.drawing.pixels import Pixels, Sprite, enlarged, mirrored, recoloured, sheet
from robin_tui.drawing.spans import Block, Span

Hour = Literal["day", "dusk", "night", "quiet"]
"""A quiet landscape has no sky and dim trees, to lie behind a game without drawing the eye."""

LEAST_HEIGHT = 4
"""With fewer lines than this a landscape is blank."""


class Light(NamedTuple):
    sky: str
    hills: str
    far: str
    trees: str
    grass: str
    stone: str


_LIGHTS: dict[Hour, Light] = {
    "day": Light("b+a", "-", "=", "lgGN", "g", "iIJ"),
    "dusk": Light("67890", "7", "6", "gGzU", "z", "Ijy"),
    "night": Light("667", "", "k", "GzzU", "z", "jJo"),
    "quiet": Light("", "", "F", "GffN", "f", "jJY"),
}
_BAND = ("2gG", "4rR", "1bB", "3yY", "2vV", "4lg", "1oO")
"""The skin, hat and clothes of each outlaw in a crowd."""


class _Stage(Pixels):
    """A landscape being drawn, back to front."""

    def __init__(self, width: int, lines: int, hour: Hour) -> None:
        super().__init__(width, 2 * lines)
        self.hour = hour
        self.light = _LIGHTS[hour]
        self.middle = width // 2
        self.ground = self.height - 2 * (1 + lines // 20)

    def distance(self, rise: int, moon: bool = True) -> None:
        """The sky, and the far hills and trees, which stand this high."""
        terrain.sky(self, self.light.sky, self.ground - rise * 2 // 3)
        open_sky = self.ground - rise
        bands = [row[0] for row in self.rows]
        if self.hour in ("dusk", "night"):
            terrain.stars(self, open_sky * 2 // 3, 5, clear=min(self.width * 0.34, 54))
        if moon and self.hour != "quiet" and open_sky >= 6:
            body = _sprite("sky", "sun" if self.hour == "day" else "moon")
            x = self.width * 7 // 8
            y = max(1, open_sky // 6)
            for row, paint in list(enumerate(bands))[y - 1 : y + len(body) + 1]:
                self.fill(paint, x - 1, row, len(body[0]) + 2, 1)  # No star touches the moon.
            self.put(body, x, y)
        if self.hour == "day" and open_sky >= 6:
            for count, x in enumerate(range(4, self.width * 3 // 4, 47)):
                self.put(_sprite("sky", "cloud"), x, 1 + count * 2 % 3 * open_sky // 5)
        if self.light.hills:
            terrain.hills(self, self.light.hills, self.ground - rise // 3, rise // 2)
        terrain.treeline(self, self.light.far, self.ground, rise * 3 // 5, seed=3)

    def foreground(self, trees: int, clearing: int) -> None:
        self.fill(self.light.grass, 0, self.ground, self.width, self.height)
        terrain.woods(self, self.ground, trees, clearing, self.light.trees)

    def place(self, sprite: Sprite, right: int) -> None:
        """On the grass, this far right of the middle."""
        self.stand(sprite, self.middle + right, self.ground + 1)

    def camp(self, right: int) -> None:
        self.place(_sprite("camp", "tent"), right - 18)
        self.place(outlaw("sitting", 0), right - 7)
        self.place(_sprite("camp", "fire"), right)
        self.place(mirrored(outlaw("sitting", 1)), right + 7)

    def fortress(self, x: int, height: int, fallen: bool) -> None:
        if height >= 14:
            terrain.fortress(self, x, self.ground, height, self.light.stone, fallen)
        else:
            small = _sprite("castle", "fallen" if fallen else "standing")
            self.stand(recoloured(small, "iIy", self.light.stone), x, self.ground)

    def castle(self, fallen: bool) -> int:
        """The castle in a clearing. Returns half of its width."""
        height = min(self.ground - 1, max(14, self.ground * 5 // 6), self.width * 2 // 7)
        self.distance(height * 2 // 3)
        self.fortress(self.middle, height, fallen)
        self.foreground(height * 5 // 6, height * 2 + 30)
        return max(11, height)


def _sprite(group: str, name: str) -> Sprite:
    return sheet("scenery")[group][name]


def outlaw(pose: str, who: int) -> Sprite:
    """A small figure, in the colours that go with this number."""
    return recoloured(_sprite("outlaw", pose), "sct", _BAND[who % len(_BAND)])


@lru_cache(maxsize=12)
def _drawn(draw: Callable[[_Stage], object], width: int, height: int, hour: Hour) -> Block:
    if height < LEAST_HEIGHT or width < 1:
        return [[Span(" " * width)] for _ in range(height)]
    stage = _Stage(width, height, hour)
    draw(stage)
    return stage.block()


def forest(width: int, height: int, hour: Hour = "quiet") -> Block:
    return _drawn(_forest, width, height, hour)


def camp(width: int, height: int, hour: Hour = "dusk") -> Block:
    """Outlaws round a fire."""
    return _drawn(_camp, width, height, hour)


def castle(width: int, height: int, hour: Hour = "dusk", fallen: bool = False) -> Block:
    return _drawn(_fallen if fallen else _standing, width, height, hour)


def title(width: int, height: int) -> Block:
    """The logo over Sherwood. The logo alone needs 50 by 5 cells."""
    return _drawn(_title, width, height, "dusk")


def victory(width: int, height: int) -> Block:
    return _drawn(_victory, width, height, "day")


def defeat(width: int, height: int) -> Block:
    return _drawn(_defeat, width, height, "night")


def hoard(width: int, height: int) -> Block:
    """Outlaws cheering a chest of treasure."""
    return _drawn(_hoard, width, height, "dusk")


def _clearing(stage: _Stage, width: int) -> None:
    trees = min(stage.ground, max(14, stage.ground * 3 // 4), 44)
    stage.distance(trees if stage.hour == "quiet" else trees * 3 // 4)
    stage.foreground(trees, width)


def _forest(stage: _Stage) -> None:
    _clearing(stage, 14)
    if stage.ground >= 10 and stage.hour == "quiet":
        stage.place(_sprite("camp", "deer"), 0)


def _camp(stage: _Stage) -> None:
    _clearing(stage, 48)
    stage.camp(0)
    stage.place(outlaw("standing", 2), 17)


def _standing(stage: _Stage) -> None:
    stage.castle(fallen=False)


def _fallen(stage: _Stage) -> None:
    stage.castle(fallen=True)


def _victory(stage: _Stage) -> None:
    reach = stage.castle(fallen=True)
    for who, right in enumerate(range(reach + 6, min(reach + 34, stage.middle - 3), 9)):
        stage.place(outlaw("cheering", 2 * who), -right)
        stage.place(mirrored(outlaw("cheering", 2 * who + 1)), right)


def _defeat(stage: _Stage) -> None:
    reach = stage.castle(fallen=False)
    stage.place(_sprite("camp", "cage"), reach + 8)
    stage.place(_sprite("camp", "embers"), -reach - 5)
    stage.place(outlaw("sitting", 2), -reach - 12)


def _hoard(stage: _Stage) -> None:
    _clearing(stage, 48)
    stage.place(_sprite("camp", "chest"), 0)
    for who, right in enumerate((-20, -11, 11, 20)):
        figure = outlaw("cheering", who)
        if right > 0:
            figure = mirrored(figure)
        stage.place(figure, right)


def _title(stage: _Stage) -> None:
    zoom = 2 if stage.height >= 48 and stage.width >= 110 else 1
    logo, arrow = (enlarged(_sprite("title", name), zoom) for name in ("logo", "arrow"))
    top = max(1, stage.height // 10)
    below = stage.ground - top - len(logo) - len(arrow)
    if below >= 8:
        rise = min(below, stage.width // 7)
        stage.distance(rise, moon=len(logo[0]) < stage.width * 2 // 3)
        right = stage.middle + stage.width // 5
        stage.fortress(right, rise, fallen=False)
        stage.foreground(stage.ground * 3 // 4, stage.width * 2 // 5 + rise * 2)
        stage.camp(-stage.width // 6)
    else:
        stage.distance(6)
        stage.foreground(stage.ground * 3 // 4, len(logo[0]) + 4)
    left = stage.middle - len(logo[0]) // 2
    stage.put(recoloured(logo, "yYwr", "kkkk"), left + 1, top + 1)
    stage.put(logo, left, top)
    if below >= 8:
        stage.put(arrow, left, top + len(logo) + zoom)
