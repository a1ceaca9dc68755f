"""The figures that are being keyed in at one screen, before they become an entry."""

from dataclasses import dataclass, field
from typing import Any, Literal

from engine.rescue.cards import ATTRIBUTES, Card
from engine.tally import entries as said
from engine.tally.entries import TRACKERS, Entry
from robin_tui.tally import figures

Kind = Literal["band", "leader", "attack", "robin", "row", "sherwood"]
FIELDS: dict[Kind, tuple[str, ...]] = {
    "band": TRACKERS,
    "leader": TRACKERS[:-1],
    "robin": TRACKERS[:4],
    "row": ("red", "blue", *ATTRIBUTES),
    "sherwood": ("sherwood",),
}
LONGEST_SUM = 30


@dataclass
class Pad:
    kind: Kind
    seat: int
    fields: tuple[str, ...]
    """An attack's one field is its attribute."""
    at: int = 0
    typed: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.fields[self.at]

    @property
    def text(self) -> str:
        return self.typed.get(self.name, "")

    @property
    def corrects(self) -> bool:
        """Whether a figure can begin with a sign, to change what is there."""
        return self.kind in ("band", "leader", "sherwood")

    @property
    def is_last(self) -> bool:
        """Mead is brewed and not drawn, so Enter does not stop at it."""
        return self.fields[self.at + 1 :] in ((), ("mead",))

    def press(self, key: str) -> None:
        """A digit or a sign. A key that would give no figure that can be entered is refused."""
        text = self.text.rstrip("+-") if key in "+-" else self.text
        text += key
        if text.strip("+-"):
            figures.amount(text.rstrip("+-"))
        self.typed[self.name] = text[:LONGEST_SUM]

    def rub_out(self) -> None:
        self.typed[self.name] = self.text[:-1]

    def step(self, by: int) -> None:
        self.at = (self.at + by) % len(self.fields)

    def add(self, card: Card) -> None:
        """A leader is one card, and villagers add up."""
        for name in TRACKERS[:-1]:
            so_far = "" if self.kind == "leader" else self.typed.get(name, "").rstrip("+-")
            terms = [so_far.removeprefix("0"), str(card.value(name) or "")]
            self.typed[name] = "+".join(filter(None, terms)) or "0"

    def entry(self) -> Entry | None:
        """None while nothing is typed."""
        given: dict[Any, str] = {name: text.rstrip("+-") for name, text in self.typed.items()}
        given = {name: text for name, text in given.items() if text}
        if not given:
            return None
        match self.kind:
            case "band" | "leader":
                amounts = {name: figures.amount(text) for name, text in given.items()}
                return said.Count(self.seat, amounts, leader=self.kind == "leader")
            case "sherwood":
                return said.Sherwood(figures.amount(given["sherwood"]))
            case "attack":
                ((attribute, text),) = given.items()
                return said.Attack(attribute, figures.parts(text))
        values = {name: figures.whole(text) for name, text in given.items()}
        if self.kind == "robin":
            return said.Free(values)
        return said.Guards(values.pop("red", 0), values.pop("blue", 0), values)
