"""A screen's keys as buttons two lines high, for a screen that is tapped.

The usual ones keep to the two ends of the bar, so that they stay put as others come and go.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from textual.binding import Binding

from robin_tui.drawing.spans import Block, Span, aimed, beside, cells, fit, line, padded, width_of

NARROWEST = 4
WIDEST = 18
ACROSS = 12
"""A button has at least this share of the bar."""
AT_THE_LEFT = ("Step", "Hint", "Undo", "Boost", "Do it", "Send")
AT_THE_RIGHT = ("Back", "Leave", "Menu")
PAIRS = {
    "←→": (("left", "←"), ("right", "→")),
    "+/-": (("minus", "-"), ("plus", "+")),
    ", .": (("comma", ","), ("full_stop", ".")),
}
"""Where one entry of the bar stands for two keys."""
BY_TOUCH = {"Arrows", "↑↓", "Choose"}
"""A tap or a swipe does what the keys with these signs or labels do."""


class KeyButton(NamedTuple):
    key: str
    sign: str
    label: str

    def least_width(self, bar: int) -> int:
        return max(NARROWEST, bar // ACROSS, cells(self.sign), cells(self.label))


MORE = KeyButton("", "»", "More")


def buttons_for(bindings: Iterable[Binding]) -> Iterator[KeyButton]:
    for binding in bindings:
        sign = binding.key_display or ""
        if binding.action == "back":
            yield KeyButton(binding.key, "←", "Back")
        elif binding.show and not BY_TOUCH & {sign, binding.description}:
            for key, half in PAIRS.get(sign, [(binding.key, sign)]):
                yield KeyButton(key, half, binding.description)


def pages(buttons: Iterable[KeyButton], bar: int) -> list[list[KeyButton]]:
    """The usual ones are on the first. If there are several, each has `MORE`."""
    usual = (*AT_THE_LEFT, *AT_THE_RIGHT)
    ranked = sorted(buttons, key=lambda button: (*usual, button.label).index(button.label))
    if _width_of(ranked, bar) <= bar:
        return [ranked]
    filled: list[list[KeyButton]] = [[]]
    for button in ranked:
        if _width_of([*filled[-1], button, MORE], bar) > bar:
            filled.append([])
        filled[-1].append(button)
    return [[*page, MORE] for page in filled]


def draw(page: Sequence[KeyButton], bar: int) -> Block:
    """Those in the middle share out the spare width. With none at the left, all are in it."""
    left = [button for button in page if button.label in AT_THE_LEFT]
    right = [button for button in page if left and button.label in AT_THE_RIGHT]
    middle = [button for button in page if button not in (*left, *right)]
    middle.sort(key=lambda button: button.label in AT_THE_RIGHT)
    share = (bar - _width_of(page, bar)) // max(1, len(middle))
    groups = _row(left, bar, 0), _row(middle, bar, share), _row(right, bar, 0)
    return [
        line(first, fit(between, bar - width_of(first) - width_of(last), "centre"), last)
        for first, between, last in zip(*groups, strict=True)
    ]


def _row(buttons: Sequence[KeyButton], bar: int, more: int) -> Block:
    blocks = []
    for button in buttons:
        least = button.least_width(bar)
        size = max(least, min(least + more, WIDEST))
        label = fit(button.label, size, "centre", role="bold on_band")
        sign = fit(Span(button.sign, "accent on_band"), size, "centre", role="on_band")
        blocks.append(aimed([label, sign], button))
    return padded(beside(blocks, gap=1), 2)


def _width_of(page: Sequence[KeyButton], bar: int) -> int:
    return sum(button.least_width(bar) + 1 for button in page) - 1
