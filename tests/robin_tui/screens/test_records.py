"""The ending, the results and the ladder."""

import re

import pytest

from robin_tui.deals import deal_codes
from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.games import scorecard
from robin_tui.live.launcher import Launcher
from robin_tui.results import ladder
from robin_tui.session.dialogs import Play
from robin_tui.storage import Storage
from tests.robin_tui.driving import SIZES, opened, running, seated
from tests.robin_tui.screens.recorded import NAMES, fill_results, played


def at_the_end(meta=None, **options):
    state = played(**options)[-1]
    seats = ",".join(["human", *["greedy"] * (state.players - 1)])
    return seated(state, seats, NAMES[:1], **(meta or {}))


async def test_a_ranked_win_is_entered_and_the_next_rank_is_one_key_away(tmp_path):
    async with running(tmp_path, at_the_end(players=1, rank=1)) as player:
        await player.press("enter")  # One too many does nothing.
        (result,) = Storage(tmp_path).results.all()
        text = await player.text()
        assert f"Rank 2 is open for {result.leaders[0]}" in text and str(result.score) in text
        await player.press("n")
        view = player.session.update.view
        assert (view.options.rank, view.board.outlaws[0].leader.name) == (2, result.leaders[0])


async def test_the_code_on_the_screen_is_copied_and_deals_the_same_game(tmp_path):
    async with running(tmp_path, at_the_end(won=False)) as player:
        code = re.search(r"robin deal (\S+)", await player.text())[1]
        await player.press("p")
        assert player.app.clipboard == player.app.profile.parting == f"robin deal {code}"
    assert deal_codes.read(code).deal()[0] == played(won=False)[0]


async def test_the_dailys_line_is_printed_at_the_end(tmp_path):
    async with running(tmp_path, at_the_end({"daily": "2030-01-01"}, won=False)) as player:
        assert player.app.profile.parting.startswith("Robin daily 2030-01-01: ")


async def test_a_game_that_does_not_count_says_so_and_offers_a_rematch(tmp_path):
    async with running(tmp_path, at_the_end({"standing": "seeded"}, players=1)) as player:
        assert "Not counted: a chosen deal." in await player.text()
        await player.choose("Rematch")
        update = player.session.update
        assert (update.meta.standing, update.view.outcome) == ("counted", None)
    assert Storage(tmp_path).results.all() == []


async def test_the_treasure_scores_add_up(tmp_path):
    async with running(tmp_path, at_the_end(game="treasure", players=6)) as player:
        rows = re.findall(r"(\d+) +(\d+) +(\d+) +(\d+) +(\d+)  [━─]", await player.text())
        sums = [[*map(int, row)] for row in rows]
        assert [row[4] for row in sums] == sorted(player.view.outcome.scores, reverse=True)
        assert all(coins + robbed + stolen - lost == to for coins, robbed, stolen, lost, to in sums)


@pytest.mark.parametrize("size", SIZES)
async def test_the_fullest_scorecard_shows_every_band(tmp_path, size):
    ending = at_the_end({"hinted": True}, won=None, players=5, variant="rivals")
    async with running(tmp_path, ending, size) as player:
        text = await player.text()
        assert all(outlaw.leader.name in text for outlaw in player.view.board.outlaws)
        assert all(word in text for word in ("renown", "Luck", "hints", "Pass it on", "Rematch"))


async def test_the_results_show_the_grid_the_feats_and_marked_games(tmp_path):
    fill_results(tmp_path)
    async with running(tmp_path, opened("results")) as player:
        text = await player.text()
        assert re.search(r"Friar Tuck +★ +☆ +✗ +·", text) and "Feats: 3 of 12" in text
        assert "won 4 of 6" in text and "Given up: 1" in text
        await player.press("right")
        assert re.search(r"☆ Long shot .* 2020-03-03", await player.text())
        await player.press("l")
        assert re.search(r"Lost +305 .* rank 3, Friar Tuck +allies played", await player.text())


async def test_the_ladder_starts_only_an_open_rank(tmp_path):
    fill_results(tmp_path)
    async with running(tmp_path, opened("ladder")) as player:
        await player.press("right")
        assert "Win rank 3 with Friar Tuck first" in await player.text()
        await player.press("enter", "enter")
        await player.choose("Nobody")
        view = player.session.update.view
        assert (view.options.rank, view.options.players) == (3, 1)
        assert view.board.outlaws[0].leader.name == "Friar Tuck"


async def test_the_smallest_ladder_cuts_no_bane_and_no_power_short(tmp_path):
    async with running(tmp_path, opened("ladder")) as player:
        for climb in ladder.climbs([]):
            assert climb.power.sentence.split()[-1] in await player.text()
            await player.press("down")
        await player.press(*["right"] * 7)
        text = await player.text()
        assert all(bane.sentence in text for bane in ladder.banes_at(8))


async def test_the_daily_is_resumed_while_unfinished_and_counts_only_the_first_time(tmp_path):
    launcher, seen = Launcher(Storage(tmp_path), scorecard), []
    for forget in (False, True, False):
        game = launcher.daily("")
        await game.close()
        seen.append(game.meta)
        if forget:
            launcher.storage.saves.delete(game.slot.path)
    assert seen[0] == seen[1]
    assert [meta.standing for meta in seen] == ["counted", "counted", "repeat"]


async def test_with_nobody_seated_an_opening_remark_goes_with_the_next_move(tmp_path):
    async def opening(app):
        meta = SaveMeta(seat_players(["greedy"]))
        game = app.profile.launcher.starting_from(played(players=1, rank=1)[-2], meta)
        game.remark = "Said once."
        await app.follow(Play(game))

    async with running(tmp_path, opening) as player:
        await player.until(lambda: player.session.update.view.outcome)
        assert player.session.note is None
