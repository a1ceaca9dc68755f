"""Ending a search that nobody waits for any more, since a thread cannot be ended from outside."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_unwanted: ContextVar[Callable[[], bool]] = ContextVar("unwanted", default=lambda: False)


class StoppedError(Exception):
    """The search's result was no longer wanted."""


def until(unwanted: Callable[[], bool], work: Callable[..., T], *arguments: object) -> T:
    """`work(*arguments)`, unless `unwanted()` comes true while it searches."""
    before = _unwanted.set(unwanted)
    try:
        return work(*arguments)
    finally:
        _unwanted.reset(before)


def check() -> None:
    """A search calls this before each playout."""
    if _unwanted.get()():
        raise StoppedError
