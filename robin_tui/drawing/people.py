"""A person's picture, put together from the layers that their `Look` names."""

from robin_tui.drawing.looks import DYES, SKINS, Look
from robin_tui.drawing.pixels import Pixels, Sprite, recoloured, sheet

SMALL = 10
LARGE = 16
"""A portrait's side, in pixels."""

_BY_SIDE = {SMALL: ("people", 1, 3), LARGE: ("people_large", 2, 5)}
"""The sheet of parts, how far a figure stands aside for a tool, and the tool's width."""

_COVERING = ("hood", "cowl", "wimple", "mail", "helm", "veil", "coxcomb", "bearskin")
"""Hats that no hair shows round."""


def dyed(sprite: Sprite, look: Look) -> Sprite:
    """The head of art/people.toml says which characters take which dye."""
    dyes = (look.hair_dye, look.hat_dye, look.clothes_dye)
    return recoloured(sprite, "sSMPhHcCtT", SKINS[look.skin] + "".join(DYES[dye] for dye in dyes))


def person(look: Look, side: int = SMALL, width: int = SMALL) -> Sprite:
    """Head and shoulders. They stand aside for a tool, which has more room in a wider picture."""
    name, aside, reach = _BY_SIDE[side]
    layers = sheet(name)
    tool = layers["tool"].get(look.tool)
    picture = Pixels(width, side)
    left = (width - side) // 2
    if tool:
        left -= aside
    for layer in ("clothes", "face", "hair", "beard", "hat"):
        if (part := getattr(look, layer)) and not (layer == "hair" and look.hat in _COVERING):
            picture.put(layers[layer][part], left)
    if tool:
        picture.put(tool, min(width - reach, left + side - aside))
    return dyed(picture.sprite(), look)
