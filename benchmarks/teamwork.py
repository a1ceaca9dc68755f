"""What calls are worth, and how well the forecast foresees. README.md holds the results.

python benchmarks/teamwork.py calls --games 200
python benchmarks/teamwork.py forecast --games 2000
"""

import argparse
from collections import Counter, defaultdict
from statistics import fmean
from time import process_time

import engine
from engine import State, team
from engine.rescue.bots import explain
from engine.rescue.bots.playout import advance
from engine.rescue.forecast import forecast, with_recruit
from engine.rescue.game import campaign
from engine.team.calls import Calls, TryCall

FIRST_SEED = 2026
LEVELS = ("easy", "normal", "hard", "legend")
EXTRAS = ({}, {}, {"powers": True}, {"omens": True}, {"variant": "short"})

TABLES = {
    "three greedy, no calls": ("greedy", "silent"),
    "three greedy, the allies' own calls": ("greedy", "listens"),
    "expert, no calls": ("expert", "silent"),
    "expert, calls but no suggestions": ("expert", "calls"),
    "expert, every call that h advises": ("expert", "leads"),
}
"""Who plays the first seat, in a person's place, and how it talks with its two greedy allies."""


def talk(state: State, calls: Calls, manner: str) -> Calls:
    """What is said before a move. As at a live table, bots speak only to the first seat."""
    view = state.view(0)
    if manner == "silent":
        return calls
    if state.to_act == 0:
        said = [call for seat in (1, 2) for call in team.speak("greedy", state.view(seat), calls)]
        return team.make(view, calls, said[0]) if said else calls
    if manner == "calls":
        for call in team.speak("expert", view, calls):
            calls = team.make(view, calls, call)
    while manner == "leads" and (call := team.advise_call(view, calls).call):
        calls = team.make(view, calls, call)
    return calls


def campaign_with_calls(seed: int, difficulty: str, bot: str, manner: str) -> Counter[str]:
    state, calls, seen = engine.new_game("rescue", 3, seed, difficulty), (), Counter[str]()
    while (seat := state.to_act) is not None:
        calls = talk(state, calls, manner)
        heard = () if seat == 0 and bot == "expert" else calls
        decision = team.decide("greedy" if seat else bot, state.view(seat), heard, seat)
        for answer in decision.answers:
            if isinstance(answer.call, TryCall):
                seen["followed" if answer.followed else "declined"] += 1
        for step in decision.steps:
            state = state.apply(step)
        calls = team.standing(state.view(None), calls)
    seen["won"] = bool(state.outcome and state.outcome.winners)
    return seen


def measure_calls(games: int, difficulty: str) -> None:
    explain.DEALS = 0  # Reasons change no move.
    for name, (bot, manner) in TABLES.items():
        count = games * (5 if bot == "greedy" else 1)
        seen = Counter[str]()
        for seed in range(FIRST_SEED, FIRST_SEED + count):
            seen += campaign_with_calls(seed, difficulty, bot, manner)
        share = seen["won"] / count
        margin = 1.96 * (share * (1 - share) / count) ** 0.5
        suggested = seen["followed"] + seen["declined"]
        declined = f"; {seen['declined']} of {suggested} suggestions declined" if suggested else ""
        print(f"{name}: {share:.0%} ± {100 * margin:.0f} of {count}{declined}", flush=True)


def measure_forecast(games: int) -> None:
    """Games of 1 to 5 greedy bots, on every level, by the fifth in which their forecast fell."""
    results = defaultdict(list)
    times = []
    for number in range(games):
        level, extras = LEVELS[number // 5 % 4], EXTRAS[number // 20 % 5]
        state = engine.new_game("rescue", 1 + number % 5, FIRST_SEED + number, level, **extras)
        play, chances = campaign(state.position), {}
        board = play.board
        while board.outcome is None:
            if board.phase == "recruit":
                began = process_time()
                with_recruit(board, play.seat, board.rescued[0])
                times.append(process_time() - began)
            if board.day and (now := forecast(board)):
                chances.setdefault("Day 1", now.chance)
                chances["The eve of the castle"] = now.chance
            advance(play, number)
        for when, chance in chances.items():
            results[when, min(4, int(5 * chance))].append((chance, board.robin_free))
    for (when, _), found in sorted(results.items()):
        foreseen, won = map(fmean, zip(*found, strict=True))
        print(f"{when}: {foreseen:.0%} foreseen, {won:.0%} won, of {len(found)}")
    times.sort()
    mean, slow = 1000 * fmean(times), 1000 * times[len(times) * 99 // 100]
    print(f"A new candidate: {mean:.2f} ms of CPU on average, {slow:.2f} at the 99th percentile")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("calls", "forecast"))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--difficulty", default="normal")
    arguments = parser.parse_args()
    if arguments.what == "calls":
        measure_calls(arguments.games, arguments.difficulty)
    else:
        measure_forecast(arguments.games)


if __name__ == "__main__":
    main()
