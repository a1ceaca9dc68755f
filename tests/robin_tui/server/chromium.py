"""Robin's page in a real Chromium, with a mouse and keys or with a finger."""

import asyncio
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.robin_tui.server.visiting import Client, until

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-gpu", "--disable-3d-apis", "--disable-quic", "--disable-background-networking"]
NO_CLIPBOARD = "delete Navigator.prototype.clipboard"
"""As on a page that comes from another machine without HTTPS."""
KEYS = {"enter": "Enter", "down": "ArrowDown", "right": "ArrowRight"}


class Tab(Client):
    """Its screen is whatever the page's socket has been sent."""

    def __init__(self, page):
        super().__init__((200, 60))
        self.page, self.asked, self.errors, self._typing = page, [], [], None
        page.on("request", lambda request: self.asked.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on(
            "console", lambda said: "Content Security" in said.text and self.errors.append(said)
        )
        page.on("websocket", lambda socket: socket.on("framereceived", self._received))

    def _received(self, frame):
        self.output += frame if isinstance(frame, bytes) else b""

    def press(self, *keys):
        async def after(earlier):
            await (earlier or asyncio.sleep(0))
            for key in keys:
                await self.page.keyboard.press(KEYS.get(key, key))

        self._typing = asyncio.create_task(after(self._typing))

    async def load(self, host, going):
        others = host.apps
        await going
        await self.page.wait_for_selector("#notice", state="hidden")
        (self.app,) = host.apps - others
        await self.rest()

    async def told(self, words):
        await self.page.get_by_text(words).last.wait_for()

    async def cell(self):
        """The corner of the first, and the size of each, in CSS pixels."""
        box = await self.page.locator(".xterm-screen").bounding_box()
        columns, rows = self.app.size
        return box["x"], box["y"], box["width"] / columns, box["height"] / rows

    async def place_of(self, words):
        """In CSS pixels: the first letter of the lowest line that has them."""
        await self.rest()
        await self.see(words)
        columns, rows = self.app.size
        lines = [line[:columns] for line in self.text.splitlines()[:rows]]
        row = max(y for y, line in enumerate(lines) if words in line)
        x, y, width, height = await self.cell()
        return x + (lines[row].index(words) + 0.5) * width, y + (row + 0.5) * height

    async def click(self, words):
        await self.page.mouse.click(*await self.place_of(words))

    async def tap(self, words, times=1):
        place = await self.place_of(words)
        terminal = self.app.visitor.terminal
        for _ in range(times):
            before = terminal.last_key
            await self.page.touchscreen.tap(*place)
            await until(lambda was=before: terminal.last_key != was)

    async def swipe(self, start, end):
        protocol = await self.page.context.new_cdp_session(self.page)
        for kind, places in (("Start", [start]), ("Move", [end]), ("End", [])):
            points = [{"x": x, "y": y} for x, y in places]
            event = {"type": f"touch{kind}", "touchPoints": points}
            await protocol.send("Input.dispatchTouchEvent", event)

    async def set_window(self, width, height):
        """As when a phone is turned."""
        before = self.app.size
        await self.page.set_viewport_size({"width": width, "height": height})
        await until(lambda: before != self.app.screen.outer_size == self.app.size)
        self.output += b"\x1b[2J"
        self.app.repaint()
        await self.rest()


@asynccontextmanager
async def chromium():
    """Yields a function that opens a tab with cookies of its own."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)

        async def new_tab(width=640, height=400, phone=False):
            window = {"width": width, "height": height}
            context = await browser.new_context(viewport=window, has_touch=phone, is_mobile=phone)
            await context.add_init_script(NO_CLIPBOARD)
            return Tab(await context.new_page())

        yield new_tab
        await browser.close()
