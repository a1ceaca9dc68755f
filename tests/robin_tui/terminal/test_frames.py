from random import Random

import pyte
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from robin_tui.terminal.frames import Frames

RED, BOLD = Style(color="red"), Style(bold=True, bgcolor="blue")
STYLES = [None, RED, BOLD, RED + BOLD, *map(Style.parse, ["green on blue", "red reverse", "bold"])]
WIDTH = 12


def row(middle):
    return [(0, 1, Strip([Segment("ab", RED), Segment("森"), middle, Segment("z", RED)]))]


def test_only_what_changed_is_sent_until_the_screen_is_forgotten():
    frames = Frames()
    whole = frames.changes(row(Segment("x", BOLD)))
    assert frames.changes(row(Segment("x", BOLD))) == ""
    assert frames.changes(row(Segment("x", RED))) == "\x1b[2;5H\x1b[0;31mx\x1b[0m"
    frames.forget()
    assert frames.changes(row(Segment("x", BOLD))) == whole


def test_the_screen_is_as_if_everything_had_been_sent():
    luck, frames = Random(1), Frames()
    sparing, lavish = pyte.Screen(WIDTH, 2), pyte.Screen(WIDTH, 2)
    pieces = []
    for _ in range(1000):
        texts = luck.choices(["", "a", "b", "cd", "───"], k=3)
        segments = [Segment(text, luck.choice(STYLES)) for text in texts]
        piece = (
            luck.randint(0, WIDTH - cell_len("".join(texts))),
            luck.randrange(2),
            Strip(segments),
        )
        pieces.append(piece := luck.choice([piece, *pieces[-3:]]))  # Often the very same strip.
        pyte.Stream(sparing).feed(frames.changes([piece]))
        x, y, strip = piece
        whole = (style.render(text) if style else text for text, style, _ in strip)
        pyte.Stream(lavish).feed(f"\x1b[{y + 1};{x + 1}H{''.join(whole)}")
        assert sparing.buffer == lavish.buffer
