"""The options of a game: how they combine, and which are refused."""

import re

import pytest

import engine
from engine.setup import start
from tests.engine.playing import playthrough, table


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        ("rescue", {"twists": ["frog"]}, "no twist 'frog': choose from"),
        ("rescue", {"twists": ["chorus"]}, "no twist 'chorus'"),
        ("rescue", {"twists": [["fog"]]}, "no twist ['fog']"),
        ("rescue", {"twists": "fog"}, "a list of names"),
        ("rescue", {"twists": 3}, "a list of names"),
        ("rescue", {"rank": 0}, "from 1 to 8, not 0"),
        ("rescue", {"rank": 9}, "from 1 to 8, not 9"),
        ("rescue", {"rank": True}, "from 1 to 8, not True"),
        ("rescue", {"rank": "3"}, "from 1 to 8, not '3'"),
        ("rescue", {"rank": 3, "difficulty": "hard"}, "played on normal"),
        ("rescue", {"omens": "no"}, "omens is True or False"),
        ("rescue", {"powers": 2}, "powers is True or False"),
        ("rescue", {"open_draft": "no"}, "open_draft is True or False"),
        ("rescue", {"variant": "sheriff+rivals"}, "do not combine"),
        ("rescue", {"variant": "short+short"}, "do not combine"),
        ("rescue", {"variant": "short+"}, "no variant ''"),
        ("rescue", {"variant": ["short"]}, "no variant ['short']"),
        ("rescue", {"variant": "short+rivals", "players": 1}, "for 2 to 5 players"),
        ("treasure", {"twists": ["fog"]}, "treasure has no twist"),
        ("treasure", {"omens": True}, "treasure has no omens"),
        ("treasure", {"powers": True}, "treasure has no powers"),
        ("treasure", {"rank": 1}, "treasure has no ranks"),
        ("treasure", {"variant": "short+rivals"}, "treasure has no variant"),
    ],
)
def test_options_that_make_no_game_are_refused_with_the_reason(game, options, reason):
    with pytest.raises(engine.OptionsError, match=re.escape(reason)):
        engine.new_game(game, **options)


@pytest.mark.parametrize("seat", [0.5, 1.0, "0", -1, 3])
def test_only_a_seat_has_a_view(seat):
    with pytest.raises(engine.EngineError, match="There is no seat"):
        engine.new_game("rescue", 3).view(seat)


def test_the_order_of_variants_and_twists_makes_no_difference():
    one = engine.new_game("rescue", 3, 1, variant="rivals+short", twists=["mud", "fog", "mud"])
    assert one == engine.new_game("rescue", 3, 1, variant="short+rivals", twists=("fog", "mud"))
    assert one.options.variant == "short+rivals"


def test_a_games_own_options_start_it_again():
    state = engine.new_game("rescue", 3, 1, variant="short", twists=["alarm", "lent"], rank=3)
    assert start(state.options, 1) == state


@pytest.mark.parametrize(
    ("other", "phase", "opponent", "rivalry"),
    [("sheriff", "scheme", "Sheriff", False), ("rivals", "auction", None, True)],
)
def test_a_combined_variant_has_the_traits_and_the_rules_of_both(other, phase, opponent, rivalry):
    state = engine.new_game("rescue", 3, 1, variant=f"short+{other}")
    traits = state.options.traits
    assert (traits.days, traits.opponent, traits.rivalry) == (3, opponent, rivalry)
    assert (traits.parts, len(traits.notes)) == (("short", other), 2)
    boards = [table(later) for later in playthrough(state, "greedy")]
    assert phase in {board.phase for board in boards}
    assert boards[-1].day == 3
