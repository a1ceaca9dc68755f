"""A visitor's finished games, to review or to take home."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.widgets import OptionList, Static

from robin_tui.screens.base import BACK_KEYS, RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.server.lobby import FinishedGames
from robin_tui.server.rooms import wording
from robin_tui.text.words import listed
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.controls import MenuList
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery


class FinishedScreen(RobinScreen[None]):
    BINDINGS = [Binding("d", "download", "Download", key_display="d"), BACK_KEYS]

    def __init__(self, page: FinishedGames) -> None:
        super().__init__()
        self.page = page
        self.games = page.games
        self.visitor = page.profile.visitor

    def compose(self) -> ComposeResult:
        most = self.visitor.hall.limits.kept_games
        yield Heading("Finished games", f"Your last {most} shared games are kept")
        yield Scenery("castle")
        yield Center(MenuList(map(str, self.games)))
        yield Center(Static("You have finished no game here yet.", id="details", markup=False))
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "download" or bool(self.games and self.visitor.terminal.download)

    def action_download(self) -> None:
        if download := self.visitor.terminal.download:
            download(self.games[self.query_one(MenuList).highlighted or 0].id)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        game = self.games[event.option_index]
        text = (
            f"{listed(game.names)}. Enter reviews it.\n{wording.export_line(self.visitor, game.id)}"
        )
        self.query_one("#details", Static).update(text, layout=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(Go(partial(self.page.review, self.games[event.option_index])))
