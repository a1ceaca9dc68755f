"""Visitors' tally boards. Each is in its owner's folder, and a code lets others use it."""

import asyncio
import re
from pathlib import Path
from typing import Annotated
from weakref import WeakValueDictionary

from msgspec import Meta, Struct
from msgspec.structs import replace

from robin_tui.server.rooms import codes
from robin_tui.server.rooms.people import People
from robin_tui.storage import documents, files, writer
from robin_tui.tally.board import LiveBoard, file_of

PREFIX = "tally"
Code = Annotated[str, Meta(pattern=r"\A[A-Z0-9-]*\Z")]


class Shares(Struct, frozen=True):
    code: Code = ""
    """Of the player's own board, while it is shared."""
    joined: Code = ""
    """Of somebody else's, which they use in its place."""


class Owner(Struct, frozen=True):
    player: Annotated[str, Meta(pattern=r"\A([a-z]+-[0-9a-f]{32})?\Z")] = ""


def is_code(text: str) -> bool:
    """Even a mistyped one, or one in a link. A table's code has no L."""
    return codes.bare(codes.table_code_in(text)).startswith(PREFIX)


class OwnedBoard(LiveBoard):
    def __init__(self, path: Path, owner: str, code: str) -> None:
        super().__init__(path)
        self.owner = owner
        self.code = code


class Boards:
    def __init__(self, folder: Path, people: People, guesses: codes.Guesses) -> None:
        """`folder` has a file for each code, which names the board's owner."""
        self._folder = folder
        self._people = people
        self._guesses = guesses
        self._open: WeakValueDictionary[str, OwnedBoard] = WeakValueDictionary()
        self._sharing = asyncio.Lock()

    async def used_by(self, player: str) -> OwnedBoard:
        """The one that they have joined, while that is shared, or else their own."""
        shares = await asyncio.to_thread(self._shares, player)
        board = await self._by_code(shares.joined) or await self._of(player)
        self._people.board_folders[player] = self._people.folder / board.owner
        return board

    async def join(self, player: str, code: str, address: str) -> None:
        board = await self._by_code(codes.table_code_in(code))
        self._guesses.check(address, board is not None, "No tally board has that code.")
        assert board is not None
        await self._change(player, joined=board.code)

    async def go_home(self, player: str) -> None:
        await self._change(player, joined="")

    async def share(self, board: OwnedBoard) -> None:
        async with self._sharing:
            if not board.code:
                code = f"{PREFIX.upper()}-{codes.table_code()}"
                while writer.present(self._file(code)):
                    code = f"{PREFIX.upper()}-{codes.table_code()}"
                what = "a tally board's code"
                await asyncio.to_thread(documents.write, self._file(code), Owner(board.owner), what)
                await self._change(board.owner, code=code)
                board.code = code

    async def stop_sharing(self, board: OwnedBoard) -> None:
        async with self._sharing:
            file = self._file(board.code)
            board.code = ""
            await self._change(board.owner, code="")
            await asyncio.to_thread(writer.forget, file)
            await asyncio.to_thread(files.discard, file)
        board.announce("The board is no longer shared.")

    async def _by_code(self, code: str) -> OwnedBoard | None:
        if not re.fullmatch(rf"{PREFIX}[a-z0-9]{{6}}", codes.bare(code)):
            return None
        owner, _ = await asyncio.to_thread(documents.load, self._file(code), Owner)
        if not owner.player:
            return None
        board = await self._of(owner.player)
        return board if codes.bare(board.code) == codes.bare(code) else None

    async def _of(self, owner: str) -> OwnedBoard:
        def read() -> OwnedBoard:
            return OwnedBoard(file_of(self._people.storage(owner)), owner, self._shares(owner).code)

        board = self._open.get(owner) or await asyncio.to_thread(read)
        return self._open.setdefault(owner, board)

    def _file(self, code: str) -> Path:
        return self._folder / f"{codes.bare(code)}.json"

    def _shares_file(self, player: str) -> Path:
        return self._people.folder / player / "sharing.json"

    def _shares(self, player: str) -> Shares:
        return documents.load(self._shares_file(player), Shares)[0]

    async def _change(self, player: str, **fields: str) -> None:
        def edit(shares: Shares) -> Shares:
            return replace(shares, **fields)

        file = self._shares_file(player)
        await asyncio.to_thread(documents.change, file, Shares, edit, "a tally board's sharing")
