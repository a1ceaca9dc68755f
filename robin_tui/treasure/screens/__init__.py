"""The treasure game's screens, by the phase that each shows."""

from robin_tui.treasure.screens.ending import treasure_ending
from robin_tui.treasure.screens.theft import TheftScreen
from robin_tui.treasure.screens.turn import TurnScreen

SCREENS = {
    "take": TurnScreen,
    "act": TurnScreen,
    "discard": TurnScreen,
    "defend": TheftScreen,
    "forfeit": TheftScreen,
    "loot": TheftScreen,
    "table": TurnScreen,
    "over": treasure_ending,
}
