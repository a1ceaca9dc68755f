"""A line that is being typed at a remote terminal.

Such a terminal may know no escape sequence, so its cursor is moved by backspaces and by retyping.
"""

from collections import deque

from rich.cells import cell_len

from robin_tui.plain.console import LONGEST_LINE

REMEMBERED = 50
_KEYS = {
    "left": ("\x1b[D", "\x1bOD", "\x02"),
    "right": ("\x1b[C", "\x1bOC", "\x06"),
    "up": ("\x1b[A", "\x1bOA", "\x10"),
    "down": ("\x1b[B", "\x1bOB", "\x0e"),
    "home": ("\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~", "\x01"),
    "end": ("\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~", "\x05"),
    "backspace": ("\x7f", "\x08"),
    "delete": ("\x1b[3~", "\x04"),
    "cut word": ("\x17",),
    "cut left": ("\x15",),
    "cut right": ("\x0b",),
}
_NAMES = {key: name for name, keys in _KEYS.items() for key in keys}


class LineEditor:
    def __init__(self) -> None:
        self._left = ""
        """What is before the cursor."""
        self._right = ""
        self._earlier: deque[str] = deque(maxlen=REMEMBERED)
        self._later: list[str] = []
        """The lines that Up has gone back past, beginning with the one that was being typed."""

    @property
    def text(self) -> str:
        return self._left + self._right

    def shown(self) -> str:
        """What puts the line on the terminal, and the cursor in its place."""
        return self.text + "\b" * cell_len(self._right)

    def take(self) -> str:
        line = self.text
        if line:
            self._earlier.append(line)
        self._later.clear()
        self._left = self._right = ""
        return line

    def press(self, key: str) -> str:
        """Returns what brings the terminal up to date."""
        left = self._left
        text = self.text
        self._edit(key)
        same = min(len(left), len(self._left))
        if left[:same] != self._left[:same]:
            same = 0
        back = "\b" * cell_len(left[same:])
        if self.text == text:
            return back + self._left[same:]
        rest = self._right + " " * (cell_len(text) - cell_len(self.text))
        return back + self._left[same:] + rest + "\b" * cell_len(rest)

    def _edit(self, key: str) -> None:
        match _NAMES.get(key):
            case "left":
                self._move_to(max(len(self._left) - 1, 0))
            case "right":
                self._move_to(len(self._left) + 1)
            case "home":
                self._move_to(0)
            case "end":
                self._move_to(len(self.text))
            case "up" if len(self._later) < len(self._earlier):
                self._later.append(self.text)
                self._replace(self._earlier[-len(self._later)])
            case "down" if self._later:
                self._replace(self._later.pop())
            case "backspace":
                self._left = self._left[:-1]
            case "delete":
                self._right = self._right[1:]
            case "cut word":
                self._left = self._left[: self._left.rstrip().rfind(" ") + 1]
            case "cut left":
                self._left = ""
            case "cut right":
                self._right = ""
            case None if key.isprintable() and len(self.text) <= LONGEST_LINE:
                self._left += key  # One more than the limit gets in, to be refused.

    def _move_to(self, place: int) -> None:
        text = self.text
        self._left = text[:place]
        self._right = text[place:]

    def _replace(self, line: str) -> None:
        self._left = line
        self._right = ""
