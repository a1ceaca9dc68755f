"""Setting a game up. The defaults start a good one with Enter alone."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path

from engine import BOTS, EngineError, Options
from engine.game import rules_of
from robin_tui.catalogue import CATALOGUE, GameRequest, Listing
from robin_tui.errors import RobinError
from robin_tui.names import NAME_LENGTH, clean
from robin_tui.screens.dialogs import Field
from robin_tui.screens.form import Choice, FormPage, Row
from robin_tui.seating import Seat, new_seat

MOST_SEATS = 6
SEED_LENGTH = 40
KINDS = {"human": "Person"} | {bot: f"{bot.title()} bot" for bot in (*BOTS[1:], BOTS[0])}
ABOUT_KINDS = {
    "human": "Somebody at this keyboard.",
    "greedy": "Plays as a sensible person would.",
    "expert": "Looks ahead, and plays to win.",
    "random": "Does anything at all.",
}


class SetupPage(FormPage):
    caption = "New game"
    variant: str | None
    pack: Path | None

    def __init__(
        self, then: Callable[[GameRequest], Awaitable[None]], like: GameRequest | None = None
    ) -> None:
        super().__init__()
        self._then = then
        self.packs: list[Path] = []
        self.name_fields = [Field(NAME_LENGTH) for _ in range(MOST_SEATS)]
        self.name_fields[0].text = self.robin.settings.name
        self.seed = Field(SEED_LENGTH)
        self.choose_game(like.options.game if like else next(iter(CATALOGUE)))
        if like:
            self.variant, self.difficulty = like.options.variant, like.options.difficulty
            self.players = len(like.seats)
            for index, seat in enumerate(like.seats):
                self.kinds[index], self.name_fields[index].text = seat.bot or "human", seat.name

    async def shown(self) -> None:
        self.packs = await self.robin.on_disk(self.robin.storage.packs)
        self.pack = self.pack if self.pack in self.packs else None

    @property
    def listing(self) -> Listing:
        return CATALOGUE[self.game]

    def choose_game(self, game: str) -> None:
        self.game = game
        self.players = len(self.listing.seats)
        self.kinds = [*self.listing.seats, *["greedy"] * MOST_SEATS][:MOST_SEATS]
        self.variant = None
        self.difficulty = "normal"
        self.first: int | None = None
        self.open_draft = False
        self.pack = None

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        allowed = rules_of(self.game).seats[self.variant]
        self.players = max(allowed[0], min(allowed[-1], self.players))
        if self.first not in self._starters():
            self.first = None

    def _choice(self, name: str, among: dict) -> Choice:  # type: ignore[type-arg]
        return Choice(getattr(self, name), among, partial(self._set, name))

    def _starters(self) -> dict[int | None, str]:
        count = self.players - (self.variant in self.listing.last_seat)
        return {None: "Draw lots"} | {i: seat.name for i, seat in enumerate(self.seats()[:count])}

    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            new_seat(index, self.kinds[index], self.name_fields[index].text)
            for index in range(self.players)
        )

    def most_rows(self) -> int:
        return 10 + MOST_SEATS

    def rows(self) -> Sequence[Row]:
        return [
            Row("Start", self.listing.blurb, run=self.done),
            *self.game_rows(),
            *(self.seat_row(index) for index in range(self.players)),
            Row("Who starts", self.listing.starter, self._choice("first", self._starters())),
            *self.card_rows(),
            *self.last_rows(),
            Row("Back", "Return without starting.", run=self.robin.back),
        ]

    def game_rows(self) -> list[Row]:
        rules, meanings = rules_of(self.game), self.listing.choices
        games = {game: listing.title for game, listing in CATALOGUE.items()}
        rows = [Row("Game", self.listing.blurb, Choice(self.game, games, self.choose_game))]
        for name, values in (("variant", rules.seats), ("difficulty", rules.difficulties)):
            if len(values) > 1:
                among = {value: (value or "standard").title() for value in values}
                rows.append(
                    Row(name.title(), meanings[getattr(self, name)], self._choice(name, among))
                )
        counts = {count: str(count) for count in rules.seats[self.variant]}
        return [*rows, Row("Seats", "People and bots together.", self._choice("players", counts))]

    def seat_label(self, index: int) -> str:
        role = self.listing.last_seat.get(self.variant) if index == self.players - 1 else None
        return f"  {role or f'Seat {index + 1}'}"

    def seat_row(self, index: int) -> Row:
        kind = self.kinds[index]
        return Row(
            self.seat_label(index),
            f"{ABOUT_KINDS[kind]} Type to give a name.",
            Choice(kind, KINDS, partial(self.kinds.__setitem__, index)),
            self.name_fields[index],
            new_seat(index, kind).name,
        )

    def card_rows(self) -> list[Row]:
        rows = []
        if self.listing.has_leaders:
            drafts = {False: "Deal two, keep one", True: "Choose from all"}
            about = "The rules deal each player two. Or pick your favourites."
            rows.append(Row("Leaders", about, self._choice("open_draft", drafts)))
        if self.listing.has_packs and self.packs:
            packs = {None: "Built in"} | {pack: clean(pack.name) for pack in self.packs}
            rows.append(Row("Cards", "Packs from your packs folder.", self._choice("pack", packs)))
        return rows

    def last_rows(self) -> list[Row]:
        about = "Type a number to get the same deal again. Such a game is left out of your results."
        return [Row("Seed", about, field=self.seed, blank="A fresh deal")]

    def order(self) -> GameRequest:
        try:
            seed = int(self.seed.text) if self.seed.text else None
        except ValueError:
            raise RobinError(f"A seed is a whole number, not '{self.seed.text}'.") from None
        options = Options(
            self.game, self.players, self.difficulty, self.variant, self.first, self.open_draft
        )
        return GameRequest(options, self.seats(), seed, self.pack)

    async def done(self) -> None:
        try:
            await self._then(self.order())
        except (RobinError, EngineError) as error:
            self.problem = clean(str(error))
