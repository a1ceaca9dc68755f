"""The boxes that ask one thing over another screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, Static

from engine import EngineError
from robin_tui.screens.base import BACK_KEYS, Modal
from robin_tui.screens.messages import Go
from robin_tui.session.dialogs import Ask, Confirm, Menu, Notice
from robin_tui.session.options import Job, Next, Option
from robin_tui.text.errors import RobinError
from robin_tui.text.names import clean
from robin_tui.widgets.controls import MenuList, TextField
from robin_tui.widgets.key_bar import KeyBar


class Box(VerticalGroup):
    """A frame with a title, some words and its controls."""

    def __init__(self, title: str, text: str, *controls: Widget) -> None:
        words = [Static(clean(text), markup=False)] if text else []
        super().__init__(*words, *controls)
        self.border_title = Content(clean(title))


class MenuBox(Modal[None]):
    BINDINGS = [BACK_KEYS]

    def __init__(self, menu: Menu) -> None:
        super().__init__()
        self.menu = menu
        self.options = [Option(menu.back), *menu.options] if menu.back else menu.options

    def compose(self) -> ComposeResult:
        yield Box(self.menu.title, self.menu.text, MenuList(map(self.menu.label, self.options)))
        yield KeyBar()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.dismiss()
        self.app.post_message(Go(self.options[event.option_index].job))


class AskBox(Modal[None]):
    """Enter on an empty line gives up, as Escape does."""

    BINDINGS = [
        Binding("enter", "answer", "Done", key_display="Enter", priority=True),
        Binding("escape", "give_up", "Cancel", key_display="Esc"),
        Binding("up,down,tab,shift+tab", "other_field", "Name or code", key_display="↑↓"),
    ]

    def __init__(self, ask: Ask) -> None:
        super().__init__()
        self.ask = ask

    def compose(self) -> ComposeResult:
        with Box(self.ask.title, self.ask.text):
            yield TextField(self.ask.given, self.ask.length, id="answer")
            if code := self.ask.code:
                yield Static(code.text, markup=False, classes="second")
                yield TextField("", code.length, code.placeholder, id="code")
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "other_field" or self.ask.code is not None

    def action_other_field(self) -> None:
        self.focus_next()

    async def action_answer(self) -> None:
        if self.ask.code and (code := clean(self.query_one("#code", TextField).value)):
            await self._read(self.ask.code, code)
        elif text := clean(self.query_one("#answer", TextField).value):
            await self._read(self.ask, text)
        else:
            self.action_give_up()

    def action_give_up(self) -> None:
        self._close(self.ask.otherwise)

    async def _read(self, ask: Ask, text: str) -> None:
        try:
            self._close(await ask.read(text))
        except (RobinError, EngineError) as error:
            problem = Static(f"! {clean(str(error))}", markup=False, classes="problem")
            await self.query(".problem").remove()
            await self.query_one(Box).mount(problem)

    def _close(self, then: Next | Job | None) -> None:
        self.dismiss()
        self.app.post_message(Go(then))


def box_for(dialog: Menu | Confirm | Notice | Ask) -> Modal[None]:
    match dialog:
        case Menu():
            return MenuBox(dialog)
        case Confirm(title, text, no, yes, job):
            return MenuBox(Menu(title, [Option(yes, job=job)], text, back=no))
        case Notice(title, text):
            return MenuBox(Menu(title, [], text, back="OK"))
        case Ask():
            return AskBox(dialog)
