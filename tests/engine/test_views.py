"""The documented members of both games' views."""

import pickle
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import engine
from engine.rescue import HiddenGuard, RescueView
from engine.treasure import TreasureView
from tests.engine.playing import play_until


def states(game, **options):
    state, luck = engine.new_game(game, seed=3, **options), Random(0)
    while state.outcome is None:
        yield state
        state = state.apply(luck.choice(state.legal_actions()))
    yield state


@pytest.fixture(scope="module")
def first_turn():
    state = engine.new_game("rescue", 2, seed=3)
    state = play_until(state, lambda board: board.phase == "turn")
    return state.view(state.to_act)


def test_a_face_down_guard_has_no_values(first_turn):
    hidden, *_, end = first_turn.rows[0].guards
    assert (hidden.face_down, end.face_down) == (True, False)
    assert end.value("brawn") == first_turn.total("brawn", 0).known > 0
    for name in ("wit", "brawn", "stealth", "value", "name"):
        assert not hasattr(hidden, name)
    assert pickle.loads(pickle.dumps(first_turn)).rows == first_turn.rows


def test_rows_show_the_true_guards_or_their_colour_and_only_the_sheriff_sees_more():
    for state in states("rescue", variant="short+sheriff", omens=True, powers=True):
        outlaw, sheriff, truth = state.view(0), state.view(2), state.position.hidden.rows
        assert (outlaw.faces, outlaw.rows, outlaw.days) == (None, sheriff.rows, 3)
        assert [[g.wit for g in row] for row in sheriff.faces] == [
            [g.wit for g in r] for r in truth
        ]
        for row, faces in zip(outlaw.rows, sheriff.faces, strict=True):
            for guard, face in zip(row.guards, faces, strict=True):
                assert guard == face or (guard == HiddenGuard(face.kind) and face in outlaw.unseen)
        attacked = {action.row for action in state.legal_actions() if "attack wit" in str(action)}
        assert attacked in ({i for i, row in enumerate(outlaw.rows) if row.open}, set())


def test_the_end_of_a_campaign_agrees_with_its_outcome():
    *_, end = states("rescue", variant="short+rivals", twists=["fog"], powers=True)
    view = end.view(None)
    assert (view.phase, view.day, view.scores) == ("over", 3, end.outcome.scores)
    assert view.robin_free == (end.outcome.ending != "imprisoned")
    assert [len(deck) for deck in view.decks] == [4, 4, 4]
    assert view.twists == (engine.TWISTS["fog"],)
    assert [power.name for power in view.powers] == [o.leader.power for o in view.outlaws]


def test_a_chance_is_that_of_the_attack(first_turn):
    view, total = first_turn, first_turn.total("brawn", 0)
    assert view.chance("brawn", 0) == view.odds("attack brawn 1")
    assert view.chance("brawn", 0, strength=total.most) == 1
    assert view.chance("brawn", 0, strength=total.least - 1) == 0
    blues = [guard.wit for guard in view.unseen if guard.kind == view.rows[0].guards[0].kind]
    assert view.chance("wit", 0, [0], 2) == Fraction(sum(wit <= 2 for wit in blues), len(blues))


@pytest.mark.parametrize(
    "arguments", [("luck", 0), ("wit", 3), ("wit", -1), ("wit", 0, [0, 0]), ("wit", 0, [99])]
)
def test_guards_that_are_not_there_are_refused(first_turn, arguments):
    for method in (first_turn.chance, first_turn.total):
        with pytest.raises(engine.OptionsError):
            method(*arguments)


def test_a_treasure_view_shows_the_table_and_one_hand():
    for state in states("treasure"):
        view = state.view(1)
        assert view.hand == state.position.hidden.hands[1]
        piles = [view.open_cards, view.discards, view.theft.cards if view.theft else ()]
        owned = sum(seat.held + len(seat.loose + seat.safe) for seat in view.hideouts)
        assert owned + sum(map(len, piles)) + view.deck_size == 108
        assert view.coins_left + sum(seat.coins for seat in view.hideouts) == 27
    assert (view.scores, view.last_deck, view.phase) == (state.outcome.scores, True, "over")


def test_of_refuses_the_other_games_view(first_turn):
    assert RescueView.of(first_turn) is first_turn
    with pytest.raises(engine.OptionsError, match="a view of rescue, not of treasure"):
        TreasureView.of(first_turn)


@pytest.mark.parametrize("package", [engine.rescue, engine.treasure])
def test_every_exported_name_exists(package):
    assert all(getattr(package, name) for name in package.__all__)
    assert not hasattr(package, "Board")


def test_the_games_are_imported_only_when_they_are_named():
    script = (
        "import sys, engine\n"
        "assert not {'numpy', 'engine.rescue.view', 'engine.treasure'} & set(sys.modules)\n"
        "assert 'open' in engine.rescue.Row.__struct_fields__ and engine.treasure.TreasureView"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("game", "options"), [("treasure", {}), ("rescue", {"variant": "short+rivals", "rank": 8})]
)
def test_a_printed_view_shows_nothing_hidden(game, options):
    for number, state in enumerate(states(game, **options)):
        view = state.view(0)
        assert str(view) == str(view.sample(number).view(0))


def test_only_the_sheriffs_printed_view_has_face_down_values():
    state = engine.new_game("rescue", 2, seed=3, variant="sheriff")
    state = play_until(state, lambda board: board.phase == "turn")
    inner = state.position.hidden.rows[0][0]
    assert f"| {inner.kind} ?" in str(state.view(0))
    assert f"| {inner.kind} ({inner.wit}/{inner.brawn}/{inner.stealth})" in str(state.view(1))


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda view: engine.playout(view), "not TreasureView: pass view.sample"),
        (lambda view: engine.dumps(view), "holds a State, not TreasureView"),
        (lambda view: engine.loads(Path("save.json")), "from its text, not from .*Path"),
        (lambda view: engine.new_game(["rescue"]), "named by text"),
        (lambda view: engine.new_game("rescue", pack=3), "path of a folder, not 3"),
        (lambda view: view.certain(-1), "no seat -1"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_an_engine_error(mistake, cause):
    with pytest.raises(engine.EngineError, match=cause):
        mistake(engine.new_game("treasure").view(0))
