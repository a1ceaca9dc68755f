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
    ".": "╭╮·…∙⋅▖▗",
    "'": "╰╯‘’′▘▝",
    ":": "░",
    ";": "▒▚▞",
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
    plain = "".join(map(_character, text))
    if len(plain) == cell_len(text):
        return plain
    plain = ""  # Some emoji have joined up, so a character's width depends on those before it.
    for end, character in enumerate(text, start=1):
        width = cell_len(text[:end])
        plain = (plain + _character(character))[:width].ljust(width)
    return plain


def _character(character: str) -> str:
    if character.isascii():
        return character
    width = cell_len(character)
    plain = _TABLE.get(character) or unicodedata.normalize("NFKD", character)[0]
    if not (plain.isascii() and plain.isprintable()):
        return "?" * width
    return plain.ljust(width)[:width]
