"""What a person can do about a table, apart from playing at it."""

from functools import partial

from robin_tui.deals.seating import BotName
from robin_tui.server.rooms import closing, creator, waiting, wording
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.presence import Presence
from robin_tui.server.rooms.room import Room
from robin_tui.session.dialogs import Confirm, Menu
from robin_tui.session.options import Job, Option

MOST_WATCHERS = 8
"""The latest to arrive, so that a menu fits the screen."""
BOTS: tuple[BotName, ...] = ("greedy", "expert")


def _confirmed(label: str, warning: str, yes: str, job: Job) -> Option:
    return Option(label, job=partial(Confirm, label, warning, "Back", yes, job))


def ways_out(hall: Hall, room: Room, player: str) -> list[Option]:
    """From the lobby."""
    options = []
    if room.config.seat_of(player) is not None:
        warning = f"Anybody may then take your seat at {room.config.title}."
        give_up = partial(room.give_up_seat, player)
        options.append(_confirmed("Give up my seat", warning, "Give it up", give_up))
    if room.config.creator == player:
        close = partial(closing.close, hall, room, player)
        options.append(
            _confirmed("Close the table", wording.close_warning(room), "Close it", close)
        )
    return options


def way_back(hall: Hall, room: Room, player: str) -> Confirm:
    """For a closed table."""
    bring_back = partial(closing.bring_back, hall, room, player)
    return Confirm(
        room.config.title, wording.closed_line(room), "Back", "Bring it back", bring_back
    )


def about_seats(room: Room, who: Presence) -> list[Option]:
    config = room.config
    seat = config.seat_of(who.player)
    options = []
    if seat is None and config.seats_for(who.player):
        options.append(Option("Take a seat", id="sit", job=partial(room.take_seat, who), key="t"))
    if config.creator == who.player:
        seats = partial(everybody, room, who)
        options.append(Option("Seats and players", id="seats", job=seats, key="p"))
    if seat is not None and config.slow:
        allowed = config.places[seat].allows_bot
        label = "Let no bot play for me" if allowed else "Allow a bot to play for me"
        options.append(
            Option(label, id="bot", job=partial(waiting.allow_bot, room, who, not allowed))
        )
    return options


def about_waiting(room: Room, who: Presence) -> list[Option]:
    """What this person can do about a stand-in of their own, or about those who are missed."""
    if waiting.has_stand_in(room, who.player):
        return [Option("Take my seat back", id="return", job=partial(waiting.take_back, room, who))]
    if not room.config.includes(who.player):
        return []
    options = []
    for idler in waiting.idlers(room):
        place = room.config.places[idler.seat]
        if place.player == who.player:
            continue
        number = idler.seat + 1
        if idler.may_nudge:
            nudge = partial(waiting.nudge, room, who, idler.seat)
            options.append(Option(f"Nudge {place.name}", id=f"nudge-{number}", job=nudge, key="n"))
        if idler.may_replace:
            label = f"Let a bot stand in for {place.name}"
            stand_in = partial(waiting.stand_in, room, who, idler.seat)
            options.append(Option(label, id=f"stand-in-{number}", job=stand_in))
    return options


def everybody(room: Room, who: Presence) -> Menu:
    options = []
    for seat in range(len(room.config.places)):
        name, word = wording.whereabouts(room, seat)
        label = f"Seat {seat + 1}: {name}"
        if word:
            label += f" ({word})"
        options.append(Option(label, job=partial(one_seat, room, who, seat)))
    for player, name in _watchers(room):
        if player != who.player:
            options.append(Option(f"Watching: {name}", job=_removal(room, who, player, name).job))
    text = "Choose a seat to give away, or a person to remove."
    return Menu("Seats and players", options, text, back="Back")


def one_seat(room: Room, who: Presence, seat: int) -> Menu:
    config = room.config
    place = config.places[seat]
    seated = [(p.player, p.name) for p in config.places if p.player and room.is_here(p.player)]
    options = [
        Option(f"Give it to {name}", job=partial(creator.give_seat, room, who, seat, player))
        for player, name in [*seated, *_watchers(room)]
        if player != place.player and config.may_take(player, seat)
    ]
    options += [
        Option(f"Give it to the {bot} bot", job=partial(creator.clear_seat, room, who, seat, bot))
        for bot in BOTS
        if bot != place.bot
    ]
    if not place.open:
        opening = partial(creator.clear_seat, room, who, seat, None)
        options.append(Option("Open it for anybody", job=opening))
    if place.player and place.player != who.player:
        options.append(_removal(room, who, place.player, place.name))
    return Menu(f"Seat {seat + 1}: {wording.whereabouts(room, seat)[0]}", options, back="Back")


def _watchers(room: Room) -> list[tuple[str, str]]:
    return list(room.watchers().items())[-MOST_WATCHERS:]


def _removal(room: Room, who: Presence, player: str, name: str) -> Option:
    remove = partial(creator.remove, room, who, player, name)
    return _confirmed(f"Remove {name}", creator.removal_warning(name), f"Remove {name}", remove)
