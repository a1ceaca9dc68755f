"""The main menu."""

from engine import EngineError
from robin_tui.menus.title import Title
from robin_tui.plain.console import Item, NumberedList
from robin_tui.plain.visit import Visit
from robin_tui.session.options import Job, Option, run
from robin_tui.text.errors import RobinError
from robin_tui.text.words import listed

WELCOME = "Robin. Type a number or a word, and Enter. m repeats a menu, b goes back and q quits."


async def main_menu(visit: Visit, title: Title, first: Job | None = None) -> None:
    """Until the player quits. `first` is where they were on their way to."""
    console = visit.console
    words = listed((option.id for option in title.shortcuts()), "or")
    console.say(WELCOME, f"At the main menu you can also type {words}.")
    if title.is_new:
        console.say("New to these games? Type lessons, to learn them in short steps.")
    await title.note_welcome()
    job = first
    while True:
        try:
            await visit.start_at(await run(job))
        except (RobinError, EngineError) as error:
            console.say(str(error))
        await title.refresh()
        items = [_item(option) for option in title.options()]
        unlisted = [_item(option) for option in title.shortcuts()]
        job = await console.come_back(NumberedList("Main menu.", items, unlisted=unlisted))


def _item(option: Option) -> Item[Job | None]:
    text = f"{option.label}: {option.about}" if option.id == "continue" else option.label
    return Item(text, option.job, option.id)
