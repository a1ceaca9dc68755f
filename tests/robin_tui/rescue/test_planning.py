"""Laying a plan out, on the screen and in plain mode, and what the table then does."""

import pytest

from engine import IllegalActionError
from engine.rescue.board import Band
from engine.team.calls import Order, PlanCall
from robin_tui.deals.seating import seat_players
from robin_tui.rescue.plain.plan import read
from robin_tui.session.frame import Scene, Seating
from robin_tui.session.plan_sheet import PlanSheet
from robin_tui.session.planning.plan_session import PlanSession
from robin_tui.session.playing.play_session import PlaySession
from tests.engine.rescue.positions import Up, castle, guard, guards, new_game, position, siege
from tests.robin_tui.driving import alone, running
from tests.robin_tui.live.tables import Seated
from tests.robin_tui.test_both_renderers import in_lines, saved_moves

THIN_AND_FINISH = (Order(0, "stealth", 2), Order(1, "brawn", 2))


def day():
    rows = [[guard(brawn=2, wit=9, stealth=9)], guards(9, wit=9, stealth=9)]
    rows.append([Up(guard(brawn=4, stealth=2, wit=9))] * 4)
    return position(rows=rows, stealth=4, brawn=5, allies=[Band(brawn=3)])


async def test_the_same_plan_by_keys_and_by_words_gives_the_same_day(tmp_path):
    async with running(tmp_path / "screen", alone(day(), 1)) as player:
        await player.press("p", "s", "3", "down", "down", "b")
        assert player.session.sheet.orders == THIN_AND_FINISH
        text = await player.text()
        assert ">99% frees Cis" in text and "passes about 5 Brawn" in text
        await player.press("e")
        assert "The plan: Stealth on row 3" in await player.text()
        await player.press("enter")
        assert "The plan counts on your Brawn for John" in await player.text()
        await player.press("e", "enter")
        assert player.moves[-3:-1] == ["end turn", "attack brawn 3"]
    typed = ["plan me stealth 3; Bram brawn 3", "send", "", "end turn"]
    moves = await in_lines(tmp_path / "plain", day(), "human,greedy", typed)
    assert moves == saved_moves(tmp_path / "screen")


async def test_arrows_and_enter_lay_a_line_out_and_an_unsent_plan_is_kept(tmp_path):
    async with running(tmp_path, alone(day(), 1)) as player:
        await player.choose("Plan the day")
        await player.press("right", "enter", "enter")
        assert player.session.sheet.orders == (Order(0, "brawn", 1),)
        await player.press("u", "escape")
        assert isinstance(player.session, PlaySession) and not player.session.update.calls
        await player.press("p")
        assert player.session.sheet.orders == (Order(0, "brawn", 0),)
        await player.press("down", "b")
        assert "with Brawn only once" in await player.text()


async def test_a_hint_fills_the_plan_in_and_enter_sends_it(tmp_path):
    async with running(tmp_path, alone(day(), 1)) as player:
        await player.press("p", "h")
        filled = player.session.sheet.orders
        await player.press("enter")
        assert [call.orders for call in player.session.update.calls] == [filled] and filled
        assert player.session.update.meta.hinted


async def test_everybody_sees_one_plan_which_follows_the_table_and_can_be_replaced(tmp_path):
    async with running(tmp_path, alone(day())) as player:
        game = player.session.client.game
        other = Seated(game, [1])
        await other.call(PlanCall(1, 1, THIN_AND_FINISH, 0))
        await player.press("p")
        assert player.session.sheet.orders == THIN_AND_FINISH
        table = player.app.stages[0].session
        await table.play(table.update.suggestion)
        await player.settle()
        assert isinstance(player.session, PlanSession)
        assert player.session.sheet.orders == THIN_AND_FINISH[1:]
        await player.press("down", "1", "e")
        assert [(c.seat, c.orders) for c in game.meta.calls] == [(0, (Order(1, "brawn", 0),))]


async def test_there_is_time_to_plan_before_a_bot_begins_a_day_or_the_assault(tmp_path):
    async with running(tmp_path, alone(new_game(first=1), 1)) as player:
        await player.press("enter")
        assert "the bands gather" in await player.text()
        await player.press("p", "w", "e", "enter")
        assert "attack wit 1" in player.moves
    state = siege([guard(), castle()], allies=[Band(wit=9)], board={"phase": "starter"})
    async with running(tmp_path, alone(state, 1)) as player:
        await player.choose("John")
        assert "John goes first" in await player.text() and len(player.moves) == 1
        await player.press("enter")
        assert "attack wit 1" in player.moves


def typed(text):
    scene = Scene(day().view(0), Seating(seat_players(["human", "greedy"], ["Ann", "Old Bram"])))
    return read(scene, (), text.lower().replace(",", " ").split())


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Old Bram: attack brawn on row 3; me stealth 3, end turn", THIN_AND_FINISH),
        ("wit 1, wit 2 +3", (Order(0, "wit", 1, 3),)),
        ("bram boost brawn 2, cook brawn, brawn 1", (Order(1, "brawn", 0, 2, 1),)),
        ("scout 2 then pray move 2 to 1", (Order(0, "scout", 1), Order(0, "move", 1, to=0))),
    ],
)
def test_a_plan_is_typed_with_the_words_of_a_move(text, lines):
    assert typed(text) == lines


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("zed wit 1", "Name one of Ann, Old Bram"),
        ("stealth 2 1 3", "leaves the guards for later"),
        ("wit 7", "no row 7"),
        ("boost wit 2", "has no line"),
        ("wit 1 bram", "A line is"),
    ],
)
def test_a_slip_in_a_typed_plan_is_named(text, why):
    with pytest.raises(IllegalActionError, match=why):
        typed(text)


async def test_moving_to_another_line_keeps_the_tab_or_goes_to_the_first(tmp_path):
    async with running(tmp_path, alone(day(), 1)) as player:
        await player.press("p", "s", "down", "left", "left", "up")
        assert player.screen.cursor.option.id == "send"
        await player.press("down", "left", "up")
        assert player.screen.cursor.option.id == "row"


def test_a_plan_cannot_fix_more_jolliness_than_could_reach_the_band():
    board = position(guards(3), jolliness=2, allies=[Band(jolliness=3, mead=1)]).view(0).board
    sheet = PlanSheet(board)
    assert sheet.checked((Order(0, "wit", 0, 2), Order(1, "wit", 0, 6)))
    with pytest.raises(IllegalActionError, match="2 Jolliness and Mead at most"):
        sheet.checked((Order(0, "wit", 0, 2), Order(0, "brawn", 0, 1)))
