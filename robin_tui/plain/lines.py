"""Reading and writing lines, whatever the streams' encodings."""

import io
import os
import re
import sys

from robin_tui.names import clean
from robin_tui.terminal.abilities import Abilities
from robin_tui.terminal.ascii import to_ascii

LONGEST_LINE = 200


def say(*lines: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="replace")  # A path need not be valid text.
    unicode = Abilities.detect(os.environ, sys.stdout.encoding).unicode
    for text in lines:
        spoken = re.sub("[✓✗] ", "", text).replace("→", "to").replace(" ×", " x")
        print(spoken if unicode else to_ascii(spoken), flush=True)


def hear(prompt: str) -> str | None:
    """The next line, or None at the end of input and on Ctrl+C."""
    if sys.stdin is None:
        return None
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    try:
        print(prompt, end="" if sys.stdin.isatty() else "\n", flush=True)
        typed = sys.stdin.readline()
    except (KeyboardInterrupt, OSError):
        return None
    return clean(typed[:LONGEST_LINE]) if typed else None


def chosen(answer: str, count: int) -> int | None:
    """The index of a numbered choice."""
    return (
        int(answer) - 1 if re.fullmatch("[0-9]{1,4}", answer) and 0 < int(answer) <= count else None
    )
