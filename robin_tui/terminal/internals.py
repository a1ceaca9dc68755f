"""Every use of Textual's private parts. Read this file again before raising Textual's bound."""

import asyncio
import sys
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache, partial
from typing import Any, cast

from rich.color import ColorSystem
from rich.console import Console, RenderableType
from rich.segment import Segment
from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._compositor import ChopsUpdate, CompositorUpdate, LayoutUpdate
from textual._context import active_message_pump
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.cache import FIFOCache
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.dom import DOMNode
from textual.driver import Driver
from textual.geometry import Size
from textual.keys import KEY_NAME_REPLACEMENTS, Keys, _character_to_key
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget
from textual.worker import WorkerFailed

from robin_tui.terminal.frames import Frames, Piece

# Textual's cache has the widget in its key, and so keeps a thousand closed ones alive: 5 MB of a
# long sitting, and on a server their Apps too.
_backgrounds = lru_cache(maxsize=64)(partial(StylesCache.get_inner_outer.__wrapped__, None))
StylesCache.get_inner_outer = staticmethod(_backgrounds)  # type: ignore[assignment]


def prepare_for_many_apps() -> None:
    """Patch Textual for a process in which Apps come and go. Only a server needs this."""
    # A Strip is made with seven caches, and uses one at most. They were half of a server's objects.
    Strip.__init__ = _init_strip  # type: ignore[method-assign, assignment]
    Strip.__getattr__ = _missing_cache  # type: ignore[attr-defined]

    # Each piece of CSS is parsed once for each theme, and not once for each App.
    Stylesheet._parse_rules = _parse_rules_once  # type: ignore[method-assign, assignment]


def _init_strip(strip: Strip, segments: Iterable[Segment], cell_length: int | None = None) -> None:
    strip._segments = list(segments)
    strip._cell_length = cell_length
    strip._render_cache = strip._link_ids = strip._cell_count = None


def _missing_cache(strip: Strip, name: str) -> FIFOCache[Any, Any]:
    if not name.endswith("_cache"):
        raise AttributeError(name)
    cache: FIFOCache[Any, Any] = FIFOCache(4)
    setattr(strip, name, cache)
    return cache


_parse_rules = Stylesheet._parse_rules
_parsed: dict[object, list[RuleSet]] = {}


def _parse_rules_once(sheet: Stylesheet, *arguments: Any, **options: Any) -> list[RuleSet]:
    key = arguments, *options.values(), *sheet._variables.values()
    if key not in _parsed:
        _parsed[key] = _parse_rules(sheet, *arguments, **options)
    return _parsed[key]


class Translator:
    """Textual's tables without its key parser, whose cache would keep departed Apps alive."""

    def __init__(self) -> None:
        self._mouse = XTermParser()

    def events(self, token: str) -> list[Message]:
        """For one character or one whole sequence. What is unknown gives none."""
        if token == "\x1b":
            return [events.Key("escape", token)]
        if token.startswith("\x1b[M"):
            return [event for code in _as_sgr(token) for event in self.events(code)]
        if mouse := self._mouse.parse_mouse_code(token):
            return [] if isinstance(mouse, events.MouseMove) else [mouse]
        known = ANSI_SEQUENCES_KEYS.get(token, token)
        if isinstance(known, tuple):
            character = token if len(token) == 1 else None
            return [events.Key(key.value, character) for key in known if key != Keys.Ignore]
        if not isinstance(known, str) or len(known) != 1 or not known.isprintable():
            return []
        return [key_event(known)]


def key_event(character: str) -> events.Key:
    name = character if character.isalnum() else _character_to_key(character)
    return events.Key(KEY_NAME_REPLACEMENTS.get(name, name), character)


def _as_sgr(report: str) -> list[str]:
    """An old-style mouse report. Its release names no button, so a press is the whole click."""
    button, x, y = (ord(character) - 32 for character in report[3:])
    press = f"\x1b[<{button};{x};{y}"
    if button & 3 == 3 or min(x, y) < 1:
        return []
    if button >= 32:  # Motion, or the wheel.
        return [f"{press}M"]
    return [f"{press}M", f"{press}m"]


class BaseDriver(Driver):
    @property
    def app(self) -> App[object]:
        return self._app

    def remember_size(self, width: int, height: int) -> None:
        """Without this, an App would start at the size of the process's own terminal."""
        self._size = (width, height)


class _Changes(CompositorUpdate):
    def __init__(self, frames: Frames, update: LayoutUpdate | ChopsUpdate) -> None:
        self._frames = frames
        self._update = update

    def render_segments(self, console: Console) -> str:
        return self._frames.changes(self._pieces())

    def _pieces(self) -> Iterator[Piece]:
        update = self._update
        if isinstance(update, LayoutUpdate):
            for y, strips in enumerate(update.strips, update.region.y):
                x = update.region.x
                for part in strips:
                    yield x, y, part
                    x += part.cell_length
            return
        for y, left, right in update.spans:
            for end, (x, strip) in zip(update.chop_ends[y], update.chops[y].items(), strict=False):
                if strip is not None and x < right and end > left:
                    yield x, y, strip


def _waits(node: DOMNode) -> bool:
    if not isinstance(node, App) and (node._task is None or node._task.done()):
        return True
    queue: Any = node._message_queue
    return queue.empty() and bool(queue.ready_event._waiters)


class BaseApp(App[None]):
    _frame_size = Size(0, 0)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._disable_tooltips = True  # Or every screen would mount a widget for them.

    @cached_property
    def _frames(self) -> Frames:
        return Frames()

    async def _process_messages(self, *arguments: Any, **options: Any) -> None:
        """From Python 3.12 Textual makes all the loop's tasks eager, which hangs SSH log-ins."""
        asyncio.get_running_loop().set_task_factory(None)
        await super()._process_messages(*arguments, **options)

    @property
    def at_rest(self) -> bool:
        """The App, its screens and their widgets are all waiting for a message."""
        return all(map(_waits, (self, *self._registry)))

    def repaint(self) -> None:
        """Send the whole screen again, in case something else has written over it."""
        self._frames.forget()
        if self.screen_stack:
            self.screen.refresh()

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        if self._frame_size != screen.outer_size:
            self._frame_size = screen.outer_size
            self._frames.forget()
        if isinstance(renderable, LayoutUpdate | ChopsUpdate):
            renderable = cast(RenderableType, _Changes(self._frames, renderable))
        super()._display(screen, renderable)

    def use_true_colour(self) -> None:
        self.console._color_system = ColorSystem.TRUECOLOR

    def leave_streams_alone(self) -> None:
        """Apps that overlap in time would leave `sys.stdout` pointing at one that has ended."""
        self._capture_stdout = sys.stdout  # type: ignore[assignment]
        self._capture_stderr = sys.stderr  # type: ignore[assignment]

    @property
    def driver(self) -> Driver | None:
        return self._driver

    @property
    def error(self) -> BaseException | None:
        """What stopped the App, if it crashed."""
        if isinstance(self._exception, WorkerFailed):
            return self._exception.error
        return self._exception

    def crash(self, error: Exception) -> None:
        """Stop as if a handler had raised this."""
        with self._context():
            self._handle_exception(error)

    def _handle_exception(self, error: Exception) -> None:
        """Once told to exit, Textual mounts no more children, so a half-built widget may raise."""
        widget = active_message_pump.get(self)
        if not (self._exit and isinstance(widget, Widget) and not widget.is_mounted):
            super()._handle_exception(error)

    def _set_pointer_shape(self, shape: str) -> None:
        """With no reports of motion the shape would be stale, and it would outlast the App."""

    def _fatal_error(self) -> None:
        """Textual would print every local variable, and with them the hidden cards."""
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        if self._exception is not None and not self.is_headless:
            self._exit_renderables.clear()
        super()._print_error_renderables()
