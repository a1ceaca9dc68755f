"""What calls are worth. README.md holds the results.

python benchmarks/teamwork.py --games 200
"""

import argparse
from collections import Counter

import engine
from engine import State, team
from engine.rescue.bots import explain
from engine.team.calls import Calls, TryCall

FIRST_SEED = 2026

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--difficulty", default="normal")
    arguments = parser.parse_args()
    measure_calls(arguments.games, arguments.difficulty)


if __name__ == "__main__":
    main()
