"""A board's buttons, and the pad that some of them open. There is no Textual here."""

from functools import partial

from engine import EngineError
from engine.rescue.cards import ATTRIBUTES, TIERS, Attribute
from engine.tally import entries as said
from engine.tally.entries import TRACKERS
from engine.tally.standing import Standing
from robin_tui.plain.console import LONGEST_LINE
from robin_tui.session.dialogs import Ask, Menu
from robin_tui.session.options import Grid, Job, Next, Option, grid, run
from robin_tui.tally.pads import FIELDS, Kind, Pad
from robin_tui.tally.session import TallySession
from robin_tui.text.errors import RobinError


class Keypad:
    def __init__(self, session: TallySession) -> None:
        self.session = session
        self.board = session.board
        self.pad: Pad | None = None
        self.problem = ""
        """Why the last key did nothing."""
        self._turn = self._whose_turn()

    @property
    def standing(self) -> Standing:
        assert self.board.standing is not None
        return self.board.standing

    def _whose_turn(self) -> tuple[int, int, int]:
        standing = self.board.standing
        if standing is None or standing.over:
            return 0, 0, 0
        return len(standing.names), standing.board.day, standing.board.turn.seat

    def follow(self) -> None:
        """Another phone may have moved on. What is keyed in for a band outlasts a turn."""
        turn = self._whose_turn()
        if self.pad and turn != self._turn:
            is_a_move = self.pad.kind in ("attack", "robin")
            if is_a_move or turn[:2] != self._turn[:2]:
                self.pad = None
        self._turn = turn

    async def attempt(self, job: Job | None) -> Next | None:
        self.problem = ""
        try:
            return await run(job)
        except (EngineError, RobinError) as error:
            self.problem = str(error)
            return None

    # The buttons

    def buttons(self) -> Grid:
        """In rows, for a narrow window."""
        standing = self.board.standing
        if standing is None:
            sizes = enumerate(self.session.table_sizes(), 1)
            return grid(Option(str(n), job=partial(self._begin, o), key=str(n)) for n, o in sizes)
        if standing.over:
            return grid(
                [Option("New board", job=partial(self.session.new_board, standing), key="n")]
            )
        if self.pad:
            return self._pad_buttons(self.pad)
        attacks = [Option(n.title(), job=partial(self._attack, n), key=n[0]) for n in ATTRIBUTES]
        return grid(
            [*attacks, Option("End turn", job=self._end, key="e")],
            [
                Option("Band", job=self._next_band, key="a"),
                Option("Tokens", job=self._tokens, key="t"),
                Option("Row", job=partial(self.open, "row"), key="r"),
                self._of_the_day(),
            ],
        )

    def likeliest(self) -> str:
        """The key of the button that is most likely to be wanted next."""
        standing = self.board.standing
        if standing is None:
            return "2"
        turn = standing.board.turn
        if standing.over:
            return "n"
        if standing.faced:
            return "w"
        if turn.attacks_left <= 0:
            return "e"
        if not turn.used and self._uncounted():
            return "a"
        return next(name[0] for name in ATTRIBUTES if name not in turn.used)

    def _of_the_day(self) -> Option:
        board = self.standing.board
        if not board.at_castle or board.robin_free:
            return Option("Sherwood", job=partial(self.open, "sherwood"), key="f")
        untouched = board.turn.seat == board.starter and not board.turn.used
        if untouched and not self.standing.faced and len(board.bands) > 1:
            return Option("Starter", job=partial(self.session.starters, self.standing), key="c")
        if self.standing.castle_fell:
            return Option("Robin", job=self._robin, key="c")
        return Option("Castle", job=partial(self.session.enter, said.Castle()), key="c")

    def menu(self) -> Menu:
        options = self.session.menu()
        if self.board.standing:
            text = "Any line of plain mode, such as: brawn against 8"
            line = Ask("Type an entry", text, LONGEST_LINE, self.session.type)
            options[-1:-1] = [
                Option("Count Sherwood", job=partial(self.open, "sherwood")),
                Option("Type an entry", job=lambda: line),
            ]
        return Menu("Tally board", options)

    def _pad_buttons(self, pad: Pad) -> Grid:
        digits = [Option(key, job=partial(pad.press, key), key=key) for key in "1234567890"]
        signs = "+-" if pad.corrects else "+"
        edits = [Option(key, job=partial(pad.press, key), key=key) for key in signs]
        edits.append(Option("Erase", job=pad.rub_out, key="backspace"))
        others = []
        if pad.kind == "attack":
            attribute = ATTRIBUTES[TRACKERS.index(pad.name)]
            boost = partial(self.session.enter, said.Boost(attribute))
            edits.append(Option("Jolliness", job=boost, key="j"))
            edits.append(Option("Cookery", job=partial(self._cook, attribute), key="c"))
        if pad.kind == "band":
            others.append(Option("Leader", job=self._to_the_leader, key="l"))
        if pad.kind in ("band", "leader") and self.board.tally.cards:
            others.append(Option("Cards", job=partial(self._cards, pad), key="c"))
        if not pad.is_last:
            edits.append(Option("Next", job=partial(pad.step, 1), key="enter"))
        verb = Option(self._verb(pad), job=self._finish, key="enter" if pad.is_last else "d")
        cancel = Option("Cancel", job=self.close, key="escape")
        return grid(digits[:5], digits[5:], edits, [cancel, *others, verb])

    def _verb(self, pad: Pad) -> str:
        if pad.kind != "attack":
            return "Done"
        if pad.name != "wit":
            return "Attack"
        return "Stop" if self.standing.faced and not pad.text else "Face him"

    # What they do

    def open(self, kind: Kind, seat: int = 0, name: str = "") -> None:
        """At the field of that name."""
        if self.board.standing and not self.standing.over and seat < len(self.standing.names):
            fields = FIELDS[kind]
            self.pad = Pad(kind, seat, fields, fields.index(name) if name else 0)
            self._turn = self._whose_turn()

    def close(self) -> None:
        self.pad = None

    async def _begin(self, size: Option) -> None:
        await run(size.job)
        self.open("band")

    def _uncounted(self) -> list[int]:
        standing = self.standing
        seats = sorted(range(len(standing.names)), key=standing.board.place_in_order)
        return [s for s in seats if not standing.is_counted(s) and not standing.has_played(s)]

    def _next_band(self) -> None:
        self.open("band", next(iter(self._uncounted()), self.standing.board.turn.seat))

    def _attack(self, attribute: Attribute) -> None:
        self.pad = Pad("attack", self.standing.board.turn.seat, (attribute,))

    def _robin(self) -> None:
        self.open("robin")
        for card in self.board.tally.cards:
            if card.kind == "robin" and self.pad:
                self.pad.typed = {name: str(card.value(name)) for name in self.pad.fields}

    async def _end(self) -> None:
        day = self.standing.board.day
        await self.session.enter(said.End())
        if self.standing.board.day != day:
            self.open("sherwood")
            assert self.pad is not None
            self.pad.press("+")

    async def _finish(self) -> None:
        pad = self.pad
        assert pad is not None
        entry = pad.entry()
        outwitting = pad.kind == "attack" and pad.name == "wit"
        if entry is None and outwitting and self.standing.faced:
            entry = said.Stop()
        if entry:
            await self.session.enter(entry)
        self.pad = None
        if outwitting and self.standing.faced:
            self._attack("wit")
        elif pad.kind == "leader":
            self.open("band", pad.seat)

    async def _to_the_leader(self) -> None:
        assert self.pad is not None
        seat = self.pad.seat
        await self._finish()
        self.open("leader", seat)

    async def _cook(self, attribute: Attribute) -> Menu | None:
        standing = self.standing
        owners = standing.holders("cookery") or [standing.board.turn.seat]
        if len(owners) == 1:
            await self.session.enter(said.Cook(attribute, owners[0]))
            return None
        options = [self.session.option(standing.names[o], said.Cook(attribute, o)) for o in owners]
        return Menu("Whose Cookery?", options)

    def _tokens(self) -> Menu:
        standing = self.standing
        active = standing.board.turn.seat
        options = []
        for token in ("scouting", "prayer"):
            for owner in standing.holders(token):
                label = f"{standing.names[owner]}'s {token.title()}"
                options.append(self.session.option(label, said.Spend(token, owner)))
        if standing.board.band.mead:
            options.append(self.session.option("Drink Mead", said.Spend("mead", active)))
        text = "Jolliness and Cookery are spent under Wit, Brawn or Stealth."
        if not options:
            return Menu("Tokens", [], f"There is no other token to spend. {text}", back="Back")
        return Menu("Spend a token", options, text)

    def _cards(self, pad: Pad) -> Menu:
        kinds = ("leader",) if pad.kind == "leader" else ("starting", *TIERS)
        cards = [card for card in self.board.tally.cards if card.kind in kinds]
        cards.sort(key=lambda card: card.name.casefold())
        options = [Option(card.name, job=partial(pad.add, card)) for card in cards]
        return Menu("Add a card", options)
