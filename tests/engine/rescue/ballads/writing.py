"""Small ballads made to order, whose rules are those under test."""

import re
from pathlib import Path

import engine
from engine.rescue.ballads import reading, setting_up
from engine.rescue.board import Band
from tests.engine.playing import changed, play_until, table

MANUAL = Path(engine.__file__).parent.parent / "docs" / "ballads.md"
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
ROWS = '["bronze, 2 blue, all up", "bronze, 3 blue, all up", "bronze, 9 red"]'


def text(head="", days=None, more="", goal="{ rescues = 3 }", rows=ROWS):
    days = days or f"[[days]]\nrows = {rows}"
    scale = "scale = [100, 100, 100, 100, 100]"
    return f'title = "Test"\ngoal = {goal}\n{scale}\n{head}\n{days}\n{more}'


def dealt(text, players=3, seed=1):
    """At its first decision after the leaders. The first seat starts."""
    options = engine.Options("rescue", players, first=0, ballad="test.toml")
    script = reading.parse("test.toml", text)
    state = engine.State.at(*setting_up.of_script(options, str(seed), script))
    return play_until(state, lambda board: board.phase != "leaders")


def with_band(state, seat=0, **band):
    bands = list(table(state).bands)
    bands[seat] = Band(**band)
    return changed(state, bands=tuple(bands))


def with_knack(effects, seat=0, **keywords):
    """Ann, who has these effects, is in the seat's band."""
    ann = f'[[villagers]]\nname = "Ann"\neffects = [{effects}]'
    bands = '"", ' * seat + '"Ann"'
    return dealt(text(f"bands = [{bands}]", more=ann, **keywords))


def officer(effects="", reward=""):
    return (
        '[[officers]]\nname = "Odo"\nwit = 5\nbrawn = 5\nstealth = 5\n'
        f"effects = [{effects}]\nreward = [{reward}]"
    )
