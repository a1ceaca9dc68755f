import pytest

from robin_tui.drawing.palette import GROUNDS, INKS, THEMES, palette


def luminance(colour):
    """As WCAG 2 defines it."""
    linear = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
    )
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(style):
    dark, light = sorted(luminance(c.get_truecolor()) for c in (style.color, style.bgcolor))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("depth", ["true", "256"])
def test_every_ink_reads_on_every_ground(theme, depth):
    styles = {(i, g): palette(theme, depth).style(f"{i} on_{g}") for i in INKS for g in GROUNDS}
    assert not {pair: contrast(style) for pair, style in styles.items() if contrast(style) < 4.5}


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("depth", ["true", "256", "16"])
@pytest.mark.parametrize(
    "roles", ["wit brawn stealth jolliness", "gems insignia gold", "bronze silver gold", "blue red"]
)
def test_things_of_one_family_differ_in_colour(theme, depth, roles):
    styles = [palette(theme, depth).style(role) for role in roles.split()]
    assert len({style.color for style in styles}) == len(styles)
    assert all(style.color != style.bgcolor for style in styles)
