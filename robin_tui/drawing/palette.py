"""What each role looks like. Colour never carries a meaning alone: a glyph or word goes with it."""

from collections.abc import Mapping
from functools import cache

from rich.style import Style

from robin_tui.drawing.paints import ON_LIGHT, PAINTS

THEMES = ("dark", "light", "contrast")

# Each row: the three themes in true colour, then in 256 colours; then dark and light in 16.
GROUNDS = {
    "table": ("#0e1a13", "#f7f2e2", "#000000", 233, 231, 16, "black", "bright_white"),
    "band": ("#1b3022", "#e6dec2", "#1c1c1c", 235, 254, 234, "black", "bright_white"),
    "blue": ("#14294a", "#d9e6fa", "#001a33", 17, 195, 17, "black", "bright_white"),
    "red": ("#431a1a", "#fadfd8", "#2e1500", 52, 224, 52, "black", "bright_white"),
}
INKS = {
    "text": ("#e9e4d0", "#23281e", "#ffffff", 254, 235, 231, "bright_white", "black"),
    "dim": ("#9cab97", "#585e4e", "#c6c6c6", 248, 240, 251, "white", "black"),
    "edge": ("#7fa085", "#52634a", "#b2b2b2", 108, 239, 249, "white", "black"),
    "accent": ("#f4c95d", "#7a5200", "#f0e442", 221, 58, 227, "bright_yellow", "magenta"),
    "good": ("#8fdc7f", "#1f6a22", "#35e0b0", 114, 22, 49, "bright_green", "blue"),
    "bad": ("#ff9580", "#a82618", "#ff9f4a", 210, 124, 215, "bright_red", "red"),
    "blue": ("#7ab8ff", "#1450aa", "#56b4e9", 111, 19, 75, "bright_cyan", "blue"),
    "red": ("#ff8b7d", "#ab2217", "#ff9f4a", 210, 124, 215, "bright_red", "red"),
    "green": ("#7fd69b", "#17663a", "#35e0b0", 114, 22, 49, "bright_green", "black"),
    "violet": ("#d9a8f5", "#74309c", "#f0a6d2", 183, 90, 218, "bright_magenta", "magenta"),
    "bronze": ("#dda06a", "#84490f", "#ff9f4a", 179, 52, 215, "yellow", "red"),
    "silver": ("#c9d3dc", "#4c5866", "#ffffff", 252, 238, 231, "bright_white", "blue"),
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
    "castle": "silver",
    "sheriff": "violet",
}


class Palette:
    """A role is words: an ink, "on_" and a ground, or one of Rich's attributes such as "bold".

    "px:" and a key of `PAINTS` serves as an ink or as a ground: "px:y on_px:G".
    """

    def __init__(self, theme: str, colours: str) -> None:
        """`colours` is the terminal's depth. The nearest of 256 would be too faint or too loud."""
        self.theme = theme
        column = THEMES.index(theme)
        self._column = {"256": 3 + column, "16": 6 + (theme == "light")}.get(colours, column)
        self._paints = PAINTS | ON_LIGHT if theme == "light" else PAINTS
        self._depth = {"256": 1, "16": 2}.get(colours, 0)
        self._styles: dict[str, Style] = {}

    def style(self, role: str) -> Style:
        if role not in self._styles:
            self._styles[role] = self._parse(role)
        return self._styles[role]

    def _parse(self, role: str) -> Style:
        ink = "text"
        ground = "table"
        attributes = []
        for word in role.split():
            if word.startswith("on_"):
                ground = word.removeprefix("on_")
            elif SAME_AS.get(word, word) in INKS or word.startswith("px:"):
                ink = SAME_AS.get(word, word)
            else:
                attributes.append(word)
        colours = f"{self._colour(ink, INKS)} on {self._colour(ground, GROUNDS)}"
        return Style.parse(" ".join([*attributes, colours]))

    def _colour(self, name: str, named: Mapping[str, tuple[str | int, ...]]) -> str:
        """As Rich spells it."""
        if name.startswith("px:"):
            colour = self._paints[name.removeprefix("px:")][self._depth]
        else:
            colour = named[name][self._column]
        if isinstance(colour, int):
            return f"color({colour})"
        return colour


palette = cache(Palette)
