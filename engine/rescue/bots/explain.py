"""Why one move is better than another, and what is to follow it.

The reason is the exact odds where they settle it, and otherwise what the judge's playouts show.
"""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from engine.arithmetic import add_up
from engine.flow import Steps
from engine.judge import comparison
from engine.judge.advice import Advice, Plan, Reason, Verdict
from engine.judge.comparison import Fact, Pairs, Trial
from engine.judge.trials import Trials
from engine.rescue import actions as do
from engine.rescue.bets import chance_to_clear
from engine.rescue.board import Board
from engine.rescue.bots import aims
from engine.rescue.bots.effort import effort
from engine.rescue.bots.explain_cards import explain_cards
from engine.rescue.bots.search import LIBERATION, RENOWN_LEAD, prizes_of
from engine.rescue.bots.watching import Watching
from engine.rescue.cards import Card
from engine.rescue.moves import Move, trace
from engine.rescue.rules import named
from engine.rescue.view import RescueView

DEALS = 480
"""The deals of a comparison with one attack to come. With more, there are fewer in proportion."""
FEWEST_DEALS = 12
WORK = 600_000
"""Where a comparison stops, however many deals are left."""
TRIFLE = 0.15
CASTLE_TRIFLE = 0.02
"""A lead too small to speak of: in points of strength, and in the chance to win."""
LEVEL = 0.05
"""The most by which two shares of the trials differ, if they are said to be the same."""
HINTS = {"guards": -0.002, "passed": 0.0005}
"""Weights for what the castle's last band meets and is handed. They rank after winning itself."""


def explain(view: RescueView, advice: Advice) -> Advice:
    board = view.board
    if advice.runner_up is None:
        return advice
    if board.phase not in ("turn", "starter", "scheme", "ruse"):
        return explain_cards(view, advice)
    assert view.seat is not None
    best = trace(view, advice.best.steps)
    other = trace(view, advice.runner_up.steps)
    watching = Watching(view, view.seat)
    if reason := _certainty(best, other):
        for deal in _deals(watching):
            watching.notes(deal, best.steps)
        plan = replace(advice.best, sequel=watching.sequel(best.steps))
        return replace(advice, best=plan, verdict="clear", reasons=(reason,))
    if _is_last_attack(board) and all(m.attempt or m.deed == do.EndTurn() for m in (best, other)):
        return _by_odds(advice, board, best, other)
    return _by_trials(advice, watching, best, other)


def _certainty(best: Move, other: Move) -> Reason | None:
    board = best.views[0].board
    if board.last_day and all(step == do.Drink() for step in best.steps):
        return Reason("drink")
    if isinstance(best.deed, do.Scout) and not isinstance(other.deed, do.Scout):
        return Reason("look")
    if best.deed == do.PressOn() and best.attempt and best.attempt.chance == 1:
        return Reason("safe")
    if other.deed == do.PressOn() and other.attempt and not other.attempt.chance:
        return Reason("doomed")
    turns_later = (len(board.schedule) - board.day) * len(board.outlaws)
    if board.phase == "ruse" and best.deed == do.Pass() and board.ruses <= turns_later:
        return Reason("save", board.ruses)
    return None


def _is_last_attack(board: Board) -> bool:
    last_turn = board.phase == "turn" and board.next_to_attack is None and board.lending
    if board.lore:
        return False  # It may take an officer, or earn another attack.
    return last_turn and board.turn.attacks_left == 1 and board.pending is None


def _by_odds(advice: Advice, board: Board, best: Move, other: Move) -> Advice:
    """Only a cleared row counts now, so a move is worth its odds times its row, less its Mead."""
    prizes = prizes_of(board)
    chance, prize, mead = _stake(prizes, best)
    rival, rivals_prize, rivals_mead = _stake(prizes, other)
    if not chance and not rival:
        return replace(advice, verdict="clear", reasons=(Reason("hopeless"),))
    # If one move cannot clear its row, only the other's row is at stake.
    if not chance:
        prize = rivals_prize
    elif not rival:
        rivals_prize = prize
    shares = {
        Reason("odds", chance, rival): (chance - rival) * (prize + rivals_prize) / 2,
        Reason("prize", chance, rival): (prize - rivals_prize) * (chance + rival) / 2,
        Reason("cost", mead, rivals_mead): rivals_mead - mead,
    }
    lead = add_up(shares.values())
    verdict: Verdict
    if abs(lead) < _trifle(board):
        verdict = "close"
    elif lead > 0:
        verdict = "clear"
    else:
        verdict = "disputed"
    ranked = sorted(shares, key=lambda reason: -abs(shares[reason]))
    return replace(
        advice,
        verdict=verdict,
        reasons=tuple(reason for reason in ranked if shares[reason] > 0),
        drawbacks=tuple(reason for reason in ranked if shares[reason] < 0),
    )


def _trifle(board: Board) -> float:
    if board.last_day:
        return CASTLE_TRIFLE
    return TRIFLE


def _stake(prizes: Mapping[Card, float], move: Move) -> tuple[float, float, int]:
    """The chance that the move clears a row, that row's worth, and the Mead that it gives up."""
    attempt = move.attempt
    board = move.board
    mead = 0
    if not board.at_castle:
        mead = sum(isinstance(step, do.Cook | do.Drink) for step in move.steps)
    if attempt is None:
        return 0.0, 0.0, mead
    held = board.rows[attempt.row]
    chance = 0.0
    if attempt.attribute == "wit" or len(attempt.places) == len(held.guards):
        chance = float(chance_to_clear(board, attempt.attribute, attempt.row))
    if board.at_castle:
        return chance, 1.0, mead
    return chance, add_up(prizes[one] for one in held.villagers), mead


def _deals(watching: Watching) -> Iterator[int]:
    """As many as there is time for. At the castle, they are those of the chance to win."""
    board = watching.board
    affordable = int(DEALS / effort(board))
    if affordable < FEWEST_DEALS:
        return
    for deal in range(watching.most if board.last_day else affordable):
        if watching.reckoning.work * FEWEST_DEALS >= WORK * min(deal + 1, FEWEST_DEALS):
            return
        yield deal


def _by_trials(advice: Advice, watching: Watching, best: Move, other: Move) -> Advice:
    board = watching.board
    weights = _weights(board, watching.seat)

    def trial(deal: int, steps: Steps) -> Trial:
        facts = watching.notes(deal, steps).facts
        if board.last_day:
            liberation = weights["sheriff", None] * facts["sheriff", None]
            return Trial(facts["wins", None] + liberation, facts)
        # Points of strength still tell two moves apart when a campaign is all but won or lost.
        return Trial(add_up(weights[fact] * facts.get(fact, 0.0) for fact in weights), facts)

    pairs = [(trial(deal, best.steps), trial(deal, other.steps)) for deal in _deals(watching)]
    if len(pairs) < FEWEST_DEALS:
        return replace(advice, reasons=(Reason("untried"),))
    advice = comparison.judged(advice, pairs, weights, _trifle(board))
    quotes = watching.is_the_judge and len(pairs) >= watching.most
    advice = replace(
        advice,
        best=_planned(watching, best.steps, quotes),
        runner_up=_planned(watching, other.steps, quotes),
    )
    row = best.row if other.row is None else other.row
    if advice.verdict == "close" and (level := _level(advice, board, pairs, row)):
        return replace(advice, reasons=(level,), drawbacks=())
    return advice


def _planned(watching: Watching, steps: Steps, quotes: bool) -> Plan:
    chance = Trials(watching).after(steps) if quotes else None
    return Plan(steps, chance, watching.sequel(steps))


def _level(advice: Advice, board: Board, pairs: Pairs, row: int | None) -> Reason | None:
    """What is the same after two moves that cannot be told apart, unless each has its merit."""
    if board.last_day:
        fact = "sheriff" if board.robin_free else "wins"
        return comparison.measured(pairs, (fact, None))
    if row is None or (advice.reasons and advice.drawbacks):
        return None
    falls = comparison.measured(pairs, ("falls", row))
    return replace(falls, what="level") if abs(falls.best - falls.other) <= LEVEL else None


def _weights(board: Board, seat: int) -> dict[Fact, float]:
    """They rank the reasons, by what one unit of each fact is worth to the seat."""
    side = -1 if seat == len(board.outlaws) else 1
    weights: dict[Fact, float] = {}
    if not board.lending and side > 0:
        weights["renown", None] = 0.001 if board.at_castle else RENOWN_LEAD
    if not board.last_day:
        prizes = prizes_of(board)
        for row in board.open_rows:
            weights["falls", row] = side * add_up(prizes[one] for one in board.rows[row].villagers)
        if board.orders:
            bounties = aims.bounties(board)
            for row, _, officer in named.standing(board):
                weights["officer", row] = bounties[officer.rule]
        return {**weights, ("mead", None): side}
    weights |= {("wins", None): 1.0, ("sheriff", None): side * LIBERATION}
    if (
        board.at_castle
        and board.phase == "turn"
        and board.next_to_attack is not None
        and board.lending
    ):
        last = (board.starter - 1) % len(board.outlaws)
        weights |= {(what, last): weight for what, weight in HINTS.items()}
    return weights
