"""The time that a hint takes on a pack at its limits, beside its time on the built-in cards.

python benchmarks/crowded.py

The pack has the most cards, guards in a row and tokens on a card, and values over the whole range.
The first seat asks for hints, words included, in games between greedy bots: at every move, or at
one in ten of the hundreds that follow a step of Wit or Scouting.
"""

from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time

import engine
from engine import team
from engine.judge.advice import advise
from engine.rescue.parsing import limits
from robin_tui.rescue.wording.coach import coach

NAMES = ("Ann", "Bram", "Wren", "Isolde", "Hob")
PEOPLE = {"leader": 10, "robin": 1, "starting": 100, "bronze": 100, "silver": 100, "gold": 100}
SPARSE = 10
GUARDS = (limits.CARDS - sum(PEOPLE.values()) - 2) // 2


def write_pack(folder: Path, villagers: int, guards: int) -> None:
    """The values of villagers and of guards are drawn from 0 or 1 to these."""
    luck, rows = Random(1), ["kind,name,wit,brawn,stealth,jolliness,cookery,scouting,prayer"]
    for kind, count in PEOPLE.items():
        for number in range(count):
            tokens = [0 if kind == "robin" else limits.TOKENS] * 3
            values = [luck.randint(0, villagers) for _ in range(4)] + tokens
            rows.append(f"{kind},{kind} {number},{','.join(map(str, values))}")
    for kind in ["castle", "sheriff", *["blue", "red"] * GUARDS]:
        values = [luck.randint(1, guards) for _ in range(3)]
        rows.append(f"{kind},{kind},{','.join(map(str, values))},0,0,0,0")
    (folder / "cards.csv").write_text("\n".join(rows), "utf-8")
    half = limits.GUARDS_IN_ROW // 2
    day, castle = ([[f"{held}{half} blue, {half} red"] * 3] for held in ("gold, silver, ", ""))
    periods = f"days_1_2 = {day}\ndays_3_4 = {day}\nday_5 = {castle}\n"
    layouts = "".join(f"[players.{players}]\n{periods}" for players in range(1, 6))
    (folder / "layouts.toml").write_text(layouts, "utf-8")


def hint_times(players: int, pack: Path | None = None) -> list[float]:
    state, times = engine.new_game("rescue", players, 2026, pack=pack), []
    repeats = False
    while (seat := state.to_act) is not None:
        view = state.view(seat)
        if seat == 0 and not repeats:
            began = process_time()
            coach(view, advise(view), NAMES)
            times.append(process_time() - began)
        for step in team.decide("greedy", view).steps:
            state = state.apply(step)
        repeats = any(event.kind in ("outwitted", "scouted") for event in state.events)
        repeats = repeats and len(state.log) % SPARSE > 0
    return times


def report(name: str, times: list[float]) -> None:
    figures = f"{fmean(times):.2f} s of CPU on average, {max(times):.2f} s at most"
    print(f"{name}: {figures}, of {len(times)} hints", flush=True)


def main() -> None:
    report("The built-in cards", [took for count in (1, 3, 5) for took in hint_times(count)])
    for villagers, guards in ((limits.ATTRIBUTE, limits.ATTRIBUTE), (3, limits.ATTRIBUTE), (9, 3)):
        with TemporaryDirectory() as folder:
            write_pack(Path(folder), villagers, guards)
            times = [took for count in (1, 3, 5) for took in hint_times(count, Path(folder))]
        report(f"Villagers to {villagers}, guards to {guards}", times)


if __name__ == "__main__":
    main()
