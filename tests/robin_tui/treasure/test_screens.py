"""Playing the treasure game by its keys."""

from fractions import Fraction

import pytest

import engine
from engine.treasure.actions import Loot, Steal
from robin_tui.drawing.spans import text_of, width_of
from robin_tui.storage.settings import Settings
from robin_tui.terminal.abilities import Abilities
from robin_tui.treasure.beats import beats
from robin_tui.treasure.screens.theft import TheftScreen
from robin_tui.treasure.screens.turn import TurnScreen
from robin_tui.treasure.spotting import chance_of_block
from robin_tui.treasure.widgets.hand import Hand
from robin_tui.treasure.widgets.hideouts import Hideouts
from robin_tui.treasure.widgets.hoard import Hoard, inside
from robin_tui.treasure.wording.log import short
from tests.engine.treasure.positions import acting, cards, position
from tests.robin_tui.driving import SIZES, running, seated

NAMES = ["Marian", "John"]
ALONE = "human,greedy,greedy"
SEVENS = "gems 7, gold 7, insignia 7"


def shown(player, widget):
    return "\n".join(map(text_of, player.screen.query_one(widget).picture))


async def click_on(player, widget, text):
    rows = shown(player, widget).splitlines()
    y = next(y for y, row in enumerate(rows) if text in row)
    await player.pilot.click(widget, offset=(rows[y].index(text), y))
    await player.settle()
    await player.text()


async def test_the_table_spots_runs_sets_and_the_open_cards_that_complete_them(tmp_path):
    state = position("gems 1 2 3 7, gold 5 6 7 9 9 9", open="gold 4, insignia 7, insignia 1")
    async with running(tmp_path, seated(state, ALONE)) as player:
        text = await player.text()
        *_, feet, brackets = shown(player, Hand).splitlines()
    assert [len(bracket) for bracket in brackets.replace(" run ", "═" * 5).split()] == [21, 21]
    assert feet.count(" set ") == 3
    assert "4●: run 4-5-6" in text
    assert "7♛: set of 7s" in text
    assert "1♛:" not in text


async def test_a_theft_says_whether_it_can_be_blocked_and_has_a_screen_of_its_own(tmp_path):
    state = acting("gems 7 7, gold 7, insignia 7", loose={1: "gems 2, gold 9"})
    async with running(tmp_path, seated(state, ALONE)) as player:
        await player.press("right")
        assert "unless blocked by any 7" in await player.text()
        await player.press("left")
        assert "It cannot be blocked" in await player.text()
        await player.press("enter")
        assert type(player.screen) is TheftScreen
        assert player.selected == "loot gold 9"
        await player.press("enter")
        assert type(player.screen) is TurnScreen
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
            return {name for name, card in (("Marian", "2♦"), ("John", "4♛")) if card in text}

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


async def test_a_blocked_thief_sees_the_card_that_blocked_and_gives_one_up(tmp_path, quick_hints):
    state = acting("gems 7 7, gold 7", hands={1: "insignia 7"}, loose={1: "gold 9"})
    async with running(tmp_path, seated(state, ALONE)) as player:
        await player.press("enter")
        assert "Blocked with Insignia 7!" in await player.text()
        await player.choose("7●")
        assert player.view.hand == cards("gems 7 7")


async def test_the_letter_keys_open_the_sheets_and_end_the_turn(tmp_path):
    async with running(tmp_path, seated(acting("gems 1 2 3"), ALONE)) as player:
        for key, words in (("d", "discard pile"), ("g", "unseen in a hand"), ("p", "go into a")):
            await player.press(key)
            assert words in await player.text()
            await player.press("enter")
        assert player.selected == "rob up to gems 3"
        await player.press("e")
        assert player.selected == "end turn"


async def test_the_mouse_chooses_the_victim_and_the_loot(tmp_path):
    state = acting(SEVENS, loose={1: "gold 9", 2: "gems 2, gold 4"})
    async with running(tmp_path, seated(state, ALONE), SIZES[1]) as player:
        await player.press("enter")
        await player.text()
        for text in ("Isolde", "Isolde", "2♦", "2♦"):
            await click_on(player, Hideouts, text)
        assert player.view.board.players[0].loose == cards("gems 2")


def test_a_stolen_treasure_is_in_neither_hideout_until_the_thief_is_home():
    state = acting(SEVENS, loose={1: "gold 9"}).apply(Steal(1, *sorted(cards(SEVENS))))
    after = state.apply(Loot(*cards("gold 9")))
    *running_home, home = beats(state.view(2), after.view(2), ["A", "B", "C"])
    along = [next(iter(beat.marks)).along for beat in (*running_home, home)]
    assert along == sorted(set(along))
    assert (along[0], along[-1]) == (0, 1)
    assert {player.loose for beat in running_home for player in beat.view.board.players} == {()}
    assert home.view == after.view(2)
    assert sum(beat.seconds for beat in (*running_home, home)) < 1


@pytest.mark.parametrize("abilities", [Abilities("true", True), Abilities("none", False)])
async def test_the_thief_is_seen_to_run_and_the_game_goes_on(tmp_path, abilities, monkeypatch):
    monkeypatch.setattr("robin_tui.session.reveals.Reveals.run", lambda self, following: None)
    state = acting(f"{SEVENS}, gems 1 2 3", loose={1: "gold 9"})
    state = state.apply(Steal(1, *sorted(cards(SEVENS))))
    options = {"settings": Settings(animation=True), "abilities": abilities}
    async with running(tmp_path, seated(state, ALONE), **options) as player:
        await player.press("enter")
        frames = []
        while player.session.reveals.current:
            await player.text()
            frames.append(str(player.screen.query_one("Raid").picture))
            player.session.reveals.advance()
            await player.drain()
        assert len(set(frames)) == len(frames) > 4
        assert type(player.screen) is TurnScreen
        assert "+9" in await player.text()


FULL = {"loose": "gems 8 9, gold 8 9, insignia 8 9", "safe": "gems 1 2 3, gold 1 2 3"}


@pytest.mark.parametrize("pictured", [True, False])
def test_a_full_hideout_names_every_loose_treasure_in_any_frame(pictured):
    seat = position(loose={0: FULL["loose"]}, safe={0: FULL["safe"]}).view(0).board.players[0]
    for width in (16, 18, 24, 38, 64):
        for height in (4, 5, 8, 10, 21):
            block = inside(Hoard(seat), 0, True, pictured, width, height)
            text = "\n".join(map(text_of, block))
            assert len(block) == height
            assert max(map(width_of, block)) <= width
            assert all(short([card]) in text for card in seat.loose)
            assert text.count("]") == 2


@pytest.mark.parametrize("height", [4, 6, 13])
async def test_six_seats_all_show_in_the_least_room(tmp_path, height):
    loose = {seat: f"gems {seat + 1}, gold {seat + 1}" for seat in range(6)}
    state = position("insignia 1", loose=loose, players=6, marian=5)
    names = ["Ann", "Bo[/]", "王小明", "Di", "Ed", "Flo"]
    async with running(tmp_path, seated(state, "human" + ",greedy" * 5, names)) as player:
        block = player.screen.query_one(Hideouts).paint(80 if height < 13 else 120, height)
        text, names = "\n".join(map(text_of, block)), player.screen.seating.names
    assert len(block) <= height
    for seat in range(6):
        assert names[seat] in text
        assert f"{seat + 1}♦" in text
    assert "Marian" in text


@pytest.mark.parametrize("size", [(80, 24), (110, 34), (120, 36), (48, 44)])
async def test_marian_leaves_her_seats_count_of_cards_in_sight(tmp_path, size):
    hoard = {"loose": {5: FULL["loose"]}, "safe": {5: FULL["safe"]}, "coins": {5: 12}}
    state = position("insignia 1", hands={5: "gems 4 5 6 7"}, players=6, marian=5, **hoard)
    async with running(tmp_path, seated(state, "human" + ",greedy" * 5), size) as player:
        await player.text()
        assert "Marian" in shown(player, Hideouts) and "4 cards" in shown(player, Hideouts)


async def test_the_last_turn_is_called_so(tmp_path):
    state = acting("gems 1 2 3", open="", deck="", last_deck=True)
    async with running(tmp_path, seated(state, ALONE)) as player:
        assert "Last turn" in (await player.text()).splitlines()[0]


@pytest.mark.parametrize("size", [(44, 30), (44, 50)])
async def test_a_narrow_window_names_every_card_of_the_fullest_hand(tmp_path, size):
    state = acting("gems 1 2 3 4 5 6, gold 7 8, insignia 1 2 9")
    async with running(tmp_path, seated(state, ALONE), size) as player:
        await player.text()
        beside_a_pointer = player.screen.query_one(Hand).paint(42, 6)
        for text in (shown(player, Hand), text_of(beside_a_pointer[0])):
            assert all(short([card]) in text for card in player.view.hand)
