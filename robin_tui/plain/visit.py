"""One player's stay in plain mode, and following wherever their options lead."""

from abc import ABC, abstractmethod

from engine import EngineError
from robin_tui.menus.setup import Draft
from robin_tui.plain import dialogs
from robin_tui.plain.console import Console
from robin_tui.session.dialogs import Ask, Confirm, Done, Leave, Menu, Notice, Play, Quit, SetUp
from robin_tui.session.options import Job, Next, run
from robin_tui.session.playing.play_session import PlaySession
from robin_tui.session.profile import Profile
from robin_tui.text.errors import RobinError


class Leaving(Exception):
    """Closes the page that is open, as a screen would be popped; or all of them."""

    def __init__(self, leave: Leave) -> None:
        self.leave = leave


class Visit(ABC):
    def __init__(self, console: Console, profile: Profile, scripted: bool = False) -> None:
        self.console = console
        self.profile = profile
        self.scripted = scripted
        """A command's input is no terminal, so it ends with its game instead of offering more."""
        self._explained: set[str] = set()
        console.unsaved = profile.unsaved

    def explain(self, *lines: str) -> None:
        """Say each of these only once in a visit."""
        self.console.tell(*(line for line in lines if line not in self._explained))
        self._explained.update(lines)

    @abstractmethod
    async def open(self, page: Next) -> None:
        """Until the player leaves it."""

    async def start_at(self, to: Next | None) -> None:
        """With no page open."""
        while to is not None:
            if isinstance(to, Play):
                to = PlaySession.of_ones_own(self.profile, to.game)
            elif isinstance(to, SetUp):
                to = Draft(self.profile, to.like)
            try:
                await self.follow(to)
                return
            except Leaving as leaving:
                to = leaving.leave.then

    async def go(self, job: Job | None) -> None:
        """If what the player asked for cannot be done, say why."""
        try:
            await self.follow(await run(job))
        except (RobinError, EngineError) as error:
            self.console.say(str(error))

    async def follow(self, to: Next | None) -> None:
        while to is not None:
            to = await self._show(to)

    async def _show(self, to: Next) -> Next | None:
        match to:
            case Done(text) | Notice(text=text):
                self.console.say(text)
            case Menu():
                return await dialogs.menu(self.console, to)
            case Confirm():
                return await dialogs.confirm(self.console, to)
            case Ask():
                return await dialogs.ask(self.console, to)
            case Leave():
                raise Leaving(to)
            case Play() | SetUp():
                raise Leaving(Leave(to_title=True, then=to))
            case Quit():
                raise EOFError
            case _:
                try:
                    await self.open(to)
                except Leaving as leaving:
                    if leaving.leave.to_title:
                        raise
                    return leaving.leave.then
        return None
