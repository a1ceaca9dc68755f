"""The screen for each kind of page."""

from typing import Any

from textual.screen import Screen

from robin_tui.menus.checklists import Checklist
from robin_tui.menus.forms import Form
from robin_tui.menus.lobby import Lobby
from robin_tui.menus.saves import SavedGames
from robin_tui.menus.setup import Draft
from robin_tui.screens.checklist import ChecklistScreen
from robin_tui.screens.form import FormScreen
from robin_tui.screens.load import LoadScreen
from robin_tui.screens.lobby import LobbyScreen
from robin_tui.screens.setup import SetupScreen
from robin_tui.screens.story import StoryScreen
from robin_tui.session.options import Next
from robin_tui.session.review.analysis import Analysis


def screen_for(page: Next) -> Screen[Any]:
    match page:
        case Draft():
            return SetupScreen(page)
        case Form():
            return FormScreen(page)
        case SavedGames():
            return LoadScreen(page)
        case Checklist():
            return ChecklistScreen(page)
        case Analysis():
            return StoryScreen(page)
        case Lobby():
            return LobbyScreen(page)
    raise TypeError(f"There is no screen for {page!r}.")
