import pytest

from engine.rescue.forecast import forecast, party
from tests.engine.playing import play_until, table
from tests.engine.rescue.positions import morning, new_game, siege, villager

FOUR = tuple(
    villager(name, stealth=value) for name, value in zip("ABCD", (2, 5, 6, 7), strict=True)
)


def test_a_recruit_counts_only_if_it_joins_the_best_four():
    good = villager("Meg", stealth=7)
    board = table(morning())
    leader = board.outlaws[0].leader
    now = party(board, leader, FOUR)
    better = party(board, leader, (*FOUR, good))
    assert set(better.villagers) == {*FOUR[1:], good}
    assert better.band.stealth == now.band.stealth + 5
    assert party(board, leader, (*FOUR, villager("Hob", stealth=1))) == now


def test_a_refined_deck_brings_its_leader_and_what_is_kept():
    board = table(morning())
    leader = board.outlaws[0].leader
    for count in range(5):
        band = party(board, leader, FOUR[:count]).band
        assert band.stealth == leader.stealth + sum(card.stealth for card in FOUR[:count])


def test_leaders_are_compared_with_their_powers_before_any_deck_is_dealt():
    plain, empowered = (table(new_game(open_draft=True, powers=on)) for on in (False, True))
    assert forecast(plain).parties[0].villagers == ()
    strengths = [
        [party(board, leader, ()).strength for leader in board.spare_leaders]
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
        gains.append(party(board, board.outlaws[0].leader, (monk,)).shares[0])
    assert gains[1] == gains[0] / 2


def test_the_need_is_the_same_whatever_has_been_dealt_or_seen():
    start = new_game(twists=["plate-armour"])
    later = play_until(start, lambda board: board.day == 4 and board.discards, "greedy")
    assert forecast(table(later)).need == forecast(table(start)).need


def test_there_is_none_at_the_castle():
    assert forecast(table(siege())) is None
