"""What a person can do at a table apart from playing, as menus for a screen or for plain mode."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from robin_tui.deals.seating import BotName
from robin_tui.server.rooms import closing, creator, waiting, wording
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.presence import Presence
from robin_tui.server.rooms.room import Room
from robin_tui.server.rooms.visitor import Visitor

MOST_WATCHERS = 8
"""The latest to arrive, so that a menu fits the screen."""
LINKED = "Linked keys and browsers"
BOTS: tuple[BotName, ...] = ("greedy", "expert")


class Offer(NamedTuple):
    """It either does something, or opens further offers."""

    label: str
    run: Callable[[], Awaitable[None]] | None = None
    opens: "Callable[[], Offers] | None" = None
    key: str = ""


class Offers(NamedTuple):
    title: str
    text: str
    choices: list[Offer]


def _confirmed(
    label: str, warning: str, run: Callable[[], Awaitable[None]], yes: str = ""
) -> Offer:
    return Offer(label, opens=lambda: Offers(label, warning, [Offer(yes or label, run)]))


def ways_out(hall: Hall, room: Room, player: str) -> list[Offer]:
    """From the lobby."""
    offers = []
    if room.config.seat_of(player) is not None:
        warning = f"Anybody may then take your seat at {room.config.title}."
        give_up = partial(room.give_up_seat, player)
        offers.append(_confirmed("Give up my seat", warning, give_up, "Give it up"))
    if room.config.creator == player:
        close = partial(closing.close, hall, room, player)
        offers.append(_confirmed("Close the table", wording.close_warning(room), close, "Close it"))
    return offers


def way_back(hall: Hall, room: Room, player: str) -> Offers:
    """For a closed table."""
    bring_back = Offer("Bring it back", partial(closing.bring_back, hall, room, player))
    return Offers(room.config.title, wording.closed_line(room), [bring_back])


async def devices(visitor: Visitor, cut_off: Callable[[str], Awaitable[None]]) -> Offers:
    """The keys and browsers that are linked to this player."""
    warning = (
        "It stops playing as you at once. It has the saves and results that it had before it was "
        "linked, and all seats at tables stay with the player that it leaves."
    )
    offers = [
        _confirmed(
            wording.device_line(device, visitor),
            warning,
            partial(cut_off, device.login),
            "Cut it off",
        )
        for device in await visitor.devices()
    ]
    text = "Choose one to cut it off." if offers else "None is linked to you."
    return Offers(LINKED, text, offers)


def about_seats(room: Room, who: Presence) -> list[Offer]:
    config, offers = room.config, []
    seat = config.seat_of(who.player)
    if seat is None and config.seats_for(who.player):
        offers.append(Offer("Take a seat", partial(room.take_seat, who), key="t"))
    if config.creator == who.player:
        offers.append(Offer("Seats and players", opens=partial(everybody, room, who), key="p"))
    if seat is not None and config.slow:
        allowed = config.places[seat].allows_bot
        label = "Let no bot play for me" if allowed else "Allow a bot to play for me"
        offers.append(Offer(label, partial(waiting.allow_bot, room, who, not allowed)))
    return offers


def about_waiting(room: Room, who: Presence) -> list[Offer]:
    """What this person can do about a stand-in of their own, or about those who are missed."""
    if waiting.has_stand_in(room, who.player):
        return [Offer("Take my seat back", partial(waiting.take_back, room, who))]
    offers = []
    for idler in waiting.idlers(room) if room.config.includes(who.player) else ():
        place = room.config.places[idler.seat]
        if idler.may_nudge and place.player != who.player:
            nudge = partial(waiting.nudge, room, who, idler.seat)
            offers.append(Offer(f"Nudge {place.name}", nudge, key="n"))
        if idler.may_replace and place.player != who.player:
            replace = partial(waiting.stand_in, room, who, idler.seat)
            offers.append(Offer(f"Let a bot stand in for {place.name}", replace))
    return offers


def everybody(room: Room, who: Presence) -> Offers:
    offers = []
    for seat in range(len(room.config.places)):
        name, word = wording.whereabouts(room, seat)
        label = f"Seat {seat + 1}: {name}" + (f" ({word})" if word else "")
        offers.append(Offer(label, opens=partial(one_seat, room, who, seat)))
    for player, name in _watchers(room):
        if player != who.player:
            offers.append(_removal(room, who, player, name)._replace(label=f"Watching: {name}"))
    return Offers("Seats and players", "Choose a seat to give away, or a person to remove.", offers)


def one_seat(room: Room, who: Presence, seat: int) -> Offers:
    config, place = room.config, room.config.places[seat]
    seated = [(p.player, p.name) for p in config.places if p.player and room.is_here(p.player)]
    offers = [
        Offer(f"Give it to {name}", partial(creator.give_seat, room, who, seat, player))
        for player, name in [*seated, *_watchers(room)]
        if player != place.player and config.may_take(player, seat)
    ]
    offers += [
        Offer(f"Give it to the {bot} bot", partial(creator.clear_seat, room, who, seat, bot))
        for bot in BOTS
        if bot != place.bot
    ]
    if not place.open:
        offers.append(
            Offer("Open it for anybody", partial(creator.clear_seat, room, who, seat, None))
        )
    if place.player and place.player != who.player:
        offers.append(_removal(room, who, place.player, place.name))
    return Offers(f"Seat {seat + 1}: {wording.whereabouts(room, seat)[0]}", "", offers)


def _watchers(room: Room) -> list[tuple[str, str]]:
    return list(room.watchers().items())[-MOST_WATCHERS:]


def _removal(room: Room, who: Presence, player: str, name: str) -> Offer:
    remove = partial(creator.remove, room, who, player, name)
    return _confirmed(f"Remove {name}", creator.removal_warning(name), remove)
