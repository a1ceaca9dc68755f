"""How a band's totals are made up."""

from collections import Counter

from engine.rescue.board import Board
from engine.rescue.view import RescueView
from robin_tui.rescue.wording.terms import of_band
from robin_tui.session.presenter import Names

Term = tuple[str, int]
"""Words that follow an amount, and that amount."""
_ORIGINS = {
    "card": "on the cards",
    "boost": "from Jolliness",
    "cookery": "from Cookery",
    "mead": "from Mead",
    "castle": "from Sherwood",
    "robin": "from Robin",
    "spent": "spent or passed on",
    "other": "besides",
}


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
    terms = Counter({_ORIGINS["card"]: 0})
    for origin, title, amount in view.parts(seat, name):
        if origin == "passed":
            title = names[(seat - 1) % len(board.outlaws)]
        terms[_ORIGINS.get(origin) or f"from {title}"] += amount
    return list(terms.items())


def gains(board: Board, seat: int, name: str) -> list[Term]:
    """What the leader's power, the knacks and the day's twists add each morning."""
    rewards = board.terms(seat).gains(of_band(board.outlaws[seat]))
    return [
        (f"from {board.book[source].title}", amount)
        for source, what, amount in rewards
        if what == name and amount
    ]
