"""What the screens must manage in every position that seeded games reach."""

from itertools import cycle

import pytest

import engine
from engine.judge.advice import Advice, Plan
from engine.rescue.actions import Refine
from robin_tui.deals.seating import seat_players
from robin_tui.drawing.spans import cells, text_of
from robin_tui.games import presenter_of
from robin_tui.session.base import Session
from robin_tui.session.frame import Frame, Question, Seating
from robin_tui.session.profile import Profile
from robin_tui.storage import Storage
from robin_tui.widgets.canvas import Canvas
from tests.monkey import sample
from tests.robin_tui.driving import SIZES, running

TABLES = [
    ("rescue", 1, "greedy", {"rank": 6}),
    ("rescue", 3, "random", {}),
    ("rescue", 2, "greedy", {"variant": "short", "omens": True}),
    ("rescue", 5, "greedy", {"variant": "short"}),
    ("rescue", 4, "random", {"variant": "short+rivals"}),
    ("rescue", 3, "random", {"variant": "sheriff"}),
    ("rescue", 2, "greedy", {"variant": "short+greenwood"}),
    ("rescue", 1, "greedy", {"ballad": "wedding"}),
    ("treasure", 6, "greedy", {}),
    ("treasure", 3, "random", {}),
]
WINDOWS = [SIZES[0], (47, 50), SIZES[2], SIZES[0], (44, 30), (110, 34)]
WINDOWS += [SIZES[0], (44, 30), SIZES[0], (170, 50)]
NAMES = ["x[/]", "ロビン・フッドと愉快な仲間たち", "é́ 🏹", "W" * 24, "Wit", "{0}%s"]


class Shown(Session):
    """Whichever frame the test has set."""

    def __init__(self, home, state):
        super().__init__(Profile(Storage(home), presenter_of), state.game)
        self.seating = Seating(seat_players(["human"] * state.players, NAMES))
        self.ask(state)

    def ask(self, state):
        view = state.view(state.to_act)
        title = self.presenter.question(view, self.seating.names)
        self.now = Frame(view, self.seating, Question(len(state.moves), title, "move"))

    async def advance(self, in_sight=True):
        pass

    def frame(self):
        return self.now

    def menu(self):
        return []


def leaves(grid):
    for option in {id(option): option for row in grid for option in row}.values():
        yield from leaves(option.opens) if option.opens else [option]


def assert_all_fits(player):
    with player.app._context():
        for canvas in player.screen.query(Canvas):
            width, height = canvas.outer_size
            if width and height and canvas.ready:
                block = [text_of(row).rstrip() for row in canvas.paint(width, height)]
                assert not any(block[height:]), (canvas, "\n".join(block))
                assert max(map(cells, block), default=0) <= width, (canvas, "\n".join(block))


def assert_has_words(presenter, view, action, names):
    for legal in view.legal:
        assert presenter.label(view, legal, names)
        presenter.consequence(view, legal, names, True)
        presenter.caution(view, legal, names)
    assert presenter.coach(view, Advice(Plan((action,)), Plan(view.legal[-1:])), names)
    assert all(presenter.rule(view))


@pytest.mark.parametrize(("table", "size"), sample(zip(TABLES, WINDOWS, strict=True), 2), ids=str)
async def test_the_cursor_reaches_every_legal_action_and_every_picture_fits(tmp_path, table, size):
    game, players, kind, options = table
    state, bot = engine.new_game(game, players, 3, **options), engine.new_bot(game, kind, 1)
    session, painting = Shown(tmp_path, state), cycle([True, False, False, False])
    names = session.seating.names

    async def show():
        session.publish()
        await player.drain()
        if next(painting) or player.screen is not before:
            await player.text()
            assert_all_fits(player)

    async with running(tmp_path, lambda app: app.open(session), size) as player:
        while state.outcome is None and (game == "rescue" or len(state.moves) < 150):
            session.ask(state)
            view, before = session.now.view, player.screen
            await show()
            action = bot.choose(view)
            offered = {option.action for option in leaves(player.screen.cursor.top)}
            assert set(view.legal) - offered <= {Refine()}  # That is a tab once enough are marked.
            assert_has_words(session.presenter, view, action, names)
            if action in offered:
                player.point_at(action)
            state = state.apply(action)
            for beat in session.presenter.beats(view, state.view(view.seat), names)[-3:]:
                if beat.screen or not beat.view.outcome:
                    session.now = Frame(beat.view, session.seating, Question(), beat.screen)
                    before = player.screen
                    await show()
