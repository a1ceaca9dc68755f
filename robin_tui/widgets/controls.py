"""Textual's own controls, with Robin's keys. A label is always text, never markup."""

from collections.abc import Iterable
from typing import Any, Self

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, OptionList

from robin_tui.widgets.breakpoints import for_touch

SECOND_LINE = "\n "
PADDING = 2
HOW_TO_PASTE = "Paste with your terminal's own key, such as Ctrl+Shift+V."


class MenuList(OptionList):
    """Where it is tapped, an entry is two lines high. One tap selects it, and another acts."""

    BINDINGS = [
        Binding("up", "cursor_up", "Choose", key_display="↑↓"),
        Binding("enter,space", "select", "Select", key_display="Enter"),
    ]

    def __init__(self, labels: Iterable[str] = (), **options: Any) -> None:
        self._tall_for: int | None = None
        """The width for which its entries were made two lines high."""
        super().__init__(*map(Content, labels), markup=False, compact=True, **options)

    def on_mount(self) -> None:
        self._follow_window()
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._follow_window())

    def add_options(self, new_options: Iterable[Any]) -> Self:
        super().add_options(new_options)
        if self._tall_for is not None:
            self._size_entries()
        return self

    def _follow_window(self) -> None:
        width = self.outer_size.width if for_touch(self) else None
        if width != self._tall_for:
            self._tall_for = width
            self._size_entries()
            self.refresh(layout=True)
            self.call_after_refresh(self.scroll_to_highlight)

    def _size_entries(self) -> None:
        """An OptionList takes no height from CSS for its entries."""
        for index, entry in enumerate(self.options):
            label = entry.prompt
            assert isinstance(label, Content)
            if label.plain.endswith(SECOND_LINE):
                label = label.right_crop(len(SECOND_LINE))
            if not entry.disabled and self._is_too_low(label):
                label += SECOND_LINE
            self.replace_option_prompt_at_index(index, label)

    def _is_too_low(self, label: Content) -> bool:
        if self._tall_for is None or "\n" in label.plain:
            return False
        wraps = self.styles.text_wrap == "wrap" and 0 < self._tall_for - PADDING < label.cell_length
        return not wraps

    def on_click(self, event: events.Click) -> None:
        index = event.style.meta.get("option")
        if for_touch(self) and index not in (None, self.highlighted):
            event.prevent_default()
            if not self.options[index].disabled:
                self.highlighted = index


class TextField(Input):
    BINDINGS = [Binding("ctrl+u", "delete_left_all", "Clear", key_display="Ctrl+U")]

    def __init__(self, value: str, length: int, placeholder: str = "", **options: Any) -> None:
        super().__init__(
            value, placeholder, max_length=length, select_on_focus=False, compact=True, **options
        )
        self.cursor_blink = False  # A screen at rest sends nothing.

    def action_paste(self) -> None:
        """Textual would paste what Robin last copied, which is not the system's clipboard."""
        self.notify(HOW_TO_PASTE)
