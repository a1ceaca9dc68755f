"""A table before its game: who has come, how to invite more, and the talk."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option as Entry

from robin_tui.drawing.spans import Block, Span, aimed, apart, clip, framed, line, padded
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.chat import ChatPanel
from robin_tui.screens.messages import Go
from robin_tui.server.at_table import AtTable
from robin_tui.server.rooms import offers, wording
from robin_tui.server.screens import invitation
from robin_tui.session.options import Option
from robin_tui.text.words import listed
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.breakpoints import for_touch
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.controls import MenuList
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery

MARKS = {"here": ("●", "good"), "away": ("○", "bad"), "": ("·", "dim")}


class SeatList(Canvas):
    seats: reactive[tuple[tuple[str, str, str], ...]] = reactive(())
    """For each: its name, where its player is, and a remark."""
    watchers: reactive[tuple[str, ...]] = reactive(())

    def paint(self, width: int, height: int) -> Block:
        rows: Block = []
        for seat, (name, word, remark) in enumerate(self.seats):
            mark, colour = MARKS.get(word, ("»", "dim"))
            who = line(Span(f"{seat + 1} ", "dim"), Span(f"{mark} ", colour))
            who += [Span(name, "bold" if word else "dim")]
            rows += aimed([apart(who, Span(f" {remark}", colour), width - 4)], seat)
        if self.watchers:
            rows.append(clip(Span(f"Watching: {listed(self.watchers)}", "dim"), width - 4))
        box = framed(padded(rows, height - 2), width, Span("Seats", "bold"))
        return aimed(box, "seats") if self.touch else box  # One seat is too thin to tap.


class GatheringScreen(RobinScreen[None]):
    AUTO_FOCUS = "MenuList"
    BINDINGS = [
        Binding("c", "go('say')", "Chat", key_display="c"),
        Binding("s", "go('start')", "Start", key_display="s"),
        Binding("t", "go('sit')", "Take a seat", key_display="t"),
        Binding("p", "go('seats')", "Seats", key_display="p"),
        Binding("escape,backspace,q", "go('leave')", "Lobby", key_display="q"),
    ]

    seats: reactive[tuple[tuple[str, str, str], ...]] = reactive((), repaint=False)
    watchers: reactive[tuple[str, ...]] = reactive((), repaint=False)

    def __init__(self, table: AtTable) -> None:
        super().__init__()
        self.table = table
        self.room = table.room
        self.options: dict[str, Option] = {}

    def compose(self) -> ComposeResult:
        yield Heading(self.room.config.title, wording.game_line(self.room).rstrip("."))
        yield Scenery("camp")
        yield Static(id="invitation")
        with Horizontal(id="tent"):
            with Vertical(id="company"):
                yield SeatList().data_bind(GatheringScreen.seats, GatheringScreen.watchers)
                yield MenuList()
            panel = ChatPanel(self.table)
            panel.can_focus = False
            panel.lines.framed = True
            panel.border_title = "Chat"
            yield panel
        yield Static(id="next", markup=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self._unsubscribe = self.table.subscribe(lambda: self.call_later(self.follow))
        self.follow()

    def on_unmount(self) -> None:
        self._unsubscribe()

    def follow(self) -> None:
        room = self.room
        self.seats = tuple(map(self._seat, range(len(room.config.places))))
        self.watchers = tuple(room.watchers().values())
        shown = invitation.shown(self.table.invitation)
        self.query_one("#invitation", Static).update(shown, layout=False)
        what_next = wording.what_next(room, self.table.me.player)
        self.query_one("#next", Static).update(what_next, layout=False)
        *options, leave = self.table.gathering()
        self._list([*options, *invitation.copying(self.app, self.table.invitation), leave])
        self.query_one(SeatList).styles.height = len(self.seats) + 2 + bool(self.watchers)
        self._size_tent()

    def on_resize(self) -> None:
        self._size_tent()

    def _size_tent(self) -> None:
        lines = len(self.seats) + 2 + bool(self.watchers) + len(self.options)
        self.query_one("#tent").styles.height = "3fr" if for_touch(self) else lines

    def _seat(self, seat: int) -> tuple[str, str, str]:
        config = self.room.config
        name, word = wording.whereabouts(self.room, seat)
        role = config.options.traits.opponent if seat == len(config.places) - 1 else ""
        mine = config.places[seat].player == self.table.me.player
        return name, word, ", ".join(filter(None, [role, "you" if mine else word]))

    def _list(self, options: list[Option]) -> None:
        """The cursor keeps to its entry as others come and go."""
        menu = self.query_one(MenuList)
        before = self.options
        self.options = {option.id: option for option in options}
        if [option.label for option in before.values()] != [option.label for option in options]:
            selected = [*before, ""][menu.highlighted or 0]
            menu.set_options(Entry(Content(option.label), option.id) for option in options)
            menu.highlighted = list(self.options).index(selected) if selected in self.options else 0
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "go" or (parameters[0] in self.options and not self.table.typing.active)

    def action_go(self, id: str) -> None:
        if option := self.options.get(id):
            self.post_message(Go(option.job))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_go(str(event.option_id))

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        me = self.table.me
        if message.target == "seats":
            self.action_go("seats")
        elif isinstance(message.target, int) and self.room.config.creator == me.player:
            self.post_message(Go(offers.one_seat(self.room, me, message.target)))
