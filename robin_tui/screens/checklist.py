"""The list of lessons, or of puzzles."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option as Entry

from robin_tui.menus.checklists import Checklist, Task
from robin_tui.screens.base import BACK_KEYS, RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.controls import MenuList
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery

LABEL_WIDTH = 31
TICKS = {"": " ", "done": "✓", "done with hints": "h"}


class ChecklistScreen(RobinScreen[None]):
    BINDINGS = [BACK_KEYS]

    def __init__(self, checklist: Checklist) -> None:
        super().__init__()
        self.checklist = checklist
        self.tasks: list[Task] = []

    def compose(self) -> ComposeResult:
        yield Heading(f"{self.checklist.name}: {self.checklist.about}")
        yield Horizontal(MenuList(), classes="list")
        yield Scenery(self.checklist.landscape)
        yield KeyBar()

    def on_screen_resume(self) -> None:
        """Each time that the screen comes to the top, since something may have been done."""
        self.tasks = self.checklist.tasks()
        entries = []
        for index, task in enumerate(self.tasks):
            if index == 0 or task.option.group != self.tasks[index - 1].option.group:
                entries.append(Entry(Content(task.option.group), disabled=True))
            entries.append(Entry(_line(task), id=str(index)))
        self.query_one(Heading).remark = self.checklist.tally()
        menu = self.query_one(MenuList).set_options(entries)
        menu.highlighted = menu.get_option_index(str(self.checklist.next_task()))
        self.call_after_refresh(menu.scroll_to_highlight)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(Go(self.tasks[int(str(event.option_id))].option.job))


def _line(task: Task) -> Content:
    label = f"{task.number:>2} {task.option.label}" if task.number else task.option.label
    return Content.assemble(
        f"{TICKS[task.done]} {label:{LABEL_WIDTH}} ", (task.option.about, "italic")
    )
