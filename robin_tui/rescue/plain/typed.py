"""Moves as players type them, such as "brawn 2" and "move 2 3 to 1"."""

import re

from engine import Action, IllegalActionError
from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue.board import Board
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.rules import skills
from engine.rescue.variants.rivals import Auction, Bid
from engine.rescue.variants.sheriff import Mark, Reinforce
from robin_tui.plain.console import named
from robin_tui.plain.narrator import Choices, one_of, seat_named, why_not
from robin_tui.rescue import spending
from robin_tui.rescue.plain import attacks, menus, tokens
from robin_tui.rescue.plain.numbers import numbers, row_of
from robin_tui.session.frame import Scene

USAGE = {
    "wit": "wit 2, brawn 2: attack row 2. Add plus 3, or plus all, to spend Jolliness and Mead.",
    "stealth": "stealth 2 1 3: attack places 1 and 3 of row 2. stealth 2 all: the whole row.",
    "press": "press, stop: go on with Wit, or keep what you have. end: end the turn.",
    "boost": "boost brawn 3: spend 3 Jolliness. cook brawn: spend Cookery. drink: drink Mead.",
    "scout": "scout 2: turn up guards near the end of row 2. scout 2 1 3: those in places 1 and 3.",
    "move": "move 2 3 to 1: pray the guard in row 2, place 3, into row 1. A place may follow.",
    "defeat": "defeat 2 3: defeat the guard in row 2, place 3, by Prayer.",
    "from": "To choose whose token is spent, end with from and a name.",
    "recruit": "lead, recruit, auction or start, with any part of a name. pass. bid 4. road 2.",
    "swap": "The Sheriff: swap 1 2 with 3 1, for two rows and places. reinforce 2. pass.",
}
_ALIKE = {"brawn": "wit", "cook": "boost"}
_FILLERS = ("attack", "row", "on", "the", "guard", "guards", "place", "places", "in", "of", "at")
_SIMPLE: dict[str, Action] = {
    **dict.fromkeys(("end", "e", "end turn"), do.EndTurn()),
    **dict.fromkeys(("press", "press on"), do.PressOn()),
    **dict.fromkeys(("drink", "drink mead"), do.Drink()),
    **dict.fromkeys(("pass", "done", "wait"), do.Pass()),
    "stop": do.Stop(),
}
_NAMING: dict[str, type[do.Lead | do.Recruit | Auction]] = {
    "lead": do.Lead,
    "recruit": do.Recruit,
    "auction": Auction,
}
_OF_A_TURN = (*ATTRIBUTES, "boost", "cook", "scout", "pray", "move", "defeat")


def typed(scene: Scene, words: list[str]) -> Steps | Choices | None:
    verb, *rest = words
    if action := _SIMPLE.get(" ".join(words)):
        return (action,)
    if verb in _NAMING:
        return _by_name(scene, _NAMING[verb], rest)
    if chosen := _bare_name(scene, words):
        return chosen
    if verb == "start":
        return (do.StartWith(seat_named([word for word in rest if word != "with"], scene)),)
    if verb == "road" and rest in (["1"], ["2"]):
        return (do.TakeRoad(int(rest[0]) - 1),)
    if verb == "bid" and len(rest) == 1 and re.fullmatch("[0-9]{1,4}", rest[0]):
        return (Bid(int(rest[0])),)
    owner = None
    if "from" in words:
        at = words.index("from")
        owner = seat_named(words[at + 1 :], scene)
        words = words[:at]
    words = " ".join(words).replace("+", " plus ").split()
    words = [word for word in words if word not in _FILLERS]
    if not words or words[0] not in (*_OF_A_TURN, "swap", "reinforce"):
        return None
    if words[0] in _OF_A_TURN and (scene.view.board.phase != "turn" or scene.view.board.pending):
        raise why_not(scene, do.AttackWit(0))
    if name := _attribute(words[0]):
        move = _attack(scene, name, words[1:])
    else:
        move = _spend(scene, words, owner) or _scheme(scene, words)
    if move is None:
        example = USAGE.get(_ALIKE.get(words[0], words[0]))
        raise IllegalActionError(f"That is no move. {example or 'Type help moves.'}")
    return move


def _by_name(
    scene: Scene, kind: type[do.Lead | do.Recruit | Auction], words: list[str]
) -> Steps | Choices:
    actions = [action for action in scene.view.legal if isinstance(action, kind)]
    found = [actions[index] for index in named(words, [action.name for action in actions])]
    if not found:
        raise why_not(scene, kind(" ".join(words)))
    items = [menus.item(scene, action) for action in found]
    return one_of("Which one?", items) if words else Choices("Which one?", items)


def _bare_name(scene: Scene, words: list[str]) -> Steps | Choices | None:
    """Whole words of the name of a card on offer need no verb."""
    for kind in _NAMING.values():
        names = (a.name.lower().split() for a in scene.view.legal if isinstance(a, kind))
        if len("".join(words)) > 2 and any({*words} <= {*name} for name in names):
            return _by_name(scene, kind, words)
    return None


def _attribute(word: str) -> Attribute | None:
    return next((name for name in ATTRIBUTES if name == word), None)


def _amount(word: str, most: int) -> int | None:
    if word == "all":
        return most
    return int(word) if re.fullmatch("[0-9]{1,4}", word) else None


def _attack(scene: Scene, name: Attribute, words: list[str]) -> Steps | Choices | None:
    """`words` follow the attribute: a row, any places, and perhaps "plus" and an amount."""
    board: Board = scene.view.board
    rest = list(words)
    more = 0
    if rest[-2:-1] == ["plus"]:
        amount = _amount(rest[-1], spending.points(board))
        if amount is None:
            return None
        more = amount
        rest = rest[:-2]
    alone = len(board.open_rows) == 1 and rest in ([], ["all"])
    row = row_of(rest.pop(0)) if rest and not alone else (board.open_rows or [0])[0]
    if (opening := attacks.attack(board, name, row)[0]) not in scene.view.legal:
        raise why_not(scene, opening)
    if not words or (not alone and words[0] == "plus"):
        return None if more else attacks.rows(scene, name)
    if name != "stealth":
        return None if rest else attacks.attack(board, name, row, more=more)
    if not rest:
        return attacks.sneaking(scene, row, more)
    return attacks.attack(board, name, row, numbers(rest, len(board.rows[row].guards)), more)


def _spend(scene: Scene, words: list[str], owner: int | None) -> Steps | Choices | None:
    board: Board = scene.view.board
    match words:
        case ["boost" | "cook" | "scout" | "pray" | "move" | "defeat" as verb]:
            title = {"boost": "Boost", "cook": "Boost", "scout": "Scout"}.get(verb, "Pray")
            for item in tokens.items(scene):
                if item.text.startswith(title):
                    menu: Choices = item.value()
                    return menu
            raise IllegalActionError(f"You have nothing to {title.lower()} with just now.")
        case ["boost", word, *amount] if (name := _attribute(word)) and len(amount) < 2:
            count = _amount("".join(amount) or "1", spending.points(board))
            return spending.boosts(board, name, count) if count else None
        case ["cook", word, *amount] if (name := _attribute(word)) and len(amount) < 2:
            count = _amount("".join(amount) or "1", len(spending.owners(scene, "cookery")))
            cooks = tokens.spendable(scene, "cookery", count or 0, owner)
            return tuple(do.Cook(cook, name) for cook in cooks) or None
        case ["scout", row]:
            return tokens.scout(scene, row_of(row), (), owner)
        case ["scout", row, *picks]:
            size = len(board.rows[row_of(row)].guards)
            return tokens.scout(scene, row_of(row), numbers(picks, size), owner)
        case ["defeat", row, place]:
            return tokens.defeat(scene, *_spot(board, row, place), owner)
        case ["move", row, place]:
            return tokens.where_to(scene, *_movable(board, row, place), owner)
        case ["move", row, place, "to" | "into", to, *where] if len(where) < 2:
            spot = _movable(board, row, place)
            target = row_of(to)
            free = [place for there, place in skills.destinations(board, *spot) if there == target]
            size = len(board.rows[target].guards) + 1
            final = _place(where[0], size) if where else min(free, default=0)
            return tokens.move(scene, *spot, (target, final), owner)
    return None


def _scheme(scene: Scene, words: list[str]) -> Steps | None:
    board: Board = scene.view.board
    match [word for word in words if word not in ("with", "and")]:
        case ["swap", row, place, other_row, other_place] if board.rows:
            return Mark(*_spot(board, row, place)), Mark(*_spot(board, other_row, other_place))
        case ["reinforce", row]:
            return (Reinforce(row_of(row)),)
    return None


def _spot(board: Board, row: str, place: str) -> tuple[int, int]:
    guards = board.rows[row_of(row)].guards
    if not guards:
        raise IllegalActionError("That row has no guards.")
    return row_of(row), _place(place, len(guards))


def _movable(board: Board, row: str, place: str) -> tuple[int, int]:
    source, picked = _spot(board, row, place)
    if picked not in skills.mortals(board, source):
        raise IllegalActionError("Prayer cannot touch the Castle or the Sheriff.")
    return source, picked


def _place(word: str, count: int) -> int:
    first, *others = numbers([word], count)
    if others:
        raise IllegalActionError("Name one place.")
    return first
