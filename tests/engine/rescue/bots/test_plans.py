"""Plans for the day: following one, its chances, and the expert's."""

from math import sqrt

import msgspec
import pytest

from engine import IllegalActionError, team
from engine.rescue import orders
from engine.rescue.board import Band
from engine.rescue.bots.plans.chances import Rehearsals, chances
from engine.team.calls import Calls, Order, PlanCall
from tests.engine.playing import play, play_until, table
from tests.engine.rescue.positions import Up, guard, guards, new_game, position


def sent(state, *lines):
    view = state.view(0)
    return team.make(view, (), PlanCall(0, view.day, lines, len(view.log)))


def followed(state, calls):
    """The table before the day's last turn ends, the moves until then, and what the bots said."""
    moves = []
    answers = []
    while table(state).open_rows and not state.outcome:
        decision = team.decide("greedy", state.view(state.to_act), calls)
        answers += decision.answers
        if [*map(str, decision.steps)] == ["end turn"] and table(state).next_to_attack is None:
            break
        moves += map(str, decision.steps)
        state = play(state, *decision.steps)
    return table(state), moves, answers


def test_one_band_thins_a_row_and_passes_its_brawn_for_the_next_to_finish():
    rows = [[guard(brawn=2, wit=9, stealth=9)], [], [Up(guard(brawn=4, stealth=2, wit=9))] * 4]
    state = position(rows=rows, stealth=4, brawn=5, allies=[Band(brawn=3)])
    lines = (Order(0, "stealth", 2), Order(1, "brawn", 2))
    found = chances(state.view(0), lines)
    assert found.rows[2] == found.lines[1].clears == 1 and found.passed[0] == (5, 0)
    board, moves, _ = followed(state, sent(state, *lines))
    assert [card.name for card in board.rescued] == ["Cis"]
    assert moves[-2:] == ["end turn", "attack brawn 3"]


def test_a_fixed_boost_is_spent_and_is_left_alone_until_then():
    rows = [[guard(wit=3, brawn=9, stealth=9)], [guard(brawn=7, wit=9, stealth=9)]]
    state = position(rows=rows, wit=1, jolliness=2, cookery=1, allies=[Band(brawn=3)])
    _, moves, _ = followed(state, sent(state, Order(1, "brawn", 1, boost=2, cooks=1)))
    assert moves == [
        "end turn",
        "boost brawn",
        "boost brawn",
        "cook brawn from 1",
        "attack brawn 2",
    ]


def test_tokens_go_where_the_plan_says():
    rows = [[guard(), guard(), Up(guard(brawn=9)), guard()], guards(9), guards(9)]
    state = position(rows=rows, brawn=3, scouting=1, allies=[Band(prayer=1)])
    lines = (Order(0, "scout", 0), Order(0, "move", 0, to=1), Order(0, "brawn", 0, boost=0))
    _, moves, _ = followed(state, sent(state, *lines))
    prayer = ["pray to move in 1 from 2", "pick 3", "put 2.1"]
    assert moves[:5] == ["scout 1 from 1", *prayer, "attack brawn 1"]


def test_a_bot_says_when_a_reveal_has_spoilt_the_plan():
    rows = [[guard(brawn=20, stealth=20), guard()], [guard(brawn=2)]]
    state = position(rows=rows, stealth=5, allies=[Band(brawn=8)])
    calls = sent(state, Order(0, "stealth", 0), Order(1, "brawn", 0))
    _, moves, answers = followed(state, calls)
    assert [a.order for a in answers if a.refusal == "spoilt"][:1] == [Order(1, "brawn", 0)]
    assert "attack brawn 2" in moves


def test_the_first_attack_has_the_tables_own_figure():
    view = position(guards(3), brawn=7).view(0)
    (line,) = chances(view, (Order(0, "brawn", 0, boost=0),)).lines
    assert line.clears == pytest.approx(float(view.odds("attack brawn 1")))


@pytest.mark.parametrize(("seed", "day"), [(1, 1), (2, 3), (3, 5)])
def test_the_experts_plan_has_the_chances_of_played_out_deals(seed, day, monkeypatch):
    monkeypatch.setattr("engine.rescue.bots.plans.drafting.WORK", 100)
    monkeypatch.setattr("engine.rescue.bots.ally.Ally._unless_ruinous", lambda _, *given: given)
    state = play_until(new_game(2, seed), lambda b: (b.day, b.phase) == (day, "turn"), "greedy")
    view = state.view(0)
    plan = team.advise_plan(view)
    orders.check(view.board, plan)
    deals = 100
    foreseen = Rehearsals(view).chances(plan, range(deals)).rows
    ends = [followed(view.sample(f"other {n}"), sent(state, *plan))[0] for n in range(deals)]
    for row, chance in enumerate(foreseen):
        fell = sum(not board.rows[row].guards for board in ends) / deals
        assert abs(fell - chance) <= 0.03 + 3 * sqrt(2 * chance * (1 - chance) / deals)


def test_chances_rest_on_public_knowledge_alone():
    state = position(guards(4), wit=7, brawn=5, allies=[Band(brawn=4)])
    lines = (Order(0, "wit", 0), Order(1, "brawn", 0))
    other = state.view(0).sample("another deal")
    assert other.position.hidden.rows != state.position.hidden.rows
    assert len({Rehearsals(s.view(0)).chances(lines, range(9)).rows for s in (state, other)}) == 1


def test_a_table_has_one_plan_which_a_save_keeps_and_which_lapses():
    state = position(rows=[guards(1), guards(9)], wit=5, allies=[Band(brawn=4)])
    first = sent(state, Order(1, "brawn", 1))
    second = PlanCall(1, 1, (Order(0, "wit", 0),), len(state.log))
    calls = team.make(state.view(1), first, second)
    assert calls == (second,) == msgspec.convert(msgspec.to_builtins(calls), Calls)
    assert [*map(str, team.planned(state.view(0), calls))] == ["attack wit 1"]
    assert team.standing(state.apply("attack wit 1").view(0), calls) == ()
    edited = PlanCall(0, 1, (Order(7, "wit", 9),), 0)
    assert team.standing(state.view(0), (edited,)) == ()


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ([Order(1, "wit", 0), Order(1, "wit", 1)], "only once"),
        ([Order(1, name, 0) for name in ("wit", "brawn", "stealth")], "no attack to spare"),
        ([Order(0, "wit", 0)], "has had its attacks"),
        ([Order(1, "defeat", 0)], "needs 2 Prayer; the team has 1"),
        ([Order(1, "move", 0, to=0)], "another row"),
    ],
)
def test_what_the_rules_could_never_allow_is_refused(lines, why):
    state = position(guards(2), prayer=1).apply("end turn")
    with pytest.raises(IllegalActionError, match=why):
        orders.check(table(state), tuple(lines))
