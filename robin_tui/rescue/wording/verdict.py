"""How a campaign ended, in sentences."""

from engine.rescue import events as did
from engine.rescue.view import RescueView
from robin_tui.session.presenter import Names
from robin_tui.text.words import listed, some


def verdict(view: RescueView, names: Names) -> list[str]:
    board = view.board
    outcome = view.outcome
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
    if freed:
        headline += f", {some(freed, 'villager')} rescued"
    lines = [headline, story]
    if outcome.scores:
        ranked = sorted(zip(outcome.scores, names, strict=False), reverse=True)
        lines.append("Renown: " + ", ".join(f"{name} {score}" for score, name in ranked) + ".")
    return [*lines, _winners(outcome.winners, names)]


def _winners(seats: tuple[int, ...], names: Names) -> str:
    if not seats:
        return "Everyone loses."
    if len(names) == 1:
        return "You have won!"
    if len(seats) == len(names):
        return "You have all won!"
    if len(seats) == 1:
        return f"{names[seats[0]]} wins!"
    return f"{listed(names[seat] for seat in seats)} win!"
