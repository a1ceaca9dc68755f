"""What the screens and plain mode both say of tables."""

from robin_tui.deals.catalogue import game_name
from robin_tui.server.rooms.links import LINK_MINUTES, Device
from robin_tui.server.rooms.presence import ID_SHOWN
from robin_tui.server.rooms.room import Room
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.storage.trash import KEPT_DAYS
from robin_tui.text.dates import ago
from robin_tui.text.words import capital, listed, some

MOST_NAMES = 12
DEVICES = {"key": "An SSH key", "web": "A browser", "guest": "A guest's code"}


def whereabouts(room: Room, seat: int) -> tuple[str, str]:
    """A seat's name, and a word on it."""
    place = room.config.places[seat]
    if place.open:
        return "Open seat", ""
    if place.bot:
        return place.name, "bot, free to take" if place.freed else f"{place.bot} bot"
    return place.name, "here" if room.is_here(place.player) else "away"


def standing(room: Room, player: str) -> str:
    """What matters most about a table to this person, in two words."""
    free = len(room.config.seats_for(player))
    here = len({each.player for each in room.present})
    if room.closed:
        return "Closed"
    if room.waits_for(player):
        return "Your turn"
    if free and not room.match.finished:
        return f"{free} open"
    return f"{here} here" if here else ""


def game_line(room: Room) -> str:
    config = room.config
    text = f"{game_name(config.options)}."
    if config.pack and config.options.ballad is None:
        text += f" Cards: {config.pack}."
    if config.slow:
        text += " A turn a day."
    return text


def people_line(room: Room) -> str:
    seats = (whereabouts(room, seat) for seat in range(len(room.config.places)))
    names = [f"{name} ({word})" for name, word in seats if word]
    if room.config.open_seats:
        names.append(some(len(room.config.open_seats), "open seat"))
    return capital(", ".join(names)) + "."


def code_line(room: Room) -> str:
    if room.config.private:
        return f"Private: friends need the code {room.config.code}"
    return f"Listed in the lobby, or reached by the code {room.config.code}"


def what_next(room: Room, player: str) -> str:
    """While people gather."""
    if not (empty := len(room.config.open_seats)):
        return "Every seat is taken. Any player can start the game."
    who = "You" if player == room.config.creator else "The table's creator"
    return f"Waiting for {some(empty, 'more player')}. {who} can start with bots instead."


def rematch_line(room: Room) -> str:
    return f"A rematch is called. Waiting for {listed(room.undecided())}." if room.eager else ""


def online_line(visitor: Visitor) -> str:
    names = visitor.commons.online()
    if len(names) > MOST_NAMES:
        names[MOST_NAMES:] = [some(len(names) - MOST_NAMES, "other")]
    return f"On now: {listed(names)}." if names else ""


def where(rooms: list[Room]) -> str:
    return rooms[0].config.title if len(rooms) == 1 else f"{len(rooms)} tables"


def window_title(rooms: list[Room], my_turn: bool) -> str:
    title = f"{where(rooms)} - Robin" if rooms else "Robin"
    return f"Your turn! {title}" if my_turn else title


def turns_line(rooms: list[Room]) -> str:
    return f"It is your turn at {listed(room.config.title for room in rooms)}."


def link_offer(code: str) -> str:
    return (
        f"Your link code is {code} and it works once, within {LINK_MINUTES} minutes. On your "
        "other key or browser, choose Shared tables, then Enter a code. "
        "Whoever types it plays as you, and brings their games along."
    )


def export_line(visitor: Visitor, game_id: str) -> str:
    if visitor.terminal.download:
        return "To take it home, press d: it is downloaded as a save."
    return f"To take it home, add to your ssh command: export {game_id} > game.json"


def close_warning(room: Room) -> str:
    text = f"Close {room.config.title} for everybody?"
    if room.under_way:
        text += f" Any of its players can bring its game back for {KEPT_DAYS} days."
    return text


def closed_line(room: Room) -> str:
    return (
        f"It was closed {ago(room.config.closed)}, and is erased {KEPT_DAYS} days after that. "
        "Whoever brings it back runs it."
    )


def device_line(device: Device, visitor: Visitor) -> str:
    kind = DEVICES.get(device.login.partition("-")[0], "A login")
    which = "this one" if device.login == visitor.person.login else device.login[:ID_SHOWN]
    return f"{kind} ({which}), linked {ago(device.since)}"
