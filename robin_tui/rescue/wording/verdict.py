"""How a campaign ended, in sentences."""

from engine.rescue import events as did
from engine.rescue.view import RescueView
from robin_tui.session.presenter import Names
from robin_tui.text.words import listed, some


def verdict(view: RescueView, names: Names) -> list[str]:
    board, outcome = view.board, view.outcome
    assert outcome is not None
    freed = sum(len(e.villagers) for e in view.log if isinstance(e, did.Rescued))
    left = sum(len(row.guards) for row in board.rows[:2])
    headline, story = {
        "liberated": (
            "Nottingham is liberated",
            "The Sheriff is beaten, and the cells stand open.",
        ),
        "freed": ("Robin is free", "You melt into the greenwood. The Sheriff will keep."),
        "imprisoned": (
            "Robin stays in prison",
            f"Dawn came with {some(left, 'guard')} still in the way.",
        ),
    }[outcome.ending]
    lines = [f"{headline}, {some(freed, 'villager')} rescued" if freed else headline, story]
    if outcome.scores:
        ranked = sorted(zip(outcome.scores, names, strict=False), reverse=True)
        lines.append("Renown: " + ", ".join(f"{name} {score}" for score, name in ranked) + ".")
    if not outcome.winners:
        return [*lines, "Everyone loses."]
    if len(outcome.winners) == len(names):
        return [*lines, "You have won!" if len(names) == 1 else "You have all won!"]
    winners = [names[seat] for seat in outcome.winners]
    return [*lines, f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}!"]
