"""What a seat may do, and why not. Only the board and that seat's own hand are consulted."""

from collections.abc import Sequence

from engine.actions import Action
from engine.treasure import actions as do
from engine.treasure.board import HAND_LIMIT, Board
from engine.treasure.cards import FACES, Card, Cards, Glance, runs, sets

# Made once, since most decisions offer these.
_TAKE: dict[Card, Action] = {card: do.Take(card) for card in FACES}
_DISCARD: dict[Card, Action] = {card: do.Discard(card) for card in FACES}


def plays(board: Board, hand: Cards, glance: Glance | None = None) -> list[Action]:
    """The robberies and thefts that a sorted hand allows (rules 7–9)."""
    glance = glance or Glance(hand)
    actions: list[Action] = [*map(do.Rob, runs(hand))] if glance.has_run else []
    if glance.has_set and (victims := board.victims):
        actions += [do.Steal(victim, *three) for three in sets(hand) for victim in victims]
    return actions


def _to_act_with(board: Board, glance: Glance) -> list[Card]:
    """The open cards that would give a hand with no play one."""
    cards = []
    for card in board.open:
        if glance.would_make_run(card) or (glance.would_make_set(card) and board.victims):
            cards.append(card)
    return cards


def legal_actions(board: Board, hand: Cards) -> list[Action]:
    if board.phase == "act":
        glance = Glance(hand)
        actions = plays(board, hand, glance)
        if board.taken == 1 and not board.acted:
            # A second card obliges the player to act, so an action must then be possible (rule 5).
            actions += _each(_TAKE, board.open if actions else _to_act_with(board, glance))
        return actions if board.must_act else actions + _endings(hand)
    if board.phase == "take":
        return _each(_TAKE, board.open)
    if board.phase == "discard":
        return _endings(hand)
    assert board.theft is not None
    if board.phase == "defend":
        value = board.theft.cards[0].value
        return [*(do.Block(c) for c in dict.fromkeys(hand) if c.value == value), do.Allow()]
    if board.phase == "forfeit":
        return [do.Forfeit(card) for card in dict.fromkeys(board.theft.cards)]
    return [do.Loot(card) for card in dict.fromkeys(board.players[board.theft.victim].loose)]


def _endings(hand: Cards) -> list[Action]:
    if len(hand) > HAND_LIMIT:
        return _each(_DISCARD, hand)
    return [do.EndTurn()]


def _each(actions: dict[Card, Action], cards: Sequence[Card]) -> list[Action]:
    """The action for each different card."""
    return [*map(actions.__getitem__, dict.fromkeys(cards))] if cards else []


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
