"""`robin serve` under load: key to paint, memory, and what joining and leaving cost.

    pip install -e ".[bench,web]"
    python benchmarks/serving.py
    python benchmarks/serving.py --against ../last-release

Each client has a 120x36 terminal and a seat in a three-seat rescue game, and presses a key a
second. Every other one comes by the web transport, and the rest by SSH. On its turn the keys are
right, left, `h` and Enter, so the games go on, with the expert's hints, the bots and the saves;
otherwise they are right and left. A page between days gets an Enter.

The time runs from sending a key to receiving the next frame. A
few keys change nothing and get none; if more than one in twenty does, the server is taken to have
stalled. The clients share this process and the server's cores. A join runs from connecting, through
the title, a name, the lobby and setting up or finding a table, to the game's first screen.

With --against, the same crowd also plays on the server of another checkout, and this one must be
no slower and no larger. The two take turns, and the medians of their rounds are compared.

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

HERE = Path(__file__).resolve().parents[1]
RIGHT = "\x1b[C"
LEFT = "\x1b[D"
ENTER = "\r"
QUIT = "\x11"
WIDTH = 120
HEIGHT = 36
TITLE = re.compile(rb"\x1b]2;(.*?)\x07")
TABLE_CODE = re.compile(r"\b[A-Z2-9]{3}-[A-Z2-9]{3}\b")
PAGES_TAB = re.compile("▶(Go on|Menu)")
ESCAPES = re.compile(rb"\x1b\[[0-9;]*m")
MOST_RATIO = 4
MOST_UNANSWERED = 0.05
MOST_MB = 250
MOST_GROWTH_MB = 10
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


class Figures(NamedTuple):
    """Of one crowd on one server. Times are in milliseconds."""

    p95: float
    unanswered: float
    """The share of keys that got no frame within a second, and so were not timed."""
    megabytes: float
    cpu_a_key: float
    cpu_a_join: float


class Result(NamedTuple):
    name: str
    figure: float
    most: float = inf

    def __str__(self) -> str:
        text = f"{self.name}: {self.figure:.2f}"
        if self.most == inf:
            return text
        return f"{text} ({'met' if self.figure <= self.most else 'MISSED'}: {self.most:g})"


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

        self.send = send
        self.drop = drop

    async def connect_by_web(self, served: Served) -> None:
        browser = aiohttp.ClientSession()
        base, _, key = served.link.partition("?")
        socket = await browser.ws_connect(f"{base}ws?width={WIDTH}&height={HEIGHT}&{key}")

        async def read() -> None:
            async for message in socket:
                if message.type == aiohttp.WSMsgType.BINARY:
                    self.data_received(message.data)

        self._reader = asyncio.create_task(read())
        self.send = lambda keys: socket.send_json(["stdin", keys])
        self.drop = browser.close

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
        times = []
        turn = cycle([RIGHT, LEFT, "h", ENTER])
        waiting = cycle([RIGHT, LEFT])
        await asyncio.sleep(delay)
        for _ in range(seconds):
            if self.between_days:
                key = ENTER
            else:
                key = next(turn if self.my_turn else waiting)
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
    if number % 2:
        await client.connect_by_web(served)
    else:
        await client.connect_by_ssh(served)
    await client.see("Shared tables")
    if "call you" not in client.text:  # The server that this one is set against may ask at once.
        await client.press("m", "call you")
    await client.press(f" {number}{ENTER}", "On now")
    return client


async def seat_table(served: Served, numbers: range) -> tuple[list[Client], str]:
    """The clients at a game that has begun, and its code."""
    host, *friends = [await enter_lobby(served, number) for number in numbers]
    await host.press("n", "Create")
    await host.press(ENTER, "Open seat")
    code = TABLE_CODE.findall(host.text)[-1]
    for friend in friends:
        await friend.press(f"c{code}{ENTER}{ENTER}", "Seats")
    await host.press("s", IN_GAME)
    return [host, *friends], code


@asynccontextmanager
async def server(checkout: Path) -> AsyncIterator[Served]:
    """That checkout's code, with this environment's libraries."""
    limits = ["--limit", "clients-per-address=1000", "--limit", "newcomers-per-hour=10000"]
    with tempfile.TemporaryDirectory() as home:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "robin_tui", "serve", "--port", "0", "--web", "0", *limits),
            cwd=checkout,
            env=os.environ | {"ROBIN_HOME": home, "PYTHONPATH": str(checkout)},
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


async def crowd(checkout: Path, count: int, per_table: int, seconds: int) -> Figures:
    async with server(checkout) as served:
        clients: list[Client] = []
        empty = served.cpu_seconds()
        while (first := len(clients)) < count:
            clients += (await seat_table(served, range(first, min(count, first + per_table))))[0]
        began = served.cpu_seconds()
        played = [client.play(seconds, 1 + index / count) for index, client in enumerate(clients)]
        times = [1000 * time for each in await asyncio.gather(*played) for time in each]
        cpu = served.cpu_seconds() - began
        keys = count * seconds
        figures = Figures(
            p95=quantiles(times, n=20)[-1],
            unanswered=1 - len(times) / keys,
            megabytes=served.megabytes(),
            cpu_a_key=1000 * cpu / keys,
            cpu_a_join=1000 * (began - empty) / count,
        )
        click.echo(
            f"{checkout.name}, {count:3} clients: median {median(times):.1f} ms,"
            f" p95 {figures.p95:.1f} ms over {keys} keys ({keys - len(times)} with no frame);"
            f" {figures.megabytes:.0f} MB; {figures.cpu_a_key:.1f} ms of CPU a key,"
            f" {cpu / seconds:.0%} of a core; {figures.cpu_a_join:.0f} ms of CPU a join;"
            f" load {psutil.getloadavg()[0]:.1f}"
        )
        for client in clients:
            await client.drop()
        return figures


async def churn(visits: int) -> float:
    """Megabytes gained from the 20th visit on. Each is a new player who looks in on a game."""
    async with server(HERE) as served:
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


def in_turns(
    measure: Callable[[Path], Figures], other: Path, rounds: int
) -> tuple[Figures, Figures]:
    """The medians of this checkout and of the other. Each goes first in every other round."""
    ours: list[Figures] = []
    theirs: list[Figures] = []
    turns = [(HERE, ours), (other, theirs)]
    for _ in range(rounds):
        for checkout, runs in turns:
            runs.append(measure(checkout))
        turns.reverse()
    return medians(ours), medians(theirs)


def medians(runs: list[Figures]) -> Figures:
    return Figures(*map(median, zip(*runs, strict=True)))


def compared(ours: Figures, theirs: Figures) -> list[Result]:
    return [
        Result("p95 over the other checkout's", ours.p95 / theirs.p95, 1),
        Result("MB over the other checkout's", ours.megabytes / theirs.megabytes, 1),
        Result("CPU a key over the other checkout's", ours.cpu_a_key / theirs.cpu_a_key),
        Result("CPU a join over the other checkout's", ours.cpu_a_join / theirs.cpu_a_join),
    ]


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
@click.option(
    "--against",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Another checkout to compare with, such as the last release.",
)
@click.option(
    "--rounds", default=2, show_default=True, type=click.IntRange(1), help="With --against."
)
def main(
    clients: int,
    also: int,
    per_table: int,
    seconds: int,
    visits: int,
    against: Path | None,
    rounds: int,
) -> None:
    if against and not (against / "robin_tui" / "__main__.py").is_file():
        raise click.UsageError(f"{against} is not a checkout of Robin.")

    def measure(checkout: Path, count: int = clients) -> Figures:
        return asyncio.run(crowd(checkout, count, per_table, seconds))

    results = []
    alone = measure(HERE, 1)
    if against:
        together, theirs = in_turns(measure, against, rounds)
        results += compared(together, theirs)
    else:
        together = measure(HERE)
    if also:
        measure(HERE, also)
    results += [
        Result("Share of keys with no frame", together.unanswered, MOST_UNANSWERED),
        Result("p95 over one client's", together.p95 / alone.p95, MOST_RATIO),
        Result("MB without the workers", together.megabytes, MOST_MB),
        Result("MB of growth", asyncio.run(churn(visits)), MOST_GROWTH_MB),
    ]
    for result in results:
        click.echo(result)
    sys.exit(any(result.figure > result.most for result in results))


if __name__ == "__main__":
    main()
