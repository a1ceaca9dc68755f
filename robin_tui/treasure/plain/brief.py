"""The treasure game in the fewest words. The menu has the open cards, and what can be stolen."""

from collections.abc import Sequence

from engine import Action, Event
from engine.treasure import actions as do
from engine.treasure import events as did
from engine.treasure.board import COINS_PER_ROBBERY
from engine.treasure.cards import outright
from engine.treasure.view import TreasureView
from robin_tui.plain.narrator import Brief
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Names
from robin_tui.text.words import percent, some
from robin_tui.treasure.spotting import chance_of_block, completes
from robin_tui.treasure.wording import log, previews

NEAR_THE_END = 12
"""With so few cards to come, they are counted down."""


def _news(before: TreasureView, events: Sequence[Event], names: Names, own: bool) -> list[str]:
    return [line for event in events if (line := _tell(before, event, names, own))]


def _tell(before: TreasureView, event: Event, names: Names, own: bool) -> str:
    match event:
        case did.Robbed(seat=seat, cards=cards) if not own:
            return f"{names[seat]} robbed {log.name(cards[-1])}."
        case did.Blocked(seat=seat) if not own:
            return f"{names[seat]} blocked {names[before.board.active]}."
        case did.Stole() if not own:
            return log.tell(event, names)
        case did.Locked() | did.Reshuffled():
            return log.tell(event, names)
    return ""


def _describe(view: TreasureView, names: Names) -> list[str]:
    """The hand is told as a turn begins. After that, the player knows what went in and out."""
    board = view.board
    scores = zip(names, board.players, strict=True)
    lines = [f"{name} has {player.score} points." for name, player in scores if player.score]
    if board.marian is not None:
        lines.append(f"Marian protects {names[board.marian]}.")
    if board.phase == "take" and board.to_act == view.seat:
        left = board.deck_size + len(board.open)
        if board.second_deck is not None and left <= NEAR_THE_END:
            lines.append(f"The game ends in {some(left, 'card')}.")
        lines.append(f"Hand: {log.spelt(view.hand).replace(' and', ',') or 'empty'}.")
    return lines


def title(view: TreasureView, names: Names) -> str:
    """Empty where the whole question is needed."""
    task = {"take": "take.", "act": "next?"}.get(view.board.phase)
    if task and view.board.to_act is not None:
        return f"{names[view.board.to_act]}: {task}"
    return ""


def item(scene: Scene, action: Action) -> str:
    view: TreasureView = scene.view
    match action:
        case do.Take(card):
            new_run, new_set = completes(view.hand, card)
            parts = [log.name(card) if view.board.phase == "take" else f"Take {log.name(card)}"]
            if new_run:
                parts.append("a run")
            if new_set:
                parts.append("a set")
            return ", ".join(parts)
        case do.Rob(top):
            points = top.value + min(COINS_PER_ROBBERY, view.board.stock)
            return f"Rob {log.name(top)}: {points} points"
        case do.Steal():
            return _theft(scene, action)
        case do.Discard(card) if previews.breaks_a_three(view.hand, card):
            return f"{log.name(card)}, needed"
        case do.Discard(card):
            return log.name(card)
    return log.label(view, action, scene.names)


def _theft(scene: Scene, theft: do.Steal) -> str:
    """The kinds are named only where the same theft could be made with other cards."""
    view: TreasureView = scene.view
    value = theft.first.value
    best = max(view.board.players[theft.victim].loose, key=lambda card: card.value)
    text = f"Steal {scene.names[theft.victim]}'s {log.name(best)} with {value}s"
    if sum(card.value == value for card in view.hand) > len(theft.cards):
        text += f" ({', '.join(card.kind.title() for card in theft.cards)})"
    if outright(theft.cards):
        return f"{text}: sure"
    if scene.odds:
        return f"{text}: {percent(chance_of_block(view, theft.victim, value))} blocked"
    return text


BRIEF = Brief(_news, _describe)
