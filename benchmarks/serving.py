"""`robin serve` under load: key to paint, memory, and what joining and leaving leave behind.

    pip install -e ".[bench]"
    python benchmarks/serving.py

Each client has a 120x36 terminal and a seat in a three-seat rescue game, and presses a key a
second. On its turn the keys are right, left, `h` and Enter, so the games go on, with the expert's
hints, the bots and the saves; otherwise they are right and left. The time runs from sending a key
to receiving the next frame. A few keys change nothing and get none; if more than one in twenty
does, the server is taken to have stalled. The clients share this process and the server's cores.
The exit status is 1 if a target is missed.
"""

import asyncio
import os
import re
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle
from math import inf
from statistics import median, quantiles
from time import perf_counter

import asyncssh
import click
import psutil

RIGHT, LEFT, ENTER = "\x1b[C", "\x1b[D", "\r"
TITLE = re.compile(rb"\x1b]2;(.*?)\x07")
TABLE_CODE = re.compile(r"\b[A-Z2-9]{3}-[A-Z2-9]{3}\b")
KEY_BAR = re.compile(" (Go on|Skip|Do it|Chat) (?!ahead)")
STYLE = re.compile(rb"\x1b\[[0-9;]*m")
MOST_RATIO, MOST_MB, MOST_GROWTH_MB = 5, 250, 10
SEATS = 3


class Client(asyncssh.SSHClientSession[bytes]):
    def __init__(self) -> None:
        self.text = ""
        self.my_turn = self.interlude = False
        self.painted = asyncio.Event()
        self.painted_at = 0.0
        self.connection: asyncssh.SSHClientConnection
        self.channel: asyncssh.SSHClientChannel[bytes]

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if titles := TITLE.findall(data):
            self.my_turn = titles[-1].startswith(b"Your turn")
        if b"\x1b[" in data:
            if not self.painted.is_set():
                self.painted_at = perf_counter()
                self.painted.set()
            text = STYLE.sub(b"", data).decode(errors="ignore")
            self.text = (self.text + text)[-20_000:]
            if bars := KEY_BAR.findall(text):
                self.interlude = bars[-1] in ("Go on", "Skip")

    async def press(self, keys: str, until: str) -> None:
        self.text = ""
        self.channel.write(keys.encode())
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
            key = ENTER if self.interlude else next(turn if self.my_turn else waiting)
            self.painted.clear()
            sent = perf_counter()
            self.channel.write(key.encode())
            await asyncio.sleep(1)
            if self.painted.is_set():
                times.append(self.painted_at - sent)
        return times


async def enter_lobby(port: int) -> Client:
    key = asyncssh.generate_private_key("ssh-ed25519")
    connection = await asyncssh.connect(
        "127.0.0.1", port, username="marian", client_keys=[key], known_hosts=None, config=None
    )
    channel, client = await connection.create_session(
        Client, term_type="xterm-256color", term_size=(120, 36), encoding=None
    )
    assert isinstance(client, Client)
    client.connection, client.channel = connection, channel
    await client.see("Shared tables")
    await client.press("m", "call you")
    await client.press(ENTER, "New table")
    return client


async def seat_table(port: int, people: int) -> tuple[list[Client], str]:
    """The clients at a game that has begun, and its code."""
    host, *friends = [await enter_lobby(port) for _ in range(people)]
    await host.press("n", "Create")
    await host.press(ENTER, "Start with bots")
    code = TABLE_CODE.findall(host.text)[-1]
    for friend in friends:
        await friend.press(f"c{code}{ENTER}", "Seats")
    await host.press("s", "leader")
    return [host, *friends], code


@asynccontextmanager
async def server() -> AsyncIterator[tuple[int, psutil.Process]]:
    limits = ["--limit", "clients-per-address=1000", "--limit", "newcomers-per-hour=10000"]
    with tempfile.TemporaryDirectory() as home:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "robin_tui", "serve", "--port", "0", *limits),
            env=os.environ | {"ROBIN_HOME": home},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
            start_new_session=True,  # Linux shares the cores out by session.
        )
        assert process.stdout is not None
        try:
            await process.stdout.readuntil(b"ssh -p ")
            yield int(await process.stdout.readuntil(b" ")), psutil.Process(process.pid)
        finally:
            process.terminate()
            await process.wait()


def megabytes(process: psutil.Process) -> float:
    return float(process.memory_info().rss) / 1e6


async def crowd(count: int, per_table: int, seconds: int) -> tuple[float, float]:
    """The 95th percentile in milliseconds, and the server's megabytes at the end."""
    async with server() as (port, process):
        clients: list[Client] = []
        while len(clients) < count:
            clients += (await seat_table(port, min(per_table, count - len(clients))))[0]
        process.cpu_percent()
        played = [client.play(seconds, 1 + index / count) for index, client in enumerate(clients)]
        times = [1000 * time for each in await asyncio.gather(*played) for time in each]
        p95, memory, keys = quantiles(times, n=20)[-1], megabytes(process), count * seconds
        click.echo(
            f"{count:3} clients: median {median(times):.1f} ms, p95 {p95:.1f} ms over {keys}"
            f" keys ({keys - len(times)} with no frame); {memory:.0f} MB,"
            f" {process.cpu_percent():.0f}% of a core; load {psutil.getloadavg()[0]:.1f}"
        )
        return inf if count > 1 and len(times) < 0.95 * keys else p95, memory


async def churn(visits: int) -> float:
    """Megabytes gained from the 20th visit on. Each is a new player who looks in on a game."""
    async with server() as (port, process):
        _, code = await seat_table(port, 1)
        sizes = []
        for visit in range(visits):
            client = await enter_lobby(port)
            await client.press(f"c{code}{ENTER}", "leader")
            if visit % 2:
                client.channel.write(b"\x11")  # Ctrl+Q
                await client.channel.wait_closed()
            client.connection.abort()
            await asyncio.sleep(0.1)
            sizes.append(megabytes(process))
        click.echo(
            f"{visits} visits: {sizes[19]:.1f} MB after the 20th, {sizes[-1]:.1f} MB at last"
        )
        return sizes[-1] - sizes[19]


@click.command(help=__doc__)
@click.option("--clients", default=50, show_default=True, type=click.IntRange(2, 100))
@click.option("--per-table", default=2, show_default=True, type=click.IntRange(1, SEATS))
@click.option("--seconds", default=120, show_default=True, type=click.IntRange(2))
@click.option("--visits", default=200, show_default=True, type=click.IntRange(20))
def main(clients: int, per_table: int, seconds: int, visits: int) -> None:
    alone, _ = asyncio.run(crowd(1, per_table, seconds))
    together, memory = asyncio.run(crowd(clients, per_table, seconds))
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
