"""What can be looked up at any time, the table in sentences, and the final score."""

from collections import Counter
from functools import partial

from engine.treasure import events as did
from engine.treasure.cards import KINDS, Card, Cards
from engine.treasure.view import TreasureView
from robin_tui.drawing.scenery import Canvas, stamp
from robin_tui.drawing.spans import Block, Span, bar, centred, fit, line, wrap
from robin_tui.presenter import Names, Scene, Sheet
from robin_tui.treasure.hideouts import treasures
from robin_tui.treasure.table import how_near_the_end
from robin_tui.treasure.wording.log import SUITS, colour, name, short, three, verdict
from robin_tui.words import listed, some

CHEST = stamp("""
    ``●`♦`●♛●`♦`●
    ▄▀▀▀▀▀▀▀▀▀▀▀▀▀▄
    █▓▓▓▓▓[●]▓▓▓▓▓█
""")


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
    counts, values = Counter(cards), range(1, 10)
    text = [line(about), [], line(fit("", 14), "".join(f"{v:4}" for v in values), role="bold")]
    for kind in KINDS:
        row = "".join(f"{counts[Card(kind, value)] or '·':>4}" for value in values)
        text.append(line(fit(f"{SUITS[kind]} {kind.title()}", 14, role=kind), row, role=kind))
    return text


def _known(scene: Scene, width: int) -> Block:
    text = [*wrap("Cards that everyone saw go into a hand, and has not seen leave it.", width), []]
    for player, who in zip(scene.view.board.players, scene.names, strict=True):
        text.append(line(fit(who, 18, role="bold"), colour(short(player.known) or "none")))
    return text


def describe(view: TreasureView, names: Names) -> list[str]:
    board = view.board
    lines = [f"Turn {board.turn}. {how_near_the_end(board)}. Coin stock {board.stock}."]
    for seat, player in enumerate(board.players):
        parts = [
            f"{names[seat]}: {player.score} points, {player.coins} coins",
            some(player.held, "card"),
        ]
        parts += [
            f"{title} {listed(map(name, cards))}"
            for title, cards in (("safe", player.safe), ("loose", player.loose))
            if cards
        ]
        lines.append("; ".join(parts + ["protected by Maid Marian"] * (seat == board.marian)) + ".")
    if board.theft:
        victim = names[board.theft.victim]
        lines.append(f"{names[board.active]} plays {three(board.theft.cards)} against {victim}.")
    if board.open:
        lines.append(f"Open: {listed(map(name, board.open))}.")
    if view.hand:
        lines.append(f"Your hand: {listed(map(name, view.hand))}.")
    return lines


def ending(scene: Scene, width: int, height: int) -> Block:
    view: TreasureView = scene.view
    players = view.board.players
    best = max(player.score for player in players)
    robbed, stolen, lost = Counter[int](), Counter[int](), Counter[int]()
    for event in view.log:
        if isinstance(event, did.Robbed):
            robbed[event.seat] += event.cards[-1].value
        elif isinstance(event, did.Stole):
            stolen[event.seat] += event.card.value
            lost[event.victim] += event.card.value
    text = [line(fit("", 18), "Coins + Robbed + Stolen - Lost = Score", role="dim")]
    for seat in sorted(range(len(players)), key=lambda seat: -players[seat].score):
        player, won = players[seat], players[seat].score == best
        sums = f"{robbed[seat]:9}{stolen[seat]:9}{lost[seat]:7}"
        if player.coins + robbed[seat] + stolen[seat] - lost[seat] != player.score:
            sums = f"{player.score - player.coins:14} treasure  "  # The log began in mid-game.
        who = fit(
            f"{'★' if won else ' '} {scene.names[seat]}", 18, role="accent bold" if won else "bold"
        )
        total = Span(f"{player.score:8}  ", "bold")
        share = bar(player.score / max(1, best), 16, "accent" if won else "edge")
        text.append(line(who, Span(f"{player.coins:5}", "gold"), sums, total, share))
        text.append(fit(line("    ", treasures(player)), 74))
    scenery = Canvas(width, min(9, height - len(text) - 2))
    scenery.forest(clearing=24)
    scenery.stand(
        CHEST, scenery.middle(CHEST), "bronze", {mark: kind for kind, mark in SUITS.items()}
    )
    headline = fit(verdict(view, scene.names)[0], width, "centre", role="good bold")
    return centred([*scenery.block(), headline, [], *centred(text, width)], width, height)
