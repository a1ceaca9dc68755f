from statistics import fmean

import pytest

import engine
from engine.rescue.bots.playout import advance
from engine.rescue.forecast import forecast, with_deck, with_leader, with_recruit
from engine.rescue.game import campaign
from tests.engine.playing import play_until, table
from tests.engine.rescue.bots.moves import with_outlaw
from tests.engine.rescue.positions import evening, morning, new_game, siege, villager

FOUR = tuple(
    villager(name, stealth=value) for name, value in zip("ABCD", (2, 5, 6, 7), strict=True)
)


def test_it_tracks_what_greedy_bots_go_on_to_do():
    games = []
    for seed in range(160):
        level = ("easy", "normal", "hard", "legend")[seed % 4]
        play = campaign(engine.new_game("rescue", 1 + seed % 3, seed, level).position)
        chances = {}
        while play.board.outcome is None:
            if play.board.phase == "refine":
                chances[play.board.day] = forecast(play.board).chance
            advance(play, seed)
        games.append((chances, play.board.robin_free))
    for day in (2, 4):
        games.sort(key=lambda game: game[0][day])
        for half in (games[:80], games[80:]):
            foreseen = fmean(chances[day] for chances, _ in half)
            assert fmean(won for _, won in half) == pytest.approx(foreseen, abs=0.15)
        assert fmean(won for _, won in games[80:]) > fmean(won for _, won in games[:80]) + 0.3


def test_a_recruit_counts_only_if_it_joins_the_best_four():
    good, poor = villager("Meg", stealth=7), villager("Hob", stealth=1)
    state = with_outlaw(evening([good, poor], day=3), 0, deck=FOUR, drawn=(), discards=())
    board = table(state)
    now, better = forecast(board), with_recruit(board, 0, good)
    assert set(better.parties[0].villagers) == {*FOUR[1:], good}
    assert better.parties[0].band.stealth == now.parties[0].band.stealth + 5
    assert better.bring >= now.bring + 4
    assert (better.need, better.parties[1]) == (now.need, now.parties[1])
    assert with_recruit(board, 0, poor).parties == now.parties


def test_a_refined_deck_brings_its_leader_and_what_is_kept():
    state = with_outlaw(evening([villager("Hob")], day=4), 0, deck=FOUR, drawn=(), discards=())
    board = table(state)
    leader = board.outlaws[0].leader
    for count in range(5):
        band = with_deck(board, 0, FOUR[:count]).parties[0].band
        assert band.stealth == leader.stealth + sum(card.stealth for card in FOUR[:count])
    assert with_deck(board, 0, FOUR) == forecast(board)


def test_leaders_are_compared_with_their_powers_before_any_deck_is_dealt():
    plain, empowered = (table(new_game(open_draft=True, powers=on)) for on in (False, True))
    assert forecast(plain).parties[0].villagers == ()
    strengths = [
        [with_leader(board, 0, leader).parties[0].strength for leader in board.spare_leaders]
        for board in (plain, empowered)
    ]
    assert all(more >= less for less, more in zip(*strengths, strict=True))
    assert sum(strengths[1]) > sum(strengths[0])


@pytest.mark.parametrize("twist", ["garrison", "high-walls", "captains", "alarm"])
def test_a_bane_of_the_castle_raises_the_need(twist):
    assert forecast(table(new_game(twists=[twist]))).need > forecast(table(new_game())).need


def test_a_barred_gate_halves_prayer():
    monk = villager("Tuck", "gold", prayer=3)
    gains = []
    for twists in ([], ["barred-gate"]):
        board = table(morning(twists=twists))
        gains.append(with_recruit(board, 0, monk).parties[0].shares[0])
    assert gains[1] == gains[0] / 2


def test_the_need_is_the_same_whatever_has_been_dealt_or_seen():
    start = new_game(twists=["plate-armour"])
    later = play_until(start, lambda board: board.day == 4 and board.discards, "greedy")
    assert forecast(table(later)).need == forecast(table(start)).need


def test_there_is_none_at_the_castle():
    assert forecast(table(siege())) is None
