"""Carrying out a turn (rules 5–14)."""

from bisect import insort
from typing import Any

from msgspec.structs import replace

from engine.actions import Action
from engine.chance import shuffled, stream
from engine.game import Event, Outcome
from engine.piles import put, without
from engine.treasure import actions as do
from engine.treasure import events
from engine.treasure.board import COINS_PER_ROBBERY, HAND_LIMIT, OPEN_CARDS, Player, Position, Theft
from engine.treasure.cards import Card, Cards, outright


class Play:
    """A position while one action changes it."""

    __slots__ = ("board", "events", "hidden")

    def __init__(self, position: Position) -> None:
        self.board = position.board
        self.hidden = position.hidden
        self.events: list[Event] = []

    def act(self, action: Action) -> None:
        # For a Struct, `isinstance` and `match` are several times slower than this.
        if type(action) is do.Take:
            self.take(action.card)
        elif type(action) is do.Discard:
            self.discard(action.card)
        elif type(action) is do.EndTurn:
            self.end_turn()
        elif type(action) is do.Rob:
            self.rob(action.cards)
        elif type(action) is do.Steal:
            self.steal(Theft(action.victim, action.cards))
        elif theft := self.board.theft:
            self.settle(theft, action)

    def settle(self, theft: Theft, action: Action) -> None:
        if type(action) is do.Loot:
            self.loot(theft, action.card)
        elif type(action) is do.Block:
            self.block(theft.victim, action.card)
        elif type(action) is do.Forfeit:
            self.forfeit(theft, action.card)
        else:
            self.events.append(events.Allowed(theft.victim))
            self.board.to_act = self.board.active
            self.board.phase = "loot"

    def take(self, card: Card) -> None:
        board = self.board
        board.open = without(board.open, [card])
        board.taken += 1
        board.phase = "act"
        self.into_hand(board.active, (card,))
        self.events.append(events.Took(board.active, card))

    def rob(self, run: Cards) -> None:
        board = self.board
        seat = self.board.active
        coins = min(COINS_PER_ROBBERY, board.stock)
        self.out_of_hand(seat, run)
        board.stock -= coins
        board.discards += run[:2]
        board.acted = True
        self.change(seat, coins=board.players[seat].coins + coins)
        self.events.append(events.Robbed(seat, run, coins))
        self.hide(seat, run[2])

    def steal(self, theft: Theft) -> None:
        board = self.board
        self.out_of_hand(board.active, theft.cards)
        board.theft = theft
        board.acted = True
        if outright(theft.cards):
            board.phase = "loot"
            self.events.append(events.TheftForced(board.active, theft.victim, theft.cards))
        else:
            board.to_act = theft.victim
            board.phase = "defend"
            self.events.append(events.TheftTried(board.active, theft.victim, theft.cards))

    def block(self, defender: int, card: Card) -> None:
        self.out_of_hand(defender, (card,))
        self.into_hand(defender, (card,))  # Shown and taken back, so now known to all.
        self.board.to_act = self.board.active
        self.board.phase = "forfeit"
        self.events.append(events.Blocked(defender, card))

    def forfeit(self, theft: Theft, card: Card) -> None:
        board = self.board
        self.into_hand(board.active, without(theft.cards, [card]))
        board.discards += (card,)
        board.theft = None
        board.phase = "act"
        self.events.append(events.Discarded(board.active, card))

    def loot(self, theft: Theft, card: Card) -> None:
        board = self.board
        victim = theft.victim
        self.change(victim, loose=without(board.players[victim].loose, [card]))
        board.discards += theft.cards
        board.theft = None
        board.phase = "act"
        board.robbed = victim
        self.events.append(events.Stole(board.active, victim, card))
        self.hide(board.active, card)

    def hide(self, seat: int, card: Card) -> None:
        """Add a treasure to a hideout, where three of a kind lock at once (rule 12)."""
        player = self.board.players[seat]
        loose = tuple(sorted((*player.loose, card)))
        three = tuple([other for other in loose if other.kind == card.kind])
        if len(three) == 3:
            self.change(seat, loose=without(loose, three), safe=player.safe + three)
            self.events.append(events.Locked(seat, three))
        else:
            self.change(seat, loose=loose)

    def discard(self, card: Card) -> None:
        board = self.board
        self.out_of_hand(board.active, (card,))
        board.discards += (card,)
        board.phase = "discard"
        self.events.append(events.Discarded(board.active, card))
        if board.players[board.active].held <= HAND_LIMIT:
            self.end_turn()

    def end_turn(self) -> None:
        board = self.board
        if board.robbed is not None:
            board.marian = board.robbed
            self.events.append(events.MarianMoved(board.robbed))
        opened = self.draw(OPEN_CARDS - len(board.open))
        board.open += opened
        board.taken = 0
        board.acted = False
        board.robbed = None
        self.events.append(events.TurnEnded(board.active, opened))
        if board.open:
            board.to_act = board.active = (board.active + 1) % len(board.players)
            board.phase = "take"
            board.turn += 1
        else:
            self.finish()

    def draw(self, count: int) -> Cards:
        """Draw as many cards as the deck allows. The discards make a new deck once (rule 13)."""
        board = self.board
        hidden = self.hidden
        drawn = hidden.deck[:count]
        hidden.deck = hidden.deck[count:]
        board.deck_size = len(hidden.deck)
        if board.second_deck is not None:
            board.second_deck = without(board.second_deck, drawn)
        elif len(drawn) < count:
            board.second_deck = tuple(sorted(board.discards))
            board.discards = ()
            hidden.deck = shuffled(board.second_deck, stream(hidden.seed, "second deck"))
            self.events.append(events.Reshuffled(len(hidden.deck)))
            drawn += self.draw(count - len(drawn))
        return drawn

    def finish(self) -> None:
        board = self.board
        scores = tuple(player.score for player in board.players)
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        board.to_act = None
        board.phase = "over"
        board.outcome = Outcome(winners, scores)
        self.events.append(events.GameEnded(board.outcome))

    def into_hand(self, seat: int, cards: Cards) -> None:
        hand = [*self.hidden.hands[seat]]
        known = [*self.board.players[seat].known]
        for card in cards:
            insort(hand, card)
            insort(known, card)
        self._set_hand(seat, tuple(hand), tuple(known))

    def out_of_hand(self, seat: int, cards: Cards) -> None:
        hand = [*self.hidden.hands[seat]]
        known = [*self.board.players[seat].known]
        for card in cards:
            hand.remove(card)
            if card in known:
                known.remove(card)
        self._set_hand(seat, tuple(hand), tuple(known))

    def _set_hand(self, seat: int, hand: Cards, known: Cards) -> None:
        """Nearly every action comes here, so this spares the calls of `put` and `change`."""
        hands = [*self.hidden.hands]
        players = [*self.board.players]
        player = players[seat]
        hands[seat] = hand
        players[seat] = Player(len(hand), known, player.loose, player.safe, player.coins)
        self.hidden.hands = tuple(hands)
        self.board.players = tuple(players)

    def change(self, seat: int, **fields: Any) -> None:
        players = self.board.players
        self.board.players = put(players, seat, replace(players[seat], **fields))
