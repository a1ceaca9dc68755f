"""Changing the settings."""

from typing import Any

from robin_tui.menus.setting_labels import ALLIES, PACES, SWITCH, THEMES
from robin_tui.plain.console import Item
from robin_tui.plain.visit import Visit
from robin_tui.text.names import NAME_LENGTH

CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "odds": ("Odds", SWITCH),
    "allies": ("Allies in a new game", ALLIES),
    "theme": ("Full screen's theme", THEMES),
    "ascii": ("Full screen in ASCII only", SWITCH),
    "animation": ("Full screen's animation", SWITCH),
    "pace": ("Full screen's pace", PACES),
}


async def change_settings(visit: Visit) -> None:
    """One setting."""
    console, settings = visit.console, visit.profile.settings
    items = [Item(f"Your name: {settings.name or 'not given'}", "name", "name")]
    items += [
        Item(f"{label}: {among[getattr(settings, field)]}", field, field)
        for field, (label, among) in CHOICES.items()
    ]
    field = await console.choose("Which setting? b goes back.", items)
    if field == "name":
        name = await console.text("Your name, or Enter to leave it: ", NAME_LENGTH)
        if name:
            await _keep(visit, f"New games will call you {name}.", name=name)
    elif field:
        label, among = CHOICES[field]
        values = [Item(text, (value,), text) for value, text in among.items()]
        if chosen := await console.choose(f"{label}?", values):
            await _keep(visit, f"{label}: {among[chosen[0]]}.", **{field: chosen[0]})


async def _keep(visit: Visit, done: str, **fields: Any) -> None:
    await visit.profile.change(**fields)
    visit.console.say(done)
