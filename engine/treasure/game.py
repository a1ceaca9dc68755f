"""The treasure game, as the shared code sees it."""

from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from engine.actions import Action
from engine.chance import one_of, shuffled, stream
from engine.errors import OptionsError
from engine.game import Event, Options, Rules
from engine.treasure import actions, choices
from engine.treasure.board import HAND_LIMIT, OPEN_CARDS, Board, Hidden, Player, Position
from engine.treasure.cards import ALL_CARDS, Card, Cards
from engine.treasure.play import Play
from engine.treasure.view import TreasureView, on_the_table


class TreasureRules(Rules[Board, Hidden]):
    version = 1
    position_type = Position
    view_type = TreasureView
    action_types = actions.ALL
    seats = {None: range(3, 7)}

    def set_up(self, options: Options, seed: str, pack: Path | None) -> tuple[Options, Position]:
        if pack is not None or options.open_draft:
            raise OptionsError("treasure has neither card packs nor leaders.")
        cards = iter(shuffled(ALL_CARDS, stream(seed, "deck")))
        hands = tuple(tuple(sorted(islice(cards, HAND_LIMIT))) for _ in range(options.players))
        opened = tuple(islice(cards, OPEN_CARDS))
        deck = tuple(cards)
        first = options.first
        if first is None:
            first = one_of(range(options.players), stream(seed, "lots"))
        board = Board(
            to_act=first,
            active=first,
            players=(Player(),) * options.players,
            stock=27 if options.players == 3 else 39,
            open=opened,
            deck_size=len(deck),
        )
        return options, Position(board, Hidden(seed=seed, hands=hands, deck=deck))

    def legal_actions(self, position: Position) -> tuple[Action, ...]:
        seat = position.board.to_act
        if seat is None:
            return ()
        return tuple(choices.legal_actions(position.board, position.hidden.hands[seat]))

    def advance(
        self, position: Position, action: Action
    ) -> tuple[tuple[Event, ...], tuple[Action, ...]]:
        play = Play(position)
        play.act(action)
        seat = play.board.to_act
        if seat is None:
            return tuple(play.events), ()
        legal = choices.legal_actions(play.board, play.hidden.hands[seat])
        return tuple(play.events), tuple(legal)

    def why_not(self, view: TreasureView, action: Action) -> str | None:
        return choices.why_not(view.board, view.hand, action)

    def secret(self, position: Position, seat: int) -> Cards:
        return position.hidden.hands[seat]

    def imagine(self, view: TreasureView, seed: str) -> Position:
        board = replace(view.board)
        unplaced = view.unplaced()
        luck = stream(seed, "imagined")
        certain = [view.certain(seat) for seat in range(len(board.players))]
        while True:
            cards = iter(shuffled(unplaced, luck))
            hands = tuple(
                tuple(sorted((*known, *islice(cards, player.held - len(known)))))
                for known, player in zip(certain, board.players, strict=True)
            )
            # Whoever took two cards has shown that their hand allows an action.
            if not board.must_act or choices.plays(board, hands[board.active]):
                break
        deck = tuple(cards) if board.second_deck is None else shuffled(board.second_deck, luck)
        return Position(board, Hidden(seed=seed, hands=hands, deck=deck))

    def cards(self, position: Position) -> list[Card]:
        held = tuple(card for hand in position.hidden.hands for card in hand)
        return sorted(on_the_table(position.board) + held + position.hidden.deck)

    def progress(self, board: Board) -> str:
        if board.outcome:
            return f"Over, top score {max(board.outcome.scores)}"
        return f"Turn {board.turn}, {'first' if board.second_deck is None else 'last'} deck"


RULES = TreasureRules()
