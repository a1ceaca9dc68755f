"""What several of a visitor's screens draw."""

from collections.abc import Iterable
from functools import lru_cache

from robin_tui.drawing.scenery import Canvas
from robin_tui.drawing.spans import Block, Line, Span, cells, clip, line, wrap
from robin_tui.rooms.chat import Said
from robin_tui.rooms.room import Room

FIRE = ["  ( )  ", " ( ) ) ", "(_(_)_)", " ═╳═╳═ "]


def spoken(said: Said, notice_role: str = "dim") -> Line:
    if not said.speaker:
        return line(f"· {said.text}", role=notice_role)
    return line(Span(f"{said.speaker}: ", "accent bold"), said.text)


def talk(lines: Iterable[Said], width: int) -> Block:
    rows: Block = []
    for said in lines:
        words = (part for word in said.text.split() for part in _pieces(word, width - 2))
        first, *rest = wrap(spoken(Said(said.speaker, " ".join(words))), width - 2)
        rows += [first, *(line("  ", row) for row in rest)]
    return [clip(row, width) for row in rows]


def _pieces(word: str, width: int) -> list[str]:
    step = max(1, width if cells(word) == len(word) else width // 2)
    return [word[at : at + step] for at in range(0, len(word), step)]


def whereabouts(room: Room, seat: int) -> tuple[str, str]:
    """A seat's name, and a word on it."""
    place = room.config.places[seat]
    if place.open:
        return "Open seat", ""
    if place.bot:
        return place.name, f"{place.bot} bot"
    return place.name, "here" if room.is_here(place.player) else "away"


@lru_cache(maxsize=16)
def camp(width: int, height: int) -> Block:
    """A fire in a clearing, where there is the height for it."""
    if height < len(FIRE) + 1:
        return [[] for _ in range(height)]
    scenery = Canvas(width, height)
    scenery.stars(height - 5)
    scenery.forest(clearing=21)
    scenery.stand(FIRE, scenery.middle(FIRE), "accent", {"═": "bronze", "╳": "bronze", "_": "red"})
    return scenery.block()
