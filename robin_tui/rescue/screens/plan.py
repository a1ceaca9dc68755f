"""Planning the day. Up and down choose a line of the plan, and its tabs change it."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding

from engine.rescue.cards import ATTRIBUTES
from engine.rescue.orders import attribute_of
from engine.team.calls import Deed, Orders
from robin_tui.rescue.screens.base import SHEET_KEYS, TABLE, CampaignScreen
from robin_tui.rescue.widgets.plan import PlannedRow, PlannedRows, PlannedTurns, selected_line
from robin_tui.rescue.wording import plans
from robin_tui.rescue.wording.help import PLANNING, RULES
from robin_tui.session.cursor import Aim
from robin_tui.session.dialogs import Leave
from robin_tui.session.options import Grid, Option, grid
from robin_tui.session.plan_sheet import PlanSheet, Slot
from robin_tui.session.planning.plan_session import PlanSession
from robin_tui.widgets.prompt import Prompt

TOKENS: dict[Deed, tuple[str, str]] = {
    "scout": ("Scout", "Spend a Scouting token on a row."),
    "move": ("Pray: move", "Spend a Prayer to move a row's worst guard into another."),
    "defeat": ("Pray: defeat", "Spend two Prayers to defeat a row's worst guard."),
}
ABOUT_BOOSTS = "Fix how much it spends, in place of whatever is worth it."


class PlanPrompt(Prompt):
    """Under what the selected tab does: what the selected line is likely to have and spend."""

    def remarks(self) -> list[str]:
        plan = self.seating.plan
        if not plan or not plan.chances:
            return []
        if (index := selected_line(self.scene)) is None:
            return ["The chances count any free attack as a bot would make it."]
        return [plans.means(plan.orders[index], plan.chances.lines[index])]


class PlanScreen(CampaignScreen):
    BINDINGS = [
        Binding("w", "use('wit')", "Wit, Brawn or Stealth", False, "w b s"),
        Binding("b", "use('brawn')", show=False),
        Binding("s", "use('stealth')", show=False),
        Binding("1", "aim_at(0)", "The line's row", False, "1 2 3"),
        Binding("2", "aim_at(1)", show=False),
        Binding("3", "aim_at(2)", show=False),
        Binding("plus,equals_sign", "use('more')", "Fix the attack's Jolliness", False, "+/-"),
        Binding("minus", "use('less')", show=False),
        Binding("k", "use('cook')", "Cookery on the attack", False, "k"),
        Binding("x,delete", "use('remove')", "Remove", key_display="x"),
        Binding("e", "choose('send')", "Send", key_display="e"),
        Binding("escape", "back", show=False),
        *SHEET_KEYS,
    ]

    session: PlanSession

    def compose_phase(self) -> ComposeResult:
        for row in range(3):
            yield PlannedRow(row).data_bind(*TABLE, PlanScreen.aim)
        yield PlannedRows().data_bind(*TABLE)
        yield PlannedTurns().data_bind(*TABLE, PlanScreen.aim)
        yield PlanPrompt(self.presenter).data_bind(*TABLE, PlanScreen.aim, PlanScreen.question)

    @property
    def sheet(self) -> PlanSheet:
        return self.session.sheet

    @property
    def tabs(self) -> tuple[Option, ...]:
        return self.question.options

    def options(self) -> Grid:
        return grid(*([*self._changes(slot), *self.tabs] for slot in self.sheet.slots))

    def preselect(self, before: Aim) -> str | None:
        """The same tab, if the line still has it. It is never sought on another line."""
        lines = self.options()
        tabs = lines[min(before.row or 0, len(lines) - 1)] if lines else ()
        return next((tab.id for tab in tabs if tab.id == before.option.id), None)

    def _changes(self, slot: Slot) -> list[Option]:
        sheet = self.sheet
        index = slot.index
        if index is None:
            return self._additions(slot.seat)
        order = sheet.orders[index]
        tabs = []
        if not sheet.board.at_castle or order.deed in ("scout", "move"):
            about = "Aim it at the next row."
            tabs.append(self._tab("Row", "row", about, partial(sheet.on_row, index)))
        if order.deed == "move":
            about = "Move him into the other row."
            tabs.append(self._tab("Into", "into", about, partial(sheet.elsewhere, index)))
        if attribute_of(order):
            for name in ATTRIBUTES:
                about = f"Attack with {name.title()} instead."
                change = partial(sheet.with_deed, index, name)
                if name != order.deed:
                    tabs.append(self._tab(name.title(), name, about, change))
            tabs += [
                self._tab("+1", "more", ABOUT_BOOSTS, partial(sheet.boosted, index, 1)),
                self._tab("−1", "less", ABOUT_BOOSTS, partial(sheet.boosted, index, -1)),
                self._tab("Cookery", "cook", ABOUT_BOOSTS, partial(sheet.cooked, index)),
            ]
        about = "Take this line out of the plan."
        return [*tabs, self._tab("Remove", "remove", about, partial(sheet.without, index))]

    def _additions(self, seat: int) -> list[Option]:
        who = self.seating.names[seat]
        labels: dict[Deed, tuple[str, str]] = {
            name: (name.title(), f"{who} attacks with {name.title()}.") for name in ATTRIBUTES
        }
        return [
            self._tab(label, f"add {deed}", about, partial(self.sheet.adding, seat, deed))
            for deed, (label, about) in (labels | TOKENS).items()
        ]

    def _tab(self, label: str, id: str, about: str, change: Callable[[], Orders]) -> Option:
        return Option(label, id=id, job=partial(self._change, change), about=about)

    async def _change(self, change: Callable[[], Orders]) -> None:
        await self.session.attempt(lambda: self.session.change(change()))

    def action_move(self, down: int, right: int) -> None:
        """Another line has other tabs, and Enter must not find Remove where Send was."""
        id = self.cursor.option.id
        self.cursor.move(down, right)
        if down:
            tabs = self.cursor.grid[self.cursor.y]
            self.cursor.x = next((x for x, tab in enumerate(tabs) if tab.id == id), 0)
        self.moved()

    def rule(self) -> tuple[str, str]:
        return PLANNING, RULES[PLANNING]

    async def action_use(self, id: str) -> None:
        """As if that tab of the selected line had been chosen."""
        tabs = self.cursor.grid[self.cursor.y]
        if tab := next((tab for tab in tabs if tab.id in (id, f"add {id}")), None):
            self.cursor.seek(tab)
            self.moved()
            await self.action_confirm()

    async def action_aim_at(self, row: int) -> None:
        if (index := selected_line(self.scene)) is not None:
            await self._change(partial(self.sheet.on_row, index, row))

    async def action_back(self) -> None:
        self.go(Leave())
