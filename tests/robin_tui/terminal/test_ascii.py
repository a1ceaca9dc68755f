import pytest
from rich.cells import cell_len

from robin_tui.terminal.ascii import to_ascii


def test_every_character_keeps_its_width():
    for code in [*range(0xA0, 0x3100), *range(0xFB00, 0x10000), *range(0x1F300, 0x1F700)]:
        plain = to_ascii(f"a{chr(code)}b")
        assert plain.isascii() and plain.isprintable(), hex(code)
        assert len(plain) == cell_len(f"a{chr(code)}b"), hex(code)


@pytest.mark.parametrize(
    ("text", "plain"),
    [("Zoë Łukasz", "Zoe Lukasz"), ("e\u0301!", "e!"), ("漢字|", "????|"), ("╭─┬╮", ".-+.")],
)
def test_examples(text, plain):
    assert to_ascii(text) == plain


def test_joined_emoji_keep_their_width():
    family = "👨\u200d👩\u200d👧"
    assert to_ascii(f"{family}|") == "?" * cell_len(family) + "|"


@pytest.mark.parametrize("family", ["░▒▓█", "●◉○◆◇", "♣♦♥♠", "╭┏╔┌", "│┃║", "←↑→↓", "✓✗", "★☆"])
def test_what_must_be_told_apart_still_can_be(family):
    plain = to_ascii(family)
    assert len(set(plain)) == len(family) and "?" not in plain
