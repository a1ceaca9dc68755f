"""Any text as ASCII of the same width."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len

_STAND_INS = {
    " ": "\u00a0\u2002\u2003\u2007\u2009\u202f▏",
    "-": "─╌┄┈╴╶–—−‐‑▔▭",
    "|": "│╎┆┊╵╷▕▎▍",
    "=": "━╍┅┉╸╺═▬≡▃▄▀",
    "#": "┃╏┇┋╹╻┏┓┗┛┣┫┳┻╋█▉▊▋▇▆▅■▣◼▮▙▛▜▟",
    "H": "║♥♡",
    "*": "╔╗╚╝╠╣╦╩╬●•★✦✱✶⚔▪",
    ".": "╭╮░·…∙⋅▖▗",
    "'": "╰╯‘’′▘▝",
    ":": "▒▚▞",
    "%": "▓",
    "[": "▌⟦",
    "]": "▐⟧",
    "_": "▁▂",
    "/": "╱◢◤÷",
    "\\": "╲◣◥",
    "<": "←⇐◀◁◂◃◄‹«❮≤↵⏎↩",
    ">": "→⇒▶▷▸▹►›»❯≥➜➤↳",
    "^": "↑⇑▲△▴▵",
    "v": "↓⇓▼▽▾▿",
    "@": "◉◎",
    "o": "○◦◯□▫☐°ø",
    "$": "◆¤",
    "&": "◇",
    "+": "✓✔☑☆✧†±✚",
    "x": "✗✘✕✖×╳☒",
    "~": "≈↔↕",
    '"': "“”„″",
    "!": "⚠¡",
    "C": "♣♧",
    "D": "♦♢ĐÐ",
    "S": "♠♤",
    "K": "♔♚",
    "Q": "♕♛",
    "R": "♖♜",
    "A": "Æ",
    "L": "Ł",
    "O": "ØŒ",
    "T": "Þ",
    "a": "æ",
    "d": "đð",
    "i": "ı",
    "l": "ł",
    "s": "ß",
    "t": "þ",
}
_TABLE = {chr(code): "+" for code in range(0x2500, 0x2580)} | {
    glyph: stand_in for stand_in, glyphs in _STAND_INS.items() for glyph in glyphs
}
"""Every piece of box drawing that is not named above is a corner or a joint."""


@lru_cache(maxsize=4096)
def to_ascii(text: str) -> str:
    width = cell_len(text)  # Not always the sum of its parts: emoji join up.
    return "".join(map(_character, text))[:width].ljust(width)


def _character(character: str) -> str:
    if character.isascii():
        return character
    width = cell_len(character)
    plain = _TABLE.get(character) or unicodedata.normalize("NFKD", character)[0]
    if not (plain.isascii() and plain.isprintable()):
        return "?" * width
    return plain.ljust(width)[:width]
