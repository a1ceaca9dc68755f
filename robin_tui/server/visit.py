"""A visit from its beginning to its end, on any transport."""

import asyncio
from functools import partial
from typing import Literal, NamedTuple

from robin_tui.server.app import VisitorApp
from robin_tui.server.driver import RemoteDriver
from robin_tui.server.lobby import VisitorProfile
from robin_tui.server.plain.app import PlainVisitorApp
from robin_tui.server.rooms import boards, log
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.terminal.driver import ByteDriver
from robin_tui.text.errors import RobinError


class Login(NamedTuple):
    """What a transport has learnt of a client."""

    transport: Literal["ssh", "browser"]
    proved: str | None
    """The id of a key or a browser; None for a guest."""
    username: str = ""
    table: str = ""
    """The code of the table whose link they have followed."""


async def visit(visitor: Visitor, login: Login) -> list[str]:
    """Returns the lines to leave on the visitor's screen."""
    terminal = visitor.terminal
    commons = visitor.commons
    await visitor.recall()
    visitor.in_browser = login.transport == "browser"
    if login.table:
        try:
            await _follow_link(visitor, login.table)
        except RobinError as error:
            visitor.notice = f"That link did not work. {error} Ask for a new one."
    if terminal.ending is not None:
        return [terminal.ending]
    log.note(f"{visitor} arrives from {visitor.address} by {login.transport}.")
    if visitor.person.code:  # Said first, since a dropped connection has no last words.
        terminal.send(f"Welcome. Your guest code is {visitor.person.code}\r\n".encode())
    commons.visitors.append(visitor)
    commons.hall.publish()
    try:
        profile = VisitorProfile(visitor)
        visitor.save_path = lambda: profile.save_path
        lines = await (_in_lines(profile) if terminal.plain else _on_screens(profile))
    except Exception:
        await visitor.bookmark(None)  # A table that crashed a visit is not gone straight back to.
        raise
    finally:
        terminal.on_end = lambda: None
        visitor.save_path = lambda: None
        await visitor.leave()
        commons.visitors.remove(visitor)
        commons.hall.publish()
        log.note(f"{visitor} leaves. {terminal.ending or ''}")
    return [terminal.ending or "", *lines]


async def _follow_link(visitor: Visitor, code: str) -> None:
    if boards.is_code(code):
        await visitor.hall.boards.join(visitor.person.id, code, visitor.address)
        await visitor.note_at_board(True)
    else:
        await visitor.bookmark(visitor.hall.find(code, visitor.address))


async def _in_lines(profile: VisitorProfile) -> list[str]:
    """At the end of input, the lines that were typed ahead are still read."""
    app = PlainVisitorApp(profile)
    terminal = profile.visitor.terminal
    staying = asyncio.create_task(app.run())
    terminal.on_end = lambda: terminal.ending and staying.cancel()
    await asyncio.wait([staying])
    if staying.cancelled():
        app.console.end()
    else:
        staying.result()
    return []


async def _on_screens(profile: VisitorProfile) -> list[str]:
    terminal = profile.visitor.terminal
    app = VisitorApp(profile, partial(RemoteDriver, terminal))
    terminal.on_end = lambda: app.call_later(app.action_quit)
    try:
        await app.run_async()
    finally:
        if isinstance(app.driver, ByteDriver):
            app.driver.stop_application_mode()
        app.stop_listening()
    if isinstance(app.error, Exception):
        raise app.error
    return [profile.parting, app.exit_error]
