"""A list of things to do."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from robin_tui.drawing.spans import Block, Line, Span, fit, line

CURSOR = "accent reverse bold"


class Item(NamedTuple):
    label: str
    run: Callable[[], object]
    about: str = ""
    key: str = ""


def entry(label: str, selected: bool, width: int, target: int) -> Line:
    text = f"{'▶' if selected else ' '} {label}"
    spans = fit(text, width, role=CURSOR if selected else "")
    return [span._replace(target=target) for span in spans]


def menu(items: Sequence[Item], selected: int | None, width: int) -> Block:
    """One under another. A click's target is the item's index."""
    return [entry(item.label, index == selected, width, index) for index, item in enumerate(items)]


def buttons(items: Sequence[Item], selected: int | None) -> Line:
    """Side by side."""
    return line(
        *(
            [Span(f"▶{item.label} ", CURSOR, index), Span(" ")]
            if index == selected
            else [Span(f" {item.label} ", "on_band", index), Span(" ")]
            for index, item in enumerate(items)
        )
    )
