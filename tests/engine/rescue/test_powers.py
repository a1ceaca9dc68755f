"""Leaders' powers, and bots that build their bands for them."""

from collections import Counter

import pytest
from msgspec.structs import replace

import engine
from engine.rescue import strength
from engine.rescue.board import Band
from engine.rescue.bots.worth import values
from engine.rescue.cards import TIERS, Card
from engine.rescue.effects.powers import POWERS, empowered, power_of
from engine.rescue.effects.terms import terms_of
from engine.rescue.packs import built_in
from tests.engine.playing import changed, play, table
from tests.engine.rescue.positions import evening, guards, morning, new_game, position, villager

LEADERS = [card for card in built_in().cards if card.kind == "leader"]


def with_power(state, power, seat=0):
    outlaws = list(table(state).outlaws)
    outlaws[seat] = replace(outlaws[seat], leader=Card("leader", "Somebody", power=power))
    return changed(state, outlaws=tuple(outlaws))


def test_leaders_have_powers_only_when_they_are_asked_for():
    for powers in (True, False):
        offer = table(new_game(powers=powers)).outlaws[0].offer
        assert [power_of(leader) is not None for leader in offer] == [powers, powers]


def test_powers_change_no_deal():
    plain, powered = (morning(powers=powers).position for powers in (False, True))
    assert powered.hidden == plain.hidden
    assert [o.drawn for o in powered.board.outlaws] == [o.drawn for o in plain.board.outlaws]


def test_each_built_in_leader_has_a_power_of_its_own():
    assert {leader.name: leader.power for leader in empowered(LEADERS)} == {
        "Maid Marian": "spymaster",
        "Little John": "strong-arms",
        "Friar Tuck": "humble-flock",
        "Alan-a-Dale": "chorus",
        "Will Scarlet": "cutpurse",
        "Much the Cook": "second-helpings",
        "Sir Richard": "drillmaster",
        "Clorinda": "all-rounder",
    }


def test_a_packs_leaders_get_powers_that_suit_them_unless_their_cards_name_one():
    leaders = [
        Card("leader", "Bard", jolliness=5, power="cutpurse"),
        Card("leader", "Cook", cookery=1),
        Card("leader", "Ox", brawn=7),
    ]
    powers = [leader.power for leader in empowered(leaders)]
    assert powers == ["cutpurse", "second-helpings", "strong-arms"]


def test_many_leaders_share_the_powers_evenly():
    leaders = [Card("leader", f"Ox {number}", brawn=5) for number in range(20)]
    assert set(Counter(leader.power for leader in empowered(leaders)).values()) == {2, 3}


def test_a_power_counts_the_villagers_of_its_kind_and_not_the_leader():
    cards = (Card("leader", brawn=6), villager("A", brawn=1), villager("B", wit=4))
    assert strength.band_of(cards, terms_of((), "strong-arms")) == Band(wit=4, brawn=9)


def test_a_band_is_drawn_as_it_could_be_foreseen():
    board = table(morning(5, powers=True, twists=["feast-day"]))
    for outlaw, band in zip(board.outlaws, board.bands, strict=True):
        assert strength.band_on(board, 1, outlaw.leader, outlaw.drawn) == band


def test_a_token_carries_its_owners_power_whoever_spends_it():
    state = with_power(position(cookery=1, allies=[Band(cookery=1)]), "second-helpings", seat=1)
    assert table(state.apply("cook wit from 1")).band.wit == 2
    assert table(state.apply("cook wit from 2")).band.wit == terms_of((), "second-helpings").cookery


def test_a_power_rewards_its_own_band_alone():
    state = position(guards(2), stealth=1)
    for seat, rewarded in ((0, True), (1, False)):
        after = play(
            with_power(state, "cutpurse", seat), "sneak into 1", "pick 2", "attack stealth"
        )
        assert bool(table(after).band.jolliness) == rewarded
        assert table(after).bands[1] == Band()


def test_each_power_favours_other_villagers():
    villagers = [card for card in built_in().cards if card.kind in TIERS]
    favoured = [
        frozenset(card for card in villagers if values((), name)[card] != values()[card])
        for name in POWERS
    ]
    assert len(set(favoured)) == len(POWERS) >= 8
    assert all(0 < len(cards) < len(villagers) * 0.6 for cards in favoured)


@pytest.mark.parametrize(("power", "wanted"), [("", "Sage"), ("strong-arms", "Ox")])
def test_greedy_recruits_for_its_power(power, wanted):
    state = with_power(evening([villager("Sage", wit=5), villager("Ox", brawn=4)]), power)
    assert str(engine.new_bot("rescue", "greedy").choose(state.view(0))) == f"recruit {wanted}"
