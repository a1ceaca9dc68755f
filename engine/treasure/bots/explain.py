"""Why one plan is better than another: how the table stands a round after each."""

from itertools import count

from msgspec.structs import replace

from engine.arithmetic import add_up
from engine.flow import Steps
from engine.judge import comparison
from engine.judge.advice import Advice, Reason
from engine.judge.comparison import Fact, Trial
from engine.judge.trials import Trials
from engine.treasure.bots import outlook
from engine.treasure.bots.fast_rules import Table
from engine.treasure.bots.playout import Playouts
from engine.treasure.view import TreasureView

DEALS = 500
TRIFLE = 0.004
"""A lead too small to speak of, in the chance to win."""
SLIGHT_COUNT = 0.2
SLIGHT = {"sets": 0.05}
"""A difference too small to give as a reason: in points or cards, and in a share of the trials."""


def explain(view: TreasureView, advice: Advice) -> Advice:
    assert advice.runner_up is not None and view.seat is not None
    seat = view.seat
    best = advice.best.steps
    other = advice.runner_up.steps
    playouts = Playouts(view, seat)

    def trial(deal: int, line: Steps) -> Trial:
        return _trial(playouts.played(deal, line), seat)

    pairs = comparison.run(((trial(deal, best), trial(deal, other)) for deal in count()), DEALS)
    advice = comparison.judged(advice, pairs, _weights(playouts.deal(0), seat), TRIFLE)
    advice = replace(advice, reasons=_telling(advice.reasons), drawbacks=_telling(advice.drawbacks))
    if not all(one.facts["over", None] for pair in pairs for one in pair):
        return advice
    trials = Trials(playouts)
    wins = Reason("wins", trials.after(best), trials.after(other))
    if advice.verdict == "clear":
        return replace(advice, reasons=(wins,))
    if advice.verdict == "disputed":
        return replace(advice, drawbacks=(wins,))
    return advice


def _telling(reasons: tuple[Reason, ...]) -> tuple[Reason, ...]:
    return tuple(r for r in reasons if abs(r.best - r.other) >= SLIGHT.get(r.what, SLIGHT_COUNT))


def _weights(table: Table, seat: int) -> dict[Fact, float]:
    """What each fact adds to the seat's lead, in points, as `outlook` has it."""
    rounds = max(0.0, outlook.rounds_left(table) - 1)
    rates = outlook.rates(len(table.seats), rounds)
    rivals = [other for other in range(len(table.seats)) if other != seat]
    threats = {rival: outlook.chance(table, rival) + 1e-9 for rival in rivals}
    leader = max(rivals, key=threats.__getitem__)
    return {
        ("safe", None): 1.0,
        ("loose", None): max(0.0, 1 - rates.at_risk),
        ("treasures", None): rates.to_lock,
        ("cards", None): rates.in_hand,
        ("runs", None): rates.a_run,
        ("sets", None): rates.a_set,
        ("rival", leader): -threats[leader] / add_up(threats.values()),
    }


def _trial(table: Table, seat: int) -> Trial:
    me = table.seats[seat]
    chance = outlook.chance(table, seat)
    loose = sum([card % 10 for card in me.loose])
    facts: dict[Fact, float] = {
        ("wins", None): chance,
        ("over", None): table.over,
        ("safe", None): me.score,
        **{("rival", index): other.score for index, other in enumerate(table.seats)},
    }
    if not table.over:
        facts["safe", None] -= loose
        facts["loose", None] = loose
        facts["treasures", None] = len(me.loose)
        facts["cards", None] = len(me.hand)
        facts["runs", None] = me.run_worth()
        facts["sets", None] = bool(me.sets())
    return Trial(chance, facts)
