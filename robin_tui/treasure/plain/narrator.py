"""The treasure game, as plain mode sees it."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

from engine import Action, Event, IllegalActionError
from engine.flow import Steps
from engine.treasure import actions as do
from engine.treasure.board import HAND_LIMIT
from engine.treasure.cards import KINDS, Card
from engine.treasure.view import TreasureView
from robin_tui.plain.console import Item, named
from robin_tui.plain.narrator import Choices, Narrator, Topic, as_title, one_of, simply
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Names
from robin_tui.text.words import listed, number
from robin_tui.treasure.plain import brief
from robin_tui.treasure.wording import log, previews, table

VERBS: dict[str, tuple[type[Action], ...]] = {
    "take": (do.Take,),
    "rob": (do.Rob,),
    "steal": (do.Steal, do.Loot),
    "loot": (do.Loot,),
    "block": (do.Block,),
    "allow": (do.Allow,),
    "discard": (do.Discard, do.Forfeit),
    "forfeit": (do.Forfeit,),
    "end": (do.EndTurn,),
}
USAGE = (
    "take, discard or block, with a kind, a value or both: take gold 4, discard 2.",
    "rob, with a kind or the run's highest value if you have several: rob gems.",
    "steal, with a name, a value or both: steal bram 7. Then steal gold 9 takes that treasure.",
    "allow: do not block. end: end the turn.",
    "If your words fit several moves, you choose among them.",
)
FILLERS = ("the", "turn", "sheriff", "from", "with", "up", "to", "three")


def story(before: TreasureView | None, events: Sequence[Event], names: Names) -> list[str]:
    return [line for event in events if (line := log.tell(event, names))]


def item(scene: Scene, action: Action) -> Item[Any]:
    view = scene.view
    consequence = previews.consequence(view, action, scene.names, scene.odds)
    text = f"{log.label(view, action, scene.names)}: {consequence}"
    short = brief.item(scene, action)
    if caution := previews.caution(view, action, scene.names):
        text += f". {caution}"
        short += f". {caution}"
    return Item(text, (action,), short=short)


def listing(title: str, scene: Scene, actions: Sequence[Action]) -> Choices:
    return Choices(title, [item(scene, action) for action in actions], paged=False)


def choices(scene: Scene) -> Choices:
    """Thefts with one value are one item, and so are the discards while there is more to do."""
    view = scene.view
    title = as_title(log.question(view, scene.names))
    discards = [action for action in view.legal if isinstance(action, do.Discard)]
    if len(discards) == len(view.legal):
        who = scene.names[view.seat]
        menu = listing(f"{who}: discard down to {HAND_LIMIT}, to end the turn.", scene, discards)
        menu.short_title = f"{who}: discard."
        return menu
    found = [item(scene, action) for action in view.legal if isinstance(action, do.Take | do.Rob)]
    thefts = sorted((a for a in view.legal if isinstance(a, do.Steal)), key=lambda a: a.first.value)
    for value, run in groupby(thefts, key=lambda theft: theft.first.value):
        alike = list(run)
        more = Item(f"Steal with three {value}s", partial(listing, "From whom?", scene, alike))
        found.append(item(scene, alike[0]) if len(alike) == 1 else more)
    listed = (do.Take, do.Rob, do.Steal, do.Discard)
    found += [item(scene, action) for action in view.legal if not isinstance(action, listed)]
    if discards:
        which = partial(listing, "Which?", scene, discards)
        found.append(Item("Discard, and end the turn", which, short="Discard"))
    return Choices(title, found, short=brief.title(view, scene.names))


def _words_of(action: Action, names: Names) -> list[str]:
    """What a player could say to single the action out."""
    match action:
        case do.Steal(victim):
            kinds = [card.kind for card in action.cards]
            return [*names[victim].lower().split(), str(action.first.value), *kinds]
        case do.Rob(card) | do.Take(card) | do.Discard(card) | do.Block(card):
            return [card.kind, str(card.value)]
        case do.Forfeit(card) | do.Loot(card):
            return [card.kind, str(card.value)]
    return []


def typed(scene: Scene, words: list[str]) -> Steps | Choices | None:
    if words[0] not in VERBS:
        return None
    wanted = [word for word in words[1:] if word not in FILLERS]
    actions = [action for action in scene.view.legal if isinstance(action, VERBS[words[0]])]
    if not actions:
        ending = scene.view.why_not(do.EndTurn()) if words[0] == "end" else None
        raise IllegalActionError(
            ending or f"You cannot {words[0]} now. Type m for what you can do."
        )
    fitting = [
        action
        for action in actions
        if all(any(p.startswith(word) for p in _words_of(action, scene.names)) for word in wanted)
    ]
    if not fitting:
        return listing(f"No move fits those words. You can {words[0]} these:", scene, actions)
    return one_of("Which one?", [item(scene, action) for action in fitting])


def _hand(view: TreasureView, names: Names) -> list[str]:
    return [f"Your hand: {log.spelt(view.hand) or 'no cards'}."]


def _card(scene: Scene, words: list[str]) -> list[str]:
    """Its symbol, and where the player knows its copies to be."""
    view: TreasureView = scene.view
    cards = [Card(kind, value) for kind in KINDS for value in range(1, 10)]
    found = named(words, [log.name(card) for card in cards])
    if len(found) != 1:
        raise IllegalActionError("Name a kind and a value, as in: card gold 4.")
    card = cards[found[0]]
    board = view.board
    places = {"in your hand": view.hand, "open": board.open, "discarded": board.discards}
    for seat, player in enumerate(board.players):
        places[f"in {scene.names[seat]}'s hideout"] = (*player.loose, *player.safe)
        if seat != view.seat:
            places[f"in {scene.names[seat]}'s hand"] = player.known
    places["unseen"] = view.unplaced() + (board.second_deck or ())
    where = [f"{number(pile.count(card))} {at}" for at, pile in places.items() if card in pile]
    return [f"{log.name(card)} shows a {card.symbol.title()}. Copies: {listed(where)}."]


NARRATOR = Narrator(
    story=story,
    describe=table.describe,
    brief=brief.BRIEF,
    choices=choices,
    typed=typed,
    caution=lambda scene, steps: previews.caution(scene.view, steps[0], scene.names),
    usage=USAGE,
    topics=[
        Topic(("hand",), "your hand", simply(_hand)),
        Topic(("card",), "one card's symbol, and where its copies are: card gold 4", _card),
        Topic(("d", "discards"), "the discard pile", simply(table.discards)),
        Topic(("g", "unseen"), "the cards that you have not seen", simply(table.unseen)),
        Topic(("p", "players"), "coins, and what is known of each hand", simply(table.hands)),
    ],
    example="take gold 4",
)
