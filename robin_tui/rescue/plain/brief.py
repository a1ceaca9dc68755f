"""A campaign in the fewest words. The menu has the band's values, so the table leaves them out."""

from collections import Counter
from collections.abc import Sequence

from engine import Event
from engine.rescue import events as did
from engine.rescue.board import Board
from engine.rescue.cards import COLOURS
from engine.rescue.variants import rivals, sheriff
from engine.rescue.view import RescueView
from robin_tui.plain.narrator import Brief
from robin_tui.rescue.wording import in_force, log, roads, table
from robin_tui.rescue.wording.terms import guard_name, names_of, row_name, strengths
from robin_tui.session.presenter import Names
from robin_tui.text.words import capital, number, some

_LEFT_OUT = (
    did.Outwitted,
    did.Boosted,
    did.Drank,
    did.Cooked,
    did.Scouted,
    did.TurnEnded,
    did.Passed,
    did.Refined,
    did.DayEnded,
    did.GuardsReshuffled,
    did.OfficerAppeared,
    rivals.RenownEarned,
    rivals.Auctioned,
    rivals.BidMade,
)
_ECHOES = (
    did.LeaderChosen,
    did.StarterChosen,
    did.RoadTaken,
    did.GuardMoved,
    did.PrayedAway,
    sheriff.SwappedInSecret,
    sheriff.Swapped,
    sheriff.Reinforced,
)
"""These tell the mover only what they have just typed."""


def _news(before: RescueView, events: Sequence[Event], names: Names, own: bool) -> list[str]:
    lines = [_tell(before.board, event, names, own) for event in events]
    if own and not any(isinstance(event, did.Attack | did.DayBegan) for event in events):
        lines += [_turned_up(event) for event in events if isinstance(event, did.TurnedUp)]
    return [line for line in lines if line]


def _tell(board: Board, event: Event, names: Names, own: bool) -> str:
    if isinstance(event, _LEFT_OUT) or (own and isinstance(event, _ECHOES)):
        return ""
    match event:
        case did.Attack():
            return _own_attack(event) if own else _allys_attack(board, event, names)
        case did.Recruited() if own and board.phase == "recruit":
            return ""
        case did.GuardMoved(seat=seat):
            return f"{names[seat]} moved a guard."
        case did.DayBegan(day=day, villagers=0):
            return f"Day {day}: the castle."
        case did.DayBegan(day=day):
            return f"Day {day}."
    return log.tell(event, names, board.at_castle)


def _own_attack(attack: did.Attack) -> str:
    total = sum(guard.value(attack.attribute) for guard in attack.guards)
    if isinstance(attack, did.AttackWon):
        return f"Beat {some(len(attack.guards), 'guard')}, {attack.strength} to {total}."
    return f"Fell short, {attack.strength} to {total}."


def _allys_attack(board: Board, attack: did.Attack, names: Names) -> str:
    who = names[attack.seat]
    where = row_name(board, attack.row)
    if isinstance(attack, did.AttackWon):
        return f"{who} beat {number(len(attack.guards))} in {where}."
    return f"{who} failed in {where}."


def _turned_up(event: did.TurnedUp) -> str:
    """What the player's own Scouting or Prayer has shown."""
    spots = zip(event.places, event.guards, strict=True)
    return " ".join(f"Place {place + 1}: {strengths(guard)}." for place, guard in spots)


def _describe(view: RescueView, names: Names) -> list[str]:
    board = view.board
    lines = [str(rule) for rule in (*in_force.aims(board)[:1], *in_force.schemes(board)[:1])]
    for road in board.roads:
        people = names_of(roads.everyone(board, road))
        lines.append(" ".join([f"{road.title}: {people}.", *map(str, roads.twists(board, road))]))
    if board.phase in table.DAYTIME:
        lines += [_row(board, index) for index in range(len(board.rows))]
    if board.day and not board.lending:
        outlaws = zip(names, board.outlaws, strict=False)
        lines += [f"{name} has {one.renown} renown." for name, one in outlaws if one.renown]
    return [line for line in lines if line]


def _row(board: Board, index: int) -> str:
    """A road's row that is clear has been told of as its villagers were freed."""
    held = board.rows[index]
    title = capital(row_name(board, index))
    if not held.guards:
        return f"{title} is clear." if board.at_castle else ""
    colours = Counter(guard.kind for guard in held.guards if not (guard.fixed or guard.officer))
    parts = [guard_name(guard) for guard in held.guards if guard.fixed]
    parts += [guard.name for guard in held.guards if guard.officer]
    parts += [f"{number(colours[kind])} {kind}" for kind in COLOURS if colours[kind]]
    if held.villagers:
        parts.append(some(len(held.villagers), "villager"))
    return f"{title}: {', '.join(parts)}."


def _rules(view: RescueView) -> list[str]:
    board = view.board
    story = [board.ballad.story, in_force.verse(board)] if board.ballad else []
    twists = [table.twist_text(twist) for twist in (*board.in_force, board.omen) if twist]
    band = board.outlaws[board.turn.seat].drawn if board.phase == "turn" else ()
    cards = map(str, (*in_force.officers(board), *in_force.of_cards(board, band)))
    return [line for line in (*story, *twists, *cards) if line]


BRIEF = Brief(_news, _describe, _rules)
