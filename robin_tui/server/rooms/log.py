"""The host's log."""

import logging

from robin_tui.text.errors import RobinError
from robin_tui.text.names import clean

LOGGER = "robin_tui.server"
LINE_LENGTH = 500

_logger = logging.getLogger(LOGGER)


def note(text: str, level: int = logging.INFO) -> None:
    """One line of plain text, whatever a visitor has put into it."""
    _logger.log(level, "%s", clean(text, LINE_LENGTH))


def warn(text: str) -> None:
    note(text, logging.WARNING)


def refusal(who: object, reason: str) -> RobinError:
    """Logs that somebody is refused, and returns the error that tells them why."""
    note(f"{who} is refused: {reason}")
    return RobinError(reason)
