"""How long a player waits for the solver and for a day's puzzle, and how greedy fares."""

import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from statistics import median

from engine.rescue.puzzles import Solver, collection, puzzle_of_the_day
from engine.rescue.puzzles.curating import greedy_solves


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def report(what: str, times: list[float]) -> None:
    print(f"{what}: median {median(times):.0f} ms of CPU, longest {max(times):.0f} ms")


def main() -> None:
    solving = [partial(Solver(puzzle).solution, puzzle.start()) for puzzle in collection()]
    report("Solving a numbered puzzle", list(map(milliseconds, solving)))
    days = [str(date(2027, 1, 1) + timedelta(days)) for days in range(365)]
    report("Making a day's puzzle", [milliseconds(partial(puzzle_of_the_day, day)) for day in days])
    solved = [number for number, puzzle in enumerate(collection(), 1) if greedy_solves(puzzle)]
    print(f"Greedy solves {len(solved)} of {len(collection())}:", *solved)


if __name__ == "__main__":
    main()
