"""Cards and layouts (rules 1–6)."""

from functools import cached_property
from itertools import groupby
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Attribute = Literal["wit", "brawn", "stealth"]
Skill = Literal["cookery", "scouting", "prayer"]
Colour = Literal["blue", "red"]
Tier = Literal["bronze", "silver", "gold"]
Kind = Literal[
    "leader", "starting", "bronze", "silver", "gold", "robin", "blue", "red", "castle", "sheriff"
]

ATTRIBUTES: tuple[Attribute, ...] = ("wit", "brawn", "stealth")
SKILLS: tuple[Skill, ...] = ("cookery", "scouting", "prayer")
COLOURS: tuple[Colour, ...] = ("blue", "red")
TIERS: tuple[Tier, ...] = ("bronze", "silver", "gold")
DIFFICULTIES = ("easy", "normal", "hard", "legend")


class Card(Struct, frozen=True, order=True, omit_defaults=True, cache_hash=True):
    """Any card. A skill's field counts the tokens that it brings."""

    kind: Kind
    name: str = ""
    wit: int = 0
    brawn: int = 0
    stealth: int = 0
    jolliness: int = 0
    cookery: int = 0
    scouting: int = 0
    prayer: int = 0
    face_down: bool = False
    """True only of the two `BACKS`, which stand on the board for guards that nobody has seen."""
    portrait: str = ""
    line: str = ""
    """A pack's own choice of picture, and its line of flavour."""
    power: str = ""
    """The name of a leader's power, in a game with powers."""
    printed: tuple[int, ...] = ()
    """A guard's own Wit, Brawn and Stealth, while a twist changes them."""
    rule: str = ""
    """The name of a villager's knack, or of an officer's rule."""
    family: str = ""

    def value(self, attribute: str) -> int:
        value: int = getattr(self, attribute)
        return value

    @property
    def as_printed(self) -> "Card":
        if not self.printed:
            return self
        wit, brawn, stealth = self.printed
        return replace(self, wit=wit, brawn=brawn, stealth=stealth, printed=())

    def raised(self, wit: int, brawn: int, stealth: int) -> "Card":
        """With these amounts added to its values. None is lowered below 1."""
        return replace(
            self,
            wit=_raised(self.wit, wit),
            brawn=_raised(self.brawn, brawn),
            stealth=_raised(self.stealth, stealth),
        )

    @property
    def officer(self) -> bool:
        """A red guard with a name and a rule, who is in no deck and always lies face up."""
        return self.kind == "red" and bool(self.rule)

    @property
    def fixed(self) -> bool:
        """The Castle and the Sheriff, whom Prayer cannot touch."""
        return self.kind in ("castle", "sheriff")


def _raised(value: int, by: int) -> int:
    return max(min(1, value), value + by)


BACKS: dict[str, Card] = {colour: Card(colour, face_down=True) for colour in COLOURS}


class RowPlan(Struct, frozen=True, omit_defaults=True):
    villagers: tuple[Tier, ...]
    blue: int
    red: int
    twists: tuple[str, ...] = ()
    """In force on the days that use this layout, whichever of its rows names them."""
    prisoners: tuple[str, ...] = ()
    """Villagers by name, besides those by tier."""
    officers: tuple[str, ...] = ()
    up: int = 0
    """How many more of its guards are dealt face up."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.prisoners + self.officers


Layout = tuple[RowPlan, ...]


class Kit(Struct, frozen=True, dict=True):
    """The cards and layouts of one game, fitted to its players, difficulty and variant."""

    name: str
    cards: tuple[Card, ...]
    layouts: tuple[tuple[Layout, ...], ...]
    """The candidates for each period: Days 1–2, Days 3–4, the castle."""

    def of(self, kind: Kind) -> tuple[Card, ...]:
        return self._by_kind.get(kind, ())

    @cached_property
    def _by_kind(self) -> dict[Kind, tuple[Card, ...]]:
        ordered = groupby(sorted(self.cards), key=lambda card: card.kind)
        return {kind: tuple(cards) for kind, cards in ordered}
