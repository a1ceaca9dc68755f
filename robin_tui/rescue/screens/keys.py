"""The keys that every screen of a campaign has."""

from textual.binding import Binding, BindingType

SHEET_KEYS: list[BindingType] = [
    Binding(
        "d", "read('d')", "Decks, unseen guards, Sherwood, prisoners, piles", False, "d g f p v"
    ),
    *(Binding(key, f"read('{key}')", show=False) for key in "gfpv"),
    Binding("r", "read('r')", "Today's twists and powers, and the castle's forecast", False, "r"),
]
