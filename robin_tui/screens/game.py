"""The base of the screens that show a game: its reactives, its cursor and its keys."""

from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import reactive

from engine import Action
from robin_tui.drawing.spans import line
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.messages import Open, Quit
from robin_tui.screens.modals import offer
from robin_tui.screens.source import Source
from robin_tui.session.cursor import BACK, Aim, Cursor, Grid, Option, Steps, TakeBack, grid
from robin_tui.session.frame import Frame, Question, Scene, Seating
from robin_tui.session.presenter import Sheet
from robin_tui.widgets.canvas import UNSET, Canvas
from robin_tui.widgets.controls import Item
from robin_tui.widgets.key_bar import KeyBar, key_list
from robin_tui.widgets.log import log_lines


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
        Binding("y", "run('y')", "Take it", key_display="y", tooltip="Make the suggested move"),
        Binding("o", "run('o')", "Call out", False, "o", tooltip="Call out to your allies"),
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

    def __init__(self, source: Source, frame: Frame) -> None:
        super().__init__()
        self.source = source
        self.cursor = Cursor(grid([Option()]))
        self._menu = Option("Menu", run=self.action_menu, about="Cards, help, settings, or leave.")
        self._panel = source.panel()
        self.set_class(self._panel is not None, "-with-panel")
        self.show(frame)

    def footer(self) -> ComposeResult:
        """The source's own panel, if it has one, and the bar of keys."""
        if self._panel:
            yield self._panel
        yield KeyBar()

    # The decision

    def options(self) -> Grid:
        """The decision, laid out for the cursor. Its last tabs are to be `self.tabs`."""
        return grid(self.tabs)

    def preselect(self, before: Aim) -> Action | str | None:
        """The action or tab where the cursor starts. `before` is where it was."""
        return None

    @property
    def tabs(self) -> tuple[Option, ...]:
        return (*self.question.tabs, self._menu)

    @property
    def scene(self) -> Scene:
        return Scene(self.view, self.seating, self.aim)

    def show(self, frame: Frame) -> None:
        before, question = self.question, frame.question
        self.view, self.seating, self.question = frame.view, frame.seating, question
        if (question.key, question.mode) != (before.key, before.mode):
            watching = question.mode == "watch"
            self.lay_out(question.start or (None if watching else self.preselect(self.aim)))
            self.refresh_bindings()
        if question.proposal and (question.proposal, question.key) != (before.proposal, before.key):
            self.point_at(question.proposal)

    def lay_out(self, wanted: Action | str | None) -> None:
        """Build the cursor afresh, at that action or tab."""
        row = self.cursor.y if self.cursor.aims else 0
        self.cursor = Cursor(grid(self.tabs) if self.question.mode == "watch" else self.options())
        if self.cursor.aims:
            self.cursor.y = row
        self.cursor.seek(wanted)
        if self.cursor.grid[self.cursor.y][0].passed_over:
            self.cursor.move(1, 0)
        self._take_aim()

    def point_at(self, move: tuple[Action | str, ...]) -> None:
        """Put the cursor on the last step of a proposed move that it can reach."""
        any(map(self.cursor.seek, reversed(move)))
        self._take_aim()

    def _take_aim(self) -> None:
        aim = self.cursor.aim
        self.aim = Aim(aim.option, None, aim.tabs) if self.question.mode == "watch" else aim

    def moved(self) -> None:
        """The player has moved the cursor."""
        self._take_aim()
        self.source.aimed(self.cursor.option)

    async def play(self, steps: Steps | str) -> None:
        """Make a move that has a key of its own, or say why it cannot be made."""
        if isinstance(steps, str):
            self.source.complain(steps)
        else:
            await self.source.play(steps)
        self.source.changed()

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "run":
            return any(tab.key == parameters[0] for tab in self.question.tabs)
        if action == "select":
            levels = (*self.cursor.top, *self.cursor.grid)
            return any(option.key == parameters[0] for row in levels for option in row)
        return self.source.plays or action not in ("hint", "undo")

    def action_move(self, down: int, right: int) -> None:
        self.cursor.move(down, right)
        self.moved()

    def action_select(self, key: str) -> None:
        self.cursor.seek(key)
        self.moved()

    async def action_run(self, key: str) -> None:
        """One of the source's tabs, at once."""
        tab = next(tab for tab in self.question.tabs if tab.key == key)
        self.source.aimed(tab)
        await self.source.choose(tab)
        self.source.changed()

    async def action_confirm(self) -> None:
        option = self.cursor.option
        if option is BACK:
            self.action_close_tabs()
        elif option.opens and not self.question.proposal:
            self.cursor.open()
            usable = (o for o in self.cursor.grid[self.cursor.y] if o.usable(self.view))
            if self.cursor.option.label:
                self.cursor.seek(next(usable, None))
            self.moved()
        else:
            await self.source.choose(option)
            self.source.changed()

    def action_close_tabs(self) -> None:
        self.cursor.back()
        self.moved()

    async def action_back(self) -> None:
        way_back = next((tab.steps for tab in self.cursor.tabs if tab.label == BACK.label), ())
        if way_back:
            await self.play(way_back)
        else:
            self.action_close_tabs()

    async def action_hint(self) -> None:
        await self.source.hint()
        self.source.changed()

    async def action_undo(self) -> None:
        await self.play((TakeBack(),))

    def action_read(self, key: str = "") -> None:
        from robin_tui.screens.reader import ReaderScreen

        scene = self.scene
        log = Sheet(
            "Log", "l", lambda width: log_lines(scene, width) or [line("Nothing yet.")], True
        )
        self.app.push_screen(ReaderScreen([*self.source.presenter.sheets(scene), log], key))

    def action_help(self) -> None:
        from robin_tui.screens.reader import ReaderScreen, passages

        presenter, keys = self.source.presenter, key_list(self)
        rule = presenter.rule(self.view)
        now = Sheet("Now", "n", lambda width: [*passages(presenter, [rule], width), [], *keys])
        rules = Sheet("All the rules", "r", partial(passages, presenter, presenter.rules))
        self.app.push_screen(ReaderScreen([now, rules]))

    def action_menu(self) -> None:
        playing = [Item("Hint", self.action_hint), Item("Undo", self.action_undo)]
        items = [
            Item("Back to the table", self.source.changed),
            *(playing if self.source.plays else []),
            Item("Cards and log", self.action_read),
            Item("Help", self.action_help),
            *self.source.menu(),
            Item("Settings", partial(self.app.post_message, Open("settings"))),
            Item("Quit", partial(self.app.post_message, Quit())),
        ]
        offer(self.app, "Menu", items)

    # The mouse

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        """A move is selected by one click and made by another. Other tabs act at once."""
        target, selected = message.target, self.cursor.option
        if isinstance(target, int) and self.cursor.aims and target < len(self.cursor.grid):
            self.cursor.y = target
            self.moved()
        elif isinstance(target, Action | Option) and self.cursor.seek(target):
            option = self.cursor.option
            if option is not selected:
                self.moved()
            if option is selected or (option.label and not (option.action or option.steps)):
                self.app.call_later(self.action_confirm)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.app.simulate_key("up")

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.app.simulate_key("down")

    def on_screen_suspend(self) -> None:
        self.source.changed()

    def on_screen_resume(self) -> None:
        self.source.changed()
