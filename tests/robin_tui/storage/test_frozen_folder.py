"""A folder as format 1 wrote it opens whole. Its files never change: a new format adds a folder."""

import json
import shutil

import pytest

from engine import Options, new_game
from robin_tui.deals.catalogue import GameRequest
from robin_tui.deals.seating import SaveMeta, Seat, seat_players
from robin_tui.games import scorecard
from robin_tui.live.launcher import Launcher
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.limits import Limits
from robin_tui.server.rooms.people import login_of
from robin_tui.session.lessons.lessons import lessons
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
    assert home.load_progress()[0] == Progress(True, ("brawn", "stealth"), ("jolliness",))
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


@pytest.fixture
def played(tmp_path):
    """Written by Robin 0.1 itself: three games played out in plain mode, two begun, and a pack."""
    return Storage(shutil.copytree(FORMATS / "1-played", tmp_path / "home"))


def test_every_game_of_the_first_release_keeps_its_history_and_plays_on(played):
    entries = played.saves.browse()
    assert [entry.status for entry in entries] == ["ok"] * 5
    for entry in entries:
        opened = played.saves.open(entry.path)
        assert list(map(str, opened.state.moves)) == json.loads(entry.path.read_bytes())["moves"]
        opened.slot.write(ended := play_out(opened.state), opened.meta)
        opened.slot.close()
        again = played.saves.read(entry.path)
        assert (again.state.moves, again.meta) == (ended.moves, opened.meta)


def test_its_finished_games_are_not_entered_twice(played):
    results = played.results.all()
    for entry in played.saves.list():
        if entry.summary.finished:
            Launcher(played, scorecard).read(entry.path)
    assert played.results.all() == results and len(results) == 3


def test_its_settings_outlast_a_change_and_its_lessons_stay_learnt(played):
    changed = played.change_settings(allies="ask")
    assert changed == Settings("contrast", False, False, "slow", True, "Maud", "ask")
    learnt = {*played.load_progress()[0].lessons}
    assert len(learnt) == 11 and learnt <= {lesson.name for lesson in lessons()}


def test_its_pack_plays(played):
    (pack,) = played.packs()
    state, _ = GameRequest(Options("rescue", 1), seat_players(["human"]), 1, pack).deal()
    assert play_out(state).outcome


def test_the_fields_that_robin_0_2_added(tmp_path):
    home = Storage(shutil.copytree(FORMATS / "1-extended", tmp_path / "home"))
    assert home.load_settings() == (Settings(name="Maud", allies="ask"), None)
    assert home.load_progress()[0] == Progress(puzzles=("1",), puzzles_helped=("1",))
    assert [(result.rank, result.score) for result in home.results.all()] == [(1, 18)]
    rescue, treasure = map(home.saves.read, sorted(home.saves.folder.iterdir()))
    assert (rescue.state.options.rank, rescue.state.options.twists) == (2, ("fog",))
    assert (rescue.meta.hinted, len(rescue.meta.calls)) == (True, 1)
    assert [seat.bot for seat in treasure.meta.seats] == [None, "novice", "expert"]
    assert play_out(rescue.state).outcome and play_out(treasure.state).outcome


async def test_the_fields_that_robin_0_3_added(tmp_path):
    """A server's folder, with a linked browser, a finished game and a closed rematch."""
    hall = Hall(shutil.copytree(FORMATS / "1-linked", tmp_path / "server"), Limits())
    player = (await hall.people.person(login_of("web", b"a cookie"))).id
    assert player == login_of("key", b"a public key")
    home = hall.people.storage(player)
    assert home.load_progress() == (Progress(puzzles_helped=("1",), puzzles_missed=("2",)), None)
    assert [result.marks for result in home.results.all()] == [["hints", "stand-in"]]
    assert home.results.is_rehearsed(new_game("treasure", seed=1))
    (kept,) = hall.people.kept(player).entries()
    assert (kept.meta.own_seat, kept.meta.hinted_seats, kept.meta.stood_in) == (1, (1,), (1,))
    (room,) = hall.closed.values()
    assert room.under_way and room.files.read(room.config).meta.players == ("", player, "")
