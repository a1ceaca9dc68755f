"""Rules 7–11: setting up."""

from pathlib import Path

import pytest

from engine import record
from engine.rescue.cards import TIERS
from tests.engine.playing import legal, play, play_until, refusal, table
from tests.engine.rescue.positions import morning, new_game

ROOT = Path(__file__).parents[3]


def offers(state):
    return [[leader.name for leader in outlaw.offer] for outlaw in table(state).outlaws]


def choose(state):
    return state.apply(state.legal_actions()[0])


def test_rule_07_each_player_is_dealt_two_leaders_and_keeps_one():
    state = new_game(players=4)
    dealt = offers(state)
    assert len({name for pair in dealt for name in pair}) == 8
    assert legal(state) == [f"lead {name}" for name in dealt[0]]
    assert "on offer" in refusal(state, f"lead {dealt[1][0]}")
    state = play(state, *(f"lead {second}" for _, second in dealt))
    assert [outlaw.leader.name for outlaw in table(state).outlaws] == [pair[1] for pair in dealt]


def test_rule_07_with_five_players_two_choose_first_and_their_rejects_are_dealt_again():
    state = new_game(players=5)
    first, second, *others = offers(state)
    assert others == [[], [], []]
    assert offers(choose(state))[2:] == others
    later = offers(choose(choose(state)))[2:]
    assert [len(pair) for pair in later] == [2, 2, 2]
    assert {first[1], second[1]} <= {name for pair in later for name in pair}


def test_rule_07_an_open_draft_offers_every_leader_who_is_left():
    state = new_game(open_draft=True)
    assert len(legal(state)) == 8
    state = play(state, "lead Friar Tuck")
    assert len(legal(state)) == 7
    assert "lead Friar Tuck" not in legal(state)


def test_rule_08_each_player_gets_eight_starting_villagers_and_the_rest_leave():
    board = table(morning(players=3))
    decks = [outlaw.villagers for outlaw in board.outlaws]
    assert [len(deck) for deck in decks] == [8, 8, 8]
    assert {card.kind for deck in decks for card in deck} == {"starting"}
    assert len(board.box) == 40 - 24
    assert table(morning(players=3, seed=2)).outlaws[0].villagers != decks[0]


def test_rule_09_only_the_top_of_each_villager_pile_is_known():
    piles, others = (table(new_game(seed=seed)).piles for seed in (1, 2))
    assert [{card.kind for card in pile} for pile in piles] == [{tier} for tier in TIERS]
    assert [pile[0] for pile in piles] != [pile[0] for pile in others]
    assert all(list(pile[1:]) == sorted(pile[1:]) for pile in piles)


def test_rule_09_the_top_card_is_the_next_one_dealt():
    top_bronze = table(new_game()).piles[0][0]
    assert table(morning()).rows[0].villagers[0] == top_bronze


def test_rule_10_one_layout_serves_a_period_and_is_hidden_until_it_begins():
    state, drawn = new_game(), []
    assert table(state).layout == ()
    for day in range(1, 6):
        state = play_until(state, lambda board, day=day: board.day == day)
        drawn.append(table(state).layout)
    early, late, last = table(state).layouts
    assert drawn[0] == drawn[1] in early
    assert drawn[2] == drawn[3] in late
    assert drawn[4] in last


def test_rule_10_any_of_a_periods_layouts_can_be_drawn():
    drawn = {table(morning(seed=seed)).layout for seed in range(12)}
    assert drawn == set(table(new_game()).layouts[0])


@pytest.mark.parametrize("first", range(3))
def test_rule_11_set_up_says_who_starts(first):
    assert morning(players=3, first=first).to_act == first


def test_rule_11_otherwise_lots_are_drawn():
    assert {morning(3, seed, first=None).to_act for seed in range(12)} == {0, 1, 2}


def test_rule_08_no_deck_is_dealt_until_the_last_leader_is_chosen():
    state, other = new_game(players=3), new_game(players=3, seed=2)
    for _ in range(3):
        assert [outlaw.villagers for outlaw in table(state).outlaws] == [(), (), ()]
        assert table(state).box == table(other).box
        state = state.apply(state.legal_actions()[0])
    assert [len(outlaw.villagers) for outlaw in table(state).outlaws] == [8, 8, 8]


def test_a_game_saved_when_decks_came_before_leaders_keeps_those_decks():
    saved = record.read((ROOT / "saves/formats/1-rescue-leaders.json").read_bytes())
    assert (saved.history_lost, len(saved.state.moves)) == (False, 1)
    drawn = [card.name for card in table(choose(saved.state)).outlaws[1].drawn]
    assert drawn == ["Jankin Eeler", "Amice Beekeeper", "Big Maud", "Tib Thatcher"]
