"""Setting a game up: a short menu of what most people change, and a second for the rest."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from engine import EngineError, Options
from robin_tui.deals import deal_codes
from robin_tui.deals.catalogue import CATALOGUE, GameRequest, game_name
from robin_tui.deals.seating import Seat, new_seat
from robin_tui.menus import setup_options
from robin_tui.menus.setting_labels import ALLIES
from robin_tui.menus.setup_options import SEAT_KINDS, Choice, Setting
from robin_tui.plain.console import Item, Menu
from robin_tui.plain.prompt import Job
from robin_tui.plain.visit import Visit
from robin_tui.text.errors import RobinError
from robin_tui.text.names import NAME_LENGTH
from robin_tui.text.words import listed, some


async def set_up(
    visit: Visit,
    kinds: Sequence[Choice] = SEAT_KINDS,
    packs: Sequence[Path] | None = None,
    seeds: bool = True,
) -> GameRequest | None:
    """`kinds` can take a seat. The `packs` are the player's own, unless others are given."""
    packs = visit.profile.storage.packs() if packs is None else packs
    return await SettingUp(visit, kinds, packs, seeds).run()


class SettingUp:
    def __init__(
        self, visit: Visit, kinds: Sequence[Choice], packs: Sequence[Path], seeds: bool
    ) -> None:
        self.console, self.kinds, self.packs, self.seeds = visit.console, kinds, packs, seeds
        self.options = setup_options.usual_options(next(iter(CATALOGUE)))
        self.sitters = {0: ("human", visit.profile.settings.name)}
        """The kind and name of each seat that is not a greedy bot with its usual name."""
        self.allies = visit.profile.settings.allies
        self.pack: Path | None = None
        self.seed: int | None = None
        self.deal: GameRequest | None = None
        """That of the code which gave the seed."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        usual = ("greedy", "")
        return tuple(new_seat(i, *self.sitters.get(i, usual)) for i in range(self.options.players))

    async def run(self) -> GameRequest | None:
        while job := await self.console.come_back(self._menu(), enter=True):
            if isinstance(request := await job(), GameRequest):
                return request
        return None

    def _menu(self) -> Menu[Job]:
        names = listed(seat.name for seat in self.seats)
        items: list[Item[Job]] = [
            Item("Start", self._start, "start"),
            *self._settings(advanced=False),
            Item("Who sits where", self._seat, "who"),
            Item("More options", self._more, "options"),
        ]
        title = f"{game_name(self.options)}, for {names}. Enter starts."
        return Menu(title, items, unlisted=self._options())

    def _settings(self, advanced: bool) -> list[Item[Job]]:
        return [
            Item(f"{s.label}: {s.shown(self.options)}", partial(self._change, s), s.label)
            for s in setup_options.settings(self.options)
            if s.advanced == advanced
        ]

    async def _start(self) -> GameRequest | None:
        pack = self.pack if CATALOGUE[self.options.game].has_packs else None
        daily = self.deal.daily if self.deal else None
        request = GameRequest(self.options, self.seats, self.seed, pack, daily, allies=self.allies)
        try:
            if self.deal:
                deal_codes.check_unchanged(self.deal, self.options, pack)
            request.deal()
        except (RobinError, EngineError) as error:
            self.console.say(str(error))
            return None
        return request

    async def _more(self) -> None:
        if job := await self.console.choose(
            "Which option? Its name works at any time.", self._options()
        ):
            await job()

    def _options(self) -> list[Item[Job]]:
        listing, first = CATALOGUE[self.options.game], self.options.first
        items = self._settings(advanced=True)
        starter = "Draw lots" if first is None else self.seats[first].name
        items.append(Item(f"Who starts: {starter}", self._starter, "first"))
        if listing.has_leaders:
            items.append(Item(f"Allies: {ALLIES[self.allies]}", self._allies, "allies"))
        if listing.has_packs and self.packs:
            cards = self.pack.name if self.pack else "Built in"
            items.append(Item(f"Cards: {cards}", self._pack, "cards"))
        if self.seeds:
            seed = "A fresh deal" if self.seed is None else self.seed
            items.append(Item(f"Seed or deal code: {seed}", self._seed, "seed"))
        return items

    async def _change(self, setting: Setting) -> None:
        """Of a setting with many values, one is added or taken away."""
        held = getattr(self.options, setting.field)
        abouts = {choice.about for choice in setting.choices}
        shared = next(iter(abouts)) if len(abouts) == 1 else ""
        items = []
        for choice in setting.choices:
            text = (
                f"Remove {choice.label}" if setting.many and choice.value in held else choice.label
            )
            items.append(Item(text if shared else f"{text}: {choice.about}", choice, choice.label))
        start = 1  # Where the values are numbers, each item's number is its value.
        if setting.field == "players":
            items = [Item(some(c.value, "seat").capitalize(), c) for c in setting.choices]
            start = setting.choices[0].value
        elif setting.field == "rank":
            items = [Item(c.about, c) for c in setting.choices[1:]] + items[:1]
        menu = Menu(f"{setting.label}. {shared}", items, start=start)
        menu.read_out(self.console)
        if chosen := await self.console.pick(menu):
            value = chosen.value
            if setting.many:
                value = tuple(v for v in held if v != value) if value in held else (*held, value)
            self._take_options(setup_options.changed(self.options, setting.field, value))

    async def _seat(self) -> None:
        labels = {kind.value: kind.label for kind in self.kinds}
        items = []
        for i, sitter in enumerate(self.seats):
            who = f"{sitter.name}, {labels.get(sitter.bot or 'human', 'a bot').lower()}"
            items.append(Item(f"{setup_options.seat_label(self.options, i)}: {who}", (i,)))
        if not (seat := await self.console.choose("Which seat?", items)):
            return
        learner = CATALOGUE[self.options.game].has_leaders
        kinds = [
            Item(f"{kind.label}: {kind.about}", kind.value, kind.value)
            for kind in self.kinds
            if not (learner and kind.value == "novice")
        ]
        if kind := await self.console.choose("Who sits there?", kinds):
            was, name = self.sitters.get(seat[0], ("greedy", ""))
            name = name if (was == "human") == (kind == "human") else ""
            prompt = f"A name, or Enter for {new_seat(seat[0], kind, name).name}: "
            self.sitters[seat[0]] = kind, await self.console.text(prompt, NAME_LENGTH) or name

    async def _starter(self) -> None:
        items: list[Item[tuple[int | None]]] = [Item("Draw lots", (None,))]
        items += [Item(self.seats[i].name, (i,)) for i in setup_options.starters(self.options)]
        if chosen := await self.console.choose(CATALOGUE[self.options.game].starter, items):
            self.options = setup_options.changed(self.options, "first", chosen[0])

    async def _allies(self) -> None:
        items = [Item(label, mode, mode) for mode, label in ALLIES.items()]
        self.allies = await self.console.choose("Allies?", items) or self.allies

    async def _pack(self) -> None:
        items: list[Item[tuple[Path | None]]] = [Item("Built in", (None,))]
        items += [Item(pack.name, (pack,)) for pack in self.packs]
        (self.pack,) = await self.console.choose("Which cards?", items) or (self.pack,)

    async def _seed(self) -> None:
        self.console.say("A chosen deal is left out of your results.")
        prompt = "A number or a code, or Enter for none: "
        while True:
            typed = await self.console.text(prompt, deal_codes.LONGEST)
            if not typed or typed.removeprefix("-").isdecimal():
                self.seed = int(typed) if typed else None
                self.deal = None
                return
            try:
                self.deal = deal_codes.find(typed, self.packs)
                break
            except RobinError as error:
                self.console.say(str(error))
        self._take_options(self.deal.options)
        self.pack = self.deal.pack
        self.seed = self.deal.seed
        self.console.say(f"The options are now that deal's: {game_name(self.options)}.")

    def _take_options(self, options: Options) -> None:
        if options.game != self.options.game:  # Not every bot plays both games.
            self.sitters = {i: one for i, one in self.sitters.items() if one[0] == "human"}
        self.options = options
