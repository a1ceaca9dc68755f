"""How a campaign runs at a table."""

from engine.flow import Flow, Steps
from engine.game import State
from engine.rescue import actions as do
from engine.rescue.board import Board, Keeping, Outwitting
from engine.rescue.view import RescueView


class RescueFlow(Flow):
    sights = {
        **dict.fromkeys(("attack_won", "attack_failed", "prayed_away"), 1.0),
        **dict.fromkeys(("scouted", "guard_moved", "swapped", "reinforced"), 0.9),
        **dict.fromkeys(("castle_fell", "robin_freed"), 1.5),
        **dict.fromkeys(("outwitted", "recruited", "auctioned", "bid_made"), 0.6),
        **dict.fromkeys(("turn_began", "turn_ended", "passed", "starter_chosen"), 0.4),
        **dict.fromkeys(("leader_chosen", "refined"), 0.4),
        **dict.fromkeys(("bands_drawn", "auction_closed", "road_taken"), 0.8),
        **dict.fromkeys(("officer_fell", "scheme_carried_out"), 1.5),
    }

    def forced(self, view: RescueView) -> Steps:
        board = view.board
        if view.legal == (do.EndTurn(),):
            return view.legal
        if view.odds(do.PressOn()) == 1:
            return (do.PressOn(),)
        if view.legal and view.seat is not None and isinstance(board.pending, Keeping):
            owned = board.outlaws[view.seat].villagers
            if len(owned) <= board.today.keep:
                left = (card for card in owned if card not in board.pending.kept)
                return (*(do.Keep(card.name) for card in left), do.Refine())
        return ()

    def is_midway(self, view: RescueView) -> bool:
        return isinstance(view.board.pending, Outwitting)

    def is_the_teams(self, view: RescueView) -> bool:
        return view.board.phase in ("starter", "road")

    def ahead(self, state: State, seat: int) -> State | None:
        position = state.position
        board: Board = position.board
        if board.to_act is None or seat >= len(board.outlaws):
            return None
        if board.phase == "refine" and board.place_in_order(seat) > board.place_in_order(
            board.to_act
        ):
            board.pending = Keeping()
        elif board.phase != "leaders" or not board.outlaws[seat].offer:
            return None
        board.to_act = seat
        return State.at(state.options, position, log=state.log)

    def leader(self, view: RescueView, seat: int) -> str | None:
        outlaws = view.board.outlaws
        if seat < len(outlaws) and (card := outlaws[seat].leader):
            return card.name
        return None
