"""The status line, the open cards and the hand."""

from engine.treasure import actions as do
from engine.treasure.board import Board
from engine.treasure.cards import Card, Cards, outright
from robin_tui.drawing.spans import (
    HEAVY,
    ROUND,
    Block,
    Span,
    aimed,
    apart,
    beside,
    centred,
    fit,
    framed,
    line,
    padded,
    width_of,
    wrap,
)
from robin_tui.presenter import Scene
from robin_tui.treasure.spotting import completes, in_runs, in_sets
from robin_tui.treasure.wording.log import SUITS
from robin_tui.words import some

WORDS = {"gems": "Gems", "insignia": "Insig", "gold": "Gold"}
"""What fits on a narrow card."""


def card_face(card: Card, big: bool, lit: bool = False) -> Block:
    width, suit = 10 if big else 7, SUITS[card.kind]
    corner = apart(
        Span(f" {card.value}", f"{card.kind} bold"), Span(f"{suit} ", card.kind), width - 2
    )
    kind = fit(card.kind.title() if big else WORDS[card.kind], width - 2, "centre", role=card.kind)
    body = (
        [corner, fit(f"{suit} {suit}", width - 2, "centre", role=card.kind), kind]
        if big
        else [corner, kind]
    )
    role, edges = ("accent bold", HEAVY) if lit else (card.kind, ROUND)
    title = fit("▼" * lit, width - 2, "centre", edges[4], role)
    foot = fit(Span(card.symbol.title(), "dim"), width - 2, "centre", edges[4], role)
    return framed(body, width, title, foot, role, edges, pad=0)


def card_back(big: bool, text: str = "") -> Block:
    width = 10 if big else 7
    body = [fit(text * (y == 1), width - 2, "centre", "░", "edge") for y in range(2 + big)]
    return framed(body, width, pad=0)


def how_near_the_end(board: Board) -> str:
    if board.second_deck is None:
        return f"First of two decks: {board.deck_size} left. Discards: {len(board.discards)}"
    left = board.deck_size + len(board.open)
    return f"Last deck: the game ends in {some(left, 'card')}"


def status(scene: Scene, width: int, height: int) -> Block:
    board: Board = scene.view.board
    urgent = "bad bold" if board.second_deck is not None else ""
    left = [
        Span(f" Turn {board.turn}   ", "bold on_band"),
        Span(how_near_the_end(board), f"{urgent} on_band"),
    ]
    return [apart(left, Span(f"Coin stock {board.stock} ", "gold on_band"), width, "on_band")]


def table(scene: Scene, width: int, height: int) -> Block:
    big = height >= 13 and width >= 112
    board: Board = scene.view.board
    middle = _theft(scene, big) if board.theft else _open_cards(scene, big, width)
    hand = _hand(scene, big)
    gap: Block = [[]] * (height > len(middle) + len(hand))
    return centred([*centred(middle, width), *gap, *centred(hand, width)], width, height)


def _open_cards(scene: Scene, big: bool, width: int) -> Block:
    board: Board = scene.view.board
    blocks, lit = [card_back(big, f"{board.deck_size:^{4 if big else 5}}")], scene.option.action
    for index in range(3):
        if index >= len(board.open):
            blocks.append([fit("", 25 if big else 21)])
            continue
        card = board.open[index]
        new_run, new_set = completes(scene.view.hand, card) if scene.view.hand else ((), ())
        notes = [
            [],
            [Span(f" ◀ run {'-'.join(str(c.value) for c in new_run)}", "good bold")]
            if new_run
            else [],
        ]
        notes += [[Span(f" ◀ set of {card.value}s", "skill bold")] if new_set else []]
        face = card_face(card, big, lit == do.Take(card) and board.open.index(card) == index)
        blocks.append(
            aimed(beside([face, [fit(note, 15 if big else 14) for note in notes]]), do.Take(card))
        )
    return beside(blocks, gap=2)


def _theft(scene: Scene, big: bool) -> Block:
    board: Board = scene.view.board
    assert board.theft is not None
    cards, lit = board.theft.cards, scene.option.action
    faces = [
        aimed(card_face(card, big, lit == do.Forfeit(card)), do.Forfeit(card)) for card in cards
    ]
    thief, victim = scene.names[board.active], scene.names[board.theft.victim]
    defence = (
        "Three symbols: no defence." if outright(cards) else f"Any {cards[0].value} blocks it."
    )
    words = [
        [],
        *wrap(Span(f"{thief} is stealing from {victim}!", "bad bold"), 50)[:2],
        line(defence),
    ]
    return beside([beside(faces), words], gap=2)


def _hand(scene: Scene, big: bool) -> Block:
    view = scene.view
    if view.seat is None:
        backs = beside(card_back(big) for _ in range(9))
        return [*backs, fit("Hands are hidden.", width_of(backs[0]), "centre", role="dim"), []]
    hand: Cards = view.hand
    selected, runs, sets = list(_cards_of(scene)), in_runs(hand), in_sets(hand)
    blocks = []
    for card in hand:
        lit = card in selected
        if lit:
            selected.remove(card)
        face = card_face(card, big, lit)
        size = width_of(face[0])
        face.append(fit("run", size, "centre", "═", "good bold") if card in runs else [])
        face.append(fit("set", size, "centre", "·", "skill bold") if card in sets else [])
        blocks.append(aimed(face, do.Discard(card)))
    drawn = beside(blocks) or padded([[], line("Your hand is empty.", role="dim")], 6 + big)
    if not runs and not sets:
        drawn[-2] = fit(
            f"{scene.names[view.seat]}'s hand", max(30, width_of(drawn[0])), "centre", role="dim"
        )
    return drawn


def _cards_of(scene: Scene) -> Cards:
    """The cards of the hand that the selection is about."""
    option = scene.option
    action = option.opens[0][0].action if option.opens else option.action
    if isinstance(action, do.Rob | do.Steal):
        return action.cards
    return (action.card,) if isinstance(action, do.Discard | do.Block) and not option.opens else ()
