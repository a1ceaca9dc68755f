import pytest
from rich.color import ColorType
from rich.style import Style

from robin_tui.terminal.filters import downgrade

CARD = Style.parse("bold reverse underline #e03030 on #102040") + Style.from_meta({"card": 3})


@pytest.mark.parametrize(
    ("colours", "kind"), [("256", ColorType.EIGHT_BIT), ("16", ColorType.STANDARD), ("none", None)]
)
def test_only_the_colours_change(colours, kind):
    style = downgrade(CARD, colours)
    assert [colour and colour.type for colour in (style.color, style.bgcolor)] == [kind, kind]
    assert style.bold and style.reverse and style.underline and style.meta == {"card": 3}


@pytest.mark.parametrize("colours", ["256", "16"])
@pytest.mark.parametrize("named", ["blue on default", "default on bright_red", "red on red"])
def test_named_colours_pass_through(colours, named):
    assert downgrade(Style.parse(named), colours) == Style.parse(named)


def test_text_does_not_melt_into_its_background():
    style = downgrade(Style.parse("#282828 on #000000"), "16")
    assert style.color.number != style.bgcolor.number
