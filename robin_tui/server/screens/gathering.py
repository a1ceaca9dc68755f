"""A table before its game: who has come, how to invite more, and the talk."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import OptionList, Static

from engine.game import rules_of
from robin_tui.drawing.spans import Block, Span, aimed, apart, clip, framed, line, padded
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.messages import Leave
from robin_tui.server.rooms import offers, wording
from robin_tui.server.screens import menus
from robin_tui.server.screens.chat import AtTable, ChatPanel
from robin_tui.server.screens.invitation import copying, invitation
from robin_tui.text.words import listed
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.controls import Item, MenuList, call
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
        return framed(padded(rows, height - 2), width, Span("Seats", "bold"))


class GatheringScreen(RobinScreen[None]):
    """Chat is selected at first, so that an Enter too many does not start without the others."""

    AUTO_FOCUS = "MenuList"
    BINDINGS = [
        Binding("c", "do('c')", "Chat", key_display="c"),
        Binding("s", "do('s')", "Start", key_display="s"),
        Binding("t", "do('t')", "Take a seat", key_display="t"),
        Binding("p", "do('p')", "Seats", key_display="p"),
        Binding("escape,backspace,q", "do('q')", "Lobby", key_display="q"),
    ]

    seats: reactive[tuple[tuple[str, str, str], ...]] = reactive((), repaint=False)
    watchers: reactive[tuple[str, ...]] = reactive((), repaint=False)

    def __init__(self, table: AtTable) -> None:
        super().__init__()
        self.table, self.room = table, table.room
        self.items: dict[str, Item] = {}
        """By key; or by label, for those that have none."""

    def compose(self) -> ComposeResult:
        yield Heading(self.room.config.title, wording.game_line(self.room).rstrip("."))
        yield Scenery("camp")
        yield Static(id="invitation")
        with Horizontal(id="tent"):
            with Vertical(id="company"):
                yield SeatList().data_bind(GatheringScreen.seats, GatheringScreen.watchers)
                yield MenuList()
            panel = ChatPanel(self.table)
            panel.can_focus, panel.lines.framed, panel.border_title = False, True, "Chat"
            yield panel
        yield Static(id="next", markup=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self.table.listeners.append(self.follow)
        self.follow()

    def on_unmount(self) -> None:
        self.table.listeners.remove(self.follow)

    def follow(self) -> None:
        room, player = self.room, self.table.me.player
        self.seats = tuple(map(self._seat, range(len(room.config.places))))
        self.watchers = tuple(room.watchers().values())
        shown = invitation(self.table.visitor, room)
        self.query_one("#invitation", Static).update(shown, layout=False)
        self.query_one("#next", Static).update(wording.what_next(room, player), layout=False)
        self._list(self._items())
        seats = self.query_one(SeatList).styles.height = len(self.seats) + 2 + bool(self.watchers)
        self.query_one("#tent").styles.height = seats + len(self.items)

    def _seat(self, seat: int) -> tuple[str, str, str]:
        config = self.room.config
        name, word = wording.whereabouts(self.room, seat)
        traits = rules_of(config.options.game).traits(config.options.variant)
        role = traits.opponent if seat == len(config.places) - 1 else ""
        mine = config.places[seat].player == self.table.me.player
        return name, word, ", ".join(filter(None, [role, "you" if mine else word]))

    def _items(self) -> dict[str, Item]:
        app, room, me = self.app, self.room, self.table.me
        items = {"c": Item("Chat", self.query_one(ChatPanel).action_talk)}
        if room.may_start(me.player):
            label = "Start with bots" if room.config.open_seats else "Start"
            items["s"] = menus.item_for(app, offers.Offer(label, partial(room.start, me)))
        items |= {item.label: item for item in copying(app, self.table.visitor, room)}
        items |= {o.key or "bot": menus.item_for(app, o) for o in offers.about_seats(room, me)}
        return items | {"q": Item("Lobby", partial(app.post_message, Leave()))}

    def _list(self, items: dict[str, Item]) -> None:
        """The cursor keeps to its entry as others come and go."""
        menu, before, self.items = self.query_one(MenuList), self.items, items
        if [item.label for item in before.values()] != [item.label for item in items.values()]:
            selected = [*before, "c"][menu.highlighted or 0]
            menu.set_options(Content(item.label) for item in items.values())
            menu.highlighted = list(items).index(selected) if selected in items else 0
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "do" or (parameters[0] in self.items and not self.table.me.typing)

    def action_do(self, key: str) -> None:
        self.app.call_later(call, self.items[key].run)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_do([*self.items, "c"][min(event.option_index, len(self.items))])

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        me = self.table.me
        if isinstance(message.target, int) and self.room.config.creator == me.player:
            menus.open_menu(self.app, offers.one_seat(self.room, me, message.target))
