"""Every lesson, played by its keys along the right path and along wrong ones."""

import pytest

import engine
from robin_tui.errors import RobinError
from robin_tui.storage import Storage
from robin_tui.tutorial import lessons
from robin_tui.tutorial.attempt import Attempt
from tests.engine.playing import play_out
from tests.robin_tui.driving import SIZES, running
from tests.robin_tui.tutorial import positions
from tests.robin_tui.tutorial.learning import (
    BY_NAME,
    at_lesson,
    check_remark,
    go_to,
    make,
    picture,
    words,
)

SLIPS = {
    "brawn": ["attack brawn 1"],
    "wit": ["attack wit 2", "press on", "press on"],
    "stealth": ["sneak into 3", "pick 4", "attack stealth"],
    "castle": ["attack brawn 3"],
}
"""A tempting way to fail each puzzle."""


def attempts(lesson):
    """Each step that wants moves, as it begins when the lesson's own moves are made."""
    for step in lesson.steps:
        if step.position:
            state = lessons.prepared(step.position)[0]
        for move in step.cue:
            state = state.apply(move)
        attempt = Attempt(step, state)
        if step.moves:
            yield attempt
            for action in attempt.route(state):
                state = state.apply(action)


@pytest.mark.parametrize("name", BY_NAME)
async def test_the_right_path_by_arrows_and_enter(tmp_path, name):
    async with running(tmp_path, at_lesson(name)) as player:
        for index, step in enumerate(BY_NAME[name].steps):
            assert player.game.index == index
            assert (name in player.app.progress.lessons) == player.game.finished
            await check_remark(player)
            for move in step.moves:
                if player.game.state.view(player.view.seat).why_not(move) is None:
                    await make(player, move)
            if not step.moves and not player.game.finished:
                await player.press("enter")
        assert "Lesson learnt" in await player.text()
    storage = Storage(tmp_path)
    assert storage.load_progress().lessons == (name,)
    assert not storage.saves.list() and not storage.results.all()


@pytest.mark.parametrize("name", BY_NAME)
async def test_a_wrong_move_is_explained_and_hints_go_on_from_there(tmp_path, name):
    async with running(tmp_path, at_lesson(name), SIZES[1]) as player:
        slips = 0
        for index, step in enumerate(BY_NAME[name].steps):
            await go_to(player, index)
            await check_remark(player)
            page = player.game
            before = page.state
            if step.puzzle:
                for move in SLIPS[name]:
                    await make(player, move)
                assert page.lost and page.remark.say == step.otherwise
                await check_remark(player)
                await player.press("enter")
                assert (player.game.index, player.game.state) == (index, before)
                slips += 1
            elif step.moves:
                wrong = [a for a in before.legal_actions() if page.attempt.objection(before, a)]
                for action in wrong[:1]:
                    await make(player, str(action))
                    why = page.attempt.objection(before, action).replace("`", "")
                    assert why in words(picture(page, "prompt"))
                    assert page.state is before
                    slips += 1
        assert player.game.finished
        assert slips or name == "band", "only the choice of a leader cannot be wrong"


@pytest.mark.parametrize("name", BY_NAME)
def test_no_move_is_a_dead_end(name):
    """Each move that a guided step lets through can be finished, and each other is explained."""
    for attempt in attempts(BY_NAME[name]):
        step, frontier = attempt.step, [attempt.start]
        assert attempt.route(attempt.start)
        assert step.otherwise or not step.puzzle
        while frontier and not step.goal:
            state = frontier.pop()
            welcome = [a for a in state.legal_actions() if not attempt.objection(state, a)]
            assert welcome and {str(action) for action in welcome} <= set(step.moves)
            frontier += [s for s in map(state.apply, welcome) if not attempt.done(s)]


@pytest.mark.parametrize("name", ["wit", "stealth"])
def test_a_puzzle_is_solved_only_by_freeing_the_villager_it_names(name):
    (attempt,) = (each for each in attempts(BY_NAME[name]) if each.step.puzzle)
    for action in attempt.start.legal_actions():
        state = attempt.start.apply(action)
        for further in attempt.route(state) or ():
            state = state.apply(further)
        assert {card.name for card in state.view(None).board.rescued} <= {attempt.step.mark}


def test_each_attack_lesson_ends_with_a_puzzle():
    assert all(BY_NAME[name].steps[-2].puzzle for name in ("brawn", "wit", "stealth"))


def test_the_positions_are_as_their_script_builds_them():
    built = dict(positions.saves())
    kept = {p.stem: p.read_text("utf-8") for p in (lessons.FOLDER / "positions").iterdir()}
    assert kept == built, "run: python -m tests.robin_tui.tutorial.positions"
    assert {s.position for each in BY_NAME.values() for s in each.steps} == {"", *built}


def test_each_position_is_a_save_that_plays_to_the_end():
    for path in (lessons.FOLDER / "positions").iterdir():
        assert play_out(engine.loads(path.read_bytes())).outcome


def test_a_faulty_file_is_reported_by_name(tmp_path):
    path = tmp_path / "12-typo.toml"
    path.write_text('title = "T"\nabout = ""\ngame = "rescue"\n[[steps]]\nsya = "Hello"\n')
    with pytest.raises(RobinError, match=r"12-typo\.toml.*sya"):
        lessons.read_data(path, lessons.Lesson)
    with pytest.raises(RobinError, match=r"nowhere\.json"):
        lessons.prepared("nowhere")
