"""`robin serve` under load: key to paint, memory, and what joining and leaving cost.

    pip install -e ".[bench,web]"
    python benchmarks/serving.py

Each client has a 120x36 terminal and a seat in a three-seat rescue game, and presses a key a
second. Every other one comes by the web transport, and the rest by SSH. On its turn the keys are
right, left, `h` and Enter, so the games go on, with the expert's hints, the bots and the saves;
otherwise they are right and left. A page between days gets an Enter.

The time runs from sending a key to receiving the next frame. A
few keys change nothing and get none; if more than one in twenty does, the server is taken to have
stalled. The clients share this process and the server's cores. A join runs from connecting, through
the title, a name, the lobby and setting up or finding a table, to the game's first screen.

The exit status is 1 if a target is missed.
"""

import asyncio
import os
import re
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from itertools import cycle
from math import inf
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

import aiohttp
import asyncssh
import click
import psutil

RIGHT, LEFT, ENTER, QUIT = "\x1b[C", "\x1b[D", "\r", "\x11"
WIDTH, HEIGHT = 120, 36
TITLE = re.compile(rb"\x1b]2;(.*?)\x07")
TABLE_CODE = re.compile(r"\b[A-Z2-9]{3}-[A-Z2-9]{3}\b")
PAGES_TAB = re.compile("▶(Go on|Menu)")
ESCAPES = re.compile(rb"\x1b\[[0-9;]*m")
MOST_RATIO, MOST_MB, MOST_GROWTH_MB = 4, 250, 10
SEATS = 3
IN_GAME = "Hint"


class Served(NamedTuple):
    port: int
    link: str
    process: psutil.Process

    def megabytes(self) -> float:
        return float(self.process.memory_info().rss) / 1e6

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))


class Client(asyncssh.SSHClientSession[bytes]):
    def __init__(self) -> None:
        self.text = ""
        self.my_turn = self.between_days = False
        self.painted = asyncio.Event()
        self.painted_at = 0.0
        self.send: Callable[[str], Awaitable[None]]
        self.drop: Callable[[], Awaitable[None]]

    def data_received(self, data: bytes, datatype: int | None = None) -> None:
        if titles := TITLE.findall(data):
            self.my_turn = titles[-1].startswith(b"Your turn")
        if b"\x1b[" in data:
            if not self.painted.is_set():
                self.painted_at = perf_counter()
                self.painted.set()
            text = ESCAPES.sub(b"", data).decode(errors="ignore")
            self.text = (self.text + text)[-40_000:]
            if tabs := PAGES_TAB.findall(text):
                self.between_days = tabs[-1] == "Go on"

    async def connect_by_ssh(self, served: Served) -> None:
        key = asyncssh.generate_private_key("ssh-ed25519")
        connection = await asyncssh.connect(
            "127.0.0.1",
            served.port,
            username="guy",
            client_keys=[key],
            known_hosts=None,
            config=None,
        )
        channel, _ = await connection.create_session(
            lambda: self, term_type="xterm-256color", term_size=(WIDTH, HEIGHT), encoding=None
        )

        async def send(keys: str) -> None:
            channel.write(keys.encode())

        async def drop() -> None:
            connection.abort()

        self.send, self.drop = send, drop
        await self.see("Shared tables")
        await self.send("m")

    async def connect_by_web(self, served: Served) -> None:
        browser = aiohttp.ClientSession()
        base, _, key = served.link.partition("?")
        socket = await browser.ws_connect(f"{base}ws?width={WIDTH}&height={HEIGHT}&{key}")

        async def read() -> None:
            async for message in socket:
                if message.type == aiohttp.WSMsgType.BINARY:
                    self.data_received(message.data)

        self._reader = asyncio.create_task(read())
        self.send, self.drop = lambda keys: socket.send_json(["stdin", keys]), browser.close

    async def press(self, keys: str, until: str) -> None:
        self.text = ""
        await self.send(keys)
        await self.see(until)

    async def see(self, text: str) -> None:
        async with asyncio.timeout(60):
            while text not in self.text:
                self.painted.clear()
                await self.painted.wait()

    async def play(self, seconds: int, delay: float) -> list[float]:
        times, turn, waiting = [], cycle([RIGHT, LEFT, "h", ENTER]), cycle([RIGHT, LEFT])
        await asyncio.sleep(delay)
        for _ in range(seconds):
            key = ENTER if self.between_days else next(turn if self.my_turn else waiting)
            self.between_days = False
            self.painted.clear()
            sent = perf_counter()
            await self.send(key)
            await asyncio.sleep(1)
            if self.painted.is_set():
                times.append(self.painted_at - sent)
        return times


async def enter_lobby(served: Served, number: int) -> Client:
    client = Client()
    await (client.connect_by_web if number % 2 else client.connect_by_ssh)(served)
    await client.see("call you")
    await client.press(f" {number}{ENTER}", "On now")
    return client


async def seat_table(served: Served, numbers: range) -> tuple[list[Client], str]:
    """The clients at a game that has begun, and its code."""
    host, *friends = [await enter_lobby(served, number) for number in numbers]
    await host.press("n", "Create")
    await host.press(ENTER, "Start with bots")
    code = TABLE_CODE.findall(host.text)[-1]
    for friend in friends:
        await friend.press(f"c{code}{ENTER}{ENTER}", "Seats")
    await host.press("s", IN_GAME)
    return [host, *friends], code


@asynccontextmanager
async def server() -> AsyncIterator[Served]:
    limits = ["--limit", "clients-per-address=1000", "--limit", "newcomers-per-hour=10000"]
    with tempfile.TemporaryDirectory() as home:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "robin_tui", "serve", "--port", "0", "--web", "0", *limits),
            env=os.environ | {"ROBIN_HOME": home},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
            start_new_session=True,  # Linux shares the cores out by session.
        )
        assert process.stdout is not None
        try:
            greeting = (await process.stdout.readuntil(b"Host key")).decode()
            port, link = re.findall(r"ssh -p (\d+) \S+\s+(\S+)", greeting)[0]
            yield Served(int(port), link, psutil.Process(process.pid))
        finally:
            process.terminate()
            await process.wait()
        if reports := sorted(Path(home).glob("server/reports/*")):
            raise click.ClickException(f"A visit crashed:\n{reports[0].read_text()}")


async def crowd(count: int, per_table: int, seconds: int) -> tuple[float, float]:
    """The 95th percentile in milliseconds, and the server's megabytes at the end."""
    async with server() as served:
        clients: list[Client] = []
        empty = served.cpu_seconds()
        while (first := len(clients)) < count:
            clients += (await seat_table(served, range(first, min(count, first + per_table))))[0]
        began = served.cpu_seconds()
        played = [client.play(seconds, 1 + index / count) for index, client in enumerate(clients)]
        times = [1000 * time for each in await asyncio.gather(*played) for time in each]
        p95, memory, keys = quantiles(times, n=20)[-1], served.megabytes(), count * seconds
        cpu = served.cpu_seconds() - began
        click.echo(
            f"{count:3} clients: median {median(times):.1f} ms, p95 {p95:.1f} ms over {keys}"
            f" keys ({keys - len(times)} with no frame); {memory:.0f} MB;"
            f" {1000 * cpu / keys:.1f} ms of CPU a key, {cpu / seconds:.0%} of a core;"
            f" {(began - empty) / count:.2f} s of CPU a join; load {psutil.getloadavg()[0]:.1f}"
        )
        for client in clients:
            await client.drop()
        return inf if count > 1 and len(times) < 0.95 * keys else p95, memory


async def churn(visits: int) -> float:
    """Megabytes gained from the 20th visit on. Each is a new player who looks in on a game."""
    async with server() as served:
        (host,), code = await seat_table(served, range(1))
        sizes = []
        for visit in range(visits):
            client = await enter_lobby(served, visit)
            await client.press(f"c{code}{ENTER}", IN_GAME)
            if visit % 4 < 2:
                await client.press(QUIT, "\x1b[?1049l")
            await client.drop()
            await asyncio.sleep(0.1)
            sizes.append(served.megabytes())
        await host.drop()
        click.echo(
            f"{visits} visits: {sizes[19]:.1f} MB after the 20th, {sizes[-1]:.1f} MB at last"
        )
        return sizes[-1] - sizes[19]


@click.command(help=__doc__)
@click.option("--clients", default=50, show_default=True, type=click.IntRange(2, 100))
@click.option(
    "--also",
    default=100,
    show_default=True,
    type=click.IntRange(0, 100),
    help="Report this many clients too; 0 for none.",
)
@click.option("--per-table", default=2, show_default=True, type=click.IntRange(1, SEATS))
@click.option("--seconds", default=120, show_default=True, type=click.IntRange(2))
@click.option("--visits", default=200, show_default=True, type=click.IntRange(20))
def main(clients: int, also: int, per_table: int, seconds: int, visits: int) -> None:
    alone, _ = asyncio.run(crowd(1, per_table, seconds))
    together, memory = asyncio.run(crowd(clients, per_table, seconds))
    if also:
        asyncio.run(crowd(also, per_table, seconds))
    results = [
        ("p95 over one client's", together / alone, MOST_RATIO),
        ("MB without the workers", memory, MOST_MB),
        ("MB of growth", asyncio.run(churn(visits)), MOST_GROWTH_MB),
    ]
    for name, figure, most in results:
        click.echo(f"{name}: {figure:.1f} ({'met' if figure <= most else 'MISSED'}: {most})")
    sys.exit(any(figure > most for _, figure, most in results))


if __name__ == "__main__":
    main()
