"""Who gets in, what they are offered, and each limit's refusal."""

import asyncio
import gc
import re
import stat
import sys
import threading
import weakref

import asyncssh
import pytest

from robin_tui.server.server import CRASHED
from robin_tui.server.ssh.channel import NO_TERMINAL
from robin_tui.server.ssh.commands import NO_COMMANDS
from robin_tui.storage.slot import Slot
from robin_tui.text.errors import RobinError
from robin_tui.widgets.controls import MenuList
from tests.robin_tui.server.visiting import LOOPBACK, RESCUE, TREASURE, key_of, serving, until

NO_KEY = {"client_keys": None, "password": "", "preferred_auth": "keyboard-interactive"}


def line_of(name):
    return key_of(name).export_public_key().decode()


# Getting in


async def test_the_host_key_is_made_once_and_kept_private(tmp_path):
    async with serving(tmp_path / "server") as host:
        first = (await host.connect("Ann")).get_server_host_key().get_fingerprint()
        with pytest.raises(RobinError, match="Another server is using"):
            async with serving(tmp_path / "server"):
                pass
        with pytest.raises(RobinError, match="address already in use"):
            async with serving(tmp_path / "other", plan={"port": host.service.port}):
                pass
    async with serving(tmp_path / "server") as host:
        assert host.service.fingerprint == first
    assert stat.S_IMODE((tmp_path / "server" / "host_key").stat().st_mode) == 0o600


async def test_a_damaged_host_key_is_reported_and_left(tmp_path):
    (tmp_path / "host_key").write_text("oops")
    with pytest.raises(RobinError, match="is not a private key"):
        async with serving(tmp_path):
            pass
    assert (tmp_path / "host_key").read_text() == "oops"


async def test_only_the_files_keys_get_in_and_an_edit_applies_at_once(tmp_path):
    keys = tmp_path / "friends"
    keys.write_text(f'# Friday\n{line_of("Ann")}from="192.0.2.1" {line_of("Cat")}')
    async with serving(tmp_path / "server", keys) as host:
        await (await host.knock("Ann")).see("Shared tables")
        for name, options in [("Bob", {}), ("Cat", {}), ("Ann", NO_KEY), ("guest", NO_KEY)]:
            with pytest.raises(asyncssh.PermissionDenied):
                await host.connect(name, **options)
        keys.write_text(line_of("Bob"))
        await host.connect("Bob")
        keys.unlink()
        with pytest.raises(asyncssh.PermissionDenied):
            await host.connect("Bob")


async def test_a_key_is_the_identity_whatever_the_name(tmp_path):
    async with serving(tmp_path) as host:
        ann = await host.started("Ann", username="../../x")
        bob = await host.started("Bob", username="../../x")
        assert ann.app.visitor.person == await host.person("Ann") != bob.app.visitor.person
        assert ann.app.profile.storage.root.parent == tmp_path / "players"


async def test_a_key_that_is_offered_but_not_proved_is_no_identity(tmp_path):
    """As when a passphrase is not given, and ssh goes on to the next method."""
    locked = asyncssh.load_keypairs([key_of("Ann")])[0]
    locked.sign = asyncssh.load_keypairs([key_of("Bob")])[0].sign
    async with serving(tmp_path) as host:
        client = await host.started("Ann", client_keys=[locked], password="")
        assert client.app.visitor.person.id.startswith("guest-")


async def test_a_guest_comes_back_by_their_code(tmp_path):
    async with serving(tmp_path) as host:
        guest = await host.started("marian", **NO_KEY)
        guest.press("m", "enter", "n", "enter")
        await guest.see("Start with bots")
        await guest.drop()
        code = re.search(r"guest code is (\S+)", guest.output.decode())[1]
        assert code not in "".join(map(str, tmp_path.rglob("*")))

        again = await host.started(code)
        await again.see("Marian's table")
        again.press("ctrl+q")
        assert (await again.last_words()).endswith(f"-l {code}")

        typed = await host.started("guest")
        typed.press("m", "enter", "c", code.upper(), "enter")
        await typed.see("Start with bots")
        assert typed.app.visitor.person == guest.app.visitor.person


# The game is all that is offered


async def test_no_terminal_and_a_command_each_get_one_line(tmp_path):
    async with serving(tmp_path) as host:
        for session, line in [
            ({"term_type": None}, NO_TERMINAL),
            ({"command": f"touch {tmp_path}/made"}, NO_COMMANDS),
        ]:
            client = await host.knock("Ann", session=session)
            assert (await client.last_words(), client.status) == (line, 1)
    assert not (tmp_path / "made").exists()


async def test_there_is_no_sftp_no_forwarding_and_no_second_session(tmp_path, caplog):
    async with serving(tmp_path) as host:
        connection = await host.connect("Ann")
        for attempt in [
            connection.start_sftp_client,
            connection.create_process,
            lambda: connection.open_connection(LOOPBACK, host.service.port),
            lambda: connection.open_unix_connection(str(tmp_path / "socket")),
        ]:
            with pytest.raises(asyncssh.ChannelOpenError):
                await attempt()
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_port(LOOPBACK, 0, LOOPBACK, host.service.port)
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_path(str(tmp_path / "a"), str(tmp_path / "b"))
    assert caplog.text.count("forwards no port") == 4 and "no SFTP" in caplog.text


# Limits


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [
        ("clients", "is full: it takes one client"),
        ("clients_per_address", "one client per address"),
    ],
)
async def test_clients(tmp_path, limit, refusal):
    async with serving(tmp_path, **{limit: 1}) as host:
        ann = await host.enter("Ann")
        assert refusal in await (await host.knock("Bob")).last_words()
        await ann.drop()
        await (await host.knock("Bob")).see("Shared tables")


async def test_connections_that_never_log_in_are_few_and_brief(tmp_path):
    async with serving(tmp_path, clients_per_address=1, login_seconds=0.5) as host:
        sockets = [await asyncio.open_connection(LOOPBACK, host.service.port) for _ in range(3)]
        told = [await reader.read() for reader, _ in sockets]
        assert [b"0.5 seconds to log in" in each for each in told] == [True, True, False]
        assert b"per address" in told[2]
        for _, writer in sockets:
            writer.close()


async def test_newcomers(tmp_path):
    async with serving(tmp_path, newcomers_per_hour=1) as host:
        await host.person("Ann")
        assert "Too many new players" in await (await host.knock("guest")).last_words()
        await (await host.knock("Ann")).see("Shared tables")


async def test_idle_time_runs_only_for_whoever_is_not_waiting(tmp_path):
    async with serving(tmp_path) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        eve, cat = await host.go_to(room, "Eve"), await host.enter("Cat")
        await until(lambda: ann.needed)
        for visitor in host.server.commons.visitors:
            visitor.patrol(asyncio.get_running_loop().time() + 31 * 60)
        for idler in (ann, cat):
            assert "no key for 30 minutes" in await idler.last_words()
        for waiter in (bob, eve):
            await waiter.see("Ann is away")
            assert not waiter.closed


async def test_tables_and_saves_per_player(tmp_path, caplog):
    async with serving(tmp_path, tables_per_player=1, saves_per_player=1) as host:
        _, ann = await host.table(RESCUE, "Ann", None, begun=False)
        ann.press("q", "n")
        await ann.see("A player may be at one table")
        ann.press("enter", "q", "n", "enter", "m")
        await ann.choose("Leave the table")
        ann.press("n", "enter")
        await ann.see("You may keep")
    assert "refused: A player may be at" in caplog.text and "refused: You may keep" in caplog.text


async def test_wrong_codes_of_both_kinds_count_together(tmp_path):
    async with serving(tmp_path, wrong_codes=2) as host:
        room, _ = await host.table(RESCUE, "Ann", None, begun=False, private=True)
        stranger = await host.knock("guest-aaaa-bbbb-cccc")
        assert await stranger.last_words() == "No guest has that code."
        bob = await host.enter("Bob")
        bob.press("m", "c", "AAA", "enter")
        await bob.see("No table has that code")
        bob.press("enter", "c", room.config.code, "enter")
        await bob.see("Too many wrong codes")


async def test_chat_is_short_slow_and_only_text(tmp_path):
    async with serving(tmp_path, chat_length=20, chat_lines=1) as host:
        room, ann, bob = await host.table(RESCUE, "Ann", "Bob", begun=False)
        ann.press("c", "x" * 25, "enter")
        await ann.see("A line may have 20 characters")
        ann.press("ctrl+u")
        await until(lambda: not ann.app.table.table.me.typing.text)
        ann.press("\x1b[200~[b]x[/]\x1b[2J\x07\u202e\x9b!\x1b[201~")
        await ann.see("[b]x[/][2J!")
        ann.press("enter")
        await bob.see("Ann: [b]x[/][2J!")
        ann.press("again", "enter")
        await ann.see("Not so fast: one line in 10 seconds")
        assert [said.text for said in room.chat.lines if said.speaker] == ["[b]x[/][2J!"]


async def test_a_huge_window_is_drawn_smaller_and_told(tmp_path):
    async with serving(tmp_path, columns=100, rows=30) as host:
        ann = await host.enter("Ann", size=(120, 36), session={"term_size": (60000, 60000)})
        await ann.see("This server draws 100x30")
        assert ann.app.size == (100, 30)


@pytest.mark.parametrize("where", ["channel", "socket"])
async def test_a_client_that_stops_reading_is_cut_off(tmp_path, where, caplog):
    async with serving(tmp_path, queued_kb=64) as host:
        window = {"channel": 1 << 15, "socket": 1 << 30}[where]
        ann = await host.enter("Ann", session={"window": window})
        (connection,) = host.server.connections
        bob = await host.enter("Bob")
        (ann.channel if where == "channel" else ann.connection._transport).pause_reading()
        for _ in range(2000):
            if connection.terminal:
                connection.terminal.send(b" " * 16_000)
                await asyncio.sleep(0)
        assert "stopped reading, and 64 KB were waiting" in caplog.text
        await until(lambda: host.apps == {bob.app})


@pytest.fixture
def downs(monkeypatch):
    """For each Down that a menu takes, how many keys were waiting behind it."""
    queued = []
    monkeypatch.setattr(
        MenuList, "action_cursor_down", lambda menu: queued.append(len(menu.app.keyboard.waiting))
    )
    return queued


async def test_keys_that_are_typed_ahead_wait_their_turn_and_none_is_lost(tmp_path, downs):
    async with serving(tmp_path) as host:
        ann = await host.enter("Ann")
        for _ in range(5):
            ann.press(*["down"] * 100)
        ann.press("ctrl+q")
        await ann.last_words()
    assert len(downs) == 500
    assert max(downs) < 150


async def test_too_many_keys_at_once_are_all_refused_and_the_next_is_taken(tmp_path, downs):
    async with serving(tmp_path) as host:
        ann = await host.enter("Ann")
        ann.press(*["down"] * 10_000)
        await ann.see("over 500 keys at once")
        ann.press("down", "ctrl+q")
        await ann.last_words()
    assert len(downs) == 1


# One visitor's trouble is their own


async def test_a_crash_ends_one_client(tmp_path):
    async with serving(tmp_path) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        bob.game.play = lambda steps: 1 / 0
        bob.press("u")
        assert (await bob.last_words(), bob.status) == (CRASHED, 1)
        (report,) = (tmp_path / "reports").iterdir()
        assert "ZeroDivisionError" in report.read_text()
        await ann.follow_hints(lambda: room.match.to_act == 1)
        await ann.see("Bob is away")


async def test_a_slow_disk_holds_up_only_its_own_table(tmp_path, monkeypatch):
    stuck, released, write = threading.Event(), threading.Event(), Slot.write

    def slowly(*arguments):
        stuck.set()
        released.wait(30)
        write(*arguments)

    async with serving(tmp_path) as host:
        _, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        monkeypatch.setattr(Slot, "write", slowly)
        ann.press("h", "enter")
        await until(stuck.is_set)
        bob.press("c", "still here", "enter")
        await bob.see("Bob: still here")
        assert bob.game.update.revision == 0
        released.set()
        await until(lambda: bob.game.update.revision == 1)


async def test_a_visitor_who_has_gone_leaves_nothing_behind(tmp_path):
    streams = sys.stdout, sys.stderr
    async with serving(tmp_path) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        await ann.see("Menu")
        await ann.drop()
        app, ann.app = weakref.ref(ann.app), None
        await bob.see("Ann is away")
        await until(lambda: gc.collect() >= 0 and app() is None)
        await bob.drop()
        assert room.match.game is None
        assert (sys.stdout, sys.stderr) == streams
