"""Actions, and the text that stands for them in saves and scripts.

An action class states its text once, as a template. Writing and reading both follow from it.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, get_args, get_origin, get_type_hints

from msgspec import Struct

from engine.errors import MalformedActionError

Index = Annotated[int, "counted from 0 in Python and from 1 in text"]


class Action(Struct, frozen=True, gc=False):
    """One step that a seat can take."""

    template: ClassVar[str]

    def __str__(self) -> str:
        fields = {}
        for name, kind in _fields(type(self)).items():
            fields[name] = getattr(self, name)
            if kind == Index:
                fields[name] += 1
        return self.template.format_map(fields)

    @property
    def owners(self) -> tuple[int, ...]:
        """The seats whose belongings this action spends, and who may be asked first."""
        return ()


def parse(text: str, kinds: Iterable[type[Action]]) -> Action:
    """The action, of one of these kinds, that the text stands for."""
    for kind in kinds:
        pattern, readers = _grammar(kind)
        if found := pattern.fullmatch(text.strip()):
            return kind(**{name: read(found[name]) for name, read in readers.items()})
    raise MalformedActionError(f"{text[:80]!r} is not an action of this game.")


@cache
def _fields(kind: type[Action]) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in kind.__struct_fields__}


@cache
def _grammar(kind: type[Action]) -> tuple[re.Pattern[str], dict[str, Callable[[str], Any]]]:
    syntax = {name: _syntax(hint) for name, hint in _fields(kind).items()}
    groups = {name: f"(?P<{name}>{pattern})" for name, (pattern, _) in syntax.items()}
    readers = {name: read for name, (_, read) in syntax.items()}
    return re.compile(kind.template.replace(".", r"\.").format_map(groups)), readers


def _syntax(hint: Any) -> tuple[str, Callable[[str], Any]]:
    if hint == Index:
        return "[1-9][0-9]{0,3}", lambda text: int(text) - 1
    if hint is int:
        return "[0-9]{1,4}", int
    if hint is str:
        return ".+", str
    if get_origin(hint) is Literal:
        return "|".join(get_args(hint)), str
    return hint.pattern(), hint.parse
