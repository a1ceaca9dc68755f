"""What a table can do about somebody who keeps it waiting: nudge them, or let a bot stand in."""

import time
from contextlib import suppress
from typing import NamedTuple

from engine import EngineError
from robin_tui.server.rooms import log
from robin_tui.server.rooms.presence import Presence
from robin_tui.server.rooms.room import Room
from robin_tui.text.errors import RobinError
from robin_tui.text.words import some


class Idler(NamedTuple):
    """A seat that the table waits for, whose player is away or has been idle for a while."""

    seat: int
    may_nudge: bool
    may_replace: bool
    text: str


def idle_seconds(room: Room, seat: int) -> float:
    """How long the table has waited for this seat with no key from its player."""
    since = room.match.needed.get(seat)
    if since is None:
        return 0.0
    theirs = [each for each in room.present if each.player == room.config.places[seat].player]
    return time.monotonic() - max([since, *(max(p.arrived, p.last_key()) for p in theirs)])


def idlers(room: Room) -> list[Idler]:
    if not room.match.live:
        return []
    limits = room.venue.limits
    found = []
    for seat in sorted(room.match.needed):
        place = room.config.places[seat]
        idle = idle_seconds(room, seat)
        if place.open:
            text = f"{place.name}'s seat is open."
        elif not room.is_here(place.player):
            text = f"{place.name} is away."
        elif idle >= min(limits.nudge_seconds, limits.stand_in_seconds):
            spell = some(int(idle // 60), "minute") if idle >= 60 else "a while"
            text = f"{place.name} has been idle for {spell}."
        else:
            continue
        found.append(Idler(seat, not _why_no_nudge(room, seat), not why_no_bot(room, seat), text))
    return found


def _why_no_nudge(room: Room, seat: int) -> str:
    place = room.config.places[seat]
    seconds = room.venue.limits.nudge_seconds
    if not room.is_here(place.player):
        return f"{place.name} is not here to be nudged."
    if idle_seconds(room, seat) < seconds:
        return f"{place.name} can be nudged after {seconds:g} idle seconds."
    if seat in room.nudged and time.monotonic() - room.nudged[seat] < seconds:
        return f"{place.name} has just been nudged."
    return ""


def why_no_bot(room: Room, seat: int) -> str:
    """Why no bot may stand in for this seat; or nothing, if one may."""
    place = room.config.places[seat]
    game = room.match.live
    seconds = room.venue.limits.stand_in_seconds
    if game is None or room.match.finished or game.seats.bot_at(seat):
        return "There is nobody for a bot to stand in for."
    if room.config.slow and place.player and not place.allows_bot:
        return f"This table plays a turn a day, and {place.name} has not allowed a bot."
    if room.is_here(place.player) and idle_seconds(room, seat) < seconds:
        return f"{place.name} is here. A bot can stand in after {seconds:g} idle seconds."
    return ""


async def nudge(room: Room, who: Presence, seat: int) -> None:
    async with room.acting(who, as_player=True):
        if reason := _why_no_nudge(room, seat):
            raise RobinError(reason)
        room.nudged[seat] = time.monotonic()
        _alert(room, seat, f"{room.name_of(who)} nudges you: the table is waiting.")
        room.announce(f"{room.name_of(who)} nudges {room.config.places[seat].name}.")


def is_nudged(room: Room, player: str) -> bool:
    """They have pressed no key since the last nudge."""
    seat = room.config.seat_of(player)
    if seat is None or seat not in room.nudged:
        return False
    return idle_seconds(room, seat) >= time.monotonic() - room.nudged[seat]


async def stand_in(room: Room, who: Presence, seat: int) -> None:
    """A bot plays the seat until its player comes back, or takes it back."""
    async with room.acting(who, as_player=True):
        if reason := why_no_bot(room, seat):
            raise RobinError(reason)
        game = room.match.live
        name = room.config.places[seat].name
        assert game is not None
        await game.let_bots_stand_in(game.seats.stand_ins | {seat})
        _alert(room, seat, "A bot is standing in for you, until you take your seat back.")
        room.announce(f"{room.name_of(who)} lets a bot stand in for {name}.")


def has_stand_in(room: Room, player: str) -> bool:
    game = room.match.live
    return game is not None and room.config.seat_of(player) in game.seats.stand_ins


async def take_back(room: Room, who: Presence) -> None:
    async with room.acting(who):
        seat = room.config.seat_of(who.player)
        if seat is not None and has_stand_in(room, who.player):
            await room.recall_stand_ins({seat})
            room.announce(f"{room.name_of(who)} is back.")


async def allow_bot(room: Room, who: Presence, allowed: bool) -> None:
    """At a turn-a-day table: whether the others may let a bot stand in for this player."""
    async with room.acting(who):
        if (seat := room.config.seat_of(who.player)) is None:
            raise RobinError("You are only watching.")
        verb = "allows a bot" if allowed else "no longer allows a bot"
        notice = f"{room.name_of(who)} {verb} to stand in."
        await room.adopt(room.config.allowing_bot(seat, allowed), notice)


def _alert(room: Room, seat: int, text: str) -> None:
    for each in room.present:
        if each.player == room.config.places[seat].player:
            each.alert = text


# The passing of time


async def patrol(room: Room) -> None:
    """Called about once a second."""
    if room.lock.locked() or room.closed:
        return
    async with room.lock:
        if room.config.slow:
            await _decline_for_the_absent(room)
            await _play_on(room)
        await room.match.rest()
    if (now := idlers(room)) != room.idlers:
        room.idlers = now
        for each in room.present:
            each.wake()


async def _decline_for_the_absent(room: Room) -> None:
    """A token that was not offered beforehand stays with an owner who is not there to ask."""
    game = room.match.live
    if game and (request := game.seats.request):
        place = room.config.places[request.owner]
        idle = idle_seconds(room, request.owner) >= room.venue.limits.nudge_seconds
        if idle or not room.is_here(place.player):
            with suppress(EngineError):  # It has just been answered, or taken back.
                await game.answer(request, "no")
                room.announce(f"{place.name} is not here to ask, and keeps their token.")


async def _play_on(room: Room) -> None:
    """Bots do not wait for a watcher, or nobody would ever be told that it is their turn."""
    match = room.match
    if match.to_act is not None and room.config.places[match.to_act].bot and not match.game:
        try:
            await match.play_on(room.config)
        except (RobinError, EngineError) as error:
            match.to_act = None
            log.warn(f"{room.config.title}: the bots cannot play on. {error}")
