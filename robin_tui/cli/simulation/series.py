"""A series of games between bots. Each game follows from the series' seed and its number."""

import hashlib
import sys
from collections import Counter
from contextlib import redirect_stdout
from pathlib import Path
from time import process_time_ns

from msgspec import Struct, field

import engine
from engine.setup import named_ballad, start
from robin_tui.cli.simulation import rescue, treasure
from robin_tui.cli.simulation.figures import Counts, GameFigures
from robin_tui.live import own_bots
from robin_tui.text.errors import RobinError

FIGURES: dict[str, GameFigures] = {"rescue": rescue, "treasure": treasure}


class Totals(Struct):
    """What has been counted in some of the games."""

    games: int = 0
    counts: Counts = field(default_factory=Counter)
    longest: Counter[str] = field(default_factory=Counter)
    """Each kind of bot's longest thought, in nanoseconds."""
    cards: set[tuple[Path | None, str]] = field(default_factory=set)
    """Each pack, with the card set that it gave. A pack is read again for each game."""

    def add(self, other: "Totals") -> None:
        self.games += other.games
        self.counts.update(other.counts)
        self.longest |= other.longest
        self.cards |= other.cards
        if len(self.cards) > len(dict(self.cards)):
            raise RobinError("The pack changed while the bots were playing. Run the games again.")


class Series(Struct, frozen=True):
    game: str
    seats: tuple[str, ...]
    games: int
    seed: int
    difficulty: str | None = None
    variant: str | None = None
    pack: Path | None = None
    timing: bool = False
    twists: tuple[str, ...] = ()
    omens: bool = False
    powers: bool = False
    rank: int | None = None
    ballad: str | Path | None = None
    companions: tuple[str, ...] = ()

    def seed_for(self, purpose: str) -> int:
        """A one-way hash, so that a bot's seed says nothing of the deal's."""
        return int.from_bytes(hashlib.sha256(f"{self.seed}/{purpose}".encode()).digest()[:16])

    def deal(self, number: int) -> engine.State:
        ballad, file = named_ballad(self.ballad, self.pack)
        options = engine.Options(
            self.game,
            len(self.seats),
            self.difficulty or "normal",
            self.variant,
            twists=self.twists,
            omens=self.omens,
            powers=self.powers,
            rank=self.rank,
            ballad=ballad,
            companions=self.companions,
        )
        return start(options, self.seed_for(f"deal {number}"), file)

    def check(self) -> engine.State:
        """Refuse bad options and bots before any worker starts. Returns the first deal."""
        deal = self.deal(0)
        self.bots(0)
        return deal

    def bots(self, number: int) -> list[engine.Bot]:
        """The seats come from the command line, so a worker may load the bots that they name."""
        return [
            own_bots.new_bot(self.game, own_bots.load(name), self.seed_for(f"bot {number} {seat}"))
            for seat, name in enumerate(self.seats)
        ]

    def play(self, numbers: range) -> Totals:
        totals = Totals(games=len(numbers))
        for number in numbers:
            state = self.finish(number, totals)
            assert state.outcome is not None
            totals.counts.update(("won", seat) for seat in state.outcome.winners)
            totals.counts.update(FIGURES[self.game].count(state))
        return totals

    def finish(self, number: int, totals: Totals) -> engine.State:
        """One game, played to its end. What a bot prints must not get among the results."""
        state = self.deal(number)
        totals.cards.add((self.pack, state.options.cards))
        with redirect_stdout(sys.stderr):
            bots = self.bots(number)
            try:
                while (seat := state.to_act) is not None:
                    state = state.apply(self._ask(bots[seat], state.view(seat), totals))
            except own_bots.BotError as error:
                raise error.at(state, f"game {number + 1} of --seed {self.seed}") from error
        return state

    def _ask(self, bot: engine.Bot, view: engine.View, totals: Totals) -> engine.Action:
        # A forced move is no decision, and would flatter the mean.
        if not self.timing or len(view.legal) == 1:
            return bot.choose(view)
        assert view.seat is not None
        name = self.seats[view.seat]
        began = process_time_ns()
        action = bot.choose(view)
        spent = process_time_ns() - began
        totals.counts["decisions", name] += 1
        totals.counts["thought", name] += spent
        totals.longest[name] = max(totals.longest[name], spent)
        return action
