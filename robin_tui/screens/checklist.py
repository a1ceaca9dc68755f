"""The list of lessons, or of puzzles."""

import textwrap

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option as Entry

from robin_tui.menus.checklists import Checklist, Task
from robin_tui.screens.base import BACK_KEYS, RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.breakpoints import REGULAR, is_narrow
from robin_tui.widgets.controls import MenuList
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery

LABEL_WIDTH = 33
INDENT = " " * 5
TICKS = {"": " ", "done": "✓", "done with hints": "h"}


class ChecklistScreen(RobinScreen[None]):
    BINDINGS = [BACK_KEYS]

    def __init__(self, checklist: Checklist) -> None:
        super().__init__()
        self.checklist = checklist
        self.tasks: list[Task] = []

    def compose(self) -> ComposeResult:
        yield Heading(self.checklist.name)
        yield Horizontal(MenuList(), classes="list")
        yield Scenery(self.checklist.landscape)
        yield KeyBar()

    def on_screen_resume(self) -> None:
        """Each time that the screen comes to the top, since something may have been done."""
        self.tasks = self.checklist.tasks()
        self._list(str(self.checklist.next_task()))

    def on_resize(self) -> None:
        if selected := self.query_one(MenuList).highlighted_option:
            self._list(str(selected.id))

    def _list(self, selected: str) -> None:
        checklist = self.checklist
        entries = []
        for index, task in enumerate(self.tasks):
            if index == 0 or task.option.group != self.tasks[index - 1].option.group:
                entries.append(Entry(Content(task.option.group), disabled=True))
            entries.append(Entry(_entry(task, self.app.size.width), id=str(index)))
        heading = self.query_one(Heading)
        heading.title = checklist.name
        if not is_narrow(self):
            heading.title += f": {checklist.about}"
        heading.remark = checklist.tally()
        menu = self.query_one(MenuList).set_options(entries)
        menu.highlighted = menu.get_option_index(selected)
        self.call_after_refresh(menu.scroll_to_highlight)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(Go(self.tasks[int(str(event.option_id))].option.job))


def _entry(task: Task, width: int) -> Content:
    label = f"{task.number:>2} {task.option.label}" if task.number else task.option.label
    label = f"{TICKS[task.done]} {label}"
    about = task.option.about
    if width >= REGULAR:
        return Content.assemble(f"{label:{LABEL_WIDTH}} ", (about, "italic"))
    below = "".join(f"\n{INDENT}{row}" for row in textwrap.wrap(about, max(10, width - 8)))
    return Content.assemble((label, "bold"), (below, "italic"))
