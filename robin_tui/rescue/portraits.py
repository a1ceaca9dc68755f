"""The picture on each card of the rescue game. The blocks are shared: never change one."""

from functools import lru_cache

from engine.rescue.cards import COLOURS, Card
from robin_tui.drawing.looks import Look, look_of
from robin_tui.drawing.people import LARGE, SMALL, dyed, person
from robin_tui.drawing.pixels import Pixels, Sprite, enlarged, lozenges, sheet, to_block
from robin_tui.drawing.spans import Block
from robin_tui.rescue.cast import appearance, forte, usual_rank

TINY = 6
PICTURE_WIDTHS = {4: TINY, 6: SMALL, 9: LARGE}
"""By the lines of a card, of which one is for words."""
_BACKDROPS = {"wit": "q", "brawn": "x", "stealth": "z", "jolliness": "e"}
_SIDES = {"blue": "q", "red": "x", "sheriff": "x", "castle": "7", "robin": "e"}
_BACKS = {"blue": "Bba", "red": "Rry"}


@lru_cache(maxsize=64)
def portrait(card: Card, large: bool = False, width: int = 0) -> Block:
    """10 by 5 cells, or 16 by 8 if large. A greater `width` widens the backdrop."""
    return to_block(portrait_pixels(card, large, width))


@lru_cache(maxsize=64)
def picture(card: Card, lines: int, width: int = 0) -> Block:
    """For a card of so many lines."""
    return to_block(picture_pixels(card, lines, width))


def picture_pixels(card: Card, lines: int, width: int) -> Sprite:
    if lines == 4:
        return _face_pixels(card, width)
    return portrait_pixels(card, lines == 9, width)


@lru_cache(maxsize=16)
def close_up(card: Card, width: int = 0) -> Block:
    """The large portrait at twice its size: 32 by 16 cells."""
    return to_block(enlarged(portrait_pixels(card, True, width // 2), 2))


def portrait_pixels(card: Card, large: bool, width: int) -> Sprite:
    side = LARGE if large else SMALL
    width = max(width, side)
    if card.face_down:
        return lozenges(_BACKS[card.kind], width, side)
    return _on_backdrop(card, _figure(card, side, width), width, side)


@lru_cache(maxsize=64)
def face(card: Card, width: int = TINY) -> Block:
    """The head alone, or a card's back, in 6 by 3 cells. A greater `width` widens the backdrop."""
    return to_block(_face_pixels(card, width))


def _face_pixels(card: Card, width: int) -> Sprite:
    width = max(width, TINY)
    if card.face_down:
        return lozenges(_BACKS[card.kind], width, TINY)
    name = usual_rank(card).lower() if card.kind in COLOURS else card.kind
    if not card.portrait and (own := sheet("guards")["face"].get(name)):
        head = dyed(own, _look(card))
    else:
        head = person(_look(card)._replace(tool=""))[1 : 1 + TINY]
    return _on_backdrop(card, head, width, TINY)


@lru_cache(maxsize=32)
def card_back(colour: str, width: int, lines: int, fanned: bool = False) -> Block:
    """A face-down guard of any size, or the edges of a pile of them under the top one."""
    top = min(width, lines + 1) if fanned else width
    edges = (_BACKS[colour][:2] * width)[: width - top]
    return to_block(tuple(edges + row for row in lozenges(_BACKS[colour], top, 2 * lines)))


def _look(card: Card) -> Look:
    look = look_of(card.name, appearance(card))
    if card.kind in COLOURS and not card.portrait:
        other = look_of(f"{card.wit} {card.brawn} {card.stealth}")  # Or a rank would be all twins.
        return look._replace(skin=other.skin, hair_dye="peat" if card.wit % 2 else "black")
    return look


def _figure(card: Card, side: int, width: int) -> Sprite:
    if card.kind == "castle":
        return sheet("leaders")["castle"]["large" if side == LARGE else "small"]
    if side == LARGE and not card.portrait:
        name = {"robin": "Robin Hood", "sheriff": "The Sheriff"}.get(card.kind, card.name)
        if own := sheet("leaders")["large"].get(name):
            return own
    return person(_look(card), side, width)


def _on_backdrop(card: Card, figure: Sprite, width: int, height: int) -> Sprite:
    picture = Pixels(width, height, _SIDES.get(card.kind) or _BACKDROPS.get(forte(card), "d"))
    picture.stand(figure, width // 2, height)
    return picture.sprite()
