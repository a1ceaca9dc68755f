"""The chat, in a box over the table."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from textual.widget import Widget

from robin_tui.drawing.spans import Block, Span, framed, line
from robin_tui.errors import RobinError
from robin_tui.rooms.screens.drawing import talk
from robin_tui.screens.page import Key, Page, arrows

if TYPE_CHECKING:
    from robin_tui.rooms.stay import Stay


class ChatPage(Page):
    DEFAULT_CLASSES = "dialog"

    def __init__(self, stay: "Stay") -> None:
        super().__init__()
        self.stay = stay
        self.draft = stay.draft
        self.problem = ""
        self._back = 0
        """How many lines have been scrolled back."""

    def parts(self) -> Iterable[Widget]:
        yield self.panel("chat", self.paint)
        yield self.panel("keys", self.key_bar)

    def shown(self) -> None:
        self.stay.mark_read()

    def typed(self, text: str) -> bool:
        self.draft.add(text)
        self.problem = ""
        return True

    def keys(self) -> list[Key]:
        return [
            Key("enter", self.send, "Enter", "Send" if self.draft.text else "Back to the table"),
            *arrows(self.scroll_by, "↑↓", "Scroll"),
            Key("backspace", self.draft.rub_out),
            Key("ctrl+u", lambda: setattr(self.draft, "text", ""), "Ctrl+U", "Clear"),
            Key("escape", self.robin.back, "Esc", "Close"),
        ]

    def scroll_by(self, down: int, right: int) -> None:
        self._back = max(0, self._back - 2 * down)

    async def send(self) -> None:
        if not self.draft.text:
            await self.robin.back()
            return
        try:
            await self.stay.room.say(self.stay.me, self.draft.text)
            self.draft.text, self.problem, self._back = "", "", 0
        except RobinError as error:
            self.problem = str(error)

    def paint(self, width: int, height: int) -> Block:
        room, most = height - 4, self.draft.length - 1
        rows = talk(self.stay.room.chat.lines, width - 4) or [line("Say hello.", role="dim")]
        self._back = max(0, min(self._back, len(rows) - room))
        rows = rows[: len(rows) - self._back][-room:]
        too_long = f"A line may have {most} characters." * (len(self.draft.text) > most)
        if problem := too_long or self.problem:
            foot = Span(f"! {problem}", "bad")
        else:
            foot = Span("▶ It is your turn" * self.stay.my_turn, "good bold")
        body = [
            *([] for _ in range(room - len(rows))),
            *rows,
            line("─" * (width - 4), role="edge"),
            line(Span("> ", "accent"), self.draft.drawn(width - 6)),
        ]
        return framed(body, width, Span("Chat", "accent bold"), foot, role="accent")
