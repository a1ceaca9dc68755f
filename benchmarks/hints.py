"""Print hints in a row, and check each one's trials against the real rules on other deals.

python benchmarks/hints.py rescue --hints 100

The first seat follows its hints beside two greedy bots. Figures that come from trials are measured
again with whole games and `greedy`'s own choices, which share no code with the comparison's tally.
A plan is measured in the same way, and two moves that are called as good are tried again on
many more deals. Exact reasons are printed with the table, to be read.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean
from time import process_time
from typing import Any

import engine
from engine import State, team
from engine.games import game_named
from engine.judge.advice import Advice, Feat, Reason, advise
from engine.treasure import cards
from robin_tui.games import presenter_of

NAMES = ("Ann", "Bram", "Wren")
FIRST_SEED = 2026
DEALS = 300
LEVEL = {"before": 0.015, "castle": 0.06}
"""The most by which the chances after two moves may differ, if they are called as good."""
PLAN_MARGIN = 0.15
BLOWS = ("attack_won", "prayed_away", "guard_moved")


def hints(game: str) -> Iterator[tuple[Any, Advice, float]]:
    for seed in count(FIRST_SEED):
        state = engine.new_game(game, len(NAMES), seed)
        while (seat := state.to_act) is not None:
            view, began = state.view(seat), process_time()
            if seat == 0:
                advice = advise(view)
                yield view, advice, process_time() - began
            for step in team.decide("greedy", view).steps if seat else advice.best.steps:
                state = state.apply(step)


def played(view: Any, steps: tuple[Any, ...], deal: int) -> Iterator[State]:
    """The states after these steps, to the day's end or to the seat's next turn."""
    state = view.sample(f"audit {deal}")
    rescue = view.options.game == "rescue"
    while True:
        for step in steps:
            state = state.apply(step)
        yield state
        now = state.view(state.to_act)
        if now.outcome or (rescue and now.board.phase not in ("turn", "starter")):
            return
        if rescue and now.board.day != view.board.day:
            return
        if not rescue and now.board.turn > view.board.turn + len(NAMES):
            return
        steps = team.decide("greedy", now).steps


def figure(view: Any, reason: Reason, states: list[State]) -> float | None:
    """What a reason measures, in one game. None if it is not a figure from trials."""
    end = states[-1].position
    board = end.board
    if reason.what == "wins":
        return bool(board.outcome and view.seat in board.outcome.winners)
    if view.options.game == "treasure":
        me, hand = board.players[view.seat], end.hidden.hands[view.seat]
        loose = 0 if board.outcome else sum(card.value for card in me.loose)
        return {
            "safe": me.score - loose,
            "loose": loose,
            "treasures": len(me.loose),
            "cards": len(hand),
            "sets": bool(cards.sets(hand)),
            "runs": sum(top.value for top in cards.runs(hand)) + _pairs_in_line(hand),
            "rival": board.players[reason.subject or 0].score,
        }[reason.what]
    events = states[-1].log[len(view.log) :]
    match reason.what:
        case "falls":
            return any(e.kind == "rescued" and e.row == reason.subject for e in events)
        case "mead":
            return sum(
                band.mead + band.cookery * (board.day == view.board.day) for band in board.bands
            )
        case "sheriff":
            return board.outcome.ending == "liberated"
    return None


def _pairs_in_line(hand: Any) -> int:
    return sum(
        a.kind == b.kind and 0 < b.value - a.value <= 2 for a in set(hand) for b in set(hand)
    )


def lead(view: Any, advice: Advice) -> tuple[float, float]:
    """The best plan's lead on other deals, and the most that "as good" allows."""
    assert advice.runner_up is not None
    playouts = game_named(view.options.game).playouts(view, view.seat)
    deals = range(1000, 1000 + 2 * DEALS)
    best, other = (
        fmean(playouts.result(deal, plan.steps) for deal in deals)
        for plan in (advice.best, advice.runner_up)
    )
    at_castle = view.options.game == "rescue" and view.board.at_castle
    return best - other, LEVEL["castle" if at_castle else "before"]


def check_plan(view: Any, advice: Advice) -> list[tuple[str, str]]:
    """Each row of the plan must fall as it says, on other deals, about as often as it says."""
    feats = advice.best.sequel
    games = [list(played(view, advice.best.steps, deal)) for deal in range(DEALS * bool(feats))]
    results = []
    for feat in feats:
        counted = [states for states in games if not (feat.failing and falls_at_once(feat, states))]
        share = fmean(falls_so(feat, states) for states in counted)
        holds = abs(share - feat.share) <= PLAN_MARGIN
        figures = f"said {feat.share:.2f}, found {share:.2f}"
        results.append(("plan holds" if holds else "PLAN FAILS", figures))
    return results


def has_fallen(row: int, state: State) -> bool:
    board = state.position.board
    freed = any(event.kind == "rescued" and event.row == row for event in state.events)
    return freed or (board.at_castle and not board.rows[row].guards)


def falls_at_once(feat: Feat, states: list[State]) -> bool:
    """By the move itself, or by pressing on with it."""
    return has_fallen(feat.row, next(one for one in states if not one.position.board.pending))


def falls_so(feat: Feat, states: list[State]) -> bool:
    for state in states:
        if has_fallen(feat.row, state):
            blow = [event for event in state.log if event.kind in BLOWS][-1]
            means = getattr(blow, "attribute", "prayer")
            return feat.seat in (None, blow.seat) and feat.means in ("", means)
    return False


def check(view: Any, advice: Advice) -> tuple[str, str]:
    """The kind of result, and the figures behind it."""
    in_play = view.options.game == "treasure" or view.board.phase in ("turn", "starter")
    if advice.runner_up is None or not in_play:
        return "to be read", ""
    if advice.verdict != "clear" or not advice.reasons:
        ahead, level = lead(view, advice)
        if advice.verdict == "clear":
            return "reason holds" if ahead > 0 else "REASON FAILS", f"lead {ahead:+.3f}"
        return "as good holds" if abs(ahead) <= level else "AS GOOD FAILS", f"lead {ahead:+.3f}"
    reason, means = advice.reasons[0], []
    for plan in (advice.best, advice.runner_up):
        games = (list(played(view, plan.steps, deal)) for deal in range(DEALS))
        if (first := figure(view, reason, next(games))) is None:
            return "to be read", ""
        means.append(fmean([first, *(figure(view, reason, game) for game in games)]))
    agrees = (means[0] - means[1]) * (reason.best - reason.other) > 0
    said = f"said {reason.best:.2f} and {reason.other:.2f}, found {means[0]:.2f} and {means[1]:.2f}"
    return "reason holds" if agrees else "REASON FAILS", said


def table(view: Any) -> str:
    board = view.board
    if view.options.game == "treasure":
        return f"hand {', '.join(map(str, view.hand))}; legal {len(view.legal)}"
    rows = [
        " ".join(g.kind[0] if g.face_down else f"{g.wit}/{g.brawn}/{g.stealth}" for g in row.guards)
        for row in board.rows
    ]
    return f"Day {board.day}, {board.phase}, {board.band}, {board.pending}: {' | '.join(rows)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=engine.GAMES)
    parser.add_argument("--hints", type=int, default=100)
    arguments = parser.parse_args()
    coach = presenter_of(arguments.game).coach
    results = Counter[str]()
    times = []
    in_a_row = islice(hints(arguments.game), arguments.hints)
    for number, (view, advice, took) in enumerate(in_a_row, 1):
        text = coach(view, advice, NAMES, ())
        times.append(took)
        print(f"{number}. {text}")
        for result, figures in (check(view, advice), *check_plan(view, advice)):
            results[result] += 1
            print(f"   [{result}] {figures or table(view)}", flush=True)
        results["says only as good"] += text.endswith("is as good.") and not advice.best.sequel
    print(dict(results), f"CPU: {fmean(times):.2f} s on average, {max(times):.2f} s at most")


if __name__ == "__main__":
    main()
