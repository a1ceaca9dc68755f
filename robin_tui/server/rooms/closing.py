"""Closing a table, bringing it back, and clearing its folder away."""

import asyncio
import time

from msgspec.structs import replace

from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.room import Room
from robin_tui.storage import writer
from robin_tui.storage.trash import KEPT_DAYS
from robin_tui.text.errors import RobinError
from robin_tui.text.words import some


async def close(hall: Hall, room: Room, player: str) -> None:
    """A finished game is kept for its players. An unfinished one can be brought back."""
    async with room.lock:
        room.config.check_creator(player)
        if room.closed:
            return
        waiting = [each for each in hall.closed_tables_of(player) if each.config.creator == player]
        if room.under_way and len(waiting) >= hall.limits.closed_tables:
            most = some(hall.limits.closed_tables, "unfinished game")
            raise RobinError(f"A player may close {most} in {KEPT_DAYS} days.")
        if room.under_way and len(hall.closed) >= hall.limits.tables:
            raise RobinError("This server has no room for another closed game just now.")
        await room.match.close()
        await room.adopt(replace(room.config, closed=time.time()), "The table is closed.")
        hall.closed[room.id] = hall.rooms.pop(room.id)
    hall.publish()
    await clear_away(hall)


async def bring_back(hall: Hall, room: Room, player: str) -> None:
    """Whoever does so runs the table from then on."""
    async with hall.opening, room.lock:
        if room not in hall.closed_tables_of(player):
            raise RobinError("That table is no longer waiting to be brought back.")
        hall.check_room_to_open(player)
        config = hall.titled(replace(room.config, closed=0, creator=player))
        await room.adopt(config, "The table is open again.")
        hall.rooms[room.id] = hall.closed.pop(room.id)
    hall.publish()


async def clear_away(hall: Hall) -> None:
    """A closed table goes only once all that follows from its game is on the disk."""
    for room in list(hall.closed.values()):
        if room.closed and not room.may_reopen and not writer.owed():
            hall.closed.pop(room.id, None)
            await asyncio.to_thread(room.files.remove)
