"""Problems or warnings, with one message for each cause."""

from collections import defaultdict

from msgspec import Struct

from engine.rescue.parsing.text import mismatch, quoted

MOST_APART = 5
"""If more values than this break one rule, the cause is not in the values."""
MOST_PLACES = 3


class _Finding(Struct):
    place: str
    message: str
    rule: str
    value: str


class Findings:
    """Each place begins with its file's name and a comma."""

    def __init__(self) -> None:
        self._found: list[_Finding] = []

    def add(self, place: str, text: str, rule: str = "") -> None:
        """Those with the same text, or else the same `rule`, have one cause."""
        self._found.append(_Finding(place, f"{place}: {text}", rule or text, ""))

    def expected(self, place: str, expected: object, found: object, then: str = "") -> None:
        message = mismatch(place, expected, found) + then
        self._found.append(_Finding(place, message, str(expected), quoted(found)))

    def messages(self) -> list[str]:
        values = defaultdict(set)
        for finding in self._found:
            values[finding.rule].add(finding.value)
        causes = defaultdict(list)
        for finding in self._found:
            value = finding.value if len(values[finding.rule]) <= MOST_APART else ""
            causes[finding.rule, value].append(finding)
        return [first.message + _likewise(first, others) for first, *others in causes.values()]


def _likewise(first: _Finding, others: list[_Finding]) -> str:
    if not others:
        return ""
    places = []
    for other in others[:MOST_PLACES]:
        if other.place == first.place:
            places.append(other.value)
        else:
            places.append(other.place.split(", ", 1)[-1])
    if len(others) > MOST_PLACES:
        places.append(f"and {len(others) - MOST_PLACES} more")
    return f" (likewise {'; '.join(places)})"
