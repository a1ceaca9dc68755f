"""The quick look at a hand agrees with the rules' own search for threes."""

from random import Random

from engine.treasure.cards import ALL_CARDS, FACES, Glance, runs, sets


def test_a_glance_tells_what_runs_and_sets_would():
    luck = Random(1)
    for _ in range(200):
        hand = tuple(sorted(luck.sample(ALL_CARDS, luck.randint(0, 11))))
        glance = Glance(hand)
        assert (glance.has_run, glance.has_set) == (bool(runs(hand)), bool(sets(hand)))
        assert sets(glance.in_sets(hand)) == sets(hand)
        for card in FACES:
            more = tuple(sorted((*hand, card)))
            assert glance.has_run or glance.would_make_run(card) == bool(runs(more))
            assert glance.has_set or glance.would_make_set(card) == bool(sets(more))
