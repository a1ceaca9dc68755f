"""The treasure game's pictures. The blocks are shared: never change one."""

from functools import cache, lru_cache
from typing import NamedTuple

from engine.treasure.cards import Card
from robin_tui.drawing import terrain
from robin_tui.drawing.landscapes import outlaw
from robin_tui.drawing.pixels import Pixels, Sprite, lozenges, mirrored, sheet, to_block
from robin_tui.drawing.spans import Block


class PictureSize(NamedTuple):
    """Of a picture, in cells."""

    name: str
    width: int
    height: int


SMALL = PictureSize("small", 5, 3)
MEDIUM = PictureSize("medium", 8, 4)
LARGE = PictureSize("large", 14, 6)
SIZES = (LARGE, MEDIUM, SMALL)

_BACKDROPS = {"gems": "q", "insignia": "x", "gold": "e"}


def _art(group: str, name: str) -> Sprite:
    return sheet("treasures")[group][name]


def _tile(name: str, backdrop: str, size: PictureSize) -> Sprite:
    picture = Pixels(size.width, 2 * size.height, backdrop)
    art = _art(size.name, name)
    picture.stand(art, size.width // 2, size.height + len(art) // 2)
    return picture.sprite()


def treasure_pixels(card: Card, size: PictureSize) -> Sprite:
    return _tile(str(card), _BACKDROPS[card.kind], size)


@cache
def treasure(card: Card, size: PictureSize) -> Block:
    return to_block(treasure_pixels(card, size))


@cache
def strongbox(kind: str, size: PictureSize) -> Block:
    return to_block(_tile("safe", _BACKDROPS[kind], size))


@cache
def marian(size: PictureSize) -> Block:
    return to_block(_tile("marian", "z", size))


def symbol(card: Card) -> Block:
    """The Hat, the Stick or the Bow, in 8 by 3 cells."""
    return to_block(_art("symbol", card.symbol))


@cache
def sheriff() -> Block:
    picture = Pixels(16, 16, "x")
    picture.put(sheet("leaders")["large"]["The Sheriff"])
    return picture.block()


@cache
def back(size: PictureSize) -> Block:
    return to_block(lozenges("zgy", size.width, 2 * size.height))


def _home(seat: int, lines: int) -> Sprite:
    homes = list(sheet("treasures")["hideout" if lines >= 6 else "small_hideout"].values())
    return homes[seat % len(homes)]


def _glade(width: int, lines: int, sky: str, clearing: int, seed: int) -> Pixels:
    picture = Pixels(width, 2 * lines)
    ground = picture.height - 1
    terrain.sky(picture, sky, picture.height - 10)
    terrain.stars(picture, picture.height // 3, seed)
    terrain.treeline(picture, "6", picture.height, min(16, ground), seed)
    terrain.woods(picture, ground, min(20, ground), clearing, "gGzU")
    picture.fill("G", 0, ground, width, 1)
    return picture


@lru_cache(maxsize=24)
def hideout(seat: int, coins: int, with_marian: bool, width: int, lines: int) -> Block:
    """A seat's hideout. As far as there is room: its outlaw, Marian, and the coins in stacks."""
    picture = _glade(width, lines, "67890" if lines >= 9 else "7", 38, seat)
    middle = width // 2
    ground = picture.height - 1
    picture.stand(_home(seat, lines), middle, ground)
    if width >= 28 and lines >= 5:
        picture.stand(outlaw("standing", seat), middle - 11, ground)
    coins_from = middle + 9
    if with_marian:
        coins_from = middle + 15
        picture.stand(_art("figure", "marian"), min(middle + 11, width - 4), ground)
    for count in range(coins // 3):
        stack, level = divmod(count, min(4, lines - 1))
        picture.put(_art("figure", "coins"), coins_from + 4 * stack, ground - 2 - 2 * level)
    return picture.block()


def getaway(thief: int, victim: int, card: Card, along: float, width: int, lines: int) -> Block:
    """The thief carrying a treasure home, this share of the way. The earlier seat is leftmost."""
    reach = min(width - 48, 84)
    picture = _glade(width, lines, "7", reach + 52, 3)
    ground = picture.height - 1
    ends = (width - reach) // 2 - 16, (width + reach) // 2 + 16
    for seat, x in zip(sorted((thief, victim)), ends, strict=True):
        picture.stand(_home(seat, lines), x, ground)
    heading = 1 if thief > victim else -1
    x = round(width / 2 + heading * ((along - 0.5) * reach - 5))
    pose = ("running", "leaping")[x // 4 % 2]
    if along == 1:
        pose = "cheering"
    runner = outlaw(pose, thief)
    if heading < 0:
        runner = mirrored(runner)
    picture.stand(runner, x, ground)
    prize = _art("large" if lines >= 7 else "medium", str(card))
    picture.stand(prize, x + heading * (4 + len(prize[0]) // 2), ground - 1)
    return picture.block()
