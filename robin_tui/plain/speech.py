"""The screens' wording as a screen reader should get it: with words for its signs."""

import re

from robin_tui.text.words import number

_SIGNS = (
    (r"[✓✗★] ", ""),
    (r"\d+(?:\+\d+)+ = (\d+)", r"\1"),
    (r"\b(\d)-(\d)-(\d)\b", r"\1, \2, \3"),
    (r"(\d)–(\d)", r"\1 to \2"),
    (r" → ", " to "),
    (r"<1%", "under 1%"),
    (r">99%", "over 99%"),
    (r" \(×(\d+)\)", r" That happened \1 times."),
    (r"…", "."),
)


def in_words(text: str) -> str:
    for sign, words in _SIGNS:
        text = re.sub(sign, words, text)
    return re.sub(r"(\w+) ×(\d+)", lambda found: f"{number(int(found[2]))} {found[1]}", text)
