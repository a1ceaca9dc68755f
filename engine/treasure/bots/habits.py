"""The greedy bot's rules of thumb. They read the active seat's hand and what all have seen.

Hands never refill, so cards are what a seat runs short of: most of these rules are about thrift.
"""

from collections.abc import Callable, Iterator
from math import inf

from engine.treasure.board import COINS_PER_ROBBERY, HAND_LIMIT
from engine.treasure.bots.fast_rules import SHERIFF, Table, Three
from engine.treasure.bots.seat import Seat

Raid = tuple[float, int, Three]
"""A robbery or a theft: its worth, the victim, and the cards."""

POINT = 5.0
"""What a point is worth that nobody can steal, such as a coin."""
THEFT = 3.3
"""What it adds that a treasure comes out of a rival's hideout."""
LEADER = 0.05
"""What it adds to a theft that the victim is one point ahead."""
UNBLOCKED = 0.95
"""What an open theft is worth beside an outright one. Being blocked costs just one card."""
MARIAN = 1.25
"""What it costs, for each loose point at home, that a theft sends Marian away."""
SPENT = 0.3
"""How much it counts against a play that its cards are wanted."""
WORTHWHILE = 7.3
"""A lesser play is not worth its cards, even though it earns a second one."""
TEMPTING = 28.0
"""A lesser play is kept for a turn in which it earns a second card."""
LAST_CARDS = 1.9
"""With no more than this many cards left for each rival, a turn may be the last."""
FUTILE = -inf
"""The worth of a theft that the victim is known to be able to block."""


def best_take(table: Table) -> int:
    return max(table.open, key=table.seats[table.active].want)


def second_take(table: Table) -> int | None:
    """The most wanted open card after which the seat has a play that it is glad to make."""
    me = table.seats[table.active]
    ready = me.threes or me.runs()
    cards = table.open if ready else [card for card in table.open if me.completes(card)]
    if not cards:
        return None
    least = _least(table, WORTHWHILE)
    for card in sorted(cards, key=me.want, reverse=True):
        me.add(card)
        glad = any(worth > least for worth, _, _ in plays(table))
        me.remove(card)
        if glad:
            return card
    return None


def next_play(table: Table) -> Raid | None:
    """The robbery or theft to make now, if there is one and it should not wait."""
    me = table.seats[table.active]
    if not (me.threes or me.runs()):
        return None
    best = max(plays(table), default=None)
    if best is None or (table.taken == 2 and not table.acted):
        return best
    if best[0] > _least(table, TEMPTING):
        return best
    return None


def _least(table: Table, usual: float) -> float:
    """What a play must be worth. With a full hand, or in the last turn, any play will do."""
    if len(table.seats[table.active].hand) > HAND_LIMIT or _last_turn(table):
        return FUTILE
    return usual


def plays(table: Table) -> Iterator[Raid]:
    """Every robbery, and every theft with the best three cards of each value."""
    me = table.seats[table.active]
    prize = _prize(table)
    for top in me.runs():
        run = top - 2, top - 1, top
        coins = min(COINS_PER_ROBBERY, table.stock)
        yield prize(top) + POINT * coins - _cost(me, run), SHERIFF, run
    for value in me.sets():
        three = best_three(me, value)
        cost = _cost(me, three)
        outright = three[0] < three[1] < three[2]
        for victim in table.victims():
            rival = table.seats[victim]
            if not outright and rival.seen_with(value):
                yield FUTILE, victim, three
                continue
            card = best_loot(table, victim)
            haul = prize(card) + THEFT + LEADER * (rival.score - me.score)
            if table.marian == table.active and table.robbed is None:
                haul -= MARIAN * sum([loose % 10 for loose in me.loose_with(card)])
            if not outright:
                haul *= UNBLOCKED
            yield haul - cost, victim, three


def _prize(table: Table) -> Callable[[int], float]:
    """On the last turn only a treasure's value matters. Until then, what it helps to lock."""
    if _last_turn(table):
        return _in_full
    return table.seats[table.active].prize


def _in_full(card: int) -> float:
    return POINT * (card % 10)


def _cost(me: Seat, three: Three) -> float:
    return SPENT * (me.want(three[0], 1) + me.want(three[1], 1) + me.want(three[2], 1))


def _last_turn(table: Table) -> bool:
    left = len(table.deck) + len(table.open)
    return table.last_deck and left <= LAST_CARDS * (len(table.seats) - 1)


def best_three(me: Seat, value: int) -> Three:
    """All three symbols if possible, or else the cards of that value that are missed least."""
    copies = me.copies
    if copies[value] and copies[value + 10] and copies[value + 20]:
        return value, value + 10, value + 20
    cards = sorted([card for card in me.hand if card % 10 == value])
    while len(cards) > 3:
        cards.remove(max(cards, key=lambda card: me.want(card, 1)))
    return cards[0], cards[1], cards[2]


def best_loot(table: Table, victim: int) -> int:
    loose = table.seats[victim].loose
    if len(loose) == 1:
        return loose[0]
    return max(sorted(loose), key=_prize(table))


def least_wanted(me: Seat, cards: list[int] | Three) -> int:
    return min(sorted(cards), key=lambda card: me.want(card, 1))


def settle(table: Table, victim: int, three: Three, blocked: bool | None = None) -> None:
    """See a theft through. A defender who has yet to answer blocks whenever possible."""
    if blocked is None and (card := table.blocker(victim, three)):
        table.block(victim, three, card)
        blocked = True
    if blocked:
        table.forfeit(three, least_wanted(table.seats[table.active], three))
    else:
        table.loot(victim, three, best_loot(table, victim))


def finish_turn(table: Table) -> None:
    """Whatever is left of the active seat's turn."""
    if table.theft:
        settle(table, *table.theft)
    if not table.taken:
        table.take(best_take(table))
    if table.taken == 1 and not table.acted and (card := second_take(table)):
        table.take(card)
    while best := next_play(table):
        _, victim, three = best
        if victim == SHERIFF:
            table.rob(three[2])
        else:
            settle(table, victim, three)
    discard_and_end(table)


def discard_and_end(table: Table) -> None:
    me = table.seats[table.active]
    while len(me.hand) > HAND_LIMIT:
        table.discard(least_wanted(me, me.hand))
    table.end_turn()
