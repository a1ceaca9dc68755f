import pytest

import engine
from engine.game import rules_of
from robin_tui.games import scorecard
from robin_tui.results.feats import FEATS
from robin_tui.results.scorecard import Gamble, Luck
from tests.engine.playing import play, play_out
from tests.engine.rescue.positions import castle, guard, guards, sheriff, siege
from tests.engine.treasure.positions import acting

NAMES = ("Maud", "Hob", "Tib", "Col", "Ann", "Bob")


def card(state, seats=(0,)):
    return scorecard(state, NAMES, seats)


def test_a_loss_says_what_the_best_attack_lacked_with_everything_spent():
    courtyard = guards(4, wit=9, brawn=5, stealth=9)
    state = siege(courtyard=courtyard, players=1, wit=1, brawn=10, jolliness=1, cookery=1)
    lost = card(play(state, "attack wit 1", "attack brawn 2", "end turn"))
    assert lost.margin == "7 Brawn short of clearing the Courtyard, in Maud's turn."
    assert (lost.won, lost.close, lost.feats) == (False, False, ())
    assert dict(lost.points) == {"Guards": 1, "The Wall": 50}


def test_a_loss_that_could_have_been_a_win_says_so():
    lost = card(play(siege(players=1, wit=1, stealth=5), "attack wit 1", "end turn"))
    assert lost.close and lost.margin.startswith("Within reach: all-out Stealth from Maud")


def test_a_win_at_long_odds():
    courtyard = [guard(brawn=1), guard(brawn=1)]
    state = siege(
        [castle()], courtyard, [sheriff(30)], players=1, wit=1, brawn=2, deck=guards(3, brawn=6)
    )
    won = card(play(state, "attack wit 1", "attack brawn 2", "end turn"))
    assert won.best_moment == (
        "Day 5: Maud's Brawn 2 beat two guards at odds of 25%, and freed Robin."
    )
    assert won.margin == ("Freed with one attack to spare. The Sheriff escaped by 20 Stealth.")
    assert (won.luck, won.feats) == (Luck((Gamble(0.25, True),)), ("long-shot", "lone-outlaw"))
    assert won.score == 3 + 50 + 200 + 15


def test_a_theft_is_a_gamble_at_the_odds_that_the_thief_could_know():
    hands = {1: "gold 1", 2: "insignia 5 6 7"}
    state = acting("gems 5 5, gold 5", hands=hands, loose={1: "gold 8"}, deck="", last_deck=True)
    theft = next(action for action in state.legal_actions() if str(action).startswith("steal"))
    ended = card(play_out(state.apply(theft)))
    assert ended.luck.gambles[0] == Gamble(0.75, True)
    assert ended.best_moment == "8 points in one turn: Maud stole Gold 8 from Hob."


@pytest.mark.parametrize(
    ("won", "verdict"), [(5, "Fair"), (7, "A little lucky"), (8, "Lucky"), (1, "Unlucky")]
)
def test_luck_is_measured_in_standard_deviations(won, verdict):
    luck = Luck(tuple(Gamble(0.5, toss < won) for toss in range(10)))
    assert str(luck) == f"{verdict}: {won} of 10 gambles came off; the odds said 5.0."


@pytest.mark.parametrize(
    ("game", "variant"), [(game, kind) for game in engine.GAMES for kind in rules_of(game).seats]
)
def test_every_seat_and_a_watcher_get_a_scorecard_even_without_the_history(game, variant):
    end = play_out(engine.new_game(game, 3, seed=4, variant=variant), "greedy")
    for state in (end, engine.State.at(end.options, end.position)):
        for seats in ((0,), (2,), ()):
            made = card(state, seats)
            assert made.won == bool(set(seats) & set(end.outcome.winners))
            assert set(made.feats) <= set(FEATS if seats else ())
    if game == "rescue":
        jailed = [len(event.jailed) for event in end.log if event.kind == "day_ended"]
        assert [day.held - day.freed for day in card(end).days] == jailed
    else:
        assert card(end).score == end.outcome.scores[0]
