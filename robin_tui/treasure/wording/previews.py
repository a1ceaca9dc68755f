"""What an action would lead to, in sentences."""

from engine import Action
from engine.treasure import actions as do
from engine.treasure.board import COINS_PER_ROBBERY
from engine.treasure.cards import Card, Cards, outright
from engine.treasure.view import TreasureView
from robin_tui.drawing.spans import Block
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Names
from robin_tui.text.words import capital, listed, percent
from robin_tui.treasure.spotting import chance_of_block, completes, in_runs, in_sets
from robin_tui.treasure.wording.log import colour, label, name, run, spelt


def safety(three: Cards) -> str:
    if outright(three):
        return "With all three symbols, it cannot be blocked."
    return f"Any {three[0].value} in the victim's hand can block it."


def explain(scene: Scene) -> Block:
    view = scene.view
    action = scene.option.action
    assert action is not None
    reason = capital(consequence(view, action, scene.names, scene.odds))
    order = label(view, action, scene.names)
    if isinstance(action, do.Take) and view.board.taken == 1:
        order += ", and then you must rob or steal"
    return [colour(f"{order}."), colour(f"{reason}.")]


def consequence(view: TreasureView, action: Action, names: Names, odds: bool = True) -> str:
    board = view.board
    match action:
        case do.Take(card):
            new_run, new_set = completes(view.hand, card)
            made = []
            if new_run:
                made.append(f"the run {run(new_run)}")
            if new_set:
                made.append(f"three {card.value}s")
            if made:
                return f"it completes {listed(made)}"
            return _promise(view.hand, card)
        case do.Rob(top):
            coins = min(COINS_PER_ROBBERY, board.stock)
            gain = f"{top.value + coins} points: {name(top)} and {coins or 'no'} coins"
            return gain + _locks(view, top)
        case do.Steal(victim=victim):
            best = max(board.players[victim].loose, key=lambda card: card.value)
            if outright(action.cards):
                return f"it cannot be blocked, and wins up to {name(best)}"
            value = action.first.value
            text = f"it wins up to {name(best)}, unless blocked by any {value}"
            if odds:
                text += f": {percent(chance_of_block(view, victim, value))} that they hold one"
            return text
        case do.Loot(card) if board.theft:
            loser = names[board.theft.victim]
            return f"{card.value} points pass from {loser} to you{_locks(view, card)}"
        case do.Block():
            return "you keep the card, and the thief loses one"
        case do.Allow():
            loose = board.players[view.seat or 0].loose
            prey = spelt(loose)
            if len(loose) > 1:
                prey = f"one of {prey}"
            return f"{names[board.active]} takes {prey}, and Maid Marian comes to you"
        case do.Forfeit():
            return "the other two go back to your hand"
        case do.Discard(card):
            if breaks_a_three(view.hand, card):
                return "that breaks up a three"
            rest = list(view.hand)
            rest.remove(card)
            if card in rest:
                return "you hold another"
            return _promise(tuple(rest), card)
    return f"{names[(board.active + 1) % len(board.players)]} is next"


def breaks_a_three(hand: Cards, card: Card) -> bool:
    rest = list(hand)
    rest.remove(card)
    useful = in_runs(hand) | in_sets(hand)
    return len(useful) > len(in_runs(tuple(rest)) | in_sets(tuple(rest)))


def _promise(hand: Cards, card: Card) -> str:
    near = [c for c in hand if c.kind == card.kind and 0 < abs(c.value - card.value) <= 2]
    same = [c for c in hand if c.value == card.value]
    friends = list(dict.fromkeys(near + same))
    if friends:
        return f"it goes with your {spelt(friends[:4])}"
    return "it fits nothing else of yours"


def _locks(view: TreasureView, card: Card) -> str:
    loose = view.board.players[view.board.active].loose
    if sum(other.kind == card.kind for other in loose) == 2:
        return f", and your three {card.kind.title()} become safe"
    return ""


def caution(view: TreasureView, action: Action, names: Names) -> str:
    last_turn = view.last_deck and not view.open_cards and not view.deck_size
    can_rob = any(isinstance(other, do.Rob) for other in view.legal)
    if last_turn and can_rob and isinstance(action, do.EndTurn | do.Discard):
        return "The game ends with this turn, and you could still rob the Sheriff."
    return ""
