import pytest

from robin_tui.look.palette import GROUNDS, INKS, THEMES, palette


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
def test_every_ink_reads_on_every_ground(theme):
    styles = {(i, g): palette(theme, False).style(f"{i} on_{g}") for i in INKS for g in GROUNDS}
    assert not {pair: contrast(style) for pair, style in styles.items() if contrast(style) < 4.5}


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("few", [False, True])
@pytest.mark.parametrize(
    "roles", ["wit brawn stealth jolliness", "gems insignia gold", "bronze silver gold", "blue red"]
)
def test_things_of_one_family_differ_in_colour(theme, few, roles):
    styles = [palette(theme, few).style(role) for role in roles.split()]
    assert len({style.color for style in styles}) == len(styles)
    assert all(style.color != style.bgcolor for style in styles)
