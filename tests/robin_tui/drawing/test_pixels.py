from random import Random

import pytest

from robin_tui.drawing import landscapes
from robin_tui.drawing.paints import PAINTS
from robin_tui.drawing.palette import THEMES, palette
from robin_tui.drawing.pixels import ART, CLEAR, sheet, to_block, without_pixels
from robin_tui.drawing.spans import Span, text_of, width_of

DYED = "sSMPhHcCtT"


def seen(block):
    """The pixels that a terminal would show for these cells."""
    rows = []
    for spans in block:
        upper = lower = ""
        for text, role, _ in spans:
            paints = dict(word.split(":") for word in role.split())
            ink, ground = paints.get("px"), paints.get("on_px", CLEAR)
            upper += "".join(ink if mark == "▀" else ground for mark in text)
            lower += "".join(ink if mark == "▄" else ground for mark in text)
        rows += [upper, lower]
    return tuple(rows)


@pytest.mark.parametrize("seed", range(20))
def test_cells_show_exactly_the_pixels(seed):
    pick = Random(seed)
    sprite = tuple("".join(pick.choices("..rrg", k=12)) for _ in range(6))
    assert seen(to_block(sprite)) == sprite
    assert seen(to_block(sprite[:5])) == (*sprite[:5], CLEAR * 12)


def test_a_shape_on_one_ground_is_one_span():
    assert to_block(("bbbbbb", "brrbrb")) == [[Span(" ▄▄ ▄ ", "px:r on_px:b")]]


@pytest.mark.parametrize("name", sorted({path.stem for path in ART.iterdir()} - {"trades"}))
def test_every_pixel_of_the_art_is_a_paint_or_takes_a_dye(name):
    dyed = {"people": DYED, "people_large": DYED, "guards": DYED, "scenery": "sct"}.get(name, "")
    strays = {
        key: unknown
        for group in sheet(name).values()
        for key, sprite in group.items()
        if (unknown := set("".join(sprite)) - {*PAINTS, *dyed, CLEAR})
    }
    assert not strays
    assert not set(DYED) & set(PAINTS)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("depth", "kind"), [("true", 3), ("256", 2), ("16", 1)])
def test_every_paint_is_a_colour_that_the_terminal_has(theme, depth, kind):
    for paint in PAINTS:
        style = palette(theme, depth).style(f"px:{paint} on_px:{paint}")
        assert style.color == style.bgcolor
        assert style.color.type == kind


def test_without_pixels_the_words_and_the_targets_stay():
    spans = [Span("Meg", "bold"), Span("▄ ▀", "px:r on_px:b", "her")]
    assert without_pixels(spans) == [Span("Meg", "bold"), Span("   ", "", "her")]


@pytest.mark.parametrize(
    "name", ["forest", "camp", "castle", "title", "victory", "defeat", "hoard"]
)
def test_a_landscape_fills_exactly_any_room(name):
    for width in (0, 1, 7, 49, 80, 201):
        for height in (0, 1, 3, 4, 5, 9, 14, 55):
            block = getattr(landscapes, name)(width, height)
            assert [width_of(spans) for spans in block] == [width] * height
            assert set("".join(map(text_of, block))) <= set(" ▀▄")
            assert set("".join(seen(block))) <= {*PAINTS, CLEAR}


def test_a_fallen_castle_flies_green_flags_for_red():
    standing, fallen = ("".join(seen(landscapes.castle(80, 12, fallen=f))) for f in (False, True))
    assert ("r" in standing, "l" in standing) == (True, False)
    assert ("r" in fallen, "l" in fallen) == (False, True)
