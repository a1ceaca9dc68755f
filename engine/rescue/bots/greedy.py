"""A sensible person: the best immediate odds, the strongest villagers, and no looking ahead."""

from engine.actions import Action
from engine.bots import choices
from engine.chance import stream
from engine.game import View
from engine.rescue import actions as do
from engine.rescue.board import Bidding, Board, Keeping
from engine.rescue.bots.decks import refinements
from engine.rescue.bots.reckoning import Reckoning
from engine.rescue.bots.sheriff import schemes
from engine.rescue.bots.tactics import Steps, play_turn
from engine.rescue.bots.worth import best_first, gain, values_for, worth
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
    return schemes(board, plans)[0] if plans else moves_between_turns(board, seed)[0]


def moves_between_turns(board: Board, seed: int) -> list[Steps]:
    """What an outlaw might do outside the turns, the best first."""
    chooser = board.to_act
    assert chooser is not None
    outlaw = board.outlaws[chooser]
    match board.phase, board.pending:
        case "leaders", _:
            luck = stream(seed, f"taste {chooser}")
            offer = outlaw.offer or board.spare_leaders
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
        case "refine", Keeping() as keeping:
            return refinements(board, chooser, keeping, as_a_team=False)
        case "auction", Bidding() as bidding:
            return _bids(board, chooser, bidding)
        case "auction", _:
            return [(Auction(card.name),) for card in best_first(board.rescued)]
    wanted = values_for(board, chooser).best_first(board.rescued)
    return [*((do.Recruit(card.name),) for card in wanted), (do.Pass(),)]


def _bids(board: Board, seat: int, bidding: Bidding) -> list[Steps]:
    """Bid what the villager should earn back, or only just enough if nobody bids afterwards."""
    outlaw, least = board.outlaws[seat], bidding.high + 1
    if least > outlaw.renown:
        return [(do.Pass(),)]
    limit = min(outlaw.renown, int(RENOWN_PER_POINT * gain(outlaw, bidding.villager) + 0.75))
    if limit < least:
        return [(do.Pass(),), (Bid(least),)]
    return [(Bid(least if board.after(seat) == bidding.named_by else limit),), (do.Pass(),)]
