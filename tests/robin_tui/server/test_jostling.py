"""Several people pressing anything at once, at one table."""

import asyncio
from random import Random

import pytest

from engine import Options
from tests.monkey import sample
from tests.robin_tui.server.visiting import TREASURE, serving, until

KEYS = [*["enter"] * 5, *["down"] * 3, "up", "right", "h", "h", "m", "p", "t", "s", "c", "u", "q"]
STEPS = 40


async def jostle(host, room, client, name, luck):
    for _ in range(STEPS):
        if client.closed or luck.random() < 0.03:
            await client.drop()
            await host.bookmark(name, room)
            async with host.one_at_a_time:
                client = await host.enter(name)
        if luck.random() < 0.1:
            place = f"{luck.randint(1, 80)};{luck.randint(1, 24)}"
            client.type(f"\x1b[<0;{place}M\x1b[<0;{place}m")
        client.press(*luck.choices(KEYS, k=luck.randint(1, 3)))
        await asyncio.sleep(0.01)
    await client.drop()


@pytest.mark.parametrize("seed", sample(range(2), 2))
async def test_nobody_crashes_and_nothing_is_left_open(tmp_path, caplog, seed):
    options = (TREASURE, Options("rescue", 3, variant="sheriff"))[seed % 2]
    async with serving(tmp_path) as host:
        host.one_at_a_time = asyncio.Lock()
        room, ann, bob = await host.table(options, "Ann", "Bob", None, begun=seed % 3 != 1)
        crowd = {"Ann": ann, "Bob": bob, "Eve": await host.go_to(room, "Eve")}
        await asyncio.gather(
            *(jostle(host, room, c, name, Random(f"{seed}{name}")) for name, c in crowd.items())
        )
        await until(lambda: not host.apps)
        assert [path.read_text() for path in tmp_path.glob("reports/*")] == []
        await until(lambda: not any(r.present or r.match.game for r in host.hall.rooms.values()))
        assert host.hall.listeners == []
    assert [record.message for record in caplog.records if record.levelname != "INFO"] == []
