"""A pack's contents, and the kit that one game takes from them."""

import hashlib

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.errors import OptionsError
from engine.rescue.cards import DIFFICULTIES, Card, Kit, Layout
from engine.rescue.variants import CAMPAIGNS

ADJUSTABLE = (*DIFFICULTIES, *(name for name in CAMPAIGNS if name and "+" not in name), "powers")


class Adjustment(Struct, frozen=True):
    """How a difficulty, a variant or powers change the last day. All of it shows on the table."""

    castle: int = 0
    """Added to each of the Castle's values."""
    sheriff: int = 0
    wall: int = 0
    """Blue guards more, or fewer."""
    courtyard: int = 0

    def applied_to(self, card: Card) -> Card:
        if not card.fixed:
            return card
        by = getattr(self, card.kind)
        return card.raised(by, by, by)


class Layouts(Struct, frozen=True):
    """The layouts for one number of outlaws."""

    days_1_2: tuple[Layout, ...]
    days_3_4: tuple[Layout, ...]
    day_5: tuple[Layout, ...]
    short_castle: tuple[Layout, ...]
    adjust: dict[str, Adjustment]
    """By a name in `ADJUSTABLE`. A game gets the sum of all that it has."""

    def castle_layouts(
        self, difficulty: str, variant: str | None, powers: bool = False
    ) -> tuple[Layout, ...]:
        change = self.adjustment(difficulty, variant, powers)
        return tuple(
            (
                replace(wall, blue=max(0, wall.blue + change.wall)),
                replace(yard, blue=max(0 if yard.red else 1, yard.blue + change.courtyard)),
                last,
            )
            for wall, yard, last in getattr(self, CAMPAIGNS[variant].castle_layouts)
        )

    def adjustment(self, difficulty: str, variant: str | None, powers: bool = False) -> Adjustment:
        names = [difficulty, *CAMPAIGNS[variant].traits().parts]
        if powers:
            names.append("powers")
        changes = [self.adjust.get(name, Adjustment()) for name in names]
        return Adjustment(
            castle=sum(change.castle for change in changes),
            sheriff=sum(change.sheriff for change in changes),
            wall=sum(change.wall for change in changes),
            courtyard=sum(change.courtyard for change in changes),
        )


class Pack(Struct, frozen=True):
    name: str
    cards: tuple[Card, ...]
    plans: dict[int, Layouts]
    """By the number of outlaws."""

    @property
    def title(self) -> str:
        """The name with a fingerprint of the contents, so that two people can compare sets."""
        content = msgspec.json.encode(
            [sorted(self.cards), sorted(self.plans.items())], order="sorted"
        )
        return f"{self.name} {hashlib.sha256(content).hexdigest()[:6]}"

    def kit(self, outlaws: int, difficulty: str, variant: str | None, powers: bool = False) -> Kit:
        if outlaws not in self.plans:
            counts = ", ".join(map(str, sorted(self.plans)))
            raise OptionsError(f"{self.name} has layouts for {counts} outlaws, not for {outlaws}.")
        plans = self.plans[outlaws]
        change = plans.adjustment(difficulty, variant, powers)
        cards = tuple(map(change.applied_to, self.cards))
        last = plans.castle_layouts(difficulty, variant, powers)
        # The pack's check covers each variant alone. Two together can ask for more.
        needed = max(sum(row.blue for row in layout) for layout in last)
        if needed > (held := sum(card.kind == "blue" for card in cards)):
            raise OptionsError(f"This castle takes {needed} blue guards; {self.name} has {held}.")
        return Kit(self.title, cards, (plans.days_1_2, plans.days_3_4, last))
