"""The variant as a whole: its cards, roads and companions. Its effects are tested with ballads."""

from collections import Counter
from functools import cache

import pytest

import engine
from engine.rescue.ballads.greenwood import content
from engine.rescue.cards import ATTRIBUTES, Card
from tests.engine.playing import changed, legal, play_until, playthrough, table
from tests.engine.rescue.positions import FROZEN_PACK


def new_game(players=2, seed=1, **options):
    return engine.new_game("rescue", players, seed, variant="greenwood", **options)


@cache
def campaign():
    return list(playthrough(new_game(omens=True), "greedy"))


def forks():
    return [state for state in campaign() if table(state).phase == "road"]


def test_it_has_families_of_short_knacks_officers_and_sheriffs():
    cast = content().cast
    assert set(Counter(card.family for card in cast.villagers if card.rule).values()) == {6}
    assert (len(cast.villagers), len(cast.officers), len(content().sheriffs)) == (36, 10, 4)
    assert all(len(rule.sentence.split()) <= 10 for rule in cast.held_by("knack"))
    assert all(rule.effects and rule.reward for rule in cast.held_by("officer"))
    assert len({table(new_game(seed=seed)).sheriff.name for seed in range(20)}) == 4


def test_a_road_is_chosen_by_tomorrows_starter_at_each_nightfall_but_the_last():
    assert [table(state).day for state in forks()] == [1, 2, 3]
    for state in forks():
        assert (state.to_act, legal(state)) == (table(state).starter, ["road 1", "road 2"])


def test_the_road_that_is_taken_is_dealt_as_it_was_shown_and_its_twist_is_the_omen():
    for state in forks():
        for number, road in enumerate(state.view(0).roads, start=1):
            board = table(state.apply(f"road {number}"))
            assert board.twists == road.twists == (board.omens[board.day - 1],)
            posted = len(board.common_terms.posted_at_deal(2)) // 3
            assert sum(len(plan.officers) for plan in road.rows) == 1
            for plan, row in zip(road.rows, board.rows, strict=True):
                assert len(row.guards) == plan.blue + plan.red + len(plan.officers) + posted
                assert [card.name for card in row.guards if card.officer] == list(plan.officers)
                assert set(plan.prisoners) <= {card.name for card in row.villagers}
                assert len(row.villagers) == len(plan.villagers + plan.prisoners)


def test_every_tracker_adds_up_from_its_named_parts():
    for state in campaign()[::5]:
        view = state.view(0)
        for what in (*ATTRIBUTES, "jolliness") if view.rows else ():
            parts = view.parts(view.turn.seat, what)
            assert sum(part.amount for part in parts) == view.bands[view.turn.seat].value(what)
            assert "other" not in [part.origin for part in parts]


def test_the_expert_gives_a_reason_for_a_road():
    state = forks()[0]
    (reason,) = engine.new_bot("rescue", "expert").advise(state.view(state.to_act)).reasons
    assert reason.what == "road" and reason.best >= reason.other


def test_a_companion_takes_the_place_of_a_starting_villager():
    state = play_until(new_game(companions=[None, "fair ellen"]), lambda board: board.day == 1)
    assert state.options.companions == ("", "Fair Ellen")
    decks = [[card.name for card in deck] for deck in state.view(0).decks]
    assert [(len(deck), "Fair Ellen" in deck) for deck in decks] == [(8, False), (8, True)]


@pytest.mark.parametrize(
    ("companions", "words"),
    [
        (["Nobody"], "no companion 'Nobody'"),
        (["Fair Ellen"] * 2, "only one band"),
        (["", "", "Fair Ellen"], "more companions"),
        ("Fair Ellen", "is a list"),
    ],
)
def test_companions_that_cannot_be_are_refused(companions, words):
    with pytest.raises(engine.OptionsError, match=words):
        new_game(companions=companions)


def test_it_plays_on_a_pack_under_a_fingerprint_of_its_own():
    state = new_game(pack=FROZEN_PACK)
    assert state.options.cards != engine.new_game("rescue", 2, pack=FROZEN_PACK).options.cards
    assert list(playthrough(state))[-1].outcome


@pytest.mark.parametrize(
    "fields",
    [{"orders": ()}, {"orders": ("fog",)}, {"fallen": (Card("gold", "Ann"),)}, {"ticks": -1}],
)
def test_a_save_whose_officers_or_clock_cannot_be_is_refused(fields):
    state = next(state for state in campaign() if table(state).day == 1)
    with pytest.raises(engine.SaveError):
        engine.loads(engine.dumps(changed(state, **fields)))


def test_officers_left_standing_lower_the_chance_to_win():
    state = next(state for state in campaign() if table(state).phase == "refine")
    board = table(state)
    worse = changed(state, wings=board.wings[3:], retinue=board.retinue + board.wings[:3])
    assert 0 < worse.view(0).win_chance() < state.view(0).win_chance() < 1
