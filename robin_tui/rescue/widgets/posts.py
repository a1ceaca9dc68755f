"""Which row, guards and attribute the cursor and the picks single out."""

from msgspec.structs import replace

from engine.rescue import actions as do
from engine.rescue.board import (
    Board,
    Moving,
    Outwitting,
    Scouting,
    Smiting,
    Sneaking,
)
from engine.rescue.cards import ATTRIBUTES
from engine.rescue.variants.sheriff import Mark, Reinforce
from engine.rescue.view import RescueView
from robin_tui.rescue.choices import aimed_attribute
from robin_tui.rescue.guards import Post
from robin_tui.session.frame import Scene


def aimed_row(scene: Scene) -> int | None:
    board = scene.view.board
    action = scene.option.action
    if isinstance(action, do.Put | Mark | Reinforce):
        return action.row
    if isinstance(board.pending, Outwitting | Sneaking | Scouting | Moving | Smiting):
        return board.pending.row
    if board.phase == "turn":
        return scene.aim.row
    return None


def shown_attribute(scene: Scene) -> str | None:
    marked = (mark for mark in scene.seating.marks if mark in ATTRIBUTES)
    return next(map(str, marked), aimed_attribute(scene.view.board, scene.option.action))


def posts_of(scene: Scene) -> list[list[Post]]:
    """Every row's guards, with the cursor, the picks, and the faces that only the Sheriff sees."""
    board: Board = scene.view.board
    pending = board.pending
    secret = scene.view.secret
    selected = scene.option.action
    picked = set(scene.seating.marks)
    if secret and secret.marked:
        picked.add(secret.marked)
    if isinstance(pending, Sneaking | Scouting | Moving):
        picked |= {(pending.row, place) for place in pending.picks}
    if isinstance(pending, Outwitting):
        end = len(board.rows[pending.row].guards)
        picked |= {(pending.row, place) for place in range(end - pending.faced, end)}
    lines = []
    for y, row in enumerate(board.rows):
        posts = []
        for x, card in enumerate(row.guards):
            target: Mark | do.Put | do.Pick | None = None
            if board.phase in ("scheme", "ruse"):
                target = Mark(y, x)
            elif isinstance(pending, Moving) and pending.picks:
                target = do.Put(y, x)
            elif isinstance(pending, Sneaking | Scouting | Moving | Smiting) and pending.row == y:
                target = do.Pick(x)
            face = secret.rows[y][x] if secret and card.face_down else card
            here = target is not None and target == selected and not isinstance(target, do.Put)
            posts.append(Post(face, target, here, (y, x) in picked, face is not card))
        lines.append(posts)
    if isinstance(selected, do.Put) and isinstance(pending, Moving) and pending.picks:
        moved = lines[pending.row].pop(pending.picks[0])
        lines[selected.row].insert(selected.place, moved._replace(target=selected, cursor=True))
    return lines


def foreseen(view: RescueView, drawn: list[list[Post]]) -> RescueView:
    """The view as it would be if Prayer put its guard where the cursor is."""
    pairs = zip(view.board.rows, drawn, strict=True)
    rows = (replace(row, guards=tuple(post.card for post in posts)) for row, posts in pairs)
    return replace(view, board=replace(view.board, rows=tuple(rows)))
