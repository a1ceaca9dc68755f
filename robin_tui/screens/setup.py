"""Setting a game up. The defaults start a good one with Enter alone."""

from textual.app import ComposeResult
from textual.widgets import Button

from robin_tui.screens.form import FormRow, FormScreen


class SetupScreen(FormScreen):
    """Each row is bound to `fields`, which follows the `Draft` as it is answered."""

    AUTO_FOCUS = "#finish"
    LANDSCAPE = "camp"

    def rows(self) -> ComposeResult:
        yield from super().rows()
        back = Button("Back", action="screen.dismiss", compact=True)
        yield FormRow("", back, about="Start no game.")
