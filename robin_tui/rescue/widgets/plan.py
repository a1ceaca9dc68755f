"""A plan that is being laid out: the rows' chances, and each band's lines."""

from engine.rescue import odds
from engine.rescue.board import Board
from engine.rescue.bots.plans.following import row_of
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.orders import attacks_of, attribute_of
from engine.rescue.rules.castle import castle_bonus
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    aimed,
    apart,
    bar,
    clip,
    fit,
    joined,
    line,
    width_of,
    window,
    wrap,
)
from robin_tui.rescue import cards
from robin_tui.rescue.widgets.bands import seat_name
from robin_tui.rescue.widgets.guard_row import GuardRow
from robin_tui.rescue.widgets.row_odds import NARROW_WIDTH
from robin_tui.rescue.wording import plans
from robin_tui.rescue.wording.terms import colour, estimate, names_of, row_name
from robin_tui.session.frame import Scene
from robin_tui.session.plan_sheet import PlanSheet, Slot
from robin_tui.session.presenter import Look
from robin_tui.text.words import capital, counted, some
from robin_tui.widgets.breakpoints import REGULAR
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.prompt import CURSOR
from robin_tui.widgets.view_canvas import AimCanvas, ViewCanvas

RESULTS_FROM = 56
"""The column at which a line's outcome begins, at the latest."""


def selected_line(scene: Scene) -> int | None:
    """The index of the plan's line that the cursor is on, if it is on one."""
    plan = scene.seating.plan
    slots = plan.slots[scene.aim.row or 0 :] if plan else []
    return slots[0].index if slots else None


class PlannedRow(GuardRow):
    """A row of the table, with its chance of falling. A click aims the selected line at it."""

    @property
    def is_aimed(self) -> bool:
        plan = self.seating.plan
        if plan is None or (index := selected_line(self.scene)) is None:
            return False
        if plan.chances:
            return plan.chances.lines[index].row == self.row
        return row_of(plan.board, plan.orders[index]) == self.row

    @property
    def attribute(self) -> Attribute | None:
        plan = self.seating.plan
        index = selected_line(self.scene)
        return attribute_of(plan.orders[index]) if plan and index is not None else None

    def figure_block(self, width: int) -> Block:
        plan = self.seating.plan
        if not plan or not plan.chances or not plan.board.rows[self.row].guards:
            return []
        chance = plan.chances.rows[self.row]
        figure = Span(plans.sampled(plan.board, chance), "good bold")
        words = " falls today" if width > NARROW_WIDTH else " today"
        return [*wrap(line(figure, words), width), bar(chance, width - 2, "good")]

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        message.stop()
        self.app.simulate_key(str(self.row + 1))


class PlannedRows(ViewCanvas):
    """In a small window: each row in a line or two, with its chance of falling today."""

    target = Look("n")

    def paint(self, width: int, height: int) -> Block:
        board: Board = self.view.board
        lines = [apart(" The rows", "falls today " * self.seating.odds, width, "dim")]
        for row, held in enumerate(board.rows):
            title = capital(row_name(board, row))
            if not board.at_castle:
                title = f"{row + 1} {names_of(held.villagers) if held.villagers else 'Clear'}"
            lines.append(apart(Span(f" {title} ", "bold"), self._chance(row, width), width))
            if height > 4:
                lines.append(clip(self._guards(row, width), width))
        return lines

    def _chance(self, row: int, width: int) -> Line:
        plan = self.seating.plan
        if not self.view.board.rows[row].guards:
            return line("✓ ", role="good bold")
        if not self.seating.odds:
            return []
        if not plan or not plan.chances:
            return line("… ", role="dim")
        chance = plan.chances.rows[row]
        meter = bar(chance, 20 if width >= REGULAR else 6, "good", "■·")
        return line(" ", meter, Span(f"{plans.sampled(plan.board, chance):>5} ", "good bold"))

    def _guards(self, row: int, width: int) -> Line:
        board: Board = self.view.board
        if not (count := len(board.rows[row].guards)):
            return []
        totals = []
        for name in ATTRIBUTES:
            total = odds.total(board, name, row)
            amount = estimate(total) if width >= REGULAR else f"{total.expected:.0f}"
            totals.append(Span(f"{name.title()} {amount}", name))
        gap = "  " if width >= REGULAR else " "
        if board.rows[row].guards[-1].kind == "castle" and width >= REGULAR:
            totals.append(Span(f"Castle: +{castle_bonus(board)} Jolliness", "jolliness"))
        return line(Span(f"   {counted(count, 'guard')}: ", "dim"), joined(totals, gap))


class PlannedTurns(AimCanvas):
    """It scrolls to keep the selected line in sight. A click on a line selects it."""

    def paint(self, width: int, height: int) -> Block:
        plan = self.seating.plan
        if plan is None:
            return []
        blocks: list[Block] = []
        focus = 0
        seat = None
        for number, slot in enumerate(plan.slots):
            if slot.seat != seat:
                seat = slot.seat
                blocks.append([self._band(seat, width)])
            selected = number == (self.aim.row or 0)
            if selected:
                focus = len(blocks)
            blocks.append(aimed(self._slot(plan, slot, selected, width), number))
        shown = range(len(blocks))
        while len(shown) > 1 and sum(len(blocks[index]) for index in shown) > height:
            shown = window(len(blocks), len(shown) - 1, focus)
        lines = [row for index in shown for row in blocks[index]]
        if shown.start:
            lines[0].append(Span("▲", "accent"))
        if shown.stop < len(blocks):
            lines[-1].append(Span("▼", "accent"))
        return lines

    def _band(self, seat: int, width: int) -> Line:
        name = line(" ", seat_name(self.scene, seat), "  ")
        values = cards.listed(self.view.board.bands[seat], width - width_of(name) - 1)[0]
        spans = fit(line(name, values), width - 1)
        return [span._replace(role=f"{span.role} on_band") for span in spans]

    def _slot(self, plan: PlanSheet, slot: Slot, selected: bool, width: int) -> Block:
        text, result = self._words(plan, slot)
        words = line("   ", colour(text) if slot.index is not None else Span(text, "dim"))
        if selected:
            words = line(" ", Span(f"▶ {text} ", CURSOR))
        if width < REGULAR:
            return [fit(words, width - 1), fit(line("    ", result), width - 1)]
        column = max(min(width // 2 - 1, RESULTS_FROM), width_of(words) + 1)
        first = line(fit(words, column), result)
        return [fit(row, width - 1) for row in ([first, []] if self.touch else [first])]

    def _words(self, plan: PlanSheet, slot: Slot) -> tuple[str, Span]:
        """A line, and what is likely to come of it."""
        board = plan.board
        if slot.index is None:
            planned = sum(bool(attribute_of(o)) for o in plan.orders if o.seat == slot.seat)
            text = "+ Add a token"
            if free := attacks_of(board, slot.seat) - planned:
                text = f"+ Add a line ({some(free, 'attack')} free)"
            return text, Span(plans.passing(plan.chances, slot.seat) if plan.chances else "", "dim")
        order = plan.orders[slot.index]
        if not plan.chances:
            return plans.line(board, order), Span("")
        prospect = plan.chances.lines[slot.index]
        role = "good bold" if prospect.clears >= plans.SELDOM else ""
        return plans.line(board, order, prospect), Span(plans.outcome(board, order, prospect), role)
