"""Cuts a terminal's bytes into characters, escape sequences and pastes.

Textual gives up on a sequence after a tenth of a second and delivers its parts as keys. Here the
rest of a sequence may come any time later.
"""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterator
from typing import NamedTuple

ESCAPE = "\x1b"
MAX_PASTE = 4096
MAX_SEQUENCE = 32

_ESC = b"\x1b"
_PASTE_START = b"\x1b[200~"
_PASTE_END = b"\x1b[201~"
_QUIT_KEYS = (b"\x03", b"\x11")

_REPLY = rb"(?:\][0-9]|P[0-9>!]|_G)[^\x00-\x1f]*"
_WHOLE = re.compile(
    rb"\x1b(?:"
    rb"\[M[^\x00-\x1f]{3}"  # an old mouse report
    rb"|\[\[[A-E]"  # the Linux console's function keys
    rb"|\[[0-9]+\$"  # rxvt's shifted keys
    rb"|\[(?![M[])[ -?]*[@-~]"
    rb"|O[0-9;]*[@-~]"
    rb"|" + _REPLY + rb"(?:\x07|\x1b\\))"
)
_BEGUN = re.compile(
    rb"\x1b(?:\[M[^\x00-\x1f]{0,2}|\[\[|\[[ -?]*|O[0-9;]*|" + _REPLY + rb"\x1b?|[]P_])?"
)
_WORD = re.compile(rb"\x1b(?:O(?![A-Z0-9])|P(?![0-9>!])|_(?!G))")
"""After an Escape that was delivered, this is more likely a name being typed."""


class Pasted(NamedTuple):
    text: str


Token = str | Pasted
"""Text is one character, or one whole escape sequence."""


class Tokenizer:
    def __init__(self) -> None:
        self._decoder = getincrementaldecoder("utf-8")(errors="ignore")
        self._rest = b""
        self._paste: bytes | None = None
        self._escape_sent = False
        """The ESC that `_rest` begins with has been delivered as a key."""

    @property
    def holds_escape(self) -> bool:
        """If nothing follows soon, call `release_escape`."""
        return self._rest == _ESC and not self._escape_sent and self._paste is None

    def release_escape(self) -> list[Token]:
        """Deliver the Escape key, but go on listening for the rest of a sequence."""
        if not self.holds_escape:
            return []
        self._escape_sent = True
        return [ESCAPE]

    def feed(self, data: bytes) -> list[Token]:
        if self._paste is not None and data in _QUIT_KEYS:  # The paste's end must have been lost.
            self._paste = None
            self._rest = b""
        tokens: list[Token] = []
        held = bool(self._rest)
        self._rest += data
        while before := len(self._rest):
            if self._paste is not None:
                tokens += self._take_paste(self._paste)
            elif self._rest.startswith(_ESC):
                tokens += self._take_sequence(held)
            else:
                tokens += self._decoder.decode(self._take(len(self._rest.split(_ESC, 1)[0])))
            if len(self._rest) == before:
                break
            held = False
        return tokens

    def _take(self, count: int) -> bytes:
        taken = self._rest[:count]
        self._rest = self._rest[count:]
        self._escape_sent = False
        return taken

    def _take_sequence(self, held: bool) -> Iterator[Token]:
        """`held`: the sequence began in an earlier read."""
        self._decoder.reset()
        rest = self._rest
        sent = self._escape_sent
        begun = _BEGUN.match(rest)
        assert begun is not None
        whole = _WHOLE.match(rest)
        if not whole and begun.end() == len(rest):
            if len(rest) > 2 * MAX_SEQUENCE:  # Too long to mean anything: only its end is awaited.
                self._rest = rest[:MAX_SEQUENCE] + rest[-MAX_SEQUENCE:]
        elif sent and _WORD.match(rest):
            self._take(1)
        elif whole:
            sequence = self._take(whole.end())
            if sequence == _PASTE_START:
                self._paste = b""
            elif len(sequence) <= MAX_SEQUENCE:
                yield sequence.decode("latin-1")
        elif begun.end() > 1:  # Broken off.
            self._take(begun.end() - begun.group().endswith(_ESC))
        elif not held and 0x20 <= rest[1] < 0x7F:  # A key with Alt.
            self._take(2)
        else:
            self._take(1)
            if not sent:
                yield ESCAPE

    def _take_paste(self, so_far: bytes) -> Iterator[Token]:
        end = self._rest.find(_PASTE_END)
        length = end if end >= 0 else max(len(self._rest) - len(_PASTE_END), 0)
        self._paste = (so_far + self._take(length))[:MAX_PASTE]
        if end >= 0:
            self._take(len(_PASTE_END))
            text = self._paste.decode(errors="ignore")
            self._paste = None
            yield Pasted(text)
