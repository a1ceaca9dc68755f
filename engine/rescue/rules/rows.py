"""Dealing the rows, and what follows when guards leave them (rules 12, 29, 30, 33)."""

from collections.abc import Collection
from itertools import islice

from engine.chance import draw, one_of
from engine.piles import put, without
from engine.rescue.board import Cards, Row
from engine.rescue.cards import BACKS, COLOURS, Card, Colour, RowPlan, Tier
from engine.rescue.events import DayBegan, GuardsReshuffled, Rescued
from engine.rescue.rules import castle, named, twisting
from engine.rescue.rules.play import Play

_STAND_INS = {"bronze": (0, 1, 2), "silver": (1, 0, 2), "gold": (2, 1, 0)}
"""The piles that a villager of each tier comes from: its own, then the nearest (rule 12)."""


def deal(play: Play) -> None:
    """Lay out the day's rows, with every guard still face down."""
    board = play.board
    board.twists = board.twists_on(board.day)
    layout = twisting.layout(board)
    blue = iter(_draw_guards(play, "blue", sum(plan.blue for plan in layout)))
    red = iter(_draw_guards(play, "red", sum(plan.red for plan in layout)))
    faces = tuple([(*islice(red, plan.red), *islice(blue, plan.blue)) for plan in layout])
    play.hidden.rows = faces
    board.rows = tuple([_row(play, plan) for plan in layout])
    if board.lore:
        named.take_places(play)
    guards = sum(map(len, play.hidden.rows))
    if board.at_castle:
        castle.raise_walls(play)
    villagers = sum(len(row.villagers) for row in board.rows)
    play.tell(DayBegan(board.day, guards, villagers))
    twisting.begin(play)


def turn_up_ends(play: Play) -> None:
    for index, row in enumerate(play.board.rows):
        if row.guards and row.guards[-1].face_down:
            play.turn_up(index, [len(row.guards) - 1])


def defeat(play: Play, row: int, places: Collection[int]) -> None:
    """Discard face-up guards."""
    guards = [play.hidden.rows[row][place] for place in places]
    play.take_out(row, places)
    play.discard(guards)
    if play.board.at_castle:
        castle.reward(play, guards)
    settle(play)


def settle(play: Play) -> None:
    """Rescue whoever is no longer guarded, and turn up the new end guards."""
    board = play.board
    for index, row in enumerate(board.rows):
        if row.villagers and not row.guards:
            board.rescued += row.villagers
            board.rows = put(board.rows, index, Row())
            play.tell(Rescued(index, row.villagers))
            twisting.trigger(play, "rescue", index)
    turn_up_ends(play)
    if board.at_castle:
        castle.free_robin_if_unguarded(play)


def clear(play: Play) -> Cards:
    """Show and discard every guard. Returns the villagers whom they held."""
    board = play.board
    held = tuple(villager for row in board.rows for villager in row.villagers)
    play.see(play.face_down())
    board.discards = sum(play.hidden.rows, board.discards)
    board.rows = play.hidden.rows = ()
    twisting.end(play)
    return held


def _row(play: Play, plan: RowPlan) -> Row:
    backs = (BACKS["red"],) * plan.red + (BACKS["blue"],) * plan.blue
    return Row(_draw_villagers(play, plan.villagers), backs)


def _draw_guards(play: Play, colour: Colour, count: int) -> Cards:
    board = play.board
    index = COLOURS.index(colour)
    if len(board.unseen[index]) < count:
        returning = tuple(guard for guard in board.discards if guard.kind == colour)
        board.discards = without(board.discards, returning)
        board.unseen = put(board.unseen, index, tuple(sorted(board.unseen[index] + returning)))
        play.tell(GuardsReshuffled(colour))
    if not count:
        return ()
    return draw(board.unseen[index], count, play.luck(f"{colour} guards {board.day}"))


def _draw_villagers(play: Play, tiers: tuple[Tier, ...]) -> Cards:
    board = play.board
    drawn: list[Card] = []
    for tier in tiers:
        for index in _STAND_INS[tier]:
            if pile := board.piles[index]:
                drawn.append(pile[0])
                board.piles = put(board.piles, index, face_up_pile(play, pile[1:]))
                break
    return tuple(drawn)


def face_up_pile(play: Play, cards: Cards) -> Cards:
    """Sorted cards as a pile with a random one on top (rule 9)."""
    if not cards:
        return ()
    top = one_of(range(len(cards)), play.luck(f"{cards[0].kind} {len(cards)}"))
    return (cards[top], *cards[:top], *cards[top + 1 :])
