"""Apps on a driver with no terminal behind it, as a server runs them."""

import asyncio
import gc
import re
import weakref
from contextlib import asynccontextmanager

import pyte
import pytest

from robin_tui.terminal.abilities import Abilities
from robin_tui.terminal.driver import ENTER, LEAVE, ByteDriver
from robin_tui.terminal.internals import Translator
from tests.pty import KEYS, PATIENCE
from tests.robin_tui.terminal.tiny import Tiny


class Wire(ByteDriver):
    def __init__(self, app, **options):
        super().__init__(app, **options)
        self.output = b""
        self.screen = pyte.Screen(60, 10)
        self.stream = pyte.ByteStream(self.screen)
        self.resize(60, 10)

    def send(self, data):
        self.output += data
        self.stream.feed(data)

    async def shows(self, text):
        async with asyncio.timeout(PATIENCE):
            while text not in "\n".join(self.screen.display):
                await asyncio.sleep(0.01)


@asynccontextmanager
async def connected(colours="true", unicode=True):
    app = Tiny(Abilities(colours, unicode), Wire)
    task = asyncio.create_task(app.run_async())
    while app.driver is None:
        await asyncio.sleep(0)
    try:
        await app.driver.shows("ready")
        yield app.driver
    finally:
        app.driver.end_of_input()
        await task
    assert app.error is None


def codes(wire):
    return b" ".join(re.findall(rb"\x1b\[([\d;]*)m", wire.output))


def test_each_app_has_its_own_colours_whatever_the_process_has(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("TERM", "dumb")

    async def main():
        async with (
            connected("16", unicode=False) as sixteen,
            connected("true") as true,
            connected("none") as none,
            connected("256") as many,
        ):
            return sixteen, true, none, many

    sixteen, true, none, many = asyncio.run(main())
    assert b"38;2;224;48;48" in codes(true) and b"8;5;" not in codes(true)
    assert b"38;5;" in codes(many) and b"8;2;" not in codes(many)
    assert not re.search(rb"[34]8;", codes(sixteen)) and sixteen.output.isascii()
    assert set(re.findall(rb"\d+", codes(none))) == {b"0", b"1", b"4"}
    for wire in (sixteen, true, many):
        assert (wire.screen.buffer[4][0].fg, wire.screen.buffer[4][0].bg) == ("blue", "default")
    assert sixteen.screen.display[1] == "|Zoe C ?? :;%#".ljust(59) + "|"
    assert (true.screen.title, sixteen.screen.title) == ("Tiny – app", "Tiny - app")
    assert true.output.startswith(ENTER.encode()) and true.output.endswith(LEAVE.encode())


def test_ascii_can_be_turned_on_and_off():
    async def main():
        async with connected() as wire:
            wire.feed(b"a")
            await wire.shows("|Zoe C")
            wire.feed(b"a")
            await wire.shows("│Zoë ♣")

    asyncio.run(main())


def test_a_paste_reaches_only_a_text_field():
    async def main():
        async with connected() as wire:
            wire.feed(b"\x1b[200~x\rq\x1b[201~\x10f")
            await wire.shows("form")
            assert wire.app.keys == ["ctrl+p", "f"]
            wire.feed(b"\x1b[200~Maid\r\x1bMarian\x1b[201~")
            await wire.shows("form with <Maid Marian>")

    asyncio.run(main())


def test_clicks_and_the_wheel_work_without_colour():
    async def main():
        async with connected("none") as wire:
            wire.feed(b"\x1b[<0;2;4M\x1b[<0;2;4m")
            await wire.shows("<link>")
            wire.feed(b"\x1b[<65;2;8M")
            await wire.shows("<link wheel>")

    asyncio.run(main())


@pytest.mark.parametrize(
    ("sent", "shown"),
    [
        ("B", "<b>"),
        ("иуь", "<b e m>"),
        ("Иβנ", "<b b b>"),
        ("\n1\r\n2\r\r", "<enter 1 enter 2 enter enter>"),
        ('\x1b[M "$\x1b[M#"$1', "<link 1>"),
    ],
    ids=["caps lock", "russian", "other layouts", "line feeds", "old mouse"],
)
async def test_other_keyboards_and_mice_mean_the_same(sent, shown):
    async with connected() as wire:
        wire.feed(sent.encode())
        await wire.shows(shown)


async def test_text_is_typed_as_it_is():
    async with connected() as wire:
        wire.feed("fИBob".encode())
        await wire.shows("form with <ИBob>")


async def test_a_terminal_with_wide_glyphs_gets_ascii():
    async with connected() as wire:
        assert b"\x1b[6n" in wire.output
        wire.feed(b"\x1b[1;3R")
        await wire.shows("|Zoe C")


async def test_the_same_bytes_are_no_answer_once_the_question_has_had_one():
    async with connected() as wire:
        wire.feed(b"\x1b[1;2R\x1b[1;3R1")
        await wire.shows("<1>")
        assert wire.app.abilities.unicode


async def test_output_is_synchronized_where_the_terminal_says_that_it_can_be():
    async with connected() as wire:
        assert b"\x1b[?2026$p" in wire.output and b"\x1b[?2026h" not in wire.output
        wire.feed(b"\x1b[?2026;2$y1")
        await wire.shows("<1>")
        assert wire.output.count(b"\x1b[?2026h") == wire.output.count(b"\x1b[?2026l") > 0


def test_input_does_not_keep_a_departed_app_alive():
    async def main():
        async with connected() as wire:
            wire.feed(b"\x1b[1;5A")
            await wire.shows("<ctrl+up>")
            return weakref.ref(wire.app)

    app = asyncio.run(main())
    gc.collect()
    assert app() is None


def test_an_error_reaches_the_test():
    async def main():
        async with Tiny(Abilities("true", unicode=True)).run_test() as pilot:
            await pilot.press("x")

    with pytest.raises(ValueError, match="broken"):
        asyncio.run(main())


def test_keys_have_textuals_names():
    names = {sequence: name for name, sequence in reversed(KEYS.items())}
    names |= {"?": "question_mark", "+": "plus", "-": "minus", "É": "É", "\x1bOA": "up"}
    names |= {"\b": "backspace"}
    for sequence, name in names.items():
        assert [event.key for event in Translator().events(sequence)] == [name]


@pytest.mark.parametrize("token", ["\x1b[99z", "\x1b[I", "\x1b[<35;1;1M", "\x1b[<0;0;0M", "\x85"])
def test_what_is_no_key_or_click_is_dropped(token):
    assert Translator().events(token) == []


async def test_an_app_does_not_make_the_loops_tasks_eager(monkeypatch):
    """Python 3.11 has no eager tasks, so an ordinary factory stands in for Textual to find."""

    def factory(loop, job, *, context=None, **_):
        return asyncio.Task(job, loop=loop, context=context)

    monkeypatch.setattr(asyncio, "eager_task_factory", factory, raising=False)
    async with connected():
        assert asyncio.get_running_loop().get_task_factory() is None
