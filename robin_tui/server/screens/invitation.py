"""A table's code and link on a screen."""

from typing import Any

from textual.app import App, ComposeResult
from textual.content import Content
from textual.widgets import Static

from robin_tui.screens.modals import Box, MenuBox
from robin_tui.server.at_table import Invitation
from robin_tui.session.dialogs import Menu
from robin_tui.session.options import Option
from robin_tui.widgets.controls import MenuList
from robin_tui.widgets.key_bar import KeyBar

COPIED = "The link is on your clipboard, if your terminal allows that."


def shown(invitation: Invitation) -> Content:
    """The link has a line to itself, so that it can be selected or clicked."""
    how, _, code = invitation.code_line.rpartition(" ")
    link = f"\n{invitation.link}" if invitation.link else ""
    return Content.assemble(f"{how} ", (f" {code} ", "$accent bold reverse"), (link, "$good"))


def copying(app: App[Any], invitation: Invitation) -> list[Option]:
    """An option that copies the table's link, if it has one."""

    def copy() -> None:
        app.copy_to_clipboard(invitation.link)
        if not invitation.in_browser:  # The page knows whether it could, and says so.
            app.notify(COPIED)

    return [Option("Copy the link", id="copy", job=copy)] if invitation.link else []


class InvitationBox(MenuBox):
    def __init__(self, app: App[Any], invitation: Invitation) -> None:
        super().__init__(Menu("Invite a friend", [*copying(app, invitation), Option("Back")]))
        self._invitation = invitation

    def compose(self) -> ComposeResult:
        menu = MenuList(option.label for option in self.options)
        yield Box(self.menu.title, "", Static(shown(self._invitation)), menu)
        yield KeyBar()
