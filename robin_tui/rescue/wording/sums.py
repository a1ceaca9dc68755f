"""How a band's totals are made up."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from engine import Event
from engine.rescue import events as did
from engine.rescue.board import Board
from engine.rescue.effects import powers
from engine.rescue.view import RescueView
from robin_tui.rescue.wording.terms import of_band
from robin_tui.session.presenter import Names

Term = tuple[str, int]
"""Words that follow an amount, and that amount."""


def sum_of(view: RescueView, seat: int, name: str, names: Names) -> str:
    """As in "Brawn 11: 6 on the cards + 3 from John + 2 from Cookery"."""
    board = view.board
    total = f"{name.title()} {board.bands[seat].value(name)}"
    terms = terms_of(view, seat, name, names)
    if len(terms) == 1:
        return total
    (words, printed), *others = terms
    changes = (f"{'+' if amount > 0 else '−'} {abs(amount)} {why}" for why, amount in others)
    return f"{total}: {printed} {words} {' '.join(changes)}"


def terms_of(view: RescueView, seat: int, name: str, names: Names) -> list[Term]:
    """What is printed on the cards, and then each change to that."""
    board = view.board
    printed = sum(card.value(name) for card in of_band(board.outlaws[seat]))
    today = [*takewhile(lambda event: not isinstance(event, did.BandsDrawn), reversed(view.log))]
    changes = Counter[str]()
    for why, amount in gains(board, seat, name):
        changes[why] += amount
    for event in reversed(today):
        for why, amount in _changes(event, seat, name, names):
            changes[why] += amount
    rest = board.bands[seat].value(name) - printed - changes.total()
    changes["spent or passed on" if rest < 0 else "besides"] += rest
    return [("on the cards", printed), *(term for term in changes.items() if term[1])]


def gains(board: Board, seat: int, name: str) -> list[Term]:
    """What the leader's power and the day's twists add each morning."""
    rewards = board.terms(seat).gains(of_band(board.outlaws[seat]))
    return [
        (f"from {powers.named(source).title}", amount)
        for source, what, amount in rewards
        if what == name and amount
    ]


def _changes(event: Event, seat: int, name: str, names: Names) -> Iterator[Term]:
    if isinstance(event, did.TurnEnded) and event.heir == seat:
        yield f"from {names[event.seat]}", getattr(event, name, 0)
    if getattr(event, "seat", None) != seat:
        return
    match event:
        case did.Boosted(attribute=attribute) if attribute == name:
            yield "from Jolliness", 1
        case did.Cooked(attribute=attribute, amount=amount) if attribute == name:
            yield "from Cookery", amount
        case did.Drank() if name == "jolliness":
            yield "from Mead", 1
        case did.Rewarded(twist=twist, what=what, amount=amount) if what == name:
            yield f"from {powers.named(twist).title}", amount
        case did.CastleFell(jolliness=amount) if name == "jolliness":
            yield "from Sherwood", amount
        case did.RobinFreed(robin=robin):
            yield "from Robin", robin.value(name)
