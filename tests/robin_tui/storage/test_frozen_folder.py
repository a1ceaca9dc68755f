"""A folder as format 1 wrote it opens whole. Its files never change: a new format adds a folder."""

import json
import shutil

import pytest

from robin_tui.seating import SaveMeta, Seat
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
