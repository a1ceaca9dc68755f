"""The settings' values in words, for the screens and plain mode."""

from robin_tui.deals.seating import Allies

THEMES = {"dark": "Dark forest", "light": "Parchment", "contrast": "High contrast"}
PACES = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"}
ALLIES: dict[Allies, str] = {"own": "On their own", "ask": "Ask me first", "play": "I play them"}
SWITCH = {True: "On", False: "Off"}
