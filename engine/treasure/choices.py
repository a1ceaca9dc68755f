"""What a seat may do, and why not. Only the board and that seat's own hand are consulted."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from engine.actions import Action
from engine.treasure import actions as do
from engine.treasure.board import HAND_LIMIT, Board
from engine.treasure.cards import FACES, Card, Cards, Glance, runs, sets


def _by_card(kind: Callable[[Card], Action]) -> dict[Card, Action]:
    return {card: kind(card) for card in FACES}


# Made once, since most decisions offer these.
_TAKE, _DISCARD, _BLOCK, _FORFEIT, _LOOT = map(
    _by_card, (do.Take, do.Discard, do.Block, do.Forfeit, do.Loot)
)


def plays(board: Board, hand: Cards, glance: Glance | None = None) -> list[Action]:
    """The robberies and thefts that a sorted hand allows (rules 7–9)."""
    glance = glance or Glance(hand)
    actions: list[Action] = []
    if glance.has_run:
        actions += map(do.Rob, runs(hand))
    if glance.has_set and (victims := board.victims):
        actions += _thefts(glance.in_sets(hand), *victims)
    return actions


@lru_cache(maxsize=4096)
def _thefts(cards: Cards, *victims: int) -> tuple[Action, ...]:
    return tuple(do.Steal(victim, *three) for three in sets(cards) for victim in victims)


def _to_act_with(board: Board, glance: Glance) -> list[Card]:
    """The open cards with which a hand that has no robbery or theft would have one."""
    cards = []
    for card in board.open:
        if glance.would_make_run(card) or (glance.would_make_set(card) and board.victims):
            cards.append(card)
    return cards


def legal_actions(board: Board, hand: Cards) -> list[Action]:
    if board.phase == "act":
        glance = Glance(hand)
        actions = plays(board, hand, glance) if glance.has_run or glance.has_set else []
        if board.taken == 1 and not board.acted:
            # A second card obliges the player to act, so an action must then be possible (rule 5).
            actions += _each(_TAKE, board.open if actions else _to_act_with(board, glance))
        if not board.must_act:
            actions += _endings(hand)
        return actions
    if board.phase == "take":
        return _each(_TAKE, board.open)
    if board.phase == "discard":
        return _endings(hand)
    assert board.theft is not None
    if board.phase == "defend":
        value = board.theft.cards[0].value
        return [*_each(_BLOCK, [card for card in hand if card.value == value]), do.Allow()]
    if board.phase == "forfeit":
        return _each(_FORFEIT, board.theft.cards)
    return _each(_LOOT, board.players[board.theft.victim].loose)


def _endings(hand: Cards) -> list[Action]:
    if len(hand) > HAND_LIMIT:
        return _each(_DISCARD, hand)
    return [do.EndTurn()]


def _each(actions: dict[Card, Action], cards: Sequence[Card]) -> list[Action]:
    """The action for each different card."""
    found = {}
    for card in cards:
        found[card] = actions[card]
    return [*found.values()]


_WAITING_FOR = {
    "take": "Take an open card first.",
    "defend": "Block with a card of the same value from your hand, or allow the theft.",
    "forfeit": "You were blocked: discard one of the three cards that you played.",
    "loot": "Choose one of your victim's treasures that is not safe.",
    "discard": f"Discard from your hand down to {HAND_LIMIT} cards.",
}


def why_not(board: Board, hand: Cards, action: Action) -> str | None:
    if isinstance(action, do.Take) and action.card not in board.open:
        return "That card is not lying open."
    if board.phase != "act":
        return _WAITING_FOR.get(board.phase)
    match action:
        case do.Take() if board.taken == 2 or board.acted:
            return "You take at most two cards, and both before you act."
        case do.Take():
            return "A second card obliges you to act, and with that one you could not."
        case do.Rob():
            return "Robbing takes three cards from your hand of one kind, with values in a row."
        case do.Steal(victim=victim):
            return _no_theft(board, victim)
        case do.Discard() | do.EndTurn() if board.must_act:
            return "You took two cards, so you must rob or steal first."
        case do.EndTurn():
            return f"Discard down to {HAND_LIMIT} cards first."
        case do.Discard() if len(hand) > HAND_LIMIT:
            return "You do not hold that card."
        case do.Discard():
            return f"You discard only when you hold more than {HAND_LIMIT} cards."
    return None


def _no_theft(board: Board, victim: int) -> str:
    if victim == board.active or not 0 <= victim < len(board.players):
        return "Steal from another player at the table."
    if victim == board.marian:
        return "Maid Marian protects that hideout."
    if not board.players[victim].loose:
        return "That hideout has no treasure that can be stolen."
    return "Stealing takes three cards from your hand of one value, named in sorted order."
