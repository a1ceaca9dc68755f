"""Menus and steps for Jolliness, Mead and the three skills."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

from engine import IllegalActionError
from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue.board import Board
from engine.rescue.cards import ATTRIBUTES, Attribute, Skill
from engine.rescue.rules import skills
from engine.rescue.strength import spare
from robin_tui.plain.console import Item
from robin_tui.plain.narrator import Choices
from robin_tui.rescue.spending import boosts, owners, points
from robin_tui.rescue.wording.log import token
from robin_tui.rescue.wording.table import places
from robin_tui.rescue.wording.terms import guard_name, row_name
from robin_tui.session.frame import Scene
from robin_tui.text.words import capital, some


def spendable(scene: Scene, skill: Skill, count: int = 1, owner: int | None = None) -> list[int]:
    found = [seat for seat in owners(scene, skill) if owner in (None, seat)]
    if len(found) < count:
        whose = "" if owner is None else f" of {scene.names[owner]}'s"
        raise IllegalActionError(
            f"You can spend {some(len(found), f'{skill.title()} token')}{whose}."
        )
    return found[:count]


def unused(board: Board) -> list[Attribute]:
    return [name for name in ATTRIBUTES if name not in board.turn.used]


def items(scene: Scene) -> list[Item[Any]]:
    """The lines of a turn's menu that lead to these menus."""
    board = scene.view.board
    legal = {type(action) for action in scene.view.legal}
    found: list[Item[Any]] = []
    if legal & {do.Boost, do.Drink, do.Cook}:
        means = {"Jolliness": board.band.jolliness, "Mead": board.band.mead}
        means["Cookery"] = len(owners(scene, "cookery"))
        text = ", ".join(f"{count} {name}" for name, count in means.items() if count)
        short = f"Boost {spare(board)}"
        found.append(Item(f"Boost: {text}", partial(boosting, scene), short=short))
    if do.Scout in legal:
        count = len(owners(scene, "scouting"))
        found.append(
            Item(f"Scout: {some(count, 'token')}", partial(scouting, scene), short="Scout")
        )
    if legal & {do.PrayMove, do.PrayDefeat}:
        count = len(owners(scene, "prayer"))
        found.append(Item(f"Pray: {some(count, 'token')}", partial(praying, scene), short="Pray"))
    return found


def boosting(scene: Scene) -> Choices:
    board: Board = scene.view.board
    found: list[Item[Any]] = []
    if points(board):
        for name in unused(board):
            found.append(Item(f"Jolliness on {name.title()}", partial(amounts, scene, name)))
    for owner in owners(scene, "cookery")[:1]:
        for name in unused(board):
            cook = do.Cook(owner, name)
            now = board.band.value(name)
            gain = f"{name.title()} {now} to {now + board.terms(owner).cookery}"
            found.append(Item(f"{token(board, cook, 'Cookery', scene.names)}: {gain}", (cook,)))
    if board.band.mead:
        found.append(Item("Drink Mead, for 1 Jolliness that can be passed on", (do.Drink(),)))
    return Choices("Boost what?", found)


def amounts(scene: Scene, name: Attribute) -> Choices:
    """Each item's number is its number of points."""
    board: Board = scene.view.board
    now = board.band.value(name)
    found = [
        Item(f"{name.title()} {now + count}", boosts(board, name, count))
        for count in range(1, points(board) + 1)
    ]
    return Choices(f"How many points, up to {len(found)}? Jolliness goes before Mead.", found)


def scout(scene: Scene, row: int, picks: Sequence[int] = (), owner: int | None = None) -> Steps:
    """With no picks, the face-down guards nearest the end of the row."""
    board: Board = scene.view.board
    (owner,) = spendable(scene, "scouting", 1, owner)
    hidden = skills.face_down(board, row)
    count = board.terms(owner).scouted
    if len(hidden) <= count and {*picks} <= {*hidden}:
        return (do.Scout(owner, row),)
    if picks and len(picks) != count:
        raise IllegalActionError(f"Scouting turns up {some(count, 'face-down guard')}.")
    return (do.Scout(owner, row), *map(do.Pick, picks or hidden[-count:]))


def scouting(scene: Scene) -> Choices:
    board: Board = scene.view.board
    count = board.terms(owners(scene, "scouting")[0]).scouted
    found = []
    for row in range(len(board.rows)):
        if hidden := tuple(skills.face_down(board, row)):
            for picks in dict.fromkeys((hidden[-count:], hidden[:count])):
                text = f"{capital(row_name(board, row))}, {places(picks)}"
                found.append(Item(text, scout(scene, row, picks)))
    whose = token(board, found[0].value[0], "Scouting", scene.names)
    return Choices(f"Spend {whose} to turn up which guards?", found)


def praying(scene: Scene) -> Choices:
    board: Board = scene.view.board
    found = []
    for kind, verb, price in ((do.PrayMove, "Move", 1), (do.PrayDefeat, "Defeat", 2)):
        for row in dict.fromkeys(a.row for a in scene.view.legal if isinstance(a, kind)):
            text = f"{verb} a guard of {row_name(board, row)}, for {some(price, 'token')}"
            found.append(Item(text, partial(which_guard, scene, row, price)))
    return Choices("Pray for what?", found)


def which_guard(scene: Scene, row: int, price: int) -> Choices:
    """Face-down guards of one colour that stand together are one item."""
    board: Board = scene.view.board
    guards = board.rows[row].guards
    found: list[Item[Any]] = []
    mortals = skills.mortals(board, row)
    for _, run in groupby(mortals, key=lambda x: guards[x] if guards[x].face_down else x):
        *_, place = run
        text = f"{capital(guard_name(guards[place]))}, in {places([place])}"
        if price == 1:
            found.append(Item(text, partial(where_to, scene, row, place)))
        else:
            found.append(Item(text, defeat(scene, row, place)))
    return Choices("Which guard?", found)


def defeat(scene: Scene, row: int, place: int, owner: int | None = None) -> Steps:
    first, second = sorted(spendable(scene, "prayer", 2, owner))
    return (do.PrayDefeat(first, second, row), do.Pick(place))


def move(
    scene: Scene, row: int, place: int, to: tuple[int, int], owner: int | None = None
) -> Steps:
    (owner,) = spendable(scene, "prayer", 1, owner)
    return (do.PrayMove(owner, row), do.Pick(place), do.Put(*to))


def where_to(scene: Scene, row: int, place: int, owner: int | None = None) -> Choices:
    board: Board = scene.view.board
    found = []
    for to, run in groupby(skills.destinations(board, row, place), key=lambda spot: spot[0]):
        spots = list(run)
        ends = {spots[-1]: "as far out as he can go", spots[0]: "as far in as he can go"}
        for spot in sorted(ends):
            text = f"{capital(row_name(board, to))}, {places([spot[1]])}, {ends[spot]}"
            found.append(Item(text, move(scene, row, place, spot, owner)))
    if not found:
        raise IllegalActionError("There is nowhere to move him.")
    return Choices("Where to?", found)
