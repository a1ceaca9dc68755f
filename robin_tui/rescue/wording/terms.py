"""The game's own words and colours."""

from collections.abc import Iterable

from engine.rescue.board import Band, Board, Outlaw
from engine.rescue.cards import ATTRIBUTES, SKILLS, Card
from engine.rescue.odds import Total
from robin_tui.drawing.colouring import Colouring
from robin_tui.text.castle import CASTLE_ROWS
from robin_tui.text.words import listed, number

TRACKERS = (*ATTRIBUTES, "jolliness")
KNACK_POINTS = 3
ROAD_ROWS = ("row 1", "row 2", "row 3")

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
    if board.at_castle:
        return CASTLE_ROWS[row]
    return ROAD_ROWS[row]


def of_band(outlaw: Outlaw) -> list[Card]:
    """The leader, once there is one, and the day's villagers."""
    return [card for card in (outlaw.leader, *outlaw.drawn) if card]


def names_of(cards: Iterable[Card]) -> str:
    return listed(card.name for card in cards)


def tokens_of(holder: Card | Band) -> list[str]:
    counts: dict[str, int] = {skill: holder.value(skill) for skill in SKILLS}
    if isinstance(holder, Band):
        counts["mead"] = holder.mead
    return [counted(name, count) for name, count in counts.items() if count]


def counted(token: str, count: int) -> str:
    """As in "Prayer" and "Prayer ×2"."""
    if count > 1:
        return f"{token.title()} ×{count}"
    return token.title()


def values_of(holder: Card | Band) -> str:
    """As in "Wit 2, Stealth 1, Scouting"."""
    values = [f"{name.title()} {holder.value(name)}" for name in TRACKERS if holder.value(name)]
    return ", ".join(values + tokens_of(holder) + family_of(holder)) or "nothing"


def family_of(holder: Card | Band) -> list[str]:
    """The one word that marks a villager who has a family or a knack."""
    if isinstance(holder, Band) or holder.officer or not (holder.family or holder.rule):
        return []
    return [holder.family.title() or "Knack"]


def guard_name(guard: Card) -> str:
    if guard.fixed:
        return f"the {guard.kind.title()}"
    if guard.officer:
        return f"{guard.name} ({strengths(guard)})"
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


def estimate(total: Total) -> str:
    if total.hidden:
        return f"about {total.expected:.0f}"
    return str(total.known)


def arithmetic(guards: Iterable[Card], attribute: str) -> str:
    values = [guard.value(attribute) for guard in guards]
    if len(values) > 1:
        return f"{'+'.join(map(str, values))} = {sum(values)}"
    return str(sum(values))


def worth(card: Card) -> tuple[int, str]:
    """An order for showing villagers: the most printed on the card first."""
    points = sum(map(card.value, TRACKERS)) + 2 * sum(map(card.value, SKILLS))
    if card.rule:
        points += KNACK_POINTS
    return -points, card.name
