"""A table before its game: who has come, the code to give out, and the talk."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from robin_tui.catalogue import CATALOGUE, game_name
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    aimed,
    beside,
    centred,
    fit,
    framed,
    line,
    padded,
    wrap,
)
from robin_tui.rooms.screens import seats
from robin_tui.rooms.screens.drawing import camp, talk, whereabouts
from robin_tui.screens.dialogs import MenuPage
from robin_tui.screens.page import Key, heading
from robin_tui.widgets.menu import Item, buttons
from robin_tui.words import listed, some

if TYPE_CHECKING:
    from robin_tui.rooms.stay import Stay

WIDEST = 104
MARKS = {"here": ("●", "good"), "away": ("○", "bad"), "": ("·", "dim")}


class GatheringPage(MenuPage):
    """Chat is selected at first, so that an Enter too many does not start without the others."""

    def __init__(self, stay: "Stay") -> None:
        super().__init__()
        self.stay, self.room = stay, stay.room
        self._shown_items: Sequence[Item] = ()

    def items(self) -> Sequence[Item]:
        return self._shown_items or self._current_items()

    def _current_items(self) -> list[Item]:
        stay, room = self.stay, self.room
        start = "Start with bots" if room.config.open_seats else "Start"
        return [
            Item("Chat", stay.chat, key="c"),
            *[Item(start, partial(room.start, stay.me), key="s")] * room.may_start(stay.me.player),
            *seats.seat_items(stay),
            Item("Lobby", self.robin.back, key="q"),
        ]

    def redraw(self) -> None:
        """The cursor keeps to its button as others come and go."""
        before, self._shown_items = self.items(), self._current_items()
        keys = [item.key for item in self._shown_items]
        selected = before[(self.index or 0) % len(before)].key
        self.index = keys.index(selected) if selected in keys else 0
        super().redraw()

    def keys(self) -> list[Key]:
        first, *rest = super().keys()
        return [
            first._replace(shown="←→"),
            *rest,
            *(Key(i.key, i.run, i.key, i.label) for i in self.items() if i.key in "cs"),
            Key("escape backspace q", self.robin.back, "q", "Lobby"),
        ]

    async def clicked(self, target: Hashable) -> None:
        if isinstance(target, tuple) and self.stay.is_creator:
            await self.robin.open(seats.one_seat(self.stay, target[0]))
        await super().clicked(target)

    async def closing(self) -> None:
        await self.stay.left(self)

    def paint(self, width: int, height: int) -> Block:
        config, inner = self.room.config, min(width, WIDEST)
        left = inner // 2 - 2
        boxes = max(10, min(14, height - 17))
        said = talk(self.room.chat.lines, inner - left - 4)[2 - boxes :]
        panes = [
            framed(padded(self._seats(left - 4), boxes - 2), left, Span("Seats", "bold")),
            aimed(framed(padded(said, boxes - 2), inner - left, Span("Chat", "bold")), "c"),
        ]
        below = [
            fit(self._invitation(), width, "centre"),
            *centred(beside(panes), width),
            fit(self._what_next(), width, "centre", role="dim"),
            fit(buttons(self.items(), self.index), width, "centre"),
        ]
        if height > 28:
            below = [[], below[0], [], *below[1:-1], [], below[-1], []]
        return [
            heading(config.title, width, game_name(config.options)),
            *camp(width, height - 1 - len(below)),
            *below,
        ]

    def _invitation(self) -> Line:
        config = self.room.config
        how = "Private: friends need" if config.private else "Listed in the lobby, or reached by"
        return line(f"{how} the code ", Span(f" {config.code} ", "accent bold reverse"))

    def _seats(self, width: int) -> Block:
        config, rows = self.room.config, []
        role = CATALOGUE[config.options.game].last_seat.get(config.options.variant)
        for seat, place in enumerate(config.places):
            name, word = whereabouts(self.room, seat)
            mark, colour = MARKS.get(word, ("»", "dim"))
            remarks = [
                role if seat == len(config.places) - 1 else "",
                "you" if seat == self.stay.seat else word,
            ]
            remark = ", ".join(filter(None, remarks))
            shown = Span(name, "dim" if place.open else "bold")
            row = line(Span(f"{seat + 1} ", "dim"), Span(f"{mark} ", colour), shown)
            row = line(fit(row, width - len(remark) - 1), " ", Span(remark, colour))
            rows += aimed([row], (seat,))
        if watchers := self.room.watchers():
            rows += [[], *wrap(Span(f"Watching: {listed(watchers.values())}", "dim"), width)]
        return rows

    def _what_next(self) -> str:
        empty = len(self.room.config.open_seats)
        if not empty:
            return "Every seat is taken. Any player can start the game."
        waiting = f"Waiting for {some(empty, 'more player')}."
        who = "You" if self.stay.is_creator else "The table's creator"
        return f"{waiting} {who} can start with bots instead."
