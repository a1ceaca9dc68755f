"""What is true of every position of the treasure game. A save that breaks any of it is damaged."""

from collections import Counter

from engine.game import Claims, Options
from engine.treasure.board import OPEN_CARDS, Board, Position
from engine.treasure.cards import ALL_CARDS
from engine.treasure.game import RULES


def claims(options: Options, position: Position) -> Claims:
    board = position.board
    hidden = position.hidden
    seats = range(options.players)
    yield not options.twists and options.rank is None, "the game has no twists or ranks"
    yield len(board.players) == len(hidden.hands) == len(seats), "its seats do not add up"
    yield RULES.cards(position) == list(ALL_CARDS), "its cards are not those of the game"
    named = (board.active, board.robbed, board.marian)
    yield all(seat is None or seat in seats for seat in named), "it names a seat that is not there"
    for player, hand in zip(board.players, hidden.hands, strict=True):
        yield player.held == len(hand) and list(hand) == sorted(hand), "a hand is miscounted"
        yield Counter(player.known) <= Counter(hand), "a hand lacks a card that was seen in it"
        kinds = Counter(card.kind for card in player.loose)
        yield max(kinds.values(), default=0) < 3, "three treasures of a kind are not locked"
        yield len(player.safe) % 3 == 0, "treasures are not locked in threes"
    coins = [board.stock, *(player.coins for player in board.players)]
    yield min(coins) >= 0 and sum(coins) < 1000, "its coins do not add up"
    yield board.deck_size == len(hidden.deck), "its deck is miscounted"
    yield board.second_deck in (None, tuple(sorted(hidden.deck))), "its last deck is miscounted"
    yield len(board.open) <= OPEN_CARDS, "too many cards lie open"
    yield (board.phase == "over") == (board.outcome is not None), "it is both over and not over"
    if board.outcome is None:
        yield from _turn(board)
    else:
        scores = tuple(player.score for player in board.players)
        yield board.outcome.scores == scores, "its scores are not those of the hideouts"
        yield board.outcome.winners, "nobody has won it"


def _turn(board: Board) -> Claims:
    theft = board.theft
    yield board.turn > 0 and board.taken in range(3), "its turn is miscounted"
    yield (board.phase == "take") == (board.taken == 0), "its turn is out of order"
    yield board.phase == "act" or not board.must_act, "its turn is out of order"
    stealing = board.phase in ("defend", "forfeit", "loot")
    yield stealing == (theft is not None), "a theft is out of order"
    if theft:
        yield theft.victim in board.victims, "a theft has no victim"
        three = len(theft.cards) == 3 and len({card.value for card in theft.cards}) == 1
        yield three, "a theft lacks its three cards"
    deciding = theft.victim if theft and board.phase == "defend" else board.active
    yield board.to_act == deciding, "the wrong seat is to act"
