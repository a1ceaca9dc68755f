"""Whatever bends the published rules just now, each as a title and a sentence."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.rescue import goals
from engine.rescue.board import Board
from engine.rescue.cards import Card
from engine.rescue.effects.kinds import Post, Twist
from engine.rescue.effects.wording import reward
from engine.rescue.lore import Goal
from engine.rescue.rules import named
from robin_tui.session.presenter import Names
from robin_tui.text.words import some

STAR = "★"
"""Marks the ballad's goal, and the rows that it is about."""


class Rule(NamedTuple):
    title: str
    sentence: str
    mood: str = "mixed"
    when: str = ""
    """Such as "tomorrow", for a rule that does not hold yet."""

    @property
    def heading(self) -> str:
        return f"{self.title}, {self.when}" if self.when else self.title

    def __str__(self) -> str:
        return f"{self.heading}: {self.sentence}"


def of_twist(twist: Twist, when: str = "") -> Rule:
    return Rule(twist.title, twist.sentence, twist.mood, when)


def knack(board: Board, card: Card) -> str:
    """The sentence on a villager's or an officer's card, if there is one."""
    if not card.rule:
        return ""
    rule = board.book[card.rule]
    if prize := reward(rule):
        return f"{rule.sentence} Reward: {prize}.".strip()
    return rule.sentence


def of_cards(board: Board, cards: Iterable[Card]) -> list[Rule]:
    return [
        Rule(card.name, knack(board, card), "bane" if card.officer else "boon")
        for card in cards
        if card.rule
    ]


def officers(board: Board) -> list[Rule]:
    return of_cards(board, (officer for _, _, officer in named.standing(board)))


def schemes(board: Board) -> list[Rule]:
    """At the castle: the next, and then those that the Sheriff has carried out."""
    if not board.at_castle:
        return []
    rules = (board.book[name] for name in dict.fromkeys(board.orders))
    done = [of_twist(rule) for rule in rules if rule.holder == "scheme" and _lasts(rule)]
    if not board.scheme or board.outcome:
        return done
    when = "after this attack" if board.scheme_in == 1 else f"in {some(board.scheme_in, 'attack')}"
    return [of_twist(board.scheme, when), *done]


def _lasts(scheme: Twist) -> bool:
    return not all(isinstance(effect, Post) for effect in scheme.effects)


def sheriffs_ways(board: Board) -> str:
    if board.lore is None or not board.lore.schemes:
        return ""
    clock = "attack" if board.lore.clock == 1 else some(board.lore.clock, "attack")
    return f"At the castle, {board.sheriff.name} carries out a scheme after every {clock}."


def sheriffs_schemes(board: Board) -> list[Rule]:
    """In the order that he carries them out."""
    return [of_twist(board.book[name]) for name in board.lore.schemes] if board.lore else []


def aims(board: Board) -> list[Rule]:
    """A ballad's goal and its flourish, and how far each has come."""
    if (ballad := board.ballad) is None:
        return []
    both = {"Goal": ballad.goal, "Flourish": ballad.flourish}
    return [Rule(title, progress(board, goal)) for title, goal in both.items() if goal]


def progress(board: Board, goal: Goal) -> str:
    """As in "Free Wat: done. Rescue 6 in all: 2 so far."."""
    return " ".join(f"{task.text}{_how_far(task)}." for task in goals.tasks(board, goal))


def _how_far(task: goals.Task) -> str:
    if task.text.startswith("Fail"):
        if not task.done:
            return " (missed)"
    elif task.done:
        return " (done)"
    return f" ({task.have} so far)" if task.have else ""


def is_wanted(board: Board, names: Iterable[str]) -> bool:
    """Whether the ballad's goal still asks for any of them."""
    return board.ballad is not None and not {*names}.isdisjoint(
        goals.wanted(board, board.ballad.goal)
    )


def verse(board: Board) -> str:
    """The story of today, or of tomorrow while its road is being chosen."""
    day = board.day + (board.phase == "road")
    return board.ballad.days[day - 1].story if board.ballad and day else ""


def everything(board: Board, names: Names) -> list[tuple[str, list[Rule]]]:
    """Under headings, some of which have nothing."""
    held = [card for row in board.rows for card in row.villagers]
    later = [name for name in board.standing if name not in board.twists]
    found = [
        (board.ballad.title if board.ballad else "", aims(board)),
        ("Today", [*schemes(board), *officers(board), *map(of_twist, board.in_force)]),
        ("Tomorrow", [of_twist(board.omen)] if board.omen else []),
        ("On other days", [of_twist(board.book[name]) for name in later]),
    ]
    for seat, outlaw in enumerate(board.outlaws):
        power = [of_twist(twist) for twist in (board.power(seat),) if twist]
        found.append((f"{names[seat]}'s band", power + of_cards(board, outlaw.drawn)))
    return [
        *found,
        ("Prisoners", of_cards(board, held)),
        ("Freed today", of_cards(board, board.rescued)),
        ("Waiting at the castle", of_cards(board, board.retinue) if board.has_castle else []),
        (sheriffs_ways(board), sheriffs_schemes(board)),
    ]
