"""The feats. Each game's scorecard says which of them it earns, and a result keeps their names."""

from collections.abc import Iterable
from typing import NamedTuple

from robin_tui.storage.results import Result


class Feat(NamedTuple):
    name: str
    title: str
    task: str


FEATS = {
    feat.name: feat
    for feat in (
        Feat("liberator", "Liberator", "Defeat the Sheriff."),
        Feat("nobody-left-behind", "Nobody left behind", "Free every villager on the road."),
        Feat("long-shot", "Long shot", "Win an attack on a chance of 25% or less."),
        Feat("sure-footed", "Sure-footed", "Free Robin with no band failing an attack."),
        Feat("home-for-supper", "Home for supper", "Free Robin with two attacks to spare."),
        Feat("lone-outlaw", "Lone outlaw", "Free Robin with one band."),
        Feat("ballad", "The stuff of ballads", "Free Robin on legend, or at rank 8."),
        Feat("long-arm", "Long arm of the law", "Win as the Sheriff."),
        Feat("renowned", "Most renowned", "Win a game of rivals."),
        Feat("prince-of-thieves", "Prince of thieves", "Win the treasure game by 15 points."),
        Feat("strongbox", "Strongbox", "Lock nine treasures away in one game."),
        Feat("daylight-robbery", "Daylight robbery", "Steal three treasures in one turn."),
    )
}


def earned(results: Iterable[Result]) -> dict[str, Result]:
    """For each feat that is done, its first game without help, or else its first game."""
    found: dict[str, Result] = {}
    for result in sorted(results, key=lambda result: result.helped):
        for name in result.feats:
            if name in FEATS:
                found.setdefault(name, result)
    return found
