"""Playing the treasure game by its keys."""

from fractions import Fraction

import engine
from engine.advice import Advice, Plan
from engine.treasure.actions import Steal
from engine.treasure.cards import outright
from robin_tui.treasure.spotting import chance_of_block
from tests.engine.treasure.positions import acting, cards, position
from tests.robin_tui.driving import running, seated

NAMES = ["Marian", "John"]


async def test_the_table_spots_runs_sets_and_the_open_cards_that_complete_them(tmp_path):
    state = position("gems 1 2 3 7, gold 5 6 7", open="gold 4, insignia 7, insignia 1")
    async with running(tmp_path, seated(state, "human,greedy,greedy")) as player:
        text = await player.text()
    assert text.count("═run═") == 6
    assert "◀ run 4-5-6" in text
    assert "◀ set of 7s" in text
    assert text.count("◀") == 2


async def test_a_theft_says_whether_it_can_be_blocked(tmp_path):
    state = acting("gems 7 7, gold 7, insignia 7", loose={1: "gold 9"})
    async with running(tmp_path, seated(state, "human,greedy,greedy")) as player:
        await player.press("right")
        assert "unless blocked by any 7" in await player.text()
        await player.press("left")
        assert "It cannot be blocked" in await player.text()
        await player.press("enter", "enter")
        assert player.view.board.players[0].loose == cards("gold 9")


def test_the_chance_of_a_block_is_the_share_of_deals_that_allow_one():
    view = engine.new_game("treasure", 3, seed=4, first=0).view(0)
    deals = [view.sample(seed).view(1).hand for seed in range(1500)]
    share = Fraction(sum(any(card.value == 5 for card in hand) for hand in deals), len(deals))
    assert abs(chance_of_block(view, 1, 5) - share) < 0.04


async def test_a_curtain_covers_the_change_to_the_defender_and_back(tmp_path):
    state = acting("gems 7 7 7 2", hands={1: "insignia 4"}, loose={1: "gold 9"}, open="gold 1")
    async with running(tmp_path, seated(state, "human,human,greedy", NAMES)) as player:

        async def showing():
            text = await player.text()
            return {name for name, card in (("Marian", "2 ♦"), ("John", "4 ♛")) if card in text}

        assert await showing() == set()
        await player.press("enter")
        assert await showing() == {"Marian"}
        await player.press("enter")
        for key in ("h", "u", "right", "left"):
            await player.press(key)
            assert await showing() == set()
        assert "Pass the keyboard to John" in await player.text()
        await player.press("enter")
        assert await showing() == {"John"}
        assert "John: block Marian's theft?" in await player.text()
        await player.press("enter")
        assert await showing() == set()
        await player.press("enter")
        assert await showing() == {"Marian"}


async def test_the_score_adds_up_shows_the_seed_at_last_and_offers_a_rematch(tmp_path):
    state, bot = engine.new_game("treasure", 3, seed=987654), engine.new_bot("treasure", "greedy")
    while state.outcome is None:
        state = state.apply(bot.choose(state.view(state.to_act)))
    async with running(tmp_path, seated(state, "human,greedy,greedy", NAMES)) as player:
        text = await player.text()
        row = next(row for row in text.splitlines() if "Marian   " in row)
        coins, robbed, stolen, lost, score = (int(w) for w in row.split() if w.isdigit())
        assert coins + robbed + stolen - lost == score == state.outcome.scores[0]
        assert "Seed 987654" in text
        await player.choose("Rematch")
        assert player.view.outcome is None
        assert player.game.news.meta.names[:2] == tuple(NAMES)


async def test_a_hint_that_names_two_thefts_is_whole_in_the_smallest_window(tmp_path, monkeypatch):
    state = acting("gems 9, gold 9, insignia 9 9", loose={1: "gold 6", 2: "gems 4"})
    thefts = [action for action in state.view(0).legal if isinstance(action, Steal)]
    best = next(theft for theft in thefts if not outright(theft.cards))
    other = next(theft for theft in thefts if theft.victim != best.victim)
    advice = Advice(Plan((best,), 0.4), Plan((other,), 0.36))
    monkeypatch.setattr("robin_tui.live.seat_client.advise", lambda view: advice)
    async with running(tmp_path, seated(state, "human,greedy,greedy")) as player:
        await player.press("h")
        words = " ".join((await player.text()).replace("│", " ").split())
    assert (
        "Next best: steal from Isolde with three 9s. You would win about 40% against 36%." in words
    )
