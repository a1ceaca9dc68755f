"""Playouts that also note what came of them, for a hint's plan and its reasons."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.flow import Steps
from engine.game import Event
from engine.judge.advice import Feat, Help
from engine.judge.comparison import Fact
from engine.rescue import events
from engine.rescue.board import COURTYARD, WALL, Board
from engine.rescue.bots.playout import Playouts
from engine.rescue.bots.search import renown_lead
from engine.rescue.game import campaign
from engine.rescue.rules import named
from engine.rescue.rules.castle import sheriff_beaten
from engine.rescue.rules.days import Campaign
from engine.rescue.view import RescueView

LIKELY = 0.3
"""The share of the deals in which a row must fall to be part of a plan."""
FEWEST = 16
"""With fewer deals than this, nothing is said of a row."""
MOSTLY = 0.7
"""In what share of those it must fall in one way, for that way to be named."""


class Fall(NamedTuple):
    """How a row was cleared on one deal."""

    row: int
    seat: int
    means: str
    helped: frozenset[Help]
    at_once: bool
    """By the move that is being tried."""


class Notes:
    """What happens in one playout."""

    def __init__(self, board: Board) -> None:
        self.facts: dict[Fact, float] = {}
        self.falls: list[Fall] = []
        self._guarded = {index for index, row in enumerate(board.rows) if row.guards}
        self._officers = [(row, officer.name) for row, _, officer in named.standing(board)]
        self._mover = board.to_act
        self._at_once = True
        self._begun = 0
        """How many events the move that is being tried has caused."""

    def take(self, play: Campaign) -> None:
        """Call this after each move."""
        board = play.board
        if self._at_once:
            self._begun = len(play.events)
        for row in sorted(self._guarded):
            if board.rows and not board.rows[row].guards:
                self._guarded.remove(row)
                self.falls.append(self._fall(play.events, row))
                self.facts["falls", row] = 1.0
        for row, name in self._officers:
            if any(officer.name == name for officer in board.fallen):
                self.facts["officer", row] = 1.0
        # Pressing on belongs to the Wit attack that began it.
        self._at_once = self._at_once and board.pending is not None and board.phase == "turn"
        seat = board.turn.seat
        last_turn = board.at_castle and board.phase == "turn" and board.next_to_attack is None
        if last_turn and ("guards", seat) not in self.facts:
            self.facts["guards", seat] = len(board.rows[WALL].guards + board.rows[COURTYARD].guards)
            self.facts["passed", seat] = board.band.brawn + board.band.jolliness
        self.facts["mead", None] = sum([band.cookery + band.mead for band in board.bands])
        self.facts["sheriff", None] = sheriff_beaten(board)

    def _fall(self, happened: Sequence[Event], row: int) -> Fall:
        seat, means = next(_blows(happened))
        helped = frozenset(self._helps(happened, row, seat, means))
        return Fall(row, seat, means, helped, self._at_once)

    def _helps(self, happened: Sequence[Event], row: int, seat: int, means: str) -> Iterator[Help]:
        for event in happened[self._begun :]:
            match event:
                case events.GuardMoved(source=source, owner=owner) if source == row:
                    yield Help("prayer", owner)
                case events.PrayedAway(owners=owners) if event.row == row:
                    yield from (Help("prayer", owner) for owner in owners)
                case events.Cooked(owner=owner) if (event.seat, event.attribute) == (seat, means):
                    yield Help("cookery", owner)
                case events.TurnEnded(heir=heir) if heir == seat and means == "brawn":
                    if event.brawn and event.seat == self._mover:
                        yield Help("brawn", event.seat)


def _blows(happened: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """Who took guards from a row, and with what, the latest first."""
    for event in reversed(happened):
        if isinstance(event, events.AttackWon):
            yield event.seat, event.attribute
        elif isinstance(event, events.PrayedAway | events.GuardMoved):
            yield event.seat, "prayer"


class Watching(Playouts):
    """It stops at night whatever the cards, since a hint tells only of today."""

    def __init__(self, view: RescueView, seat: int) -> None:
        super().__init__(view, seat)
        self.is_the_judge = self.until_night or self.board.last_day
        """Whether its results are those that the chance to win is made of."""
        self.until_night = not self.board.last_day
        self._notes: dict[Steps, dict[int, Notes]] = {}

    def result(self, deal: int, steps: Steps) -> float:
        return self.notes(deal, steps).facts["wins", None]

    def notes(self, deal: int, steps: Steps) -> Notes:
        known = self._notes.setdefault(steps, {})
        if deal not in known:
            play = campaign(self.deal(deal))
            play.until_night = self.until_night
            notes = known[deal] = Notes(play.board)
            notes.facts["wins", None] = self.play_on(play, steps, deal, notes.take)
            if not play.board.lending and self.seat < len(play.board.outlaws):
                notes.facts["renown", None] = renown_lead(play.board, self.seat)
        return known[deal]

    def sequel(self, steps: Steps) -> tuple[Feat, ...]:
        """The rows that later moves are likely to clear, on the deals that have been played."""
        if self.view.secret:
            return ()  # What the outlaws will do is no plan of the Sheriff's.
        played = self._notes.get(steps, {}).values()
        feats = []
        for row in range(len(self.board.rows)):
            falls = [fall for notes in played for fall in notes.falls if fall.row == row]
            later = [fall for fall in falls if not fall.at_once]
            at_once = len(falls) - len(later)
            deals = len(played) - at_once
            if deals >= FEWEST and len(later) >= LIKELY * deals:
                feats.append(replace(_feat(later, deals), failing=bool(at_once)))
        return tuple(feats)


def _feat(falls: Sequence[Fall], deals: int) -> Feat:
    """As exactly as holds for most of them. The share is of the falls that fit the description."""
    row = falls[0].row
    (seat, means), count = Counter((fall.seat, fall.means) for fall in falls).most_common(1)[0]
    if count >= MOSTLY * len(falls):
        alike = [fall for fall in falls if (fall.seat, fall.means) == (seat, means)]
        return Feat(row, count / deals, seat, means, _usual_helps(alike, means))
    seat, count = Counter(fall.seat for fall in falls).most_common(1)[0]
    if count >= MOSTLY * len(falls):
        alike = [fall for fall in falls if fall.seat == seat]
        return Feat(row, count / deals, seat, "", _usual_helps(alike, ""))
    return Feat(row, len(falls) / deals, None, "", _usual_helps(falls, ""))


def _usual_helps(falls: Sequence[Fall], means: str) -> tuple[Help, ...]:
    """Prayer comes first, since it is the least likely to be thought of."""
    counts = Counter(help for fall in falls for help in sorted(fall.helped))
    usual = [help for help, count in counts.items() if 2 * count > len(falls)]
    usual = [help for help in usual if (help.what, means) != ("prayer", "prayer")]
    return tuple(sorted(usual, key=lambda help: (help.what != "prayer", help)))
