"""What each game hides, stated apart from the engine's own idea of it."""

from random import Random

from engine import State
from engine.piles import without
from engine.treasure.choices import plays
from tests.engine.playing import table


def disguised(state, seat, seed):
    """The same game with another seed, and with all that the seat cannot see dealt again."""
    position = state.position
    position.hidden.seed += " in disguise"
    {"rescue": _other_guards, "treasure": _other_hands}[state.game](position, seat, Random(seed))
    return State.at(state.options, position, state.events, state.log)


def orderless(state):
    """The piles on the board whose contents all know, but whose order nobody may."""
    board = table(state)
    if state.game == "treasure":
        return [board.second_deck or ()]
    decks = (outlaw.deck for outlaw in board.outlaws)
    return [*board.unseen, *decks, *(pile[1:] for pile in board.piles), board.spare_leaders]


def _other_guards(position, seat, luck):
    board, hidden = position.board, position.hidden
    if seat == len(board.outlaws):
        return  # The Sheriff sees every dealt guard.
    blue, red = (luck.sample(unseen, len(unseen)) for unseen in board.unseen)
    hidden.rows = tuple(
        tuple({"blue": blue, "red": red}[g.kind].pop() if g.face_down else g for g in row.guards)
        for row in board.rows
    )
    hidden.marked, hidden.swaps = None, 0


def _other_hands(position, seat, luck):
    board, hidden = position.board, position.hidden
    hands = hidden.hands
    kept = [hands[n] if n == seat else player.known for n, player in enumerate(board.players)]
    pool = [card for hand, known in zip(hands, kept, strict=True) for card in without(hand, known)]
    # The second deck is made of discards that all saw, so none of it can be in a hand.
    deck = list(hidden.deck) if board.second_deck is not None else []
    pool += without(hidden.deck, deck)
    luck.shuffle(deck)
    while True:
        rest = luck.sample(pool, len(pool))
        hidden.hands = tuple(
            tuple(sorted([*known, *(rest.pop() for _ in range(len(hand) - len(known)))]))
            for hand, known in zip(hands, kept, strict=True)
        )
        hidden.deck = (*rest, *deck)
        if not board.must_act or plays(board, hidden.hands[board.active]):
            return
