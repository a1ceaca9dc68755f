"""`ssh HOST turns` and `ssh HOST export [ID]`. They are fixed words, and no shell sees them."""

import asyncio

from robin_tui.deals.catalogue import game_name
from robin_tui.server.rooms import codes, log
from robin_tui.server.rooms.finished import exported, finished_games
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.presence import known_as
from robin_tui.server.visit import Login
from robin_tui.text.errors import RobinError

NO_COMMANDS = "The only commands are: turns, export, export ID. To play, give no command."
NOBODY = "Robin does not know who you are. Log in with your key, or with -l and your guest code."


async def run(hall: Hall, login: Login, address: str, command: str) -> str:
    """Returns what to print."""
    words = command.split()
    if words != ["turns"] and not (words[:1] == ["export"] and len(words) <= 2):
        raise log.refusal(address, NO_COMMANDS)
    if login.proved is None and not codes.is_guest_code(login.username):
        raise log.refusal(address, NOBODY)
    player = (await hall.people.admit(login.proved, login.username, address)).id
    settings, _ = await asyncio.to_thread(hall.people.storage(player).load_settings)
    who = known_as(settings.name, player)
    log.note(f"{who} runs {words[0]} from {address}.")
    if words == ["turns"]:
        return _turns(hall, player)
    if len(words) == 1:
        games = await finished_games(hall, player)
        lines = [f"{game.id}  {game}\n" for game in games]
        return "".join(lines) or "You have finished no game here yet.\n"
    try:
        return await exported(hall, player, words[1])
    except RobinError as error:
        raise log.refusal(who, f"{error} Run export alone for a list.") from error


def _turns(hall: Hall, player: str) -> str:
    lines = [
        f"{room.config.title}: your turn. {game_name(room.config.options)}. {room.match.progress}\n"
        for room in hall.waiting_for(player)
    ]
    return "".join(lines) or "No table is waiting for you.\n"
