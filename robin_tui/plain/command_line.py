"""Asking for one decision: the table, a menu, and whatever the player types instead."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from engine import EngineError, IllegalActionError, MalformedActionError, View
from engine.flow import Steps
from engine.game import rules_of
from robin_tui.plain.console import BACK, Console, Item, ambiguity, named
from robin_tui.plain.narrator import Choices, Narrator, Topic
from robin_tui.session.frame import Scene
from robin_tui.session.options import Job, Next
from robin_tui.session.presenter import Presenter

LOG_LINES = 10
MOST_RULES = 3
SHORTEST_SUBJECT = 3


class Command(NamedTuple):
    word: str
    about: str
    run: Callable[[str], Awaitable[Next | None]]
    """Given the rest of the line."""
    letter: str = ""


class Do(NamedTuple):
    """The value of an item that is no move."""

    job: Job


class CommandLine:
    scene: Scene
    """What look-ups describe."""

    def __init__(self, console: Console, presenter: Presenter, narrator: Narrator) -> None:
        self.console = console
        self.presenter = presenter
        self.narrator = narrator
        self.commands: Sequence[Command] = ()
        self.cautious = True
        """It asks again before a typed move that would waste something."""
        self.brief = False
        """The table and the menus are told in their short forms."""
        self.mover: Scene | None = None
        """What typed moves are made on; None if there can be none."""
        self.looking_on = False
        """Views are not the listener's own, so the table says whose they are."""
        self.enter: Steps | Do | None = None
        """What an empty line does."""
        self.hinted: Do | None = None
        """What it does instead, while a hint stands."""
        self._menus: list[Choices] = []
        self._described: list[str] = []
        self._topics = [
            Topic(("t", "table"), "the whole table", lambda scene, _: self._table(scene)),
            *self.narrator.topics,
            Topic(("l", "log"), "the last moves; log all for every one", self._log),
        ]

    def describe(self) -> None:
        """Only what has changed, so that a screen reader does not repeat the whole table."""
        if self._described and self.narrator.midway(self.scene.view):
            return
        describe = self.narrator.brief.describe if self.brief else self.narrator.describe
        lines = describe(self.scene.view, self.scene.names)
        self.console.tell(*(line for line in lines if line not in self._described))
        self._described = lines

    def forget(self) -> None:
        self._described = []

    def pose(
        self,
        menu: Choices,
        mover: Scene | None = None,
        enter: Steps | Do | None = None,
        quiet: bool = False,
    ) -> None:
        """A `quiet` menu's title says all that there is to choose."""
        self._menus = [menu]
        self.mover = mover
        self.enter = enter
        menu.brief = self.brief
        if quiet:
            self.console.tell((self.brief and menu.short_title) or menu.title)
        else:
            menu.read_out(self.console)

    async def answer(self, news: asyncio.Event | None = None) -> Steps | Do | None:
        """What one typed line asks for. None if that is dealt with, or if news came first."""
        if news and not await self.console.until(news):
            return None
        line = await self.console.ask()
        found = await self._meaning(line)
        if callable(found):
            found = found()
        if isinstance(found, Choices):
            self._menus.append(found)
            self.enter = self.hinted = None
            found.brief = self.brief
            found.read_out(self.console)
            return None
        chosen: Steps | Do | None = found
        return chosen

    async def _meaning(self, line: str) -> Any:
        typed = line.lower()
        menu = self._menus[-1]
        words = typed.replace(",", " ").split()
        if not words:
            return self.hinted or self.enter or self._puzzled("A choice is wanted")
        if item := menu.find(typed):
            return item.value
        if not self.mover and (item := menu.called(typed)):
            return item.value
        if typed in BACK and len(self._menus) > 1:
            self._menus.pop()
            return self._menus.pop()
        if typed in ("b", "back"):
            return self.console.say("This is the first menu. Type leave to leave.")
        if menu.turn_page(self.console, typed):
            return None
        if (read := menu.read(words)) is not None:
            return read
        for command in self.commands:
            if words[0] in (command.word, command.letter):
                return Do(partial(command.run, line.partition(" ")[2]))
        for topic in self._topics:
            if words[0] in topic.words:
                return self.console.tell(*topic.tell(self.scene, words[1:]))
        if words[0] in ("?", "help"):
            return self._help(words[1:])
        if words[0] in ("r", "rule", "rules") and words[1:]:
            return self._help(words[1:])
        if words[0] in ("r", "rules"):
            return await read_rules(self.console, self.presenter.rules)
        if self.mover:
            return await self._move(self.mover, line, words)
        return self._by_its_words(typed)

    def _by_its_words(self, typed: str) -> Any:
        """The item of the menu that has these words."""
        fitting = self._menus[-1].fitting(typed)
        if len(fitting) == 1:
            return fitting[0].value
        if fitting:
            return self.console.tell(ambiguity(fitting))
        return self._puzzled()

    async def _move(self, mover: Scene, line: str, words: list[str]) -> Any:
        """A legal action's own text is played as it is, for scripts. Short forms are checked."""
        view = mover.view
        action = None
        with suppress(MalformedActionError):
            action = rules_of(view.options.game).action(line)
        if action and action in view.legal:
            return (action,)
        try:
            move = self.narrator.typed(mover, words)
            if move is None and action:
                raise IllegalActionError(view.why_not(action))
        except EngineError:
            if item := self._menus[-1].called(line):
                return item.value
            raise
        if move is None:
            return self._by_its_words(line.lower())
        if isinstance(move, tuple) and self.cautious:
            caution = self.narrator.caution(mover, move)
            if caution and not await self.console.confirm(f"{caution} Go on regardless?"):
                self.console.say("Nothing was played.")
                return None
        return move

    def _puzzled(self, opening: str = "That is none of the choices") -> Any:
        menu = self._menus[-1]
        numbers = f"type {menu.numbers}, m to hear them again" if menu.items else "wait"
        self.console.say(f"{opening}: {numbers}, or ? for help.")

    def _table(self, scene: Scene) -> list[str]:
        view = scene.view
        names = scene.names
        question = self.presenter.question(view, names).rstrip("?")
        whose = ""
        if self.looking_on and view.seat is not None:
            whose = f" As {names[view.seat]} sees it."
        return [f"{progress(view)}{whose}", *self.narrator.describe(view, names), f"{question}."]

    def _log(self, scene: Scene, words: list[str]) -> list[str]:
        lines = self.narrator.story(None, scene.view.log, scene.names)
        if words != ["all"]:
            lines = lines[-LOG_LINES:]
        return lines or ["Nothing has happened yet."]

    def _help(self, words: list[str]) -> None:
        if words == ["moves"]:
            self.console.say(*self.narrator.usage)
        elif words == ["table"]:
            self.console.say(self.narrator.bearings)
            self.console.say(*(f"{' or '.join(t.words)}: {t.about}." for t in self._topics))
        elif words:
            self.console.tell(*self._help_on(words))
        else:
            self.console.tell(": ".join(self.presenter.rule(self.scene.view)))
            for command in self.commands:
                letter = f"{command.letter} or " if command.letter else ""
                self.console.say(f"{letter}{command.word}: {command.about}")
            self.console.say(
                "t: the table. m: the menu again. b: back from a menu. r: the rules. q: quit.",
                "help table: all that you can look up. help and a word: its rule.",
                "help moves: the moves that you can type." if self.mover else "",
            )

    def _help_on(self, words: list[str]) -> list[str]:
        """The rules by that name, or else those that speak of it; and how it is typed."""
        rules = [": ".join(rule) for rule in self.presenter.rules]
        titles = [title for title, _ in self.presenter.rules]
        word = words[0]
        typing = [f"{c.word}: {c.about}" for c in self.commands if word in (c.word, c.letter)]
        typing += [f"{word}: {topic.about}." for topic in self._topics if word in topic.words]
        if len(word) < SHORTEST_SUBJECT and typing:
            return typing
        found = named(words, titles)
        if not found and not typing:
            found = named(words, rules)[:MOST_RULES]
        typing += [self.narrator.usage[index] for index in named(words, self.narrator.usage)]
        lines = [*(rules[index] for index in found), *typing]
        return lines or ["No rule or command has those words. r lists the rules, and ? commands."]


def progress(view: View) -> str:
    return f"{rules_of(view.options.game).progress(view.board)}."


async def read_rules(console: Console, rules: Sequence[tuple[str, str]]) -> None:
    items = [Item(title, [f"{title}: {text}"]) for title, text in rules]
    everything = Item("All of them", [item.value[0] for item in items], "all")
    console.tell(*await console.choose("Which rule?", [everything, *items]) or ())
