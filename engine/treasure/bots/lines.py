"""The ways to go on from a decision, each up to the first move that reveals something."""

from collections.abc import Iterator

from engine.actions import Action
from engine.flow import Steps
from engine.judge import stopping
from engine.treasure import actions as do
from engine.treasure.board import HAND_LIMIT
from engine.treasure.bots import habits
from engine.treasure.bots.fast_rules import Table
from engine.treasure.bots.seat import CARD, NUMBER

DISCARDS = 3
"""How many of the least wanted cards are weighed as the discard."""


def follow(table: Table, action: Action) -> None:
    """Carry out a legal action."""
    match action, table.theft:
        case do.Take(card), _:
            table.take(NUMBER[card])
        case do.Rob(top), _:
            table.rob(NUMBER[top])
        case do.EndTurn(), _:
            table.end_turn()
        case do.Discard(card), _:
            table.discard(NUMBER[card])
            habits.discard_and_end(table)
        case do.Steal(victim, first, second, third), _:
            table.theft = victim, (NUMBER[first], NUMBER[second], NUMBER[third]), None
        case do.Forfeit(card), (_, three, _):
            table.forfeit(three, NUMBER[card])
        case do.Loot(card), (victim, three, _):
            table.loot(victim, three, NUMBER[card])
        case do.Block(card), (victim, three, _):
            table.block(victim, three, NUMBER[card])
        case do.Allow(), (victim, three, _):
            table.theft = victim, three, False


def played_on(deal: Table, line: Steps, turns: int) -> Table:
    """A copy of the table after this line, and so many greedy turns."""
    stopping.check()
    table = deal.copy()
    for action in line:
        follow(table, action)
    if table.theft:
        habits.finish_turn(table)
    for _ in range(turns):
        if table.over:
            break
        habits.finish_turn(table)
    return table


def lines(table: Table, legal: tuple[Action, ...]) -> list[Steps]:
    """Of lines that differ only in the order of their steps, one is kept."""
    if any(isinstance(action, do.Allow) for action in legal):
        return [(action,) for action in legal]
    return list(_lines(table, (), set()))


def _lines(table: Table, steps: Steps, seen: set[frozenset[tuple[Action, int]]]) -> Iterator[Steps]:
    thorough = not any(isinstance(step, do.Loot) for step in steps)
    for action, last in _steps(table, thorough):
        line = (*steps, action)
        moves = frozenset((step, line.count(step)) for step in line)
        if moves in seen:
            continue
        seen.add(moves)
        if last:
            yield line
        else:
            after = table.copy()
            follow(after, action)
            yield from _lines(after, line, seen)


def _steps(table: Table, thorough: bool) -> Iterator[tuple[Action, bool]]:
    """The sensible actions, each with whether it ends a line.

    Only a line's first theft is `thorough`, or three sets would make many thousands of lines.
    """
    me = table.seats[table.active]
    if table.theft:
        victim, three, blocked = table.theft
        if blocked:
            yield from ((do.Forfeit(CARD[card]), False) for card in sorted(set(three)))
        elif thorough:
            loose = sorted(set(table.seats[victim].loose))
            yield from ((do.Loot(CARD[card]), False) for card in loose)
        else:
            yield do.Loot(CARD[_loot(table, victim)]), False
        return
    if table.taken < 2 and not table.acted:
        for card in sorted(table.open, key=me.want, reverse=True):
            yield do.Take(CARD[card]), False  # A second that allows no action is a dead end.
    if not table.taken:
        return
    for top in me.runs():
        yield do.Rob(CARD[top]), False
    victims = table.victims()
    if victims and not thorough:
        victims = [max(victims, key=lambda victim: me.prize(_loot(table, victim), 1))]
    for value in me.sets():
        three = habits.best_three(me, value)
        for victim in victims:
            yield do.Steal(victim, *sorted(CARD[card] for card in three)), len(set(three)) < 3
    if table.taken == 2 and not table.acted:
        return
    if len(me.hand) <= HAND_LIMIT:
        yield do.EndTurn(), True
        return
    for card in sorted(sorted(set(me.hand)), key=lambda card: me.want(card, 1))[:DISCARDS]:
        yield do.Discard(CARD[card]), True


def _loot(table: Table, victim: int) -> int:
    me = table.seats[table.active]
    return max(sorted(table.seats[victim].loose), key=lambda card: me.prize(card, 1))
