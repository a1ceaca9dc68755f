"""Knacks, officers, roads, schemes and ballads at the table, on screen and in words."""

import engine
from engine.rescue import events as did
from engine.rescue.actions import TakeRoad
from robin_tui.rescue.wording import in_force, table
from robin_tui.rescue.wording.log import tell
from tests.engine.rescue.positions import Up, guard, position
from tests.robin_tui.driving import alone, running, seated
from tests.robin_tui.gallery import NAMES, at, history, in_turn, phase

GREENWOOD = ("rescue", 3, "greenwood")


def words(text):
    return " ".join(text.split())


def first(found, *table, **options):
    views = (state.view(state.to_act) for state in history(*table, **options))
    return next(view for view in views if found(view.board))


async def test_both_roads_are_shown_whole_and_enter_takes_the_selected_one(tmp_path):
    view = first(phase("road"), *GREENWOOD)
    async with running(tmp_path, at(phase("road"), *GREENWOOD)) as player:
        text = await player.text()
        for road in view.roads:
            people = [name for row in road.rows for name in row.prisoners + row.officers]
            twists = [view.rule(name).title for name in road.twists]
            assert all(name in text for name in (road.title, *people, *twists))
        await player.press("right", "enter")
        assert player.moves[-1] == str(TakeRoad(1))


async def test_an_officer_is_named_with_his_rule_and_his_reward(tmp_path):
    board = first(in_turn(1), *GREENWOOD).board
    (rule,) = in_force.officers(board)
    assert "Reward: +" in rule.sentence
    async with running(tmp_path, at(in_turn(1), *GREENWOOD), (120, 36)) as player:
        assert str(rule) in words(await player.text())


def test_the_next_scheme_is_told_with_its_clock_and_then_by_its_title():
    view = first(in_turn(5), *GREENWOOD)
    assert f"{view.scheme.title}, in two attacks: " in " ".join(table.describe(view, NAMES))
    log = history(*GREENWOOD)[-1].view(0).log
    order = next(event for event in log if isinstance(event, did.SchemeCarriedOut))
    assert tell(order, NAMES) == f"The Sheriff gives an order: {view.scheme.title}!"


async def test_a_ballad_opens_with_its_story_and_stars_the_row_of_its_goal(tmp_path):
    state = engine.new_game("rescue", 1, 3, ballad="tinker")
    async with running(tmp_path, seated(state, "human")) as player:
        text = words(await player.text())
        assert "A tinker came up the road" in text and "Goal: Free Wat the Tinker." in text
    async with running(tmp_path, at(in_turn(2), "rescue", 2, ballad="tinker")) as player:
        await player.press("enter")
        assert "on the last cart" in words(await player.text())
        await player.press("enter")
        text = await player.text()
        assert "3★" in text and "2★" not in text


def test_a_goal_says_how_far_it_has_come():
    board = first(in_turn(2), "rescue", 2, ballad="tinker").board
    goal, _ = in_force.aims(board)
    assert goal.sentence == f"Free Wat the Tinker. Rescue 6 in all ({len(board.freed)} so far)."


async def test_a_row_has_the_chance_of_a_hint_with_its_boosts(tmp_path):
    row = [Up(guard(wit=9, brawn=3, stealth=9))] * 2
    state = position(row, brawn=4, jolliness=2, players=1)
    async with running(tmp_path, alone(state)) as player:
        await player.press("h")
        text = await player.text()
        assert "if boosted" in text and "Brawn  100%" in text
