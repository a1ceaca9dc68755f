"""The base of the screens that show a game: its reactives, its cursor and its keys."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import reactive

from engine import Action
from robin_tui.drawing.spans import line
from robin_tui.menus.settings import SettingsForm
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.screens.panels import panel_for
from robin_tui.session.base import Session
from robin_tui.session.cursor import Aim, Cursor
from robin_tui.session.dialogs import Menu, Notice, Quit
from robin_tui.session.frame import Explanation, Frame, Question, Scene, Seating
from robin_tui.session.options import BACK, Grid, Next, Option, StepsOrUndos, TakeBack, grid, run
from robin_tui.session.presenter import Look, Sheet
from robin_tui.widgets.canvas import UNSET, Canvas
from robin_tui.widgets.explanation import ExplanationPanel
from robin_tui.widgets.key_bar import KeyBar, key_list
from robin_tui.widgets.log import log_lines
from robin_tui.widgets.prompt import Overflow, Towards


class GameScreen(RobinScreen[None], inherit_bindings=False):
    """A subclass composes widgets that are bound to these reactives, and lays out its `options`."""

    AUTO_FOCUS = "#panel"
    BINDINGS = [
        Binding("up", "move(-1, 0)", "Choose", key_display="Arrows"),
        Binding("down", "move(1, 0)", show=False),
        Binding("left", "move(0, -1)", show=False),
        Binding("right", "move(0, 1)", show=False),
        Binding(
            "enter,space", "confirm", "Do it", key_display="Enter", tooltip="Do what is selected"
        ),
        Binding("backspace", "back", "Go back a step", False, "Backspace"),
        Binding("escape", "close_tabs", show=False),
        Binding("h", "hint", "Hint", key_display="h", tooltip="The expert's move, and why"),
        Binding(
            "u", "undo", "Undo", key_display="u", tooltip="Undo, unless something was revealed"
        ),
        Binding(
            "y", "choose('accept')", "Take it", key_display="y", tooltip="Make the suggested move"
        ),
        Binding("p", "choose('plan')", "Plan the day", False, "p"),
        Binding("o", "choose('call')", "Call out", False, "o", tooltip="Call out to your allies"),
        Binding(
            "i", "read", "Cards", key_display="i", tooltip="Look through the cards and the log"
        ),
        Binding("l", "read('l')", "The log", False, "l"),
        Binding("m,q", "menu", "Menu", key_display="m", tooltip="Settings, or leave the table"),
        Binding("question_mark", "help", "Help", key_display="?", tooltip="This help"),
        Binding("f1", "help", show=False),
    ]

    view: reactive[Any] = reactive(UNSET, repaint=False)
    seating: reactive[Seating] = reactive(Seating, repaint=False)
    question: reactive[Question] = reactive(Question, repaint=False, init=False)
    aim: reactive[Aim] = reactive(Aim, repaint=False, init=False)
    explanation: reactive[Explanation | None] = reactive(None, repaint=False, init=False)
    chance: reactive[str] = reactive("", repaint=False, init=False)

    def __init__(self, session: Session, frame: Frame) -> None:
        super().__init__()
        self.session = session
        self.presenter = session.presenter
        self.cursor = Cursor(grid([Option()]))
        about = "Cards, help, settings, or leave."
        self._menu_tab = Option("Menu", id="menu", job=self.action_menu, about=about)
        self._panel = panel_for(session)
        self.set_class(self._panel is not None, "-with-panel")
        self.show(frame)

    def footer(self) -> ComposeResult:
        """The session's own panel, if it has one, and the bar of keys."""
        if isinstance(self._panel, ExplanationPanel):
            self._panel.explanation = self.explanation
            self._panel.data_bind(GameScreen.explanation)
        if self._panel:
            yield self._panel
        yield KeyBar()

    # The decision

    def options(self) -> Grid:
        """The decision, laid out for the cursor. Its last tabs are to be `self.tabs`."""
        return grid(self.tabs)

    def preselect(self, before: Aim) -> Action | str | None:
        """The action, or the id of the tab, where the cursor starts. `before` is where it was."""
        return None

    @property
    def tabs(self) -> tuple[Option, ...]:
        if self.question.kind == "review":  # The arrows step through the game.
            return Option(), self._menu_tab
        return (*self.question.options, self._menu_tab)

    @property
    def scene(self) -> Scene:
        return Scene(self.view, self.seating, self.aim)

    def show(self, frame: Frame) -> None:
        before = self.question
        question = frame.question
        self.view = frame.view
        self.seating = frame.seating
        self.question = question
        self.explanation = frame.explanation
        self.chance = self.session.chance.shown
        if (question.key, question.kind) != (before.key, before.kind):
            start = question.start
            if start is None and question.takes_moves:
                start = self.preselect(self.aim)
            self.lay_out(start)
            self.refresh_bindings()
        if question.proposal and (question.proposal, question.key) != (before.proposal, before.key):
            self.point_at(question.proposal)

    def lay_out(self, wanted: Action | str | None) -> None:
        """Build the cursor afresh, at that action or tab."""
        row = self.cursor.y if self.cursor.aims else 0
        self.cursor = Cursor(self.options() if self.question.takes_moves else grid(self.tabs))
        if self.cursor.aims:
            self.cursor.y = min(row, len(self.cursor.grid) - 1)
        self.cursor.seek(wanted)
        if self.cursor.grid[self.cursor.y][0].passed_over:
            self.cursor.move(1, 0)
        self._take_aim()

    def point_at(self, move: tuple[Action | str, ...]) -> None:
        """Put the cursor on the last step of a proposed move that it can reach."""
        for step in reversed(move):
            if self.cursor.seek(step):
                break
        self._take_aim(tuple(step for step in move if isinstance(step, Action)))

    def _take_aim(self, proposal: tuple[Action, ...] = ()) -> None:
        aim = replace(self.cursor.aim, proposal=proposal)
        self.aim = aim if self.question.takes_moves else Aim(aim.option, None, aim.tabs)

    def moved(self) -> None:
        """The player has moved the cursor."""
        self._take_aim()
        self.session.aim_at(self.cursor.option)

    async def play(self, steps: StepsOrUndos | str) -> None:
        """Make a move that has a key of its own, or say why it cannot be made."""
        if isinstance(steps, str):
            self.session.complain(steps)
        else:
            await self.session.play(steps)

    def go(self, to: Next | None) -> None:
        if to:
            self.app.post_message(Go(to))

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "choose":
            return any(option.id == parameters[0] for option in self.question.options)
        if action == "select":
            levels = (*self.cursor.top, *self.cursor.grid)
            return any(option.key == parameters[0] for row in levels for option in row)
        return self.session.plays or action not in ("hint", "undo")

    def action_move(self, down: int, right: int) -> None:
        self.cursor.move(down, right)
        self.moved()

    def action_select(self, key: str) -> None:
        self.cursor.seek(key)
        self.moved()

    async def action_choose(self, id: str) -> None:
        self.go(await self.session.choose(id))

    async def action_confirm(self) -> None:
        option = self.cursor.option
        hint = self.question.hint
        if option is BACK:
            self.action_close_tabs()
        elif option.opens and not hint:
            self._open_tabs()
        elif self.session.is_too_soon(option):
            return
        elif hint and hint.accept:
            self.go(await self.session.accept())
        elif any(option.id == own.id for own in self.question.options):
            await self.action_choose(option.id)
        elif option.job:
            self.session.aim_at(option)
            self.go(await run(option.job))
        elif option.steps:
            await self.play(option.steps)
        elif option.action:
            await self.action_choose(str(option.action))

    def _open_tabs(self) -> None:
        self.cursor.open()
        if self.cursor.option.label:
            row = self.cursor.grid[self.cursor.y]
            self.cursor.seek(next((option for option in row if option.usable(self.view)), None))
        self.moved()

    def action_close_tabs(self) -> None:
        self.cursor.back()
        self.moved()

    async def action_back(self) -> None:
        way_back = next((tab.steps for tab in self.cursor.tabs if tab.id == BACK.id), ())
        if way_back:
            await self.play(way_back)
        else:
            self.action_close_tabs()

    async def action_hint(self) -> None:
        await self.session.ask_for_hint()

    async def action_undo(self) -> None:
        await self.play((TakeBack(),))

    def action_read(self, key: str = "") -> None:
        from robin_tui.screens.reader import ReaderScreen

        scene = self.scene
        lines = partial(log_lines, self.presenter, scene)
        log = Sheet("Log", "l", lambda width: lines(width) or [line("Nothing yet.")], from_end=True)
        self.app.push_screen(ReaderScreen([*self.presenter.sheets(scene), log], key))

    def rule(self) -> tuple[str, str]:
        """The title and the text of the one that help opens at."""
        return self.presenter.rule(self.view)

    def action_help(self) -> None:
        from robin_tui.screens.reader import ReaderScreen, passages

        presenter = self.presenter
        keys = key_list(self)
        rule = self.rule()
        now = Sheet("Now", "n", lambda width: [*passages(presenter, [rule], width), [], *keys])
        rules = Sheet("All the rules", "r", partial(passages, presenter, presenter.rules))
        self.app.push_screen(ReaderScreen([now, rules]))

    def action_menu(self) -> None:
        session = self.session
        options = []
        if session.plays:
            options += [Option("Hint", job=self.action_hint), Option("Undo", job=self.action_undo)]
        options += [
            Option("Cards and log", job=self.action_read),
            Option("Help", job=self.action_help),
            *(replace(own, job=partial(session.choose, own.id)) for own in session.menu()),
            Option("Settings", job=partial(SettingsForm, session.profile, session)),
            Option("Quit", job=Quit),
        ]
        self.go(Menu("Menu", options, back="Back to the table"))

    # The mouse

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        """A move is selected by one click and made by another. Other tabs act at once."""
        target = message.target
        selected = self.cursor.option
        if isinstance(target, Overflow):
            self.go(Notice(*target))
        elif isinstance(target, Look):
            self.action_read(target.key)
        elif isinstance(target, Towards) and self.cursor.seek(target.tab):
            self.moved()
        elif isinstance(target, int) and self.cursor.aims and target < len(self.cursor.grid):
            self._click_row(target)
        elif isinstance(target, Action | Option) and self.cursor.seek(target):
            option = self.cursor.option
            if option is not selected:
                self.moved()
            if option is selected or (option.label and not (option.action or option.steps)):
                self.app.call_later(self.action_confirm)

    def _click_row(self, row: int) -> None:
        if row == self.cursor.y and getattr(self.cursor.option.action, "row", None) == row:
            self.app.call_later(self.action_confirm)
        else:
            self.cursor.y = row
            self.moved()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.app.simulate_key("up")

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.app.simulate_key("down")

    def on_screen_suspend(self) -> None:
        self.session.publish()

    def on_screen_resume(self) -> None:
        self.session.publish()
