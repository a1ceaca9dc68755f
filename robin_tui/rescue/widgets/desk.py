"""The lower part of every screen of a campaign: the prompt, what goes with it, and the log."""

from collections.abc import Sequence

from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from robin_tui.screens.game import GameScreen
from robin_tui.widgets.log import GameLog
from robin_tui.widgets.prompt import Prompt


def desk(prompt: Prompt, above: Sequence[Widget] = (), below: Sequence[Widget] = ()) -> Widget:
    """Call it while a screen composes, since it binds the prompt and the log to that screen."""
    prompt.data_bind(GameScreen.view, GameScreen.seating, GameScreen.aim, GameScreen.question)
    log = GameLog(prompt.presenter).data_bind(GameScreen.view, GameScreen.seating)
    return Horizontal(Vertical(*above, prompt, *below), log, id="desk")
