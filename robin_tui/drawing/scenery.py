"""Pictures, put together from stamps so that they fill any width."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from textwrap import dedent

from robin_tui.drawing.spans import Block, Span, centred, padded

SOLID = "`"
"""In a stamp: a blank that hides what is behind it."""


def stamp(text: str) -> list[str]:
    return dedent(text).strip("\n").split("\n")


PINE = stamp("""
       ▄
      ▟█▙
     ▟███▙
     ▄███▄
    ▟█████▙
       ║
""")
SAPLING = stamp("""
      ▄
     ▟█▙
    ▟███▙
      ║
""")
OAK = stamp("""
       ▄▓▓▓▓▄
     ▓▓▓▓▓▓▓▓▓▓
    ▓▓▓▓▓▓▓▓▓▓▓▓
    ▀▓▓▓▓▓▓▓▓▓▓▀
       ▀▀║║▀▀
         ║║
         ║║
""")
CASTLE = stamp("""
                │▶
            █▄█▄█▄█▄█
    █▄█▄█   ████`████   █▄█▄█
    ██`██   █████████   ██`██
    █████▄█▄█████████▄█▄█████
    ██████████▀╫╫╫▀██████████
    ██████████╫╫╫╫╫██████████
""")
LOGO = stamp("""
    █████▄   ▄████▄   █████▄   ██  ███  ██
    ██  ██  ██    ██  ██▄▄█▀   ██  ████ ██
    █████   ██    ██  ██▀▀█▄   ██  ██ ████
    ██  ██   ▀████▀   █████▀   ██  ██  ███
""")
ARROW = "»»»──────────────────────────────────────────▶"

_TRUNK = {"║": "bronze"}


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._cells = [[(" ", "")] * width for _ in range(height)]

    def put(
        self, picture: list[str], x: int, y: int, role: str, roles: Mapping[str, str] = {}
    ) -> None:
        """`roles` gives certain characters a role of their own."""
        for down, row in enumerate(picture, y):
            for across, mark in enumerate(row, x):
                if mark != " " and 0 <= down < self.height and 0 <= across < self.width:
                    self._cells[down][across] = mark.replace(SOLID, " "), roles.get(mark, role)

    def stand(self, picture: list[str], x: int, role: str, roles: Mapping[str, str] = {}) -> None:
        """On the ground, which is the last line."""
        self.put(picture, x, self.height - 1 - len(picture), role, roles)

    def middle(self, picture: list[str]) -> int:
        return (self.width - max(map(len, picture))) // 2

    def stars(self, lines: int, role: str = "dim") -> None:
        for x in range(3, self.width, 9):
            self.put(["·*··"[x % 4]], x, x * x // 7 % max(1, lines), role)

    def forest(self, clearing: int, role: str = "green") -> None:
        """Trees on both sides of a clearing, and the ground."""
        trees = (SAPLING, PINE, OAK, PINE, SAPLING, OAK, PINE)
        for side, start in ((-1, 0), (1, 3)):
            reach = clearing // 2
            for count in range(self.width // 8):
                tree = trees[(start + count) % len(trees)]
                tree = tree if len(tree) < self.height else SAPLING
                size = max(map(len, tree))
                x = self.width // 2 + (reach if side > 0 else -reach - size)
                self.stand(tree, x, "edge" if tree is OAK else role, _TRUNK)
                reach += size + count % 2
        self.put(["▀" * self.width], 0, self.height - 1, "edge")

    def castle(self, role: str = "silver", flag: str = "red", gate: str = "╫") -> None:
        picture = [row.replace("╫", gate) for row in CASTLE]
        self.stand(picture, self.middle(CASTLE), role, {"▶": flag, gate: "bronze"})

    def block(self) -> Block:
        return [
            [
                Span("".join(mark for mark, _ in run), role)
                for role, run in groupby(row, lambda c: c[1])
            ]
            for row in self._cells
        ]


def in_a_clearing(picture: Block, width: int, height: int) -> Block:
    """The picture in the middle, over a line of trees if there is room for them."""
    trees = min(8, height - len(picture))
    if trees < 6:
        return centred(picture, width, height)
    above = height - trees
    return padded(centred(picture, width, above), above) + _woods(width, trees)


@lru_cache(maxsize=16)
def _woods(width: int, height: int) -> Block:
    woods = Canvas(width, height)
    woods.forest(clearing=12)
    return woods.block()
