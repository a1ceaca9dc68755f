"""A server's lobby: the tables, the ways to others, and who the visitor is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from robin_tui.session.dialogs import Ask, Menu
from robin_tui.session.options import Job, Next, Option
from robin_tui.session.profile import Profile
from robin_tui.text.names import NAME_LENGTH

ASK_NAME = "What shall the others call you?"
CODE_LENGTH = 300
"""Enough for a table's whole link."""
LINKED = "Linked keys and browsers"


class TableRow(NamedTuple):
    id: str
    title: str
    game: str
    progress: str
    players: str
    standing: str
    """What matters most about it to this visitor, in two words."""
    details: list[str]
    go: Job
    more: Job | None = None
    """At a table of their own: the menu of all that they can do about it."""


class Lobby(Next, ABC):
    """A server fills in what only it knows."""

    def __init__(self, profile: Profile, greeting: str = "") -> None:
        self.profile = profile
        self.greeting = greeting

    async def arrive(self) -> Next | None:
        """A newcomer is first asked their name. A name is public, and a code is secret."""
        if self.profile.settings.name:
            return self.onward()

        async def named(name: str) -> Next | None:
            await self._rename(name)
            return self.onward()

        text = "Or, if you play here already, your link code:"
        code = Ask("Link", text, CODE_LENGTH, self.use_code, placeholder="link-abcd-efgh")
        given = self.suggested_name()
        return Ask("Welcome", ASK_NAME, NAME_LENGTH, named, given, otherwise=self.onward, code=code)

    def ways(self) -> list[Option]:
        return [
            Option(
                "New table",
                id="new",
                job=self.new_table,
                about="Choose a game and its seats. List it here, or keep it private.",
            ),
            Option(
                "Enter a code",
                id="code",
                job=self._ask_for_code,
                about="Go to a table by the code that a friend gave you.",
            ),
            Option(
                "Finished games",
                id="finished",
                job=self.finished_games,
                about="Review a game that you played here, or take it home.",
            ),
            Option(
                "Tally board",
                id="tally",
                job=self.tally_board,
                about="Playing with the real box? Keep its totals here, on one phone or several.",
            ),
            Option(
                "You",
                id="you",
                job=self._about_you,
                about="Change your name, or link another key or a browser to yourself.",
            ),
        ]

    def _ask_for_code(self) -> Ask:
        guest = ", or your own code as a guest" if self.way_back() else ""
        text = f"Type a table's code or link, or a link code{guest}."
        return Ask("Enter a code", text, CODE_LENGTH, self.use_code)

    def _about_you(self) -> Menu:
        name = self.profile.settings.name
        rename = Ask("Your name", ASK_NAME, NAME_LENGTH, self._rename, name)
        options = [
            Option("Change my name", id="name", job=lambda: rename),
            Option("Link another key or a browser", id="link", job=self.offer_link),
            Option(LINKED, id="linked", job=self.devices),
        ]
        return Menu(name or "Guest", options, self.way_back(), back="Back")

    async def _rename(self, name: str) -> None:
        self.check_name(name)
        await self.profile.change(name=name)

    # What a server knows

    @abstractmethod
    def onward(self) -> Next | None:
        """Where the visitor is on their way to, if anywhere."""

    @abstractmethod
    def subscribe(self, listener: Callable[[], object]) -> Callable[[], None]:
        """To each change in the tables, or in who is on."""

    @abstractmethod
    def my_tables(self) -> list[TableRow]: ...

    @abstractmethod
    def other_tables(self) -> list[TableRow]: ...

    @abstractmethod
    def online(self) -> str: ...

    @abstractmethod
    def way_back(self) -> str:
        """For a guest: how to come back as the same person."""

    @abstractmethod
    def suggested_name(self) -> str: ...

    @abstractmethod
    def check_name(self, name: str) -> None:
        """Refuses one that looks like a code."""

    @abstractmethod
    async def use_code(self, code: str) -> Next: ...

    @abstractmethod
    async def new_table(self) -> Next: ...

    @abstractmethod
    async def finished_games(self) -> Next: ...

    @abstractmethod
    async def tally_board(self) -> Next: ...

    @abstractmethod
    def offer_link(self) -> Next: ...

    @abstractmethod
    async def devices(self) -> Next: ...
