"""A series of games between bots. Each game follows from the series' seed and its number."""

import hashlib
from collections import Counter
from pathlib import Path
from time import process_time_ns

from msgspec import Struct, field

import engine
from robin_tui.errors import RobinError
from robin_tui.simulation.figures import Counts, figures_of


class Tally(Struct):
    """What has been counted in some of the games."""

    games: int = 0
    counts: Counts = field(default_factory=Counter)
    longest: Counter[str] = field(default_factory=Counter)
    """Each kind of bot's longest thought, in nanoseconds."""
    cards: set[str] = field(default_factory=set)
    """The card sets that were dealt from. A pack is read again for each game."""

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.counts.update(other.counts)
        self.longest |= other.longest
        self.cards |= other.cards
        if len(self.cards) > 1:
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

    def seed_for(self, purpose: str) -> int:
        """A one-way hash, so that a bot's seed says nothing of the deal's."""
        return int.from_bytes(hashlib.sha256(f"{self.seed}/{purpose}".encode()).digest()[:16])

    def deal(self, number: int) -> engine.State:
        seed = self.seed_for(f"deal {number}")
        return engine.new_game(
            self.game, len(self.seats), seed, self.difficulty, self.variant, pack=self.pack
        )

    def bots(self, number: int) -> list[engine.Bot]:
        return [
            engine.new_bot(self.game, name, self.seed_for(f"bot {number} {seat}"))
            for seat, name in enumerate(self.seats)
        ]

    def play(self, numbers: range) -> Tally:
        tally = Tally(games=len(numbers))
        for number in numbers:
            state, bots = self.deal(number), self.bots(number)
            tally.cards.add(state.options.cards)
            while (seat := state.to_act) is not None:
                state = state.apply(self._ask(bots[seat], state.view(seat), tally))
            assert state.outcome is not None
            tally.counts.update(("won", seat) for seat in state.outcome.winners)
            tally.counts.update(figures_of(self.game).count(state))
        return tally

    def _ask(self, bot: engine.Bot, view: engine.View, tally: Tally) -> engine.Action:
        # A forced move is no decision, and would flatter the mean.
        if not self.timing or len(view.legal) == 1:
            return bot.choose(view)
        assert view.seat is not None
        name, began = self.seats[view.seat], process_time_ns()
        action = bot.choose(view)
        spent = process_time_ns() - began
        tally.counts["decisions", name] += 1
        tally.counts["thought", name] += spent
        tally.longest[name] = max(tally.longest[name], spent)
        return action
