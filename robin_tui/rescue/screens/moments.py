"""The pages between decisions: a ballad's story, nightfall, the castle's gate, and its fall."""

from textual.app import ComposeResult

from robin_tui.rescue.screens.base import SHEET_KEYS, TABLE
from robin_tui.rescue.widgets.moments import CastleGate, Moment, Nightfall, Story, Triumph
from robin_tui.screens.game import GameScreen
from robin_tui.widgets.prompt import Prompt


def _page(screen: GameScreen, moment: Moment) -> ComposeResult:
    yield moment.data_bind(*TABLE)
    yield Prompt(screen.presenter, classes="brief").data_bind(
        *TABLE, GameScreen.aim, GameScreen.question
    )
    yield from screen.footer()


class VerseScreen(GameScreen):
    BINDINGS = SHEET_KEYS

    def compose(self) -> ComposeResult:
        return _page(self, Story())


class NightScreen(GameScreen):
    BINDINGS = SHEET_KEYS

    def compose(self) -> ComposeResult:
        return _page(self, Nightfall())


class GateScreen(GameScreen):
    BINDINGS = SHEET_KEYS

    def compose(self) -> ComposeResult:
        return _page(self, CastleGate())


class TriumphScreen(GameScreen):
    def compose(self) -> ComposeResult:
        return _page(self, Triumph())
