"""How effects add up when several twists hold at once."""

from engine.rescue.cards import Card
from engine.rescue.effects.kinds import Alter, Arm, Gain, Limit, Post, Toll, Twist, When
from engine.rescue.effects.terms import PLAIN, Posting, Reward, Stakes, Terms


def terms(*effects):
    """Each effect is a twist of its own, named "0", "1" and so on."""
    return Terms(Twist(str(n), "", "", (effect,)) for n, effect in enumerate(effects))


def test_the_tightest_limit_holds_and_only_for_its_attribute():
    limited = terms(Limit("wit", 2), Limit("wit", 4))
    assert [limited.reach("wit", guards) for guards in (1, 2, 9)] == [1, 2, 2]
    assert limited.allows("wit", 2) and not limited.allows("wit", 3)
    assert limited.reach("stealth", 9) == 9
    assert limited.excess("wit", 11, per_guard=4) == 3
    assert PLAIN.excess("wit", 11, per_guard=4) == 0


def test_tolls_add_up_and_take_no_more_than_there_is():
    tolled = terms(Toll("brawn", 2), Toll("brawn", 1))
    assert [tolled.passed_on("brawn", amount) for amount in (2, 3, 7)] == [0, 0, 4]
    assert tolled.passed_on("jolliness", 2) == 2


def test_changes_add_up_before_they_are_bounded():
    assert terms(Alter("scouted", -3), Alter("scouted", 3)).scouted == 2
    assert terms(Alter("scouted", -3)).scouted == 1


def test_a_guard_is_armed_from_his_printed_values_and_keeps_at_least_1():
    guard = Card("blue", wit=2, brawn=0, stealth=5)
    weakened = terms(Arm(("blue",), -1), Arm(("blue", "red"), -1))
    armed = weakened.armed(guard)
    assert (armed.wit, armed.brawn, armed.stealth) == (1, 0, 3)
    assert weakened.armed(armed) == armed
    assert PLAIN.armed(armed) == guard


def test_a_gain_names_its_source_and_counts_no_leader():
    cards = [Card("leader", wit=3), Card("bronze", wit=1), Card("gold", brawn=4)]
    gains = terms(Gain("prayer", 1), Gain("brawn", 2, per=("wit",))).gains(cards)
    assert gains == [Reward("0", "prayer", 1), Reward("1", "brawn", 2)]


def test_what_follows_a_trigger_comes_in_the_order_of_the_twists():
    eventful = terms(
        When("rescue", Post((0, 2))),
        When("failure", Post()),
        When("rescue", Gain("jolliness", 3)),
    )
    after_a_rescue = [Posting("0", 0), Posting("0", 2), Reward("2", "jolliness", 3)]
    assert list(eventful.after("rescue", row=1)) == after_a_rescue
    assert list(eventful.after("failure", row=1)) == [Posting("1", 1)]
    assert eventful.stakes("rescue") == Stakes(reward=3, guards=2)
