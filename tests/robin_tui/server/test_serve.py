"""`robin serve` as a process of its own, visited by the OpenSSH client."""

import re
import resource
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import psutil
import pytest
from click.testing import CliRunner

from robin_tui.cli.serve import serve
from robin_tui.server.rooms.limits import Limits
from robin_tui.server.sockets import bound
from robin_tui.server.ssh.channel import NO_TERMINAL
from robin_tui.text.errors import RobinError
from tests.pty import PATIENCE, ROBIN, ROOT, Terminal
from tests.robin_tui.server.visiting import key_of


@contextmanager
def server(home):
    """Its terminal, and the command that it says to join with."""
    with Terminal([*ROBIN, "serve", "--port", 0], size=(200, 24), env={"ROBIN_HOME": home}) as host:
        host.wait_for("Ctrl+C stops")
        join = re.search(r"ssh -p \d+ 127\.0\.0\.1", host.text)[0].split()
        options = {
            "StrictHostKeyChecking": "accept-new",
            "UserKnownHostsFile": home / "known_hosts",
            "IdentityAgent": "none",
            "IdentityFile": home / "key",
            "LogLevel": "ERROR",
        }
        yield host, [*join, "-F", "none", *(f"-o{k}={v}" for k, v in options.items())]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def board(terminal):
    """The open cards and the hand, above the prompt, once the screen is still."""
    terminal.settle()
    lines = [line for line in terminal.text.splitlines() if "Ann" not in line or line[0] == "╭"]
    return lines[: max(y for y, line in enumerate(lines) if line.startswith("╭ "))]


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")
def test_openssh_clients_play_on_after_the_server_is_killed(tmp_path):
    (tmp_path / "key").touch(0o600)
    (tmp_path / "key").write_bytes(key_of("Ann").export_private_key())
    keyless = "-oPubkeyAuthentication=no"
    with (
        server(tmp_path) as (host, ssh),
        Terminal([*ssh, "-l", "ann"]) as ann,
        Terminal([*ssh, "-l", "bob", keyless]) as bob,
    ):
        ann.wait_for("Shared tables")
        ann.press("m", "enter", "n", "down", "right", "down", "left")
        ann.press(*["down"] * 5, "enter", "down", "down", "right")  # Treasure, which Ann starts.
        ann.press(*["up"] * 9, "enter")
        ann.wait_for("Start with bots")
        bob.wait_for("Shared tables")
        bob.press("m", "enter", "up", "enter", "enter")
        ann.wait_for("Bob takes seat 2")
        ann.press("s")
        ann.wait_until(lambda: ann.screen.title.startswith("Your turn"))
        bob.wait_for("Menu")
        dealt = board(bob)
        before = board(ann)  # Her ssh takes no key while its output is waiting to be read.
        ann.press("enter")
        ann.wait_until(lambda: board(ann) != before)
        bob.wait_until(lambda: board(bob) != dealt)
        ann.press("h")  # It starts a worker. On a busy machine its answer would be long in coming.
        children = psutil.Process(host.process.pid).children
        ann.wait_until(lambda: any("spawn_main" in str(child.cmdline()) for child in children()))
        workers = children()
        shown = board(bob)
        host.signal(signal.SIGKILL)
        host.wait_for_exit()
        ann.wait_for_exit()
        code = re.search(r"guest-[\w-]+", bob.output.decode())[0]
        fingerprint = re.search(r"SHA256:\S+", host.text)[0]
        deadline = time.monotonic() + PATIENCE
        while any(map(is_alive, workers)):
            assert time.monotonic() < deadline, "a worker has outlived the server"
            time.sleep(0.02)

    with server(tmp_path) as (host, ssh), Terminal([*ssh, "-l", code, keyless]) as bob:
        assert fingerprint in host.text
        bob.wait_for("Menu")
        assert board(bob) == shown
        piped = subprocess.run(
            [*ssh, "-T"], stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
        )
        assert (piped.returncode, piped.stdout, piped.stderr) == (1, "", f"{NO_TERMINAL}\n")
        host.press("ctrl+c")
        assert bob.wait_for_exit() == 0
        assert bob.restored
        assert b"The server is stopping" in bob.output
        assert host.wait_for_exit() == 0
        assert "Warning" not in host.text and "Traceback" not in host.text


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_server_that_stops_on_a_full_disk_names_what_is_lost_and_fails(tmp_path):
    with server(tmp_path) as (host, ssh), Terminal([*ssh, "-l", "guest"]) as ann:
        ann.wait_for("Shared tables")
        most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (2000, most))
        ann.press("d")
        ann.wait_for("Not saved, still trying")
        host.press("ctrl+c")
        assert (ann.wait_for_exit(), host.wait_for_exit()) == (1, 1)
        for told in (ann, host):
            assert b"Lost, because" in told.output and b"the whole game of Today" in told.output
        assert b"are saved" not in ann.output


@pytest.fixture
def hosted(monkeypatch):
    """The addresses that `serve` would have listened on."""
    addresses = []
    monkeypatch.setattr(
        "robin_tui.server.process.host", lambda *a, **_: addresses.append(a[1].host)
    )
    return addresses


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "0", "localhost.example"])
def test_any_host_but_loopback_needs_a_choice(hosted, host):
    error = CliRunner().invoke(serve, ["--host", host]).exception
    assert isinstance(error, RobinError) and "--authorized-keys" in str(error)
    assert hosted == []
    for choice in (["--open"], ["--authorized-keys", __file__]):
        CliRunner().invoke(serve, ["--host", host, *choice])
    assert hosted == [host, host]


def test_loopback_is_the_default_and_the_two_choices_exclude_each_other(hosted):
    for arguments in ([], ["--host", "::1"], ["--open", "--authorized-keys", __file__]):
        CliRunner().invoke(serve, arguments)
    assert hosted == ["127.0.0.1", "::1"]


@pytest.mark.parametrize("setting", ["beds=2", "clients", "clients=0", "clients=x", "rows=10"])
def test_a_bad_limit_is_named(setting):
    with pytest.raises(RobinError, match=setting.partition("=")[0]):
        Limits.parse([setting])


def test_the_manual_states_every_limit_as_it_is():
    page = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    stated = re.findall(r"^\| `([a-z-]+)` \| (\d+) \|", page, re.MULTILINE)
    assert len(stated) == len(Limits.__struct_fields__)
    assert Limits.parse(f"{name}={value}" for name, value in stated) == Limits()


def test_every_address_means_both_families_on_one_socket(monkeypatch):
    """The socket that is really made is on loopback."""
    asked, create = [], socket.create_server

    def record(address, **options):
        asked.append((address, options))
        return create(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", record)
    for dual in (True, False):
        monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda dual=dual: dual)
        with bound("::", 2222):
            pass
    assert asked == [
        (("::", 2222), {"family": socket.AF_INET6, "dualstack_ipv6": True}),
        (("0.0.0.0", 2222), {"family": socket.AF_INET, "dualstack_ipv6": False}),
    ]
