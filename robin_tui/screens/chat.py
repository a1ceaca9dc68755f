"""The talk at a table, in a strip of its own."""

from collections.abc import Iterable

from rich.cells import chop_cells
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Input

from robin_tui.drawing.spans import Block, Line, Span, clip, fit, line, width_of, wrap
from robin_tui.screens.messages import Go
from robin_tui.session.chat import Said
from robin_tui.session.company import Company
from robin_tui.session.options import Option
from robin_tui.text.errors import RobinError
from robin_tui.widgets.breakpoints import for_touch
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.controls import TextField

SHORTEST_QUOTE = 20


def spoken(said: Said) -> Line:
    if not said.speaker:
        return line(f"· {said.text}", role="dim")
    return line(Span(f"{said.speaker}: ", "accent bold"), said.text)


def talk(lines: Iterable[Said], width: int) -> Block:
    rows: Block = []
    for said in lines:
        words = (part for word in said.text.split() for part in chop_cells(word, width - 2))
        first, *rest = wrap(spoken(Said(said.speaker, " ".join(words))), width - 2)
        rows += [first, *(line("  ", row) for row in rest)]
    return rows


class ChatLines(Canvas):
    lines: reactive[tuple[Said, ...]] = reactive(())
    remark = reactive("")
    """Shown on the rule above the lines."""
    back = reactive(0)
    """How many rows have been scrolled back."""
    framed = False
    """Its panel has a border, so it needs no rule."""

    def paint(self, width: int, height: int) -> Block:
        if height == 1:
            return [self._latest(width)]
        if height == 2 and not self.framed:
            return self._latest_two(width)
        room = height if self.framed else height - 1
        rows = talk(self.lines[-room - self.back :], width - 1)
        self.set_reactive(ChatLines.back, max(0, min(self.back, len(rows) - room)))
        rows = [line(" ", row) for row in rows[: len(rows) - self.back][-room:]]
        rows = [*([] for _ in range(room - len(rows))), *rows]
        if self.framed:
            return [*rows[1:], line(" ", Span(self.remark, "bad"))] if self.remark else rows
        remark = Span(
            f" {self.remark} ", "bad bold" if self.remark.startswith("!") else "good bold"
        )
        end = [remark] if self.remark else []
        title = line("─ ", Span("Chat ", "dim"), role="edge")
        rule = fit(title, max(width_of(title), width - width_of(end)), fill="─", role="edge")
        return [line(rule, end), *rows]

    def _latest_two(self, width: int) -> Block:
        """Both lines are for the last that was said, if it needs them."""
        rows = talk(self.lines[-1:], width - 1)
        if len(rows) == 1:
            rows = [spoken(said) for said in self.lines[-2:]]
        rows.append(line("Tap here to chat.", role="dim"))
        return [clip(line(" ", row), width) for row in rows[:2]]

    def _latest(self, width: int) -> Line:
        """The last line, after the last that a person spoke if a notice has followed it."""
        if not self.lines:
            return line(" Nothing has been said.", role="dim")
        last = line(" ", spoken(self.lines[-1]))
        words = next((said for said in reversed(self.lines[-3:]) if said.speaker), None)
        room = width - width_of(last)
        if words is None or words is self.lines[-1] or room < SHORTEST_QUOTE:
            return clip(last, width)
        return line(clip(line(" ", spoken(words)), room), last)


class ChatField(TextField):
    BINDINGS = [Binding("enter", "submit", "Send", key_display="Enter")]


class ChatPanel(Vertical, can_focus=True):
    """Its field exists only while the player is typing, so letters are otherwise commands."""

    BINDINGS = [
        Binding("c", "talk", "Chat", key_display="c", tooltip="Talk to the table"),
        Binding("escape", "stop", "Back to the table", key_display="Esc"),
        Binding("up,pageup", "scroll(1)", "Scroll", key_display="↑↓"),
        Binding("down,pagedown", "scroll(-1)", show=False),
        Binding("tab,shift+tab", "stop", show=False),
    ]

    def __init__(self, company: Company) -> None:
        super().__init__(id="panel")
        self.company = company
        self.typing = company.typing
        self.lines = ChatLines()
        self._before: Widget | None = None

    def compose(self) -> ComposeResult:
        yield self.lines
        if self.typing.active:
            yield self._field()

    def _field(self) -> ChatField:
        """One more than may be said, so that a line too long is refused and not cut short."""
        length = self.company.longest_line + 1
        return ChatField(self.typing.text, length, "Type, then Enter. Enter alone goes back.")

    def on_mount(self) -> None:
        self._unsubscribe = self.company.subscribe(lambda: self.call_later(self.follow))
        self.follow()
        self._take_keys()

    def on_unmount(self) -> None:
        self._unsubscribe()

    def follow(self) -> None:
        lines = tuple(self.company.chat.lines)
        if lines != self.lines.lines and not self.typing.active:
            self.lines.back = 0
        self.lines.lines = lines
        my_turn = self.typing.active and self.company.is_awaited()
        self.lines.remark = "It is your turn" if my_turn else ""

    def _take_keys(self) -> None:
        self.set_class(self.typing.active, "-typing")
        if self.typing.active:
            self.screen.set_focus(self.query_one(ChatField), scroll_visible=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.typing.active == (action in ("stop", "scroll"))

    async def action_talk(self) -> None:
        if self.is_attached and not self.typing.active:  # The screen may have just been replaced.
            self.typing.active = True
            self._before = self.screen.focused
            await self.mount(self._field())
            self._take_keys()
            self.follow()

    async def action_stop(self) -> None:
        self.typing.active = False
        self.lines.back = 0
        usual = self.screen.query_one(self.screen.AUTO_FOCUS or "#panel")
        self.screen.set_focus(self._before or usual, scroll_visible=False)
        await self.query(ChatField).remove()
        self._take_keys()
        self.follow()

    def action_scroll(self, rows: int) -> None:
        self.lines.back = max(0, self.lines.back + rows)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop()
        self.action_scroll(1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.stop()
        self.action_scroll(-1)

    async def on_click(self) -> None:
        if self.size.height > 1 or not for_touch(self):  # The bar of keys has a button for it.
            await self.action_talk()

    def on_descendant_blur(self) -> None:
        """A click elsewhere must not turn the rest of a sentence into moves."""
        if self.typing.active and self.query(ChatField):
            self._take_keys()

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self.typing.text = event.value
        self.follow()

    async def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        if not event.value.strip():
            await self.action_stop()
            return
        try:
            await self.company.say(event.value)
            event.input.value = self.typing.text = ""
            self.lines.back = 0
        except RobinError as error:
            self.lines.remark = f"! {error}"


class TablePanel(ChatPanel):
    """The chat under a game."""

    BINDINGS = [Binding("n", "nudge", "Nudge", key_display="n", tooltip="Ring an idle player")]

    def _nudges(self) -> list[Option]:
        return [option for option in self.company.remedies() if option.key == "n"]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        allowed = super().check_action(action, parameters)
        return allowed and (action != "nudge" or bool(self._nudges()))

    def action_nudge(self) -> None:
        for nudge in self._nudges():
            self.post_message(Go(nudge.job))
