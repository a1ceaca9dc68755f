"""Draws docs/pictures/ from real games: `python -m tests.robin_tui.readme_pictures`."""

import asyncio
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import engine
from robin_tui.storage.settings import Settings
from tests.engine.playing import playthrough
from tests.robin_tui.driving import SIZES, running, seated
from tests.robin_tui.pictures import picture

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
SEATS, NAMES = "human,greedy,greedy", ["Marian"]


def first(game, seed, found):
    """From this seed on."""
    deals = (engine.new_game(game, 3, each) for each in count(seed))
    states = (state for deal in deals for state in playthrough(deal, "greedy"))
    return seated(next(s for s in states if s.to_act == 0 and found(s.view(0))), SEATS, NAMES)


async def shot(player):
    await player.session.chance.now()
    await player.text()
    return picture(player.strips())


async def still(home, name, opening, keys=""):
    async with running(home, opening, SIZES[1]) as player:
        await player.press(*keys.split())
        (await shot(player)).quantize().save(FOLDER / f"{name}.png", optimize=True)


async def turn(home, opening, keys):
    """A frame for each key, and for each beat of the reveal that the last one sets off."""
    async with running(home, opening, SIZES[1], settings=Settings()) as player:
        reveals = player.session.reveals
        reveals.run = lambda following: None
        frames = [(await shot(player), 1600)]
        for key in keys.split():
            await player.press(key)
            while beat := reveals.current:
                frames.append((await shot(player), max(350, 2000 * beat.seconds)))
                reveals.advance()
            frames.append((await shot(player), 600 if key == "+" else 1300))
    images, times = zip(*frames, strict=True)
    images[0].save(
        FOLDER / "turn.gif", save_all=True, append_images=images[1:], duration=times, loop=0
    )


def opens_day(day):
    return lambda view: view.board.phase == "turn" and view.board.day == day


async def main(home):
    await turn(home, first("rescue", 48, opens_day(2)), "b + + + + enter")
    recruiting = first(
        "rescue", 48, lambda view: view.board.phase == "recruit" and len(view.board.rescued) > 3
    )
    await still(home, "recruit", recruiting, "right")
    await still(home, "treasure", first("treasure", 2, lambda view: view.board.turn > 24))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
