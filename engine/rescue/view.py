"""What a seat knows of a campaign."""

from collections.abc import Collection, Iterable
from fractions import Fraction
from typing import Self

from msgspec.structs import replace

from engine.actions import Action
from engine.arithmetic import as_int
from engine.errors import OptionsError
from engine.game import View, rules_of
from engine.rescue import diagram, goals, ledger, odds, seen
from engine.rescue.board import Band, Board, Cards, Outlaw, Pending, Phase, Turn
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.effects.kinds import Twist
from engine.rescue.lore import Ballad, Goal, Road
from engine.rescue.variants.sheriff import Plans


class RescueView(View, frozen=True):
    """docs/views.md describes the members. Seats, rows and places count from 0."""

    board: Board
    secret: Plans | None

    @classmethod
    def of(cls, view: View) -> Self:
        """The same view, for a type checker. Raises OptionsError if it is of another game."""
        if not isinstance(view, cls):
            raise OptionsError(f"This is a view of {view.options.game}, not of rescue.")
        return view

    def _diagram(self) -> Iterable[str]:
        return diagram.lines(self.board, self.secret.rows if self.secret else ())

    @property
    def day(self) -> int:
        """From 1; 0 while leaders are chosen."""
        return self.board.day

    @property
    def days(self) -> int:
        """The length of the campaign. Its last day is at the castle, but in some ballads."""
        return len(self.board.schedule)

    @property
    def phase(self) -> Phase:
        return self.board.phase

    @property
    def turn(self) -> Turn:
        """The outlaw who attacks now or did so last, and the attacks made."""
        return self.board.turn

    @property
    def pending(self) -> Pending | None:
        """A choice of several steps that is under way."""
        return self.board.pending

    @property
    def rows(self) -> tuple[seen.Row, ...]:
        """Three, or none between days."""
        open_rows = self.board.open_rows
        return tuple(
            seen.Row(row.villagers, tuple(map(seen.guard, row.guards)), index in open_rows)
            for index, row in enumerate(self.board.rows)
        )

    @property
    def faces(self) -> tuple[tuple[seen.OpenGuard, ...], ...] | None:
        """For the Sheriff's seat alone: every guard of `rows`, place for place."""
        if self.secret is None:
            return None
        return tuple(tuple(map(seen.OpenGuard.of, row)) for row in self.secret.rows)

    @property
    def unseen(self) -> tuple[seen.OpenGuard, ...]:
        """The guards that lie face down in a row or are still to be dealt."""
        return tuple(seen.OpenGuard.of(card) for pile in self.board.unseen for card in pile)

    @property
    def bands(self) -> tuple[Band, ...]:
        """Each outlaw's trackers and tokens, with today's twists and its power."""
        return self.board.bands

    @property
    def outlaws(self) -> tuple[Outlaw, ...]:
        """Each outlaw's leader, and where its villagers lie."""
        return self.board.outlaws

    @property
    def decks(self) -> tuple[Cards, ...]:
        """All the villagers that each outlaw owns, sorted."""
        return tuple(outlaw.villagers for outlaw in self.board.outlaws)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each outlaw's renown, which only rivals earn."""
        return tuple(outlaw.renown for outlaw in self.board.outlaws)

    @property
    def rescued(self) -> Cards:
        """Freed today, and not yet recruited."""
        return self.board.rescued

    @property
    def forest(self) -> Cards:
        return self.board.forest

    @property
    def jail(self) -> Cards:
        return self.board.jail

    @property
    def robin_free(self) -> bool:
        return self.board.robin_free

    @property
    def twists(self) -> tuple[Twist, ...]:
        """The twists in force today."""
        return self.board.in_force

    @property
    def omen(self) -> Twist | None:
        """Tomorrow's twist, in a game with omens."""
        return self.board.omen

    @property
    def powers(self) -> tuple[Twist | None, ...]:
        """The power of each outlaw's leader."""
        return tuple(map(self.board.power, range(len(self.board.outlaws))))

    @property
    def knacks(self) -> tuple[tuple[Twist, ...], ...]:
        """Those of each outlaw's band today."""
        return tuple(tuple(map(self.rule, outlaw.knacks)) for outlaw in self.board.outlaws)

    @property
    def orders(self) -> tuple[Twist, ...]:
        """The rules of the officers in the rows, and the schemes that have been carried out."""
        return tuple(map(self.rule, self.board.orders))

    @property
    def retinue(self) -> Cards:
        """The officers who were left standing, and wait at the castle."""
        return self.board.retinue

    @property
    def roads(self) -> tuple[Road, ...]:
        """Tomorrow's two, while the team chooses."""
        return self.board.roads

    @property
    def scheme(self) -> Twist | None:
        """The Sheriff's next."""
        return self.board.scheme

    @property
    def scheme_in(self) -> int:
        """After how many more attacks at the castle he carries it out."""
        return self.board.scheme_in

    @property
    def ballad(self) -> Ballad | None:
        return self.board.ballad

    def tasks(self, goal: Goal) -> list[goals.Task]:
        """The parts of the ballad's goal or flourish, and how far each has come."""
        return goals.tasks(self.board, goal)

    def rule(self, name: str) -> Twist:
        """The rule that a card's `rule` or `power`, a road or an event names."""
        return self.board.book[name]

    def parts(self, seat: int, what: str) -> list[ledger.Part]:
        """What one of a band's trackers, such as "wit", is the sum of."""
        return ledger.of_band(self.board, self.log, seat, what)

    def total(
        self, attribute: Attribute, row: int, places: Iterable[int] | None = None
    ) -> odds.Total:
        """What the guards at these places add up to; by default, the whole row."""
        return odds.total(self.board, attribute, row, self._places(attribute, row, places))

    def chance(
        self,
        attribute: Attribute,
        row: int,
        places: Iterable[int] | None = None,
        strength: int | None = None,
    ) -> Fraction:
        """The chance that they total at most `strength`, by default that of the band in turn."""
        checked = self._places(attribute, row, places)
        return odds.chance(self.board, attribute, row, checked, as_int(strength))

    def _places(self, attribute: str, row: int, places: Iterable[int] | None) -> list[int]:
        if attribute not in ATTRIBUTES:
            raise OptionsError(f"Guards have wit, brawn and stealth, not {attribute!r}.")
        if row not in range(len(self.board.rows)):
            raise OptionsError(f"There is no row {row!r} on the table: rows count from 0.")
        there = range(len(self.board.rows[row].guards))
        chosen = list(there if places is None else places)
        if len(set(chosen).intersection(there)) < len(chosen):
            raise OptionsError(f"{chosen} are not different places among {len(there)} guards.")
        return chosen

    def odds(self, action: Action | str) -> Fraction | None:
        action = rules_of("rescue").action(action)
        if action in self.legal and (target := odds.target(self.board, action)):
            return odds.chance(self.board, *target)
        return None

    def refused_by(self, owners: Collection[int]) -> Self:
        """Their skill tokens are also taken off the board, so that no plan counts on them."""
        view = View.refused_by(self, owners)
        if view.legal == self.legal:
            return self
        bands = list(self.board.bands)
        for seat, band in enumerate(bands):
            if seat in owners:
                bands[seat] = replace(band, cookery=0, scouting=0, prayer=0)
        return replace(view, board=replace(self.board, bands=tuple(bands)))
