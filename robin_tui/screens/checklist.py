"""A list of things to do, with those that are done ticked. Lessons and puzzles are listed so."""

from collections.abc import Callable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from robin_tui.screens.base import BACK_KEYS, RobinScreen
from robin_tui.screens.modals import Notice
from robin_tui.session.profile import Profile
from robin_tui.text.errors import RobinError
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.controls import MenuList
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery

LABEL_WIDTH = 31


class Task(NamedTuple):
    part: str
    """The heading that it stands under."""
    tick: str
    label: str
    about: str
    opening: Callable[[], Message]
    """Gives the message that opens it."""


class Checklist(RobinScreen[None]):
    BINDINGS = [BACK_KEYS]
    HEADING = ""
    LANDSCAPE = "forest"

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile
        self._tasks: list[Task] = []

    def tasks(self) -> list[Task]:
        raise NotImplementedError

    def tally(self) -> str:
        raise NotImplementedError

    def next_task(self) -> int:
        """The place among the tasks where the cursor waits."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Heading(self.HEADING)
        yield Horizontal(MenuList(), classes="list")
        yield Scenery(self.LANDSCAPE)
        yield KeyBar()

    def on_screen_resume(self) -> None:
        """Each time that the screen comes to the top, since something may have been done."""
        self._tasks, options = self.tasks(), []
        for index, task in enumerate(self._tasks):
            if index == 0 or task.part != self._tasks[index - 1].part:
                options.append(Option(Content(task.part), disabled=True))
            label = f"{task.tick:1} {task.label:{LABEL_WIDTH}} "
            options.append(Option(Content.assemble(label, (task.about, "italic")), id=str(index)))
        self.query_one(Heading).remark = self.tally()
        menu = self.query_one(MenuList).set_options(options)
        menu.highlighted = menu.get_option_index(str(self.next_task()))
        self.call_after_refresh(menu.scroll_to_highlight)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        try:
            self.post_message(self._tasks[int(str(event.option_id))].opening())
        except RobinError as error:
            self.app.push_screen(Notice("That did not work", str(error)))
