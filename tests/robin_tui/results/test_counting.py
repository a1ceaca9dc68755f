"""A result says what happened: which games count, and with which marks."""

import shutil
import time
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

import engine
from engine import Options
from robin_tui.deals import deal_codes
from robin_tui.deals.catalogue import GameRequest, daily_order, today, usual_seats
from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.games import scorecard
from robin_tui.live.launcher import COPY, OTHER_DAY, REHEARSED, REPEAT, Launcher
from robin_tui.results import entering, tallies
from robin_tui.results.report import finish
from robin_tui.storage import Storage
from robin_tui.storage.results import Result
from robin_tui.text.dates import DAY, Ages
from robin_tui.text.errors import RobinError
from tests.engine.playing import play_out
from tests.robin_tui.driving import opened, running
from tests.robin_tui.results.test_endings import finished
from tests.robin_tui.storage.games import another, saved

SOLO = Options("rescue", 1, variant="short")


def report_of(launcher, save):
    card = scorecard(save.state, save.meta.names, save.meta.people)
    return finish(save.state, save.meta, save.meta.people, card, launcher.storage.results)


@pytest.fixture
def launcher(tmp_path, quick_hints):
    return Launcher(Storage(tmp_path), scorecard)


async def left(game):
    await game.close()
    return game.slot.path


async def played(game):
    """To its end in one write. Returns its save."""
    await game.save(play_out(game.store.state, "greedy"), game.meta)
    return await left(game)


def note(launcher, path):
    save = launcher.read(path)
    return report_of(launcher, save).note


async def test_a_second_try_at_the_daily_is_announced_and_spoils_a_first_that_comes_back(launcher):
    first = launcher.daily("")
    assert not first.remark
    deleted = launcher.storage.saves.delete(await left(first))
    second = launcher.daily("")
    assert second.remark == REPEAT
    await played(second)
    first = launcher.resume(deleted)
    assert first.remark == REPEAT
    assert "not the first try" in note(launcher, await played(first))
    assert launcher.storage.results.all() == []


async def test_a_daily_that_is_refused_for_want_of_room_is_not_a_try(tmp_path):
    launcher = Launcher(Storage(tmp_path, max_saves=1), scorecard)
    path = saved(launcher.storage.saves, 1)
    with pytest.raises(RobinError, match="Delete one first"):
        launcher.daily("")
    launcher.delete(path)
    assert launcher.daily("").meta.standing == "counted"


async def test_a_save_tells_of_a_first_try_whose_note_was_lost(launcher):
    await played(launcher.daily(""))
    (launcher.storage.results.folder / f"daily-{today()}").unlink()
    assert launcher.daily("").meta.standing == "repeat"


@pytest.mark.parametrize("copy_is_played", [False, True])
async def test_playing_a_copy_of_the_daily_ends_its_first_try(launcher, copy_is_played):
    original = await left(launcher.daily(""))
    copy = launcher.resume(launcher.storage.saves.copy(original))
    await (played if copy_is_played else left)(copy)
    game = launcher.daily("")
    assert (game.slot.path, bool(game.remark)) == (original, copy_is_played)
    await played(game)
    assert len(launcher.storage.results.all()) == (not copy_is_played)


async def test_the_dailys_cards_at_another_table_end_its_first_try(launcher):
    elsewhere = replace(daily_order(today()), seats=seat_players(["human"] * 3))
    assert "chosen deal" in note(launcher, await played(launcher.new(elsewhere)))
    assert launcher.daily("").remark == REPEAT


async def test_playing_a_copy_marks_any_other_game_but_practice_afterwards_does_not(launcher):
    saves, request = launcher.storage.saves, GameRequest(SOLO, usual_seats(SOLO))
    rehearsed, clean = [await left(launcher.new(request)) for _ in range(2)]
    copies = [saves.copy(rehearsed), saves.copy(clean)]
    await played(launcher.resume(copies[0]))
    game = launcher.resume(rehearsed)
    assert game.remark == REHEARSED
    await played(game)
    await played(launcher.resume(clean))
    await played(launcher.resume(copies[1]))
    assert [result.marks for result in launcher.storage.results.all()] == [["rehearsed"], []]
    assert [note(launcher, rehearsed), note(launcher, clean)] == [
        "Marked in your results: rehearsed.",
        "",
    ]


async def test_a_backup_under_a_shorter_name_is_the_copy_and_says_so(launcher):
    original = await left(launcher.daily(""))
    backup = Path(shutil.copy(original, original.with_name("a.json")))
    game = launcher.resume(original)
    assert (game.meta.standing, game.remark) == ("counted", "")
    assert launcher.resume(backup).remark == COPY


def test_of_two_results_for_one_days_deal_only_the_first_counts(launcher):
    for id, hour in (("second", 14), ("first", 9)):
        ended = f"2020-01-01T{hour:02}:00:00Z"
        launcher.storage.results.add(Result(id, "rescue", "", None, (), True, ended, "2020-01-01"))
    assert [result.id for result in launcher.storage.results.all()] == ["first"]


async def test_an_old_copy_of_a_game_that_has_its_result_is_practice(launcher):
    path = await left(launcher.new(GameRequest(SOLO, usual_seats(SOLO))))
    early = path.read_bytes()
    await played(launcher.resume(path))
    path.write_bytes(early)
    assert launcher.resume(path).meta.standing == "practice"


@pytest.mark.parametrize("way", ["resume", "read", "delete"])
def test_a_result_that_a_crash_cut_off_follows_from_its_save(launcher, way):
    state = finished(True)
    with closing(launcher.storage.saves.create("rescue")) as slot:
        slot.write(state, SaveMeta(usual_seats(state.options)), made_at=DAY)
    getattr(launcher, way)(slot.path)
    (result,) = launcher.storage.results.all()
    assert (result.won, result.moment) == (True, DAY) and "lone-outlaw" in result.feats


def test_a_look_at_somebody_elses_save_enters_nothing(launcher, tmp_path):
    launcher.read(saved(Storage(tmp_path / "friend").saves, 100_000))
    assert launcher.storage.results.all() == []


@pytest.mark.parametrize(
    ("options", "marked"),
    [
        ({"game": "treasure"}, [True, False, False]),
        ({"variant": "rivals"}, [True, False, False]),
        ({"variant": "sheriff"}, [True, True, False]),
        ({}, [True, True, True]),
    ],
)
def test_a_hint_marks_only_the_side_that_took_it(options, marked):
    state = play_out(engine.new_game(**{"game": "rescue", "players": 3, "seed": 1} | options))
    meta = SaveMeta(seat_players(["human"] * 3))

    def hinted(meta):
        cards = {(seat,): scorecard(state, meta.names, (seat,)) for seat in range(3)}
        return [entering.result_of(state, meta, *each).hinted for each in cards.items()]

    assert hinted(meta.hinting([0])) == marked
    assert hinted(replace(meta, hinted=True).hinting([0])) == [True] * 3  # It does not say who.


async def test_an_unfinished_game_is_shown_beside_the_wins(tmp_path):
    storage = Storage(tmp_path)
    for day in (1, 3):
        storage.results.add(
            Result(str(day), "treasure", "normal", None, (), True, f"2020-01-0{day}")
        )
    saved(storage.saves, 9, at=1577966400)  # 2 January.
    saved(storage.saves, 2, meta=another("barely begun"))
    saved(storage.saves, 9, meta=another("practice", standing="practice"))
    pages = tallies.pages(tallies.History.read(storage))
    assert pages["Robin Hood"][0] == "All games: won 2 of 2, 1 unfinished."
    outcomes = [line.partition(": ")[2] for line in pages["Latest games"]]
    assert outcomes == ["Won.", "Unfinished.", "Won."]
    async with running(tmp_path, opened("results")) as player:
        assert "won 2 of 2, 1 unfinished" in await player.text()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs a time zone that can be set")
def test_a_result_has_the_players_date_or_on_a_server_its_age():
    evening = Result("a", "rescue", "normal", None, (), True, "2020-06-02T03:00:00+00:00")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "PST8PDT")
        patch.setattr(time, "time", lambda: evening.moment + 7300)
        time.tzset()
        days = [tallies.History().day_of(evening), tallies.History(dates=Ages()).day_of(evening)]
    time.tzset()
    assert days == ["2020-06-01", "2 hours ago"]


async def test_a_dailys_line_deals_that_day_and_counts_only_today(launcher):
    save = launcher.read(await played(launcher.daily("")))
    line = report_of(launcher, save).daily_line
    friend = Launcher(Storage(launcher.storage.root / "friend"), scorecard)
    game = friend.new(deal_codes.find(f"Beat this! {line}", []))
    assert (game.meta.standing, game.store.state.seed) == ("counted", save.state.seed)
    past = friend.new(deal_codes.read("Robin daily 2020-01-01"))
    assert (past.meta.standing, past.remark) == ("seeded", OTHER_DAY)
    for wrong, cause in (
        ("Robin daily 2999-01-01", "not been dealt yet"),
        ("Robin daily 2020-02-30", "no such day"),
        (f"{line[:-7]}000000]", "other cards"),
    ):
        with pytest.raises(RobinError, match=cause):
            deal_codes.read(wrong)


async def test_a_second_try_is_in_sight_at_the_players_first_decision(launcher):
    launcher.storage.saves.delete(await left(launcher.daily("")))
    async with running(launcher.storage.root, opened("daily")) as player:
        assert player.session.update.deciding
        assert "not your first try" in await player.text()
