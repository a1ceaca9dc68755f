"""What only a table's creator may do."""

from robin_tui.deals.seating import BotName
from robin_tui.server.rooms.presence import Presence
from robin_tui.server.rooms.room import Room
from robin_tui.text.errors import RobinError


async def give_seat(room: Room, who: Presence, seat: int, player: str) -> None:
    async with room.acting(who):
        room.config.check_creator(who.player)
        names = {each.player: each.name for each in room.present}
        if player not in names:
            raise RobinError("They have left the table.")
        await room.seat(seat, player, names[player])


async def clear_seat(room: Room, who: Presence, seat: int, bot: BotName | None) -> None:
    """Give it to a bot, or open it for anybody to take."""
    async with room.acting(who):
        room.config.check_creator(who.player)
        if bot:
            config = room.config.with_bot(seat, bot)
            news = f"goes to {config.places[seat].name}, a bot"
        else:
            config = room.config.opening(seat)
            news = "is open"
        await room.adopt(config, f"Seat {seat + 1} {news}.")


def removal_warning(name: str) -> str:
    return (
        f"{name} is sent away, and the table becomes private with a new code. "
        "They cannot come back, even under another name, unless somebody gives them that code."
    )


async def remove(room: Room, who: Presence, player: str, name: str) -> None:
    async with room.acting(who):
        room.config.check_creator(who.player)
        await room.adopt(room.config.removing(player), f"{name} has been removed.")
