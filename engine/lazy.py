"""A package's names, imported only when they are asked for."""

from collections.abc import Callable, Collection, Sequence
from importlib import import_module


def exports(
    package: str, names: Collection[str], modules: Sequence[str]
) -> Callable[[str], object]:
    """A `__getattr__` that takes each of the names from the first of the modules that has it."""

    def find(name: str) -> object:
        for module in modules if name in names else ():
            if name in (members := vars(import_module(f"{package}.{module}"))):
                return members[name]
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
