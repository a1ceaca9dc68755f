"""A TOML table that is read key by key. A fault is noted with its place, and reading goes on."""

import re
from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from engine.rescue.parsing import limits
from engine.rescue.parsing.findings import Findings
from engine.rescue.parsing.text import any_of, line_of, word

W = TypeVar("W", bound=str)


class Table:
    """Letter case matters in no key and no keyword. A list of one needs no brackets."""

    def __init__(self, place: str, data: object, problems: Findings) -> None:
        self.place = place
        self.problems = problems
        self.faulty = False
        self._data: dict[str, Any] = {}
        self._asked: list[str] = []
        if not isinstance(data, dict):
            problems.expected(place, "a table of keys and values", data)
            return
        for key, value in data.items():
            if word(key) in self._data:
                problems.expected(place, "each key once", key)
            self._data[word(key)] = value

    def __contains__(self, key: str) -> bool:
        return key in self._data

    def expected(self, key: str, expected: object, found: object, then: str = "") -> None:
        self.faulty = True
        self.problems.expected(f"{self.place}, {key}", expected, found, then)

    def complain(self, text: str) -> None:
        self.problems.add(self.place, text)

    def give_up(self, expected: str) -> None:
        """The table as a whole is wrong, so its keys are not named one by one."""
        self.problems.expected(self.place, expected, ", ".join(self._data))
        self._asked += self._data

    def get(self, key: str, default: object = None) -> Any:
        self._asked.append(key)
        return self._data.get(key, default)

    def finish(self) -> None:
        """A key that nobody asked for is a problem, since it may be a misspelling."""
        for key in self._data:
            if key not in self._asked:
                self.faulty = True
                known = any_of(dict.fromkeys(self._asked))
                self.problems.expected(self.place, f"the key {known}", key)

    def number(self, key: str, allowed: range, default: int | None = None) -> int:
        return self._number(key, allowed, self.get(key, default))

    def numbers(self, key: str, allowed: range) -> tuple[int, ...]:
        return tuple(self._number(key, allowed, value) for value in self.items(key))

    def _number(self, key: str, allowed: range, value: Any) -> int:
        if isinstance(value, str) and re.fullmatch("[+-]?[0-9]{1,9}", word(value)):
            value = int(word(value))
        if type(value) in (int, float) and allowed[0] <= value <= allowed[-1] and value % 1 == 0:
            return int(value)
        self.expected(key, f"a whole number from {allowed[0]} to {allowed[-1]}", value)
        return allowed[-1]

    def switch(self, key: str) -> bool:
        value = self.get(key, False)
        if not isinstance(value, bool):
            self.expected(key, "true or false", value)
        return value is True

    def word(self, key: str, allowed: Collection[W], default: W | None = None) -> W:
        return self._word(key, allowed, self.get(key, default))

    def words(self, key: str, allowed: Collection[W]) -> tuple[W, ...]:
        if self.get(key) == []:
            self.expected(key, any_of(allowed), None)
        return tuple(dict.fromkeys(self._word(key, allowed, value) for value in self.items(key)))

    def _word(self, key: str, allowed: Collection[W], value: object) -> W:
        for choice in allowed:
            if isinstance(value, str) and word(value) == choice:
                return choice
        self.expected(key, any_of(allowed), value)
        return next(iter(allowed))

    def name(self, key: str) -> str:
        """One that must be there."""
        text = self.text(key, limits.NAME_LENGTH)
        if isinstance(self.get(key, ""), str) and not word(self.get(key, "")):
            self.expected(key, "a name", None)
        return text

    def text(self, key: str, most: int) -> str:
        return self._text(key, most, self.get(key, ""))

    def texts(self, key: str, most: int) -> tuple[str, ...]:
        return tuple(self._text(key, most, value) for value in self.items(key))

    def _text(self, key: str, most: int, value: object) -> str:
        """As one line, however it was wrapped."""
        try:
            if not isinstance(value, str):
                raise ValueError("text in quotation marks")
            return line_of(" ".join(value.split()), "text", most)
        except ValueError as expected:
            self.expected(key, expected, value)
            return ""

    def items(self, key: str, most: int = limits.ENTRIES) -> list[Any]:
        value = self.get(key, [])
        if not isinstance(value, list):
            return [value]
        if len(value) > most:
            self.expected(key, f"at most {most}", len(value))
        return value[:most]

    def table(self, key: str) -> "Table":
        return Table(f"{self.place}, {key}", self.get(key, {}), self.problems)

    def tables(self, key: str, each: str, most: int = limits.ENTRIES) -> Iterator["Table"]:
        """Each is placed as, say, "day 2", and is finished once its reader moves on."""
        for number, data in enumerate(self.items(key, most), start=1):
            table = Table(f"{self.place}, {each} {number}", data, self.problems)
            if isinstance(data, dict):
                yield table
                table.finish()
