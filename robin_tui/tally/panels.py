"""What a screen shows of a board: a panel of figures for each band, or for the open pad."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine import EngineError
from engine.rescue.cards import ATTRIBUTES, Card
from engine.tally.entries import TRACKERS
from engine.tally.standing import Standing, apply
from robin_tui.rescue.wording.terms import values_of
from robin_tui.tally import wording
from robin_tui.tally.pads import Pad
from robin_tui.text.errors import RobinError


class Field(NamedTuple):
    """What a tap on a figure leads to: that field of the open pad, or else of the seat's band."""

    seat: int
    name: str


class Figure(NamedTuple):
    label: str
    value: str
    role: str
    target: Hashable = None
    notes: tuple[str, ...] = ()
    lit: bool = False


class Panel(NamedTuple):
    title: str
    remark: str
    large: list[Figure]
    """None for a band that has had its turn."""
    small: list[Figure]
    target: Hashable = None


def _role(name: str) -> str:
    if name in (*TRACKERS[:4], "red", "blue"):
        return name
    return {"mead": "jolliness", "sherwood": "green"}.get(name, "skill")


def bands(standing: Standing, cards: Sequence[Card]) -> list[Panel]:
    """The active band first, and then the others in turn."""
    count = len(standing.names)
    seats = [(standing.board.turn.seat + step) % count for step in range(count)]
    return [_band(standing, seat, cards) for seat in seats]


def _band(standing: Standing, seat: int, cards: Sequence[Card]) -> Panel:
    board = standing.board
    band = board.bands[seat]
    active = seat == board.turn.seat
    figures = []
    for name in TRACKERS:
        figure = Figure(name.title(), str(band.value(name)), _role(name), Field(seat, name))
        if active and name in board.turn.used:
            figure = figure._replace(role="dim", notes=("used",))
        elif active and name in ATTRIBUTES:
            figure = figure._replace(notes=wording.odds(standing, name, cards))
        figures.append(figure)
    title = standing.names[seat]
    large = figures[:4]
    remark = ""
    if standing.has_played(seat):
        large = []
    elif not standing.is_counted(seat):
        remark = "not entered"
    elif active:
        remark = wording.attacks_left(standing)
    if active:
        title += "'s turn"
    return Panel(f"{seat + 1} {title}", remark, large, figures[4:], Field(seat, "wit"))


def of_pad(standing: Standing, pad: Pad, cards: Sequence[Card]) -> Panel:
    """The figures as they would be if the pad were entered now."""
    if pad.kind == "attack":
        return _attack(standing, pad, cards)
    after = standing
    with suppress(EngineError, RobinError):  # Entering it says why it is too large.
        if entry := pad.entry():
            after = apply(standing, entry)
    figures = []
    for name in pad.fields:
        value = _value(after, pad, name)
        lit = name == pad.name
        figures.append(Figure(name.title(), value, _role(name), Field(pad.seat, name), lit=lit))
    who = standing.names[pad.seat]
    title = {
        "band": f"{who}'s band",
        "leader": f"{who}'s leader",
        "robin": "Robin is free!",
        "row": "A row of guards",
        "sherwood": "Sherwood Forest",
    }[pad.kind]
    large = 2 if pad.kind == "row" else 4
    return Panel(title, "", figures[:large], figures[large:])


def _value(after: Standing, pad: Pad, name: str) -> str:
    board = after.board
    match pad.kind:
        case "band":
            return str(board.bands[pad.seat].value(name))
        case "leader":
            return str((board.outlaws[pad.seat].leader or Card("leader")).value(name))
        case "sherwood":
            return str(len(board.forest))
    text = pad.typed.get(name, "")
    unknown = "?" if pad.kind == "row" and name in ATTRIBUTES else "0"
    return str(sum(map(int, filter(None, text.split("+"))))) if text.strip("+") else unknown


def _attack(standing: Standing, pad: Pad, cards: Sequence[Card]) -> Panel:
    band = standing.board.band
    name = ATTRIBUTES[TRACKERS.index(pad.name)]
    faced = standing.faced if name == "wit" else ()
    total = sum(faced) + int(_value(standing, pad, name))
    odds = wording.odds(standing, name, cards)
    large = [
        Figure(name.title(), str(band.value(name)), name, notes=odds),
        Figure("Guards", str(total), "bad" if total > band.value(name) else "text", lit=True),
    ]
    cookery = sum(each.cookery for each in standing.board.bands)
    means = {"jolliness": band.jolliness, "mead": band.mead, "cookery": cookery}
    small = [Figure(name.title(), str(count), _role(name)) for name, count in means.items()]
    title = f"{standing.names[pad.seat]} attacks"
    return Panel(title, wording.attacks_left(standing), large, small)


def question(standing: Standing, pad: Pad) -> tuple[str, str]:
    """What the pad's field asks for, and a word of advice."""
    name = pad.name.title()
    leader = standing.board.outlaws[pad.seat].leader
    match pad.kind:
        case "band" if leader and leader != Card("leader") and pad.name != "mead":
            return f"Villagers' {name}", f"The leader adds {values_of(leader)}."
        case "band":
            return name, "A total, or card by card: 3+2+4."
        case "leader":
            return f"Leader's {name}", "It is added every day from now on."
        case "robin":
            return f"Robin's {name}", "He joins the band whose turn it is."
        case "row" if pad.name in ATTRIBUTES:
            return f"End guard's {name}", "Leave out what you like."
        case "row":
            return f"{name} guards", "Count the end guard too."
        case "sherwood":
            return "Villagers", "+ adds those not recruited, or refined out."
    if pad.name == "wit":
        return "Next guard's Wit", "Boost first, and then face one at a time."
    return f"Guards' {name}", "Boost first. Then a total, or 3+2+4."
