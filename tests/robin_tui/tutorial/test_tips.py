"""The first campaign's tips."""

import engine
from engine.rescue.board import Band, Turn
from robin_tui.session.lessons.tips import WHEN, due, tips
from robin_tui.storage import Storage
from robin_tui.storage.settings import Progress
from tests.engine.playing import changed, play
from tests.engine.rescue.bots.moves import with_outlaw
from tests.engine.rescue.positions import (
    evening,
    guards,
    morning,
    new_game,
    position,
    siege,
    villager,
    villagers,
)
from tests.robin_tui.driving import running, seated
from tests.robin_tui.tutorial.learning import check_remark

MOMENTS = {
    "leader": new_game,
    "recruit": lambda: evening([villager("Ann")]),
    "refine": lambda: with_outlaw(changed(evening(day=2), to_act=0), 0, drawn=villagers(9)),
    "starter": lambda: siege(board={"phase": "starter"}),
    "robin": lambda: play(siege([], brawn=1), "attack brawn 2"),
    "castle": siege,
    "wit": lambda: play(position(guards(2), wit=5), "attack wit 1"),
    "stealth": lambda: play(position(guards(2)), "sneak into 1"),
    "failed": lambda: play(position(guards(2)), "attack brawn 1"),
    "odds": lambda: position(guards(2)),
    "band": position,
    "backs": lambda: position(rows=[guards(1), guards(2)]),
    "chance": lambda: position(day=2),
    "sherwood": lambda: position(board={"forest": villagers(3)}),
    "passing": lambda: position(board={"turn": Turn(used=("wit",))}),
    "last": lambda: position(board={"starter": 1}),
    "jolliness": lambda: position(jolliness=1),
    "mead": lambda: position(mead=1),
    "prayer": lambda: position(prayer=1),
    "scouting": lambda: position(guards(2), scouting=1),
    "cookery": lambda: position(cookery=1),
    "borrowing": lambda: position(allies=[Band(cookery=1)]),
}


def campaign(state, tips=True):
    return seated(state, "human,greedy", tips=tips)


def test_each_tip_has_its_moment_and_an_ordinary_turn_needs_only_two():
    assert tips().keys() == WHEN.keys() == MOMENTS.keys()
    plain = position().view(0)
    assert [name for name, applies in WHEN.items() if applies(plain)] == ["odds", "band"]


async def test_each_tip_fits_and_points_at_its_subject(tmp_path):
    async with running(tmp_path) as player:
        for name, moment in MOMENTS.items():
            others = Progress(tips=tuple(tips().keys() - {name}))
            await player.drain()
            await player.app.profile.remember(lambda _, others=others: others)
            player.app.call_later(campaign(moment()), player.app)
            await player.until(lambda name=name: name in player.app.profile.progress.tips)
            await check_remark(player, tips()[name])


async def test_a_tip_lasts_one_decision_and_is_never_shown_again(tmp_path):
    async with running(tmp_path, campaign(position(guards(2), jolliness=3))) as player:
        await player.press("right", "?", "q")
        assert "The selected attack aims" in await player.text()
        await player.press("b", "+")
        assert "last all day" in await player.text()
        await player.press("+")
        assert "You have Jolliness" in await player.text()
        await player.press("+")
        assert "Tip:" not in await player.text()
        path = player.session.profile.save_path
    async with running(tmp_path, lambda app: app.go(lambda: app.profile.resume(path))) as player:
        assert "Tip:" not in await player.text()
        await player.press("s", "enter")
        assert player.session.tips.tip == tips()["stealth"]
    assert Storage(tmp_path).load_progress()[0].tips == ("odds", "band", "jolliness", "stealth")


async def test_a_tip_waits_for_the_morning_picture_to_be_put_away(tmp_path):
    async with running(tmp_path, campaign(new_game())) as player:
        await player.press("enter")
        assert player.session.reveals.current and "Tip:" not in await player.text()
        assert player.app.profile.progress.tips == ("leader",)
        await player.press("enter")
        assert player.app.profile.progress.tips == ("leader", "odds")


async def test_tips_can_be_turned_off(tmp_path):
    async with running(tmp_path, campaign(morning())) as player:
        await player.press("m")
        await player.choose("No more tips")
        await player.press("s", "enter")
        assert "Tip:" not in await player.text()


async def test_other_games_have_none(tmp_path):
    async with running(tmp_path, campaign(morning(), tips=False)) as player:
        assert "Tip:" not in await player.text()
    assert due(engine.new_game("treasure", 3, 1).view(0), ()) is None
