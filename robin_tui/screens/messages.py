"""What a screen may ask of the App, which alone knows every screen."""

from dataclasses import dataclass

from textual.message import Message

from robin_tui.session.options import Job, Next


@dataclass
class Go(Message):
    """Show this; or do this job, and show what it leads to."""

    to: Next | Job | None


class SavingChanged(Message):
    """A file has become owed, or is owed no longer."""
