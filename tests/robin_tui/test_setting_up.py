"""Options to choose from, requests for a game, and deal codes."""

from itertools import combinations, pairwise
from random import Random

import pytest

import engine
from engine.setup import start
from robin_tui.deals import deal_codes
from robin_tui.deals.catalogue import GameRequest, daily_order, daily_twist, game_name, usual_seats
from robin_tui.games import presenter_of
from robin_tui.menus.setup import Draft
from robin_tui.menus.setup_options import basic_fields, changed, further_fields, usual_options
from robin_tui.session.profile import Profile
from robin_tui.storage import Storage
from robin_tui.text.errors import RobinError
from tests.engine.rescue.positions import FROZEN_PACK
from tests.robin_tui.driving import opened, running


def wandering(count):
    """The options that random changes on a set-up screen pass through."""
    luck, options = Random(1), usual_options("rescue")
    for _ in range(count):
        field = luck.choice([f for f in basic_fields(options) + further_fields(options) if f.shown])
        options = changed(options, field.name, luck.choice(field.choices).value)
        options = changed(options, "first", luck.choice([None, *range(6)]))
        yield options, luck.choice([0, -7, luck.getrandbits(40), luck.getrandbits(128)])


def test_any_choices_make_a_game_and_its_code_deals_it_again():
    for options, seed in wandering(120):
        state = start(options, seed)
        assert deal_codes.read(deal_codes.write(state)).deal()[0] == state


def test_every_twist_has_a_mark_of_its_own():
    state = engine.new_game("rescue", twists=engine.TWISTS)
    assert deal_codes.read(deal_codes.write(state)).options.twists == state.options.twists


@pytest.fixture
def code():
    options = usual_options("rescue")
    return deal_codes.write(GameRequest(options, usual_seats(options)).deal()[0])


def test_a_code_is_short_and_survives_being_retyped(code):
    retyped = f" {code.lower().replace('-', ' ').replace('0', 'O').replace('1', 'l')}\n"
    assert len(code) == 19 and deal_codes.read(retyped) == deal_codes.read(code)


def test_every_slip_of_one_character_and_every_swap_is_refused(code):
    text = code.replace("-", "")
    slips = {text[:at] + digit + text[at + 1 :] for at in range(16) for digit in [*"07AZU", ""]}
    for a, b in combinations(range(16), 2):
        slips.add(text[:a] + text[b] + text[a + 1 : b] + text[a] + text[b + 1 :])
    for slip in slips - {text}:
        with pytest.raises(RobinError, match="deal code has"):
            deal_codes.read(slip)


def test_a_code_from_other_cards_is_not_dealt_from_ours():
    state = engine.new_game("rescue", seed=1, pack=FROZEN_PACK)
    with pytest.raises(RobinError, match="other cards"):
        deal_codes.read(deal_codes.write(state))
    assert deal_codes.read(deal_codes.write(state), FROZEN_PACK).deal()[0] == state


def test_a_code_finds_its_pack_among_the_players_own(tmp_path):
    state = engine.new_game("rescue", seed=1, pack=FROZEN_PACK)
    code, others = deal_codes.write(state), [tmp_path, FROZEN_PACK.with_name("released_pack")]
    assert deal_codes.find(code, [*others, FROZEN_PACK]).deal()[0] == state
    with pytest.raises(RobinError, match="other cards"):
        deal_codes.find(code, others)


def test_a_code_is_found_in_a_whole_line_and_a_tables_is_named_as_such(code):
    assert deal_codes.read(f"Pass this deal on: `robin deal {code}`.") == deal_codes.read(code)
    assert deal_codes.read(f"Pass it on   robin deal {code}  p: copy") == deal_codes.read(code)
    for table in ("ABC-234", "https://robin.example.org/t/ABC-234?key=x"):
        with pytest.raises(RobinError, match="shared table"):
            deal_codes.read(table)


async def test_a_code_in_seed_fills_the_form_in_and_is_never_overridden_in_silence(tmp_path):
    state = engine.new_game("rescue", 2, 5, difficulty="hard")
    draft = Draft(Profile(Storage(tmp_path), presenter_of))
    await draft.set("seat2", "expert")
    await draft.type("seed", deal_codes.write(state))
    assert {field.name: field.chosen for field in draft.fields()}["difficulty"] == "hard"
    dealt, meta = draft.request().deal()
    assert (dealt, [seat.bot for seat in meta.seats]) == (state, [None, "expert"])
    await draft.set("difficulty", "easy")
    with pytest.raises(RobinError, match="is for Rescuing Robin Hood, hard, with two seats"):
        draft.request()
    await draft.set("difficulty", "hard")
    assert draft.request().deal()[0] == state


async def test_a_wrong_code_stays_in_its_box_to_be_corrected(tmp_path, code):
    async with running(tmp_path, opened("code")) as player:
        await player.press(*code[:-1], "enter")
        assert "a character that is wrong" in await player.text()
        await player.press(code[-1], "enter")
        assert player.session.update.meta.standing == "seeded"


def test_a_request_can_name_the_first_seats_leader():
    options = engine.Options("rescue", 2, rank=2)
    state, meta = GameRequest(options, usual_seats(options), leader="Friar Tuck").deal()
    assert (state.view(0).board.outlaws[0].leader.name, meta.standing) == ("Friar Tuck", "counted")


def test_each_daily_has_another_twist_than_the_day_before_and_is_named_with_it():
    dates = [f"2030-01-{day:02}" for day in range(1, 32)]
    assert all(one != other for one, other in pairwise(map(daily_twist, dates)))
    options = daily_order(dates[0]).deal()[0].options
    title = engine.TWISTS[daily_twist(dates[0])].title
    assert game_name(options, dates[0]) == f"The deal of 2030-01-01, {title}"
