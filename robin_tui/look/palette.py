"""What each role looks like. Colour never carries a meaning alone: a glyph or word goes with it."""

from functools import cache

from rich.style import Style

THEMES = ("dark", "light", "contrast")

# Each row: dark, light, high-contrast; then dark and light on a terminal with 16 colours.
GROUNDS = {
    "table": ("#0e1a13", "#f7f2e2", "#000000", "black", "bright_white"),
    "band": ("#1b3022", "#e6dec2", "#1c1c1c", "black", "bright_white"),
    "blue": ("#14294a", "#d9e6fa", "#001a33", "black", "bright_white"),
    "red": ("#431a1a", "#fadfd8", "#2e1500", "black", "bright_white"),
}
INKS = {
    "text": ("#e9e4d0", "#23281e", "#ffffff", "bright_white", "black"),
    "dim": ("#9cab97", "#585e4e", "#c6c6c6", "white", "black"),
    "edge": ("#7fa085", "#52634a", "#b2b2b2", "white", "black"),
    "accent": ("#f4c95d", "#7a5200", "#f0e442", "bright_yellow", "magenta"),
    "good": ("#8fdc7f", "#1f6a22", "#35e0b0", "bright_green", "blue"),
    "bad": ("#ff9580", "#a82618", "#ff9f4a", "bright_red", "red"),
    "blue": ("#7ab8ff", "#1450aa", "#56b4e9", "bright_cyan", "blue"),
    "red": ("#ff8b7d", "#ab2217", "#ff9f4a", "bright_red", "red"),
    "green": ("#7fd69b", "#17663a", "#35e0b0", "bright_green", "black"),
    "violet": ("#d9a8f5", "#74309c", "#f0a6d2", "bright_magenta", "magenta"),
    "bronze": ("#dda06a", "#84490f", "#ff9f4a", "yellow", "red"),
    "silver": ("#c9d3dc", "#4c5866", "#ffffff", "bright_white", "blue"),
}
SAME_AS = {
    "wit": "blue",
    "brawn": "red",
    "stealth": "green",
    "jolliness": "accent",
    "skill": "violet",
    "gold": "accent",
    "gems": "blue",
    "insignia": "red",
    "starting": "edge",
    "leader": "green",
    "robin": "green",
}


class Palette:
    """A role is words: an ink, "on_" and a ground, or one of Rich's attributes such as "bold"."""

    def __init__(self, theme: str, few_colours: bool) -> None:
        self._column = 3 + (theme == "light") if few_colours else THEMES.index(theme)
        self._styles: dict[str, Style] = {}

    def style(self, role: str) -> Style:
        if role not in self._styles:
            ink, ground, attributes = "text", "table", []
            for word in role.split():
                if word.startswith("on_"):
                    ground = word.removeprefix("on_")
                elif SAME_AS.get(word, word) in INKS:
                    ink = SAME_AS.get(word, word)
                else:
                    attributes.append(word)
            colours = f"{INKS[ink][self._column]} on {GROUNDS[ground][self._column]}"
            self._styles[role] = Style.parse(" ".join([*attributes, colours]))
        return self._styles[role]


palette = cache(Palette)
