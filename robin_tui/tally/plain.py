"""The tally board in sentences."""

import asyncio

from engine import EngineError
from robin_tui.plain.visit import Visit
from robin_tui.session.dialogs import Leave, Menu
from robin_tui.session.options import Next, run
from robin_tui.tally import typed, wording
from robin_tui.tally.session import TallySession
from robin_tui.text.errors import RobinError

WHO = "Who is playing? Type their names in turn order, with commas, or how many there are."
OTHERS = (
    "bands, t, row: the bands; the whole board; the chances. u: take the last entry back.",
    "names or new, with names and commas: other names; a new board. m: the menu. q: quit.",
)


class TallySitting:
    def __init__(self, visit: Visit, session: TallySession) -> None:
        self.visit = visit
        self.console = visit.console
        self.session = session
        self.board = session.board
        self._news: list[str] = []
        self._changed = asyncio.Event()

    async def run(self) -> None:
        stop = self.board.subscribe(self._hear)
        try:
            await self.session.open()
            self.console.tell("The tally board.", self.board.news, self.board.doubt)
            self._welcome()
            while True:
                await self._next_line()
        finally:
            stop()
            await asyncio.shield(self.session.close())

    def _welcome(self) -> None:
        standing = self.board.standing
        if standing is None:
            self.console.say(WHO)
            return
        if not self.board.is_blank:
            self._tell_all()
        example = f"{standing.names[0]} wit 5 brawn 3+2+4 cookery 1"
        self.console.say(
            f"Enter a band as in: {example}. Then brawn against 8, and end. ? gives help."
        )

    def _hear(self) -> None:
        """Perhaps from another visitor's task."""
        board = self.board
        self._news.append(board.news)
        if board.doubt:
            self._news.append(f"{board.doubt} If not, type u.")
        if standing := board.standing:
            self._news += wording.what_next(standing, board.tally.cards)
        self._changed.set()

    async def _next_line(self) -> None:
        """On a shared board, the others' entries interrupt the prompt."""
        self.session.check()
        self._changed.clear()
        self.console.tell(*self._news)
        self._news.clear()
        if self.session.sharing and not await self.console.until(self._changed):
            return
        line = await self.console.ask()
        try:
            await self.visit.follow(await self._answer(line))
        except (EngineError, RobinError) as error:
            self.console.say(str(error))

    async def _answer(self, line: str) -> Next | None:
        standing = self.board.standing
        options = {option.id: option for option in self.session.menu()}
        word, _, rest = line.partition(" ")
        match word.lower(), rest:
            case "?" | "h" | "help", _:
                self.console.say(*typed.USAGE, *OTHERS)
            case "m" | "menu", "":
                return Menu("Tally board", list(options.values()))
            case "b" | "back", "":
                return Leave()
            case "u" | "undo", "":
                await self.session.undo()
            case id, "" if id in options:
                return await run(options[id].job)
            case "new", _:
                await self.session.begin(rest or "0")
            case _ if standing is None:
                await self.session.type(line)
                self.console.tell(*self._news)
                self._news.clear()
                self._welcome()
            case "names", _:
                await self.session.rename(rest)
            case "" | "turn", "":
                self.console.tell(wording.turn(standing))
            case "t" | "table" | "day", "":
                self._tell_all()
            case "bands" | "band", "":
                self.console.tell(*wording.bands(standing))
            case "sherwood", "":
                self.console.tell(wording.sherwood(standing))
            case "row" | "chance" | "odds", "":
                chances = wording.chances(standing, self.board.tally.cards)
                self.console.tell(wording.row(standing), *chances)
            case _:
                await self.session.type(line)
        return None

    def _tell_all(self) -> None:
        if standing := self.board.standing:
            self.console.tell(wording.day(standing), wording.sherwood(standing))
            self.console.tell(*wording.bands(standing), wording.turn(standing))
