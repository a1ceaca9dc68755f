"""One row of the table: who is held, their guards, and the odds against those guards."""

from dataclasses import replace

from engine.rescue.actions import Put
from engine.rescue.board import Board
from engine.team.calls import RowCall
from robin_tui.drawing import landscapes
from robin_tui.drawing.spans import Block, Span, beside, fit, line, padded, width_of, wrap
from robin_tui.rescue.cast import character
from robin_tui.rescue.guards import Post, guard_line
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
        scene = self.scene
        row = self.row
        board: Board = self.view.board
        if row >= len(board.rows):
            return []
        lines = _card_lines(width, height)
        rows = posts_of(scene)
        attribute = shown_attribute(scene)
        if aimed_row(scene) == row:
            pointer = [[Span(sign, "accent bold")] for sign in (str(row + 1), "▶", "▶")]
            odds = self._odds(rows, attribute, lines, width)
        else:
            pointer = [[Span(sign, "dim")] for sign in (str(row + 1), " ", " ")]
            odds = self._odds(rows, None, lines, width)
        held = self.per_view(captives, row, lines, width, self.pictures)
        room = width - 2 - width_of(held[0]) - width_of(odds[0]) - 1
        wanted = _room_wanted(board, rows, lines)
        spare = room - wanted - 2
        if spare >= LEAST_SCENERY:
            room = wanted
        if rows[row]:
            guards = guard_line(tuple(rows[row]), room - 1, lines, attribute, self.pictures)
        else:
            guards = self._cleared(room - 1, lines)
        guards = [fit(line(" ", part), room + 1) for part in guards]
        picture = beside([pointer, held, guards, padded([], (lines - 6) // 2) + odds])
        if spare >= LEAST_SCENERY and self.pictures:
            return beside([picture, self._scenery(spare, height)], gap=2)
        return picture

    def _odds(self, rows: list[list[Post]], lit: str | None, lines: int, row_width: int) -> Block:
        """With the calls on this row: below if there is room, or else in the heading."""
        scene = self.scene
        calls = self._calls()
        if isinstance(scene.option.action, Put):
            scene = replace(scene, view=foreseen(self.view, rows))
            figures = row_figures(scene.view, self.row)
        else:
            figures = self.per_view(row_figures, self.row)
        if lines == 4:
            return odds_table(scene, self.row, figures, lit, row_width, calls[-1] if calls else "")
        table = odds_table(scene, self.row, figures, lit, row_width, "")
        return table + [fit(call, width_of(table[0]), role="good bold") for call in calls[-2:]]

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
        freed = freed_from(self.view, self.row)
        words = "Free!" if freed else "Clear"
        if ("freed", self.row) in self.seating.marks:
            text = [fit(f"✦ {words} ✦", width, "centre", role="good bold reverse")]
        else:
            text = [line(f"✓ {words}", role="good bold")]
        for card in freed:
            about = [Span(character(card), "dim italic")]
            if len(freed) > 1:
                about.insert(0, Span(f"{card.name}: "))
            rows = wrap(about, width)
            if len(text) + len(rows) <= lines:
                text += rows
        return text


def _card_lines(width: int, height: int) -> int:
    """The height of the largest cards that a row of this size has room for."""
    if height >= 10 and width >= 150:
        return 10
    if height >= 6 and width >= 110:
        return 6
    return 4


def _room_wanted(board: Board, rows: list[list[Post]], lines: int) -> int:
    """The same for every row, and steady through the day unless many guards are turned up."""
    face, back = {4: (5, 3), 6: (9, 6), 10: (13, 8)}[lines]
    if not any(post.card.face_down for posts in rows for post in posts):
        backs = 0
    elif board.at_castle:
        backs = 5
    else:
        backs = min(longest_row(board), 9)
    faces = max(2, *(sum(not post.card.face_down for post in posts) for posts in rows))
    if faces > 2 or board.at_castle:
        faces += 1
    return backs * back + faces * face
