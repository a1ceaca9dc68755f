"""What every session is to a renderer: a live game, a lesson, a puzzle or a review.

A renderer subscribes and calls `open`. Whenever the session publishes, it calls `advance` and
shows `frame()`. It answers with `choose`, `play` or `accept`.
"""

from abc import ABC, abstractmethod
from functools import partial

from engine import Action, EngineError, IllegalActionError
from engine.game import rules_of
from robin_tui.deals.seating import Allies
from robin_tui.session.company import Company
from robin_tui.session.frame import Frame, Hint, Note
from robin_tui.session.options import Job, Next, Option, StepsOrUndos, run
from robin_tui.session.profile import Profile
from robin_tui.session.publisher import Publisher
from robin_tui.session.reveals import Reveals
from robin_tui.session.win_chance import WinChance
from robin_tui.text.errors import RobinError


class Session(Next, Publisher, ABC):
    plays = False
    """Whether moves, hints and undo are on offer."""
    company: Company | None = None
    """The other people, at a shared table."""

    def __init__(self, profile: Profile, game: str) -> None:
        super().__init__()
        self.profile = profile
        self.game = game
        self.presenter = profile.presenter_of(game)
        self.spoken = False
        """It is told in sentences, so nothing is animated and bots make no pauses."""
        self.typed = ""
        """In plain mode, the words after the command that opened it."""
        self.note: Note | None = None
        self.hint: Hint | None = None
        self.last: Action | None = None
        self.reveals = Reveals(self.publish)
        self.chance = WinChance(profile.reviews, self.publish)

    async def open(self, spoken: bool = False) -> None:
        self.spoken = spoken

    async def close(self) -> None:
        self.reveals.stop()
        self.chance.stop()

    # What to show

    @abstractmethod
    async def advance(self, in_sight: bool = True) -> None:
        """Take in what has happened. The table is not `in_sight` while something covers it."""

    @abstractmethod
    def frame(self) -> Frame: ...

    @abstractmethod
    def menu(self) -> list[Option]:
        """What is on offer at any time."""

    def offered(self) -> list[Option]:
        return [*self.frame().question.options, *self.menu()]

    @property
    def thinking(self) -> bool:
        """A hint has been asked for, and has yet to come."""
        return False

    @property
    def allies(self) -> Allies | None:
        """Who decides for the bots on the player's team, if there are any."""
        return None

    # What the player does

    async def choose(self, id: str) -> Next | None:
        """An option by its id, or a move by its text."""
        for option in self.offered():
            if option.id == id:
                return await self.attempt(option.job or partial(self._play, option.steps))
        return await self.attempt(lambda: self._pick(rules_of(self.game).action(id)))

    async def play(self, steps: StepsOrUndos) -> None:
        """Take steps back and make a move, without further question."""
        await self.attempt(partial(self._play, steps))

    async def accept(self) -> Next | None:
        """Do as the hint says."""
        return await self.attempt(self.hint.accept if self.hint else None)

    async def set_allies(self, allies: Allies) -> None:
        pass

    async def ask_for_hint(self) -> None:
        pass

    def aim_at(self, option: Option) -> None:
        """The player has moved the cursor."""
        if self.note or self.hint:
            self.clear_prompt()
            self.publish()

    def interrupt(self) -> bool:
        """The player has pressed a key that decides nothing. Returns whether it ended a reveal."""
        return self.reveals.skip()

    def is_too_soon(self, option: Option) -> bool:
        """Whether an Enter on this option was only meant to skip."""
        return False

    async def attempt(self, job: Job | None) -> Next | None:
        """If it cannot be done, the prompt says why."""
        self.clear_prompt()
        try:
            return await run(job)
        except (EngineError, RobinError) as error:
            self.complain(str(error))
            return None
        finally:
            self.publish()

    def complain(self, text: str) -> None:
        self.note = Note(text, "problem")
        self.publish()

    def clear_prompt(self) -> None:
        self.note = None
        self.hint = None

    async def _pick(self, action: Action) -> None:
        await self._play((action,))

    async def _play(self, steps: StepsOrUndos) -> None:
        raise IllegalActionError("No move is wanted just now.")
