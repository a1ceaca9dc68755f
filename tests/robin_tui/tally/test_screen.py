"""The board by keys and by taps."""

from collections import Counter

import pytest
from textual import events

from robin_tui.drawing.spans import cells
from robin_tui.tally import digits
from robin_tui.tally.board import LiveBoard, file_of
from robin_tui.tally.session import TallySession
from robin_tui.widgets.canvas import Canvas
from tests.robin_tui.driving import running

NARROW = (44, 30)


def board_with(*lines):
    async def opening(app):
        session = TallySession(app.profile, LiveBoard(file_of(app.profile.storage)))
        for line in lines:
            await session.type(line)
        await app.follow(session)

    return opening


def bands(player):
    return player.screen.session.board.standing.board.bands


async def test_a_first_band_takes_15_keys_at_most_and_an_attack_with_its_passing_5(tmp_path):
    first_band = ["2", "5", "enter", "1", "3", "enter", "4", "enter", "2", "enter", "1", "d"]
    async with running(tmp_path, board_with()) as player:
        player.send(*first_band)
        await player.settle()
        assert (
            "Player 1 has Wit 5, Brawn 13, Stealth 4, Jolliness 2, Cookery." in await player.text()
        )
        await player.press("b", "1", "0", "enter", "e")
        assert (bands(player)[1].brawn, bands(player)[1].jolliness) == (3, 2)


async def test_a_day_by_taps_alone(tmp_path):
    async with running(tmp_path, board_with("Marian"), NARROW) as player:

        async def tap(*labels):
            for label in labels:
                buttons = [o for row in player.screen.keypad.buttons() for o in row]
                (key,) = (option.key for option in buttons if option.label == label)
                await player.text()
                canvas = player.screen.query_one("Buttons")
                x, y = canvas.region.offset + spot(canvas, key)
                for kind in (events.MouseDown, events.MouseUp):
                    player.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
                await player.settle()

        await tap("Leader", "4", "Done", "3", "+", "2", "Next", "Next", "Next", "1", "Next", "2")
        await tap("Done", "Wit", "Jolliness", "Cookery", "6", "Face him", "5", "Face him", "Stop")
        assert "Marian's Wit 12 beats 11." in await player.text()
        await tap("End turn", "2", "Done")
        board = player.screen.session.board.standing.board
        assert (board.day, len(board.forest), board.band.wit, board.band.mead) == (2, 2, 4, 1)


def spot(canvas, target):
    return next(place for place, found in targets(canvas) if found == target)


def targets(canvas):
    for y, spans in enumerate(canvas.picture):
        row = [span.target for span in spans for _ in range(cells(span.text))]
        yield from (((x, y), target) for x, target in enumerate(row) if target is not None)


@pytest.mark.parametrize("key", ["", "3", "w", "r"])
async def test_a_full_narrow_board_has_large_figures_and_large_targets(tmp_path, key):
    lines = ["5", *(f"{n} wit 18 brawn 24 stealth 10 jolliness 12 cookery prayer" for n in "12345")]
    async with running(tmp_path, board_with(*lines, "row 2 red 3 blue"), NARROW) as player:
        await player.press(*key)
        text = await player.text()
        assert "█" in text and "…" not in text
        for canvas in player.screen.query(Canvas):
            places = {}
            for place, target in targets(canvas):
                places.setdefault(target, []).append(place)
            for target, spots in places.items():
                widths = Counter(y for _, y in spots).values()
                assert len(widths) >= 2 and min(widths) >= 4, target


@pytest.mark.parametrize("lines", [3, 5, 8, 20])
def test_every_digit_has_a_shape_of_its_own(lines):
    shapes = {digits.large(digit, lines) for digit in "0123456789"}
    assert len(shapes) == 10 and {len(shape) for shape in shapes} == {lines}
