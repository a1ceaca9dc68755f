"""An extra, last seat plays the Sheriff, who sees the guards and rearranges them."""

from msgspec import Struct

from engine.actions import Action, Index
from engine.chance import one_of
from engine.game import Event, Outcome, Traits
from engine.piles import put
from engine.rescue import actions as do
from engine.rescue.board import Board, Cards, Spot
from engine.rescue.rules import rows
from engine.rescue.rules.days import Campaign

SECRET_SWAPS = 2
RUSES = 3


class Mark(Action, frozen=True):
    """One of two face-down guards of a colour. Marking the second swaps them."""

    template = "mark {row}.{place}"
    row: Index
    place: Index


class Reinforce(Action, frozen=True):
    template = "reinforce {row}"
    row: Index


class SwappedInSecret(Event, frozen=True):
    private = True
    ends_move = True
    seat: int
    first: Spot
    second: Spot

    @property
    def only_for(self) -> int:
        return self.seat


class Swapped(Event, frozen=True):
    final = True
    first: Spot
    second: Spot


class Reinforced(Event, frozen=True):
    final = True
    row: int


class SheriffWaited(Event, frozen=True):
    final = True


class Plans(Struct, frozen=True):
    """What only the Sheriff knows."""

    rows: tuple[Cards, ...]
    marked: Spot | None
    swaps: int


def swappable(board: Board, colour: str) -> list[Spot]:
    spots = [
        (index, place)
        for index, row in enumerate(board.rows)
        for place, guard in enumerate(row.guards)
        if guard.face_down and guard.kind == colour
    ]
    return spots if len(spots) > 1 else []


class SheriffsGame(Campaign):
    action_types = (Mark, Reinforce)

    @classmethod
    def traits(cls) -> Traits:
        note = "The last seat plays the Sheriff, who sees the guards and rearranges them."
        return super().traits().under("sheriff", note, seats=range(2, 7), opponent="Sheriff")

    @property
    def sheriff(self) -> int:
        return len(self.board.outlaws)

    def prepare(self) -> None:
        self.board.ruses = RUSES

    def secret(self, seat: int) -> Plans | None:
        hidden = self.hidden
        if seat == self.sheriff:
            return Plans(hidden.rows, hidden.marked, hidden.swaps)
        return None

    def legal_actions(self) -> list[Action]:
        board = self.board
        marked = self.hidden.marked
        if board.to_act != self.sheriff:
            return super().legal_actions()
        if marked:
            colour = board.rows[marked[0]].guards[marked[1]].kind
            return [Mark(*spot) for spot in swappable(board, colour) if spot != marked]
        actions: list[Action] = []
        if self.hidden.swaps < SECRET_SWAPS:
            spots = swappable(board, "blue") + swappable(board, "red")
            actions += [Mark(*spot) for spot in sorted(spots)]
        if board.phase == "ruse" and self.guard_deck("blue"):
            actions += [Reinforce(index) for index, row in enumerate(board.rows) if row.guards]
        return [*actions, do.Pass()]

    def act(self, action: Action) -> None:
        if self.board.to_act != self.sheriff:
            super().act(action)
            return
        match action, self.hidden.marked:
            case Mark(row, place), None:
                self.hidden.marked = (row, place)
            case Mark(row, place), tuple() as marked:
                self.swap(marked, (row, place))
            case Reinforce(row), _:
                self.reinforce(row)
            case _ if self.board.phase == "scheme":
                self.hidden.swaps = 0
                super().after_deal()
            case _:
                self.tell(SheriffWaited())
                self.begin_turn()

    def after_deal(self) -> None:
        self.ask(self.sheriff, "scheme")

    def interlude(self) -> None:
        if self.board.ruses:
            self.ask(self.sheriff, "ruse")
        else:
            super().interlude()

    def swap(self, first: Spot, second: Spot) -> None:
        hidden = self.hidden
        one, other = (hidden.rows[row][place] for row, place in (first, second))
        for (row, place), guard in ((first, other), (second, one)):
            hidden.rows = put(hidden.rows, row, put(hidden.rows[row], place, guard))
        hidden.marked = None
        if self.board.phase == "scheme":
            hidden.swaps += 1
            self.tell(SwappedInSecret(self.sheriff, first, second))
        else:
            self.spend_ruse(Swapped(first, second))

    def reinforce(self, row: int) -> None:
        guard = one_of(self.guard_deck("blue"), self.luck(f"ruse {self.board.ruses}"))
        self.post(row, guard)
        self.spend_ruse(Reinforced(row))

    def spend_ruse(self, event: Event) -> None:
        self.board.ruses -= 1
        self.tell(event)
        rows.turn_up_ends(self)
        self.begin_turn()

    def outcome(self, ending: str) -> Outcome:
        if self.board.robin_free:
            return super().outcome(ending)
        return Outcome((self.sheriff,), ending=ending)
