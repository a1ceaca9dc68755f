import pytest

import engine
from tests.engine.playing import play, playthrough
from tests.engine.treasure.positions import acting, position


def choice(state):
    return str(engine.new_bot("treasure", "greedy").choose(state.view(state.to_act)))


def test_it_takes_the_card_that_completes_a_run():
    assert choice(position("gold 2 3")) == "take gold 1"


def test_it_takes_a_second_card_when_it_can_act():
    assert choice(acting("gold 2 3 4")).startswith("take")


def test_it_locks_a_high_treasure_but_leaves_a_low_one_loose():
    assert choice(acting("gold 2 3 4 5", taken=2, loose={0: "gold 8 9"})) == "rob up to gold 5"
    assert choice(acting("gold 2 3 4 5", taken=2)) == "rob up to gold 4"


def test_it_loots_the_treasure_that_locks_three():
    state = acting("gems 2, gold 2, insignia 2", loose={0: "gold 5 6", 1: "gold 3, gems 8"})
    assert choice(play(state, "steal from 2 with gems 2, gold 2, insignia 2")) == "loot gold 3"


def test_it_blocks_when_it_can():
    state = acting("gems 2 2, gold 2", hands={1: "gold 2"}, loose={1: "gems 8"})
    assert choice(play(state, "steal from 2 with gems 2, gems 2, gold 2")) == "block with gold 2"


def test_it_discards_a_card_that_fits_nothing():
    state = acting("gems 1 6, gold 1 4 7 8, insignia 2 4 6 7", acted=True)
    assert choice(state) == "discard insignia 2"


def test_it_saves_a_small_play_for_later_but_not_past_the_end():
    stranded = {"acted": True, "stock": 0}
    assert choice(acting("gold 1 2 3", **stranded)) == "end turn"
    assert choice(acting("gold 1 2 3", deck="", last_deck=True, **stranded)) == "rob up to gold 3"


def test_a_second_card_does_not_tempt_it_into_a_poor_play():
    assert choice(acting("gold 1 2 3", stock=0)) == "end turn"
    assert choice(acting("gold 1 2 3", stock=0, loose={0: "gold 8 9"})).startswith("take")


def test_it_does_not_try_a_theft_that_it_knows_can_be_blocked():
    state = acting("gems 2 2, gold 2", taken=2, loose={1: "gems 9", 2: "gems 3"})
    assert choice(state).startswith("steal from 2")
    state = position(
        "gems 2 2, gold 2",
        open="insignia 2, gold 5, gold 7",
        deck="gems 5 7 8, insignia 5 7 8",
        loose={1: "gems 9", 2: "gems 3"},
        active=1,
        to_act=1,
    )
    state = play(state, "take insignia 2", "end turn", "take gold 5", "end turn")
    assert choice(play(state, "take gold 7", "take gems 5")).startswith("steal from 3")


def test_it_does_not_send_marian_away_from_a_rich_hideout():
    three, loose = "gems 2, gold 2, insignia 2", {0: "gems 9, gold 9", 1: "gems 3"}
    assert choice(acting(three, loose=loose, marian=2)).startswith("take")
    assert choice(acting(three, loose=loose, marian=0)) == "end turn"


def test_it_turns_from_runs_to_sets_when_the_coins_are_gone():
    table = {"hand": "gold 5 6, gems 2, insignia 2", "open": "gold 2 7, gems 9"}
    assert choice(position(**table)) == "take gold 7"
    assert choice(position(**table, stock=0)) == "take gold 2"


def test_on_its_last_turn_it_loots_for_value_alone():
    three, loose = "gems 2, gold 2, insignia 2", {0: "gold 5 6", 1: "gold 3, gems 8"}
    state = acting(three, loose=loose, deck="", last_deck=True)
    assert choice(play(state, "steal from 2 with gems 2, gold 2, insignia 2")) == "loot gems 8"


def test_it_beats_three_random_bots():
    wins = 0
    for seed in range(30):
        state = engine.new_game("treasure", 4, seed)
        bots = [engine.new_bot("treasure", name, seed) for name in ["greedy", *["random"] * 3]]
        while state.outcome is None:
            state = state.apply(bots[state.to_act].choose(state.view(state.to_act)))
        wins += 0 in state.outcome.winners
    assert wins >= 24


@pytest.mark.parametrize("players", [3, 6])
def test_it_has_a_legal_answer_wherever_random_play_leads(players):
    for state in playthrough(engine.new_game("treasure", players, 1)):
        if state.outcome is None:
            assert choice(state) in map(str, state.legal_actions())


@pytest.mark.parametrize("name", ["greedy", "expert"])
def test_a_seat_with_nothing_to_decide_is_refused(name):
    with pytest.raises(engine.IllegalActionError, match="nothing to decide"):
        engine.new_bot("treasure", name).choose(position().view(1))
