"""The bar of keys and the list of keys in the help. A screen's bindings write both."""

from typing import Any

from textual.binding import Binding
from textual.reactive import reactive
from textual.screen import Screen

from robin_tui.drawing.spans import Block, Line, Span, beside, fit, line, width_of, wrap
from robin_tui.widgets import key_buttons
from robin_tui.widgets.breakpoints import for_touch
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.key_buttons import MORE, KeyButton

NARROW_ABOUT = 30


def bindings_of(screen: Screen[Any]) -> list[Binding]:
    """Those that work now and that say how their key is written, each once."""
    active = (each.binding for each in screen.active_bindings.values() if each.enabled)
    return list(
        {binding.key_display: binding for binding in active if binding.key_display}.values()
    )


def key_list(screen: Screen[Any]) -> Block:
    """On a phone it is narrow either way up, since it may be turned while it is read."""
    width = NARROW_ABOUT if for_touch(screen) else 0
    rows: Block = []
    for binding in bindings_of(screen):
        if about := binding.tooltip or binding.description:
            key = fit(binding.key_display or "", 12, role="accent bold")
            rows += beside([[key], wrap(about, width)])
    return rows


class KeyBar(Canvas):
    """Textual's Footer, as one line in place of a widget for each key; or as two, to be tapped."""

    page = reactive(0)
    """Of its buttons."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def paint(self, width: int, height: int) -> Block:
        if not self.touch:
            return self._keys(width)
        pages = key_buttons.pages(key_buttons.buttons_for(bindings_of(self.screen)), width)
        return key_buttons.draw(pages[self.page % len(pages)], width)

    def _keys(self, width: int) -> Block:
        """As many keys as fit. Help and the menu, which lead to the rest, come last and stay."""
        shown = [binding for binding in bindings_of(self.screen) if binding.show]
        shown.sort(key=lambda binding: binding.description in ("Menu", "Help"))
        entries = [_entry(binding) for binding in shown]
        while len(entries) > 2 and sum(map(width_of, entries)) > width:
            del entries[-3]
        return [fit(line(*entries), width, role="on_band")]

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        message.stop()
        target = message.target
        if target == MORE:
            self.page += 1
        else:
            self.page = 0
            self.app.simulate_key(target.key if isinstance(target, KeyButton) else str(target))


def _entry(binding: Binding) -> Line:
    return [
        Span(f" {binding.key_display}", "accent bold on_band", binding.key),
        Span(f" {binding.description} ", "on_band", binding.key),
    ]
