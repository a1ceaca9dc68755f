"""The game's own words and colours."""

from collections.abc import Iterable
from fractions import Fraction
from math import inf
from statistics import fmean

from engine.rescue import odds
from engine.rescue.board import Band, Board
from engine.rescue.cards import ATTRIBUTES, SKILLS, Attribute, Card
from robin_tui.words import Colouring, listed, number

TRACKERS = (*ATTRIBUTES, "jolliness")
ROAD_ROWS = ("row 1", "row 2", "row 3")
CASTLE_ROWS = ("the Wall", "the Courtyard", "the Sheriff's row")

colour = Colouring(
    {
        r"\bWit\b": "wit bold",
        r"\bBrawn\b": "brawn bold",
        r"\bStealth\b": "stealth bold",
        r"\b(?:Jolliness|Mead)\b": "jolliness",
        r"\b(?:Cookery|Scouting|Prayer)\b": "skill",
        r"^✓": "good bold",
        r"^✗": "bad bold",
        r"^Day \d+:": "accent bold",
    }
)


def row_name(board: Board, row: int) -> str:
    return (CASTLE_ROWS if board.at_castle else ROAD_ROWS)[row]


def chance_to_clear(board: Board, name: Attribute, row: int, more: int = 0) -> Fraction:
    """That the active band beats the whole row, with so much `more` of that attribute."""
    places = range(len(board.rows[row].guards))
    return odds.chance(board, name, row, places, board.band.value(name) + more)


def reach(board: Board, name: Attribute, row: int, more: int = 0) -> tuple[int, Fraction]:
    """How many guards an attack may well defeat, and its chance to: all, or else the best bet."""
    guards, strength = board.rows[row].guards, board.band.value(name) + more
    everyone = len(guards), chance_to_clear(board, name, row, more)
    if name == "brawn" or everyone[1] >= Fraction(1, 2):
        return everyone
    order = easiest_to_sneak_past(board, row) if name == "stealth" else range(len(guards))[::-1]
    bets = []
    for count in range(1, len(order) + 1):
        bets.append((count, odds.chance(board, name, row, order[:count], strength)))
        if bets[-1][1] < Fraction(1, 5):
            break
    return max(bets, key=lambda bet: bet[0] * bet[1])


def easiest_to_sneak_past(board: Board, row: int) -> list[int]:
    guards = board.rows[row].guards
    return sorted(range(len(guards)), key=lambda x: (_likely_stealth(board, guards[x]), -x))


def _likely_stealth(board: Board, guard: Card) -> float:
    if guard.kind == "sheriff":
        return inf  # He can only be picked last.
    if not guard.face_down:
        return guard.stealth
    return fmean([other.stealth for other in board.unseen[guard.kind == "red"]])


def names_of(cards: Iterable[Card]) -> str:
    return listed(card.name for card in cards)


def tokens_of(holder: Card | Band) -> list[str]:
    counts: dict[str, int] = {skill: holder.value(skill) for skill in SKILLS}
    if isinstance(holder, Band):
        counts["mead"] = holder.mead
    return [name.title() + (f" ×{n}" if n > 1 else "") for name, n in counts.items() if n]


def values_of(holder: Card | Band) -> str:
    """As in "Wit 2, Stealth 1, Scouting"."""
    values = [f"{name.title()} {holder.value(name)}" for name in TRACKERS if holder.value(name)]
    return ", ".join(values + tokens_of(holder)) or "nothing"


def guard_name(guard: Card) -> str:
    if guard.fixed:
        return f"the {guard.kind.title()}"
    if guard.face_down:
        return f"a face-down {guard.kind} guard"
    return f"a {guard.kind} guard ({strengths(guard)})"


def strengths(guard: Card) -> str:
    return ", ".join(f"{name.title()} {guard.value(name)}" for name in ATTRIBUTES)


def against(guards: Iterable[Card], attribute: str) -> str:
    """What is known of a total, as in "3 + 2 + one red + two blue"."""
    guards = list(guards)
    parts = [str(guard.value(attribute)) for guard in guards if not guard.face_down]
    if len(parts) > 6:
        parts = [str(sum(map(int, parts)))]
    for kind in ("red", "blue"):
        if count := sum(guard.face_down and guard.kind == kind for guard in guards):
            parts.append(f"{number(count)} {kind}")
    return " + ".join(parts)


def arithmetic(guards: Iterable[Card], attribute: str) -> str:
    values = [guard.value(attribute) for guard in guards]
    return f"{'+'.join(map(str, values))} = {sum(values)}" if len(values) > 1 else str(sum(values))


def worth(card: Card) -> tuple[int, str]:
    """An order for showing villagers: the most printed on the card first."""
    points = sum(map(card.value, TRACKERS)) + 2 * sum(map(card.value, SKILLS))
    return -points, card.name
