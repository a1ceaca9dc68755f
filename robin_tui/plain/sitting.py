"""Any session in plain mode: the news, then the question, then the player's line."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from functools import partial
from typing import Generic, TypeVar

from engine import EngineError
from robin_tui.plain import dialogs
from robin_tui.plain.command_line import Command, CommandLine, Do
from robin_tui.plain.console import Item
from robin_tui.plain.narrator import Narrator
from robin_tui.plain.visit import Visit
from robin_tui.session.base import Session
from robin_tui.session.dialogs import Menu
from robin_tui.session.frame import Frame, Hint, Note, Scene
from robin_tui.session.options import Next, Option, TakeBack, run
from robin_tui.text.errors import RobinError

S = TypeVar("S", bound=Session)

LETTERS = {"call": "c", "next": "n"}


class Sitting(ABC, Generic[S]):
    """A subclass only phrases. What there is to choose, and what comes of it, is the session's."""

    def __init__(self, visit: Visit, session: S, narrator: Narrator) -> None:
        self.visit = visit
        self.console = visit.console
        self.session = session
        self.narrator = narrator
        self.line = CommandLine(visit.console, session.presenter, narrator)
        self.posed: Hashable = ()
        """The key of the question that was last put."""
        self._changed = asyncio.Event()
        self._note: Note | None = None
        self._hint: Hint | None = None

    async def begin(self) -> None:
        """Before the first question."""

    @abstractmethod
    def tell_news(self, frame: Frame) -> None: ...

    async def prepare(self, frame: Frame) -> None:
        """Before each new question."""

    @abstractmethod
    def pose(self, frame: Frame) -> None: ...

    def key(self, frame: Frame) -> Hashable:
        """Tells one question from the next. None: there is nothing to ask until something moves."""
        return frame.question.key

    def is_over(self) -> bool:
        """Whether a script has had all that it came for."""
        return False

    def undo_is_news(self) -> bool:
        """Whether the news that is yet to be told says what was taken back."""
        return False

    def commands(self) -> list[Command]:
        return [
            Command("hint", "Advice, which Enter then takes.", self._ask_for_hint, "h"),
            Command("undo", "Take a move back.", self._undo, "u"),
        ]

    def scene(self, frame: Frame) -> Scene:
        return Scene(frame.view.refused_by(frame.seating.refused), frame.seating)

    def items(self, options: Iterable[Option]) -> list[Item[Do]]:
        return [Item(o.label, Do(partial(self.choose, o.id)), o.id) for o in options]

    def command(self, option: Option) -> Command:
        about = option.about or f"{option.label}."
        return Command(
            option.id, about, partial(self.choose, option.id), LETTERS.get(option.id, "")
        )

    async def run(self) -> None:
        stop = self.session.subscribe(self._changed.set)
        try:
            await self.session.open(spoken=True)
            await self.begin()
            while await self._next_line():
                pass
        finally:
            stop()
            await asyncio.shield(self.session.close())

    async def _next_line(self) -> bool:
        self._changed.clear()
        await self.session.advance()
        frame = self.session.frame()
        self.line.scene = self.scene(frame)
        self.tell_news(frame)
        self._tell_note()
        if self.visit.scripted and self.is_over():
            return False
        key = self.key(frame)
        if key is None or self.session.thinking:
            await self._changed.wait()
            return True
        if key != self.posed:
            self.posed = key
            await self.prepare(frame)
            self.pose(frame)
        self._tell_hint(frame.question.hint)
        self.line.commands = self.commands()
        try:
            await self._act()
        except (EngineError, RobinError) as error:
            self.console.tell(str(error))
        return True

    def _tell_note(self) -> None:
        note = self.session.note
        if note and note is not self._note and note.kind != "speech":
            self.console.tell(note.text)
            self._note = note

    def _tell_hint(self, hint: Hint | None) -> None:
        if hint is self._hint:
            return
        self._hint = hint
        self.line.hinted = None
        if hint and hint.lead == "Hint" and hint.accept:
            self.line.hinted = Do(self.session.accept)
            self.console.tell(f"Hint: {hint.text} Enter does so.")
        elif hint and hint.lead == "Hint":
            self.console.tell(hint.text)

    async def _act(self) -> None:
        """At a shared table, news interrupts the prompt."""
        chosen = await self.line.answer(self._changed if self.session.company else None)
        if isinstance(chosen, Do):
            await self.visit.follow(await run(chosen.job))
        elif chosen:
            await self.session.play(chosen)

    async def choose(self, id: str, typed: str = "") -> Next | None:
        """Words after a command choose from the menu that it opens."""
        to = await self.session.choose(id)
        if isinstance(to, Session):
            to.typed = typed
            self.posed = ()
        return await dialogs.menu(self.console, to, id, typed) if isinstance(to, Menu) else to

    async def _ask_for_hint(self, _: str) -> None:
        self._hint = None
        await self.session.ask_for_hint()
        if not (self.session.thinking or self.session.hint):
            self.console.say("No hint is to be had just now.")

    async def _undo(self, _: str) -> None:
        await self.session.play((TakeBack(),))
        if not self.session.note and not self.undo_is_news():
            self.console.say("Taken back.")
