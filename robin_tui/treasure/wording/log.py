"""Cards, events and actions in words."""

from collections.abc import Iterable
from itertools import groupby

from engine import Action, Event
from engine.treasure import actions as do
from engine.treasure import events as did
from engine.treasure.board import HAND_LIMIT
from engine.treasure.cards import Card
from engine.treasure.view import TreasureView
from robin_tui.drawing.colouring import Colouring
from robin_tui.session.presenter import Names
from robin_tui.text.words import listed, some

SUITS = {"gems": "♦", "insignia": "♛", "gold": "●"}

colour = Colouring(
    {
        r"\bGems(?: \d(?:-\d)*)?|\d♦": "gems bold",
        r"\bInsignia(?: \d(?:-\d)*)?|\d♛": "insignia bold",
        r"\bGold(?: \d(?:-\d)*)?|\d●": "gold bold",
        r"\bMaid Marian\b": "green",
    }
)


def name(card: Card) -> str:
    return f"{card.kind.title()} {card.value}"


def short(cards: Iterable[Card]) -> str:
    return " ".join(f"{card.value}{SUITS[card.kind]}" for card in cards)


def spelt(cards: Iterable[Card]) -> str:
    """As in "Gems 2 and 7; Gold 4"."""
    kinds = groupby(sorted(cards), key=lambda card: card.kind)
    return "; ".join(f"{kind.title()} {listed(str(c.value) for c in same)}" for kind, same in kinds)


def run(cards: Iterable[Card]) -> str:
    """As in "Gems 4-5-6"."""
    first, *rest = cards
    return "-".join([name(first), *(str(card.value) for card in rest)])


def three(cards: Iterable[Card]) -> str:
    """As in "three 7s (Gems, Gems, Gold)"."""
    cards = list(cards)
    return f"three {cards[0].value}s ({', '.join(card.kind.title() for card in cards)})"


def tell(event: Event, names: Names) -> str:
    match event:
        case did.Took(seat=seat, card=card):
            return f"{names[seat]} took {name(card)}."
        case did.Robbed(seat=seat, cards=cards, coins=coins):
            text = f"{names[seat]} robbed the Sheriff with {run(cards)}"
            if coins:
                text += f", and got {coins} coins"
            return f"{text}."
        case did.TheftTried(seat=seat, victim=victim, cards=cards):
            return f"{names[seat]} went for {names[victim]}'s hideout with three {cards[0].value}s."
        case did.TheftForced(seat=seat, victim=victim, cards=cards):
            return f"{names[seat]} raided {names[victim]} with {cards[0].value}s of every symbol."
        case did.Blocked(seat=seat, card=card):
            return f"{names[seat]} blocked it with {name(card)}."
        case did.Allowed(seat=seat):
            return f"{names[seat]} did not block."
        case did.Stole(seat=seat, victim=victim, card=card):
            return f"{names[seat]} stole {name(card)} from {names[victim]}."
        case did.Locked(seat=seat, cards=cards):
            return f"{names[seat]}'s three {cards[0].kind.title()} are safe for good."
        case did.Discarded(seat=seat, card=card):
            return f"{names[seat]} discarded {name(card)}."
        case did.MarianMoved(seat=seat):
            return f"Maid Marian now protects {names[seat]}."
        case did.Reshuffled(cards=count):
            return f"The discards became the last deck: {some(count, 'card')}."
    return ""


def label(view: TreasureView, action: Action, names: Names) -> str:
    match action:
        case do.Rob():
            return f"Rob the Sheriff with {run(action.cards)}"
        case do.Steal(victim=victim):
            return f"Steal from {names[victim]} with {three(action.cards)}"
        case do.Take(card) | do.Discard(card) | do.Forfeit(card):
            return f"{type(action).__name__} {name(card)}"
        case do.Block(card):
            return f"Block with {name(card)}"
        case do.Loot(card):
            return f"Steal {name(card)}"
        case do.Allow():
            return "Allow the theft"
    return "End the turn"


def question(view: TreasureView, names: Names) -> str:
    board = view.board
    if board.to_act is None:
        return "The game is over"
    acting = "rob or steal" if board.must_act else "rob, steal or end the turn"
    if board.taken == 1 and not board.acted:
        acting = f"take another, {acting}"
    task = {
        "take": "take an open card",
        "act": acting,
        "defend": f"block {names[board.active]}'s theft?",
        "forfeit": "blocked! Give up one of the three",
        "loot": "choose a treasure",
        "discard": f"discard down to {HAND_LIMIT}",
    }[board.phase]
    return f"{names[board.to_act]}: {task}"


def verdict(view: TreasureView, names: Names) -> list[str]:
    assert view.outcome is not None
    winners = [names[seat] for seat in view.outcome.winners]
    verb = "wins" if len(winners) == 1 else "share the win"
    scores = [
        f"{names[seat]}: {player.score}, from {player.coins} in coins and "
        f"{player.score - player.coins} in treasure."
        for seat, player in enumerate(view.board.players)
    ]
    return [f"{listed(winners)} {verb} with {max(view.outcome.scores)} points", *scores]
