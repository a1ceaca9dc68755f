"""One terminal's time at a shared table, from the gathering through each game."""

from dataclasses import dataclass
from functools import partial

from robin_tui.server.rooms import offers, waiting, wording
from robin_tui.server.rooms.presence import Presence
from robin_tui.server.rooms.room import Room
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.session.company import Company
from robin_tui.session.dialogs import Leave
from robin_tui.session.options import Next, Option
from robin_tui.session.playing.play_session import PlaySession
from robin_tui.session.profile import Profile
from robin_tui.text.errors import RobinError


class OpenChat(Next):
    """The player would like to type a line of chat."""


@dataclass
class Invitation(Next):
    """A table's code and link, for those who may give them out."""

    code_line: str
    link: str
    in_browser: bool

    @classmethod
    def to(cls, room: Room, visitor: Visitor) -> "Invitation":
        mine = room.config.includes(visitor.person.id)
        link = visitor.commons.link_to(room.config.code) if mine else ""
        return cls(wording.code_line(room), link, visitor.in_browser)

    def __str__(self) -> str:
        return f"{self.code_line}." + (f" Its link is {self.link}" if self.link else "")

    def option(self) -> Option:
        return Option("Invite a friend", id="invite", job=lambda: self)


class AtTable(Next, Company):
    """A renderer calls `enter`, then `sit` whenever it is `outdated`, and at last `leave`."""

    me: Presence

    def __init__(self, visitor: Visitor, profile: Profile, room: Room, take_seat: bool) -> None:
        super().__init__()
        self.visitor = visitor
        self.room = room
        self.chat = room.chat
        self.longest_line = room.venue.limits.chat_length
        self.slow = room.config.slow
        self._profile = profile
        self._take_seat = take_seat
        self._round: int | None = None
        self._was_awaited = False

    async def enter(self) -> None:
        self.me = await self.visitor.enter(self.room, self._take_seat, self.publish)
        self.typing = self.me.typing

    @property
    def outdated(self) -> bool:
        """Another game has begun, or the player is no longer welcome."""
        return self._round != self.room.config.round or bool(self.room.shuts_out(self.me.player))

    async def sit(self) -> PlaySession | None:
        """At the table's game; None while people gather for the first."""
        if reason := self.room.shuts_out(self.me.player):
            raise RobinError(reason)
        self._round = self.room.config.round
        await self.visitor.bookmark(self.room)
        if not self._round:
            return None
        return PlaySession(self._profile, await self.room.sit(self.me), self)

    async def leave(self) -> None:
        await self.visitor.leave()
        await self.visitor.bookmark(None)

    def take_alert(self) -> tuple[bool, str]:
        """Whether to ring, as when the table starts to wait for this player; and any message."""
        alert = self.me.alert
        rings = bool(alert) or (self.is_awaited() and not self._was_awaited)
        self.me.alert = ""
        self._was_awaited = self.is_awaited()
        return rings, alert

    @property
    def invitation(self) -> Invitation:
        return Invitation.to(self.room, self.visitor)

    def gathering(self) -> list[Option]:
        """Chat comes first, so that an Enter too many does not start without the others."""
        options = [_CHAT]
        if self.room.may_start(self.me.player):
            label = "Start with bots" if self.room.config.open_seats else "Start"
            options.append(
                Option(label, id="start", job=partial(self.room.start, self.me), key="s")
            )
        lobby = Option("Lobby", id="leave", job=Leave, key="q")
        return [*options, *offers.about_seats(self.room, self.me), lobby]

    # For the session

    async def say(self, text: str) -> None:
        await self.room.say(self.me, text)

    def is_awaited(self) -> bool:
        return self.room.waits_for(self.me.player)

    def is_nudged(self) -> bool:
        return waiting.is_nudged(self.room, self.me.player)

    def absences(self) -> list[str]:
        if waiting.has_stand_in(self.room, self.me.player):
            return ["A bot is playing for you."]
        mine = self.room.config.seat_of(self.me.player)
        return [idler.text for idler in waiting.idlers(self.room) if idler.seat != mine]

    def remedies(self) -> list[Option]:
        return offers.about_waiting(self.room, self.me)

    def menu(self) -> list[Option]:
        seats = offers.about_seats(self.room, self.me)
        return [_CHAT, *self.remedies(), *seats, self.invitation.option()]

    def describe(self) -> str:
        return f"{wording.people_line(self.room)} {self.invitation}"

    async def ask_for_rematch(self) -> None:
        await self.room.ask_for_rematch(self.me)

    def rematch_news(self) -> str:
        return wording.rematch_line(self.room)


_CHAT = Option(
    "Chat", id="say", job=OpenChat, key="c", about="Talk to the table: say, and some words."
)
