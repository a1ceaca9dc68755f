"""A form: rows that each hold a choice, a line of text, or both."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from robin_tui.session.options import Next

MORE = "More options"
"""The group of rows that most people leave as they are."""


class Choice(NamedTuple):
    value: Any
    label: str
    about: str = ""


class Field(NamedTuple):
    name: str
    label: str = ""
    about: str = ""
    """What the row is for, where its choice does not say."""
    choices: Sequence[Choice] = ()
    chosen: Any = None
    length: int = 0
    """Of its text; 0 if it has none."""
    text: str = ""
    blank: str = ""
    """What empty text stands for."""
    problem: str = ""
    """Why the form cannot be finished as this row stands."""
    shown: bool = True
    group: str = ""
    """Plain mode keeps its first menu short by gathering rows under such a heading.

    A screen folds away only the group `MORE`.
    """
    screen_only: bool = False
    """It changes nothing in plain mode."""

    @property
    def choice(self) -> Choice | None:
        return next((choice for choice in self.choices if choice.value == self.chosen), None)

    @property
    def help(self) -> str:
        return " ".join(filter(None, [self.choice.about if self.choice else "", self.about]))


class Form(Next, ABC):
    heading: str
    verb: str
    """What finishes it."""
    about_verb: str
    applies_at_once = False
    """Each change is kept as it is made, so finishing it is only leaving it."""
    unfolded = False
    """A screen shows the rows of `MORE` too."""

    @abstractmethod
    def fields(self) -> list[Field]:
        """They keep their names and their order, though not all are `shown`."""

    @abstractmethod
    async def set(self, name: str, value: Any) -> None: ...

    @abstractmethod
    async def type(self, name: str, text: str) -> None: ...

    @abstractmethod
    async def finish(self) -> Next: ...

    def folded(self) -> list[Field]:
        """The rows that wait behind `MORE`."""
        if self.unfolded:
            return []
        return [field for field in self.fields() if field.shown and field.group == MORE]

    def summary(self) -> str:
        return self.heading

    def problem(self) -> str:
        return next((field.problem for field in self.fields() if field.problem), "")
