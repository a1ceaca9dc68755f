"""What there is to show of a move: guards turning over, a rescue, nightfall, the new bands."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.piles import put
from engine.rescue import events as did
from engine.rescue.board import Board, Cards
from engine.rescue.cards import Attribute
from engine.rescue.view import RescueView
from robin_tui.drawing.spans import Line, line
from robin_tui.rescue.wording.in_force import verse
from robin_tui.rescue.wording.log import passed_on, tell
from robin_tui.rescue.wording.terms import arithmetic, colour, row_name
from robin_tui.session.presenter import Beat, Names
from robin_tui.text.words import capital, some

TURN_SECONDS = 0.15
"""For one guard to turn over."""
TURNING_SECONDS = 0.5
"""For all the guards of one attack, at most."""
MOST_TURNS = 8
VERDICT_SECONDS = 0.25
FALLING_SECONDS = 0.15
"""The verdict's words then stay in the prompt, through the pause before the next move."""
RESCUE_SECONDS = 0.5
TRIUMPH_SECONDS = 1.5
HANGING = line("Robin hangs at dawn.")


class Clash(NamedTuple):
    """A beat's mark: an attack, as far as it has been shown."""

    row: int
    attribute: Attribute
    places: tuple[int, ...]
    before: Cards
    """The row as it lay."""
    strength: int
    total: int
    """Of the guards who are face up so far."""
    won: bool | None = None
    over: bool = False


def beats(before: RescueView, after: RescueView, names: Names) -> list[Beat]:
    shown: list[Beat] = []
    for event in after.events:
        text = [colour(tell(event, names, before.board.at_castle))]
        match event:
            case did.Attack() if before.board.phase == "turn" and not shown:
                shown += _attack(before, after, event, names)
            case did.Rescued(row) if after.board.day == before.board.day:
                marks = frozenset({("freed", row)})
                shown.append(Beat(after, "A rescue", text, marks, RESCUE_SECONDS, "table"))
            case did.CastleFell() | did.RobinFreed():
                what = frozenset({"robin" if isinstance(event, did.RobinFreed) else "castle"})
                shown.append(
                    Beat(after, "Nottingham Castle", text, what, TRIUMPH_SECONDS, "triumph")
                )
            case did.DayEnded(day) if not after.outcome:
                shown.append(
                    Beat(after, f"Day {day} is over", [_time_left(after, day)], screen="night")
                )
            case did.RoadsSeen():
                shown += _verse(after)
            case did.BandsDrawn():
                if not any(isinstance(one, did.RoadTaken) for one in after.events):
                    shown += _verse(after)
                if after.board.at_castle:
                    hanging = [] if after.ballad else [HANGING]
                    shown.append(Beat(after, "Nottingham Castle", hanging, screen="gate"))
                title = f"Day {after.board.day}: the bands gather"
                shown.append(Beat(after, title, [_first(after.board, names)], screen="band"))
    return shown


def opening(view: RescueView) -> list[Beat]:
    """A ballad is told again whenever it is taken up."""
    if view.ballad is None or view.outcome:
        return []
    length = [line(f"A ballad of {some(view.days, 'day')}.")]
    return [Beat(view, "The story", length, frozenset({"opening"}), screen="story"), *_verse(view)]


def _verse(view: RescueView) -> list[Beat]:
    day = view.day + (view.phase == "road")
    return [Beat(view, f"Day {day} of {view.days}", screen="story")] if verse(view.board) else []


def _time_left(view: RescueView, day: int) -> Line:
    if not view.board.has_castle:
        return line(f"{capital(some(view.days - day, 'more day'))}.")
    if days := len(view.board.schedule) - day - 1:
        return line(f"{capital(some(days, 'more day'))} on the road, and then the castle.")
    return line("Tomorrow, the castle.")


def _first(board: Board, names: Names) -> Line:
    if board.phase == "starter":
        return line("Next comes the choice of who leads the assault.")
    return line(f"{names[board.starter]} attacks first.")


def _attack(before: RescueView, after: RescueView, attack: did.Attack, names: Names) -> list[Beat]:
    """Its guards turn over one by one, their sum grows, and they fall or hold."""
    board = before.board
    row = attack.row
    name = attack.attribute
    guards = board.rows[row].guards
    faces = dict(zip(attack.places, attack.guards, strict=True))
    if any(isinstance(event, did.GuardMoved | did.PrayedAway) for event in after.events):
        return []  # The row did not stand as `before` has it.
    band = replace(board.band, **{name: attack.strength})
    board = replace(board, pending=None, bands=put(board.bands, attack.seat, band))
    title = f"{names[attack.seat]}: {name.title()} on {row_name(board, row)}"
    hidden = [place for place in sorted(faces, reverse=True) if guards[place].face_down]
    turns = min(MOST_TURNS, len(hidden))
    frames = []
    for turn in range(turns + 1):
        waiting = hidden[len(hidden) * turn // max(1, turns) :]
        shown = tuple(g if x in waiting else faces.get(x, g) for x, g in enumerate(guards))
        rows = put(board.rows, row, replace(board.rows[row], guards=shown))
        view = replace(before, board=replace(board, rows=rows))
        known = [faces[x] for x in faces if x not in waiting]
        total = sum(guard.value(name) for guard in known)
        clash = Clash(row, name, attack.places, guards, attack.strength, total)
        if waiting:
            so_far = arithmetic(known, name)
            text = f"{name.title()} {attack.strength} against {so_far}, and {len(waiting)} to turn…"
            seconds = min(TURN_SECONDS, TURNING_SECONDS / turns)
            frames.append(Beat(view, title, [colour(text)], frozenset({clash}), seconds))
        elif not isinstance(attack, did.Outwitted):
            verdict = tell(attack, names, board.at_castle)
            told = [colour(f"{verdict} {_left_over(after.board, attack, names)}")]
            clash = clash._replace(won=isinstance(attack, did.AttackWon))
            frames.append(Beat(view, title, told, frozenset({clash}), VERDICT_SECONDS))
            over = frozenset({clash._replace(over=True)})
            frames.append(Beat(view, title, told, over, FALLING_SECONDS))
    return frames


def _left_over(board: Board, attack: did.Attack, names: Names) -> str:
    if attack.attribute != "brawn" or board.outcome or board.next_to_attack is None:
        return ""
    return f"That leaves {passed_on(board.brawn_passed_on, 0)} for {names[board.next_to_attack]}."
