"""The book of ballads, as one player has it, with their own ballads at the back."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine import BALLADS, Options, PackError
from engine.rescue import goals
from engine.rescue.ballads import greenwood, reading
from engine.rescue.cards import Card
from engine.rescue.lore import Ballad
from engine.setup import named_ballad
from robin_tui.deals.catalogue import GameRequest, usual_seats
from robin_tui.menus.setup import BalladDraft
from robin_tui.results import book, ladder
from robin_tui.results.book import Record
from robin_tui.session.dialogs import Notice
from robin_tui.session.options import Next
from robin_tui.session.profile import Profile
from robin_tui.storage.results import Result
from robin_tui.text.errors import RobinError
from robin_tui.text.names import TITLE_LENGTH, clean
from robin_tui.text.words import capital, sentence, some

TITLE = "The book of ballads"
OWN = "Other ballads"
"""The heading of those in the player's folder, or the host's."""
MOST_PROBLEMS = 3
ROBIN = Card("robin", "Robin Hood")


@dataclass(frozen=True, eq=False)
class Leaf:
    """One ballad's page."""

    name: str
    """As `Options.ballad` has it."""
    title: str
    chapter: str
    record: Record
    face: Card
    """Its companion, or whoever else it is about."""
    ballad: Ballad | None = None
    """None if its file cannot be read."""
    knack: str = ""
    """Its companion's."""
    file: Path | None = None
    obstacle: str = ""
    """Why it cannot be played."""

    @property
    def state(self) -> str:
        return str(self.record) if self.ballad else "cannot be read"

    @property
    def story(self) -> str:
        return self.ballad.story if self.ballad else self.obstacle

    @property
    def aims(self) -> list[tuple[str, str, bool]]:
        """The goal and the flourish: each one's label and sentence, and whether it is won."""
        if self.ballad is None:
            return []
        aims = [("Goal", goals.sentence(self.ballad.goal), self.record.won)]
        if flourish := self.ballad.flourish:
            aims.append(("Flourish", goals.sentence(flourish), self.record.mark == "flourish"))
        return aims

    @property
    def length(self) -> str:
        return capital(some(len(self.ballad.days), "day")) if self.ballad else ""

    @property
    def prize(self) -> str:
        """What stands before its companion's name; empty if it has none."""
        if self.ballad is None or not self.ballad.companion:
            return ""
        return "Your companion" if self.record.won else "Companion to win"

    def sentences(self) -> list[str]:
        told = [self.story, *(f"{label}: {text}" for label, text, _ in self.aims)]
        if self.length:
            told.append(f"{self.length}.")
        if self.prize:
            told.append(f"{self.prize}: {self.face.name}. {self.knack}")
        return told


class Book:
    def __init__(self, profile: Profile, like: GameRequest | None = None) -> None:
        """It waits for the disk."""
        self.profile = profile
        _catch_up(profile)
        results = profile.storage.results.all()
        self.leaves = _leaves(results)
        self.leaves += [_own_leaf(path, results) for path in profile.storage.ballads()]
        self.tally = book.tally(results)
        due = book.due(results)
        self.due = next((leaf for leaf in self.leaves if leaf.name == due), self.leaves[0])
        sizes = [result.players for result in results if result.ballad and result.players]
        players = sizes[-1] if sizes else ladder.PLAYERS
        usual = usual_seats(Options("rescue", players), profile.settings.name, ladder.ALLY)
        self._seats = (like.seats if like else usual)[: reading.OUTLAWS]

    def chapters(self) -> dict[str, list[Leaf]]:
        chapters: dict[str, list[Leaf]] = {}
        for leaf in self.leaves:
            chapters.setdefault(leaf.chapter, []).append(leaf)
        return chapters

    def begin(self, leaf: Leaf) -> Next:
        """The form that says who plays."""
        if leaf.obstacle:
            return Notice(leaf.title, leaf.obstacle)
        options = Options("rescue", len(self._seats), ballad=leaf.name)
        request = GameRequest(options, self._seats, pack=leaf.file)
        return BalladDraft(self.profile, request, leaf.title)


def _catch_up(profile: Profile) -> None:
    """In case a crash came between the last game's last move and its result."""
    for entry in profile.storage.saves.list()[:1]:
        if entry.summary and entry.summary.ballad and entry.summary.finished:
            with suppress(RobinError):
                profile.launcher.read(entry.path)


def _leaves(results: Sequence[Result]) -> list[Leaf]:
    content = greenwood.content()
    leaves: list[Leaf] = []
    for name, record in book.records(results).items():
        ballad = BALLADS[name]
        face = content.companion(ballad.companion)
        obstacle = "" if record.is_open else f"Win {leaves[-1].title} first."
        knack = content.book[face.rule].sentence
        leaves.append(
            Leaf(name, ballad.title, ballad.chapter, record, face, ballad, knack, None, obstacle)
        )
    return leaves


def _own_leaf(path: Path, results: Sequence[Result]) -> Leaf:
    name = str(named_ballad(path, None)[0])
    record = book.record_of(name, results)
    try:
        script = reading.read(path)
    except PackError as error:
        title = clean(path.name, TITLE_LENGTH)
        return Leaf(name, title, OWN, record, ROBIN, file=path, obstacle=_faults(error))
    face = next(iter(script.cast.villagers + script.cast.officers), ROBIN)
    return Leaf(name, script.ballad.title, OWN, record, face, script.ballad, file=path)


def _faults(error: PackError) -> str:
    problems = error.problems
    told = [sentence(problem) for problem in problems[:MOST_PROBLEMS]]
    if others := len(problems) - len(told):
        told.append(f"robin pack check names {some(others, 'more problem')}.")
    return clean(" ".join(told))
