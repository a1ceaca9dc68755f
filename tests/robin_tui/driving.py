"""The real App without a terminal, played by its keys."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual.geometry import Size

from robin_tui.app import RobinApp
from robin_tui.screens import asking
from robin_tui.screens.game import GamePage
from robin_tui.seating import SaveMeta, seat_players
from robin_tui.storage import Storage
from robin_tui.storage.settings import Settings
from robin_tui.terminal.abilities import Abilities

SIZES = [(80, 24), (120, 36)]
QUICK = Settings(animation=False, pace="instant")
FULL = Abilities("true", unicode=True)


def make_app(home, opening=None, settings=QUICK, abilities=FULL):
    app = RobinApp(Storage(home), abilities, opening)
    if settings:
        app.settings = settings
    return app


def seated(state, seats, names=(), **label):
    """An opening that sits down to this game. `seats` is as for --seats."""

    async def opening(app):
        seating = SaveMeta(seat_players(seats.split(","), names), **label)
        await app.play_at(app.tables.starting_from(state, seating))

    return opening


@asynccontextmanager
async def running(home, opening=None, size=SIZES[0], **options):
    app = make_app(home, opening, **options)
    async with app.run_test(size=size) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def page(self):
        return self.app.page

    @property
    def game(self):
        return next(page for page in reversed(self.app.pages) if isinstance(page, GamePage))

    @property
    def view(self):
        return self.game.news.view

    def send(self, *keys):
        """Without waiting for anything."""
        for key in keys:
            character = key if len(key) == 1 else " " if key == "space" else None
            self.app.post_message(events.Key("space" if key == " " else key, character))

    def resize(self, *size):
        self.app.post_message(events.Resize(Size(*size), Size(*size)))

    async def press(self, *keys):
        for key in keys:
            self.send(key)
            await self.settle()

    async def look(self, at):
        """Call `at` in the App's queue, behind all that was sent. None if the App ends first.

        From outside the queue, the App may be in the middle of a job, with a page half built.
        """
        seen = []
        self.app.call_later(lambda: seen.append(at()))
        async with asyncio.timeout(60):
            while not seen and self.app.is_running and not self.app._exit:
                await asyncio.sleep(0.001)
        return seen[0] if seen else None

    async def drain(self):
        """Until the App has dealt with all that was sent to it."""
        await self.look(lambda: None)

    async def settle(self):
        """Until the App has nothing left to do but wait for a person."""
        async with asyncio.timeout(60):
            calm = 0
            while calm < 2:
                calm = 0 if await self.look(self._busy) else calm + 1

    def _busy(self):
        page = self.page
        if not isinstance(page, GamePage):
            return False
        news, needed = page.news, page.news.needed
        bots_turn = needed is not None and news.meta.seats[needed].bot is not None
        thinking = page.hints.wanted and asking.has_the_move(news)
        return bots_turn or thinking or not (page.client.attentive or page.beats)

    async def text(self):
        """All that is on the screen."""
        await self.drain()
        await self.pilot.pause()
        return "\n".join(strip.text for strip in await self.look(self.strips))

    def strips(self):
        return self.app.screen._compositor.render_strips()

    async def choose(self, label):
        """Walk a menu with the down arrow, and press Enter."""
        for _ in range(len(self.page.items()) + 1):
            if self.page.index is not None and self.page.items()[self.page.index].label == label:
                return await self.press("enter")
            await self.press("down")
        raise AssertionError(f"no {label!r} in the menu")

    async def follow_hints(self, most=3000):
        """`h` then Enter, until the game is over."""
        for _ in range(most):
            if self.view.outcome:
                return
            self.send("h", "enter")
            await self.settle()
        raise AssertionError("the game did not end")
