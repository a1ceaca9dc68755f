"""The three rows. A long one is drawn narrower, and then scrolls."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from engine import Action
from engine.rescue import actions as do
from engine.rescue.board import (
    COURTYARD,
    SHERIFFS_ROW,
    WALL,
    Board,
    Moving,
    Outwitting,
    Row,
    Scouting,
    Smiting,
    Sneaking,
)
from engine.rescue.cards import ATTRIBUTES, Card
from engine.rescue.events import DayBegan, Rescued
from engine.rescue.variants.sheriff import Mark, Reinforce
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    aimed,
    bar,
    beside,
    fit,
    framed,
    line,
    padded,
    width_of,
    window,
    wrap,
)
from robin_tui.presenter import Scene
from robin_tui.rescue import cards
from robin_tui.rescue.aiming import aimed_attribute
from robin_tui.rescue.options import OPENINGS
from robin_tui.rescue.wording.terms import names_of, reach
from robin_tui.words import percent

ODDS_WIDTH = 10
WORDY_ODDS_WIDTH = 23
LANDMARKS = {
    (WALL, True): ("The Wall", "█▄█▄█▄██▄█▄█▄█", "█████╫╫╫╫█████"),
    (WALL, False): ("The Wall", "█▄█▖      ▗█▄█", "████▙▖ ▄ ▗████"),
    (SHERIFFS_ROW, True): ("Sheriff's row", "  ▄▄▟█▀▀█▙▄▄  ", "  ████╫╫████  "),
    (SHERIFFS_ROW, False): ("Sheriff's row", "  ▄▄▟█▀▀█▙▄▄  ", "  ████  ████  "),
}
"""By row, and by whether it is still guarded."""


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
    tall = height >= 18
    each = 6 if tall else 4
    rows = _posts(scene)
    foreseen = _foreseen(scene, rows)
    # The layout keeps the sizes steady through the day, as villagers and guards leave.
    captives = [len(row.villagers) for row in board.rows]
    held = cards.WIDTH * max(1, *captives, *(len(plan.villagers) for plan in board.layout))
    dealt = max((plan.blue + plan.red for plan in board.layout), default=0)

    def needed(size: int) -> int:
        return max(dealt * size, *(_width(posts, size) for posts in rows))

    room = width - held - 2 - ODDS_WIDTH * scene.odds
    size = next((n for n in ((6, 4, 3) if tall else (3,)) if needed(n) <= room), 2)
    roomy = scene.odds and room - needed(size) >= WORDY_ODDS_WIDTH - ODDS_WIDTH
    room -= (WORDY_ODDS_WIDTH - ODDS_WIDTH) * roomy
    picture: Block = []
    for index, posts in enumerate(rows):
        role = "accent bold" if index == _aimed_row(scene) else "dim"
        pointer = [[Span(str(index + 1), role)], *[[Span("▶", role)]] * 2 * (role != "dim")]
        villagers = [
            line(fit(part, held, "right"), " ") for part in _held(board, index, each - tall)
        ]
        standing = (
            _guards(scene, posts, size, room, tall) if posts else _cleared(scene, index, room)
        )
        guards = [fit(part, room) for part in standing]
        figures = padded([], tall) + _odds(scene, foreseen, index, roomy)
        for part in padded(
            beside([pointer, villagers, guards, figures]), each + (height >= 3 * each + 3)
        ):
            picture.append([Span(text, role, target or index) for text, role, target in part])
    return picture


def _width(posts: Sequence[Post], size: int) -> int:
    """The narrowest guards have a column of letters before them."""
    return sum(cards.FIXED_WIDTH if post.card.fixed else size for post in posts) + 2 * (size == 2)


def _aimed_row(scene: Scene) -> int | None:
    board, action = scene.view.board, scene.option.action
    if isinstance(action, do.Put | Mark | Reinforce):
        return action.row
    if isinstance(board.pending, Outwitting | Sneaking | Scouting | Moving | Smiting):
        return board.pending.row
    return scene.row if board.phase == "turn" else None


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


def _foreseen(scene: Scene, drawn: list[list[Post]]) -> Board:
    """The board, with a guard whom Prayer is moving where the cursor has him."""
    board: Board = scene.view.board
    if not isinstance(scene.option.action, do.Put):
        return board
    rows = tuple(Row(guards=tuple(post.card for post in posts)) for posts in drawn)
    return replace(board, rows=rows)


def _cleared(scene: Scene, row: int, room: int) -> Block:
    today = takewhile(lambda event: not isinstance(event, DayBegan), reversed(scene.view.log))
    freed = [v for e in today if isinstance(e, Rescued) and e.row == row for v in e.villagers]
    return [[], *wrap(Span(f"✓ Freed: {names_of(freed)}" if freed else "✓ Clear", "good"), room)]


def _guards(scene: Scene, posts: Sequence[Post], size: int, room: int, tall: bool) -> Block:
    attribute = _attribute(scene)
    focus = [x for x, post in enumerate(posts) if post.cursor] or [len(posts) - 1]
    fits = _width(posts, size) <= room
    margins = _width([post for post in posts if post.card.fixed], size) + len("‹99 99›")
    shown = range(len(posts)) if fits else window(len(posts), (room - margins) // size, focus[0])
    blocks: list[Block] = []
    if size == 2:
        blocks.append([[Span(f"{name[0].upper()} ", name)] for name in ATTRIBUTES])
    if shown.start:
        blocks.append([[], [Span(f"‹{shown.start} ", "accent")]])
    for post in (posts[x] for x in shown):
        lit = "accent bold" if post.cursor else "good bold" if post.picked else ""
        block = cards.guard(post.card, size, attribute, lit)
        blocks.append(aimed([*block, fit(_underline(post, size), width_of(block[0]))], post.target))
    if shown.stop < len(posts):
        blocks.append([[], [Span(f"{len(posts) - shown.stop}›", "accent")]])
    return [*[[]] * (tall and size < 4), *beside(blocks)]


def _underline(post: Post, size: int) -> Line:
    count, indent = min(2, size - 1), " " * (size // 2 - 1)
    if post.cursor:
        return line(indent, Span(("✓▲" if post.picked else "▲▲")[:count], "accent bold reverse"))
    if post.picked:
        return line(indent, Span("✓" * count, "good bold"))
    kind = post.card.kind
    if post.unseen:
        return line(indent, Span(cards.BACKS[kind] * count, kind))
    if size >= 4 or post.card.face_down:
        return []
    if post.card.fixed:
        return [Span(kind.title().center(7), "accent bold on_band")]
    return [Span(cards.EDGES[kind] * count, kind)]


def _held(board: Board, index: int, height: int) -> Block:
    """Whom the row's guards are holding."""
    row = board.rows[index]
    if not board.at_castle:
        return beside(cards.villager(card, height) for card in row.villagers) or [[]]
    if index == COURTYARD:
        robin = [line(board.robin.name, role="robin bold"), cards.figures(board.robin)]
        title, body = "The Courtyard", [fit(part, cards.WIDTH - 2, "centre") for part in robin]
    else:
        title, *picture = LANDMARKS[index, bool(row.guards)]
        body = [line(" ", part, role="silver") for part in picture]
    beside_robin = f"{len(board.jail)} jailed too" * (index == COURTYARD and bool(board.jail))
    inside = padded([[]] * (height - 4) + body, height - 2)
    return framed(inside, cards.WIDTH, Span(title, "bold"), beside_robin, pad=0)


def _odds(scene: Scene, board: Board, row: int, wordy: bool) -> Block:
    """How many guards each attack that is still to be made could defeat, and how likely."""
    attacking = board.phase == "turn" and board.turn.attacks_left and not scene.marks
    if not (scene.odds and attacking and row in board.open_rows):
        return []
    figures: Block = []
    for name in ATTRIBUTES:
        if name in board.turn.used:
            figures.append([])
            continue
        count, chance = reach(board, name, row)
        many = "all" if count == len(board.rows[row].guards) else f"×{count}"
        aimed_at = row == _aimed_row(scene) and name == _attribute(scene)
        role = f"{name} bold reverse" if aimed_at else name if chance else "dim"
        title = f"{name.title():<7}" if wordy else name[0].upper()
        text = line(f"{title} {many:<3} {percent(chance):>4}", role=role)
        gauge = line(" ", bar(float(chance), 5, name, "■·")) if wordy else []
        figures += aimed([text + gauge], OPENINGS[name](row))
    return figures
