"""One terminal's side of a tally board: what there is to choose, and what comes of it."""

from abc import ABC, abstractmethod
from functools import partial
from pathlib import Path

from engine.tally import entries as said
from engine.tally.entries import MOST_PLAYERS, Entry
from engine.tally.standing import Standing
from robin_tui.plain.console import LONGEST_LINE
from robin_tui.session.dialogs import Ask, Leave, Menu
from robin_tui.session.options import Option
from robin_tui.session.profile import Profile
from robin_tui.tally import figures, typed
from robin_tui.tally.board import LiveBoard
from robin_tui.tally.page import TallyPage
from robin_tui.text.words import counted


class Sharing(ABC):
    """A server fills in how a board is shared."""

    @abstractmethod
    def menu(self) -> list[Option]: ...

    @abstractmethod
    def check(self) -> None:
        """Refuses a board that is no longer shared with this visitor."""

    @abstractmethod
    async def note_open(self, is_open: bool) -> None: ...


class TallySession(TallyPage):
    def __init__(self, profile: Profile, board: LiveBoard, sharing: Sharing | None = None) -> None:
        self.profile = profile
        self.board = board
        self.sharing = sharing

    async def open(self) -> None:
        if self.sharing:
            await self.sharing.note_open(True)

    async def close(self) -> None:
        if self.sharing:
            await self.sharing.note_open(False)

    async def enter(self, entry: Entry) -> None:
        await self._board_to_change().enter(entry)

    async def undo(self) -> None:
        await self._board_to_change().undo()

    async def type(self, line: str) -> None:
        standing = self.board.standing
        if standing is None:
            await self.begin(line)
        else:
            await self.enter(typed.entry(line, standing, self.board.tally.cards))

    async def begin(self, players: str) -> None:
        await self.enter(said.Begin(figures.players(players)))

    async def rename(self, players: str) -> None:
        await self.enter(said.Rename(figures.players(players)))

    def check(self) -> None:
        """Raises RobinError once the board is no longer this visitor's to use."""
        if self.sharing:
            self.sharing.check()

    def _board_to_change(self) -> LiveBoard:
        self.check()
        return self.board

    def option(self, label: str, entry: Entry, id: str = "") -> Option:
        return Option(label, id=id, job=partial(self.enter, entry))

    def menu(self) -> list[Option]:
        """What is on offer at any time."""
        options = self.sharing.menu() if self.sharing else []
        if standing := self.board.standing:
            names = ", ".join(standing.names)
            rename = Ask("Names", "In turn order, with commas.", LONGEST_LINE, self.rename, names)
            options += [
                Option("Change the names", id="names", job=lambda: rename),
                Option("Who starts today", id="starter", job=partial(self.starters, standing)),
                Option("Change the day", id="days", job=partial(self._days, standing)),
                Option("New board", id="new", job=partial(self.new_board, standing)),
            ]
        if self.profile.storage.packs() or self.board.tally.pack:
            options.append(Option("Use a pack", id="pack", job=self._packs))
        return [*options, Option("Leave the board", id="leave", job=Leave)]

    def starters(self, standing: Standing) -> Menu:
        options = [self.option(name, said.Start(seat)) for seat, name in enumerate(standing.names)]
        return Menu("Who starts today?", options)

    def _days(self, standing: Standing) -> Menu:
        days = range(1, len(standing.board.schedule) + 1)
        options = [self.option(f"It is Day {day}", said.SetDay(day)) for day in days]
        return Menu("The day", [self.option("End this day now", said.Night(), "night"), *options])

    def new_board(self, standing: Standing) -> Menu:
        options = [self.option("The same players", said.Begin(standing.names), "same")]
        return Menu("New board", options + self.table_sizes(), "Undo brings this one back.")

    def table_sizes(self) -> list[Option]:
        sizes = range(1, MOST_PLAYERS + 1)
        return [
            self.option(counted(n, "player"), said.Begin(figures.usual_names(n))) for n in sizes
        ]

    async def _use(self, pack: Path | None) -> None:
        await self._board_to_change().use_pack(pack)

    def _packs(self) -> Menu:
        packs = self.profile.storage.packs()
        options = [Option(pack.name, job=partial(self._use, pack)) for pack in packs]
        text = "With a pack of your box's cards, you can pick them by name."
        return Menu(
            "Which pack?", [*options, Option("No pack", job=partial(self._use, None))], text
        )
