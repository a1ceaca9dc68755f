"""What can be looked up at any time."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from engine.rescue.board import Board, Cards
from engine.rescue.cards import ATTRIBUTES, COLOURS, TIERS, Card
from engine.rescue.forecast import forecast
from engine.rescue.rules.castle import castle_bonus
from engine.rescue.strength import band_of
from robin_tui.drawing.spans import Block, Span, beside, fit, line, wrap
from robin_tui.rescue import cards, totals
from robin_tui.rescue.guard_cards import BACKS
from robin_tui.rescue.wording import in_force
from robin_tui.rescue.wording.forecast import castle
from robin_tui.rescue.wording.terms import colour, values_of, worth
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Sheet
from robin_tui.text.words import some


def sheets(scene: Scene) -> list[Sheet]:
    board: Board = scene.view.board
    return [
        Sheet("Totals", "n", partial(totals.sheet, scene)),
        Sheet("Decks", "d", partial(_decks, scene)),
        Sheet("Guards", "g", partial(_unseen, board)),
        Sheet("Sherwood and jail", "f", partial(_elsewhere, board)),
        Sheet("Piles", "v", partial(_tops, board)),
        Sheet("Twists and goal", "r", partial(_today, scene)),
    ]


def _spread(pile: Sequence[Card], width: int) -> Block:
    """A terminal that has no pictures leaves the faces blank."""
    return cards.spread(pile, width, True, cards.SMALL if width < 110 else cards.TALL, gap=0)


def _pile(title: str, pile: Cards, about: str, width: int) -> Block:
    heading = line(Span(f"{title}: {len(pile)}. ", "accent bold"), colour(about))
    return [*wrap(heading, width), *_spread(sorted(pile, key=worth), width)]


def _elsewhere(board: Board, width: int) -> Block:
    bonus = castle_bonus(board)
    cheer = f"Every three give 1 Jolliness to whoever fells the Castle: {bonus} so far."
    return [
        *_pile("In Sherwood Forest", board.forest, cheer, width),
        [],
        *_pile("In prison", board.jail, "Beating the Sheriff frees them.", width),
    ]


def _decks(scene: Scene, width: int) -> Block:
    board: Board = scene.view.board
    count = len(board.outlaws)
    text = []
    for step in range(count):
        seat = ((scene.view.seat or 0) + step) % count
        outlaw = board.outlaws[seat]
        owned = outlaw.villagers
        owns = f"{some(len(owned), 'villager')}, with {values_of(band_of(owned))}"
        text += wrap(line(Span(f"{scene.names[seat]}: ", "accent bold"), colour(owns)), width)
        piles = {
            "Leader": [outlaw.leader] if outlaw.leader else [],
            "Today's band": outlaw.drawn,
            "To be drawn": outlaw.deck,
            "Discards": outlaw.discards,
        }
        for title, pile in piles.items():
            if pile:
                text += [[Span(title, "dim")], *_spread(sorted(pile, key=worth), width)]
        for rule in in_force.of_cards(board, owned):
            text += wrap(cards.rule_line(rule), width)
        text.append([])
    return text[:-1]


def _unseen(board: Board, width: int) -> Block:
    text = wrap("How many guards with each value are in the deck or still face down.", width)
    for kind, unseen in zip(COLOURS, board.unseen, strict=True):
        values = sorted({guard.value(name) for guard in unseen for name in ATTRIBUTES})
        cell = 4 if width >= 60 else 3
        title = Span(f"{BACKS[kind]} {len(unseen)} {kind}", f"{kind} bold")
        heads = (Span(f"{value:>{cell}}", "bold") for value in values)
        text += [[], line(fit(title, 10), *heads, " mean")]
        if not unseen:
            continue
        for name in ATTRIBUTES:
            counts = Counter(guard.value(name) for guard in unseen)
            mean = sum(guard.value(name) for guard in unseen) / len(unseen)
            row = "".join(f"{counts[value] or '·':>{cell}}" for value in values)
            text.append(line(fit(f"  {name.title()}", 10), f"{row}{mean:5.1f}", role=name))
    return text


def _tops(board: Board, width: int) -> Block:
    sizes = ", ".join(f"{len(pile)} {tier}" for tier, pile in zip(TIERS, board.piles, strict=True))
    tops = [pile[0] for pile in board.piles if pile]
    return [
        *wrap(f"The next of each tier to be marched out. Left: {sizes}.", width),
        *_spread(tops, width),
    ]


def _today(scene: Scene, width: int) -> Block:
    board: Board = scene.view.board
    text: Block = []
    for heading, rules in in_force.everything(board, scene.names):
        if rules:
            text += wrap(Span(heading, "accent bold"), width)
        for rule in rules:
            text += [line("  ", part) for part in wrap(cards.rule_line(rule), width - 2)]
    text = text or [line("The published rules hold, with no twist.")]
    if (ahead := forecast(board)) and board.day:
        needs = f"{castle(ahead)} A band's strength is its trackers and what its tokens are worth."
        text += [[], *wrap(needs, min(width, 96))]
        for name, party in zip(scene.names, ahead.parties, strict=False):
            words = line(f"{party.strength:.0f}: ", colour(values_of(party.band)))
            text += beside([[fit(name, 12, role="accent bold")], wrap(words, width - 13)], gap=1)
        rest = ahead.bring - sum(round(party.strength) for party in ahead.parties)
        besides = wrap(f"{rest}: Mead, and Sherwood's cheer", width - 13)
        text += beside([[fit("Besides", 12, role="accent bold")], besides], gap=1)
    return text
