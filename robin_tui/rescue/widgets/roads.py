"""Tomorrow's two roads, side by side where there is room."""

from engine.rescue.actions import TakeRoad
from engine.rescue.board import Board
from engine.rescue.cards import COLOURS, Card, RowPlan
from engine.rescue.lore import Road
from robin_tui.drawing.spans import (
    HEAVY,
    ROUND,
    Block,
    Span,
    aimed,
    apart,
    beside,
    cut,
    framed,
    joined,
    line,
    padded,
    width_of,
    wrap,
)
from robin_tui.rescue import cards
from robin_tui.rescue.portraits import picture
from robin_tui.rescue.wording import in_force, roads
from robin_tui.rescue.wording.terms import colour
from robin_tui.widgets.breakpoints import REGULAR
from robin_tui.widgets.scenery import in_the_forest
from robin_tui.widgets.view_canvas import AimCanvas

WIDEST = 66
FACE_LINES = (6, 4, 0)
"""The heights of a card for which a picture is tried, and then none."""


class Roads(AimCanvas):
    def paint(self, width: int, height: int) -> Block:
        board: Board = self.view.board
        if not board.roads:
            return []
        action = self.aim.option.action
        chosen = action.road if isinstance(action, TakeRoad) else None
        shown = list(range(len(board.roads)))
        if self.screen.outer_size.width < REGULAR:
            shown = [chosen or 0]
        each = min(WIDEST, (width + 1) // len(shown) - 1)
        for faces in FACE_LINES if self.pictures else (0,):
            bodies = [_body(board, board.roads[index], each - 4, faces) for index in shown]
            if max(map(len, bodies)) <= height - 2:
                break
        else:
            bodies = [[row for row in body if row] for body in bodies]
        lines = min(height - 2, max(map(len, bodies)))
        panels = []
        for index, body in zip(shown, bodies, strict=True):
            title = board.roads[index].title
            inside = padded(cut(body, lines, each - 4), lines)
            if index == chosen:
                panel = framed(inside, each, f"▶ {title}", role="accent bold", edges=HEAVY)
            else:
                panel = framed(inside, each, Span(title, "bold"), edges=ROUND)
            panels.append(aimed(panel, TakeRoad(index)))
        return in_the_forest(beside(panels, gap=1), width, height, self.pictures, "night")


def _body(board: Board, road: Road, width: int, faces: int) -> Block:
    body = Block()
    for index, row in enumerate(road.rows):
        body += _row(board, index, row, width)
    for twist in roads.twists(board, road):
        body += [[], *wrap(cards.rule_line(twist), width)]
    for card in roads.everyone(board, road):
        body += [[], *_person(board, card, width, faces)]
    return body


def _row(board: Board, index: int, row: RowPlan, width: int) -> Block:
    """Its prisoners, and at its other end its guards."""
    people = roads.people(board, row)
    held = [Span(f" {card.name} ", f"{card.kind} reverse") for card in people if not card.officer]
    held += [Span(f" {tier.title()} ", f"{tier} reverse") for tier in row.villagers]
    wanted = in_force.is_wanted(board, (card.name for card in people))
    left = line(Span(f"{index + 1}{in_force.STAR if wanted else ' '}", "accent bold"), joined(held))
    counts = [(kind, getattr(row, kind)) for kind in reversed(COLOURS) if getattr(row, kind)]
    officers = [Span("officer", "red bold") for card in people if card.officer]
    guards = joined([*officers, *(Span(f"{n} {kind}", kind) for kind, n in counts)], ", ")
    if width_of(left) + width_of(guards) < width:
        return [apart(left, guards, width)]
    return [*wrap(left, width), apart("", guards, width)]


def _person(board: Board, card: Card, width: int, faces: int) -> Block:
    drawn = picture(card, faces) if faces else []
    room = width - max(map(width_of, drawn), default=-1) - 1
    name = Span(card.name, f"{card.kind} bold")
    words = wrap(line(name, "  ", joined(cards.brings(card, short=room < 50))), room)
    words += wrap(colour(in_force.knack(board, card)), room) if card.rule else []
    return beside([drawn, words], gap=1) if drawn else words
