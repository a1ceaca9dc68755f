"""Browsing the cards."""

import shutil

import pytest

from engine.rescue.cards import COLOURS
from engine.rescue.packs import BUILT_IN, built_in
from robin_tui.drawing.spans import text_of
from robin_tui.gallery.widgets import CloseUp, Wall
from robin_tui.screens.title import TitleScreen
from robin_tui.terminal.abilities import Abilities
from tests.robin_tui.driving import SIZES, opened, running


async def gallery(app):
    await opened("cards")(app)


def words(block):
    return " ".join(" ".join(map(text_of, block)).replace("│", " ").split())


async def test_every_card_of_both_games_is_there_and_whole_in_the_smallest_window(tmp_path):
    async with running(tmp_path, gallery) as player:
        await player.text()
        exhibits, close_up = player.screen.exhibits, player.screen.query_one(CloseUp)
        for exhibit in exhibits:
            close_up.set_reactive(CloseUp.chosen, exhibit)
            block = close_up.paint(*close_up.size)
            assert len(block) <= close_up.size.height
            for part in (exhibit.name, exhibit.remark, words(exhibit.power)):
                assert part in words(block)
    names = [exhibit.name for exhibit in exhibits]
    assert set(names) > {card.name for card in built_in().cards}
    people = [card for card in built_in().cards if card.kind not in COLOURS]
    ranks, greenwood, treasures = 6, 36 + 10 + 4 + 12, 27
    assert len(names) == len(people) + ranks + greenwood + treasures
    assert all(exhibit.power for exhibit in exhibits if exhibit.kind == "Leader")


@pytest.mark.parametrize("size", SIZES[:2])
async def test_the_keys_go_round_the_wall_and_keep_the_chosen_card_in_sight(tmp_path, size):
    async with running(tmp_path, gallery, size) as player:
        for key, place in (
            ("right", "Leaders: 2 of 8"),
            ("down", "Leaders: 6 of 8"),
            ("down", "Villagers: 2 of 40"),
            ("tab", "Bronze: 1 of 22"),
            ("left", "Villagers: 40 of 40"),
            ("end", "Treasures: 27 of 27"),
            ("right", "Leaders: 1 of 8"),
            ("shift+tab", "Treasures: 1 of 27"),
        ):
            await player.press(key)
            assert place in await player.text()
            first = player.screen.chosen.name.split()[0]
            assert f"▶{first}" in words(player.screen.query_one(Wall).picture)
        await player.press("enter")
        await player.choose("Leave")
        assert isinstance(player.screen, TitleScreen)


async def test_without_pictures_each_card_says_what_it_brings(tmp_path):
    async with running(tmp_path, gallery, abilities=Abilities("none", False)) as player:
        await player.text()
        wall = player.screen.query_one(Wall).picture
    assert not any("px:" in span.role for spans in wall for span in spans)
    assert "Brawn 6" in words(wall)


async def test_a_pack_shows_its_own_cards_and_a_faulty_one_says_why_not(tmp_path):
    for name, card in (("good", "leader,Zoe [/]Baker"), ("bad", "lader,Zoe")):
        folder = shutil.copytree(BUILT_IN, tmp_path / "packs" / name)
        sheet = (folder / "cards.csv").read_text().replace("leader,Maid Marian", card)
        (folder / "cards.csv").write_text(sheet)
    async with running(tmp_path, gallery) as player:
        await player.press("p")
        await player.choose("bad")
        await player.until(lambda: player.screen.query("Box"))
        assert "lader" in await player.text()
        await player.press("enter", "p")
        await player.choose("good")
        await player.until(lambda: player.screen.chosen.name != "Maid Marian")
        text = await player.text()
    assert "The cards of Sherwood" in text
    assert "Zoe [/]Baker" in text
