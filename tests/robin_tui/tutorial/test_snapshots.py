"""Lessons, puzzles and the review. Look at each changed picture before `--snapshot-update`."""

import pytest
from msgspec.structs import replace

from engine.analysis import Assessment
from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.session.review.review_session import ReviewSession
from tests.engine.playing import play_out
from tests.engine.rescue.positions import new_game
from tests.robin_tui.driving import SIZES, Player, make_app, opened
from tests.robin_tui.puzzles.test_screens import at_puzzle
from tests.robin_tui.tutorial.learning import at_lesson


def review(app):
    meta = SaveMeta(seat_players(["human", "greedy"], ["Alys"]))
    return app.open(ReviewSession(app.profile, play_out(new_game()), meta, [0]))


def judge(moment):
    """A falling chart with a few clear decisions, so that the picture depends on no bot."""
    chance = 0.0 if moment.view.outcome else 0.7 - moment.index / 400
    found = Assessment(moment.index, moment.seat, chance, moment.played)
    if not moment.played or moment.index % 13:
        return found
    if moment.view.seat != moment.seat:
        return replace(found, effect=0.15, mover=moment.view.seat)
    return replace(found, better=moment.view.legal[:1], loss=0.2, mistake=True, effect=-0.2)


SCENES = {
    "lessons": (opened("lessons"), ""),
    "wrong-move": (at_lesson("dumping", 1), "b enter"),
    "puzzle-failed": (at_puzzle("62"), "b enter"),
    "story": (review, "a"),
}


@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, tmp_path, judged_by, scene):
    judged_by(judge)
    opening, keys = SCENES[scene]

    async def prepare(pilot):
        player = Player(pilot.app)
        await player.settle()
        if opening is review:
            await player.until(lambda: not player.session.analysis.running)
        await player.press(*keys.split())
        await player.text()

    assert snap_compare(make_app(tmp_path, opening), terminal_size=SIZES[0], run_before=prepare)
