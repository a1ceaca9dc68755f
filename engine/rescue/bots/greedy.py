"""The greedy bot: the best immediate odds, the strongest villagers, and no looking ahead."""

from engine.actions import Action
from engine.bots import choices
from engine.chance import stream
from engine.flow import Steps
from engine.game import View
from engine.rescue import actions as do
from engine.rescue.board import Bidding, Board, Keeping, Outlaw
from engine.rescue.bots.decks import adds, refinements, role
from engine.rescue.bots.reckoning import Reckoning
from engine.rescue.bots.roads import best_roads
from engine.rescue.bots.sheriff import schemes
from engine.rescue.bots.tactics import play_turn
from engine.rescue.bots.worth import best_first, gain, values_for, worth
from engine.rescue.cards import Card
from engine.rescue.variants.rivals import Auction, Bid
from engine.rescue.variants.sheriff import Plans

TASTE = 6.0
"""How far a liking for a leader can outweigh that leader's worth."""
RENOWN_PER_POINT = 0.5


class Greedy:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Action:
        legal = choices(view, "rescue")
        if len(legal) == 1:
            return legal[0]
        assert isinstance(view.board, Board)
        return move(view.board, view.secret, self.seed)[0]


def move(board: Board, plans: Plans | None, seed: int, reckoning: Reckoning | None = None) -> Steps:
    """The whole of the next move of the seat that is to act."""
    if board.phase == "turn":
        return play_turn(board, reckoning or Reckoning(board.unseen))
    if plans:
        return schemes(board, plans)[0]
    return moves_between_turns(board, seed)[0]


def moves_between_turns(board: Board, seed: int) -> list[Steps]:
    """What an outlaw might do outside the turns, the best first."""
    chooser = board.to_act
    assert chooser is not None
    match board.phase, board.pending:
        case "leaders", _:
            luck = stream(seed, f"taste {chooser}")
            offer = board.on_offer(chooser)
            leaders = sorted(offer, key=lambda leader: -worth(leader) - TASTE * luck.random())
            return [(do.Lead(leader.name),) for leader in leaders]
        case "starter", _:
            # The last player needs an attack for the Brawn that is passed on, and so wastes the
            # lesser of Wit and Stealth.
            waste = [min(band.wit, band.stealth) for band in board.bands]
            seats = sorted(range(len(waste)), key=lambda seat: waste[seat - 1])
            if not board.lending:  # That Brawn earns renown, so a rival wants to be last.
                seats.sort(key=lambda seat: seat != board.after(chooser))
            return [(do.StartWith(seat),) for seat in seats]
        case "road", _:
            return [(do.TakeRoad(road),) for road in best_roads(board)]
        case "refine", Keeping() as keeping:
            return refinements(board, chooser, keeping, as_a_team=False)
        case "auction", Bidding() as bidding:
            return _bids(board, chooser, bidding)
        case "auction", _:
            return [(Auction(card.name),) for card in best_first(board.rescued)]
    wanted = values_for(board, chooser).best_first(board.rescued)
    if board.lore and len(wanted) > 1:  # A knack's worth depends on the deck that it joins.
        own = role(board, chooser, as_a_team=False)
        wanted.sort(key=lambda card: -adds(own, board.outlaws[chooser].villagers, card))
    return [*((do.Recruit(card.name),) for card in wanted), (do.Pass(),)]


def _bids(board: Board, seat: int, bidding: Bidding) -> list[Steps]:
    """Bid what the villager should earn back, or only just enough if nobody bids afterwards."""
    outlaw = board.outlaws[seat]
    least = bidding.high + 1
    if least > outlaw.renown:
        return [(do.Pass(),)]
    limit = min(outlaw.renown, highest_bid(outlaw, bidding.villager))
    if limit < least:
        return [(do.Pass(),), (Bid(least),)]
    if board.after(seat) == bidding.named_by:
        return [(Bid(least),), (do.Pass(),)]
    return [(Bid(limit),), (do.Pass(),)]


def highest_bid(outlaw: Outlaw, villager: Card) -> int:
    """The renown that the villager should earn this outlaw back."""
    return int(RENOWN_PER_POINT * gain(outlaw, villager) + 0.75)
