"""The ladder: choose a leader and a rank that is open to them."""

import asyncio
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.reactive import reactive

from engine.rescue.effects.kinds import Twist
from robin_tui.drawing.spans import Block, Span, beside, centred, fit, framed, line, padded, wrap
from robin_tui.menus.ladder import company
from robin_tui.rescue import cards
from robin_tui.rescue.cast import character
from robin_tui.rescue.portraits import portrait
from robin_tui.rescue.wording.terms import colour
from robin_tui.results import ladder
from robin_tui.results.ladder import Climb
from robin_tui.screens.base import BACK_KEYS, RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.session.profile import Profile
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.breakpoints import is_narrow
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.rank_grid import NAME_WIDTH, Cell, legend, rank_grid, tall_grid
from robin_tui.widgets.scenery import Scenery


class LadderCanvas(Canvas):
    """Bind it to the screen's `climbs` and `cell`."""

    climbs: reactive[Sequence[Climb]] = reactive(())
    cell: reactive[Cell] = reactive((0, 1))

    @property
    def ready(self) -> bool:
        return bool(self.climbs) and super().ready

    @property
    def climb(self) -> Climb:
        return self.climbs[self.cell[0]]


class Rungs(LadderCanvas):
    _top = 0

    def paint(self, width: int, height: int) -> Block:
        if is_narrow(self):
            return self._to_tap(width, height)
        if self.touch:
            grid = self._to_tap(width - 4, height - 2)
        else:
            cell_width = (width - 4 - NAME_WIDTH) // len(self.climb.rungs)
            airy = height > 2 * len(self.climbs) + 2
            grid = rank_grid(self.climbs, cell_width, self.cell, airy)
        return framed(padded(grid, height - 2), width, foot=legend())

    def _to_tap(self, width: int, height: int) -> Block:
        """A tap does not scroll it, so that a second one finds the same cell."""
        room = min(len(self.climbs), max(1, (height - 1) // 2))
        row = self.cell[0]
        self._top = min(max(self._top, row + 1 - room), row, len(self.climbs) - room)
        return tall_grid(self.climbs, range(self._top, self._top + room), width, self.cell)


class Climber(LadderCanvas):
    """The selected leader, and their power."""

    def paint(self, width: int, height: int) -> Block:
        leader = self.climb.leader
        power = self.climb.power
        inner = width - 4
        about = [line(power.title, role="accent bold"), *wrap(colour(power.sentence), inner)]
        values = cards.listed(leader, inner, 2)
        if is_narrow(self):
            face = portrait(leader) if self.pictures else []
            room = inner - 11 if face else inner
            power_told = line(Span(f"{power.title}. ", "accent bold"), colour(power.sentence))
            top = beside([face, [*cards.listed(leader, room, 2), *wrap(power_told, room)]], gap=1)
            about = []
        elif height < 18:
            values = cards.listed(leader, inner - 11, 4)
            top = beside([portrait(leader), values], gap=1) if self.pictures else [*values, []]
        else:
            top = centred(portrait(leader, True, inner), inner) if self.pictures else []
            top = [*top, *values, *wrap(Span(character(leader), "dim italic"), inner), []]
        return framed(
            padded([*top, *about], height - 2), width, Span(leader.name, "bold"), role="leader"
        )


class Banes(LadderCanvas):
    """What stands against the outlaws at the selected rank."""

    def paint(self, width: int, height: int) -> Block:
        rank = self.cell[1]
        climb = self.climb
        banes = ladder.banes_at(rank)
        rows = [
            line(
                fit(bane.title, 14, role="bad bold" if bane is banes[-1] else "bold"),
                colour(bane.sentence),
            )
            for bane in banes
        ]
        if is_narrow(self):
            *older, newest = banes
            rows = [row for bane in older for row in _told(bane, "bold", width - 4)]
            last = _told(newest, "bad bold", width - 4)
            if len(rows) + len(last) > height - 2:
                rows = wrap(f"{', '.join(bane.title for bane in older)}, and:", width - 4)
            rows += last
        elif len(rows) <= height - 4:
            usual = "Every rank has leaders' powers, and an omen for each day."
            rows = [line(usual, role="dim"), [], *rows]
        if climb.rungs[rank] == "closed":
            foot = Span(f"Win rank {climb.next} with {climb.leader.name} first", "dim")
        else:
            foot = Span(f" Enter: set out with {climb.leader.name} ", "accent reverse bold")
            if not self.touch:
                foot = foot._replace(target=self.cell)
        title = Span(f"Rank {rank}", "accent bold")
        return framed(padded(rows[-(height - 2) :], height - 2), width, title, foot, "accent")


def _told(twist: Twist, role: str, width: int) -> Block:
    return wrap(line(Span(f"{twist.title}. ", role), colour(twist.sentence)), width)


class LadderScreen(RobinScreen[None]):
    BINDINGS = [
        Binding("up", "leader(-1)", "Leader", key_display="↑↓"),
        Binding("down", "leader(1)", show=False),
        Binding("left", "rank(-1)", "Rank", key_display="←→"),
        Binding("right", "rank(1)", show=False),
        Binding("enter,space", "play", "Play", key_display="Enter"),
        BACK_KEYS,
    ]

    climbs: reactive[Sequence[Climb]] = reactive(())
    cell: reactive[Cell] = reactive((0, 1))

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile

    def compose(self) -> ComposeResult:
        shown = (LadderScreen.climbs, LadderScreen.cell)
        yield Heading("The ladder", "Win a rank to open the next for that leader")
        yield Scenery("castle")
        with Horizontal(id="climb"):
            yield Rungs().data_bind(*shown)
            yield Climber().data_bind(*shown)
        with Horizontal(id="banes"):
            yield Banes().data_bind(*shown)
        yield KeyBar()

    async def on_mount(self) -> None:
        results = await asyncio.to_thread(self.profile.storage.results.all)
        self.climbs = ladder.climbs(results)
        names = [climb.leader.name for climb in self.climbs]
        climbed = [name for result in results if ladder.counts(result) for name in result.leaders]
        row = next((names.index(name) for name in reversed(climbed) if name in names), 0)
        self.cell = (row, self.climbs[row].next)

    def action_leader(self, by: int) -> None:
        row = (self.cell[0] + by) % len(self.climbs)
        self.cell = (row, self.climbs[row].next)

    def action_rank(self, by: int) -> None:
        row, rank = self.cell
        if rank + by in self.climbs[row].rungs:
            self.cell = (row, rank + by)

    def action_play(self) -> None:
        row, rank = self.cell
        climb = self.climbs[row]
        if climb.rungs[rank] == "closed":
            self.cell = (row, climb.next)
        else:
            self.post_message(Go(company(self.profile, climb, rank)))

    def on_mouse_scroll_up(self) -> None:
        if self.cell[0]:
            self.action_leader(-1)

    def on_mouse_scroll_down(self) -> None:
        if self.cell[0] < len(self.climbs) - 1:
            self.action_leader(1)

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        """One click selects a cell, and another plays it."""
        if message.target == self.cell:
            self.action_play()
        elif isinstance(message.target, tuple):
            self.cell = message.target
