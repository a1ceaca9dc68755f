"""Every lesson, with no screen: along the right path, and along wrong ones."""

import re

import pytest

import engine
from engine import IllegalActionError, team
from robin_tui.session.lessons import lessons
from robin_tui.session.lessons.learning import Learning
from robin_tui.session.lessons.tips import tips
from robin_tui.storage.settings import Progress
from robin_tui.text.errors import RobinError
from tests.engine.playing import play_out, table
from tests.robin_tui.tutorial import positions
from tests.robin_tui.tutorial.learning import BY_NAME, each_step

SLIPS = {
    "brawn": ["attack brawn 1"],
    "wit": ["attack wit 2", "press on", "press on"],
    "stealth": ["sneak into 3", "pick 4", "attack stealth"],
    "castle": ["attack brawn 3"],
    "peeking": ["attack brawn 1"],
    "dumping": ["pray to defeat in 2 from 1 and 1", "pick 3", "attack wit 2", "stop", "end turn"],
}
"""A tempting way to fail each puzzle."""


def make(learning, *moves):
    for move in moves:
        if not learning.lost:
            learning.play([engine.game.rules_of(learning.lesson.game).action(move)])


def at_puzzle(name):
    return next(learning for learning in each_step(name) if learning.step.puzzle)


@pytest.mark.parametrize("name", BY_NAME)
def test_hints_lead_to_the_end_and_only_then_is_it_learnt(name):
    for learning in each_step(name):
        assert learning.credit(Progress()).lessons == ((name,) if learning.finished else ())
    assert learning.title.startswith("Lesson learnt")


@pytest.mark.parametrize("name", BY_NAME)
def test_no_move_is_a_dead_end_and_each_wrong_one_is_explained(name):
    for learning in each_step(name):
        step, attempt, frontier = learning.step, learning.attempt, [learning.state]
        while frontier and step.moves and not step.goal:
            state = frontier.pop()
            welcome = [a for a in state.legal_actions() if not attempt.objection(state, a)]
            assert welcome and {str(action) for action in welcome} <= set(step.moves)
            frontier += [s for s in map(state.apply, welcome) if not attempt.done(s)]
        before = learning.state
        for action in before.legal_actions() if step.moves else ():
            if why := attempt.objection(before, action):
                with pytest.raises(IllegalActionError, match=re.escape(why)):
                    learning.play([action])
                assert learning.state is before


@pytest.mark.parametrize("name", SLIPS)
def test_a_failed_puzzle_is_explained_and_tried_again(name):
    learning = at_puzzle(name)
    before = learning.state
    make(learning, *SLIPS[name])
    assert learning.lost and learning.explanation.say == learning.step.otherwise
    assert learning.ways()[0].take() is learning
    assert (learning.state, learning.lost) == (before, False)


def test_every_puzzle_has_such_a_test():
    assert set(SLIPS) == {n for n, each in BY_NAME.items() if any(s.puzzle for s in each.steps)}


@pytest.mark.parametrize(("name", "villager"), [("wit", "Wystan Smith"), ("stealth", "Shadow Meg")])
def test_a_puzzle_is_solved_only_by_freeing_the_villager_it_names(name, villager):
    attempt = at_puzzle(name).attempt
    for action in attempt.start.legal_actions():
        state = attempt.start.apply(action)
        for further in attempt.route(state) or ():
            state = state.apply(further)
        assert {card.name for card in table(state).rescued} <= {villager}


def test_a_boost_can_be_taken_back_but_a_guard_once_seen_cannot():
    learning = Learning(BY_NAME["boosts"])
    start = learning.state
    make(learning, "boost brawn")
    learning.undo()
    assert learning.state is start
    learning = at_puzzle("peeking")
    with pytest.raises(IllegalActionError):
        learning.undo()


def test_the_bot_really_does_for_a_call_what_the_lesson_says():
    asked = [
        (each.state.view(1), each.step.call, each.lesson.steps[each.index + 1].cue)
        for each in each_step("calls")
        if each.step.call
    ]
    for view, call, cue in asked:
        assert moves_of_greedy(view, (call,))[-1] == cue[-1]
        assert not any(re.search("brawn|Brunhild", m) for m in moves_of_greedy(view, (call,)))
        assert any(re.search("brawn|Brunhild", m) for m in moves_of_greedy(view, ()))


def moves_of_greedy(view, calls):
    state = view.sample(0)
    while state.to_act == view.seat:
        for step in team.decide("greedy", state.view(view.seat), calls).steps:
            state = state.apply(step)
    return [str(move) for move in state.moves]


def test_the_words_name_no_key_and_no_picture():
    remarks = [*tips().values(), *(step for each in BY_NAME.values() for step in each.steps)]
    for remark in remarks:
        more = [getattr(remark, name, "") for name in ("hint", "otherwise")]
        words = " ".join([remark.say, *more, *getattr(remark, "instead", {}).values()])
        assert not re.search(r"[`░▓]|\b(arrows?|Enter|box|click|left-hand|right-hand)\b", words)


def test_the_released_lessons_keep_their_names():
    released = "band brawn wit stealth boosts skills allies recruiting castle robbing stealing"
    assert set(released.split()) <= set(BY_NAME)


def test_a_learners_first_treasure_game_is_against_novices():
    *_, learning = each_step("holding")
    assert [seat.bot for seat in learning.ways()[0].take().seats] == [None, "novice", "novice"]


def test_the_positions_are_as_their_script_builds_them():
    built = {name: engine.loads(text).position for name, text in positions.saves()}
    paths = (lessons.FOLDER / "positions").iterdir()
    kept = {path.stem: engine.loads(path.read_bytes()).position for path in paths}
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
