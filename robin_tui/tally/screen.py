"""The tally board on a screen."""

from functools import partial

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from robin_tui.drawing.spans import Block, Span, line, wrap
from robin_tui.rescue.wording.terms import colour
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.session.dialogs import Leave, Menu, Notice
from robin_tui.session.options import Job
from robin_tui.tally import panels, wording
from robin_tui.tally.keypad import Keypad
from robin_tui.tally.panels import Field
from robin_tui.tally.session import TallySession
from robin_tui.tally.widgets import Buttons, Panels
from robin_tui.text.errors import RobinError
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.canvas import Canvas, Picture
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery

WELCOME = "The cards stay on your table, and Robin does the sums. How many are playing?"
HELP = (
    "Each morning, enter the bands. To attack, choose Wit, Brawn or Stealth, spend any Jolliness "
    "and Cookery, and give the guards' figures. End turn passes on what is left. To correct a "
    "band, tap its figure or press its number. Row gives your chances."
)


class TallyScreen(RobinScreen[None]):
    BINDINGS = [
        Binding("left,up,shift+tab", "step(-1)", "Choose", key_display="Arrows"),
        Binding("right,down,tab", "step(1)", show=False),
        Binding("u", "undo", "Undo", key_display="u"),
        Binding("m", "menu", "Menu", key_display="m"),
        Binding("question_mark", "help", "Help", key_display="?"),
        Binding("q", "leave", "Leave", key_display="q"),
    ]

    def __init__(self, session: TallySession) -> None:
        super().__init__()
        self.session = session
        self.keypad = Keypad(session)
        self._chosen = ""
        """The key of the button that the arrows have gone to since the last change."""
        self._shut_out = False
        self._asked_at = session.board.changes
        """How many changes there had been when the open pad's field was last typed in."""

    def compose(self) -> ComposeResult:
        yield Heading("Tally board")
        yield Scenery("camp")
        yield Panels()
        yield Picture()
        yield Buttons()
        yield KeyBar()

    async def on_mount(self) -> None:
        self._unsubscribe = self.session.board.subscribe(partial(self.call_later, self._changed))
        standing = self.session.board.standing
        if standing and self.session.board.is_blank and not self.session.sharing:
            self.keypad.open("band", standing.board.turn.seat)
        await self.session.open()
        self.show()

    async def on_unmount(self) -> None:
        self._unsubscribe()
        await self.session.close()

    def on_resize(self) -> None:
        self.show()

    def on_screen_resume(self) -> None:
        self.show()

    def _changed(self) -> None:
        self._chosen = ""
        self.show()

    # What it shows

    def show(self) -> None:
        try:
            self.session.check()
        except RobinError as error:
            if self.is_active and not self._shut_out:
                self._shut_out = True
                self.post_message(Go(Leave(then=Notice("Tally board", str(error)))))
            return
        self.keypad.follow()
        standing = self.session.board.standing
        cards = self.session.board.tally.cards
        pad = self.keypad.pad
        heading = self.query_one(Heading)
        in_play = standing is not None and not standing.over
        self.query_one(Scenery).display = not in_play
        self.query_one(Panels).display = in_play
        if standing:
            heading.title, heading.remark = wording.heading(standing, self.size.width)
        if standing and in_play:
            shown = [panels.of_pad(standing, pad, cards)] if pad else panels.bands(standing, cards)
            self.query_one(Panels).panels = shown
        self.query_one(Picture).lines = [line(" ", row) for row in self._words(self.size.width - 2)]
        buttons = self.query_one(Buttons)
        buttons.rows = self.keypad.buttons()
        buttons.chosen = "enter" if pad else self._chosen or self.keypad.likeliest()

    def _words(self, width: int) -> Block:
        board = self.session.board
        pad = self.keypad.pad
        words = wrap(colour(board.news), width)
        if board.doubt:
            words += wrap(Span(f"? {board.doubt}", "accent bold"), width)
        if self.keypad.problem:
            words = wrap(Span(f"! {self.keypad.problem}", "bad bold"), width)
        if not board.standing:
            return words + wrap(WELCOME, width)
        if not pad:
            return words or wrap(
                f"{wording.day(board.standing)} {wording.turn(board.standing)}", width
            )
        asked, advice = panels.question(board.standing, pad)
        if board.changes == self._asked_at and not self.keypad.problem:
            words = []
        if not words or pad.kind == "sherwood":
            words += wrap(Span(advice, "dim"), width)
        typed = line(
            Span(f"{asked}: ", "bold"), Span(pad.text, "accent bold"), Span(" ", "reverse")
        )
        return [*words, *wrap(typed, width)]

    # Keys and taps

    async def on_key(self, event: events.Key) -> None:
        key = event.character if event.is_printable and event.character else event.key
        key = {" ": "enter", "=": "+"}.get(key, key.lower())
        if key == "enter":
            key = self.query_one(Buttons).chosen
        if await self._press(key):
            event.stop()
        elif key in ("1", "2", "3", "4", "5"):
            await self._do(partial(self.keypad.open, "band", int(key) - 1))
        elif key == "escape":
            await self.action_menu()

    async def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        target = message.target
        pad = self.keypad.pad
        if not isinstance(target, Field):
            await self._press(str(target))
        elif pad and target.name in pad.fields:
            await self._do(partial(pad.step, pad.fields.index(target.name) - pad.at))
        elif not pad:
            await self._do(partial(self.keypad.open, "band", target.seat, target.name))

    async def _press(self, key: str) -> bool:
        for row in self.keypad.buttons():
            for option in row:
                if option.key == key:
                    await self._do(option.job)
                    return True
        return False

    async def _do(self, job: Job | None) -> None:
        self._asked_at = self.session.board.changes
        to = await self.keypad.attempt(job)
        if isinstance(to, Menu):
            to.options = [replace(each, job=partial(self._do, each.job)) for each in to.options]
        if to:
            self.post_message(Go(to))
        self._changed()

    def action_step(self, by: int) -> None:
        if self.keypad.pad:
            self.keypad.pad.step(by)
        else:
            keys = [option.key for row in self.keypad.buttons() for option in row]
            self._chosen = keys[(keys.index(self.query_one(Buttons).chosen) + by) % len(keys)]
        self.show()

    async def action_undo(self) -> None:
        await self._do(self.session.undo)

    async def action_menu(self) -> None:
        await self._do(self.keypad.menu)

    def action_help(self) -> None:
        self.post_message(Go(Notice("The tally board", HELP)))

    def action_leave(self) -> None:
        self.post_message(Go(Leave()))
