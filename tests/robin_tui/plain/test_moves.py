"""Menus and typed moves."""

from random import Random

import pytest

import engine
from engine import EngineError, IllegalActionError
from engine.rescue.board import Band
from robin_tui.deals.seating import Seat
from robin_tui.games import GAMES
from robin_tui.plain.console import PAGE
from robin_tui.plain.narrator import Choices
from robin_tui.plain.speech import in_words
from robin_tui.session.frame import Scene, Seating
from tests.engine.rescue.positions import castle, guard, guards, position, sheriff
from tests.engine.treasure.positions import acting
from tests.robin_tui.plain.listening import signs_in
from tests.robin_tui.rescue.test_card_screens import refining

NAMES = ("Maud", "Bram", "Isolde", "Corin")
RESCUE = GAMES["rescue"].narrator()


def scene(state):
    return Scene(state.view(state.to_act), Seating(tuple(map(Seat, NAMES[: state.players]))))


def turn():
    rows = [guards(4), guards(3), guards(1)]
    ally = Band(cookery=2, scouting=1, prayer=1)
    return position(rows=rows, jolliness=2, mead=1, cookery=1, prayer=1, allies=[ally])


def typed(state, text):
    move = GAMES[state.game].narrator().typed(scene(state), text.split())
    return move if not isinstance(move, tuple) else "; ".join(map(str, move))


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("brawn 2", "attack brawn 2"),
        ("attack wit on row 1 +1", "boost wit; attack wit 1"),
        ("brawn 3 plus all", "boost brawn; boost brawn; drink mead; boost brawn; attack brawn 3"),
        ("stealth 1 1 3", "sneak into 1; pick 3; pick 1; attack stealth"),
        ("stealth 1 2 to 4", "sneak into 1; pick 4; pick 3; pick 2; attack stealth"),
        ("stealth 3 all", "sneak into 3; pick 1; attack stealth"),
        ("boost wit 2", "boost wit; boost wit"),
        ("cook brawn", "cook brawn from 1"),
        ("cook brawn 2 from bram", "cook brawn from 2; cook brawn from 2"),
        ("scout 1", "scout 1 from 2; pick 2; pick 3"),
        ("scout 1 1 3", "scout 1 from 2; pick 1; pick 3"),
        ("scout 2", "scout 2 from 2"),
        ("move 1 4 to 2", "pray to move in 1 from 1; pick 4; put 2.1"),
        ("move 1 4 to 2 4 from 2", "pray to move in 1 from 2; pick 4; put 2.4"),
        ("defeat 2 3", "pray to defeat in 2 from 1 and 2; pick 3"),
    ],
)
def test_a_typed_move(text, steps):
    assert typed(turn(), text) == steps
    engine.Store(turn()).plan_moves(0, steps.split("; "), 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("brawn 4", "no row 4"),
        ("brawn 2 3", "plus 3"),
        ("brawn 2 plus 4", "You have 3"),
        ("brawn 2 plus lots", "no move"),
        ("stealth 1 5", "from 1 to 4"),
        ("stealth 1 2 2", "only once"),
        ("stealth 1 3 to 1", "from 1 to 4"),
        ("scout 1 1", "two face-down guards"),
        ("cook wit 2 from maud", "one Cookery token"),
        ("cook wit from nobody", "Name one of Maud, Bram"),
        ("defeat 1 1-2", "one place"),
    ],
)
def test_a_doubtful_move_is_refused_with_its_cause(text, cause):
    with pytest.raises(IllegalActionError, match=cause):
        typed(turn(), text)


@pytest.mark.parametrize("text", ["move 1 3", "move 1 3 to 2", "move 3 1", "move 3 1 to 1 1"])
def test_prayer_is_refused_for_the_castle_and_the_sheriff(text):
    state = position(rows=[(*guards(2), castle()), guards(2), (sheriff(), *guards(1))], prayer=1)
    with pytest.raises(IllegalActionError, match="Prayer cannot touch"):
        typed(state, text)


def test_a_treasure_move_takes_as_few_words_as_single_it_out():
    state = acting("gems 3 4 5 7 7, gold 7", loose={1: "gold 9", 2: "gems 2"})
    assert typed(state, "rob") == "rob up to gems 5"
    assert typed(state, "steal from iso").startswith("steal from 3 with")
    assert len(typed(state, "steal 7").items) == 2


def test_refining_is_one_prompt():
    state, bot = engine.new_game("rescue", 1, 2), engine.new_bot("rescue", "greedy")
    while state.view(0).board.phase != "refine":
        state = state.apply(bot.choose(state.view(0)))
    menu = RESCUE.choices(scene(state))
    going = len(menu.items) - 8
    steps = menu.read(["1", "to", str(going)])
    refined = engine.Store(state).plan_moves(0, steps, 0).events[0]
    assert going > 1
    assert {card.name for card in refined.to_forest} == {
        item.text.partition(":")[0] for item in menu.items[:going]
    }


WORDS = "wit brawn stealth boost cook scout move defeat pray swap reinforce recruit lead start bid "
WORDS += "take rob steal discard block end from to plus all wall me gems 0 1 1 2 2 3 3 4 9 1-2 ² -"


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("rescue", {"variant": "short", "rank": 8}),
        ("rescue", {"variant": "short+rivals", "twists": ["full-moon", "passwords"]}),
        ("rescue", {"variant": "short+sheriff"}),
        ("treasure", {}),
    ],
)
def test_every_path_through_the_menus_is_a_legal_move_and_no_typing_breaks_them(game, options):
    state, luck, narrator = (
        engine.new_game(game, 3, 5, **options),
        Random(1),
        GAMES[game].narrator(),
    )
    store = engine.Store(state)
    while (state := store.state).outcome is None:
        for _ in range(10):
            try:
                narrator.typed(scene(state), luck.choices(WORDS.split(), k=luck.randint(1, 5)))
            except EngineError as error:
                assert str(error)
        menu = narrator.choices(scene(state))
        assert len(menu.items) <= PAGE or "discard" in menu.title or "first" in menu.title
        while isinstance(menu, Choices):
            assert not signs_in(in_words(" ".join([menu.title, *(i.text for i in menu.items)])))
            value = luck.choice(menu.items).value
            menu = value() if callable(value) else value
        store.commit(store.plan_moves(state.to_act, menu, store.revision))


def test_places_cannot_be_heard_as_counts():
    lines = RESCUE.describe(turn().view(0), NAMES)
    assert any("In places 1 to 3: three blue, face down. In place 4: blue" in x for x in lines)


def test_a_row_can_be_heard_for_one_attack_alone():
    state = position(rows=[[*guards(3)[:2], guard(brawn=5)], guards(1), guards(1)])
    told = RESCUE.topics[0].tell(scene(state), ["1", "brawn"])
    assert told == ["Row 1, Brawn from place 1: two blue unseen, 5."]


def test_equal_boosts_are_told_once_with_their_sum():
    state = position(jolliness=10)
    change = engine.Store(state).plan_moves(0, ["boost brawn"] * 10, 0)
    assert RESCUE.story(None, change.events, NAMES) == ["Maud turned 10 Jolliness into Brawn."]


@pytest.mark.parametrize(("owned", "task"), [(7, "drop three"), (8, "keep four"), (9, "keep four")])
def test_refining_asks_about_the_same_villagers_as_the_screen(owned, task):
    assert f"Maud: {task} villagers" in RESCUE.choices(scene(refining(owned, day=4))).title
