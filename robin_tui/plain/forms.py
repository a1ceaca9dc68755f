"""Filling a form in: a short menu of what most people change, and further ones for the rest."""

from collections.abc import Sequence
from functools import partial

from robin_tui.menus.forms import Choice, Field, Form
from robin_tui.plain.console import Console, Item, NumberedList
from robin_tui.plain.visit import Visit
from robin_tui.session.options import Job, Next
from robin_tui.text.errors import RobinError
from robin_tui.text.words import sentence

CLEAR = "-"


async def fill_in(visit: Visit, form: Form) -> None:
    console = visit.console
    if form.applies_at_once:
        fields = [field for field in form.fields() if field.shown]
        fields.sort(key=lambda field: (field.screen_only, bool(field.choices)))
        await visit.go(partial(_one_of, console, form, f"{form.heading}. b goes back.", fields))
        return
    while job := await console.come_back(_first_menu(console, form), enter=True):
        await visit.go(job)


def _first_menu(console: Console, form: Form) -> NumberedList[Job]:
    groups: dict[str, list[Field]] = {"": []}
    for field in form.fields():
        if field.shown:
            groups.setdefault(field.group, []).append(field)
    items: list[Item[Job]] = [Item(form.verb, partial(_finish, form), form.verb)]
    items += [_item(console, form, field) for field in groups.pop("")]
    for heading, fields in groups.items():
        title = f"{heading}. Each also works by its name, at any time."
        items.append(
            Item(heading, partial(_one_of, console, form, title, fields), heading.split()[0])
        )
    unlisted = [_item(console, form, field) for fields in groups.values() for field in fields]
    title = f"{form.summary()}. Enter chooses {form.verb}."
    return NumberedList(title, items, unlisted=unlisted)


async def _finish(form: Form) -> Next:
    if problem := form.problem():
        raise RobinError(problem)
    return await form.finish()


def _item(console: Console, form: Form, field: Field) -> Item[Job]:
    return Item(_described(field), partial(_change, console, form, field), field.name)


def _described(field: Field) -> str:
    parts = [field.text or field.blank, field.choice.label if field.choice else ""]
    label = f"{field.label}, on the full screen" if field.screen_only else field.label
    return f"{label}: {', '.join(filter(None, parts))}"


async def _one_of(console: Console, form: Form, title: str, fields: Sequence[Field]) -> None:
    if field := await console.choose(title, [Item(_described(f), f, f.name) for f in fields]):
        await _change(console, form, field)


async def _change(console: Console, form: Form, field: Field) -> None:
    if field.choices:
        if (choice := await _choose(console, field)) is None:
            return
        await form.set(field.name, choice.value)
    if field.length:
        await _type(console, form, _afresh(form, field))
    if form.applies_at_once:
        console.tell(f"{_described(_afresh(form, field))}.")


def _afresh(form: Form, field: Field) -> Field:
    return next(each for each in form.fields() if each.name == field.name)


async def _choose(console: Console, field: Field) -> Choice | None:
    """Where the values are numbers, each item's number is its value."""
    numbers = [choice for choice in field.choices if choice.label == str(choice.value)]
    numbers = [choice for choice in numbers if isinstance(choice.value, int)]
    items = [Item(choice.about or f"{field.label}: {choice.label}", choice) for choice in numbers]
    for choice in field.choices:
        if choice not in numbers:
            text = f"{choice.label}: {choice.about}" if choice.about else choice.label
            items.append(Item(text, choice, choice.value if isinstance(choice.value, str) else ""))
    start = numbers[0].value if numbers else 1
    menu = NumberedList(f"{field.label}. {field.about}", items, start=start)
    menu.read_out(console)
    return await console.pick(menu)


async def _type(console: Console, form: Form, field: Field) -> None:
    now_is = sentence(field.text or field.blank)
    if field.choices:
        console.say(f"Name: {now_is}")
    else:
        console.say(f"{field.label}: {now_is}")
        console.tell(field.about)
    clearing = f", or {CLEAR} for none" if field.text else ""
    prompt = f"Type another{clearing}. Enter alone keeps it. "
    while typed := await console.text(prompt, field.length):
        await form.type(field.name, "" if typed == CLEAR else typed)
        now = _afresh(form, field)
        if not now.problem:
            console.tell(now.about if now.about != field.about else "")
            return
        console.say(now.problem)
        await form.type(field.name, field.text)
