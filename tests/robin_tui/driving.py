"""The real App without a terminal, played by its keys."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events
from textual._context import visible_screen_stack
from textual.geometry import Size
from textual.widgets import OptionList

from robin_tui.app import RobinApp
from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.games import presenter_of
from robin_tui.menus.title import ITEMS, SHORTCUTS
from robin_tui.session import win_chance
from robin_tui.session.dialogs import Play
from robin_tui.session.planning.plan_session import PlanSession
from robin_tui.session.playing.play_session import PlaySession
from robin_tui.session.profile import Profile
from robin_tui.storage import Storage
from robin_tui.storage.settings import Settings
from robin_tui.terminal.abilities import Abilities
from robin_tui.terminal.internals import key_event

SIZES = [(80, 24), (120, 36), (200, 55)]
QUICK = Settings(animation=False, pace="instant")
FULL = Abilities("true", unicode=True)
NAMED = {"enter": "\r", "space": " ", "tab": "\t"}


def make_app(home, opening=None, settings=QUICK, abilities=FULL):
    profile = Profile(Storage(home), presenter_of)
    profile.settings = settings or profile.settings
    return RobinApp(profile, abilities, opening)


def seated(state, seats, names=(), **meta):
    """An opening that sits down to this game. `seats` is as for --seats."""

    async def opening(app):
        seating = SaveMeta(seat_players(seats.split(","), names), **meta)
        await app.follow(Play(app.profile.launcher.starting_from(state, seating)))

    return opening


def opened(id):
    """An opening at an item of the title menu."""

    async def opening(app):
        item = next(item for item in (*ITEMS, *SHORTCUTS) if item.id == id)
        await app.go(item.option(app.profile).job)

    return opening


@asynccontextmanager
async def running(home, opening=None, size=SIZES[0], settle=True, **options):
    app = make_app(home, opening, **options)
    async with app.run_test(size=size) as pilot:
        player = Player(app)
        player.pilot = pilot
        await (player.settle() if settle else player.drain())
        yield player


class Player:
    def __init__(self, app):
        self.app = app

    @property
    def screen(self):
        return self.app.screen

    @property
    def session(self):
        return self.app.stages[-1].session

    @property
    def view(self):
        """The one on the screen."""
        return self.app.stages[-1].screen.view

    @property
    def selected(self):
        """The action under the cursor, or else the label of its tab."""
        option = self.screen.aim.option
        return str(option.action or option.label)

    def send(self, *keys, at=0):
        """Without waiting for anything. With no time of their own, they count as typed ahead."""
        for key in keys:
            event = key_event(key) if len(key) == 1 else events.Key(key, NAMED.get(key))
            event.time = at
            self.app.post_message(event)

    def resize(self, *size):
        self.app.post_message(events.Resize(Size(*size), Size(*size)))

    async def press(self, *keys):
        for key in keys:
            self.send(key)
            await self.settle()

    async def until(self, condition):
        """Until the App is at rest and the condition holds, or the App has ended."""
        app, tries = self.app, 0
        async with asyncio.timeout(60):
            while app.is_running and not app._exit and app._exception is None:
                if app.at_rest and not app.keyboard.waiting and condition():
                    return
                tries += 1
                await asyncio.sleep(0 if tries < 30 else 0.001)
        if app._exception:
            raise app._exception

    async def drain(self):
        """Until the App has dealt with all that was sent to it."""
        await self.until(lambda: True)

    async def settle(self):
        """Until the App has nothing left to do but wait for a person."""
        await self.until(lambda: not self._busy())

    def _busy(self):
        session = self.app.stage and self.app.stage.session
        if session and session.chance.pending and not win_chance.STILLNESS:
            return True
        if isinstance(session, PlanSession):
            return session.thinking or session.reckoning
        if not isinstance(session, PlaySession) or session.reveals.current:
            return False
        update = session.update
        held = session.paused or session._at_dawn
        bots_move = update.bots_turn and not (update.deciding or update.request or held)
        return bots_move or session.thinking or not (session.client.attentive or held)

    async def text(self):
        """All that is on the screen."""
        await self.drain()
        for screen in self.app.screen_stack[-2:]:
            screen._on_timer_update()
        await self.until(lambda: not self.screen._layout_required or self.screen._on_timer_update())
        return "\n".join(strip.text for strip in self.strips())

    def strips(self):
        """A modal that is due a repaint finds the screen behind it in `visible_screen_stack`."""
        with self.app._context():
            visible_screen_stack.set(self.app._background_screens)
            return self.app.screen._compositor.render_strips()

    async def choose(self, label):
        """Walk a menu or a line of tabs with the arrows to what starts so, and press Enter."""
        menu = self.app.focused if isinstance(self.app.focused, OptionList) else None
        for _ in range(menu.option_count + 1 if menu else 12):
            here = menu.highlighted_option.prompt if menu else self.screen.aim.option.label
            if str(here).strip().startswith(label):
                return await self.press("enter")
            await self.press("right" if not menu and here else "down")
            if not menu and not here and not self.screen.aim.option.label:
                await self.press("right")
        raise AssertionError(f"no {label!r} to choose")

    async def go_on(self):
        """Past the pages between decisions."""
        while self.session.reveals.current:
            await self.press("enter")

    async def follow_hints(self, most=3000):
        """`h` then Enter, until the game is over."""
        for _ in range(most):
            if self.session.update.view.outcome and not self.session.reveals.current:
                return
            self.send("h", "enter")
            await self.settle()
        raise AssertionError("the game did not end")

    @property
    def moves(self):
        """Those of the live game, as its save has them."""
        state = self.app.profile.storage.saves.read(self.app.save_path()).state
        return [str(move) for move in state.moves]

    def point_at(self, action):
        """As the arrows would, by a shorter way."""
        assert self.screen.cursor.seek(action), action
        with self.app._context():
            self.screen.moved()

    async def click(self, words):
        rows = (await self.text()).splitlines()
        y = next(y for y, row in enumerate(rows) if words in row)
        x = cell_len(rows[y].partition(words)[0])
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await self.settle()


def alone(state, bots=0, **meta):
    """An opening with people in all seats but the last so many."""
    kinds = ["human"] * (state.players - bots) + ["greedy"] * bots
    return seated(state, ",".join(kinds), ["Marian", "John", "Tuck"][: state.players], **meta)
