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
from engine.rescue.cards import Attribute
from engine.rescue.variants.sheriff import Mark, Reinforce
from engine.rescue.view import RescueView
from robin_tui.rescue.beats import Clash
from robin_tui.rescue.choices import aimed_attribute
from robin_tui.rescue.guard_cards import Fate, Post
from robin_tui.rescue.guards import Posts
from robin_tui.session.frame import Scene


def clash_of(scene: Scene, row: int | None = None) -> Clash | None:
    """The attack that is being shown, anywhere or on this row."""
    clashes = (mark for mark in scene.seating.marks if isinstance(mark, Clash))
    return next((clash for clash in clashes if row in (None, clash.row)), None)


def aimed_row(scene: Scene) -> int | None:
    if clash := clash_of(scene):
        return clash.row
    board = scene.view.board
    action = scene.option.action
    if isinstance(action, do.Put | Mark | Reinforce):
        return action.row
    if isinstance(board.pending, Outwitting | Sneaking | Scouting | Moving | Smiting):
        return board.pending.row
    if board.phase == "turn":
        return scene.aim.row
    return None


def shown_attribute(scene: Scene) -> Attribute | None:
    if clash := clash_of(scene):
        return clash.attribute
    return aimed_attribute(scene.view.board, scene.option.action)


def _fate(clash: Clash | None, place: int) -> Fate:
    if clash is None or place not in clash.places:
        return ""
    if clash.won is False:
        return "holding"
    return "falling" if clash.over else "facing"


def posts_of(scene: Scene) -> tuple[Posts, ...]:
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
        clash = clash_of(scene, y)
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
            unseen = face is not card
            posts.append(Post(face, target, here, (y, x) in picked, unseen, _fate(clash, x)))
        lines.append(posts)
    if isinstance(selected, do.Put) and isinstance(pending, Moving) and pending.picks:
        moved = lines[pending.row].pop(pending.picks[0])
        lines[selected.row].insert(selected.place, moved._replace(target=selected, cursor=True))
    return tuple(map(tuple, lines))


def foreseen(view: RescueView, drawn: tuple[Posts, ...]) -> RescueView:
    """The view as it would be if Prayer put its guard where the cursor is."""
    pairs = zip(view.board.rows, drawn, strict=True)
    rows = (replace(row, guards=tuple(post.card for post in posts)) for row, posts in pairs)
    return replace(view, board=replace(view.board, rows=tuple(rows)))
