"""Twists, omens and ranks. Each effect of the vocabulary is shown at work, through one twist."""

import re
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

import engine
from engine.rescue import odds, strength
from engine.rescue.board import Band
from engine.rescue.bots.candidates import candidates
from engine.rescue.bots.outlook import Outlook
from engine.rescue.bots.reckoning import Reckoning
from engine.rescue.effects.powers import POWERS
from engine.rescue.effects.terms import PLAIN, Terms
from engine.rescue.effects.twists import NEVER_OMENS, RANKS, banes
from engine.rescue.variants import CAMPAIGNS
from tests.engine.playing import (
    changed,
    combination,
    kinds,
    legal,
    play,
    play_until,
    playthrough,
    refusal,
    table,
)
from tests.engine.rescue.positions import (
    Up,
    castle,
    guard,
    guards,
    morning,
    new_game,
    position,
    seen,
    sheriff,
    siege,
)


def under(*names):
    return {"twists": names, "standing": names}


def at_castle(**options):
    return play_until(new_game(**options), lambda board: board.at_castle)


def lengths(state):
    return [len(row.guards) for row in table(state).rows]


def faces(state):
    return [[card.as_printed for card in row] for row in state.position.hidden.rows]


def test_there_are_sixteen_twists_or_more_and_each_fits_on_a_line():
    assert len(engine.TWISTS) >= 16
    assert len({twist.effects for twist in engine.TWISTS.values()}) == len(engine.TWISTS)
    for name, twist in {**engine.TWISTS, **POWERS}.items():
        assert name.replace("-", " ") == twist.title.lower().replace("-", " ")
        assert name == twist.name
        assert twist.sentence.endswith(".")
        assert len(twist.sentence) <= 76


def test_the_manual_gives_each_twist_power_and_rank_as_it_is():
    manual = (Path(__file__).parents[3] / "docs" / "rescue.md").read_text("utf-8")
    for name, twist in {**engine.TWISTS, **POWERS}.items():
        assert re.search(rf"`{name}` \|.* {re.escape(twist.sentence)} \|", manual), name
    assert " | ".join(f"`{name}`" for name in banes(RANKS[-1])) in manual


def story(state):
    """A greedy campaign, without the lines that only announce twists."""
    *_, end = playthrough(state, "greedy")
    return [event for event in end.log if event.kind != "twists_began"]


def test_every_twist_changes_some_game():
    plain = {}
    for name in engine.TWISTS:
        for seed in range(8):
            options = {"players": 2, "seed": seed, "variant": "short"}
            if seed not in plain:
                plain[seed] = story(new_game(**options))
            if story(new_game(**options, twists=[name])) != plain[seed]:
                break
        else:
            pytest.fail(f"{name} changed none of the games")


def test_a_gain_is_added_to_every_band_as_it_is_drawn():
    plain, feast = (table(morning(twists=names)).bands for names in ([], ["feast-day"]))
    assert feast == tuple(replace(band, jolliness=band.jolliness + 2) for band in plain)


def test_a_bar_takes_the_tokens_even_that_another_twist_gives():
    assert all(band.cookery for band in table(morning(twists=["harvest"])).bands)
    assert not any(band.cookery for band in table(morning(twists=["harvest", "lent"])).bands)


def test_armed_guards_show_their_values_and_are_dealt_as_they_would_have_been():
    plain, armed = morning(), morning(twists=["plate-armour"])
    assert faces(armed) == faces(plain)
    for row in armed.position.hidden.rows:
        for card in row:
            printed = card.as_printed
            assert (card.wit, card.brawn) == (printed.wit, printed.brawn + 1)
            assert card.stealth == max(1, printed.stealth - 1)


def test_odds_count_the_armed_values_of_the_unseen():
    board = table(morning(players=1, twists=["plate-armour"]))
    *backs, end = board.rows[0].guards
    draws = list(combinations(board.unseen[0], len(backs)))
    totals = [sum(card.as_printed.brawn + 1 for card in (*draw, end)) for draw in draws]
    for band in range(min(totals) - 1, max(totals) + 1):
        exact = Fraction(sum(total <= band for total in totals), len(totals))
        assert odds.chance(board, "brawn", 0, range(len(backs) + 1), band) == exact
    assert odds.total(board, "brawn", 0) == pytest.approx(
        (end.brawn, len(backs), sum(totals) / len(totals), min(totals), max(totals))
    )


def test_guards_have_their_printed_values_again_when_the_day_is_over():
    state = play_until(new_game(twists=["greybeards"]), lambda board: board.phase == "refine")
    board = table(state)
    assert not any(card.printed for card in sum(board.unseen, board.discards))
    assert board.in_force == ()


def test_a_castle_twist_waits_for_the_castle_and_can_be_foreseen():
    first = table(morning(twists=["high-walls"]))
    foreseen = first.castle_terms().armed(first.castle)
    assert (first.in_force, foreseen.wit) == ((), first.castle.wit + 3)
    last = table(at_castle(twists=["high-walls"]))
    assert (last.twists, last.rows[0].guards[-1]) == (("high-walls",), foreseen)


def test_posted_guards_are_dealt_with_the_rest():
    assert lengths(morning(twists=["patrols"])) == [count + 1 for count in lengths(morning())]
    wall, courtyard, last = lengths(at_castle())
    assert lengths(at_castle(twists=["garrison", "patrols"])) == [wall, courtyard + 1, last]


def test_a_garrison_grows_with_a_large_team():
    plain, garrisoned = (at_castle(players=5, twists=names) for names in ([], ["garrison"]))
    assert lengths(garrisoned)[1] == lengths(plain)[1] + 9


def test_no_more_guards_are_posted_than_there_are():
    state, plain = new_game(twists=["patrols"]), table(morning())
    blue, red = table(state).unseen
    state = changed(state, unseen=(blue[: sum(plan.blue for plan in plain.layout) + 1], red))
    assert sum(lengths(play_until(state, lambda b: b.day == 1))) == sum(lengths(morning())) + 1


def test_an_informer_shows_the_guard_behind_each_end():
    state = morning(twists=["informer"])
    for row in (1, 2, 3):
        assert [card is not None for card in seen(state, row)][-2:] == [True, True]
        assert not any(seen(state, row)[:-2])


@pytest.mark.parametrize(
    ("names", "count"), [(["fog"], 1), (["full-moon"], 3), (["fog", "full-moon"], 2)]
)
def test_changes_to_scouting_add_up(names, count):
    state = position(guards(6), scouting=1, board=under(*names))
    state = play(state, "scout 1 from 1", *(f"pick {place + 1}" for place in range(count)))
    assert sum(card is not None for card in seen(state, 1)) == 1 + count


def test_cookery_gives_what_the_twists_say():
    state = position(cookery=2, jolliness=1, mead=1, wit=1, board=under("harvest"))
    assert strength.utmost(table(state), "wit") == 1 + 2 * 3 + 1 + 1
    assert table(state.apply("cook wit from 1")).band.wit == 4


def test_midsummer_allows_a_third_attack_and_nothing_allows_a_fourth():
    assert table(morning(twists=["midsummer"])).turn.allowed == 3
    assert Terms([engine.TWISTS["midsummer"]] * 2).attacks == 3
    assert PLAIN.attacks == 2


def test_a_limit_on_stealth_ends_the_picking():
    state = position(guards(5), stealth=9, board=under("narrow-lane"))
    state = play(state, "sneak into 1", "pick 1", "pick 2", "pick 3")
    assert legal(state) == ["attack stealth"]
    assert refusal(state, "pick 4") == "Stealth picks 3 guards at most today."


def test_a_limit_on_wit_ends_the_attack_as_a_success():
    state = position(guards(5), wit=9, board=under("passwords"))
    state = play(state, "attack wit 1", "press on", "press on")
    assert "attack_won" in kinds(state)
    assert (lengths(state)[0], table(state).pending) == (2, None)


@pytest.mark.parametrize(("brawn", "passed"), [(7, 4), (2, 0)])
def test_a_toll_is_taken_from_what_is_passed_on(brawn, passed):
    state = position(brawn=brawn, jolliness=2, board=under("mud", "bravado"))
    assert table(state.apply("end turn")).bands[1] == Band(brawn=passed)


def test_a_success_is_rewarded_and_a_failure_is_not():
    state = position(guards(2), wit=1, board=under("bravado"))
    assert table(play(state, "attack wit 1", "stop")).band.jolliness == 2
    assert table(play(state, "attack brawn 1")).band.jolliness == 0


def test_an_alarm_adds_the_innermost_guard_face_down():
    state = position(guards(2), board=under("alarm")).apply("attack brawn 1")
    assert seen(state, 1) == [None, *guards(2)]
    assert (state.events[-1].kind, state.events[-1].place) == ("guard_posted", 0)


def test_an_alarm_adds_nobody_when_no_blue_guard_is_left():
    state = position(guards(2), deck=[], board=under("alarm")).apply("attack brawn 1")
    assert lengths(state)[0] == 2


def test_a_guard_who_joins_the_lone_sheriff_stands_before_him_face_up():
    state = siege([], [], [sheriff()], board={**under("alarm"), "robin_free": True})
    boss, joined = seen(state.apply("attack brawn 3"), 3)
    assert (boss.kind, joined.kind) == ("sheriff", "blue")


def test_a_rescue_by_prayer_sets_off_the_same_twists_as_one_by_attack():
    state = position([guard()], prayer=2, brawn=1, board=under("hue-and-cry", "cheering-crowd"))
    for moves in (["attack brawn 1"], ["pray to defeat in 1 from 1 and 1", "pick 1"]):
        after = play(state, *moves)
        assert (lengths(after), table(after).band.jolliness) == ([0, 2, 2], 3)


def test_a_barred_gate_lets_no_guard_into_the_sheriffs_row():
    state = siege([guard(), castle()], prayer=1, board=under("barred-gate"))
    moving = play(state, "pray to move in 1 from 1", "pick 1")
    assert legal(moving) == ["put 2.1", "put 2.2"]
    assert "barred" in refusal(moving, "put 3.2")
    assert "put 1.1" in legal(play(state, "pray to move in 3 from 1", "pick 2"))


def test_a_guard_whose_only_way_is_barred_cannot_be_picked_up():
    state = siege([], [Up(guard())], prayer=1, board=under("barred-gate"))
    assert refusal(state, "pray to move in 2 from 1") == "That guard has nowhere to go."


def test_a_layout_names_twists_for_its_own_days_and_they_are_hidden_until_then():
    state = new_game()
    early, late, last = table(state).layouts
    late = tuple((replace(first, twists=("fog",)), *rest) for first, *rest in late)
    days = {
        table(later).day: (table(later).twists, table(later).twists_on(4))
        for later in playthrough(changed(state, layouts=(early, late, last)))
        if table(later).phase == "turn"
    }
    fog = ("fog",)
    assert list(days.values()) == [((), ()), ((), ()), (fog, fog), (fog, fog), ((), ())]


@pytest.mark.parametrize("seed", range(4))
def test_each_day_has_the_omen_that_was_shown_the_day_before_and_none_comes_twice(seed):
    shown, held = {}, {}
    for board in map(table, playthrough(new_game(1, seed, omens=True, twists=["alarm"]))):
        shown[board.day + 1] = board.omen and board.omen.name
        assert len(board.omens) <= board.day + 1
        if board.phase == "turn":
            _, held[board.day] = board.twists
    assert shown == {**held, 6: None}
    assert len(set(held.values()) - {"alarm", *NEVER_OMENS}) == 5


def test_omens_run_out_quietly_when_every_twist_stands():
    *_, end = playthrough(new_game(omens=True, twists=engine.TWISTS), "greedy")
    assert "omen_seen" not in [event.kind for event in end.log]
    assert engine.loads(engine.dumps(end)) == end


def test_each_rank_adds_one_bane_to_powers_and_omens():
    assert list(RANKS) == [1, 2, 3, 4, 5, 6, 7, 8]
    for rank in RANKS:
        state = new_game(rank=rank)
        assert (state.options.omens, state.options.powers, state.options.twists) == (True, True, ())
        *earlier, new = table(state).standing
        assert tuple(earlier) == banes(rank - 1)
        assert engine.TWISTS[new].mood == "bane"


@pytest.mark.parametrize("seed", range(12))
def test_under_any_combination_the_bots_consider_only_moves_that_are_legal(seed):
    """A search plays its moves in place, where nothing would refuse a wrong step."""
    variant = list(CAMPAIGNS)[seed % len(CAMPAIGNS)]
    start = engine.new_game(
        "rescue", 2 + seed % 3, seed, None, variant, **combination("rescue", seed)
    )
    for state in list(playthrough(start, "greedy"))[seed % 3 :: 3]:
        board = table(state)
        if board.phase == "turn" and board.turn.attacks_left and board.open_rows:
            for steps in candidates(Outlook(board, Reckoning(board.unseen))):
                assert play(state, *steps).moves[-1] == steps[-1]
