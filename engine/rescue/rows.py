"""Dealing the rows, and what follows when guards leave them (rules 12, 29, 30, 33)."""

from collections.abc import Collection

from engine.chance import draw, one_of
from engine.piles import put, without
from engine.rescue import castle, twisting
from engine.rescue.board import Cards, Row
from engine.rescue.cards import BACKS, COLOURS, TIERS, Card, Colour, Tier
from engine.rescue.events import DayBegan, GuardsReshuffled, Rescued
from engine.rescue.play import Play


def deal(play: Play) -> None:
    """Lay out the day's rows, with every guard still face down."""
    board = play.board
    period = board.today.period
    if board.day == 1 or board.schedule[board.day - 2].period != period:
        board.layout = one_of(board.layouts[period], play.luck(f"layout {period}"))
    board.twists = board.twists_on(board.day)
    layout = twisting.layout(board)
    blue = iter(_draw_guards(play, "blue", sum(plan.blue for plan in layout)))
    red = iter(_draw_guards(play, "red", sum(plan.red for plan in layout)))
    faces = tuple(
        (*(next(red) for _ in range(plan.red)), *(next(blue) for _ in range(plan.blue)))
        for plan in layout
    )
    play.hidden.rows = faces
    board.rows = tuple(
        Row(_draw_villagers(play, plan.villagers), tuple(BACKS[guard.kind] for guard in guards))
        for plan, guards in zip(layout, faces, strict=True)
    )
    if board.at_castle:
        castle.raise_walls(play)
    villagers = sum(len(row.villagers) for row in board.rows)
    play.tell(DayBegan(board.day, sum(map(len, faces)), villagers))
    twisting.begin(play)


def turn_up_ends(play: Play) -> None:
    for index, row in enumerate(play.board.rows):
        if row.guards and row.guards[-1].face_down:
            play.turn_up(index, [len(row.guards) - 1])


def defeat(play: Play, row: int, places: Collection[int]) -> None:
    """Discard face-up guards."""
    guards = [play.hidden.rows[row][place] for place in places]
    play.take_out(row, places)
    play.board.discards += tuple([guard for guard in guards if not guard.fixed])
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
    for row, faces in zip(board.rows, play.hidden.rows, strict=True):
        play.see(face for shown, face in zip(row.guards, faces, strict=True) if shown.face_down)
        board.discards += faces
    board.rows = play.hidden.rows = ()
    twisting.end(play)
    return held


def _draw_guards(play: Play, colour: Colour, count: int) -> Cards:
    board, index = play.board, COLOURS.index(colour)
    if len(board.unseen[index]) < count:
        returning = tuple(guard for guard in board.discards if guard.kind == colour)
        board.discards = without(board.discards, returning)
        board.unseen = put(board.unseen, index, tuple(sorted(board.unseen[index] + returning)))
        play.tell(GuardsReshuffled(colour))
    return draw(board.unseen[index], count, play.luck(f"{colour} guards {board.day}"))


def _draw_villagers(play: Play, tiers: tuple[Tier, ...]) -> Cards:
    board = play.board
    drawn: list[Card] = []
    for tier in tiers:
        wanted = TIERS.index(tier)
        stocked = [index for index, pile in enumerate(board.piles) if pile]
        if stocked:
            index = min(stocked, key=lambda other: (abs(other - wanted), other))
            top, *rest = board.piles[index]
            drawn.append(top)
            board.piles = put(board.piles, index, face_up_pile(play, tuple(rest)))
    return tuple(drawn)


def face_up_pile(play: Play, cards: Cards) -> Cards:
    """Sorted cards as a pile with a random one on top (rule 9)."""
    if not cards:
        return ()
    top = one_of(cards, play.luck(f"{cards[0].kind} {len(cards)}"))
    return (top, *without(cards, [top]))
