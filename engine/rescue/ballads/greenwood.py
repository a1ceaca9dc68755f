"""data/greenwood.toml: the variant's cards, roads and Sheriffs, which ballads can name too."""

import tomllib
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import PackError
from engine.rescue.ballads.cast import Cast, CastReader
from engine.rescue.cards import Card
from engine.rescue.effects.terms import Rulebook, rulebook
from engine.rescue.effects.twists import TWISTS
from engine.rescue.lore import Route
from engine.rescue.packs.pack import Adjustment
from engine.rescue.parsing import limits
from engine.rescue.parsing.findings import Findings
from engine.rescue.parsing.table import Table

FILE = Path(__file__).parent.parent / "data" / "greenwood.toml"
CLOCK = 2
"""The attacks from one scheme to the next. A lone outlaw has so few that each brings one."""
_CHANGES = range(-limits.ADJUSTMENT, limits.ADJUSTMENT + 1)


class Sheriff(Struct, frozen=True):
    name: str
    line: str
    portrait: str
    schemes: tuple[str, ...]

    def on(self, card: Card) -> Card:
        """A pack's Sheriff, with this one's name and face."""
        return replace(card, name=self.name, line=self.line, portrait=self.portrait)


class Content(Struct, frozen=True):
    cast: Cast
    companions: tuple[Card, ...]
    sheriffs: tuple[Sheriff, ...]
    routes: tuple[Route, ...]
    castles: dict[int, tuple[Adjustment, ...]]
    """By the length of the campaign, for one to five outlaws. It adds to the pack's."""

    @property
    def book(self) -> Rulebook:
        return rulebook(self.cast.rules)

    def companion(self, name: str) -> Card:
        return next(card for card in self.companions if card.name == name)


@cache
def content() -> Content:
    problems = Findings()
    file = Table(FILE.name, tomllib.loads(FILE.read_text("utf-8")), problems)
    reader = CastReader(file)
    companions = reader.villagers("companions")
    cast = reader.read()
    sheriffs = tuple(map(_sheriff, file.tables("sheriffs", "sheriff")))
    routes = tuple(map(_route, file.tables("roads", "road")))
    castles = dict(map(_castle, file.tables("castles", "castle")))
    file.finish()
    if messages := problems.messages():
        raise PackError(*messages)
    return Content(cast, companions, sheriffs, routes, castles)


def _sheriff(table: Table) -> Sheriff:
    return Sheriff(
        table.name("name"),
        table.text("line", limits.LINE_LENGTH),
        table.text("portrait", limits.PORTRAIT_LENGTH),
        tuple(table.texts("schemes", limits.NAME_LENGTH)),
    )


def _route(table: Table) -> Route:
    return Route(
        table.name("name"), table.number("richer", range(4)), table.words("twists", TWISTS)
    )


def _castle(table: Table) -> tuple[int, tuple[Adjustment, ...]]:
    changes = zip(*(table.numbers(key, _CHANGES) for key in ("castle", "courtyard")), strict=True)
    adjustments = tuple(Adjustment(castle=castle, courtyard=yard) for castle, yard in changes)
    return table.number("days", range(1, limits.DAYS + 1)), adjustments
