"""Positions of `treasure` made to order.

    state = position(hand="gems 3 4 5", open="gold 1 2 9")
    state = play(state, "take gold 9", "rob up to gems 5")
    assert table(state).players[0].coins == 3

All 108 cards are somewhere, so every position can be played to the end, saved and shown.
"""

from engine import Options, State
from engine.chance import shuffled, stream
from engine.piles import without
from engine.treasure.board import Board, Hidden, Player, Position
from engine.treasure.cards import ALL_CARDS, Card


def cards(text):
    """Such as "gems 3 4 5, gold 9", in that order."""
    groups = [group.split() for group in text.split(",") if group.strip()]
    return tuple(Card(kind, int(value)) for kind, *values in groups for value in values)


def position(
    hand="",
    *,
    hands=None,
    loose=None,
    safe=None,
    coins=None,
    open="gold 1, gems 9, insignia 9",
    deck=None,
    last_deck=False,
    players=3,
    **board,
):
    """The first seat's turn, before it takes a card. Cards are written as for `cards`.

    `hands`, `loose`, `safe` and `coins` are dicts by seat; a seat has nothing but what is given.
    The cards not named make the deck, or, if `deck` is given (top first), the discards. With
    `last_deck` the reshuffle is past. Other keywords set fields of the board, such as `marian=1`.
    """
    held, loose, safe = (
        [cards((by_seat or {}).get(seat, "")) for seat in range(players)]
        for by_seat in ({0: hand, **(hands or {})}, loose, safe)
    )
    named = [
        card for pile in (*held, *loose, *safe, cards(open), cards(deck or "")) for card in pile
    ]
    rest = shuffled(without(ALL_CARDS, named), stream(1))
    pile, discards = (rest, ()) if deck is None else (cards(deck), rest)
    seats = tuple(
        Player(
            held=len(held[seat]),
            loose=tuple(sorted(loose[seat])),
            safe=safe[seat],
            coins=(coins or {}).get(seat, 0),
        )
        for seat in range(players)
    )
    fields = {
        "to_act": 0,
        "active": 0,
        "stock": (27 if players == 3 else 39) - sum(seat.coins for seat in seats),
        "discards": discards,
        "second_deck": tuple(sorted(pile)) if last_deck else None,
        **board,
    }
    return State.at(
        Options("treasure", players),
        Position(
            Board(players=seats, open=cards(open), deck_size=len(pile), **fields),
            Hidden(seed="1", hands=tuple(tuple(sorted(each)) for each in held), deck=pile),
        ),
    )


def acting(hand="", **keywords):
    """`position`, once the first seat has taken a card and may act."""
    return position(hand, **{"phase": "act", "taken": 1, "open": "gems 9, insignia 9", **keywords})
