"""Rules 19–22, 31 and 32: a turn, and what is passed on."""

import pytest

from engine.rescue.board import Band
from tests.engine.playing import kinds, legal, play, refusal, table
from tests.engine.rescue.positions import guard, guards, position

FAILED_WIT = "attack wit 2"
FAILED_BRAWN = "attack brawn 2"


def test_rule_19_a_player_makes_at_most_two_attacks():
    state = play(position(), FAILED_WIT, FAILED_BRAWN)
    assert legal(state) == ["end turn"]
    assert "no attack left" in refusal(state, "sneak into 1")


def test_rule_19_each_attack_uses_a_different_attribute():
    state = play(position(row=[guard()], brawn=9), "attack brawn 1")
    assert "already attacked with Brawn" in refusal(state, "attack brawn 2")


def test_rule_19_a_failed_attack_is_used_up_but_does_not_end_the_turn():
    state = play(position(row=[guard()], brawn=1), FAILED_WIT)
    assert kinds(state) == ["attack_failed"]
    assert not legal(state, "attack wit")
    assert "attack_won" in kinds(play(state, "attack brawn 1"))


def test_rule_19_a_player_need_not_attack():
    assert play(position(), "end turn").to_act == 1


@pytest.mark.parametrize("begun", ["attack wit 1", "sneak into 1"])
def test_rule_20_nothing_is_spent_during_an_attack(begun):
    state = position(row=guards(3), wit=5, jolliness=1, mead=1, cookery=1, scouting=1, prayer=2)
    spending = ("boost", "drink", "cook", "scout", "pray")
    assert all(legal(state, verb) for verb in spending)
    assert not legal(play(state, begun), spending)


def test_rule_20_tokens_can_be_spent_while_an_attack_is_left_even_if_none_follows():
    state = play(position(row=[guard()], prayer=2), FAILED_WIT)
    state = play(state, "pray to defeat in 1 from 1 and 1", "pick 1", "end turn")
    assert len(table(state).rescued) == 1


def test_rule_20_nothing_is_spent_after_the_last_attack():
    state = play(position(jolliness=1, mead=1, cookery=1, prayer=2), FAILED_WIT, FAILED_BRAWN)
    assert legal(state) == ["end turn"]


@pytest.mark.parametrize("attribute", ["wit", "brawn", "stealth"])
def test_rule_21_a_point_of_jolliness_gives_one_to_an_attribute(attribute):
    state = play(position(jolliness=2), f"boost {attribute}")
    assert table(state).band == Band(jolliness=1, **{attribute: 1})


def test_rule_21_a_player_spends_only_their_own_jolliness_and_mead():
    state = position(allies=[Band(jolliness=3, mead=1)])
    assert "no Jolliness" in refusal(state, "boost wit")
    assert "no Mead" in refusal(state, "drink mead")


def test_rule_21_only_an_attribute_not_yet_attacked_with_can_be_boosted():
    state = play(position(jolliness=1, cookery=1), FAILED_BRAWN)
    assert legal(state, "boost") == ["boost wit", "boost stealth"]
    assert legal(state, "cook") == ["cook wit from 1", "cook stealth from 1"]


def test_rule_21_mead_gives_one_jolliness():
    assert table(play(position(mead=2), "drink mead")).band == Band(jolliness=1, mead=1)


def test_rule_22_any_players_tokens_can_be_spent_for_the_active_one():
    state = position(row=guards(2), players=3, allies=[Band(cookery=1), Band(scouting=1, prayer=1)])
    state = play(state, "cook wit from 2", "scout 1 from 3")
    state = play(state, "pray to move in 1 from 3", "pick 1", "put 2.1")
    assert table(state).bands == (Band(wit=2), Band(), Band())


def test_rule_22_tokens_can_be_lent_after_their_owners_turn():
    state = play(position(cookery=1), "end turn", "cook brawn from 1")
    assert table(state).bands == (Band(), Band(brawn=2))


def test_rule_22_an_owners_refusal_takes_only_their_tokens_off_offer():
    view = position(cookery=1, allies=[Band(cookery=1, brawn=4)]).view(0).refused_by([1])
    assert [str(a) for a in view.legal_actions() if a.owners] == [
        f"cook {attribute} from 1" for attribute in ("wit", "brawn", "stealth")
    ]
    assert view.board.bands[1] == Band(brawn=4)


@pytest.mark.parametrize(
    ("move", "lifted"), [("boost wit", False), (FAILED_WIT, True), ("end turn", True)]
)
def test_rule_22_a_refusal_stands_until_the_next_attack_or_turn(move, lifted):
    events = play(position(jolliness=1), move).events
    assert any(event.lifts_refusals for event in events) == lifted


def passed_on(state, *moves):
    return table(play(state, *moves, "end turn")).bands[1]


def test_rule_31_unspent_jolliness_and_unused_brawn_go_to_the_next_player():
    state = position(wit=5, brawn=4, stealth=6, jolliness=2, allies=[Band(brawn=1, jolliness=1)])
    assert passed_on(state) == Band(brawn=5, jolliness=3)


def test_rule_31_after_a_successful_brawn_attack_the_surplus_is_passed_on():
    assert passed_on(position(row=[guard(brawn=3)], brawn=4), "attack brawn 1").brawn == 1


def test_rule_31_after_a_failed_brawn_attack_none_is_passed_on():
    state = position(brawn=9, jolliness=1)
    assert passed_on(state, FAILED_BRAWN) == Band(jolliness=1)


def test_rule_31_boosts_count_also_when_brawn_was_not_used():
    state = position(row=[guard()], brawn=1, jolliness=1, cookery=1)
    boosts = ("boost brawn", "cook brawn from 1")
    assert passed_on(state, *boosts).brawn == 4
    assert passed_on(state, *boosts, "attack brawn 1").brawn == 3


def test_rule_31_tokens_and_mead_are_not_passed_on():
    assert passed_on(position(cookery=1, scouting=1, prayer=1, mead=1)) == Band()


def test_rule_32_what_was_passed_on_can_be_passed_on_again():
    state = position(players=3, brawn=2, jolliness=1, allies=[Band(brawn=3, jolliness=2)])
    assert table(play(state, "end turn", "end turn")).band == Band(brawn=5, jolliness=3)


def test_rule_32_the_last_player_of_the_day_passes_nothing():
    quiet, strong = (
        play(position(allies=[band]), "end turn", "end turn")
        for band in (Band(), Band(brawn=9, jolliness=9))
    )
    assert table(strong).bands == table(quiet).bands
