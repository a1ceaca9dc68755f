"""Codes that are easy to read out: for tables, for guests and for linking."""

import re
import secrets

from robin_tui.server.rooms import log
from robin_tui.server.rooms.limits import WRONG_CODE_SECONDS, RateLimit
from robin_tui.text.errors import RobinError

LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
GUEST = "guest"
LINK = "link"


def _random(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def table_code() -> str:
    return f"{_random(3)}-{_random(3)}".upper()


def guest_code() -> str:
    return "-".join([GUEST, _random(4), _random(4), _random(4)])


def link_code() -> str:
    return "-".join([LINK, _random(4), _random(4)])


def bare(code: str) -> str:
    """Case, spaces and dashes do not matter."""
    return re.sub(r"[\W_]", "", code).lower()


def is_guest_code(text: str) -> bool:
    return re.fullmatch(rf"{GUEST}\w{{12}}", bare(text)) is not None


def is_link_code(text: str) -> bool:
    """Even a mistyped one, which is too long for a table's."""
    return re.fullmatch(rf"{LINK}\w{{3,}}", bare(text)) is not None


def table_code_in(text: str) -> str:
    """The code in a table's link, or else the text itself."""
    found = re.search(r"/t/([A-Za-z0-9-]+)", text)
    return found[1] if found else text


def looks_secret(name: str) -> bool:
    """Whether it could be most of a code, or a link. "Mary-Jane" could not."""
    spelt = re.fullmatch(rf"{LINK}[{LETTERS}]{{7,9}}|{GUEST}[{LETTERS}]{{11,13}}", bare(name))
    begun = re.search(rf"({LINK}|{GUEST})-\w+-|://", name.lower())
    grouped = re.search(rf"\b[{LETTERS}]{{3,4}}-[{LETTERS}]{{3,4}}\b", name.lower())
    unlike_a_name = re.search(r"[0-9]|-.*-", name) or name.isupper()
    return bool(spelt or begun or (grouped and unlike_a_name))


def check_name(name: str) -> None:
    if looks_secret(name):
        raise RobinError("That looks like a code, and everybody sees your name. Choose another.")


class Guesses:
    """Counts wrong codes by address, since anybody can make a new key."""

    def __init__(self, most: int) -> None:
        self._wrong = RateLimit(most, WRONG_CODE_SECONDS)

    def check(self, address: str, right: bool, otherwise: str) -> None:
        """After too many wrong codes, a right one is refused in the same words."""
        if self._wrong.spent(address):
            minutes = WRONG_CODE_SECONDS // 60
            raise log.refusal(address, f"Too many wrong codes. Try again in {minutes} minutes.")
        if not right:
            self._wrong.count(address)
            raise log.refusal(address, otherwise)
