"""Portraits of those whom the player has yet to meet."""

from collections import Counter

from robin_tui.drawing.paints import PAINTS
from robin_tui.drawing.pixels import Pixels, Sprite, recoloured

GREYS = "kJjI"
"""From dark to light."""
QUERY = ("WWW", "..W", ".W.", "...", ".W.")


def outlined(portrait: Sprite) -> Sprite:
    """Only the figure's shape, with a question mark for a face."""
    others = "".join(PAINTS).replace(_backdrop(portrait), "")
    shape = recoloured(portrait, _backdrop(portrait) + others, "j" + "k" * len(others))
    picture = Pixels(len(shape[0]), len(shape))
    picture.put(shape)
    picture.stand(QUERY, picture.width // 2 - 1, picture.height // 2 + 3)
    return picture.sprite()


def in_shadow(portrait: Sprite) -> Sprite:
    """In dark greys."""
    greys = [_grey(paint) for paint in PAINTS]
    return recoloured(portrait, "".join(PAINTS), "".join(greys))


def _grey(paint: str) -> str:
    light = sum(bytes.fromhex(PAINTS[paint][0][1:])) // 3
    return GREYS[sum(light > step for step in (75, 140, 225))]


def _backdrop(portrait: Sprite) -> str:
    """The commonest paint round the head."""
    sides = "".join(row[0] + row[-1] for row in portrait[: len(portrait) // 2])
    return Counter(portrait[0] + sides).most_common(1)[0][0]
