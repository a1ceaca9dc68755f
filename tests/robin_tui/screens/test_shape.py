"""The screens keep the shape that docs/architecture.md describes."""

from importlib import import_module
from pkgutil import walk_packages

import pytest
from textual.screen import Screen

import robin_tui


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


@pytest.fixture(scope="module")
def screens():
    for module in walk_packages(robin_tui.__path__, "robin_tui."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    return [screen for screen in descendants(Screen) if ours(screen)]


def ours(kind):
    return kind.__module__.startswith("robin_tui.")


def test_no_screen_is_more_than_three_of_our_classes_deep(screens):
    depths = {screen.__name__: sum(map(ours, screen.__mro__)) for screen in screens}
    assert depths["AttackScreen"] == max(depths.values()) == 3, depths
