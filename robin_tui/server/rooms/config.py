"""What a shared table is apart from its game: who made it, and whose each seat is.

Every change is a plain function that returns the next config, or says why it cannot be made.
"""

from collections.abc import Iterable
from itertools import chain, count

from msgspec import Struct, field
from msgspec.structs import replace

from engine import Options
from robin_tui.deals.seating import BotName, SaveMeta, Seat, new_seat
from robin_tui.server.rooms.codes import table_code
from robin_tui.storage.settings import Pace
from robin_tui.text.errors import RobinError
from robin_tui.text.names import NAME_LENGTH

MOST_REMOVED = 200


def distinct(name: str, others: Iterable[str], length: int) -> str:
    """The name, with a number after it if another has it already."""
    taken = {other.casefold() for other in others}
    numbered = (f"{name[: length - len(str(number)) - 1]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each.casefold() not in taken)


class TablePlace(Struct, frozen=True, omit_defaults=True):
    name: str
    """An open seat keeps its last name, so that the log still reads well."""
    bot: BotName | None = None
    player: str | None = None
    allows_bot: bool = False
    """At a turn-a-day table: the player lets the others call a bot to stand in."""
    freed: str | None = None
    """Whose seat this was until a rematch began without them. Anybody may take it from the bot."""

    @property
    def open(self) -> bool:
        return self.bot is None and self.player is None


class RoomConfig(Struct, frozen=True):
    title: str
    creator: str
    options: Options
    places: tuple[TablePlace, ...]
    private: bool = False
    pace: Pace = "normal"
    code: str = field(default_factory=table_code)
    round: int = 0
    """Which game is on the table; 0 while people gather for the first."""
    removed: tuple[str, ...] = ()
    left: dict[str, int] = {}
    """The seats that people have had earlier in this game, and whose cards they know."""
    slow: bool = False
    """A turn a day: people are expected to be away."""
    pack: str = ""
    """The name of one of the host's packs or ballads, or empty for the built-in cards."""
    closed: float = 0
    """When its creator closed it, by `time.time`; 0 while it is open."""

    def seat_of(self, player: str) -> int | None:
        return next((i for i, place in enumerate(self.places) if place.player == player), None)

    def includes(self, player: str) -> bool:
        return player == self.creator or self.seat_of(player) is not None

    def concerns(self, player: str) -> bool:
        """The table is listed among this person's own."""
        return self.includes(player) or any(place.freed == player for place in self.places)

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.open]

    def may_take(self, player: str, seat: int) -> bool:
        had = self.left.get(player, self.seat_of(player) if self.round else None)
        return had in (None, seat) and player not in self.removed

    def seats_for(self, player: str) -> list[int]:
        """The seats that this person could take, with their own old one first."""
        free = [seat for seat, place in enumerate(self.places) if place.open or place.freed]
        free.sort(key=lambda seat: self.places[seat].freed != player)
        return [seat for seat in free if self.may_take(player, seat)]

    def new_meta(self) -> SaveMeta:
        seats = tuple(Seat(place.name, place.bot) for place in self.places)
        return SaveMeta(seats, self.title, players=tuple(p.player or "" for p in self.places))

    def reseated(self, meta: SaveMeta, begun: bool) -> SaveMeta:
        """The game's meta with these seats. An answer of "always" stays with whoever gave it."""
        new = self.new_meta()
        players = self.players_in(meta)
        lenders = [n for n, seat in enumerate(meta.seats) if seat.lends and players[n]]
        new = new.lending([seat for seat in lenders if players[seat] == new.players[seat]], True)
        from_bots = [seat for seat in new.people if begun and meta.seats[seat].bot]
        return replace(meta, seats=new.seats, players=new.players).standing_in(from_bots)

    def players_in(self, meta: SaveMeta) -> tuple[str, ...]:
        """Whose each seat was. A save from before ids were kept has only names to go by."""
        if len(meta.players) == len(meta.seats):
            return meta.players
        pairs = zip(self.places, meta.seats, strict=False)
        return tuple((p.player or "") if p.name == seat.name else "" for p, seat in pairs)

    def check_creator(self, player: str) -> None:
        if player != self.creator:
            raise RobinError("Only the table's creator can do that.")

    def seating(self, seat: int, player: str, name: str) -> "RoomConfig":
        """The person has this seat, and no other."""
        if not self.may_take(player, seat):
            raise RobinError(f"{name} has had another seat in this game, and has seen its cards.")
        return self.without(player)._putting(seat, TablePlace(name, player=player))

    def with_bot(self, seat: int, bot: BotName) -> "RoomConfig":
        return self._putting(seat, TablePlace(new_seat(seat, bot).name, bot))

    def allowing_bot(self, seat: int, allowed: bool) -> "RoomConfig":
        places = list(self.places)
        places[seat] = replace(places[seat], allows_bot=allowed)
        return replace(self, places=tuple(places))

    def freeing(self, seat: int) -> "RoomConfig":
        bot = TablePlace(new_seat(seat, "greedy").name, "greedy", freed=self.places[seat].player)
        return self._putting(seat, bot)

    def opening(self, seat: int) -> "RoomConfig":
        name = self.places[seat].name if self.round else new_seat(seat, "human").name
        return self._putting(seat, TablePlace(name))

    def without(self, player: str) -> "RoomConfig":
        seat = self.seat_of(player)
        return self if seat is None else self.opening(seat)

    def removing(self, player: str) -> "RoomConfig":
        """The table turns private and gets a new code, or they could come back as a guest."""
        if player == self.creator:
            raise RobinError("The creator cannot be removed. Close the table instead.")
        removed = (*self.removed, player)[-MOST_REMOVED:]
        return replace(self.without(player), removed=removed, code=table_code(), private=True)

    def renaming(self, player: str, name: str) -> "RoomConfig":
        seat = self.seat_of(player)
        if seat is None or not name:
            return self
        renamed = self._putting(seat, replace(self.places[seat], name=name))
        return replace(renamed, left=self.left)

    def handing_over(self, old: str, new: str) -> "RoomConfig":
        """All that was one player's is another's, but for a second seat."""
        config = self if self.seat_of(new) is None else self.without(old)

        def heir(player: str | None) -> str | None:
            return new if player == old else player

        places = tuple(
            replace(place, player=heir(place.player), freed=heir(place.freed))
            for place in config.places
        )
        left = config.left
        if old in left:
            left = {new: left[old]} | left
        creator = new if self.creator == old else self.creator
        removed = tuple(player for player in self.removed if player != creator)
        return replace(config, places=places, left=left, creator=creator, removed=removed)

    def next_round(self) -> "RoomConfig":
        """Bots take the seats that are still open."""
        config = self
        for seat in self.open_seats:
            config = config.with_bot(seat, "greedy")
        if not any(place.player for place in config.places):
            raise RobinError("Somebody has to take a seat first.")
        return replace(config, round=self.round + 1, left={})

    def _putting(self, seat: int, place: TablePlace) -> "RoomConfig":
        places = list(self.places)
        left = self.left
        if (leaver := places.pop(seat).player) and self.round:
            left = dict([*left.items(), (leaver, seat)][-MOST_REMOVED:])
        name = distinct(place.name, (other.name for other in places), NAME_LENGTH)
        places.insert(seat, replace(place, name=name))
        return replace(self, places=tuple(places), left=left)
