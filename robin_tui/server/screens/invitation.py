"""A table's code and link, as they are shown to those who may give them out."""

from typing import Any

from textual.app import App, ComposeResult
from textual.content import Content
from textual.widgets import Static

from robin_tui.screens.modals import Box, Menu
from robin_tui.server.rooms import wording
from robin_tui.server.rooms.room import Room
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.widgets.controls import Item, MenuList
from robin_tui.widgets.key_bar import KeyBar

COPIED = "The link is on your clipboard, if your terminal allows that."


def invitation(visitor: Visitor, room: Room) -> Content:
    """The link has a line to itself, so that it can be selected or clicked."""
    how, _, code = wording.code_line(room).rpartition(" ")
    link = wording.link(visitor, room)
    return Content.assemble(
        f"{how} ", (f" {code} ", "$accent bold reverse"), (f"\n{link}" if link else "", "$good")
    )


def copying(app: App[Any], visitor: Visitor, room: Room) -> list[Item]:
    """An item that copies the table's link, if it has one."""

    def copy() -> None:
        app.copy_to_clipboard(wording.link(visitor, room))
        app.notify("The link is copied." if visitor.in_browser else COPIED)

    return [Item("Copy the link", copy)] if wording.link(visitor, room) else []


class InvitationBox(Menu[Item]):
    def __init__(self, shown: Content, items: list[Item]) -> None:
        answers = [(item.label, item) for item in (*items, Item("Back", lambda: None))]
        super().__init__("Invite a friend", answers)
        self._shown = shown

    def compose(self) -> ComposeResult:
        box = Box(self.heading, "", Static(self._shown))
        with box:
            yield MenuList(label for label, _ in self.answers)
        yield KeyBar()


def invite(app: App[Any], visitor: Visitor, room: Room) -> Item:
    def open_box() -> None:
        box = InvitationBox(invitation(visitor, room), copying(app, visitor, room))
        app.push_screen(box, lambda item: item and item.run())

    return Item("Invite a friend", open_box)
