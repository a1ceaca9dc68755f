"""Runs an App in this process's terminal, and sees that the process ends."""

import asyncio
import os
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from robin_tui.terminal.app import TerminalApp
from robin_tui.terminal.driver import ByteDriver

GRACE_SECONDS = 1.0
"""How long busy threads may delay the end. A move is saved before it is shown, so none is lost."""

_ENDING_SIGNALS = ("SIGHUP", "SIGTERM", "SIGINT")


def run(app: TerminalApp, reports: Path) -> int:
    """The exit status. Call it last, from the main thread: it takes over the process's signals."""
    loop = asyncio.new_event_loop()
    watchdog = _Watchdog(app)

    def on_signal(number: int, _frame: object) -> None:
        watchdog.start_counting(128 + number)
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(app.exit)

    def on_stray_error(_loop: object, context: dict[str, Any]) -> None:
        if isinstance(error := context.get("exception"), Exception) and app.is_running:
            app.crash(error)

    for name in _ENDING_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), on_signal)
    loop.set_exception_handler(on_stray_error)

    error: BaseException | None = None
    try:
        app.run(loop=loop)
    except Exception as raised:
        error = raised
    finally:
        _restore_terminal(app)
    if error := app.error or error:
        from robin_tui.storage.crash import apologise

        apologise(error, app.save_path(), reports)
    status = watchdog.start_counting(1 if error else app.return_code or 0)
    _close(loop)
    watchdog.app_has_ended = True
    return status


class _Watchdog:
    """Ends the process by force if the App, or a thread that Python would wait for, does not."""

    def __init__(self, app: TerminalApp) -> None:
        self.app_has_ended = False
        self._app = app
        self._status: int | None = None
        self._alarm: SimpleQueue[int] = SimpleQueue()  # Safe to use from a signal handler.
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()

    def start_counting(self, status: int) -> int:
        """The first status given is the one that counts."""
        if self._status is None:
            self._status = status
            self._alarm.put(status)
        return self._status

    def _watch(self) -> None:
        status = self._alarm.get()
        time.sleep(GRACE_SECONDS)
        others = set(threading.enumerate()) - {threading.main_thread()}
        if self.app_has_ended and all(thread.daemon for thread in others):
            return
        # A terminal that has stopped reading would block this for ever.
        restorer = threading.Thread(target=_restore_terminal, args=[self._app], daemon=True)
        restorer.start()
        restorer.join(GRACE_SECONDS / 4)
        os._exit(status)


def _restore_terminal(app: TerminalApp) -> None:
    if isinstance(app.driver, ByteDriver):
        app.driver.leave()


def _close(loop: asyncio.AbstractEventLoop) -> None:
    if tasks := asyncio.all_tasks(loop):
        for task in tasks:
            task.cancel()
        loop.run_until_complete(asyncio.wait(tasks))
    loop.close()
