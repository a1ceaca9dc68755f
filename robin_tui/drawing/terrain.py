"""Sky, hills, trees and towers, drawn to any size in flat colours, which cost few bytes."""

from math import sin, sqrt
from random import Random

from robin_tui.drawing.pixels import Pixels


def sky(picture: Pixels, paints: str, horizon: int) -> None:
    """Bands from the top to the horizon, narrower as they near it. Each is whole cells high."""
    for index, paint in enumerate(paints):
        top = round(horizon * (index / len(paints)) ** 0.65 / 2) * 2
        picture.fill(paint, 0, top, picture.width, picture.height)


def stars(picture: Pixels, depth: int, seed: int, clear: float = 0) -> None:
    """There are none within `clear` columns of the middle."""
    scatter = Random(seed).random
    for _ in range(picture.width * depth // 70):
        paint = "w" if scatter() < 0.25 else "I"
        x = int(scatter() * picture.width)
        y = int(scatter() * depth)
        if abs(x - picture.width / 2) >= clear:
            picture.fill(paint, x, y, 1, 1)


def hills(picture: Pixels, paint: str, foot: int, rise: int) -> None:
    for x in range(picture.width):
        along = (x - picture.width // 2) / (rise + 6)
        top = foot - round(rise * (0.55 + 0.3 * sin(along * 0.7 + 2) + 0.15 * sin(along * 1.7)))
        picture.fill(paint, x, top, 1, picture.height)


def disc(picture: Pixels, paint: str, x: float, y: float, across: float, down: float) -> None:
    """An ellipse round this point, with these two radii."""
    for row in range(int(y - down), int(y + down) + 1):
        if (inside := 1 - ((row + 0.5 - y) / down) ** 2) > 0:
            half = across * sqrt(inside)
            picture.fill(paint, round(x - half), row, round(x + half) - round(x - half), 1)


def pine(picture: Pixels, x: int, ground: int, height: int, paints: str) -> None:
    """`paints` are for the lit side, the shaded side and the trunk."""
    lit, shade, trunk = tuple(paints)
    bare = max(1, height // 7)
    stout = height // 24
    tier = max(3, height // 5)
    picture.fill(trunk, x - stout, ground - bare, 1 + 2 * stout, bare)
    for down in range(height - bare):
        half = round(down // tier * tier * 0.3 + down % tier * 0.75)
        picture.fill(lit, x - half, ground - height + down, half + 1, 1)
        picture.fill(shade, x + 1, ground - height + down, half, 1)


def oak(picture: Pixels, x: int, ground: int, height: int, paints: str) -> None:
    """`paints` are for the leaves in the light, in half light and in shade, and the trunk."""
    lit, leaf, shade, trunk = tuple(paints)
    girth = max(2, height // 6)
    picture.fill(trunk, x - girth // 2, ground - height // 2, girth, height // 2)
    picture.fill(trunk, x - girth // 2 - 1, ground - 1, girth + 2, 1)
    size = height * 0.25
    for right, up in ((0, 0.75), (0.3, 0.54), (-0.3, 0.54)):
        middle = x + right * height
        level = ground - up * height
        disc(picture, shade, middle, level, size * 1.15, size)
        disc(picture, leaf, middle - size * 0.15, level - size * 0.25, size * 0.95, size * 0.72)
        disc(picture, lit, middle - size * 0.35, level - size * 0.5, size * 0.45, size * 0.3)
    disc(picture, shade, x, ground - 0.5 * height, size * 1.15, size * 0.7)


def treeline(picture: Pixels, paint: str, ground: int, height: int, seed: int) -> None:
    """Far trees as one shape, from edge to edge."""
    vary = Random(seed).random
    x = 0
    while x < picture.width + height:
        tall = max(3, round(height * (0.6 + 0.4 * vary())))
        if vary() < 0.6:
            pine(picture, x, ground, tall, paint * 3)
        else:
            disc(picture, paint, x, ground - tall * 0.35, tall * 0.5, tall * 0.45)
        x += max(3, round(tall * (0.4 + 0.4 * vary())))
    picture.fill(paint, 0, ground - height // 4, picture.width, picture.height)


def woods(picture: Pixels, ground: int, height: int, clearing: int, paints: str) -> None:
    """Near trees on both sides of a clearing, taller away from it. `paints` are an oak's."""
    for side in (-1, 1):
        vary = Random(side + 8).random
        reach = clearing / 2
        is_pine = side > 0
        while reach < picture.width / 2:
            tall = max(5, round(height * (0.55 + 0.25 * vary() + 0.4 * reach / picture.width)))
            half = tall * (0.33 if is_pine else 0.58)
            x = round(picture.width / 2 + side * (reach + half))
            if is_pine:
                pine(picture, x, ground, tall, paints[1:])
            else:
                oak(picture, x, ground, tall, paints)
            reach += half * (1.7 + vary())
            is_pine = not is_pine or vary() < 0.3


def fortress(picture: Pixels, x: int, ground: int, height: int, paints: str, fallen: bool) -> None:
    """About twice as wide as high. `paints` are for lit stone, shaded stone and the windows.

    Once it has fallen its gate is open, one tower is a stump and the flags are green.
    """
    stone, shade, light = tuple(paints)
    unit = height / 16
    notch = max(1, round(unit * 0.7))

    def tower(middle: float, wide: float, tall: float, flag: bool = False) -> None:
        teeth = max(2, round(wide * unit / notch / 2))
        width = (2 * teeth - 1) * notch
        top = ground - round(tall * unit)
        left = x + round(middle * unit) - width // 2
        picture.fill(stone, left, top + notch, width, ground - top - notch)
        for tooth in range(teeth):
            picture.fill(stone, left + 2 * tooth * notch, top, notch, notch)
        if unit > 1.2:
            for row in range(top + 3 * notch, ground - 1, 3):
                for brick in range(left + 1 + row * 5 % 7, left + width - 2, 11):
                    picture.fill(shade, brick, row, 2, 1)
        if tall > 6:
            picture.fill(shade, left + width - notch, top, notch, ground - top)
            picture.fill(light, left + (width - notch) // 2, top + 2 * notch, notch, 2 * notch)
        if flag:
            pole = left + width // 2
            mast = max(3, round(3 * unit))
            picture.fill("n", pole, top - mast + notch, 1, mast)
            for strip in range(notch + 1):
                cloth = "l" if fallen else "r"
                picture.fill(cloth, pole + 1, top - mast + notch + strip, 3 * notch - strip, 1)

    tower(0, 8, 13.5, flag=True)
    tower(-6, 4, 10.5)
    tower(6, 4, 9)
    picture.fill(shade, x - round(13 * unit), ground - round(6 * unit), round(26 * unit), notch * 2)
    tower(0, 26, 6)
    tower(-13, 6, 10, flag=True)
    if fallen:
        left = x + round(10 * unit)
        for step, tall in enumerate((8, 7, 7.5, 5, 4, 4.5, 2, 1, 0, 1.5, 0, 0, 1)):
            rise = round(tall * unit)
            paint = shade if step > 4 else stone
            picture.fill(paint, left + step * notch, ground - rise, notch, rise)
    else:
        tower(13, 6, 10, flag=True)
    half = max(1, round(1.8 * unit))
    rise = max(3, round(4 * unit))
    door = "y" if fallen else "U"
    picture.fill(door, x - half + 1, ground - rise, 2 * half - 1, rise)
    picture.fill(door, x - half, ground - rise + 1, 2 * half + 1, rise - 1)
    if not fallen:
        for bar in range(x - half + 1, x + half, 2):
            picture.fill("N", bar, ground - rise + 1, 1, rise - 1)
