"""How a campaign ended, in sentences."""

from engine.rescue import events as did
from engine.rescue import goals
from engine.rescue.board import Board
from engine.rescue.lore import Goal
from engine.rescue.view import RescueView
from robin_tui.session.presenter import Names
from robin_tui.text.words import capital, listed, number, some

BALLAD_ENDINGS = {
    "flourish": "Won with a flourish",
    "won": "The ballad is won",
    "lost": "The ballad is lost",
}


def verdict(view: RescueView, names: Names) -> list[str]:
    board = view.board
    outcome = view.outcome
    assert outcome is not None
    if board.ballad:
        lines = [BALLAD_ENDINGS[outcome.ending], shortfall(board), last_verse(board)]
        return [line for line in lines if line]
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


def last_verse(board: Board) -> str:
    """The end of a ballad's story. Empty for any other game."""
    if board.ballad is None or board.outcome is None:
        return ""
    return board.ballad.won if board.outcome.winners else board.ballad.lost


def shortfall(board: Board) -> str:
    """What a finished ballad lacks: of its goal, or else of its flourish."""
    ballad = board.ballad
    assert ballad is not None
    if not goals.met(board, ballad.goal):
        if board.last_day:
            return f"{capital(_lacking(board, ballad.goal))}."
        return f"It ended on Day {board.day}: {_lacking(board, _overdue(board, ballad.goal))}."
    if ballad.flourish and not goals.met(board, ballad.flourish):
        return f"No flourish: {_lacking(board, ballad.flourish)}."
    return f"All that was asked is done, with {some(board.failures, 'failed attack')}."


def _overdue(board: Board, goal: Goal) -> Goal:
    """The goal, without what the days to come might still have brought."""
    return Goal(
        free=tuple(name for name in goal.free if not goals.to_come(board, goal, name)),
        defeat=tuple(name for name in goal.defeat if not goals.to_come(board, goal, name)),
        rescues=goal.rescues if 0 < goal.by <= board.day else 0,
        by=goal.by,
        failures=goal.failures,
    )


def _lacking(board: Board, goal: Goal) -> str:
    """Too many failures end a ballad, so they are then the whole cause."""
    if goals.missed(board, goal):
        allowed = number(goal.failures) if goal.failures else "none"
        return f"{some(board.failures, 'attack')} failed, with {allowed} allowed"
    by = f" by Day {goal.by}" if goal.by else ""
    wanted = goals.wanted(board, goal)
    lacks = []
    if goal.robin and not board.robin_free:
        lacks.append("Robin was not freed")
    if goal.sheriff and not goals.met(board, Goal(sheriff=True)):
        lacks.append("the Sheriff was not defeated")
    for names, deed in ((goal.free, "freed"), (goal.defeat, "defeated")):
        if left := [name for name in names if name in wanted]:
            verb = "was" if len(left) == 1 else "were"
            lacks.append(f"{listed(left)} {verb} not {deed}{by}")
    counts = (
        (Goal(rescues=goal.rescues, by=goal.by), f"were rescued{by}"),
        (Goal(mead=goal.mead), "Mead or Cookery was left"),
    )
    for part, words in counts:
        unmet = (task for task in goals.tasks(board, part) if not task.done)
        lacks += [f"{task.have} of {task.need} {words}" for task in unmet]
    return "; ".join(lacks)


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
