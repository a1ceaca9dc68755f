"""The treasure game, as plain mode sees it."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

from engine import Action, Event, IllegalActionError
from engine.flow import Steps
from engine.treasure import actions as do
from engine.treasure.board import HAND_LIMIT
from engine.treasure.view import TreasureView
from robin_tui.plain.console import Item
from robin_tui.plain.narrator import Choices, Names, Narrator, Seen, Topic, one_of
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


def item(seen: Seen, action: Action) -> Item[Any]:
    view, names = seen.view, seen.names
    text = (
        f"{log.label(view, action, names)}: {previews.consequence(view, action, names, seen.odds)}"
    )
    return Item(f"{text}. {previews.caution(view, action, names)}".removesuffix(". "), (action,))


def listing(title: str, seen: Seen, actions: Sequence[Action]) -> Choices:
    return Choices(title, [item(seen, action) for action in actions], paged=False)


def choices(seen: Seen) -> Choices:
    """Thefts with one value are one item, and so are the discards while there is more to do."""
    view = seen.view
    title = log.question(view, seen.names)
    title += "" if title.endswith("?") else "."
    discards = [action for action in view.legal if isinstance(action, do.Discard)]
    if len(discards) == len(view.legal):
        who = seen.names[view.seat]
        return listing(f"{who}: discard down to {HAND_LIMIT}, to end the turn.", seen, discards)
    found = [item(seen, action) for action in view.legal if isinstance(action, do.Take | do.Rob)]
    thefts = sorted((a for a in view.legal if isinstance(a, do.Steal)), key=lambda a: a.first.value)
    for value, run in groupby(thefts, key=lambda theft: theft.first.value):
        alike = list(run)
        more = Item(f"Steal with three {value}s", partial(listing, "From whom?", seen, alike))
        found.append(item(seen, alike[0]) if len(alike) == 1 else more)
    listed = (do.Take, do.Rob, do.Steal, do.Discard)
    found += [item(seen, action) for action in view.legal if not isinstance(action, listed)]
    if discards:
        found.append(Item("Discard, and end the turn", partial(listing, "Which?", seen, discards)))
    return Choices(title, found)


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


def typed(seen: Seen, words: list[str]) -> Steps | Choices | None:
    if words[0] not in VERBS:
        return None
    wanted = [word for word in words[1:] if word not in FILLERS]
    actions = [action for action in seen.view.legal if isinstance(action, VERBS[words[0]])]
    if not actions:
        ending = seen.view.why_not(do.EndTurn()) if words[0] == "end" else None
        raise IllegalActionError(
            ending or f"You cannot {words[0]} now. Type m for what you can do."
        )
    fitting = [
        action
        for action in actions
        if all(any(p.startswith(word) for p in _words_of(action, seen.names)) for word in wanted)
    ]
    if not fitting:
        return listing(f"No move fits those words. You can {words[0]} these:", seen, actions)
    return one_of("Which one?", [item(seen, action) for action in fitting])


NARRATOR = Narrator(
    story=story,
    describe=table.describe,
    choices=choices,
    typed=typed,
    caution=lambda seen, steps: previews.caution(seen.view, steps[0], seen.names),
    usage=USAGE,
    topics=[
        Topic(
            ("hand",),
            "your hand",
            lambda s, _: [f"Your hand: {log.spelt(s.view.hand) or 'no cards'}."],
        ),
        Topic(("d", "discards"), "the discard pile", lambda s, _: table.discards(s.view, s.names)),
        Topic(
            ("g", "unseen"),
            "the cards that you have not seen",
            lambda s, _: table.unseen(s.view, s.names),
        ),
        Topic(
            ("p", "players"),
            "coins, and what is known of each hand",
            lambda s, _: table.hands(s.view, s.names),
        ),
    ],
    example="take gold 4",
)
