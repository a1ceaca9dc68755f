"""Three days: one early, one late, then the castle, on a pack's `short_castle` layouts."""

from engine.game import Traits
from engine.rescue.board import Day
from engine.rescue.rules.days import Campaign


class Short(Campaign):
    schedule = (Day(0, keep=8), Day(1, keep=4), Day(2))
    castle_layouts = "short_castle"

    @classmethod
    def traits(cls) -> Traits:
        return super().traits().under("short", "Three days in place of five.")
