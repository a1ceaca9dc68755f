"""Menus and questions as lines. Each function returns what the answer leads to."""

from collections.abc import Sequence

from engine import EngineError
from robin_tui.plain.console import Console, Item, named
from robin_tui.session.dialogs import Ask, Confirm, Menu
from robin_tui.session.options import Next, Option, run
from robin_tui.text.errors import RobinError
from robin_tui.text.words import sentence

SHORT_LIST = 4
"""So few options are read out at once, whatever their groups."""


async def menu(console: Console, asked: Menu, command: str = "", typed: str = "") -> Next | None:
    """Words `typed` after the `command` leave only the options that have them, or take the one."""
    items = [Item(asked.label(option), option, option.id) for option in asked.options]
    title = f"{sentence(asked.title)} {asked.text}"
    if typed:
        items = _with_words(items, typed)
        if not items:
            problem = f"{asked.title}: no choice has those words."
            raise RobinError(f"{problem} Type {command} for them all.")
    if not items:
        console.tell(title)
        return None
    if typed and len(items) == 1:
        return await run(items[0].value.job)
    if chosen := await choose(console, f"{title} b goes back.", items):
        return await run(chosen.job)
    console.say(asked.unanswered)
    return None


def _with_words(items: list[Item[Option]], typed: str) -> list[Item[Option]]:
    by_id = [item for item in items if item.word == typed.lower()]
    return by_id or [items[index] for index in named(typed.split(), [i.text for i in items])]


async def choose(console: Console, title: str, items: Sequence[Item[Option]]) -> Option | None:
    """From a long list, first a group and then one of its options."""
    groups = grouped(items)
    if len(groups) == 1 or len(items) <= SHORT_LIST:
        return await console.choose(title, items)
    while group := await console.choose(title, [Item(*each) for each in groups.items()]):
        if chosen := await console.choose("Which?", group):
            return chosen
    return None


def grouped(items: Sequence[Item[Option]]) -> dict[str, list[Item[Option]]]:
    groups: dict[str, list[Item[Option]]] = {}
    for item in items:
        groups.setdefault(item.value.group, []).append(item)
    return groups


async def confirm(console: Console, asked: Confirm) -> Next | None:
    if await console.confirm(f"{asked.text} {asked.yes}?"):
        return await run(asked.job)
    console.say("Nothing was done.")
    return None


async def ask(console: Console, asked: Ask) -> Next | None:
    prompt = f"{asked.text} Enter alone gives {asked.given or 'none'}. "
    if asked.code:
        prompt += "For a link code, type code. "
    while text := await console.text(prompt, asked.length) or asked.given:
        if asked.code and text.lower() == "code":
            return await ask(console, asked.code)
        try:
            return await asked.read(text)
        except (RobinError, EngineError) as error:
            console.say(str(error))
    return await run(asked.otherwise)
