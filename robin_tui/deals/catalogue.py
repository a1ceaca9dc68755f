"""The games on offer, and a request for one. Light enough for the title screen to import."""

import hashlib
import secrets
from datetime import UTC, datetime
from datetime import date as Date
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine import BALLADS, Options, State
from engine.setup import start
from robin_tui.deals.seating import Allies, SaveMeta, Seat, seat_players
from robin_tui.text.names import TITLE_LENGTH, clean

LONE_SEED_BITS = 40
"""Keeps a deal's code short. Between people, who might work a seed out, it has the engine's 128."""


class Listing(NamedTuple):
    title: str
    blurb: str
    seats: tuple[str, ...]
    """The default table."""
    starter: str
    """How the boxed game chooses who starts."""
    has_leaders: bool = False
    has_packs: bool = False


CATALOGUE = {
    "rescue": Listing(
        "Rescuing Robin Hood",
        "Together: free villagers for four days, build your bands, then storm the castle.",
        ("human", "greedy", "greedy"),
        "Whoever last climbed a tree starts. If nobody can remember, draw lots.",
        has_leaders=True,
        has_packs=True,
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
    """A pack's folder, or the file of the player's own ballad that the options name."""
    daily: str | None = None
    tips: bool = False
    allies: Allies | None = None
    """None leaves it to the player's settings."""
    leader: str | None = None
    """The first seat's, who is then chosen from all."""
    source: State | None = None
    """A game of the player's own ballad, which is dealt again in place of its file."""

    @property
    def has_usual_seats(self) -> bool:
        usual = usual_seats(self.options)
        return [(s.bot, s.own_bot) for s in self.seats] == [(s.bot, s.own_bot) for s in usual]

    def deal(self) -> tuple[State, SaveMeta]:
        chosen = self.seed is not None and self.daily is None
        meta = SaveMeta(
            self.seats,
            standing="seeded" if chosen else "counted",
            daily=self.daily,
            tips=self.tips,
            allies=self.allies or "own",
        )
        seed = self.seed
        if seed is None and len(meta.people) <= 1:
            seed = secrets.randbits(LONE_SEED_BITS)
        state = self._first_state(seed)
        if state.options.ballad is not None:  # Or a list of saves would have to read the ballad.
            meta = replace(meta, title=clean(", ".join(option_words(state.options)), TITLE_LENGTH))
        return state, meta

    def _first_state(self, seed: int | None) -> State:
        if self.source is not None:
            from robin_tui.deals.redealing import redeal

            return redeal(self.source, secrets.randbits(128) if seed is None else seed)
        if self.leader is None:
            return start(self.options, seed, self.pack)
        state = start(replace(self.options, open_draft=True), seed, self.pack)
        return state.apply(f"lead {self.leader}")


def usual_seats(options: Options, name: str = "", bot: str = "greedy") -> tuple[Seat, ...]:
    """One person, in the first seat, and bots."""
    return seat_players(["human", *[bot] * (options.players - 1)], [name])


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def daily_order(date: str, name: str = "") -> GameRequest:
    seed = int.from_bytes(_digest(f"robin daily {date}")[:16])
    options = Options("rescue", len(CATALOGUE["rescue"].seats), twists=(daily_twist(date),))
    return GameRequest(options, usual_seats(options, name), seed, daily=date)


def daily_twist(date: str) -> str:
    """The twists take turns, but for those that would decide a campaign by themselves."""
    from engine.rescue.effects.twists import NEVER_OMENS, TWISTS

    names = sorted((name for name in TWISTS if name not in NEVER_OMENS), key=_digest)
    return names[Date.fromisoformat(date).toordinal() % len(names)]


def game_name(options: Options, daily: str | None = None) -> str:
    """As in "Rescuing Robin Hood, short, hard" and "Today's deal, Fog"."""
    title = deal_name(daily) if daily else CATALOGUE[options.game].title
    return ", ".join([title, *option_words(options)])


def deal_name(date: str) -> str:
    return "Today's deal" if date == today() else f"The deal of {date}"


def option_words(options: Options) -> list[str]:
    """What sets a game apart from the standard one."""
    words = []
    if options.ballad is not None:
        title = clean(options.cards.rpartition(" ")[0], TITLE_LENGTH)
        words.append(title or ballad_title(options.ballad))
    if options.variant:
        words.append(options.variant.replace("+", " "))
    if options.difficulty != "normal":
        words.append(options.difficulty)
    if options.rank:
        words.append(f"rank {options.rank}")
    else:
        if options.powers and options.ballad is None and not options.traits.powers:
            words.append("powers")
        if options.omens:
            words.append("omens")
    if len(options.twists) > 2:
        return [*words, f"{len(options.twists)} twists"]
    return words + [name.replace("-", " ").capitalize() for name in options.twists]


def ballad_title(name: str) -> str:
    """A player's own goes by its file's name, until it is dealt."""
    if name in BALLADS:
        return BALLADS[name].title
    return clean(name.removesuffix(".toml"), TITLE_LENGTH)


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
