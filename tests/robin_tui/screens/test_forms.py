"""The title screen, set-up and the settings."""

import shutil

from textual import events
from textual.geometry import Offset
from textual.widgets import Input

import engine
from engine.rescue.packs import BUILT_IN
from robin_tui.deals import deal_codes
from robin_tui.deals.catalogue import GameRequest, usual_seats
from robin_tui.screens.form import FieldRow, FormRow, MoreRow
from robin_tui.session.dialogs import SetUp
from robin_tui.storage import Storage
from tests.robin_tui.driving import running


async def to_row(player, label):
    for _ in range(25):
        row = next(row for row in player.screen.query(FormRow) if row.has_focus_within)
        if str(row.label.content).strip() == label:
            return
        await player.press("enter" if isinstance(row, MoreRow) else "down")
    raise AssertionError(label)


async def test_every_choice_of_the_set_up_reaches_the_game(tmp_path):
    shutil.copytree(BUILT_IN, tmp_path / "packs" / "mine")
    async with running(tmp_path) as player:
        await player.choose("New game")
        for label, keys in {
            "Variant": ["right"],
            "Difficulty": ["enter", "down", "enter"],
            "Seats": ["left"],
            "Seat 1": [*"x[/] Q", "z", "backspace"],
            "Seat 2": ["right"],
            "Who starts": ["right"],
            "Leaders": ["right"],
            "Powers": ["right"],
            "Omens": ["right"],
            "Twist": ["right"],
            "Twist 2": ["right"],
            "Cards": ["right"],
            "Seed": [*"42"],
        }.items():
            await to_row(player, label)
            await player.press(*keys)
        assert player.screen.form.request().pack == tmp_path / "packs" / "mine"
        await player.press("enter")
        options, meta = player.view.options, player.session.update.meta
    assert (options.variant, options.difficulty, options.players) == ("short", "hard", 2)
    assert (options.first, options.open_draft, options.powers, options.omens) == (
        1,
        True,
        True,
        True,
    )
    assert set(options.twists) == set(list(engine.TWISTS)[:2])
    assert [(seat.name, seat.bot) for seat in meta.seats] == [("x[/] Q", None), ("Bram", "expert")]
    assert meta.standing == "seeded"


async def test_set_up_shows_the_game_who_plays_and_how_hard_until_asked_for_more(tmp_path):
    def labels():
        rows = (row for row in player.screen.query(FieldRow) if row.display)
        return [str(row.label.content).strip() for row in rows]

    async with running(tmp_path) as player:
        await player.choose("New game")
        first = ["Game", "Variant", "Difficulty", "Seats", "Seat 1", "Seat 2", "Seat 3"]
        assert labels() == first
        await player.click("More options")
        assert labels()[: len(first) + 1] == [*first, "Who starts"] and labels()[-1] == "Seed"
        assert "More options" not in await player.text()
        options = engine.Options("rescue", 2, omens=True)
        await player.app.follow(SetUp(GameRequest(options, usual_seats(options, ""))))
        assert "Omens" in await player.text()


async def test_a_double_click_on_start_does_not_reach_the_next_screen(tmp_path):
    async with running(tmp_path) as player:
        await player.choose("New game")
        x, y = player.app.focused.region.offset + Offset(2, 0)
        presses = [events.MouseDown, events.MouseUp] * 2
        for event in [kind(None, x, y, 0, 0, 1, False, False, False) for kind in presses]:
            player.app.post_message(event)
        await player.settle()
        assert player.view.board.phase == "leaders" and player.moves == []


async def test_a_name_is_edited_in_the_middle_even_when_typed_ahead(tmp_path):
    async with running(tmp_path) as player:
        player.send("n", *["down"] * 5, *"Robn", "left", "i", "enter")
        await player.settle()
        assert player.session.update.meta.names[0] == "Robin"


async def test_the_other_game_has_its_own_rows(tmp_path):
    async with running(tmp_path) as player:
        await player.press("n", "down", "right")
        text = await player.text()
        assert "Seat 4" in text and "Difficulty" not in text and "Twist" not in text
        await player.press("up", "enter")
        assert (player.view.options.game, player.view.options.players) == ("treasure", 4)


async def test_a_bad_seed_or_pack_is_explained_and_the_form_is_kept(tmp_path):
    (tmp_path / "packs" / "empty").mkdir(parents=True)
    async with running(tmp_path) as player:
        await player.choose("New game")
        await to_row(player, "Seed")
        await player.press("x", "enter")
        assert "! " in await player.text() and "code" in await player.text()
        await player.press("backspace", "up", "right", "down", "enter")
        assert "cards.csv" in await player.text()
        await player.press("enter")
        assert player.screen.form.pack.name == "empty"


async def test_a_friends_code_deals_their_game(tmp_path):
    state = engine.new_game("rescue", 2, seed=12345, powers=True)
    async with running(tmp_path) as player:
        await player.choose("Challenges")
        await player.choose("A friend's deal")
        player.send(*deal_codes.write(state), "enter")
        await player.settle()
        assert player.view.board == state.view(0).board


async def test_settings_apply_at_once_and_are_kept(tmp_path):
    async with running(tmp_path, settings=None) as player:
        await player.choose("Settings")
        await player.press("right", "down", "right")
        assert (await player.text()).isascii()
        await to_row(player, "Your name")
        await player.press(*"Maud")
        assert player.screen.query_one(Input).value == "Maud"
        await player.press("enter")
        assert (await player.text()).isascii()
    settings, _ = Storage(tmp_path).load_settings()
    assert (settings.theme, settings.ascii, settings.name) == ("light", True, "Maud")
