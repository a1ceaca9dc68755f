"""What can be said of one finished game, whichever of the two it is."""

from collections.abc import Callable, Sequence
from math import sqrt

from msgspec import Struct

from engine import State

Names = Sequence[str]
Seats = tuple[int, ...]


class Gamble(Struct, frozen=True):
    chance: float
    came_off: bool


class Luck(Struct, frozen=True):
    """The uncertain moves of a game, against their odds."""

    gambles: tuple[Gamble, ...] = ()

    @property
    def won(self) -> int:
        return sum(gamble.came_off for gamble in self.gambles)

    @property
    def expected(self) -> float:
        return sum(gamble.chance for gamble in self.gambles)

    @property
    def deviations(self) -> float:
        """By how many standard deviations the player beat the odds."""
        variance = sum(gamble.chance * (1 - gamble.chance) for gamble in self.gambles)
        return (self.won - self.expected) / sqrt(variance) if variance else 0.0

    @property
    def verdict(self) -> str:
        if abs(self.won - self.expected) < 0.75 or abs(self.deviations) < 0.6:
            return "Fair"
        if abs(self.deviations) < 1.5:
            return "A little lucky" if self.deviations > 0 else "A little unlucky"
        return "Lucky" if self.deviations > 0 else "Unlucky"

    def __str__(self) -> str:
        if not self.gambles:
            return "Nothing was left to chance."
        tried = f"{len(self.gambles)} gamble{'' if len(self.gambles) == 1 else 's'}"
        return f"{self.verdict}: {self.won} of {tried} came off; the odds said {self.expected:.1f}."


class DayTally(Struct, frozen=True):
    freed: int
    held: int
    """How many villagers the day began with."""


class Aim(Struct, frozen=True):
    """A ballad's goal, or its flourish."""

    label: str
    sentence: str
    done: bool

    def __str__(self) -> str:
        return f"{self.label}, {'done' if self.done else 'not done'}: {self.sentence}"


class Scorecard(Struct, frozen=True, kw_only=True):
    """As the people in some seats see the game. With no seats, as a watcher does."""

    won: bool
    headline: str
    margin: str
    close: bool
    """It was lost, and only just."""
    haul: str
    """The villagers freed, or the robberies and thefts."""
    days: tuple[DayTally, ...] = ()
    best_moment: str
    luck: Luck
    standings: tuple[str, ...]
    """A sentence on each seat's last band or hideout."""
    points: tuple[tuple[str, int], ...]
    """What the score is made of."""
    feats: tuple[str, ...]
    """The names of those that this game earns."""
    story: str = ""
    """How a ballad ends. The fields from here on are a ballad's alone."""
    aims: tuple[Aim, ...] = ()
    flourish: bool = False

    @property
    def score(self) -> int:
        return sum(points for _, points in self.points)


Scoring = Callable[[State, Names, Seats], Scorecard]
"""Works a scorecard out, by replaying the finished game. Each game has its own."""
