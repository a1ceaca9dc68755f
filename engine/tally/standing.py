"""Where a real table's campaign stands. Every sum is made by the game's own rules."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import IllegalActionError
from engine.game import Event
from engine.rescue import actions as do
from engine.rescue.board import Band, Board, Hidden, Outlaw, Position, Row
from engine.rescue.cards import Attribute, Card
from engine.rescue.events import AttackWon, CastleFell, DayEnded
from engine.rescue.rules import attacks, castle, skills
from engine.rescue.rules.days import Campaign
from engine.rescue.strength import band_of
from engine.tally import entries as said
from engine.tally.entries import LARGEST, MOST_GUARDS, TRACKERS, Amount, Entry, Tracker

_GUARD = Card("blue")
"""One stands in each row for the real guards, so that the rules never find a row clear."""
_VILLAGER = Card("starting")


class Standing(Struct, frozen=True):
    names: tuple[str, ...]
    board: Board
    faced: tuple[int, ...] = ()
    """The Wit of each guard of an attack that is under way."""
    row: said.Guards | None = None
    castle_fell: bool = False
    events: tuple[Event, ...] = ()
    """What the last entry led to."""

    @property
    def over(self) -> bool:
        return self.board.outcome is not None

    def is_counted(self, seat: int) -> bool:
        return bool(self.board.outlaws[seat].drawn)

    def has_played(self, seat: int) -> bool:
        board = self.board
        return self.over or board.place_in_order(seat) < board.place_in_order(board.turn.seat)

    def holders(self, token: str) -> list[int]:
        """The seats that have one, from the active seat on."""
        count = len(self.names)
        seats = [(self.board.turn.seat + step) % count for step in range(count)]
        return [seat for seat in seats if self.board.bands[seat].value(token)]


def begin(names: Sequence[str]) -> Standing:
    board = Board(
        to_act=0,
        variant=None,
        schedule=Campaign.schedule,
        layouts=(),
        day=1,
        phase="turn",
        starter=0,
        outlaws=(Outlaw(leader=Card("leader")),) * len(names),
        bands=(Band(),) * len(names),
        piles=(),
        unseen=((), ()),
        spare_leaders=(),
        box=(),
        robin=Card("robin"),
        castle=Card("castle"),
        sheriff=Card("sheriff"),
    )
    return Standing(tuple(names), board)


def apply(before: Standing | None, entry: Entry) -> Standing:
    """It believes any figure within its limits, for any seat and day that there is."""
    if isinstance(entry, said.Begin):
        return begin(entry.names)
    if before is None:
        raise IllegalActionError("Say first who is playing.")
    _check(before, entry)
    if isinstance(entry, said.Rename):
        return replace(before, names=entry.names, events=())
    sums = _Sums(before)
    sums.enter(entry)
    kinds = set(map(type, sums.events))
    row = entry if isinstance(entry, said.Guards) else before.row
    if kinds & {AttackWon, DayEnded} or (row and not row.red + row.blue):
        row = None
    castle_fell = before.castle_fell or CastleFell in kinds
    return Standing(before.names, sums.board, sums.faced, row, castle_fell, tuple(sums.events))


def _check(before: Standing, entry: Entry) -> None:
    players = len(before.names)
    days = len(before.board.schedule)
    match entry:
        case said.Rename(names) if len(names) != players:
            raise IllegalActionError(f"Give {players} names, or begin a new board.")
        case said.Rename():
            pass
        case _ if before.over:
            raise IllegalActionError("The campaign is over. Undo, or begin a new board.")
        case said.Count(seat) | said.Start(seat) | said.Cook(_, seat) | said.Spend(_, seat):
            if seat >= players:
                raise IllegalActionError(f"This board has no player {seat + 1}.")
        case said.SetDay(day) if not 1 <= day <= days:
            raise IllegalActionError(f"The days are 1 to {days}.")
        case said.Attack(_, guards) if len(before.faced + guards) > MOST_GUARDS:
            raise IllegalActionError(f"An attack may take on {MOST_GUARDS} guards.")
        case said.Sherwood(villagers) if villagers.after(len(before.board.forest)) > LARGEST:
            raise IllegalActionError(f"The board counts up to {LARGEST}.")
        case said.Stop() if not before.faced:
            raise IllegalActionError("No Wit attack is under way.")


class _Sums(Campaign):
    """A campaign whose cards are on a real table, so that nothing is dealt or drawn."""

    def __init__(self, standing: Standing) -> None:
        super().__init__(Position(replace(standing.board), Hidden(seed="")))
        self.faced = standing.faced
        self.lay_out(())

    def enter(self, entry: Entry) -> None:
        match entry:
            case said.Count():
                self.count(entry)
            case said.Sherwood(villagers):
                self.board.forest = (_VILLAGER,) * villagers.after(len(self.board.forest))
            case said.Guards():
                pass
            case said.Attack("wit", guards):
                self.outwit(self.faced + guards)
            case _:
                if self.faced:
                    self.strike("wit", self.faced)
                self.make(entry)

    def make(self, entry: Entry) -> None:
        board = self.board
        match entry:
            case said.Boost(attribute, points):
                for _ in range(points):
                    if board.band.mead and not board.band.jolliness:
                        skills.drink(self)
                    self.ensure(board.turn.seat, "jolliness", 1)
                    skills.boost(self, attribute)
            case said.Cook(attribute, owner, tokens):
                self.ensure(owner, "cookery", tokens)
                for _ in range(tokens):
                    skills.cook(self, owner, attribute)
            case said.Spend("mead", _, tokens):
                self.ensure(board.turn.seat, "mead", tokens)
                for _ in range(tokens):
                    skills.drink(self)
            case said.Spend(token, owner, tokens):
                self.ensure(owner, token, tokens)
                self.give(owner, **{token: -tokens})
            case said.Attack(attribute, guards):
                self.strike(attribute, guards)
            case said.End():
                self.end_turn()
            case said.Night():
                self.clear_rows()
                self.end_turn()
            case said.Start(seat):
                board.phase = "starter"
                self.act(do.StartWith(seat))
            case said.SetDay(day):
                board.day = day
            case said.Castle():
                castle.reward(self, [board.castle])
            case said.Free(values):
                board.robin = replace(board.robin, **{str(k): v for k, v in values.items()})
                self.clear_rows()
                castle.free_robin_if_unguarded(self)

    # Bands

    def count(self, entry: said.Count) -> None:
        """The trackers move by the difference, so what was spent or passed on still holds."""
        seat = entry.seat
        before = self.printed(seat)
        outlaw = self.board.outlaws[seat]
        if entry.leader and outlaw.leader:
            leader = _changed(outlaw.leader, entry.amounts)
            if any(leader.value(name) < 0 for name in TRACKERS[:-1]):
                raise IllegalActionError("A leader cannot bring less than nothing.")
            self.change_outlaw(seat, leader=leader)
        elif set(entry.amounts) != {"mead"}:
            (villagers,) = outlaw.drawn or [_VILLAGER]
            self.change_outlaw(seat, drawn=(_changed(villagers, entry.amounts),))
        after = self.printed(seat)
        held = self.board.bands[seat]
        changes: dict[str, int] = {n: after.value(n) - before.value(n) for n in TRACKERS}
        if mead := entry.amounts.get("mead"):
            changes["mead"] = mead.after(held.mead) - held.mead
        self.give(seat, **{name: max(by, -held.value(name)) for name, by in changes.items()})
        turn = self.board.turn
        self.board.turn = replace(turn, brawn_spent=min(turn.brawn_spent, self.board.band.brawn))

    def printed(self, seat: int, mead: int = 0) -> Band:
        outlaw = self.board.outlaws[seat]
        assert outlaw.leader is not None
        return band_of((outlaw.leader, *outlaw.drawn), mead=mead)

    def ensure(self, seat: int, name: str, needed: int) -> None:
        """If the table spends it, the band had it."""
        self.give(seat, **{name: max(0, needed - self.board.bands[seat].value(name))})

    # Attacks

    def lay_out(self, guards: Sequence[Card]) -> range:
        """These at the end of the first row, with the first outermost. Returns their places."""
        self.hidden.rows = ((_GUARD, *reversed(guards)), (_GUARD,), (_GUARD,))
        self.board.rows = tuple(Row(guards=row) for row in self.hidden.rows)
        return attacks.outermost(self.board, 0, len(guards))

    def clear_rows(self) -> None:
        self.hidden.rows = ((), (), ())
        self.board.rows = (Row(), Row(), Row())

    def outwit(self, values: tuple[int, ...]) -> None:
        self.lay_out([replace(_GUARD, wit=value) for value in values])
        attacks.face(self, 0, len(values))
        self.faced = values if self.board.pending else ()

    def strike(self, attribute: Attribute, values: Sequence[int]) -> None:
        places = self.lay_out([replace(_GUARD, **{attribute: value}) for value in values])
        attacks.resolve(self, attribute, 0, places)
        self.faced = ()

    # Nights

    def share_out(self) -> None:
        self.clean_up()
        if self.board.phase == "refine":
            self.board.pending = None
            self.begin_day()

    def begin_day(self) -> None:
        board = self.board
        board.day += 1
        board.bands = tuple(self.printed(seat, band.mead) for seat, band in enumerate(board.bands))
        self.before_turn(board.starter)


def _changed(card: Card, amounts: Mapping[Tracker, Amount]) -> Card:
    printed = [name for name in amounts if name != "mead"]
    return replace(card, **{str(name): amounts[name].after(card.value(name)) for name in printed})
