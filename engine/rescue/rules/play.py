"""A position while one action changes it: the handling of cards and tokens that rules share."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.chance import stream
from engine.game import Event
from engine.piles import put, without
from engine.rescue.board import Cards, Position, Row
from engine.rescue.cards import BACKS, COLOURS, Card, Colour
from engine.rescue.events import TurnedUp


class Play:
    def __init__(self, position: Position) -> None:
        self.board = position.board
        self.hidden = position.hidden
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def luck(self, purpose: str) -> Random:
        return stream(self.hidden.seed, purpose)

    def give(self, seat: int, **amounts: int) -> None:
        """Add to a band's trackers or tokens; a negative amount spends."""
        band = self.board.bands[seat]
        for name in amounts:
            amounts[name] += getattr(band, name)
        self.board.bands = put(self.board.bands, seat, replace(band, **amounts))

    def change_outlaw(self, seat: int, **fields: Any) -> None:
        outlaws = self.board.outlaws
        self.board.outlaws = put(outlaws, seat, replace(outlaws[seat], **fields))

    def face_down(self) -> list[Card]:
        """The faces of the guards that lie face down in the rows."""
        return [
            face
            for row, faces in zip(self.board.rows, self.hidden.rows, strict=True)
            for shown, face in zip(row.guards, faces, strict=True)
            if shown.face_down
        ]

    def guard_deck(self, colour: Colour) -> Cards:
        """The unseen guards that are not in a row."""
        dealt = [face for face in self.face_down() if face.kind == colour]
        return without(self.board.unseen[COLOURS.index(colour)], dealt)

    def turn_up(self, row: int, places: Iterable[int]) -> Cards:
        """The guards at these places, turned face up if they were not."""
        shown = [*self.board.rows[row].guards]
        faces = self.hidden.rows[row]
        guards = []
        turned = []
        new = []
        for place in places:
            guards.append(faces[place])
            if shown[place].face_down:
                shown[place] = faces[place]
                turned.append(place)
                new.append(faces[place])
        if turned:
            self._show(row, tuple(shown))
            self.see(new)
            self.tell(TurnedUp(row, tuple(new), tuple(turned)))
        return tuple(guards)

    def see(self, guards: Iterable[Card]) -> None:
        """Strike guards off the lists of the unseen."""
        blue, red = map(list, self.board.unseen)
        for guard in guards:
            pile = blue if guard.kind == "blue" else red
            del pile[pile.index(guard, bisect_left(pile, guard))]
        self.board.unseen = (tuple(blue), tuple(red))

    def take_out(self, row: int, places: Collection[int]) -> None:
        shown = [*self.board.rows[row].guards]
        faces = [*self.hidden.rows[row]]
        for place in sorted(places, reverse=True):
            del shown[place], faces[place]
        self._set_row(row, tuple(shown), tuple(faces))

    def discard(self, defeated: Iterable[Card]) -> None:
        self.board.discards += tuple([guard for guard in defeated if not guard.fixed])

    def insert(self, row: int, place: int, guard: Card, face_down: bool) -> None:
        shown = [*self.board.rows[row].guards]
        faces = [*self.hidden.rows[row]]
        shown.insert(place, BACKS[guard.kind] if face_down else guard)
        faces.insert(place, guard)
        self._set_row(row, tuple(shown), tuple(faces))

    def post(self, row: int, guard: Card) -> int:
        """Add a guard face down, innermost but never behind the Sheriff. Returns its place."""
        place = int(self.board.rows[row].guards[0].kind == "sheriff")
        self.insert(row, place, guard, face_down=True)
        return place

    def _set_row(self, row: int, shown: Cards, faces: Cards) -> None:
        self._show(row, shown)
        self.hidden.rows = put(self.hidden.rows, row, faces)

    def _show(self, row: int, shown: Cards) -> None:
        self.board.rows = put(self.board.rows, row, Row(self.board.rows[row].villagers, shown))
