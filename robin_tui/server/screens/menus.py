"""A table's offers, as boxes over a screen."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from textual.app import App

from engine import EngineError
from robin_tui.screens.modals import Notice, offer
from robin_tui.server.rooms.offers import Offer, Offers
from robin_tui.text.errors import RobinError
from robin_tui.widgets.controls import Item

BACK = Item("Back", lambda: None)


async def attempt(app: App[Any], job: Callable[[], Awaitable[None]]) -> None:
    """If it cannot be done, say why."""
    try:
        await job()
    except (RobinError, EngineError) as error:
        app.push_screen(Notice("That did not work", str(error)))


def item_for(app: App[Any], chosen: Offer) -> Item:
    if chosen.run:
        return Item(chosen.label, partial(attempt, app, chosen.run))
    opens = chosen.opens
    assert opens is not None
    return Item(chosen.label, lambda: open_menu(app, opens()))


def open_menu(app: App[Any], menu: Offers) -> None:
    offer(app, menu.title, [BACK, *(item_for(app, each) for each in menu.choices)], menu.text)
