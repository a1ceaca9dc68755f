"""What a single player's App loads only when it is chosen, which a server loads at its start.

A first import stops the event loop, and with it every visitor.
"""

import robin_tui.deals.redealing
import robin_tui.gallery.screen
import robin_tui.live.launcher
import robin_tui.rescue.screens.ladder
import robin_tui.results.report
import robin_tui.screens.pages
import robin_tui.screens.reader
import robin_tui.screens.results
import robin_tui.screens.review_controls
import robin_tui.tally.screen  # noqa: F401 (imported for the time that it takes)
from engine import BALLADS, new_game
from robin_tui.games import GAMES


def warm_up() -> None:
    """A first deal loads a game's rules and cards. A ballad is read when first looked up."""
    for name, game in GAMES.items():
        new_game(name)
        game.presenter()
        game.narrator()
        game.screens()
    list(BALLADS.values())
