"""The boxes in which seats change hands."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from robin_tui.rooms import creator
from robin_tui.rooms.room import Room
from robin_tui.rooms.screens.drawing import whereabouts
from robin_tui.screens.dialogs import Dialog, confirm
from robin_tui.seating import BotName
from robin_tui.widgets.menu import Item

if TYPE_CHECKING:
    from robin_tui.rooms.stay import Stay

MOST_WATCHERS = 8
"""The latest to arrive, so that a box fits the screen."""
BOTS: tuple[BotName, ...] = ("greedy", "expert")
NOTHING = Item("Back", lambda: None)


def seat_items(stay: "Stay") -> list[Item]:
    """What this person can do about the seats."""
    room, items = stay.room, []
    if stay.seat is None and room.config.seats_for(stay.me.player):
        items.append(Item("Take a seat", partial(room.take_seat, stay.me), key="t"))
    if stay.is_creator:
        items.append(Item("Seats and players", lambda: stay.app.open(everybody(stay)), key="p"))
    return items


def ask_to_give_up(room: Room, player: str) -> Dialog:
    text = f"Anybody may then take your seat at {room.config.title}."
    return confirm("Give up", text, "Keep it", "Give it up", partial(room.give_up_seat, player))


def ask_to_close(room: Room, player: str) -> Dialog:
    text = f"Close {room.config.title} for everybody? Its game cannot be brought back."
    return confirm("Close", text, "Keep it", "Close it", partial(creator.close, room, player))


def everybody(stay: "Stay") -> Dialog:
    room, items = stay.room, [NOTHING]

    def opening(box: Callable[[], Dialog]) -> Callable[[], Awaitable[None]]:
        return lambda: stay.app.open(box())

    for seat in range(len(room.config.places)):
        name, word = whereabouts(room, seat)
        label = f"Seat {seat + 1}: {name}" + f" ({word})" * bool(word)
        items.append(Item(label, opening(partial(one_seat, stay, seat))))
    for player, name in _watchers(room):
        if player != stay.me.player:
            removal = partial(_ask_to_remove, stay, player, name)
            items.append(Item(f"Watching: {name}", opening(removal)))
    return Dialog("Seats and players", "Choose a seat to give away, or a person to remove.", items)


def one_seat(stay: "Stay", seat: int) -> Dialog:
    room, me = stay.room, stay.me
    config, place = room.config, room.config.places[seat]
    seated = [(p.player, p.name) for p in config.places if p.player and room.is_here(p.player)]
    takers = [
        (player, name)
        for player, name in [*seated, *_watchers(room)]
        if player != place.player and config.may_take(player, seat)
    ]
    items = [
        NOTHING,
        *(
            Item(f"Give it to {n}", partial(creator.give_seat, room, me, seat, p))
            for p, n in takers
        ),
        *(
            Item(f"Give it to the {bot} bot", partial(creator.clear_seat, room, me, seat, bot))
            for bot in BOTS
            if bot != place.bot
        ),
    ]
    if not place.open:
        items.append(Item("Open it for anybody", partial(creator.clear_seat, room, me, seat, None)))
    if place.player and place.player != me.player:
        removal = _ask_to_remove(stay, place.player, place.name)
        items.append(Item(f"Remove {place.name}", partial(stay.app.open, removal)))
    return Dialog(f"Seat {seat + 1}: {whereabouts(room, seat)[0]}", items=items)


def _watchers(room: Room) -> list[tuple[str, str]]:
    return list(room.watchers().items())[-MOST_WATCHERS:]


def _ask_to_remove(stay: "Stay", player: str, name: str) -> Dialog:
    text = creator.removal_warning(name)
    remove = partial(creator.remove, stay.room, stay.me, player, name)
    return confirm("Remove", text, "Let them stay", f"Remove {name}", remove)
