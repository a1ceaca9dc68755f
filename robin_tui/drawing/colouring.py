"""Colours the words of a sentence that have a role of their own."""

import re
from collections.abc import Mapping

from robin_tui.drawing.spans import Line, Span


class Colouring:
    """Made from regular expressions, each with the role to give to whatever it matches."""

    def __init__(self, roles: Mapping[str, str]) -> None:
        self._roles = list(roles.values())
        self._pattern = re.compile("|".join(f"({pattern})" for pattern in roles))

    def __call__(self, text: str) -> Line:
        spans = []
        done = 0
        for found in self._pattern.finditer(text):
            role = self._roles[(found.lastindex or 1) - 1]
            spans += [Span(text[done : found.start()]), Span(found[0], role)]
            done = found.end()
        spans.append(Span(text[done:]))
        return [span for span in spans if span.text]
