"""What can be looked up at any time, and the whole table in sentences."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from engine.rescue.board import Board, Cards, Keeping, Moving, Outwitting, Scouting, Sneaking
from engine.rescue.cards import ATTRIBUTES, COLOURS, TIERS
from engine.rescue.castle import castle_bonus
from engine.rescue.days import band_of
from engine.rescue.view import RescueView
from robin_tui.drawing.spans import Block, Span, fit, line, wrap
from robin_tui.presenter import Names, Scene, Sheet
from robin_tui.rescue import cards
from robin_tui.rescue.wording.terms import colour, guard_name, names_of, row_name, values_of, worth
from robin_tui.words import capital, some


def sheets(scene: Scene) -> list[Sheet]:
    board: Board = scene.view.board
    forest = (
        f"Every three give 1 Jolliness to whoever fells the Castle: {castle_bonus(board)} so far."
    )
    return [
        Sheet("Decks", "d", partial(_decks, scene)),
        Sheet("Guards", "g", partial(_unseen, board)),
        Sheet("Sherwood", "f", partial(_pile, "In Sherwood Forest", board.forest, forest)),
        Sheet(
            "Prisoners",
            "p",
            partial(_pile, "In prison", board.jail, "Beating the Sheriff frees them."),
        ),
        Sheet("Villager piles", "v", partial(_tops, board)),
    ]


def _pile(title: str, pile: Cards, about: str, width: int) -> Block:
    heading = line(Span(f"{title}: {len(pile)}. ", "accent bold"), colour(about))
    return [*wrap(heading, width), *cards.spread(sorted(pile, key=worth), width)]


def _decks(scene: Scene, width: int) -> Block:
    board: Board = scene.view.board
    count, text = len(board.outlaws), []
    for step in range(count):
        seat = ((scene.view.seat or 0) + step) % count
        outlaw = board.outlaws[seat]
        owned = outlaw.villagers
        totals = f"{some(len(owned), 'villager')}, with {values_of(band_of(owned))}"
        text += wrap(line(Span(f"{scene.names[seat]}: ", "accent bold"), colour(totals)), width)
        parts = (
            ("Today's band", outlaw.drawn),
            ("To be drawn", outlaw.deck),
            ("Discards", outlaw.discards),
        )
        for title, pile in (("Leader", (outlaw.leader,) if outlaw.leader else ()), *parts):
            if pile:
                text += [[Span(title, "dim")], *cards.spread(sorted(pile, key=worth), width, 3)]
        text.append([])
    return text[:-1]


def _unseen(board: Board, width: int) -> Block:
    text = wrap("How many guards with each value are in the deck or still face down.", width)
    for kind, unseen in zip(COLOURS, board.unseen, strict=True):
        values = sorted({guard.value(name) for guard in unseen for name in ATTRIBUTES})
        title = Span(f"{cards.BACKS[kind] * 2} {len(unseen)} {kind}", f"{kind} bold")
        text += [[], line(fit(title, 14), *(Span(f"{v:>4}", "bold") for v in values), "   mean")]
        for name in ATTRIBUTES if unseen else ():
            counts = Counter(guard.value(name) for guard in unseen)
            mean = sum(guard.value(name) for guard in unseen) / len(unseen)
            row = "".join(f"{counts[value] or '·':>4}" for value in values)
            text.append(line(fit(f"   {name.title()}", 14), f"{row}{mean:7.1f}", role=name))
    return text


def _tops(board: Board, width: int) -> Block:
    sizes = ", ".join(f"{len(pile)} {tier}" for tier, pile in zip(TIERS, board.piles, strict=True))
    tops = [pile[0] for pile in board.piles if pile]
    return [
        *wrap(f"The next of each tier to be marched out. Left: {sizes}.", width),
        *cards.spread(tops, width, 5),
    ]


def describe(view: RescueView, names: Names) -> list[str]:
    board = view.board
    lines = [
        f"Day {board.day} of {len(board.schedule)}. "
        f"Sherwood {len(board.forest)}, jailed {len(board.jail)}."
    ]
    if board.phase == "leaders":
        return []
    if board.phase in ("turn", "starter", "scheme", "ruse"):
        lines += [_row(view, index) for index in range(len(board.rows))]
    for seat, outlaw in enumerate(board.outlaws):
        renown = f" Renown {outlaw.renown}." * (board.variant == "rivals")
        if outlaw.drawn and board.phase not in ("recruit", "auction"):
            lines.append(f"{names[seat]} has {values_of(board.bands[seat])}.{renown}")
        elif renown:
            lines.append(f"{names[seat]}:{renown}")
    match board.pending:
        case Sneaking(picks=picks) | Scouting(picks=picks) | Moving(picks=picks) if picks:
            lines.append(f"Picked: guard {_numbers(picks)}.")
        case Outwitting(faced=faced):
            lines.append(f"Outwitted so far: {some(faced, 'guard')}.")
        case Keeping(kept) if kept:
            lines.append(f"Kept: {names_of(kept)}.")
    return lines


def _numbers(places: Sequence[int]) -> str:
    return ", ".join(str(place + 1) for place in sorted(places))


def _row(view: RescueView, index: int) -> str:
    row, title = view.board.rows[index], capital(row_name(view.board, index))
    if not row.guards:
        return f"{title} is clear."
    held = "; ".join(f"{card.name} ({values_of(card)})" for card in row.villagers)
    guards = []
    faces = view.secret.rows[index] if view.secret else row.guards
    for place, (guard, face) in enumerate(zip(row.guards, faces, strict=True)):
        if face.face_down:
            if place == 0 or faces[place - 1] != face:
                alike = len(list(takewhile(face.__eq__, faces[place:])))
                span = f"{place + 1}" + f" to {place + alike}" * (alike > 1)
                guards.append(f"{span} {guard.kind} face down")
        else:
            name = guard_name(face) if face.fixed else face.kind
            values = f"Wit {face.wit} Brawn {face.brawn} Stealth {face.stealth}"
            guards.append(f"{place + 1} {name} {values}" + " (face down)" * guard.face_down)
    return (
        f"{title}{f' holds {held}' if held else ''}. Guards, innermost first: {', '.join(guards)}."
    )
