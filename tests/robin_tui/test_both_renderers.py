"""The screens and plain mode only render: the same choices through either make the same game."""

import asyncio
from contextlib import suppress

import pytest

import engine
from engine.rescue.actions import AttackBrawn
from engine.rescue.board import Band
from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.menus import title
from robin_tui.plain.title import main_menu
from robin_tui.session.dialogs import Notice
from robin_tui.storage import Storage
from tests.engine.rescue.positions import guards, position
from tests.robin_tui.driving import running, seated
from tests.robin_tui.plain.listening import Listener


def saved_moves(home):
    saves = Storage(home).saves
    (entry,) = saves.list()
    return [str(move) for move in saves.read(entry.path).state.moves]


async def in_lines(home, state, seats, lines):
    """Plain mode, until the game ends or the lines run out. Nothing is called at dawn."""
    listener, typed = Listener(home), iter(lines)

    async def read():
        await asyncio.sleep(0)
        if "Enter goes on." in listener.text.rpartition("> ")[0].rpartition("> ")[2]:
            return ""
        for line in typed:
            return line
        raise EOFError

    listener.read = read
    await listener.visit.profile.change(odds=False)  # The chance to win takes a while each turn.
    listener.visit.scripted = True
    meta = SaveMeta(seat_players(seats.split(",")))
    with suppress(EOFError):
        await listener.visit.start_at(await listener.visit.profile.start_from(state, meta))
    return saved_moves(home)


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("rescue", "human,greedy", {"variant": "short+greenwood"}),
        ("treasure", "human,greedy,random", {}),
    ],
)
async def test_following_every_hint_gives_the_same_game(
    tmp_path, quick_hints, game, seats, options
):
    state = engine.new_game(game, seats.count(",") + 1, 5, **options)
    async with running(tmp_path / "screen", seated(state, seats)) as player:
        await player.follow_hints()
        assert player.view.outcome
    moves = await in_lines(tmp_path / "plain", state, seats, ["h", ""] * 1000)
    assert moves == saved_moves(tmp_path / "screen")


async def test_boosts_tokens_and_undo_spend_the_same_things(tmp_path):
    """The first ally has had their turn, so their token is the one that is least missed."""
    allies = [Band(brawn=3, jolliness=1, mead=1, cookery=1), Band(cookery=1)]
    state = position(rows=[guards(9), guards(1)], cookery=1, allies=allies, players=3).apply(
        "end turn"
    )
    seats = "human,human,human"
    async with running(tmp_path / "screen", seated(state, seats)) as player:
        player.point_at(AttackBrawn(0))
        await player.press("+", "+", "k", "u", "k", "k", "k")
    typed = ["boost brawn", "boost brawn", "cook brawn", "u", *["cook brawn"] * 3]
    moves = await in_lines(tmp_path / "plain", state, seats, typed)
    assert moves == saved_moves(tmp_path / "screen")
    assert moves[1:] == [
        *("boost brawn", "drink mead", "boost brawn"),
        *("cook brawn from 1", "cook brawn from 2", "cook brawn from 3"),
    ]


async def test_a_new_title_item_is_on_the_screen_and_in_plain_mode(tmp_path, monkeypatch):
    item = title.TitleItem("news", "News", "From Sherwood.", "", lambda _: Notice("News", "None."))
    monkeypatch.setattr(title, "ITEMS", [item, *title.ITEMS])
    async with running(tmp_path) as player:
        await player.choose("News")
        assert "None." in await player.text()
    listener = Listener(tmp_path)
    listener.type("news", "q")
    with pytest.raises(EOFError):
        await main_menu(listener.visit, title.Title(listener.visit.profile))
    assert "1. News\n" in listener.text and "None." in listener.text
