"""A visit in plain mode: the whole product, with the lobby added."""

from contextlib import suppress
from functools import partial

from robin_tui.menus.title import Title
from robin_tui.plain.console import Console, Item
from robin_tui.plain.title import main_menu
from robin_tui.plain_app import PlainApp
from robin_tui.server.at_table import AtTable, Invitation, OpenChat
from robin_tui.server.lobby import FinishedGames, VisitorProfile, pick_up, title_options
from robin_tui.server.plain.lines import TerminalLines
from robin_tui.server.plain.shared_table import PlainTable
from robin_tui.server.rooms import wording
from robin_tui.session.options import Next
from robin_tui.session.playing.play_session import PlaySession


class PlainVisitorApp(PlainApp):
    profile: VisitorProfile

    def __init__(self, profile: VisitorProfile) -> None:
        self._lines = TerminalLines(profile.visitor.terminal)
        super().__init__(Console(self._lines), profile)

    async def run(self) -> None:
        self.console.say(self.profile.problem)
        title = Title(self.profile, partial(title_options, self.profile))
        with suppress(EOFError):
            await main_menu(self, title, first=partial(pick_up, self.profile))
        self.console.end()

    async def open(self, page: Next) -> None:
        match page:
            case AtTable():
                await self._sit_down(page)
            case OpenChat() if self._lines.on_say:
                await self._lines.on_say(await self.console.text("What do you say? "))
            case Invitation():
                self.console.say(str(page))
            case FinishedGames():
                await self._finished(page)
            case PlaySession(company=None):
                await self._play_alone(page)
            case _:
                await super().open(page)

    async def _play_alone(self, session: PlaySession) -> None:
        """A browser comes back to the game, unless the player has left it."""
        visitor = self.profile.visitor
        await visitor.note_open_game(self.profile.save_path)
        try:
            await super().open(session)
        finally:
            if visitor.terminal.ending is None:
                await visitor.note_open_game(None)

    async def _sit_down(self, table: AtTable) -> None:
        self._lines.on_say = partial(self._say, table)
        try:
            await PlainTable(self, table).run()
        finally:
            self._lines.on_say = None

    async def _say(self, table: AtTable, text: str) -> None:
        await self.go(partial(table.say, text))
        self.console.prompt_again()

    async def _finished(self, page: FinishedGames) -> None:
        items = [Item(str(game), game) for game in page.games]
        if not items:
            self.console.say("You have finished no game here yet.")
        elif game := await self.console.choose("Which game shall be reviewed?", items):
            download = self.profile.visitor.terminal.download
            if not download:
                self.console.say(wording.export_line(self.profile.visitor, game.id))
            elif await self.console.confirm("Download it as a save first?"):
                download(game.id)
            await self.follow(await page.review(game))
