"""The three rows. A long one is drawn narrower, and then scrolls."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Action
from engine.rescue import actions as do
from engine.rescue.board import Board, Moving, Outwitting, Scouting, Smiting, Sneaking
from engine.rescue.cards import ATTRIBUTES, Card
from engine.rescue.variants.sheriff import Mark, Reinforce
from robin_tui.look.ink import (
    Block,
    Line,
    Span,
    aimed,
    beside,
    fit,
    framed,
    line,
    padded,
    width_of,
    window,
)
from robin_tui.presenter import Scene
from robin_tui.rescue import cards
from robin_tui.rescue.options import OPENINGS, aimed_attribute
from robin_tui.rescue.terms import reach
from robin_tui.words import percent, some

ODDS_WIDTH = 10


class Post(NamedTuple):
    """A guard as he is to be drawn."""

    card: Card
    target: Action | None = None
    cursor: bool = False
    picked: bool = False
    unseen: bool = False
    """Shown to the Sheriff alone."""


def paint_rows(scene: Scene, width: int, height: int) -> Block:
    board: Board = scene.view.board
    each = 6 if height >= 18 else 4
    gap: Block = [[]] * min(1, (height - 3 * each) // 3)
    lines = _posts(scene)
    left = cards.WIDTH * max(1, *(len(row.villagers) for row in board.rows))
    with_odds = scene.odds and board.phase == "turn"
    room = width - 2 - left - ODDS_WIDTH * with_odds
    longest = max(map(len, lines)) + any(post.card.fixed for posts in lines for post in posts)
    size = 4 if each == 6 and longest * 4 <= room else 3 if longest * 3 <= room else 2
    picture: Block = []
    for index, posts in enumerate(lines):
        aimed_at = index == _aimed_row(scene)
        pointer = [
            [Span("▶" if aimed_at and y == 1 + (each > 4) else " ", "accent bold")]
            for y in range(each)
        ]
        pointer[0] = [Span(str(index + 1), "accent bold" if aimed_at else "dim")]
        held = [fit(part, left + 1) for part in _held(board, index, each - (each > 4))]
        guards = _guards(scene, posts, size, room, each > 4)
        figures = _odds(scene, index, each > 4) if with_odds and index in board.open_rows else []
        drawn = beside(
            [pointer, held, [fit(part, min(room, longest * size + 2)) for part in guards], figures]
        )
        picture += [
            [s if s.target else s._replace(target=index) for s in part] for part in drawn
        ] + gap
    return picture


def _aimed_row(scene: Scene) -> int | None:
    board, action = scene.view.board, scene.option.action
    if isinstance(action, do.Put | Mark | Reinforce):
        return action.row
    if isinstance(board.pending, Outwitting | Sneaking | Scouting | Moving | Smiting):
        return board.pending.row
    return (
        scene.row
        if board.phase == "turn"
        else next((m[0] for m in scene.marks if isinstance(m, tuple)), None)
    )


def _attribute(scene: Scene) -> str | None:
    shown = (mark for mark in scene.marks if isinstance(mark, str))
    return next(shown, aimed_attribute(scene.view.board, scene.option))


def _posts(scene: Scene) -> list[list[Post]]:
    board: Board = scene.view.board
    pending, secret, selected = board.pending, scene.view.secret, scene.option.action
    picked = {mark for mark in scene.marks if isinstance(mark, tuple)}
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
            target: Action | None = None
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
    if isinstance(selected, do.Put) and isinstance(pending, Moving):
        moved = lines[pending.row].pop(pending.picks[0])
        lines[selected.row].insert(selected.place, moved._replace(target=selected, cursor=True))
    return lines


def _guards(scene: Scene, posts: Sequence[Post], size: int, room: int, tall: bool) -> Block:
    if not posts:
        return [[], *[[]] * tall, [Span(" ✓ Clear", "good")]]
    attribute = _attribute(scene)
    focus = [x for x, post in enumerate(posts) if post.cursor] or [len(posts) - 1]
    fits = len(posts) * size + 2 * (size == 2) + any(p.card.fixed for p in posts) <= room
    shown = range(len(posts)) if fits else window(len(posts), (room - 9) // size, focus[0])
    blocks: list[Block] = []
    if size == 2:
        blocks.append([[Span(f"{name[0].upper()} ", name)] for name in ATTRIBUTES])
    if shown.start:
        blocks.append([[], [Span(f"‹{shown.start} ", "accent")]])
    for post in (posts[x] for x in shown):
        lit = "accent bold" if post.cursor else "good bold" if post.picked else ""
        block = cards.guard(post.card, size, attribute, lit)
        block.append(fit(_underline(post, size), width_of(block[0])))
        blocks.append(aimed(block, post.target))
    if shown.stop < len(posts):
        blocks.append([[], [Span(f"{len(posts) - shown.stop}›", "accent")]])
    return [*[[]] * (tall and size < 4), *beside(blocks)]


def _underline(post: Post, size: int) -> Line:
    count, indent = min(2, size - 1), " " * (size == 4)
    if post.cursor:
        return line(indent, Span(("✓▲" if post.picked else "▲▲")[:count], "accent bold reverse"))
    if post.picked:
        return line(indent, Span("✓" * count, "good bold"))
    kind = post.card.kind
    if post.unseen:
        return line(indent, Span(cards.BACKS[kind] * count, kind))
    if size == 4 or post.card.face_down:
        return []
    return [Span(cards.EDGES[kind] * count, kind if kind in cards.BACKS else "accent")]


def _held(board: Board, index: int, height: int) -> Block:
    """Whom the row's guards are holding."""
    row = board.rows[index]
    if not board.at_castle:
        return beside(cards.villager(card, height) for card in row.villagers) or [[]]
    if index == 1:
        return cards.villager(board.robin, height)
    title, body = (
        ("The Wall", ["█▄█▄█▄█▄█▄█▄█▄", "█████▀╫╫▀█████" if row.guards else "██▀▄      ▄▀██"])
        if index == 0
        else ("The Sheriff", [some(len(board.jail), "prisoner").capitalize(), "╫╫╫╫╫╫╫╫╫╫╫╫╫╫"])
    )
    text = [line(part, role="silver") for part in body]
    return framed([[], *text][4 - height + 1 :], cards.WIDTH, Span(title, "bold"))


def _odds(scene: Scene, row: int, tall: bool) -> Block:
    """How many guards each attack that is still to be made could defeat, and how likely."""
    board: Board = scene.view.board
    figures: Block = [[Span("best bets", "dim")]] * tall
    for name in ATTRIBUTES:
        if name in board.turn.used or scene.marks or not board.turn.attacks_left:
            figures.append([])
            continue
        count, chance = reach(board, name, row)
        many = "all" if count == len(board.rows[row].guards) else f"×{count}"
        aimed_at = row == _aimed_row(scene) and name == _attribute(scene)
        role = f"{name} bold reverse" if aimed_at else name if chance else "dim"
        text = f"{name[0].upper()} {many:<3}{percent(chance):>4}"
        figures.append([Span(text, role, OPENINGS[name](row))])
    return padded(figures, 4)
