"""What a terminal can show. This module does not import Textual."""

import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Colours = Literal["true", "256", "16", "none"]

_TRUE_COLOUR = re.compile(r"direct|truecolor|24bit|kitty|ghostty|alacritty|wezterm|^foot")
_FORCED_DEPTHS: dict[str, Colours] = {"2": "256", "3": "true"}
_MONOCHROME = re.compile(r"^(dumb|vt(52|[1-4]\d\d))\b|-(m|mono)$")


@dataclass(frozen=True)
class Abilities:
    colours: Colours
    unicode: bool
    touch: bool = False
    """Whether it is a touch screen. Only a browser says so."""

    @classmethod
    def detect(cls, environ: Mapping[str, str], encoding: str | None = None) -> "Abilities":
        """Pass `os.environ` and stdout's encoding for this terminal, or what a client has sent.

        With neither a locale nor an encoding to go by, the terminal is taken to know UTF-8.
        """
        return cls(_colours(environ), _unicode(environ, encoding))


def is_interactive() -> bool:
    """Can the full screen be used?"""
    streams = (sys.stdin, sys.stdout)
    return os.environ.get("TERM") != "dumb" and all(s and s.isatty() for s in streams)


def _colours(environ: Mapping[str, str]) -> Colours:
    term = environ.get("TERM", "").lower()
    forced = environ.get("FORCE_COLOR", "")
    if environ.get("NO_COLOR") or forced == "0" or (_MONOCHROME.search(term) and not forced):
        return "none"
    if forced in _FORCED_DEPTHS:
        return _FORCED_DEPTHS[forced]
    if _TRUE_COLOUR.search(f"{term} {environ.get('COLORTERM', '').lower()}"):
        return "true"
    if not term and ("WT_SESSION" in environ or "SYSTEMROOT" in environ):  # Windows 10 or later
        return "true"
    if "256" in term:
        return "256"
    return "16"


def _unicode(environ: Mapping[str, str], encoding: str | None) -> bool:
    if encoding is not None and not _is_utf8(encoding):
        return False
    if environ is os.environ and _locale_was_coerced():
        return False
    locale = environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG")
    if locale and ("." in locale or locale in ("C", "POSIX")):
        return _is_utf8(locale)
    return not locale or _is_utf8(encoding or locale)


def _locale_was_coerced() -> bool:
    """In the C locale, Python writes a UTF-8 LC_CTYPE of its own, and turns its UTF-8 mode on.

    It does the same for a locale that is not installed, and then LANG still tells the truth.
    From Python 3.15 that mode is always on, so LC_CTYPE is taken at its word.
    """
    environ = os.environ
    asked = environ.get("PYTHONUTF8") == "1" or "utf8" in sys._xoptions
    if asked or not sys.flags.utf8_mode or sys.version_info >= (3, 15):
        return False
    return (
        not environ.get("LC_ALL")
        and environ.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8")
        and not _is_utf8(environ.get("LANG", ""))
    )


def _is_utf8(name: str) -> bool:
    return re.search(r"utf[-_]?8", name, re.IGNORECASE) is not None
