"""Every kind of screen, and the keys that lead from the title screen to it and back."""

from typing import NamedTuple

from robin_tui.storage.settings import Progress
from tests.monkey import sample
from tests.whole.program import NAMES, attack, ended, theft

TITLE = "Challenges"


class Stop(NamedTuple):
    keys: str
    shows: str
    """Text that is there only when the last of the keys has had its effect."""
    back: str


STOPS = {
    "title": Stop("down", "Two games, alone", "up"),
    "tutorial": Stop("t down", "a minute a lesson", "q"),
    "set-up": Stop("n down down down", "A sensible band", "q"),
    "settings": Stop("s down", "For a font without", "q"),
    "results": Stop("r", "Practice games", "q"),
    "gallery": Stop("g right", "Leaders: 2 of 8", "q"),
    "puzzles": Stop("p", "Today's puzzle", "q"),
    "help": Stop("c ? right", "The goal", "q m:Leave"),
    "cards": Stop("c g", "still face down", "q m:Leave"),
    "lesson": Stop("t enter", "Lesson 1", "m:All q"),
    "rescue": Stop("c down j enter right", "▶+1 Brawn", "m:Leave"),
    "treasure": Stop("l down enter e", "▶End turn", "m:Leave"),
    "curtain": Stop("l down down enter", "▶I am ", "m:Leave"),
    "load": Stop("l down right", "2 of 4", "q"),
    "rename": Stop("l r", "A title for this game", "ctrl+u enter q"),
    "delete": Stop("l x down", "Delete it", "q q"),
    "menu": Stop("c m down down", "Back to the table", "q m:Leave"),
    "ending": Stop("l down down down enter right right", "▶Review", "q"),
    "review": Stop("l v", "Step 0 of 0", "q q"),
    "chart": Stop("l down down down v a", "began at 0%", "q q q"),
}


def furnish(home, names=NAMES, title=""):
    """The saves that the stops count on."""
    home.change_progress(lambda _: Progress(welcomed=True))
    home.keep(attack(), names=names, title=title)
    home.keep(theft(), "human,greedy,greedy", names, title)
    home.keep(theft(), names=names, title=title)
    home.keep(ended(), names=names, title=title)
    return home


def visit(robin, name, cursor="▶"):
    robin.see(TITLE)
    robin.do(STOPS[name].keys, STOPS[name].shows.replace("▶", cursor))


def tour(robin, cursor="▶"):
    """Yields each stop's name while it is on the screen."""
    for name, stop in sample(STOPS.items(), 3):
        visit(robin, name, cursor)
        robin.repainted()  # One panel may be a frame behind another.
        yield name
        robin.do(stop.back, "Day 1 of 5" if name == "title" else TITLE)
