"""How true a plan's chances are, and what following the expert's plans does to the win rate.

python benchmarks/plans.py [GAMES] [DIFFICULTY]
"""

import sys
import time
from statistics import fmean

import engine
from engine import team
from engine.rescue.bots.plans.chances import chances
from engine.rescue.bots.plans.drafting import draft
from engine.rescue.view import RescueView
from engine.team.calls import Calls, PlanCall

SECONDS: list[tuple[float, float]] = []
"""Of CPU, for each draft and for its chances."""


def play(seed: int, difficulty: str, planning: bool, rows: list[tuple[float, bool]]) -> bool:
    """Three `greedy` bots, who are sent one plan each morning if `planning`."""
    state = engine.new_game("rescue", 3, seed, difficulty=difficulty)
    calls: Calls = ()
    foreseen: tuple[float, ...] = ()
    day = 0
    while state.to_act is not None:
        view = RescueView.of(state.view(state.to_act))
        if planning and view.phase == "turn" and view.day != day:
            day = view.day
            began = time.process_time()
            orders = draft(view)
            drafted = time.process_time()
            foreseen = chances(view, orders).rows
            SECONDS.append((drafted - began, time.process_time() - drafted))
            calls = (PlanCall(0, day, orders, len(view.log)),)
        for step in team.decide("greedy", view, calls, seed).steps:
            clear = [not row.guards for row in RescueView.of(state.view(0)).rows]
            state = state.apply(step)
        now = RescueView.of(state.view(0))
        if foreseen and (now.phase != "turn" or now.day != day):
            if now.rows and now.day == day:
                clear = [not row.guards for row in now.rows]
            rows += zip(foreseen, clear, strict=True)
            foreseen = ()
    assert state.outcome is not None
    return bool(state.outcome.winners)


def main(games: int, difficulty: str) -> None:
    rows: list[tuple[float, bool]] = []
    for planning in (False, True):
        won = sum(play(seed, difficulty, planning, rows) for seed in range(games))
        print(f"{'With' if planning else 'Without'} plans: {won} of {games} won")
    for low, high in ((0, 0.1), (0.1, 0.5), (0.5, 0.9), (0.9, 1.01)):
        if found := [(said, fell) for said, fell in rows if low <= said < high]:
            said, fell = map(fmean, zip(*found, strict=True))
            print(f"{len(found)} rows were given {said:.0%} on average, and {fell:.0%} fell")
    for name, seconds in zip(("A draft", "Its chances"), zip(*SECONDS, strict=True), strict=True):
        print(f"{name}: {fmean(seconds):.2f} s of CPU on average, {max(seconds):.2f} s at most")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2] if sys.argv[2:] else "hard")
