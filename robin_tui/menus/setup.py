"""A game that is being set up: the rows of its form, and the request that their answers make."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from engine import Options
from engine.game import rules_of
from robin_tui.deals import deal_codes
from robin_tui.deals.catalogue import CATALOGUE, GameRequest, game_name
from robin_tui.deals.seating import Seat, new_seat
from robin_tui.menus import setup_ballads, setup_options
from robin_tui.menus.forms import MORE, Choice, Field, Form
from robin_tui.menus.settings import SETTINGS
from robin_tui.menus.setup_options import SEAT_KINDS
from robin_tui.results import book, ladder
from robin_tui.session.options import Next
from robin_tui.session.profile import Profile
from robin_tui.storage.results import Result
from robin_tui.text.errors import RobinError
from robin_tui.text.names import NAME_LENGTH, clean
from robin_tui.text.words import listed

MOST_SEATS = 6
SEATS = "Who sits where"
ABOUT_SEED = "A number, or a friend's deal code. Such a game is left out of your results."


class Draft(Form):
    """The defaults make a good game."""

    heading = "New game"
    verb = "Start"
    about_verb = "Go ahead, as set below."
    welcomes = True
    """A newcomer's game begins with their own turn, and has tips."""
    offers_ballads = False
    """Otherwise the book is the way to them, and the form shows only one that is chosen."""

    def __init__(self, profile: Profile, like: GameRequest | None = None) -> None:
        self.profile = profile
        self.packs: Sequence[Path] = profile.storage.packs()
        self.ballads: Sequence[Path] = profile.storage.ballads()
        self.pack = like.pack if like else None
        """Or the file of the player's own ballad."""
        self.options = like.options if like else setup_options.usual_options(next(iter(CATALOGUE)))
        self.unfolded = setup_options.goes_further(self.options)
        self._is_first_game = like is None and self.welcomes and profile.is_newcomer
        if self._is_first_game:
            self.options = replace(self.options, first=0)
        self.allies = profile.settings.allies
        self.kinds = self.usual_kinds()
        self.texts = {"seat1": profile.settings.name}
        """What is typed in each field, by its name."""
        self._deal: GameRequest | None = None
        """That of the code in Seed."""
        self._bad_code = ""
        for index, seat in enumerate(like.seats if like else ()):
            self.kinds[index] = seat.bot or "human"
            self.texts[f"seat{index + 1}"] = seat.name

    @cached_property
    def results(self) -> list[Result]:
        """They say what the player has won. Most games are set up without reading them."""
        return self.profile.storage.results.all()

    # The answers

    async def set(self, name: str, value: Any) -> None:
        if name.startswith("seat"):
            self.kinds[int(name[-1]) - 1] = value
            if self.seat(int(name[-1]) - 1, "").bot and not self._deal:
                self.options = setup_options.changed(self.options, f"companion{name[-1]}", "")
        elif name == "pack":
            self.pack = value
        elif name == "allies":
            self.allies = value
        else:
            self._take_options(setup_options.changed(self.options, name, value))
            if name == "ballad":
                self.pack = setup_ballads.file_of(value, self.ballads)

    async def type(self, name: str, text: str) -> None:
        """A deal code in Seed fills the form in with its deal's options."""
        if text == self.texts.get(name, ""):
            return
        self.texts[name] = text
        if name != "seed":
            return
        self._deal = None
        self._bad_code = ""
        if text.strip() and not text.strip().removeprefix("-").isdecimal():
            try:
                self._deal = deal_codes.find(text, [*self.packs, *self.ballads])
            except RobinError as error:
                self._bad_code = str(error)
            else:
                self._take_options(self._deal.options)
                self.pack = self._deal.pack

    def _take_options(self, options: Options) -> None:
        """Not every bot plays both games, so another game has its own usual table."""
        is_another_game = options.game != self.options.game
        self.options = options
        if is_another_game:
            self.kinds = self.usual_kinds()
            self.pack = None

    async def finish(self) -> Next:
        return await self.profile.start(self.request())

    def request(self) -> GameRequest:
        if problem := self.problem():
            raise RobinError(problem)
        if self._deal:
            return replace(self._deal, seats=self.seats(), allies=self.allies)
        typed = self.texts.get("seed", "").strip()
        seed = int(typed) if typed else None
        request = GameRequest(self.options, self.seats(), seed, self.pack, allies=self.allies)
        alone = sum(seat.bot is None for seat in request.seats) == 1
        return replace(request, tips=self._is_first_game and alone)

    # The seats

    def usual_kinds(self) -> list[str]:
        return [*CATALOGUE[self.options.game].seats, *["greedy"] * MOST_SEATS][:MOST_SEATS]

    def seat_kinds(self) -> Sequence[Choice]:
        has_leaders = CATALOGUE[self.options.game].has_leaders
        return [kind for kind in SEAT_KINDS if kind.value != "novice" or not has_leaders]

    def seat(self, index: int, name: str) -> Seat:
        return new_seat(index, self.kinds[index], name)

    def seats(self) -> tuple[Seat, ...]:
        indices = range(self.options.players)
        return tuple(self.seat(index, self.texts.get(f"seat{index + 1}", "")) for index in indices)

    # The rows

    def summary(self) -> str:
        return f"{game_name(self.options)}, for {listed(seat.name for seat in self.seats())}"

    def fields(self) -> list[Field]:
        listing = CATALOGUE[self.options.game]
        seats = self.seats()
        starters = [Choice(None, "Draw lots")]
        starters += [Choice(at, seats[at].name) for at in setup_options.starters(self.options)]
        packs = [Choice(None, "Built in"), *(Choice(p, clean(p.name)) for p in self.packs)]
        has_packs = listing.has_packs and bool(self.packs) and self.options.ballad is None
        has_allies = listing.has_leaders and any(seat.bot for seat in seats)
        game, *basics = setup_options.basic_fields(self.options)
        return [
            game,
            self._ballad_field(),
            *basics,
            *map(self.seat_field, range(MOST_SEATS)),
            *map(self._companion_field, range(MOST_SEATS)),
            Field("first", "Who starts", listing.starter, starters, self.options.first, group=MORE),
            SETTINGS["allies"].field("allies", self.allies)._replace(shown=has_allies, group=MORE),
            *setup_options.further_fields(self.options),
            Field(
                "pack",
                "Cards",
                "Packs from the packs folder.",
                packs,
                self.pack if has_packs else None,
                shown=has_packs,
                group=MORE,
            ),
            self._seed_field(),
        ]

    def seat_field(self, index: int) -> Field:
        name = f"seat{index + 1}"
        return Field(
            name,
            setup_options.seat_label(self.options, index),
            choices=self.seat_kinds(),
            chosen=self.kinds[index],
            length=NAME_LENGTH,
            text=self.texts.get(name, ""),
            blank=self.seat(index, "").name,
            shown=index < self.options.players,
            group=SEATS,
        )

    def _ballad_field(self) -> Field:
        offered = self.offers_ballads and rules_of(self.options.game).has_ballads
        if offered or self.options.ballad is not None:
            return setup_ballads.ballad_field(self.options, self.results, self.ballads)
        return Field("ballad", "Ballad", choices=[setup_ballads.NO_BALLAD], shown=False)

    def _companion_field(self, seat: int) -> Field:
        """A bot has one only if a deal code says so."""
        options = self.options
        may_have = options.traits.companions and seat < options.players
        wanted = self.seat(seat, "").bot is None or bool(setup_ballads.companion_of(options, seat))
        shown = may_have and wanted
        won = book.companions(self.results) if shown else []
        return setup_ballads.companion_field(options, seat, won)._replace(shown=shown, group=SEATS)

    def _seed_field(self) -> Field:
        about = ABOUT_SEED
        problem = self._bad_code
        if deal := self._deal:
            about = f"The form now shows that deal: {game_name(deal.options, deal.daily)}."
            problem = deal_codes.difference(deal, self.options, self.pack)
        return Field(
            "seed",
            "Seed",
            about,
            length=deal_codes.LONGEST,
            text=self.texts.get("seed", ""),
            blank="A fresh deal",
            problem=problem,
            group=MORE,
        )


class BalladDraft(Draft):
    """Who plays the ballad that was chosen in the book."""

    about_verb = "Go ahead, with these players. Each seat can be a person or a bot."
    ROWS = ("difficulty", "players", "seat", "first", "allies")

    def __init__(self, profile: Profile, like: GameRequest, title: str) -> None:
        super().__init__(profile, like)
        self.heading = title
        self.unfolded = True
        self.kinds[len(like.seats) :] = [ladder.ALLY] * (MOST_SEATS - len(like.seats))
        for index, seat in enumerate(like.seats):
            if seat.name == self.seat(index, "").name:  # Or a friend would keep a bot's name.
                del self.texts[f"seat{index + 1}"]

    def summary(self) -> str:
        return f"{self.heading}, for {listed(seat.name for seat in self.seats())}"

    def fields(self) -> list[Field]:
        return [field for field in super().fields() if field.name.startswith(self.ROWS)]
