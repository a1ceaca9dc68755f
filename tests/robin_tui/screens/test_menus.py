"""Set-up, loading, settings, the daily deal and the results."""

import shutil
from contextlib import closing

import pytest

import engine
from engine.rescue.packs import BUILT_IN
from robin_tui.catalogue import daily_order
from robin_tui.live.launcher import Launcher, daily_result
from robin_tui.screens.results import daily_streak, streaks
from robin_tui.seating import SaveMeta, seat_players
from robin_tui.storage import Storage
from robin_tui.storage.results import Result
from tests.robin_tui.driving import running, seated


async def to_row(player, label):
    for _ in range(20):
        if player.page.row.label.strip() == label:
            return
        await player.press("down")
    raise AssertionError(label)


def saved(home, moves=2, **label):
    state = engine.new_game("treasure", 3, seed=1, first=0)
    with closing(Storage(home).saves.create("treasure")) as slot:
        for _ in range(moves):
            state = state.apply(state.legal_actions()[-1])
            slot.write(state, SaveMeta(seat_players(["human"] * 3), **label))
    return slot.path


def finished(game="rescue", players=3, seed=1):
    state, bot = engine.new_game(game, players, seed), engine.new_bot(game, "random")
    while state.outcome is None:
        state = state.apply(bot.choose(state.view(state.to_act)))
    return state


async def test_every_choice_of_the_set_up_reaches_the_game(tmp_path):
    shutil.copytree(BUILT_IN, tmp_path / "packs" / "mine")
    async with running(tmp_path) as player:
        await player.choose("New game")
        for label, keys in {
            "Variant": ["right"],
            "Difficulty": ["right"],
            "Seats": ["left"],
            "Seat 1": [*"x[/] q", "z", "backspace"],
            "Seat 2": ["right"],
            "Who starts": ["left"],
            "Leaders": ["right"],
            "Cards": ["right"],
            "Seed": [*"42"],
        }.items():
            await to_row(player, label)
            await player.press(*keys)
        assert player.page.order().pack == tmp_path / "packs" / "mine"
        await player.press("enter")
        options, label = player.view.options, player.game.news.meta
    assert (options.variant, options.difficulty, options.players) == ("short", "hard", 2)
    assert (options.first, options.open_draft) == (1, True)
    assert [(seat.name, seat.bot) for seat in label.seats] == [("x[/] q", None), ("Bram", "expert")]
    assert label.standing == "seeded"


async def test_a_bad_seed_or_pack_is_explained_and_the_form_is_kept(tmp_path):
    (tmp_path / "packs" / "empty").mkdir(parents=True)
    async with running(tmp_path) as player:
        await player.choose("New game")
        await to_row(player, "Seed")
        await player.press("x", "enter")
        assert "A seed is a whole number, not 'x'" in await player.text()
        await player.press("backspace", "up", "right", "enter")
        assert "cards.csv" in await player.text()


async def test_a_save_is_renamed_copied_and_deleted_only_after_asking(tmp_path):
    saved(tmp_path)
    saves = Storage(tmp_path).saves
    async with running(tmp_path) as player:
        await player.choose("Load")
        await player.press("right", "right", "enter", *"../[b]", "enter", "c")
        assert [entry.meta.title for entry in saves.list()] == ["../[b]"] * 2
        assert (await player.text()).count("../[b]") == 2
        await player.press("x", "enter")
        assert len(saves.list()) == 2
        await player.press("x", "down", "enter")
        assert [entry.meta.standing for entry in saves.list()] == ["counted"]
        await player.press("enter")
        assert player.view.board.turn == 2


@pytest.mark.parametrize(
    "damage", [lambda t: t[:900], lambda t: t.replace('"stock": 27', '"stock": 28')]
)
async def test_a_damaged_save_is_named_left_alone_and_its_last_good_copy_offered(tmp_path, damage):
    path = saved(tmp_path)
    path.write_text(broken := damage(path.read_text()))
    async with running(tmp_path) as player:
        await player.choose("Load")
        if player.page.entries[0].status == "ok":
            await player.press("enter")
        assert f"Cannot open {path.name}" in await player.text()
        await player.press("enter", "enter")
        assert player.view.board.turn == 1
    assert path.read_text() == broken


async def test_a_save_whose_moves_no_longer_replay_goes_on_and_says_so(tmp_path):
    path = saved(tmp_path)
    path.write_text(path.read_text().replace('"take ', '"loot '))
    async with running(tmp_path) as player:
        await player.choose("Continue")
        assert "no longer replay" in await player.text()
        assert player.view.board.turn == 2


async def test_settings_apply_at_once_and_are_kept(tmp_path):
    async with running(tmp_path, settings=None) as player:
        await player.choose("Settings")
        await player.press("right", "down", "right")
        assert (await player.text()).isascii()
        await to_row(player, "Your name")
        await player.press(*"Maud", "enter")
    settings, _ = Storage(tmp_path).load_settings()
    assert (settings.theme, settings.ascii, settings.name) == ("light", True, "Maud")


@pytest.mark.parametrize(
    ("standing", "count"), [("counted", 1), ("seeded", 0), ("practice", 0), ("repeat", 0)]
)
async def test_only_a_counted_game_enters_the_results_and_only_once(tmp_path, standing, count):
    async with running(
        tmp_path, seated(finished(), "human,greedy,greedy", standing=standing)
    ) as player:
        await player.press("q", "l", "enter", "q", "r")
        assert ("won 0 of 1" in await player.text()) == bool(count)
    assert len(Storage(tmp_path).results.all()) == count


def test_a_date_gives_everyone_the_same_deal_and_another_date_another():
    first, again, next_day = (
        daily_order(date, name).deal()[0].position
        for date, name in (("2030-01-01", "A"), ("2030-01-01", "B"), ("2030-01-02", "A"))
    )
    assert first == again != next_day


async def test_the_daily_is_resumed_while_unfinished_and_counts_only_the_first_time(tmp_path):
    tables, seen = Launcher(Storage(tmp_path)), []
    for forget in (False, True, False):
        table = tables.daily("")
        await table.close()
        seen.append(table.meta)
        if forget:
            tables.storage.saves.delete(table.slot.path)
    assert seen[0] == seen[1]
    assert [label.standing for label in seen] == ["counted", "counted", "repeat"]


def test_a_dailys_result_names_the_date_and_the_card_set():
    view = finished().view(0)
    text = daily_result(view, SaveMeta(seat_players(["human"] * 3), daily="2030-01-01"))
    assert text.startswith(f"Robin daily 2030-01-01 [{view.options.cards}]: Robin stays in prison")


def test_streaks():
    def results(wins):
        return [
            Result(str(day), "rescue", "normal", None, (), won == "W", "", f"2030-01-0{day}")
            for day, won in enumerate(wins, 1)
        ]

    assert streaks(results("WWWLW")) == (1, 3)
    assert streaks(results("WL")) == (0, 1)
    assert [daily_streak(results("WLW"), f"2030-01-0{day}") for day in (3, 4, 5)] == [3, 3, 0]
