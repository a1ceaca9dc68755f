"""The most that any campaign with some options can hold, which fixes the size of its spaces."""

from engine.game import State, rules_of
from engine.rescue.board import Board
from engine.rescue.cards import ATTRIBUTES, COLOURS, TIERS
from engine.rescue.effects.terms import Terms
from engine.rescue.effects.twists import TWISTS
from engine.rescue.variants.rivals import RENOWN

ROWS = 3


class Extent:
    def __init__(self, deal: State) -> None:
        position = deal.position
        board: Board = position.board
        cards = rules_of(deal.game).cards(position)
        self.seats = deal.players
        self.outlaws = len(board.outlaws)
        self.days = len(board.schedule)
        self.leaders = _numbered([card.name for card in cards if card.kind == "leader"])
        self.recruits = [card.name for tier in TIERS for card in cards if card.kind == tier]
        starting = [card.name for card in cards if card.kind == "starting"]
        self.villagers = _numbered(starting + self.recruits)
        guards = _most_guards(board)
        if board.lore:  # So many rules can post guards that only the decks bound them.
            guards = sum(card.kind in COLOURS for card in cards)
        self.places = guards + 1
        """The most places in one row. Prayer could move every guard into the Castle's."""
        self.renown = (self.days - 1) * guards * max(RENOWN[colour] for colour in COLOURS)
        """The highest bid."""


def _numbered(names: list[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


def _most_guards(board: Board) -> int:
    """A day's fullest layout, with all the guards that twists and the Sheriff could add."""
    layouts = [layout for period in board.layouts for layout in period]
    named = {*board.standing, *(name for rows in layouts for row in rows for name in row.twists)}
    twists = [twist for twist in TWISTS.values() if twist.name in named or board.omens is not None]
    posted = _most_posted(Terms(twists), len(board.outlaws))
    return max(sum(row.blue + row.red for row in rows) for rows in layouts) + posted + board.ruses


def _most_posted(terms: Terms, outlaws: int) -> int:
    """At the deal, after every attack whether it is won or lost, and after every rescue."""
    won = sum(terms.stakes(attribute).guards for attribute in ATTRIBUTES)
    lost = len(ATTRIBUTES) * terms.stakes("failure").guards
    rescues = ROWS * terms.stakes("rescue").guards
    return len(terms.posted_at_deal(outlaws)) + outlaws * (won + lost) + rescues
