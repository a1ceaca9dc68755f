"""The Sheriff's seat: strong guards where they matter, and reinforcements as late as may be."""

from engine.arithmetic import add_up
from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue.board import COURTYARD, SHERIFFS_ROW, WALL, Board, Spot
from engine.rescue.bots.worth import worth
from engine.rescue.cards import COLOURS
from engine.rescue.variants.sheriff import SECRET_SWAPS, Mark, Plans, Reinforce, swappable

WAIT: Steps = (do.Pass(),)


def schemes(board: Board, plans: Plans) -> list[Steps]:
    """What the Sheriff might do now, the best first."""
    if plans.marked:
        return [(Mark(*other),) for _, _, other in _swaps(board, plans, plans.marked)[:4]]
    if board.phase == "scheme":
        if plans.swaps >= SECRET_SWAPS:
            return [WAIT]
        swaps = _swaps(board, plans)
        return [*((Mark(*a), Mark(*b)) for gain, a, b in swaps[:4] if gain > 0), WAIT]
    stakes = _stakes(board)
    rows = sorted((row for row in stakes if board.rows[row].guards), key=lambda r: -stakes[r])
    dealt = sum(guard.face_down and guard.kind == "blue" for r in board.rows for guard in r.guards)
    if len(board.unseen[0]) == dealt:
        return [WAIT]
    ruses: list[Steps] = [(Reinforce(row),) for row in rows]
    # A guard more counts most at the castle, but only one ruse fits before each turn.
    turns_to_come = (len(board.schedule) - board.day) * len(board.outlaws)
    return [*ruses, WAIT] if board.ruses > turns_to_come else [WAIT, *ruses]


def _stakes(board: Board) -> dict[int, float]:
    """How much it matters that each row holds."""
    if board.at_castle:
        return {WALL: 1.0, COURTYARD: 1.1, SHERIFFS_ROW: 0.0}
    return {
        index: add_up(map(worth, row.villagers)) / max(1, len(row.guards))
        for index, row in enumerate(board.rows)
    }


def _swaps(board: Board, plans: Plans, first: Spot | None = None) -> list[tuple[float, Spot, Spot]]:
    """Swaps by how much strength they bring to the rows that matter, the most first."""
    stakes = _stakes(board)
    found = []
    for colour in COLOURS:
        guards = {spot: plans.rows[spot[0]][spot[1]] for spot in swappable(board, colour)}
        # Nobody looks before a Brawn attack, so a brawny guard does the most harm.
        might = {spot: one.wit + 2 * one.brawn + one.stealth for spot, one in guards.items()}
        found += [
            ((stakes[a[0]] - stakes[b[0]]) * (might[b] - might[a]), a, b)
            for a in might
            for b in might
            if (a == first and b != a) or (first is None and a[0] < b[0])
        ]
    return sorted(found, key=lambda swap: -swap[0])
