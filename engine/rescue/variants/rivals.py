"""Outlaws compete for renown, and bid it for the villagers whom they rescue."""

from msgspec.structs import replace

from engine.actions import Action
from engine.game import Event, Outcome, Traits
from engine.piles import without
from engine.rescue import actions as do
from engine.rescue import events
from engine.rescue.board import Bidding
from engine.rescue.cards import Card
from engine.rescue.rules.days import Campaign, named

RENOWN = {"blue": 1, "red": 2, "castle": 5, "sheriff": 5}


class Auction(Action, frozen=True):
    template = "auction {name}"
    name: str


class Bid(Action, frozen=True):
    template = "bid {renown}"
    renown: int


class RenownEarned(Event, frozen=True):
    seat: int
    renown: int


class Auctioned(Event, frozen=True):
    seat: int
    villager: Card


class BidMade(Event, frozen=True):
    final = True
    seat: int
    renown: int
    """0 for a pass."""


class AuctionClosed(Event, frozen=True):
    villager: Card
    seat: int | None
    renown: int


class Rivals(Campaign):
    action_types = (Auction, Bid)

    @classmethod
    def traits(cls) -> Traits:
        note = "Free Robin together, but only the outlaw with the most renown wins."
        return super().traits().under("rivals", note, seats=range(2, 6), rivalry=True)

    def prepare(self) -> None:
        self.board.lending = False

    def legal_actions(self) -> list[Action]:
        board = self.board
        match board.phase, board.pending:
            case "auction", Bidding(high=high):
                most = board.outlaws[self.seat].renown
                return [*(Bid(renown) for renown in range(high + 1, most + 1)), do.Pass()]
            case "auction", _:
                return [Auction(villager.name) for villager in board.rescued]
        return super().legal_actions()

    def act(self, action: Action) -> None:
        match action, self.board.pending:
            case Auction(name), _:
                villager = named(self.board.rescued, name)
                self.board.pending = Bidding(villager, self.seat)
                self.tell(Auctioned(self.seat, villager))
            case Bid(renown), Bidding() as bidding:
                self.tell(BidMade(self.seat, renown))
                self.next_bid(replace(bidding, high=renown, bidder=self.seat))
            case do.Pass(), Bidding() as bidding:
                self.tell(BidMade(self.seat, 0))
                self.next_bid(bidding)
            case _:
                super().act(action)

    def tell(self, event: Event) -> None:
        super().tell(event)
        if isinstance(event, events.AttackWon | events.PrayedAway):
            earned = sum(RENOWN[guard.kind] for guard in event.guards)
            self.add_renown(event.seat, earned)
            self.tell(RenownEarned(event.seat, earned))

    def add_renown(self, seat: int, amount: int) -> None:
        self.change_outlaw(seat, renown=self.board.outlaws[seat].renown + amount)

    def share_out(self) -> None:
        self.next_auction(self.board.starter)

    def next_auction(self, seat: int) -> None:
        self.board.pending = None
        if self.board.rescued:
            self.ask(seat, "auction")
        else:
            self.clean_up()

    def next_bid(self, bidding: Bidding) -> None:
        board = self.board
        villager = bidding.villager
        if board.after(self.seat) != bidding.named_by:
            board.pending = bidding
            self.ask(board.after(self.seat), "auction")
            return
        self.tell(AuctionClosed(villager, bidding.bidder, bidding.high))
        if bidding.bidder is None:
            board.rescued = without(board.rescued, [villager])
            board.forest += (villager,)
        else:
            self.add_renown(bidding.bidder, -bidding.high)
            self.recruit(bidding.bidder, villager)
        self.next_auction(board.after(bidding.named_by))

    def chooser_of_starter(self) -> int:
        """The least renowned; of equals, the first clockwise from the starting token."""
        board = self.board
        clockwise = sorted(range(len(board.outlaws)), key=board.place_in_order)
        return min(clockwise, key=lambda seat: board.outlaws[seat].renown)

    def outcome(self, ending: str) -> Outcome:
        scores = tuple(outlaw.renown for outlaw in self.board.outlaws)
        if not self.board.robin_free:
            return Outcome((), scores, ending)
        best = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        return Outcome(best, scores, ending)
