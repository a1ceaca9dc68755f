"""The course of a campaign, from one decision to the next (rules 12–17, 31–34, 39–40).

A variant is a subclass that changes some of these steps, so variants combine by inheritance.
"""

from typing import Any, ClassVar

from msgspec.structs import replace

from engine.actions import Action
from engine.chance import draw, one_of
from engine.game import Outcome, Traits
from engine.piles import without
from engine.rescue import actions as do
from engine.rescue import events
from engine.rescue.board import BAND_SIZE, Band, Cards, Day, Keeping, Phase, Turn
from engine.rescue.cards import Card
from engine.rescue.rules import castle, leaders, rows, turns, twisting
from engine.rescue.rules.play import Play
from engine.rescue.strength import band_of


def named(cards: Cards, name: str) -> Card:
    return {card.name: card for card in cards}[name]


class Campaign(Play):
    schedule: ClassVar[tuple[Day, ...]] = (Day(0), Day(0, keep=8), Day(1), Day(1, keep=4), Day(2))
    castle_layouts: ClassVar[str] = "day_5"
    """Which of a pack's lists of layouts the last day uses."""
    action_types: ClassVar[tuple[type[Action], ...]] = do.STANDARD
    until_night = False
    """For a playout that stops before the next day is dealt. Nobody is to act from then on."""

    @classmethod
    def traits(cls) -> Traits:
        return Traits(seats=range(1, 6), days=len(cls.schedule))

    def prepare(self) -> None:
        """A variant's additions to the set-up."""

    def secret(self, seat: int) -> Any:
        """What the seat knows beyond the board."""
        return None

    @property
    def seat(self) -> int:
        """The seat that is deciding."""
        assert self.board.to_act is not None
        return self.board.to_act

    def ask(self, seat: int, phase: Phase) -> None:
        self.board.to_act = seat
        self.board.phase = phase

    def legal_actions(self) -> list[Action]:
        board = self.board
        if board.phase == "turn":
            return turns.legal_actions(board)
        if type(board.pending) is Keeping:
            return self.to_keep(board.pending.kept)
        match board.phase:
            case "leaders":
                return [do.Lead(leader.name) for leader in board.on_offer(self.seat)]
            case "starter":
                return [do.StartWith(seat) for seat in range(len(board.outlaws))]
            case "recruit":
                return [*(do.Recruit(villager.name) for villager in board.rescued), do.Pass()]
        return []

    def to_keep(self, kept: Cards) -> list[Action]:
        if len(kept) >= self.board.today.keep:
            return [do.Refine()]
        names = self.board.outlaws[self.seat].by_name.copy()
        for card in kept:
            del names[card.name]
        return [*map(do.Keep, names)]

    def act(self, action: Action) -> None:
        board = self.board
        if board.phase == "turn":
            self.act_in_turn(action)
            return
        if type(board.pending) is Keeping:
            kept = board.pending.kept
            if type(action) is do.Keep:
                board.pending = Keeping((*kept, board.outlaws[self.seat].by_name[action.name]))
            else:
                self.refine(kept)
            return
        match action:
            case do.Recruit(name):
                self.recruit(self.seat, named(board.rescued, name))
                self.offer_recruits(board.after(self.seat), passes=0)
            case do.Pass():
                self.tell(events.Passed(self.seat))
                self.offer_recruits(board.after(self.seat), board.passes + 1)
            case do.Lead(name):
                leaders.choose(self, self.seat, name)
                if waiting := [seat for seat, one in enumerate(board.outlaws) if not one.leader]:
                    self.ask(waiting[0], "leaders")
                else:
                    leaders.deal_decks(self)
                    self.begin_day()
            case do.StartWith(seat):
                board.starter = seat
                self.tell(events.StarterChosen(seat))
                self.before_turn(seat)

    def act_in_turn(self, action: Action) -> None:
        if type(action) is do.EndTurn:
            self.end_turn()
            return
        turns.act(self, action)
        if self.board.robin_free and castle.sheriff_beaten(self.board):
            self.finish()

    # Morning

    def begin_day(self) -> None:
        if self.until_night:
            self.board.to_act = None
        else:
            self.dawn()

    def dawn(self) -> None:
        self.board.day += 1
        self.choose_layout()
        rows.deal(self)
        self.after_deal()

    def choose_layout(self) -> None:
        board = self.board
        period = board.today.period
        if board.day == 1 or board.schedule[board.day - 2].period != period:
            board.layout = one_of(board.layouts[period], self.luck(f"layout {period}"))

    def after_deal(self) -> None:
        rows.turn_up_ends(self)
        twisting.expose(self)
        self.draw_bands()
        if self.board.at_castle and len(self.board.outlaws) > 1:
            self.ask(self.chooser_of_starter(), "starter")
        else:
            self.before_turn(self.board.starter)

    def draw_bands(self) -> None:
        board = self.board
        bands = []
        for seat, outlaw in enumerate(board.outlaws):
            assert outlaw.leader is not None
            lacking = BAND_SIZE - len(outlaw.drawn)  # A ballad may give some of the first band.
            new = draw(outlaw.deck, lacking, self.luck(f"band {seat} {board.day}"))
            self.change_outlaw(seat, deck=without(outlaw.deck, new), drawn=outlaw.drawn + new)
            cards = (outlaw.leader, *outlaw.drawn, *new)
            bands.append(band_of(cards, board.terms(seat), board.bands[seat].mead))
        board.bands = tuple(bands)
        self.tell(events.BandsDrawn(tuple(outlaw.drawn for outlaw in board.outlaws), board.bands))

    def chooser_of_starter(self) -> int:
        return self.board.starter

    # Turns

    def before_turn(self, seat: int) -> None:
        self.board.turn = Turn(seat, allowed=self.board.terms(seat).attacks)
        self.interlude()

    def interlude(self) -> None:
        """Where a variant may step in, once the next turn is set up."""
        self.begin_turn()

    def begin_turn(self) -> None:
        self.ask(self.board.turn.seat, "turn")
        self.tell(events.TurnBegan(self.seat))

    def end_turn(self) -> None:
        board = self.board
        seat = self.seat
        heir = board.next_to_attack
        if heir is None or not board.open_rows:
            self.tell(events.TurnEnded(seat, None, 0, 0))
            if board.last_day:
                self.finish()
            else:
                self.share_out()
            return
        brawn = board.brawn_passed_on
        jolliness = board.jolliness_passed_on
        self.hand_over(seat, brawn, jolliness)
        self.give(heir, brawn=brawn, jolliness=jolliness)
        self.tell(events.TurnEnded(seat, heir, brawn, jolliness))
        self.before_turn(heir)

    def hand_over(self, seat: int, brawn: int, jolliness: int) -> None:
        self.give(seat, brawn=-brawn, jolliness=-jolliness)

    # Evening

    def share_out(self) -> None:
        self.offer_recruits(self.board.starter, passes=0)

    def offer_recruits(self, seat: int, passes: int) -> None:
        board = self.board
        board.passes = passes
        if board.rescued and passes < len(board.outlaws):
            self.ask(seat, "recruit")
        else:
            self.clean_up()

    def recruit(self, seat: int, villager: Card) -> None:
        self.board.rescued = without(self.board.rescued, [villager])
        self.change_outlaw(seat, discards=(*self.board.outlaws[seat].discards, villager))
        self.tell(events.Recruited(seat, villager))

    def clean_up(self) -> None:
        board = self.board
        jailed = rows.clear(self)
        brewed = tuple(band.cookery for band in board.bands)
        self.tell(events.DayEnded(board.day, jailed, board.rescued, brewed))
        board.jail += jailed
        board.forest = board.forest + board.rescued
        board.rescued = ()
        board.passes = 0
        board.bands = tuple(Band(mead=band.mead + band.cookery) for band in board.bands)
        board.outlaws = tuple(
            [replace(one, drawn=(), discards=one.discards + one.drawn) for one in board.outlaws]
        )
        board.starter = board.after(board.starter)
        if board.today.keep:
            board.pending = Keeping()
            self.ask(board.starter, "refine")
        else:
            self.begin_day()

    def refine(self, kept: Cards) -> None:
        board = self.board
        seat = self.seat
        leaving = without(board.outlaws[seat].villagers, kept)
        board.forest += leaving
        self.change_outlaw(seat, deck=tuple(sorted(kept)), discards=())
        self.tell(events.Refined(seat, kept, leaving))
        if board.after(seat) == board.starter:
            board.pending = None
            self.begin_day()
        else:
            board.pending = Keeping()
            self.ask(board.after(seat), "refine")

    # The end

    def finish(self) -> None:
        board = self.board
        board.outcome = self.outcome(self.ending())
        board.to_act = None
        board.phase = "over"
        self.tell(events.GameEnded(board.outcome))

    def ending(self) -> str:
        if castle.sheriff_beaten(self.board):
            return "liberated"
        return "freed" if self.board.robin_free else "imprisoned"

    def outcome(self, ending: str) -> Outcome:
        if not self.board.robin_free:
            return Outcome((), ending=ending)
        return Outcome(tuple(range(len(self.board.outlaws))), ending=ending)
