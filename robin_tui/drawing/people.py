"""A person's picture, put together from the layers that their `Look` names."""

from robin_tui.drawing.looks import DYES, SKINS, Look
from robin_tui.drawing.pixels import Pixels, Sprite, recoloured, sheet

SMALL, LARGE = 10, 16
"""A portrait's side, in pixels."""

_COVERING = ("hood", "cowl", "wimple", "mail", "helm", "veil", "jester", "bearskin")
"""Hats that no hair shows round."""


def dyed(sprite: Sprite, look: Look) -> Sprite:
    """In a layer s is skin, h hair, c the hat and t the clothes; a capital is the shade."""
    dyes = (look.hair_dye, look.hat_dye, look.clothes_dye)
    return recoloured(sprite, "sShHcCtT", SKINS[look.skin] + "".join(DYES[dye] for dye in dyes))


def person(look: Look, width: int = SMALL) -> Sprite:
    """Head and shoulders. They stand aside for a tool, which has more room in a wider picture."""
    layers = sheet("people")
    picture = Pixels(width, SMALL)
    left = (width - SMALL) // 2 - (1 if look.tool else 0)
    for layer in ("clothes", "face", "hair", "beard", "hat"):
        if (part := getattr(look, layer)) and not (layer == "hair" and look.hat in _COVERING):
            picture.put(layers[layer][part], left)
    if look.tool:
        picture.put(layers["tool"][look.tool], min(width - 3, left + 9))
    return dyed(picture.sprite(), look)
