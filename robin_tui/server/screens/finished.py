"""A visitor's finished games, to review or to take home."""

import asyncio

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.widgets import OptionList, Static

from robin_tui.live.launcher import Launcher
from robin_tui.screens.base import BACK_KEYS, RobinScreen
from robin_tui.screens.messages import Review
from robin_tui.server.rooms import wording
from robin_tui.server.rooms.finished import Finished, finished_games, own_seats
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.server.screens import menus
from robin_tui.text.words import listed
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.controls import MenuList
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery


class FinishedScreen(RobinScreen[None]):
    BINDINGS = [Binding("d", "download", "Download", key_display="d"), BACK_KEYS]

    def __init__(self, visitor: Visitor) -> None:
        super().__init__()
        self.visitor = visitor
        self.games: list[Finished] = []

    def compose(self) -> ComposeResult:
        most = self.visitor.hall.limits.kept_games
        yield Heading("Finished games", f"Your last {most} shared games are kept")
        yield Scenery("castle")
        yield Center(MenuList())
        yield Center(Static("You have finished no game here yet.", id="details", markup=False))
        yield KeyBar()

    async def on_mount(self) -> None:
        self.games = await finished_games(self.visitor.hall, self.visitor.person.id)
        menu = self.query_one(MenuList)
        menu.set_options(Content(str(game)) for game in self.games)
        menu.action_first()
        self.refresh_bindings()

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

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        path = self.games[event.option_index].path

        async def review() -> None:
            opened = await asyncio.to_thread(Launcher(self.visitor.storage).read, path)
            seats = own_seats(opened.meta, self.visitor.name)
            self.post_message(Review(opened.state, opened.meta, seats))

        await menus.attempt(self.app, review)
