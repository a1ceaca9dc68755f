"""A folder as format 1 wrote it opens whole. Its files never change: a new format adds a folder."""

import json
import shutil

import pytest

import engine
from robin_tui.seating import SaveMeta, Seat
from robin_tui.ssh.charter import Charter, Place
from robin_tui.ssh.chat import Said
from robin_tui.ssh.hall import Hall
from robin_tui.ssh.limits import Limits
from robin_tui.storage import Storage
from robin_tui.storage.results import Result
from robin_tui.storage.settings import Progress, Settings
from tests.engine.playing import play_out
from tests.engine.test_record import FORMATS


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FORMATS / "1-folder", tmp_path / "home")


def test_settings_progress_and_results(folder):
    home = Storage(folder)
    assert home.load_settings() == (Settings("light", True, False, "fast", False, "Marian"), None)
    assert home.load_progress() == Progress(True, ("brawn", "stealth"), ("jolliness",))
    day = "2026-12-24"
    game = "0123456789abcdef", "rescue", "hard", "short", ("Friar Tuck",)
    assert home.results.all() == [Result(*game, True, f"{day}T18:30:00.000+00:00", day)]
    assert not home.results.begin_daily(day)


LABELS = {
    "sheriff": SaveMeta(
        (Seat("Marian", lends=True), Seat("Wren", "expert"), Seat("Guy")),
        title="Friday",
        standing="seeded",
        tips=True,
        id="00000000000000a1",
    ),
    "rivals": SaveMeta(
        (Seat("Marian"), Seat("Wren", "greedy"), Seat("Bram", "random")),
        standing="practice",
        id="00000000000000a2",
    ),
}


@pytest.mark.parametrize("variant", LABELS)
def test_a_variant_saved_at_a_decision_of_its_own(folder, variant):
    path = folder / "saves" / f"{variant}.json"
    opened = Storage(folder).saves.read(path)
    assert (opened.meta, opened.state.options.variant) == (LABELS[variant], variant)
    assert list(map(str, opened.state.moves)) == json.loads(path.read_bytes())["moves"] != []
    assert play_out(opened.state).outcome


async def test_a_server_knows_its_people_and_their_table(folder):
    hall = Hall(folder / "server", Limits())
    owner = await hall.people.admit(b"a public key", "anyone", "127.0.0.1")
    guest = await hall.people.returning("guest-abcd-efgh-jkmn", "127.0.0.1")
    (room,) = hall.tables_of(guest.id)
    for person, name in ((owner, "Marian"), (guest, "Tuck")):
        assert hall.people.storage(person.id).load_settings()[0].name == name
        assert await hall.people.bookmark(person) == room.id
    places = (
        Place("Marian", None, owner.id),
        Place("Tuck", None, guest.id),
        Place("Isolde", "greedy"),
    )
    options, gone = engine.Options("treasure", 3), f"guest-{0:032}"
    assert room.charter == Charter(
        "Friday", owner.id, options, places, True, "fast", "ABC-234", 1, (gone,), {gone: 2}
    )
    assert list(room.chat.lines) == [Said("", "Tuck takes seat 2."), Said("Tuck", "Good evening")]
    await room.match.sit(room.charter, (1,))
    assert len(room.match.table.store.state.moves) == 24
    await hall.close()
