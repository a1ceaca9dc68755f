"""What is counted in a campaign: endings, leaders and villagers."""

from typing import Any

from engine import State
from engine.rescue.events import DayBegan, LeaderChosen, Rescued, RobinFreed, SheriffFell
from robin_tui.cli.simulation import villagers
from robin_tui.cli.simulation.figures import Counts, Rate, TextTable, under


def count(state: State) -> Counts:
    assert state.outcome is not None
    counts = villagers.count(state)
    counts["ending", state.outcome.ending] += 1
    today = 0
    for event in state.log:
        match event:
            case LeaderChosen(seat, leader):
                counts["led", leader.name] += 1
                counts["led to a win", leader.name] += seat in state.outcome.winners
            case DayBegan(day=today, villagers=held) if held:
                counts["held", today] += held
            case Rescued(villagers=freed):
                counts["rescued", today] += len(freed)
            case RobinFreed():
                counts["fate", "robin"] += 1
            case SheriffFell():
                counts["fate", "sheriff"] += 1
    return counts


def figures(counts: Counts, games: int, deal: State) -> dict[str, Any]:
    goals: dict[str, Any] = {}
    if deal.options.ballad is not None:
        goals["ballad_won"] = Rate.of(games - counts["ending", "lost"], games)
        goals["flourish"] = Rate.of(counts["ending", "flourish"], games)
    return goals | {
        "robin_freed": Rate.of(counts["fate", "robin"], games),
        "sheriff_falls": Rate.of(counts["fate", "sheriff"], games),
        "leaders": {
            name: Rate.of(counts["led to a win", name], led)
            for name, led in under(counts, "led").items()
        },
        "villagers_by_day": [
            {"day": day, "held": held / games, "rescued": counts["rescued", day] / games}
            for day, held in under(counts, "held").items()
        ],
        "villagers": villagers.figures(counts, games, deal),
    }


def tables(figures: dict[str, Any]) -> list[TextTable]:
    endings = [
        ("Robin is freed", *figures["robin_freed"].cells),
        ("The Sheriff falls", *figures["sheriff_falls"].cells),
    ]
    if "ballad_won" in figures:
        endings = [
            ("The ballad is won", *figures["ballad_won"].cells),
            ("With its flourish", *figures["flourish"].cells),
        ]
    leaders = [(name, str(rate.games), *rate.cells) for name, rate in figures["leaders"].items()]
    days = [
        (str(day["day"]), f"{day['rescued']:.2f}", f"{day['held']:.2f}")
        for day in figures["villagers_by_day"]
    ]
    return [
        [("Ending", "Rate", "95% interval"), *endings],
        [("Leader", "Games", "Wins", "95% interval"), *leaders],
        [("Day", "Villagers rescued", "Out of"), *days],
        villagers.table(figures["villagers"]),
    ]


def findings(figures: dict[str, Any]) -> list[str]:
    if "ballad_won" in figures:
        # Its villagers are placed by hand, so being dealt is no longer pure luck.
        return ["The ballad is won in {} of the games ({}).".format(*figures["ballad_won"].cells)]
    rate, interval = figures["robin_freed"].cells
    freed = f"Robin is freed in {rate} of the games ({interval})."
    return [freed, *villagers.findings(figures["villagers"])]
