"""The games on offer, and an order for one. Light enough for the title screen to import."""

import hashlib
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from engine import Options, State
from engine.setup import start
from robin_tui.seating import SaveMeta, Seat, seat_players


class Listing(NamedTuple):
    title: str
    blurb: str
    seats: tuple[str, ...]
    """The default table."""
    starter: str
    """How the boxed game chooses who starts."""
    choices: dict[str | None, str] = {}
    """What each variant and difficulty means."""
    has_leaders: bool = False
    has_packs: bool = False
    last_seat: dict[str | None, str] = {}
    """By variant: the role of a last seat that is not like the others."""


CATALOGUE = {
    "rescue": Listing(
        "Rescuing Robin Hood",
        "Together: free villagers for four days, build your bands, then storm the castle.",
        ("human", "greedy", "greedy"),
        "Whoever last climbed a tree starts. If nobody can remember, draw lots.",
        {
            None: "Five days. You all win if Robin is freed, or you all lose.",
            "short": "Three days instead of five, and a weaker castle.",
            "sheriff": "The last seat is the Sheriff, who sees the guards and shuffles them about.",
            "rivals": "Earn renown, bid it for recruits, and keep the most. Robin must be freed.",
            "short+sheriff": "Three days, against a Sheriff in the last seat.",
            "short+rivals": "Three days of earning and bidding renown.",
            "easy": "A thinly guarded castle: room for mistakes.",
            "normal": "A sensible band frees Robin about half of the time.",
            "hard": "A stronger castle. Every token has to count.",
            "legend": "The castle at full strength. Ballads are written about this.",
        },
        has_leaders=True,
        has_packs=True,
        last_seat={"sheriff": "Sheriff", "short+sheriff": "Sheriff"},
    ),
    "treasure": Listing(
        "Robin Hood",
        "Every thief for themselves: rob the Sheriff, then rob each other.",
        ("human", "greedy", "greedy", "greedy"),
        "Play goes clockwise from whoever starts.",
    ),
}


class GameRequest(Struct, frozen=True):
    """A game that somebody has asked for."""

    options: Options
    seats: tuple[Seat, ...]
    seed: int | None = None
    pack: Path | None = None
    daily: str | None = None
    tips: bool = False

    def deal(self) -> tuple[State, SaveMeta]:
        chosen = self.seed is not None and self.daily is None
        meta = SaveMeta(
            self.seats, standing="seeded" if chosen else "counted", daily=self.daily, tips=self.tips
        )
        return start(self.options, self.seed, self.pack), meta


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def daily_order(date: str, name: str = "") -> GameRequest:
    seed = int.from_bytes(hashlib.sha256(f"robin daily {date}".encode()).digest()[:16])
    seats = seat_players(CATALOGUE["rescue"].seats, [name])
    return GameRequest(Options("rescue", len(seats)), seats, seed, daily=date)


def game_name(options: Options) -> str:
    """As in "Rescuing Robin Hood, short, hard"."""
    details = [options.variant, options.difficulty if options.difficulty != "normal" else None]
    return ", ".join(filter(None, [CATALOGUE[options.game].title, *details]))
