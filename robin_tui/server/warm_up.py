"""What a single player's App loads only when it is chosen, which a server loads at its start.

A first import stops the event loop, and with it every visitor.
"""

import robin_tui.gallery.plain
import robin_tui.gallery.screen
import robin_tui.rescue.plain.narrator
import robin_tui.rescue.presenter
import robin_tui.rescue.scoring
import robin_tui.rescue.screens
import robin_tui.rescue.screens.ladder
import robin_tui.screens.lessons
import robin_tui.screens.load
import robin_tui.screens.puzzles
import robin_tui.screens.results
import robin_tui.screens.review_source
import robin_tui.screens.settings
import robin_tui.screens.stage
import robin_tui.screens.tips_source
import robin_tui.treasure.plain.narrator
import robin_tui.treasure.presenter
import robin_tui.treasure.scoring
import robin_tui.treasure.screens  # noqa: F401 (imported for the time that it takes)
from engine import GAMES, new_game


def warm_up() -> None:
    """A first deal loads a game's rules and cards."""
    for game in GAMES:
        new_game(game)
