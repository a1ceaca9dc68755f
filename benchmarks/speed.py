"""Launch, keys, moves, idling, memory and waiting, through a pty, beside a bare Textual app.

    pip install -e ".[bench]"
    python benchmarks/speed.py

The two programs take turns, so that a busy machine slows them alike. README.md has the method.
The exit status is 1 if a target is missed.
"""

import os
import re
import select
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from shutil import copyfile
from statistics import mean, median
from tempfile import TemporaryDirectory, mkdtemp
from time import perf_counter, sleep
from typing import NamedTuple

import click
import psutil
from waiting import watch

from robin_tui.storage import Storage
from tests.pty import FRAME_END, KEYS, PATIENCE, ROBIN, Terminal

BARE = (sys.executable, Path(__file__).with_name("bare.py"))
SIZE = (120, 36)
LAUNCH_TIMES_BARE = 1.5
KEY_TIMES_BARE = 2.5
KEY_KB = 3
MOVE_TIMES_BARE = 10
MEMORY_TIMES_BARE = 2
QUIET = 0.06
"""Seconds without output after which a key has been answered: nearly four of Textual's frames."""
FIVE_PEOPLE = "human,human,human,human,human"
WALK = ("down", "right", "up", "right", "down", "left", "up", "left")
"""As many changes of row as of attack, ending where it began."""


class Answer(NamedTuple):
    """To one key, in milliseconds and bytes."""

    first_frame: float
    last_byte: float
    size: int


class Row(NamedTuple):
    measure: str
    unit: str
    robin: float
    bare: float | None = None
    times_bare: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool:
        if self.times_bare and self.bare:
            return self.robin <= self.times_bare * self.bare
        return self.at_most is None or self.robin <= self.at_most

    def __str__(self) -> str:
        figures = f"{self.measure + ', ' + self.unit:38}{self.robin:9.2f}"
        if self.bare is not None:
            figures += f"{self.bare:9.2f}"
        ratio = f"{self.robin / self.bare:7.2f}x" if self.bare else ""
        target = ""
        if self.at_most is not None:
            target = f"{self.at_most:g}"
        elif self.times_bare:
            target = f"{self.times_bare:g}x"
        return f"{figures}{ratio:8}{target:>8}{'' if self.met else '  MISSED'}"


class Timed(Terminal):
    """The emulator is slow, so it is given the output only after the clock has stopped."""

    def chunks(self, first: float, later: float) -> Iterator[tuple[float, bytes]]:
        """Output and when it came, until none has for so many seconds."""
        patience = first
        while select.select([self._master], [], [], patience)[0]:
            data = os.read(self._master, 1 << 16)
            patience = later
            yield perf_counter(), data

    def time_to(self, text: str, began: float) -> float:
        """Milliseconds from then to the end of the frame that holds this text."""
        output = b""
        for when, data in self.chunks(PATIENCE, PATIENCE):
            output += data
            if FRAME_END in output.partition(text.encode())[2]:
                self._stream.feed(output)
                return 1000 * (when - began)
        raise click.ClickException(f"{text!r} was never shown.")

    def answer(self, key: str) -> Answer | None:
        """None if the key changed nothing on the screen."""
        began = perf_counter()
        self.send(KEYS.get(key, key))
        chunks = list(self.chunks(5 * QUIET, QUIET))
        output = b""
        frames = []
        for when, data in chunks:
            output += data
            if FRAME_END in output.removeprefix(FRAME_END):
                frames.append(when)
        self._stream.feed(output)
        if not frames:
            return None
        return Answer(1000 * (frames[0] - began), 1000 * (chunks[-1][0] - began), len(output))

    @property
    def cpu_seconds(self) -> float:
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    @property
    def megabytes(self) -> float:
        """Resident memory, with that of any process it has started."""
        process = psutil.Process(self.process.pid)
        family = [process, *process.children(recursive=True)]
        return sum(member.memory_info().rss for member in family) / 1e6


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Both programs run from compiled files, as installed programs do.
        self.env = {"PYTHONDONTWRITEBYTECODE": None, "PYTHONPYCACHEPREFIX": folder / "compiled"}

    def warm_up(self) -> None:
        """Compiling takes time and memory, which the first program to be measured would pay."""
        with self.showing("Hint", rescue("human"), self.home()) as robin:
            robin.press("h")
            robin.wait_for("Hint:")
        self.launch("Keys: 0", BARE)

    def home(self) -> Storage:
        return Storage(Path(mkdtemp(dir=self.folder)))

    def start(self, command: tuple[object, ...], home: Storage | None = None) -> Timed:
        return Timed(command, size=SIZE, env=self.env | {"ROBIN_HOME": home and home.root})

    @contextmanager
    def showing(
        self, text: str, command: tuple[object, ...], home: Storage | None = None
    ) -> Iterator[Timed]:
        with self.start(command, home) as terminal:
            terminal.wait_for(text)
            terminal.settle()
            yield terminal

    def launch(self, text: str, command: tuple[object, ...], home: Storage | None = None) -> float:
        began = perf_counter()
        with self.start(command, home) as terminal:
            return terminal.time_to(text, began)


def p95(samples: list[float]) -> float:
    return sorted(samples)[ceil(0.95 * len(samples)) - 1]


def rescue(seats: str, seed: int = 1) -> tuple[object, ...]:
    return (*ROBIN, "play", "rescue", "--seats", seats, "--seed", seed)


def moves_saved(home: Storage) -> int:
    return sum(entry.summary.moves for entry in home.saves.list() if entry.summary)


def first_save(bench: Bench, home: Storage) -> Path:
    with bench.showing("Hint", rescue(FIVE_PEOPLE), home):
        return home.saves.list()[0].path


def launches(bench: Bench, count: int) -> Iterator[Row]:
    """As a returning player, whose latest save the title screen checks and offers."""
    home = bench.home()
    first_save(bench, home)
    pairs = [
        (bench.launch("Continue", ROBIN, home), bench.launch("Keys: 0", BARE))
        for _ in range(count + 1)
    ]
    ours, bare = zip(*pairs[1:], strict=True)  # The first pair compiles.
    yield Row(f"Launch, median of {count}", "ms", median(ours), median(bare), LAUNCH_TIMES_BARE)


def many_saves(bench: Bench, count: int) -> Iterator[Row]:
    home = bench.home()
    save = first_save(bench, home)
    for number in range(1, count):
        copyfile(save, save.with_stem(f"copy-{number}"))
    times = []
    with bench.showing("Continue", ROBIN, home) as robin:
        for _ in range(9):
            began = perf_counter()
            robin.press("l")
            times.append(robin.time_to(f"1 of {count}", began))
            robin.press("q")
            robin.wait_for("New game")
            robin.settle()
    yield Row(f"Load screen with {count} saves", "ms", median(times))


def keys_and_moves(bench: Bench, seed: int) -> Iterator[Row]:
    """Five people play a campaign on the default settings, looking about before each attack."""
    home = bench.home()
    cursor: list[Answer] = []
    moves: list[Answer] = []
    floor: list[Answer] = []
    with (
        bench.showing("Hint", rescue(FIVE_PEOPLE, seed), home) as robin,
        bench.showing("Keys: 0", BARE) as bare,
    ):
        asked = ""
        while "Rematch" not in robin.text:
            attack = re.search(r"Player \d: attack \d", robin.text)
            if attack and attack[0] != asked:
                asked = attack[0]
                for key in WALK:
                    cursor += filter(None, [robin.answer(key)])
                    floor += filter(None, [bare.answer(key)])
            robin.answer("h")
            robin.wait_until(lambda: "Thinking" not in robin.text, "the hint")
            robin.settle(QUIET)
            before = moves_saved(home)
            answer = robin.answer("enter")
            if answer and moves_saved(home) > before:
                moves.append(answer)
            if "▶Skip" in robin.text:
                robin.answer("enter")
    key = p95([answer.last_byte for answer in floor])
    ours = p95([answer.last_byte for answer in cursor])
    yield Row(f"Cursor key, p95 of {len(cursor)}", "ms", ours, key, KEY_TIMES_BARE)
    sizes = (p95([answer.size for answer in each]) / 1000 for each in (cursor, floor))
    yield Row("Output per key, p95", "KB", *sizes, at_most=KEY_KB)
    ours = p95([answer.first_frame for answer in moves])
    yield Row(f"Committed move, p95 of {len(moves)}", "ms", ours, key, MOVE_TIMES_BARE)


def idling(bench: Bench, seconds: float) -> Iterator[Row]:
    """The worse of the title screen and the attack screen."""
    with (
        bench.showing("New game", ROBIN, bench.home()) as title,
        bench.showing("Hint", rescue(FIVE_PEOPLE), bench.home()) as table,
        bench.showing("Keys: 0", BARE) as bare,
    ):
        while "attack 1" not in table.text:
            table.answer("enter")
        table.settle(1)
        terminals = (title, table, bare)
        before = [terminal.cpu_seconds for terminal in terminals]
        sleep(seconds)
        busy = [100 * (t.cpu_seconds - b) / seconds for t, b in zip(terminals, before, strict=True)]
        said = [sum(len(data) for _, data in terminal.chunks(0, 0)) for terminal in terminals]
    yield Row(f"Idle for {seconds:g} s", "% of a core", max(busy[:2]), busy[2], at_most=1)
    yield Row("Idle output", "bytes", max(said[:2]), said[2], at_most=0)


def memory(bench: Bench, campaigns: int) -> Iterator[Row]:
    """One person follows the hints beside four bots, and asks for a rematch each time."""
    home = bench.home()
    home.change_settings(pace="instant")
    with (
        bench.showing("Hint", rescue("human,greedy,greedy,greedy,greedy"), home) as robin,
        bench.showing("Keys: 0", BARE) as bare,
    ):
        for played in range(campaigns):
            if played:
                while "▶Rematch" not in robin.text:
                    robin.answer("right")
                robin.press("enter")
                robin.wait_until(lambda: "Rematch" not in robin.text, "the next campaign")
                robin.wait_for("Hint")
            while "Rematch" not in robin.text:
                robin.press("h", "enter")
                robin.read(QUIET)
                robin.settle(QUIET / 3)
            bare.answer("enter")
        finished = sum(bool(e.summary and e.summary.finished) for e in home.saves.list())
        measure = f"Memory after {finished} campaigns"
        yield Row(measure, "MB", robin.megabytes, bare.megabytes, MEMORY_TIMES_BARE)


def watching(campaigns: int) -> Iterator[Row]:
    seconds = [game.pauses + game.reveals for game in map(watch, range(campaigns))]
    yield Row(f"Watching two bots, mean of {campaigns}", "s", mean(seconds), at_most=60)
    yield Row("The same, longest", "s", max(seconds))


PARTS = ("launch", "load", "keys", "idle", "memory", "waiting")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--seed", default=1, show_default=True, help="Of the campaign that is timed.")
def main(parts: tuple[str, ...], seed: int) -> None:
    """Measure Robin beside a bare Textual app: everything, or only the parts that are named."""
    click.echo(f"{'At 120x36':38}{'Robin':>9}{'Bare':>9}{'Ratio':>8}{'Target':>8}")
    met = True
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        bench.warm_up()
        measures = {
            "launch": launches(bench, 21),
            "load": many_saves(bench, 1000),
            "keys": keys_and_moves(bench, seed),
            "idle": idling(bench, 10),
            "memory": memory(bench, 10),
            "waiting": watching(30),
        }
        for part in parts or PARTS:
            for row in measures[part]:
                click.echo(row)
                met &= row.met
    sys.exit(not met)


if __name__ == "__main__":
    main()
