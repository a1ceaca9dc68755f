"""The scorecard of a treasure game."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import cast

from engine import State
from engine.treasure import events
from engine.treasure.board import Board
from engine.treasure.cards import Card
from engine.treasure.view import TreasureView
from robin_tui.results.scorecard import Gamble, Luck, Names, Scorecard, Seats
from robin_tui.text.words import capital, counted, listed, number, some
from robin_tui.treasure.spotting import chance_of_block

CLOSE = 5
RUNAWAY = 15


def scorecard(state: State, names: Names, seats: Seats) -> Scorecard:
    """Of the best of the seats; for a watcher, of the winner."""
    board: Board = state.position.board
    assert board.outcome is not None
    scores = board.outcome.scores
    winners = board.outcome.winners
    seat = max(seats or winners, key=scores.__getitem__)
    player = board.players[seat]
    top = max(scores)
    rival = max((other for other in range(len(scores)) if other != seat), key=scores.__getitem__)
    lead = scores[seat] - scores[rival]
    thefts = [event for event in state.log if isinstance(event, events.Stole)]
    robbed = sum(isinstance(event, events.Robbed) and event.seat == seat for event in state.log)
    stolen = sum(theft.seat == seat for theft in thefts)
    lost = sum(theft.victim == seat for theft in thefts)
    feats = {
        "prince-of-thieves": lead >= RUNAWAY,
        "strongbox": len(player.safe) >= 9,
        "daylight-robbery": _most_thefts_in_a_turn(state, seat) >= 3,
    }
    verb = "wins" if len(winners) == 1 else "share the win"
    return Scorecard(
        won=bool(seats) and seat in winners,
        headline=f"{listed(names[winner] for winner in winners)} {verb} with {top} points",
        margin=_margin(names[seat], names[rival], lead),
        close=-CLOSE <= lead < 0,
        haul=(
            f"Robbed the Sheriff {_times(robbed)}, stole {some(stolen, 'treasure')}, "
            f"lost {number(lost) if lost else 'none'}"
        ),
        best_moment=_best_moment(state, seat, names),
        luck=Luck(tuple(_gambles(state, seat))),
        standings=tuple(_standing(board, other, names) for other in ranking(board)),
        points=(
            ("Coins", player.coins),
            ("Locked treasure", sum(card.value for card in player.safe)),
            ("Loose treasure", sum(card.value for card in player.loose)),
        ),
        feats=tuple(name for name, done in feats.items() if done and seats),
    )


def ranking(board: Board) -> list[int]:
    """The seats, the richest first."""
    return sorted(range(len(board.players)), key=lambda seat: -board.players[seat].score)


def _margin(name: str, rival: str, lead: int) -> str:
    if lead == 0:
        return f"{name} and {rival} finished level."
    points = counted(abs(lead), "point")
    return f"{name} finished {points} {'ahead of' if lead > 0 else 'behind'} {rival}."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, some(count, "time"))


def _best_moment(state: State, seat: int, names: Names) -> str:
    """The turn in which the seat gained most."""
    best_gain = gain = 0
    best_deeds: list[str] = []
    deeds: list[str] = []
    for event in state.log:
        match event:
            case events.Robbed() if event.seat == seat:
                gain += event.coins + event.cards[-1].value
                deeds.append(f"robbed the Sheriff of {_named(event.cards[-1])}")
            case events.Stole() if event.seat == seat:
                gain += event.card.value
                deeds.append(f"stole {_named(event.card)} from {names[event.victim]}")
            case events.Locked() if event.seat == seat:
                deeds.append("locked three away")
            case events.TurnEnded():
                if gain > best_gain:
                    best_gain = gain
                    best_deeds = deeds
                gain = 0
                deeds = []
    if not best_gain:
        return f"{names[seat]} never took a treasure."
    return f"{best_gain} points in one turn: {names[seat]} {listed(best_deeds)}."


def _most_thefts_in_a_turn(state: State, seat: int) -> int:
    turns = groupby(state.log, key=lambda event: isinstance(event, events.TurnEnded))
    return max(
        (sum(isinstance(e, events.Stole) and e.seat == seat for e in turn) for _, turn in turns),
        default=0,
    )


def _named(card: Card) -> str:
    return capital(str(card))


def _gambles(state: State, seat: int) -> Iterator[Gamble]:
    """Each theft that the thief could not be sure of, and whether the victim lacked a block."""
    for before, after in pairwise(state.history()):
        for theft in after.events:
            if isinstance(theft, events.TheftTried) and theft.seat == seat:
                view = cast(TreasureView, before.view(seat))
                value = theft.cards[0].value
                chance = 1 - chance_of_block(view, theft.victim, value)
                if 0 < chance < 1:
                    hand = before.position.hidden.hands[theft.victim]
                    yield Gamble(float(chance), all(card.value != value for card in hand))


def _standing(board: Board, seat: int, names: Names) -> str:
    player = board.players[seat]
    treasure = player.score - player.coins
    return (
        f"{names[seat]}: {player.score}, from {player.coins} in coins and {treasure} in treasure."
    )
