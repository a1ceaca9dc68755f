"""The tally board on a server, where the phones round one table can share it."""

from robin_tui.menus.lobby import CODE_LENGTH
from robin_tui.server.at_table import Invitation
from robin_tui.server.rooms.boards import OwnedBoard
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.session.dialogs import Ask, Leave
from robin_tui.session.options import Option
from robin_tui.session.profile import Profile
from robin_tui.tally.session import Sharing, TallySession
from robin_tui.text.errors import RobinError


async def open_board(visitor: Visitor, profile: Profile) -> TallySession:
    board = await visitor.hall.boards.used_by(visitor.person.id)
    return TallySession(profile, board, _ByCode(visitor, profile, board))


async def join_board(visitor: Visitor, profile: Profile, code: str) -> TallySession:
    await visitor.hall.boards.join(visitor.person.id, code, visitor.address)
    return await open_board(visitor, profile)


class _ByCode(Sharing):
    def __init__(self, visitor: Visitor, profile: Profile, board: OwnedBoard) -> None:
        self._visitor = visitor
        self._profile = profile
        self._boards = visitor.hall.boards
        self._board = board
        self._own = board.owner == visitor.person.id
        self._let_in_by = board.code

    def menu(self) -> list[Option]:
        ask = Ask("Join a board", "Type its code or its link.", CODE_LENGTH, self._join)
        options = [Option("Share this board", id="share", job=self._invite)]
        if not self._own:
            options.append(Option("Go to my own board", id="own", job=self._go_home))
        elif self._board.code:
            options.append(Option("Stop sharing", id="unshare", job=self._stop))
        return [*options, Option("Join another board", id="join", job=lambda: ask)]

    def check(self) -> None:
        if not self._own and self._board.code != self._let_in_by:
            raise RobinError("That tally board is no longer shared.")

    async def note_open(self, is_open: bool) -> None:
        """Whoever's connection has gone comes back to the board."""
        if is_open or self._visitor.terminal.ending is None:
            await self._visitor.note_at_board(is_open)

    async def _invite(self) -> Invitation:
        self.check()
        await self._boards.share(self._board)
        code = self._board.code
        link = self._visitor.commons.link_to(code)
        return Invitation(
            f"Others can use this board by the code {code}", link, self._visitor.in_browser
        )

    async def _stop(self) -> None:
        await self._boards.stop_sharing(self._board)

    async def _join(self, code: str) -> Leave:
        return Leave(then=await join_board(self._visitor, self._profile, code))

    async def _go_home(self) -> Leave:
        await self._boards.go_home(self._visitor.person.id)
        return Leave(then=await open_board(self._visitor, self._profile))
