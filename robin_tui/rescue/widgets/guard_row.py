"""One row of the table: who is held, their guards, and the odds against those guards."""

from itertools import takewhile

from msgspec.structs import replace

from engine.calls import RowCall
from engine.rescue import actions as do
from engine.rescue.board import (
    COURTYARD,
    WALL,
    Board,
    Cards,
    Moving,
    Outwitting,
    Scouting,
    Smiting,
    Sneaking,
)
from engine.rescue.cards import ATTRIBUTES
from engine.rescue.events import DayBegan, Rescued
from engine.rescue.variants.sheriff import Mark, Reinforce
from robin_tui.drawing import landscapes
from robin_tui.drawing.spans import Block, Span, beside, fit, line, padded, width_of, wrap
from robin_tui.frame import Scene
from robin_tui.rescue import cards
from robin_tui.rescue.choices import aimed_attribute
from robin_tui.rescue.guards import Post, guard_line
from robin_tui.rescue.portraits import character, portrait
from robin_tui.rescue.widgets.row_odds import odds_table
from robin_tui.rescue.wording.terms import row_name
from robin_tui.widgets.canvas import AimCanvas
from robin_tui.words import capital

LEAST_SCENERY = 14


class GuardRow(AimCanvas):
    def __init__(self, row: int) -> None:
        super().__init__(id=f"row-{row + 1}")
        self.row = row

    def paint(self, width: int, height: int) -> Block:
        scene, row = self.scene, self.row
        board: Board = self.view.board
        if row >= len(board.rows):
            return []
        lines = 10 if height >= 10 and width >= 150 else 6 if height >= 6 and width >= 110 else 4
        rows, aimed = posts_of(scene), aimed_row(scene) == row
        role = "accent bold" if aimed else "dim"
        pointer = [[Span(str(row + 1), role)], *[[Span("▶" if aimed else " ", role)]] * 2]
        held = self._held(board, lines, width)
        attribute = shown_attribute(scene)
        odds = odds_table(scene, _foreseen(scene, rows), row, attribute if aimed else None, width)
        room = width - 2 - width_of(held[0]) - width_of(odds[0]) - 1
        room = (
            room if room - _usual_room(board, lines) < LEAST_SCENERY else _usual_room(board, lines)
        )
        if rows[row]:
            guards = guard_line(rows[row], room - 1, lines, attribute, self.pictures)
        else:
            guards = self._cleared(room - 1, lines)
        odds = [*odds, *self._calls(width_of(odds[0]))] if lines > 4 else odds
        picture = beside([pointer, held, [fit(line(" ", part), room + 1) for part in guards], odds])
        if (spare := width - width_of(picture[0]) - 2) >= LEAST_SCENERY and self.pictures:
            picture = beside([picture, self._scenery(spare, height)], gap=2)
        return [
            [span if span.target is not None else span._replace(target=row) for span in part]
            for part in picture
        ]

    def _scenery(self, width: int, height: int) -> Block:
        """This row's third of one picture."""
        paint = landscapes.castle if self.view.board.at_castle else landscapes.forest
        return paint(width, 3 * height)[self.row * height :][:height]

    def _calls(self, width: int) -> Block:
        calls = [c for c in self.seating.calls if isinstance(c, RowCall) and c.row == self.row]
        return [
            fit(
                f"{self.seating.names[c.seat]}: {'mine' if c.mine else 'go for it'}",
                width,
                role="good",
            )
            for c in calls[-2:]
        ]

    def _held(self, board: Board, lines: int, window: int) -> Block:
        """Each row is given the same width all day, whoever has been freed."""
        if board.at_castle:
            return self._landmark(board, lines)
        most = max(1, *(len(plan.villagers) for plan in board.layout))
        freed = not board.rows[self.row].villagers
        villagers = self._freed() if freed else board.rows[self.row].villagers
        if lines == 4:
            width, each = (18 if window < 96 else 26), 4 // max(1, len(villagers))
            text: Block = []
            for card in villagers[:4]:
                values = [
                    line(" ", part) for part in cards.listed(card, width - 1, max(1, each - 1))
                ]
                text += padded([cards.plate(card, width), *values], each)
            return [fit(part, width) for part in padded(text, 4)]
        size = cards.TALL if lines == 10 else cards.WIDE
        foot = "✓ Free" if freed else ""
        drawn = beside((cards.draw(c, size, self.pictures, foot=foot) for c in villagers), gap=1)
        return [fit(part, most * (size.width + 1) - 1, "right") for part in padded(drawn, lines)]

    def _landmark(self, board: Board, lines: int) -> Block:
        title, width = capital(row_name(board, self.row)), {4: 14, 6: 24, 10: 26}[lines]
        title = title.removeprefix("The ") if lines == 4 else title
        card = {WALL: board.castle, COURTYARD: board.robin}.get(self.row, board.sheriff)
        if self.row == COURTYARD:
            jailed = [[Span(f"{len(board.jail)} jailed too", "dim")]] if board.jail else []
            words = [
                line("Robin Hood", role="robin bold"),
                *cards.listed(card, 13, 4 if lines > 4 else 1),
                *jailed,
            ]
        else:
            about = (
                "Fell it, and Sherwood cheers."
                if self.row == WALL
                else "Optional: it frees the prisoners."
            )
            words = wrap(Span(about, "dim"), 13 if lines < 10 else 9)
        if lines > 4 and self.pictures:
            picture = portrait(card, large=lines == 10)
            width = 30 if lines == 10 else width
            words = beside([picture, words], gap=1)
        plate = fit(f" {title}", width, role="silver reverse bold")
        return [plate, *(fit(part, width) for part in padded(words, lines - 1))]

    def _freed(self) -> Cards:
        today = takewhile(lambda event: not isinstance(event, DayBegan), reversed(self.view.log))
        return next(
            (e.villagers for e in today if isinstance(e, Rescued) and e.row == self.row), ()
        )

    def _cleared(self, width: int, lines: int) -> Block:
        freed, moment = self._freed(), ("freed", self.row) in self.seating.marks
        words = "Free!" if freed else "Clear"
        banner = fit(f"✦ {words} ✦", width, "centre", role="good bold reverse")
        text = [banner if moment else line(f"✓ {words}", role="good bold")]
        for card in freed if lines > 4 or len(freed) == 1 else freed[:1]:
            text += wrap(line(f"{card.name}: ", Span(character(card), "dim italic")), width)
        return text[:lines]


def _usual_room(board: Board, lines: int) -> int:
    """For the day's longest row, with a few of its guards face up."""
    dealt = max((plan.blue + plan.red for plan in board.layout), default=0)
    return {4: 5 * dealt, 6: 9 * dealt, 10: 6 * dealt + 36}[lines] + 2


def aimed_row(scene: Scene) -> int | None:
    board, action = scene.view.board, scene.option.action
    if isinstance(action, do.Put | Mark | Reinforce):
        return action.row
    if isinstance(board.pending, Outwitting | Sneaking | Scouting | Moving | Smiting):
        return board.pending.row
    return scene.aim.row if board.phase == "turn" else None


def shown_attribute(scene: Scene) -> str | None:
    marked = (mark for mark in scene.seating.marks if mark in ATTRIBUTES)
    return next(map(str, marked), aimed_attribute(scene.view.board, scene.option.action))


def posts_of(scene: Scene) -> list[list[Post]]:
    """Every row's guards, with the cursor, the picks, and the faces that only the Sheriff sees."""
    board: Board = scene.view.board
    pending, secret, selected = board.pending, scene.view.secret, scene.option.action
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


def _foreseen(scene: Scene, drawn: list[list[Post]]) -> Board:
    """The board, with a guard whom Prayer is moving where the cursor has him."""
    board: Board = scene.view.board
    if not isinstance(scene.option.action, do.Put):
        return board
    rows = zip(board.rows, drawn, strict=True)
    return replace(
        board, rows=tuple(replace(r, guards=tuple(p.card for p in ps)) for r, ps in rows)
    )
