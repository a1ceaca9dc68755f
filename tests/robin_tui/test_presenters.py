"""What every game's presenter must manage, in every position that seeded games reach."""

import pytest

import engine
from engine.advice import Advice, Plan
from robin_tui.cursor import Cursor
from robin_tui.drawing.spans import text_of, width_of
from robin_tui.presenter import Scene, presenter_of
from robin_tui.seating import seat_players

TABLES = [
    ("rescue", 1, None, "greedy"),
    ("rescue", 5, None, "greedy"),
    ("rescue", 3, None, "random"),
    ("rescue", 2, "short", "greedy"),
    ("rescue", 4, "rivals", "greedy"),
    ("rescue", 3, "sheriff", "random"),
    ("treasure", 3, None, "random"),
    ("treasure", 6, None, "greedy"),
]
NAMES = ["x[/]", "ロビン・フッドと愉快な仲間たち", "é́ 🏹", "W" * 24, "Wit", "{0}%s"]
# The room that the styles give to the table and to the players' panel.
ROOM = {
    "rescue": [(80, 12, 80, 5), (120, 18, 78, 10)],
    "treasure": [(80, 10, 80, 7), (120, 15, 78, 13)],
}


def scenes(game, players, variant, bot):
    state = engine.new_game(game, players, seed=3, variant=variant)
    seats, player = seat_players(["human"] * players, NAMES), engine.new_bot(game, bot, 1)
    while state.outcome is None:
        view = state.view(state.to_act)
        action = player.choose(view)
        state = state.apply(action)
        yield Scene(view, seats), action, Scene(state.view(view.seat), seats)


def assert_fits(block, width, height):
    assert len(block) <= height
    for row in block:
        assert len(text_of(row).rstrip()) <= width, text_of(row)


def leaves(grid):
    for option in {id(option): option for row in grid for option in row}.values():
        yield from leaves(option.opens) if option.opens else [option]


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_the_cursor_reaches_and_explains_every_legal_action(table):
    presenter = presenter_of(table[0])
    for scene, action, _ in scenes(*table):
        view, names = scene.view, scene.names
        cursor = Cursor(presenter.options(view, names))
        cursor.seek(presenter.preselect(view, None, None))
        assert cursor.option.usable(view)
        offered = {option.action: option for option in leaves(cursor.top) if option.usable(view)}
        assert set(view.legal) <= set(offered)
        assert cursor.seek(action)
        assert cursor.option.action == action
        for legal in view.legal:
            assert any(
                map(width_of, presenter.explain(Scene(view, scene.seats, offered[legal], 0)))
            )
            assert presenter.label(view, legal, names)
            presenter.consequence(view, legal, names, True)
            presenter.caution(view, legal, names)
        assert presenter.coach(view, Advice(Plan((action,)), Plan(view.legal[-1:])), names)
        assert all(presenter.rule(view))
        assert presenter.question(view, names).startswith(names[view.seat])


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_picture_fits_its_panel(table):
    presenter = presenter_of(table[0])
    for step, (before, action, after) in enumerate(scenes(*table)):
        width, height, side, lines = ROOM[table[0]][step % 2]
        cursor = Cursor(presenter.options(before.view, before.names))
        cursor.seek(action)
        beats = presenter.beats(before.view, after.view, before.names)
        for scene in (
            Scene(before.view, before.seats, cursor.option, cursor.y),
            *(Scene(beat.view, before.seats, marks=beat.marks) for beat in beats[-1:]),
        ):
            assert_fits(presenter.status(scene, width, 1), width, 1)
            assert_fits(presenter.table(scene, width, height), width, height)
            assert_fits(presenter.players(scene, side, lines), side, lines)
        for interlude in presenter.interludes(after):
            assert_fits(interlude.paint(interlude.frames - 1, 80, 22), 80, 22)
            assert_fits(interlude.paint(0, 120, 34), 120, 34)
            for sheet in presenter.sheets(after):
                assert_fits(sheet.paint(77), 77, 1000)
        presenter.describe(after.view, after.names)
    assert_fits(presenter.ending(after, 80, 18), 80, 18)
    assert_fits(presenter.table(after, 80, 12), 80, 12)
    assert presenter.verdict(after.view, after.names)[0]
