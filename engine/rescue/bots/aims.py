"""What officers and a ballad's goal are worth, in points of strength."""

from engine.arithmetic import add_up
from engine.rescue import goals
from engine.rescue.board import Board
from engine.rescue.bots.worth import ORDINARY, PRIZE, worth
from engine.rescue.cards import Card
from engine.rescue.forecast import weight
from engine.rescue.rules import named

WANTED = 40.0
"""A villager or an officer whom the goal names, on the last day that has them."""
LATER = 0.4
"""The share of that on a day before."""
COUNTED = 10.0
"""Each villager, while the goal asks for more."""
MEAD = 3.0
"""Each Mead of a reward, where the goal asks for Mead."""
RULE = 3.0
"""Being rid of an officer's rule."""
DREAD = 30.0
"""The failed attack that would lose the ballad."""


def for_the_goal(board: Board, card: Card) -> float:
    """What freeing this villager, or defeating this officer, does for a ballad's goal."""
    if board.ballad is None:
        return 0.0
    goal = board.ballad.goal
    value = 0.0
    if card.name in goal.free + goal.defeat:
        value += WANTED * (LATER if goals.to_come(board, goal, card.name) else 1.0)
    if not card.officer and len(board.freed) < goal.rescues:
        value += COUNTED
    return value


def at_stake(board: Board) -> bool:
    """Whether today is the last chance of somebody whom a ballad's goal names."""
    cards = (card for row in board.rows for card in row.villagers + row.guards if card.name)
    return board.ballad is not None and any(for_the_goal(board, card) >= WANTED for card in cards)


def for_a_villager(board: Board, villager: Card) -> float:
    """On the last day, nobody is recruited."""
    value = for_the_goal(board, villager)
    if board.last_day:
        return value + 0.1
    return value + PRIZE * max(1.0, worth(villager) - ORDINARY)


def prize(board: Board, row: int) -> float:
    return add_up([for_a_villager(board, villager) for villager in board.rows[row].villagers])


def for_an_officer(board: Board, officer: Card) -> float:
    """His reward, and not having to meet him and his rule at the castle."""
    value = for_the_goal(board, officer)
    for _, what, amount in board.common_terms.bounty(officer.rule):
        value += amount * (MEAD if what == "mead" and goals.wants_mead(board) else 1.0)
    if board.has_castle:
        value += RULE
    if board.has_castle and not board.at_castle:
        value += weight(officer.as_printed)
    return value


def bounties(board: Board) -> dict[str, float]:
    return {officer.rule: for_an_officer(board, officer) for _, _, officer in named.standing(board)}


def dread(board: Board) -> float:
    if board.ballad is None or board.ballad.goal.failures is None:
        return 0.0
    return DREAD / max(1, board.ballad.goal.failures - board.failures + 1)


def progress(before: Board, after: Board) -> float:
    """What the officers who have fallen since, and the attacks that have failed, come to."""
    fallen = after.fallen[len(before.fallen) :]
    gained = add_up([for_an_officer(before, officer) for officer in fallen])
    return gained - dread(before) * (after.failures - before.failures)
