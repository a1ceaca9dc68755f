"""The status line, the middle of the table, and the players' trackers."""

from engine.rescue import actions as do
from engine.rescue.board import Bidding, Board, Keeping
from engine.rescue.days import band_of
from robin_tui.drawing.scenery import in_a_clearing
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    aimed,
    apart,
    bar,
    beside,
    centred,
    fit,
    joined,
    line,
    width_of,
    window,
)
from robin_tui.presenter import Scene
from robin_tui.rescue import cards
from robin_tui.rescue.options import CARD_ACTIONS, COLUMNS, cards_on_offer
from robin_tui.rescue.rows import paint_rows
from robin_tui.rescue.wording.terms import TRACKERS, colour, values_of
from robin_tui.words import some

FULL_TRACKER = 24


def status(scene: Scene, width: int, height: int) -> Block:
    board: Board = scene.view.board
    days = len(board.schedule)
    track = " ".join(
        "●" if day < board.day else "◉" if day == board.day else "○" for day in range(1, days + 1)
    )
    stage = (
        "The castle"
        if board.at_castle
        else f"Day {board.day} of {days}"
        if board.day
        else "The gathering"
    )
    options = scene.view.options
    kind = " · ".join(filter(None, [options.variant, options.difficulty])).title()
    counts = [f"Sherwood {len(board.forest)}", f"Jailed {len(board.jail)}"]
    if board.variant == "sheriff":
        counts.insert(0, f"Ruses {board.ruses}")
    elif board.rescued:
        counts.insert(0, f"To recruit {len(board.rescued)}")
    left = [
        Span(f" {stage}  ", "bold on_band"),
        Span(track, "accent on_band"),
        Span(f"  {kind}", "dim on_band"),
    ]
    return [apart(left, "   ".join(counts) + " ", width, "on_band")]


def table(scene: Scene, width: int, height: int) -> Block:
    board: Board = scene.view.board
    return (
        _offer(scene, width, height)
        if board.phase in CARD_ACTIONS
        else paint_rows(scene, width, height)
    )


def _offer(scene: Scene, width: int, height: int) -> Block:
    board: Board = scene.view.board
    offered, choose = cards_on_offer(board), CARD_ACTIONS[board.phase]
    kept = board.pending.kept if isinstance(board.pending, Keeping) else ()
    on_the_block = board.pending.villager if isinstance(board.pending, Bidding) else None
    rows = [offered[first : first + COLUMNS] for first in range(0, len(offered), COLUMNS)]
    tall = 5 if len(rows) * 5 + 2 <= height else 4
    shown = window(len(rows), height // tall, min(scene.row or 0, len(rows) - 1))
    picture: Block = []
    for row in (rows[y] for y in shown):
        drawn = (
            aimed(
                cards.villager(
                    card,
                    tall,
                    choose(card.name) == scene.option.action or card == on_the_block,
                    card in kept,
                ),
                choose(card.name),
            )
            for card in row
        )
        picture += beside(drawn, gap=1)
    if len(shown) < len(rows):
        picture[0] = line(picture[0], Span(" ▲" * (shown.start > 0), "accent"))
        picture[-1] = line(picture[-1], Span(" ▼" * (shown.stop < len(rows)), "accent"))
    picture = centred(picture, width)
    if len(picture) < height:
        picture = [fit(_caption(board), width, "centre"), *picture]
    return in_a_clearing(picture, width, height)


def _caption(board: Board) -> Line:
    if isinstance(board.pending, Keeping):
        return colour(f"Kept so far: {values_of(band_of(board.pending.kept))}")
    text = "Your leader is in your band every day." if board.phase == "leaders" else "Rescued today"
    return [Span(text, "dim")]


def players(scene: Scene, width: int, height: int) -> Block:
    board: Board = scene.view.board
    seats = range(len(board.outlaws))
    roomy = height >= 2 * len(seats) and height > 5
    lines: Block = []
    for seat in seats:
        lines.append(_trackers(scene, seat, width, roomy))
        if roomy:
            lines.append(_company(board, seat, width))
    if board.variant == "sheriff" and len(lines) < height:
        lines.append(_sheriff(scene))
    spare = height - len(lines)
    if board.phase == "turn" and spare >= 3:
        band = cards.spread(board.outlaws[board.turn.seat].drawn, width - 1, min(5, spare))
        lines += [line(" ", row) for row in band[: min(5, spare)]]
    elif board.phase == "turn" and spare and not roomy:
        lines.insert(board.turn.seat + 1, _company(board, board.turn.seat, width))
    return lines


def _sheriff(scene: Scene) -> Line:
    board: Board = scene.view.board
    role = Span("The Sheriff", "red bold")
    return line(_name(scene, len(board.outlaws)), role, f", with {some(board.ruses, 'ruse')} left")


def _name(scene: Scene, seat: int) -> Line:
    note, active = scene.note(seat), seat == scene.view.to_act
    if isinstance(scene.option.action, do.StartWith):
        active = seat == scene.option.action.seat
    name = line(
        Span(scene.names[seat], "accent bold" if active else "bold"),
        Span(f" {note}" * bool(note), "dim"),
    )
    return line(Span("▶" if active else " ", "accent bold"), fit(name, 14), " ")


def _trackers(scene: Scene, seat: int, width: int, roomy: bool) -> Line:
    board: Board = scene.view.board
    outlaw, spans = board.outlaws[seat], _name(scene, seat)
    if board.variant == "rivals":
        spans += fit(Span(f"★{outlaw.renown}", "accent bold"), 4)
    if not outlaw.drawn or board.phase in ("recruit", "auction"):
        if not outlaw.leader:
            return spans
        owned = line(f"{len(outlaw.villagers):2} villagers: ", role="dim")
        return line(
            spans,
            fit(outlaw.leader.name, 17, role="leader"),
            owned,
            cards.figures(band_of(outlaw.villagers)),
        )
    band, waiting = board.bands[seat], _yet_to_play(board, seat)
    for tracker in TRACKERS:
        used = board.phase == "turn" and seat == board.turn.seat and tracker in board.turn.used
        role = tracker if waiting and not used else "dim"
        value = Span(f"{band.value(tracker):>2}", f"{role} bold" + " strike" * used)
        if roomy:
            gauge = bar(
                min(1, band.value(tracker) / FULL_TRACKER),
                max(3, (width - 62) // 3) if tracker != "jolliness" else 0,
                role,
            )
            spans += line(Span(f"{tracker[0].upper()}", role), value, " ", gauge, " ")
        else:
            word = "Jolly" if tracker == "jolliness" else tracker.title()
            spans += line(Span(f"{word} ", role), value, "  ")
    room = width - width_of(spans)
    return spans + cards.skills(band, room)


def _yet_to_play(board: Board, seat: int) -> bool:
    count = len(board.outlaws)
    return (
        board.phase not in ("turn", "ruse")
        or (seat - board.starter) % count >= (board.turn.seat - board.starter) % count
    )


def _company(board: Board, seat: int, width: int) -> Line:
    outlaw = board.outlaws[seat]
    if not outlaw.leader or not outlaw.drawn:
        return []
    names = [Span(outlaw.leader.name, "leader"), *(Span(card.name, "dim") for card in outlaw.drawn)]
    return fit(line("   ", joined(names, ", ")), width - 1)
