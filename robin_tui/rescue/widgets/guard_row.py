"""One row of the table: who is held, their guards, and the odds against those guards."""

from dataclasses import replace

from engine.rescue.actions import Put
from engine.rescue.board import Board
from engine.team.calls import RowCall
from robin_tui.drawing import landscapes
from robin_tui.drawing.spans import Block, Span, beside, fit, line, width_of, wrap
from robin_tui.rescue.guards import Post, guard_line
from robin_tui.rescue.portraits import character
from robin_tui.rescue.widgets.captives import captives, freed_from, longest_row
from robin_tui.rescue.widgets.posts import aimed_row, foreseen, posts_of, shown_attribute
from robin_tui.rescue.widgets.row_odds import odds_table, row_figures
from robin_tui.widgets.view_canvas import AimCanvas

LEAST_SCENERY = 24


class GuardRow(AimCanvas):
    def __init__(self, row: int) -> None:
        super().__init__(id=f"row-{row + 1}")
        self.row = self.target = row

    def paint(self, width: int, height: int) -> Block:
        scene, row = self.scene, self.row
        board: Board = self.view.board
        if row >= len(board.rows):
            return []
        lines = 10 if height >= 10 and width >= 150 else 6 if height >= 6 and width >= 110 else 4
        rows, aimed, attribute = posts_of(scene), aimed_row(scene) == row, shown_attribute(scene)
        role = "accent bold" if aimed else "dim"
        pointer = [[Span(str(row + 1), role)], *[[Span("▶" if aimed else " ", role)]] * 2]
        held = self.per_view(captives, row, lines, width, self.pictures)
        odds = self._odds(rows, attribute if aimed else None, lines, width)
        room = width - 2 - width_of(held[0]) - width_of(odds[0]) - 1
        wanted = _room_wanted(board, rows, lines)
        spare = room - wanted - 2
        room = wanted if spare >= LEAST_SCENERY else room
        if rows[row]:
            guards = guard_line(tuple(rows[row]), room - 1, lines, attribute, self.pictures)
        else:
            guards = self._cleared(room - 1, lines)
        guards = [fit(line(" ", part), room + 1) for part in guards]
        picture = beside([pointer, held, guards, [*[[]] * ((lines - 6) // 2), *odds]])
        if spare >= LEAST_SCENERY and self.pictures:
            return beside([picture, self._scenery(spare, height)], gap=2)
        return picture

    def _odds(self, rows: list[list[Post]], lit: str | None, lines: int, window: int) -> Block:
        """With the calls on this row: below if there is room, or else in the heading."""
        scene, calls = self.scene, self._calls()
        if isinstance(scene.option.action, Put):
            scene = replace(scene, view=foreseen(self.view, rows))
            figures = row_figures(scene.view, self.row)
        else:
            figures = self.per_view(row_figures, self.row)
        in_heading = calls.pop() if calls and lines == 4 else ""
        table = odds_table(scene, self.row, figures, lit, window, in_heading)
        said = [fit(call, width_of(table[0]), role="good bold") for call in calls[-2:]]
        return table if lines == 4 else table + said

    def _scenery(self, width: int, height: int) -> Block:
        """This row's part of the forest or of the castle."""
        top = self.region.y - self.screen.query_one("#row-1").region.y
        whole = sum(row.outer_size.height for row in self.screen.query(GuardRow))
        draw = landscapes.castle if self.view.board.at_castle else landscapes.forest
        return draw(width, whole, "night")[top : top + height]

    def _calls(self) -> list[str]:
        return [
            f"{self.seating.names[call.seat]}: {'mine' if call.mine else 'go for it'}"
            for call in self.seating.calls
            if isinstance(call, RowCall) and call.row == self.row
        ]

    def _cleared(self, width: int, lines: int) -> Block:
        freed, moment = freed_from(self.view, self.row), ("freed", self.row) in self.seating.marks
        words = "Free!" if freed else "Clear"
        banner = fit(f"✦ {words} ✦", width, "centre", role="good bold reverse")
        text = [banner if moment else line(f"✓ {words}", role="good bold")]
        for card in freed:
            name = f"{card.name}: " if len(freed) > 1 else ""
            about = wrap(line(name, Span(character(card), "dim italic")), width)
            text += about if len(text) + len(about) <= lines else []
        return text


def _room_wanted(board: Board, rows: list[list[Post]], lines: int) -> int:
    """The same for every row, and steady through the day unless many guards are turned up."""
    face, back = {4: (5, 3), 6: (9, 6), 10: (13, 8)}[lines]
    backs = (5 if board.at_castle else min(longest_row(board), 9)) * back
    if not any(post.card.face_down for posts in rows for post in posts):
        backs = 0
    face_up = max(sum(not post.card.face_down for post in posts) for posts in rows)
    return backs + face * (max(2, face_up) + (face_up > 2 or board.at_castle))
