"""`h` then Enter, repeated, finishes any game."""

import pytest

import engine
from robin_tui.screens.ending import EndingScreen
from robin_tui.storage import Storage
from robin_tui.storage.settings import Settings
from tests.monkey import sample
from tests.robin_tui.driving import running, seated

TABLES = [
    *(("rescue", None, ",".join(["human", *["greedy"] * bots])) for bots in (0, 2, 4)),
    ("rescue", "short", "human,human"),
    ("rescue", "rivals", "human,greedy"),
    ("rescue", "sheriff", "human,human"),
    *(("treasure", None, ",".join(["human", *["greedy"] * bots])) for bots in (2, 5)),
]


@pytest.mark.parametrize(("game", "variant", "seats"), sample(TABLES, 3))
async def test_following_the_hints_finishes_and_is_recorded(
    tmp_path, quick_hints, game, variant, seats
):
    state = engine.new_game(game, len(seats.split(",")), seed=11, variant=variant)
    async with running(tmp_path, seated(state, seats)) as player:
        await player.follow_hints()
        await player.press("h", "enter", "enter")
        assert isinstance(player.screen, EndingScreen)
        outcome = player.view.outcome
    storage = Storage(tmp_path)
    (entry,), (result,) = storage.saves.list(), storage.results.all()
    assert storage.saves.read(entry.path).state.outcome == outcome
    assert result.won == any(seat in outcome.winners for seat in entry.meta.people)


async def test_a_newcomer_starts_at_the_tutorial_and_new_game_needs_only_enter(tmp_path):
    async with running(tmp_path) as player:
        assert "Tutorial ← New? Start here" in str(player.app.focused.highlighted_option.prompt)
        await player.press("up", "enter", "enter", "enter")
        assert "the bands gather" in await player.text()
        await player.press("enter")
        assert player.view.board.phase == "turn"
        assert [seat.bot for seat in player.session.update.meta.seats] == [None, "greedy", "greedy"]
        await player.press("m")
        await player.choose("Leave")
        await player.until(lambda: player.screen.options[0].id == "continue")
        assert "Start here" not in await player.text()


async def test_a_hint_holds_up_no_bot_that_cannot_be_called_to(tmp_path):
    state = engine.new_game("treasure", 3, seed=5, first=1)
    opening, slow = seated(state, "human,greedy,greedy"), Settings(pace="slow")
    async with running(tmp_path, opening, settle=False, settings=slow) as player:
        player.send("h")
        await player.drain()
        assert not player.session.paused
