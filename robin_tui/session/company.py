"""What a shared table adds to a session. A server provides it."""

from abc import ABC, abstractmethod

from robin_tui.session.chat import Chat, Typing
from robin_tui.session.options import Option
from robin_tui.session.publisher import Publisher


class Company(Publisher, ABC):
    """It publishes whenever anything at the table but the game has changed."""

    chat: Chat
    typing: Typing
    longest_line: int
    """Of chat."""
    slow: bool
    """People play a turn a day, so being away is nothing amiss."""

    @abstractmethod
    async def say(self, text: str) -> None: ...

    @abstractmethod
    def is_awaited(self) -> bool:
        """Whether this player has something to decide."""

    @abstractmethod
    def is_nudged(self) -> bool: ...

    @abstractmethod
    def absences(self) -> list[str]:
        """A sentence on each player who keeps the table waiting, or on this one's stand-in."""

    @abstractmethod
    def remedies(self) -> list[Option]:
        """What this player can do about those."""

    @abstractmethod
    def menu(self) -> list[Option]: ...

    @abstractmethod
    def describe(self) -> str:
        """Who sits where, and how to invite more."""

    @abstractmethod
    async def ask_for_rematch(self) -> None: ...

    @abstractmethod
    def rematch_news(self) -> str: ...
