"""The file of authorized keys, and the two commands."""

from hashlib import sha256

import asyncssh
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from engine import record
from robin_tui.server.ssh.auth import REVOKED
from robin_tui.server.ssh.authorized_keys import AuthorizedKeys
from robin_tui.server.ssh.channel import NO_TERMINAL
from robin_tui.server.ssh.commands import NO_COMMANDS, NOBODY
from tests.robin_tui.server.tables import come, finish
from tests.robin_tui.server.visiting import LOOPBACK, TREASURE, config, key_of, serving

ANN, BOB, CAT = (
    key_of(name).export_public_key().decode().strip() for name in ("Ann", "Bob", "Cat")
)
CERTIFICATE = key_of("Cat").generate_user_certificate(key_of("Ann"), "ann").export_certificate()


def gets_in(keys, name):
    try:
        return keys.options_for(key_of(name).convert_to_public(), LOOPBACK) is not None
    except PermissionError:
        return False


@pytest.mark.parametrize(
    ("line", "admitted", "logged"),
    [
        (f"{ANN} josé@laptop", True, ""),
        (f"  {ANN}\tAnn's \"old laptop\r", True, ""),
        (f'FROM="127.0.0.0/8,::1",No-Port-Forwarding,environment="A=b c" {ANN}', True, ""),
        (f'expiry-time="29990101" {ANN}', True, ""),
        (f"verify-required {ANN}", True, ""),
        (f'expiry-time="20200101" {ANN}', False, ""),
        (f'FROM="192.0.2.1" {ANN}', False, ""),
        (f"@revoked {ANN}\n{ANN}", False, ""),
        (f"{ANN}\n@revoked * {ANN}", False, ""),
        (f'expiry-time="soon" {ANN}', False, "expiry-time"),
        (f'frm="192.0.2.1" {ANN}', False, "option frm"),
        (f"from {ANN}", False, "left out"),
        (f"cert-authority {ANN}", False, "option cert-authority"),
        (f"@cert-authority {ANN}", False, "@cert-authority"),
        (f'from="192.0.2.1 {ANN}', False, "quote is not closed"),
        (ANN[:50], False, "cut short"),
        (f"{ANN[:40]}\n{ANN[40:]}", False, "wrapped"),
        (f"{ANN} ann@home{CAT} cat", True, "two keys"),
        (key_of("Ann").export_public_key("rfc4716").decode(), False, "PuTTY"),
        (key_of("Ann").export_private_key().decode(), False, "private key"),
        (CERTIFICATE.decode(), False, "certificate"),
    ],
    ids=lambda _: "",
)
def test_a_line_costs_its_own_key_at_most_and_is_named(tmp_path, caplog, line, admitted, logged):
    (tmp_path / "friends").write_text(f"{BOB}\n{line}\n", encoding="utf-8")
    keys = AuthorizedKeys(tmp_path / "friends")
    assert [gets_in(keys, name) for name in ("Ann", "Bob", "Cat")] == [admitted, True, False]
    if logged:
        assert caplog.messages[0].startswith("friends, line 2: ") and logged in caplog.messages[0]
    else:
        assert caplog.messages == []


@pytest.mark.parametrize(("encoding", "end"), [("utf-16", "\r\n"), ("utf-8-sig", "\r")])
def test_the_file_may_come_from_any_system(tmp_path, caplog, encoding, end):
    (tmp_path / "friends").write_bytes(end.join(["# José", ANN, BOB]).encode(encoding))
    keys = AuthorizedKeys(tmp_path / "friends")
    assert gets_in(keys, "Ann") and gets_in(keys, "Bob") and caplog.messages == []


async def test_a_key_that_is_taken_out_is_disconnected_and_each_refusal_is_logged(tmp_path, caplog):
    keys = tmp_path / "friends"
    keys.write_text(f"{ANN}\n{BOB}\nrestrict {CAT}")
    async with serving(tmp_path / "server", keys) as host:
        ann, bob = await host.enter("Ann"), await host.enter("Bob")
        cat = await host.connect("Cat")
        with pytest.raises(asyncssh.ChannelOpenError):
            await cat.create_process(term_type="xterm")
        assert (await (await host.connect("Cat")).run()).stderr == f"{NO_TERMINAL}\n"
        keys.write_text(ANN)
        assert await bob.last_words() == f"{REVOKED}\r\nYour games are saved."
        await cat.wait_closed()
        assert not ann.closed
        with pytest.raises(asyncssh.PermissionDenied):
            await host.connect("Bob", username="bob[b]")
    assert (
        f"The key {key_of('Bob').get_fingerprint()} of bob[b] at 127.0.0.1 is refused"
        in caplog.text
    )
    assert f"Ann ({ann.app.visitor.person.id[:12]}) arrives from 127.0.0.1 by ssh" in caplog.text


TOUCH, PIN = 1, 4


def security_key(monkeypatch, shown):
    """A key whose device is played by software. Its signatures carry the flags `shown`."""
    device = Ed25519PrivateKey.generate()

    def sign(data, application, *_):
        signed = sha256(application.encode()).digest() + bytes([shown, 0, 0, 0, 0])
        return shown, 0, device.sign(signed + sha256(data).digest()), b""

    public = device.public_key().public_bytes_raw()
    monkeypatch.setattr("asyncssh.sk_eddsa.sk_enroll", lambda *_: (public, b"handle"))
    monkeypatch.setattr("asyncssh.sk_eddsa.sk_sign", sign)
    return asyncssh.generate_private_key("sk-ssh-ed25519@openssh.com")


@pytest.mark.parametrize(
    ("options", "shown", "admitted"),
    [
        ("", TOUCH, True),
        ("", 0, False),
        ("no-touch-required", 0, True),
        ("no-touch-required,touch-required", 0, False),
        ("verify-required", TOUCH | PIN, True),
        ("verify-required", TOUCH, False),
        ("verify-required", PIN, False),
        ("Verify-Required,No-Touch-Required", PIN, True),
    ],
)
async def test_a_security_key_shows_what_its_line_asks_for(
    tmp_path, monkeypatch, options, shown, admitted
):
    key = security_key(monkeypatch, shown)
    (tmp_path / "friends").write_text(f"{options} {key.export_public_key().decode()}")
    async with serving(tmp_path / "server", tmp_path / "friends") as host:
        if admitted:
            await host.connect("Ann", client_keys=[key])
        else:
            with pytest.raises(asyncssh.PermissionDenied):
                await host.connect("Ann", client_keys=[key])


async def test_turns_and_export_tell_a_person_of_their_own_games_only(tmp_path):
    async with serving(tmp_path) as host:

        async def run(name, command, **options):
            done = await (await host.connect(name, **options)).run(command)
            return done.stderr if done.exit_status else done.stdout

        ann = (await host.person("Ann")).id
        room = await host.hall.create(config(ann, TREASURE, ("Ann", ann)))
        who = await come(room, "Ann")
        who.player = ann
        await room.start(who)
        assert (await run("Ann", "turns")).startswith("Friday: your turn. Robin Hood.")
        assert await run("Bob", "turns") == "No table is waiting for you.\n"
        assert await run("Ann", "export") == "You have finished no game here yet.\n"
        await room.sit(who)
        await finish(room)
        moves = room.match.game.store.state.moves
        await room.ask_for_rematch(who)
        (line,) = (await run("Ann", "export")).splitlines()
        game = line.split()[0]
        assert record.read((await run("Ann", f"export {game}")).encode()).state.moves == moves
        for name, wanted in (("Bob", game), ("Ann", f"../../tables/{room.id}/game-2")):
            assert "no finished game with that ID" in await run(name, f"export {wanted}")
        for command in ("turns; id", "export a b", "", "Turns"):
            assert await run("Ann", command or " ") == f"{NO_COMMANDS}\n"
        assert await run("Ann", "turns", username="guest") == f"{NOBODY}\n"
