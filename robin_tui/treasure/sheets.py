"""What can be looked up at any time."""

from collections import Counter
from functools import partial

from engine.treasure.cards import KINDS, Card, Cards
from engine.treasure.view import TreasureView
from robin_tui.drawing.spans import Block, beside, fit, line, wrap
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Sheet
from robin_tui.treasure.wording.log import SUITS, colour, short


def sheets(scene: Scene) -> list[Sheet]:
    view: TreasureView = scene.view
    return [
        Sheet("Discards", "d", partial(_counts, "The discard pile.", view.board.discards)),
        Sheet("Unseen cards", "g", partial(_unseen, view)),
        Sheet("Seen in hands", "p", partial(_known, scene)),
    ]


def _unseen(view: TreasureView, width: int) -> Block:
    cards = view.unplaced() + (view.board.second_deck or ())
    return _counts("In the deck, or unseen in a hand.", cards, width)


def _counts(about: str, cards: Cards, width: int) -> Block:
    counts = Counter(cards)
    values = range(1, 10)
    each = min(4, (width - 12) // len(values))
    heading = line(fit("", 12), *(f"{value:{each}}" for value in values), role="bold")
    text = [*wrap(about, width), [], heading]
    for kind in KINDS:
        row = "".join(f"{counts[Card(kind, value)] or '·':>{each}}" for value in values)
        text.append(line(fit(f"{SUITS[kind]} {kind.title()}", 12, role=kind), row, role=kind))
    return text


def _known(scene: Scene, width: int) -> Block:
    text = [*wrap("Cards that everyone saw go into a hand, and has not seen leave it.", width), []]
    for player, who in zip(scene.view.board.players, scene.names, strict=True):
        cards = wrap(colour(short(player.known) or "none"), width - 18)
        text += beside([[fit(who, 18, role="bold")], cards])
    return text
