"""A ballad's goal and flourish: what they ask, and how far the team has come."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.rescue.board import SHERIFFS_ROW, Board
from engine.rescue.lore import Deed, Goal
from engine.rescue.parsing.text import all_of


class Task(NamedTuple):
    """One part of a goal."""

    text: str
    """As in "Free Fair Ellen by Day 2"."""
    have: int
    need: int
    """For failed attacks, the most that are allowed."""
    done: bool


def sentence(goal: Goal) -> str:
    first, *others = parts(goal)
    return all_of([first, *(text[0].lower() + text[1:] for text in others)]) + "."


def parts(goal: Goal) -> list[str]:
    return list(_texts(goal))


def tasks(board: Board, goal: Goal) -> list[Task]:
    pairs = zip(parts(goal), _states(board, goal), strict=True)
    return [Task(text, *state) for text, state in pairs]


def met(board: Board, goal: Goal) -> bool:
    return all(done for _, _, done in _states(board, goal))


def missed(board: Board, goal: Goal, at_night: bool = False) -> bool:
    """Whether too many attacks have failed, or tonight ends the last chance of a deed."""
    if goal.failures is not None and board.failures > goal.failures:
        return True
    if not at_night:
        return False
    if goal.by and board.day >= goal.by and len(_in_time(board.freed, goal)) < goal.rescues:
        return True
    return any(not to_come(board, goal, name) for name in wanted(board, goal))


def wanted(board: Board, goal: Goal) -> list[str]:
    """The villagers who are still to be freed, and the officers still to be defeated."""
    done = _in_time(board.freed + board.defeated, goal)
    return [name for name in goal.free + goal.defeat if name not in done]


def to_come(board: Board, goal: Goal, name: str) -> bool:
    """Whether a later day that counts could have this villager or officer in a row."""
    assert board.ballad is not None
    for day in board.ballad.days[board.day : goal.by or None]:
        rows = [row for road in day.roads for row in road.rows]
        if any(name in row.names for row in rows):
            return True
        met_before = [*board.retinue, *(guard for row in board.rows for guard in row.guards)]
        if day.castle and any(guard.name == name for guard in met_before):
            return True
    return False


def mead(board: Board) -> int:
    return sum([band.mead + band.cookery for band in board.bands])


def wants_mead(board: Board) -> bool:
    return board.ballad is not None and board.ballad.goal.mead > 0


def _in_time(deeds: Iterable[Deed], goal: Goal) -> list[str]:
    return [deed.name for deed in deeds if not goal.by or deed.day <= goal.by]


def _texts(goal: Goal) -> Iterator[str]:
    by = f" by Day {goal.by}" if goal.by else ""
    if goal.robin:
        yield "Free Robin"
    if goal.sheriff:
        yield "Defeat the Sheriff"
    if goal.free:
        yield f"Free {_named(goal.free)}{by}"
    if goal.defeat:
        yield f"Defeat {_named(goal.defeat)}{by}"
    if goal.rescues:
        yield f"Rescue {goal.rescues} in all{by}"
    if goal.mead:
        yield f"End with {goal.mead} Mead or Cookery"
    if goal.failures == 0:
        yield "Fail no attack"
    elif goal.failures:
        yield f"Fail at most {goal.failures} attack{'s' * (goal.failures > 1)}"


def _named(names: Iterable[str]) -> str:
    """A name's "The" is written small within a sentence."""
    return all_of([re.sub("^The ", "the ", name) for name in names])


def _states(board: Board, goal: Goal) -> Iterator[tuple[int, int, bool]]:
    """In the order of `_texts`."""
    counts = []
    if goal.robin:
        counts.append((int(board.robin_free), 1))
    if goal.sheriff:
        counts.append((int(board.at_castle and not board.rows[SHERIFFS_ROW].guards), 1))
    for names, deeds in ((goal.free, board.freed), (goal.defeat, board.defeated)):
        if names:
            counts.append((sum(name in names for name in _in_time(deeds, goal)), len(names)))
    if goal.rescues:
        counts.append((len(_in_time(board.freed, goal)), goal.rescues))
    if goal.mead:
        counts.append((mead(board), goal.mead))
    for have, need in counts:
        yield have, need, have >= need
    if goal.failures is not None:
        yield board.failures, goal.failures, board.failures <= goal.failures
