"""Why one move is better than another: by exact odds where they settle it, and else by trials."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from engine.arithmetic import add_up
from engine.flow import Steps
from engine.judge import comparison
from engine.judge.advice import Advice, Reason, Verdict
from engine.judge.comparison import Fact, Trial
from engine.rescue import actions as do
from engine.rescue import events
from engine.rescue.bets import chance_to_clear
from engine.rescue.board import COURTYARD, WALL, Board
from engine.rescue.bots.explain_cards import explain_cards
from engine.rescue.bots.search import LIBERATION, RENOWN_LEAD, Search, renown_lead
from engine.rescue.bots.spending import clears
from engine.rescue.game import campaign
from engine.rescue.moves import Move, trace
from engine.rescue.rules.castle import sheriff_beaten
from engine.rescue.rules.days import Campaign
from engine.rescue.view import RescueView

DEALS = 700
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

Finishers = Counter[tuple[int, int, str]]
"""How often each row was cleared, by which seat, and with which attribute or skill."""


def explain(view: RescueView, advice: Advice, seed: int) -> Advice:
    board = view.board
    if advice.runner_up is None:
        return advice
    if board.phase not in ("turn", "starter", "scheme", "ruse"):
        return explain_cards(view, advice)
    best = trace(view, advice.best.steps)
    other = trace(view, advice.runner_up.steps)
    if reason := _certainty(best, other):
        return replace(advice, verdict="clear", reasons=(reason,))
    search = Search(view, seed + 1)  # Not the deals that chose the move.
    if _is_last_attack(board) and all(m.attempt or m.deed == do.EndTurn() for m in (best, other)):
        return _by_odds(advice, search, best, other)
    return _by_trials(advice, search, _row_of(other, best))


def _certainty(best: Move, other: Move) -> Reason | None:
    board = best.views[0].board
    if board.at_castle and all(step == do.Drink() for step in best.steps):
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
    return last_turn and board.turn.attacks_left == 1 and board.pending is None


def _by_odds(advice: Advice, search: Search, best: Move, other: Move) -> Advice:
    """Only a cleared row counts now, so a move is worth its odds times its row, less its Mead."""
    board = search.board
    chance, prize, mead = _stake(search, best)
    rival, rivals_prize, rivals_mead = _stake(search, other)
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
    if board.at_castle:
        return CASTLE_TRIFLE
    return TRIFLE


def _stake(search: Search, move: Move) -> tuple[float, float, int]:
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
    return chance, add_up(search.prizes[one] for one in held.villagers), mead


def _row_of(*moves: Move) -> int | None:
    """The row of the first of these moves that is aimed at one."""
    for move in moves:
        if move.attempt:
            return move.attempt.row
        if isinstance(row := getattr(move.deed, "row", None), int):
            return row
    return None


def _by_trials(advice: Advice, search: Search, row: int | None) -> Advice:
    """A toss-up is explained by what becomes of `row` either way."""
    assert advice.runner_up is not None
    board = search.board
    best = advice.best.steps
    other = advice.runner_up.steps
    finishers = Finishers()
    rivals = Finishers()
    deals = int(DEALS / search.effort())

    def trials() -> Iterator[tuple[Trial, Trial]]:
        for number in range(deals):
            if deals < FEWEST_DEALS or not search.affords(WORK, 2 * FEWEST_DEALS):
                return
            yield _trial(search, number, best, finishers), _trial(search, number, other, rivals)

    pairs = comparison.run(trials(), deals)
    if len(pairs) < FEWEST_DEALS:
        return replace(advice, reasons=(Reason("untried"),))
    advice = comparison.judged(advice, pairs, _weights(search), _trifle(board))
    reasons = tuple(_with_finisher(reason, finishers) for reason in advice.reasons)
    drawbacks = tuple(_with_finisher(reason, rivals) for reason in advice.drawbacks)
    if board.at_castle and advice.verdict == "close" and not board.robin_free:
        return replace(advice, reasons=(comparison.measured(pairs, ("wins", None)),), drawbacks=())
    if advice.verdict == "close" and row is not None and not board.at_castle:
        level = replace(comparison.measured(pairs, ("falls", row)), what="level")
        if abs(level.best - level.other) <= LEVEL and not (reasons and drawbacks):
            return replace(advice, reasons=(level,), drawbacks=())
    return replace(advice, reasons=reasons, drawbacks=drawbacks)


def _weights(search: Search) -> dict[Fact, float]:
    board = search.board
    side = -1 if search.seat == len(board.outlaws) else 1
    weights: dict[Fact, float] = {}
    if not board.lending and side > 0:
        weights["renown", None] = 0.001 if board.at_castle else RENOWN_LEAD
    if not board.at_castle:
        for row in board.open_rows:
            prize = add_up(search.prizes[one] for one in board.rows[row].villagers)
            weights["falls", row] = side * prize
        return {**weights, ("mead", None): side}
    weights |= {("wins", None): 1.0, ("sheriff", None): side * LIBERATION}
    if board.phase == "turn" and board.next_to_attack is not None and board.lending:
        last = (board.starter - 1) % len(board.outlaws)
        weights |= {(what, last): weight for what, weight in HINTS.items()}
    return weights


def _trial(search: Search, number: int, steps: Steps, finishers: Finishers) -> Trial:
    """One playout, and what came of it. It adds to `finishers`."""
    play = campaign(search.deal(number))
    board = play.board
    facts = dict[Fact, float]()

    def watch(board: Board) -> None:
        seat = board.turn.seat
        if board.at_castle and board.next_to_attack is None and ("guards", seat) not in facts:
            facts["guards", seat] = len(board.rows[WALL].guards + board.rows[COURTYARD].guards)
            facts["passed", seat] = board.band.brawn + board.band.jolliness

    last = search.play_on(play, steps, watch)
    result = search.judge(play, last)
    facts["mead", None] = sum([band.cookery + band.mead for band in board.bands])
    facts["wins", None] = result.chance or 0.0
    facts["sheriff", None] = sheriff_beaten(board)
    for row, seat, means in _cleared(play):
        facts["falls", row] = 1.0
        finishers[row, seat, means] += 1
    if last and (attack := last.best_attack()) and clears(last, attack):
        facts["falls", attack.row] = attack.chance
        facts["mead", None] -= max(0, attack.tokens - last.band.jolliness)
        facts["sheriff", None] = attack.chance * board.robin_free
        finishers[attack.row, board.turn.seat, attack.attribute] += attack.chance >= 0.5
    if not board.lending and search.seat < len(board.outlaws):
        facts["renown", None] = renown_lead(board, search.seat)
    return Trial(result.score, facts)


def _cleared(play: Campaign) -> list[tuple[int, int, str]]:
    """Each row whose villagers were rescued, with the seat and the attribute or skill."""
    found = []
    by = (0, "")
    for event in play.events:
        match event:
            case events.AttackWon(seat=seat, attribute=attribute):
                by = seat, attribute
            case events.PrayedAway(seat=seat) | events.GuardMoved(seat=seat):
                by = seat, "prayer"
            case events.Rescued(row=row):
                found.append((row, *by))
    return found


def _with_finisher(reason: Reason, finishers: Finishers) -> Reason:
    """Name who clears the row, if it is the same two times in three."""
    ways = Counter({way: count for way, count in finishers.items() if way[0] == reason.subject})
    if reason.what != "falls" or not ways.total():
        return reason
    (_, seat, means), count = ways.most_common(1)[0]
    if 3 * count < 2 * ways.total():
        return reason
    return replace(reason, seat=seat, name=means)
