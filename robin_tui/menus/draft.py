"""A game that is being set up: the rows of its form, and the request that their answers make."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from robin_tui.deals import deal_codes
from robin_tui.deals.catalogue import CATALOGUE, GameRequest, game_name
from robin_tui.deals.seating import Seat, new_seat
from robin_tui.menus import setup_options
from robin_tui.menus.setup_options import SEAT_KINDS, Choice
from robin_tui.text.errors import RobinError
from robin_tui.text.names import NAME_LENGTH, clean

MOST_SEATS = 6
TWIST_ROWS = 4
ABOUT_SEED = "A number, or a friend's deal code. Such a game is left out of your results."


class Field(NamedTuple):
    """One row. It has choices, or a line of text, or both."""

    name: str
    label: str = ""
    about: str = ""
    among: Mapping[Any, str] = {}
    chosen: Any = None
    length: int = 0
    """Of its text; 0 if it has none."""
    blank: str = ""
    """What empty text stands for."""
    shown: bool = True
    abouts: Sequence[str] = ()
    """What each of the choices means."""


def choice_field(name: str, label: str, choices: Sequence[Choice], chosen: Any) -> Field:
    about = next(choice.about for choice in choices if choice.value == chosen)
    among = {choice.value: choice.label for choice in choices}
    return Field(name, label, about, among, chosen, abouts=[choice.about for choice in choices])


class Draft:
    """The defaults make a good game."""

    heading = "New game"
    verb = "Start"
    """On the button that finishes it."""

    def __init__(
        self, name: str = "", packs: Sequence[Path] = (), like: GameRequest | None = None
    ) -> None:
        self.packs = packs
        self.pack: Path | None = None
        self.options = like.options if like else setup_options.usual_options(next(iter(CATALOGUE)))
        self.kinds = self._usual_kinds()
        self.texts = {"seat0": name}
        """What is typed in each field, by its name."""
        self._deal: GameRequest | None = None
        """That of the code in Seed."""
        for index, seat in enumerate(like.seats if like else ()):
            self.kinds[index], self.texts[f"seat{index}"] = seat.bot or "human", seat.name

    def _usual_kinds(self) -> list[str]:
        return [*CATALOGUE[self.options.game].seats, *["greedy"] * MOST_SEATS][:MOST_SEATS]

    def seat_kinds(self) -> Sequence[Choice]:
        return [kind for kind in SEAT_KINDS if kind.value != "novice" or not self._has_leaders]

    @property
    def _has_leaders(self) -> bool:
        return CATALOGUE[self.options.game].has_leaders

    def set(self, name: str, value: Any) -> None:
        if name.startswith("seat"):
            self.kinds[int(name[-1])] = value
        elif name.startswith("twist"):
            twists = [*self.options.twists, None]
            twists[int(name[-1])] = value
            self.options = setup_options.changed(
                self.options, "twists", tuple(filter(None, twists))
            )
        elif name == "pack":
            self.pack = value
        else:
            self.options = setup_options.changed(self.options, name, value)
        if name == "game":
            self.kinds, self.pack = self._usual_kinds(), None

    def type(self, name: str, text: str) -> None:
        """A deal code in Seed fills the form in with its deal's options."""
        changed = text != self.texts.get(name, "")
        self.texts[name] = text
        if name == "seed" and changed:
            self._deal = None
            with suppress(RobinError):  # It may be half typed. Start says what is wrong.
                self._fill_in(deal_codes.find(text, self.packs))

    def _fill_in(self, deal: GameRequest) -> None:
        if deal.options.game != self.options.game:
            self.set("game", deal.options.game)
        self.options = deal.options
        self.pack = deal.pack
        self._deal = deal

    def _about_seed(self) -> str:
        if self._deal is None:
            return ABOUT_SEED
        return f"The form now shows that deal: {game_name(self._deal.options, self._deal.daily)}."

    def fields(self) -> list[Field]:
        """Always the same ones in the same order, though not all are `shown`."""
        options, listing = self.options, CATALOGUE[self.options.game]
        settings = {setting.field: setting for setting in setup_options.settings(options)}

        def option(name: str) -> Field:
            if (setting := settings.get(name)) is None:
                return Field(name, among={None: ""}, shown=False)
            return choice_field(name, setting.label, setting.choices, getattr(options, name))

        starters = {seat: self.seats()[seat].name for seat in setup_options.starters(options)}
        packs = {None: "Built in"} | {pack: clean(pack.name) for pack in self.packs}
        has_packs = listing.has_packs and bool(self.packs)
        twists = settings["twists"].choices if "twists" in settings else ()
        return [
            *map(option, ("game", "variant", "difficulty", "players")),
            *map(self.seat_field, range(MOST_SEATS)),
            Field(
                "first",
                "Who starts",
                listing.starter,
                {None: "Draw lots"} | starters,
                options.first,
            ),
            *map(option, ("open_draft", "powers", "omens", "rank")),
            *(self._twist_field(row, twists) for row in range(TWIST_ROWS)),
            Field(
                "pack", "Cards", "Packs from the packs folder.", packs, self.pack, shown=has_packs
            ),
            Field(
                "seed", "Seed", self._about_seed(), length=deal_codes.LONGEST, blank="A fresh deal"
            ),
        ]

    def seat_field(self, index: int) -> Field:
        label = f"  {setup_options.seat_label(self.options, index)}"
        field = choice_field(f"seat{index}", label, self.seat_kinds(), self.kinds[index])
        return field._replace(
            about=f"{field.about} Type to give a name.",
            length=NAME_LENGTH,
            blank=self.seat(index, "").name,
            shown=index < self.options.players,
        )

    def _twist_field(self, row: int, twists: Sequence[Choice]) -> Field:
        """A row for each twist that is chosen, and one more."""
        chosen = self.options.twists
        own = chosen[row] if row < len(chosen) else None
        free = [twist for twist in twists if twist.value == own or twist.value not in chosen]
        none = Choice(None, "None", "A rule that holds for the whole campaign.")
        field = choice_field(f"twist{row}", "  and" if row else "Twist", [none, *free], own)
        return field._replace(shown=bool(twists) and row <= len(chosen))

    def seat(self, index: int, name: str) -> Seat:
        return new_seat(index, self.kinds[index], name)

    def seats(self) -> tuple[Seat, ...]:
        names = (self.texts.get(f"seat{index}", "") for index in range(self.options.players))
        return tuple(self.seat(index, name) for index, name in enumerate(names))

    def request(self) -> GameRequest:
        typed = self.texts.get("seed", "").strip()
        if typed and not typed.removeprefix("-").isdecimal():
            deal = self._deal or deal_codes.find(typed, self.packs)
            deal_codes.check_unchanged(deal, self.options, self.pack)
            return replace(deal, seats=self.seats())
        return GameRequest(self.options, self.seats(), int(typed) if typed else None, self.pack)
