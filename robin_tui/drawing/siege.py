"""The parts of Nottingham Castle, as strips for the rows of the last day. Never change a block."""

from functools import lru_cache

from robin_tui.drawing.pixels import Pixels, Sprite, to_block
from robin_tui.drawing.spans import Block

SKY = "6"
BRICK = 6


def _stonework(picture: Pixels, x: int, top: int, width: int, paints: str = "Ij") -> None:
    """From its battlements at `top` down to the ground."""
    stone, mortar = tuple(paints)
    tooth = 1 + picture.height // 10
    for left in range(x, x + width, 2 * tooth + 1):
        picture.fill(stone, left, top, min(tooth + 1, x + width - left), tooth)
    picture.fill(stone, x, top + tooth, width, picture.height)
    for course, y in enumerate(range(top + tooth + 1, picture.height, 3)):
        for left in range(x + 1 + course % 2 * BRICK // 2, x + width - 2, BRICK):
            picture.fill(mortar, left, y, 2, 1)


def _arch(picture: Pixels, middle: int, rise: int, paint: str, bars: str = "") -> None:
    half = max(1, rise // 2)
    top = picture.height - rise
    picture.fill(paint, middle - half + 1, top, 2 * half - 1, rise)
    picture.fill(paint, middle - half, top + 1, 2 * half + 1, rise)
    if bars:
        for x in range(middle - half + 1, middle + half, 2):
            picture.fill(bars, x, top + 1, 1, rise)


def _tower(picture: Pixels, middle: int, top: int, width: int, flag: str) -> None:
    mast = picture.height // 5
    _stonework(picture, middle - width // 2, top + mast, width, "iI")
    picture.fill("y", middle, top + mast + picture.height // 4, 1, 2)
    picture.fill("n", middle, top, 1, mast)
    picture.fill(flag, middle + 1, top, mast, (mast + 1) // 2)


def _flag(fallen: bool) -> str:
    return "l" if fallen else "r"


@lru_cache(maxsize=8)
def wall(width: int, lines: int, fallen: bool) -> Block:
    """The gate between two towers. Once it has fallen, it stands open under green flags."""
    picture = Pixels(width, 2 * lines, SKY)
    middle = width // 2
    _stonework(picture, 0, lines * 2 // 3, width)
    reach = min(middle - lines // 2, 2 * lines)
    for side in (-1, 1):
        _tower(picture, middle + side * reach, 0, lines + 1, _flag(fallen))
    if fallen:
        _arch(picture, middle, lines, "y")
    else:
        _arch(picture, middle, lines, "U", "n")
    return picture.block()


@lru_cache(maxsize=8)
def courtyard(width: int, lines: int, fallen: bool) -> Block:
    """Cell doors, with torches between them."""
    picture = Pixels(width, 2 * lines, SKY)
    _stonework(picture, 0, 1, width, "jJ")
    pitch = 2 * lines + 2
    for middle in range(width // 2 % pitch - pitch, width + pitch, pitch):
        _arch(picture, middle, lines, "k", "" if fallen else "I")
        picture.put(("y", "o", "N"), middle + pitch // 2, lines - 1)
    return picture.block()


@lru_cache(maxsize=8)
def keep(width: int, lines: int, fallen: bool) -> Block:
    """The Sheriff's own towers."""
    picture = Pixels(width, 2 * lines, SKY)
    middle = width // 2
    _stonework(picture, 0, lines * 4 // 3, width, "jJ")
    for side in (-1, 1):
        _tower(picture, middle + side * (lines * 3 // 2 + 1), lines // 2, lines, "v")
    _tower(picture, middle, 0, 2 * lines - 1, _flag(fallen))
    return picture.block()


PARTS = (wall, courtyard, keep)
"""By row."""


def prisoner(figure: Sprite, free: bool) -> Block:
    """Behind bars, until he is free. They leave his face clear."""
    width = len(figure[0])
    picture = Pixels(width, len(figure))
    picture.put(figure)
    if not free:
        for x in range(0, (width - len(figure)) // 2 + 2, 2):
            picture.fill("i", x, 0, 1, len(figure))
            picture.fill("i", width - 1 - x, 0, 1, len(figure))
    return to_block(picture.sprite())
