"""The greedy bot's rules of thumb. They read the active seat's hand, and no other."""

from engine.treasure.board import COINS_PER_ROBBERY, HAND_LIMIT
from engine.treasure.bots.seat import Seat
from engine.treasure.bots.table import SHERIFF, Table, Three

Play = tuple[float, int, Three]
"""Its worth, the victim, and the cards."""

UNBLOCKED = 0.72
"""What an open theft is worth beside an outright one. Being blocked costs just one card."""
SPITE = 0.14
"""What a point taken from a rival is worth beyond the point gained."""
LEADER = 0.05
"""What it adds to a theft that the victim is one point ahead."""
TEMPTING = 17.0
"""A lesser play is kept for a turn in which it earns a second card."""
LAST_CARDS = 1.7
"""With no more than this many cards left for each rival, a turn may be the last."""
LOOSE = -0.12
"""A loose treasure seldom stays for long, and a high one draws thieves."""
LATE = 3
"""With fewer cards than this left for each seat, a loose treasure counts in full."""
COIN = 2.1
"""Coins cannot be stolen, and the stock runs out."""


def best_take(table: Table) -> int:
    return max(table.open, key=table.seats[table.active].want)


def second_take(table: Table) -> int | None:
    """The best open card among those with which the seat could act."""
    me = table.seats[table.active]
    if me.runs() or (me.threes and table.victims()):
        return max(table.open, key=me.want, default=None)
    best = None
    for card in table.open:
        faces = me.faces | 1 << card
        acts = faces & faces << 1 & faces << 2 or (me.alike[card % 10] == 2 and table.victims())
        if acts and (best is None or me.want(card) > me.want(best)):
            best = card
    return best


def best_play(table: Table) -> Play | None:
    """The robbery or theft to make now, if there is one and it should not wait."""
    me, best, loose = table.seats[table.active], None, loose_worth(table)
    for top in me.runs():
        points = me.prize(top, loose) + COIN * min(COINS_PER_ROBBERY, table.stock)
        if best is None or points > best[0]:
            best = points, SHERIFF, (top - 2, top - 1, top)
    if me.threes:
        for victim in table.victims():
            rival = table.seats[victim]
            card = best_loot(me, rival, loose)
            haul = me.prize(card, loose) + SPITE * (card % 10) + LEADER * (rival.score - me.score)
            for value in me.sets():
                three = best_three(me, value)
                points = haul if three[0] < three[1] < three[2] else haul * UNBLOCKED
                if best is None or points > best[0]:
                    best = points, victim, three
    if best is None or best[0] >= TEMPTING or len(me.hand) > HAND_LIMIT:
        return best
    if table.taken == 2 and not table.acted:
        return best
    return best if _last_turn(table) else None


def loose_worth(table: Table) -> float:
    """What each point is worth of a treasure that can still be stolen."""
    return 1.0 if table.last_deck and len(table.deck) < LATE * len(table.seats) else LOOSE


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


def best_loot(me: Seat, rival: Seat, loose: float) -> int:
    return max(sorted(rival.loose), key=lambda card: me.prize(card, loose))


def least_wanted(me: Seat, cards: list[int] | Three) -> int:
    return min(sorted(cards), key=lambda card: me.want(card, 1))


def settle(table: Table, victim: int, three: Three, blocked: bool | None = None) -> None:
    """See a theft through. A defender who has yet to answer blocks whenever possible."""
    me = table.seats[table.active]
    if table.can_block(victim, three) if blocked is None else blocked:
        table.forfeit(least_wanted(me, three))
    else:
        table.loot(victim, three, best_loot(me, table.seats[victim], loose_worth(table)))


def finish_turn(table: Table) -> None:
    """Whatever is left of the active seat's turn."""
    if table.theft:
        settle(table, *table.theft)
    if not table.taken:
        table.take(best_take(table))
    if table.taken == 1 and not table.acted and (card := second_take(table)):
        table.take(card)
    while best := best_play(table):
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
