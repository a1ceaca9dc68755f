"""Goals, the book, and a player's own file as a game."""

import pytest

import engine
from engine import team
from engine.rescue.ballads import book, greenwood, reading, scaling, telling
from engine.rescue.cards import RowPlan
from engine.soundness import fault
from engine.team.calls import RowCall
from tests.engine.playing import play, play_out, playthrough, table
from tests.engine.rescue.ballads.writing import EXAMPLE, ROWS, dealt, text, with_band

HELD = ROWS.replace("bronze, 2 blue", "Fair Ellen, 2 blue")


def pass_the_day(state):
    day = table(state).day
    while state.outcome is None and (table(state).day, table(state).phase) != (day + 1, "turn"):
        state = state.apply(state.legal_actions()[-1])
    return state


def test_a_ballad_is_won_at_its_end_and_at_once_with_its_flourish():
    head = "flourish = { rescues = 2 }"
    state = dealt(text(head, goal='{ free = "Fair Ellen" }', rows=HELD))
    assert pass_the_day(state).outcome.ending == "lost"
    state = with_band(state, brawn=30, stealth=30).apply("attack brawn 1")
    assert state.view(0).tasks(state.view(0).ballad.goal) == [("Free Fair Ellen", 1, 1, True)]
    assert pass_the_day(state).outcome.ending == "won"
    end = play(state, "sneak into 2", "pick 1", "pick 2", "pick 3", "attack stealth")
    assert (end.outcome.ending, end.outcome.winners) == ("flourish", (0, 1, 2))


def test_one_failure_too_many_loses_at_once():
    state = with_band(dealt(text(goal="{ rescues = 1, failures = 1 }"))).apply("attack wit 1")
    assert state.outcome is None
    assert state.apply("attack brawn 1").outcome.ending == "lost"


@pytest.mark.parametrize(
    ("by", "tomorrow", "goes_on"), [(2, HELD, True), (1, HELD, False), (2, ROWS, False)]
)
def test_it_goes_on_only_while_a_later_day_that_counts_has_the_prisoner(by, tomorrow, goes_on):
    days = f"[[days]]\nrows = {HELD}\n[[days]]\nrows = {tomorrow}"
    state = pass_the_day(dealt(text(days=days, goal=f'{{ free = "Fair Ellen", by = {by} }}')))
    assert (state.outcome is None) == goes_on
    assert table(state).rows[0].villagers[0].name == "Fair Ellen"
    assert "Fair Ellen" not in [card.name for card in table(state).jail]


def test_a_first_day_may_have_two_roads():
    roads = "".join(f'[[days.roads]]\nname = "{name}"\nrows = {ROWS}\n' for name in "AB")
    state = dealt(text(days=f"[[days]]\n{roads}"))
    assert engine.loads(engine.dumps(state)) == state
    assert 0 <= state.view(0).win_chance() <= 1
    assert table(state.apply("road 2")).road == "B"


@pytest.mark.parametrize("percent", [10, 30, 65, 170, 400])
def test_scaling_keeps_a_days_weight_every_row_guarded_and_within_the_supply(percent):
    rows = (RowPlan((), 4, 0), RowPlan((), 3, 2), RowPlan((), 0, 5))
    scaled = scaling.scaled(rows, percent, {"blue": 60, "red": 20})
    assert all(row.blue + row.red for row in scaled)
    assert sum(row.red for row in scaled) <= 20
    if 10 < percent < 400:
        assert abs(sum(3 * row.blue + 5 * row.red for row in scaled) - 0.56 * percent) <= 3


@pytest.mark.parametrize("name", engine.BALLADS)
def test_each_ballad_of_the_book_is_whole_and_plays_soundly(name):
    ballad = engine.BALLADS[name]
    assert ballad.flourish and all((ballad.story, ballad.won, ballad.lost, ballad.chapter))
    assert all(day.story for day in ballad.days)
    assert list(telling.warnings(reading.read(book.path_of(name)))) == []
    players = 1 + len(name) % 5
    states = list(playthrough(engine.new_game("rescue", players, 1, ballad=name), "greedy"))
    assert all(fault(state.options, state.position) is None for state in states[::9] + states[-1:])
    assert play_out(engine.new_game("rescue", 6 - players, 2, "legend", ballad=name)).outcome


def test_each_ballad_has_a_companion_of_its_own():
    companions = [card.name for card in greenwood.content().companions]
    assert [ballad.companion for ballad in engine.BALLADS.values()] == companions


def test_the_manuals_ballad_plays_and_travels_whole_in_its_save(tmp_path):
    path = tmp_path / "goose.toml"
    path.write_text(EXAMPLE)
    states = list(playthrough(engine.new_game("rescue", 2, 1, ballad=path), "greedy"))
    save = engine.dumps(states[5])
    path.unlink()
    assert str(tmp_path) not in save
    resumed = play(engine.loads(save), *states[-1].moves[5:])
    assert resumed == states[-1]
    assert resumed.view(0).ballad.won == "The goose bites everybody."


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"ballad": "tinkr"}, "no ballad 'tinkr'"),
        ({"ballad": "gone.toml"}, "no such file"),
        ({"ballad": 3}, "a name or the path"),
        ({"ballad": "tinker", "variant": "short"}, "takes no variant"),
        ({"ballad": "tinker", "rank": 1}, "takes no rank"),
        ({"ballad": "tinker", "pack": "."}, "takes no pack"),
        ({"ballad": "tinker", "companions": ["Fair Ellen"]}, "Only the greenwood"),
    ],
)
def test_options_that_no_ballad_can_have_are_refused(options, words):
    with pytest.raises(engine.OptionsError, match=words):
        engine.new_game("rescue", **options)


def test_the_expert_advises_in_a_ballad_that_ends_on_the_road():
    state = with_band(dealt(text(goal='{ free = "Fair Ellen" }', rows=HELD), players=1), brawn=12)
    advice = engine.new_bot("rescue", "expert").advise(state.view(0))
    assert table(play(state, *advice.best.steps)).freed[0].name == "Fair Ellen"
    assert state.view(0).win_chance() == 1


def test_a_bot_gives_up_its_own_claim_to_free_the_goals_prisoner():
    state = dealt(text(goal='{ free = "Fair Ellen" }', rows=HELD), players=2)
    state = with_band(with_band(state.apply("end turn"), 0), 1, brawn=18)
    claim = RowCall(1, 1, 1, mine=True)
    steps = team.decide("greedy", state.view(1), (claim,), 0).steps
    assert str(steps[-1]) == "attack brawn 1"
