"""Leaders, the morning's bands, recruiting and refining."""

import pytest
from msgspec.structs import replace

import engine
from engine.rescue.actions import Recruit
from engine.rescue.effects.powers import power_of
from robin_tui.drawing.spans import text_of
from robin_tui.rescue import cards
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.screens import BandScreen, LeadersScreen, RecruitScreen, RefineScreen
from robin_tui.storage.settings import Settings
from tests.engine.playing import changed, table
from tests.engine.rescue.positions import evening, new_game, villager, villagers
from tests.robin_tui.driving import alone, running
from tests.robin_tui.gallery import at


def refining(owned, day=2):
    """One player, who owns so many."""
    state = evening(day=day, players=1)
    outlaw = replace(table(state).outlaws[0], deck=(), discards=villagers(owned))
    return changed(state, outlaws=(outlaw,))


async def test_leaders_have_portraits_at_the_smallest_size(tmp_path):
    async with running(tmp_path, alone(new_game(1))) as player:
        assert isinstance(player.screen, LeadersScreen)
        assert sum("▄" in line for line in (await player.text()).splitlines()) >= 7


async def test_the_band_is_turned_card_by_card_and_the_trackers_follow(tmp_path, monkeypatch):
    monkeypatch.setattr("robin_tui.rescue.screens.band.TURN_SECONDS", 1000)
    async with running(tmp_path, alone(new_game(1)), settings=Settings()) as player:
        await player.press("enter")
        assert isinstance(player.screen, BandScreen)
        outlaw = player.view.board.outlaws[0]
        for turned in range(5):
            text = " ".join((await player.text()).split())
            assert (
                f"Wit {sum(card.wit for card in (outlaw.leader, *outlaw.drawn[:turned]))} " in text
            )
            assert text.count("░" * 13 + "│") // 8 == 4 - turned
            player.screen.turn_one()


async def test_recruiting_shows_the_deck_and_what_a_card_does_to_the_best_four(tmp_path):
    state = evening([villager("Giant", brawn=20), villager("Nobody")], players=1)
    async with running(tmp_path, alone(state)) as player:
        assert isinstance(player.screen, RecruitScreen)
        text = await player.text()
        assert all(card.name in text for card in table(state).outlaws[0].villagers)
        best = next(line for line in text.splitlines() if "Best four" in line)
        before, after = map(int, best.partition("Brawn ")[2].split()[0:3:2])
        assert 15 <= after - before <= 20
        await player.press("right")
        assert "no better" in await player.text()


@pytest.mark.parametrize(("owned", "day", "picks"), [(11, 2, 8), (10, 4, 4), (6, 4, 4)])
async def test_in_refining_enter_always_keeps(tmp_path, owned, day, picks):
    async with running(tmp_path, alone(refining(owned, day))) as player:
        assert isinstance(player.screen, RefineScreen)
        for count in range(1, picks + 1):
            chosen = player.screen.aim.option.action.name
            await player.press("enter")
            assert len(player.screen.kept) == count and player.screen.marks[chosen] == "picked"
        assert player.selected == "Keep these"
        kept = player.screen.kept
        await player.press("enter")
        assert player.view.board.outlaws[0].villagers == tuple(sorted(kept))
        assert len(kept) == {2: 8, 4: 4}[day]


async def test_refining_needs_no_key_if_nothing_must_go(tmp_path):
    async with running(tmp_path, alone(refining(8))) as player:
        assert player.view.board.day == 3


async def test_refining_can_be_filled_in_and_then_changed(tmp_path):
    async with running(tmp_path, alone(refining(9))) as player:
        await player.press("a", "up", "right", "right", "enter")
        assert "Let one go first" in await player.text()
        await player.press("left", "enter")
        assert len(player.screen.kept) == 7 and "dropped" not in player.screen.marks.values()


async def test_a_save_from_the_middle_of_refining_goes_on(tmp_path):
    async with running(tmp_path, alone(refining(10).apply("keep Villager 3"))) as player:
        assert player.screen.marks == {"Villager 3": "picked"}
        await player.press("a", "enter")
        assert player.view.board.day == 3


@pytest.mark.parametrize("day", [2, 4])
async def test_filling_in_keeps_the_best_four(tmp_path, day):
    """The leader's power makes the humbler cards the better ones."""
    golds = [villager(f"Gold {n}", "gold", brawn=5) for n in range(8)]
    humble = [villager(f"Bronze {n}", brawn=4) for n in range(2)]
    state = refining(0, day)
    outlaw = table(state).outlaws[0]
    leader = replace(outlaw.leader, power="humble-flock")
    outlaw = replace(outlaw, leader=leader, discards=(*golds, *humble))
    async with running(tmp_path, alone(changed(state, outlaws=(outlaw,)))) as player:
        await player.press("a")
        assert set(humble) <= set(player.screen.kept)


@pytest.mark.parametrize("size", cards.LEADERS)
def test_a_leaders_card_has_all_of_their_power(size):
    board = table(engine.new_game("rescue", 1, 1, powers=True, open_draft=True))
    leaders = cards_on_offer(board)
    assert len(leaders) == 8
    for leader in leaders:
        words = " ".join(map(text_of, cards.draw(leader, size))).split()
        assert set(power_of(leader).sentence.split()) <= set(words)


async def test_down_goes_to_the_card_below_before_it_goes_to_pass(tmp_path):
    many = at(lambda board: board.phase == "recruit" and len(board.rescued) > 3, "rescue", 2)
    async with running(tmp_path, many, (44, 30)) as player:
        await player.text()
        first = player.screen.cursor.option
        await player.press("down")
        assert isinstance(player.screen.cursor.option.action, Recruit)
        await player.press("up")
        assert player.screen.cursor.option == first
