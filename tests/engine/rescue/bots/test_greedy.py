import pytest

import engine
from engine.rescue.board import Band
from tests.engine.playing import play, play_until, table
from tests.engine.rescue.bots.moves import move, with_outlaw
from tests.engine.rescue.positions import (
    Up,
    castle,
    evening,
    guard,
    guards,
    morning,
    position,
    siege,
    villager,
)

GIANT = guard("red", 30, 30, 30)
HERO = villager("Hero", "gold", brawn=15)


def test_it_takes_the_attack_that_frees_a_row():
    assert move(position([guard(wit=6, brawn=3, stealth=6)], wit=5, brawn=3)) == ["attack brawn 1"]


def test_it_spends_just_enough_jolliness():
    state = position([guard(wit=9, brawn=9, stealth=5)], stealth=3, jolliness=4)
    assert move(state) == [*["boost stealth"] * 2, "sneak into 1", "pick 1", "attack stealth"]


def test_it_ends_a_turn_in_which_nothing_can_succeed():
    assert move(position([GIANT], brawn=4, jolliness=2)) == ["end turn"]


@pytest.mark.parametrize(("next_wit", "step"), [(2, "press on"), (3, "stop")])
def test_it_presses_on_while_that_is_safe(next_wit, step):
    state = position([GIANT, Up(guard(wit=next_wit)), guard(wit=3)], wit=5)
    assert move(state.apply("attack wit 1")) == [step]


def test_it_softens_a_row_before_a_doubtful_brawn_attack():
    state = position([*guards(4), guard(wit=2, brawn=6)], wit=2, brawn=17, players=1)
    assert move(state) == ["attack wit 1"]


def test_it_scouts_with_an_allys_token_before_it_attacks():
    state = position(guards(4), wit=9, allies=[Band(scouting=1)])
    assert move(state) == ["scout 1 from 2", "pick 3", "pick 2"]


def test_it_keeps_cookery_for_mead_unless_the_prize_is_great():
    row, band = [guard(wit=3, brawn=3, stealth=3)], {"brawn": 1, "cookery": 1, "players": 1}
    assert move(position(row, **band)) == ["end turn"]
    state = position(row, captives=[[HERO], [], []], **band)
    assert move(state) == ["cook brawn from 1", "attack brawn 1"]


def test_at_the_castle_it_drinks_its_mead_and_uses_every_token():
    state = siege([castle(9)], [], players=1, wit=5, mead=2, cookery=1)
    steps = move(state)
    assert steps == [*["drink mead"] * 2, *["boost wit"] * 2, "cook wit from 1", "attack wit 1"]


def test_it_prays_a_guard_into_the_sheriffs_row():
    state = siege([], [Up(GIANT), guard(wit=9, stealth=9)], players=1, brawn=1, prayer=1)
    assert move(state) == ["pray to move in 2 from 1", "pick 1", "put 3.2"]


def test_it_prays_to_defeat_a_guard_who_has_nowhere_to_go():
    state = position(rows=[[GIANT], [], []], prayer=1, allies=[Band(prayer=1)])
    assert move(state)[:2] == ["pray to defeat in 1 from 1 and 2", "pick 1"]


def test_it_does_without_a_token_that_was_refused():
    view = position(guards(4), wit=9, allies=[Band(scouting=1)]).view(0).refused_by([1])
    assert str(engine.new_bot("rescue", "greedy").choose(view)) == "attack wit 1"


def test_it_finishes_a_stealth_attack_that_somebody_began():
    row = [Up(guard(stealth=2)), Up(guard(stealth=9)), guard(stealth=3)]
    state = play(position(row, stealth=5), "sneak into 1", "pick 3")
    assert move(state) == ["pick 1", "attack stealth"]


def test_it_recruits_and_keeps_the_best_villager():
    state = evening([villager("Weakling"), HERO], day=4)
    assert move(state) == ["recruit Hero"]
    state = play(state, "recruit Hero", "pass", "recruit Weakling")
    kept = move(play_until(state, lambda board: board.to_act == 0, "greedy"))
    assert "keep Hero" in kept
    assert "keep Weakling" not in kept


def test_the_band_with_least_to_lose_by_a_brawn_attack_goes_last():
    bands = [Band(wit=9), Band(wit=5, stealth=5)]
    state = siege(wit=4, stealth=6, allies=bands, players=3, board={"phase": "starter"})
    assert move(state) == ["start with 3"]


def test_a_rival_chooses_to_go_last():
    state = siege(wit=4, stealth=6, players=3, variant="rivals", board={"phase": "starter"})
    assert move(state) == ["start with 2"]


@pytest.mark.parametrize(("card", "bids"), [(HERO, True), (villager("Weakling"), False)])
def test_a_rival_bids_only_for_a_villager_who_helps(card, bids):
    state = with_outlaw(evening([card], variant="rivals"), 0, renown=3)
    assert move(state.apply(f"auction {card.name}")) == ["bid 3" if bids else "pass"]


def test_the_sheriff_keeps_his_ruses_for_the_castle():
    state = play_until(morning(4, variant="sheriff"), lambda board: board.day == 5, "greedy")
    assert table(state).ruses == 3
    state = play_until(state, lambda board: board.phase == "ruse", "greedy")
    assert move(state) == ["reinforce 2"]


def test_the_sheriff_swaps_a_strong_guard_into_the_row_that_matters():
    rows = [[guard(), guard()], [guard("blue", 6, 6, 6), guard()], [GIANT]]
    scheming = {"phase": "scheme", "to_act": 1}
    state = position(rows=rows, captives=[[HERO], [], []], variant="sheriff", board=scheming)
    assert move(state)[:3] == ["mark 1.1", "mark 2.1", "pass"]
