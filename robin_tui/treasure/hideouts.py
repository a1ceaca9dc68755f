"""Every seat's score and hideout."""

from engine.treasure import actions as do
from engine.treasure.board import Board, Player
from engine.treasure.cards import KINDS, Card
from robin_tui.drawing.spans import (
    DOUBLE,
    HEAVY,
    ROUND,
    Block,
    Line,
    Span,
    aimed,
    apart,
    beside,
    fit,
    framed,
    joined,
    line,
    padded,
    width_of,
)
from robin_tui.presenter import Scene
from robin_tui.treasure.wording.log import SUITS, colour, short


def players(scene: Scene, width: int, height: int) -> Block:
    board: Board = scene.view.board
    each = max(1, min(3, (height - 1) // len(board.players)))
    legend = joined((Span(f"{SUITS[kind]} {kind.title()}", kind) for kind in KINDS), " ")
    lines = [
        apart(
            fit(
                " " * 16 + "Score Coins Hand  Hideout " + ("║safe║" if each == 3 else "[safe]"),
                48,
                role="dim",
            ),
            line(legend, " "),
            width,
        )
    ]
    for seat, player in enumerate(board.players):
        lines += _hideout(scene, seat, player, width, each)
    return lines


def _hideout(scene: Scene, seat: int, player: Player, width: int, height: int) -> Block:
    board: Board = scene.view.board
    action, note = scene.option.action, scene.note(seat)
    victim = board.theft.victim if board.theft else getattr(action, "victim", None)
    active = seat == board.active and not board.outcome
    mark, role = (
        ("▶", "accent bold") if active else ("!", "bad bold") if seat == victim else (" ", "bold")
    )
    name = line(Span(mark + scene.names[seat], role), Span(f" {note}" * bool(note), "dim"))
    figures = line(
        Span(f"{player.score:5}", "bold"), Span(f"{player.coins:6}", "gold"), f"{player.held:5}  "
    )
    known = short(player.known) if seat != scene.view.seat else ""
    seen = line(Span("  seen taking " * bool(known), "dim"), colour(known))
    marian = line(Span(" Maid Marian ", "green bold reverse")) if seat == board.marian else []
    room = width - 35 - width_of(marian)
    wanted = action.card if isinstance(action, do.Loot) and seat == victim else None
    who = line(fit(name, 16), figures)
    if height >= 3 and 4 * len(player.safe + player.loose) <= room:
        hoard = beside(
            [*map(_locked, player.safe), *(_loose(c, c == wanted) for c in player.loose)]
        )
        return beside(
            [[[], who, fit(seen, 34)], [fit(row, room) for row in padded(hoard, 3)], [[], marian]]
        )
    plain = treasures(player, wanted)
    fitting = plain if width_of(plain) <= room else treasures(player, wanted, brief=True)
    return padded([*[[]] * (height >= 3), line(who, fit(fitting, room), marian), seen], height)


def _locked(card: Card) -> Block:
    return framed([Span(short([card]), card.kind)], 4, role=card.kind, edges=DOUBLE, pad=0)


def _loose(card: Card, lit: bool) -> Block:
    face, role = Span(short([card]), f"{card.kind} bold"), "accent bold" if lit else "edge"
    return aimed(framed([face], 4, role=role, edges=HEAVY if lit else ROUND, pad=0), do.Loot(card))


def treasures(player: Player, wanted: Card | None = None, brief: bool = False) -> Line:
    parts: list[Line] = []
    for first in range(0, len(player.safe), 3):
        three = player.safe[first : first + 3]
        values = [card.value for card in three]
        text = str(sum(values)) if brief else " ".join(map(str, values))
        parts.append([Span(f"[{text}{SUITS[three[0].kind]}]", f"{three[0].kind} on_band")])
    for card in player.loose:
        parts.append(
            [
                Span(
                    short([card]),
                    f"{card.kind} bold" + " reverse" * (card == wanted),
                    do.Loot(card),
                )
            ]
        )
    return joined(parts)
