"""Knacks, officers, roads and the Sheriff's schemes. docs/greenwood.md has the rules."""

from collections.abc import Iterable

from engine.actions import Action
from engine.game import Event, Traits
from engine.piles import put
from engine.rescue import actions as do
from engine.rescue import events
from engine.rescue.cards import Card
from engine.rescue.effects.terms import Posting, terms_of
from engine.rescue.lore import Deed, Road
from engine.rescue.rules import castle, named, roads, rows, turns, twisting
from engine.rescue.rules.days import Campaign


class Greenwood(Campaign):
    action_types = (do.TakeRoad,)

    @classmethod
    def traits(cls) -> Traits:
        note = "Villagers with knacks, named officers, a choice of roads, and a Sheriff who acts."
        return super().traits().under("greenwood", note, powers=True, companions=True)

    def legal_actions(self) -> list[Action]:
        if self.board.phase == "road":
            return [*map(do.TakeRoad, range(len(self.board.roads)))]
        return super().legal_actions()

    def act(self, action: Action) -> None:
        if type(action) is do.TakeRoad:
            self.take_road(self.board.roads[action.road])
        else:
            super().act(action)

    # Roads

    def roads_ahead(self) -> tuple[Road, ...]:
        """Tomorrow's: one, or two to choose from. With none, it has a layout of the pack's."""
        if self.board.day == 0:
            return (roads.first(self),)
        if self.board.day + 1 == len(self.board.schedule):
            return ()
        return roads.fork(self)

    def begin_day(self) -> None:
        board = self.board
        if not self.until_night:
            board.roads = self.roads_ahead()
        if len(board.roads) > 1:
            self.tell(events.RoadsSeen(board.day + 1, board.roads))
            self.ask(board.starter, "road")
        else:
            super().begin_day()

    def take_road(self, road: Road) -> None:
        board = self.board
        self.tell(events.RoadTaken(self.seat, road))
        board.roads = (road,)
        if board.omens and road.twists:
            board.omens = put(board.omens, board.day, road.twists[0])
        self.dawn()

    def choose_layout(self) -> None:
        board = self.board
        board.road = ""
        if not board.roads:
            super().choose_layout()
            return
        (road,) = board.roads
        roads.set_aside(self, road)
        board.layout = road.rows
        board.road = road.title
        board.roads = ()

    # Turns

    def act_in_turn(self, action: Action) -> None:
        begun = len(self.events)
        if type(action) is do.EndTurn:
            self.end_turn()
        else:
            turns.act(self, action)
        for event in self.events[begun:]:
            self.follow(event)
        if self.board.phase == "turn" and self.is_decided():
            self.finish()

    def is_decided(self) -> bool:
        return self.board.robin_free and castle.sheriff_beaten(self.board)

    def follow(self, event: Event) -> None:
        """What knacks, officers and the Sheriff make of something that the base rules did."""
        board = self.board
        if type(event) is events.AttackWon:
            self.after_defeat(event.guards, event.row)
            self.after_attack()
        elif type(event) is events.AttackFailed:
            board.failures += 1
            self.after_attack()
        elif type(event) is events.Rescued:
            board.freed += tuple([Deed(card.name, board.day) for card in event.villagers])
        elif type(event) is events.Drank:
            twisting.trigger(self, "mead", 0)
        elif type(event) is events.Cooked:
            twisting.trigger(self, "cookery", 0, owner=event.owner)
        elif type(event) is events.Scouted:
            twisting.trigger(self, "scouting", event.row, owner=event.owner)
        elif type(event) is events.GuardMoved:
            twisting.trigger(self, "prayer", event.source, owner=event.owner)
            self.regroup()
        elif type(event) is events.PrayedAway:
            for owner in event.owners:
                twisting.trigger(self, "prayer", event.row, owner=owner)
            self.after_defeat(event.guards, event.row)
            self.regroup()
        elif type(event) is events.TurnEnded and event.brawn:
            twisting.trigger(self, "handed", 0)

    def hand_over(self, seat: int, brawn: int, jolliness: int) -> None:
        """A knack can pass on more than the band had."""
        band = self.board.bands[seat]
        super().hand_over(seat, min(brawn, band.brawn), min(jolliness, band.jolliness))

    # Officers

    def discard(self, defeated: Iterable[Card]) -> None:
        for guard in defeated:
            if guard.rule:
                self.board.fallen += (guard.as_printed,)
            else:
                super().discard([guard])

    def after_defeat(self, guards: Iterable[Card], row: int) -> None:
        for guard in guards:
            if guard.rule:
                named.fall(self, guard, row)
                twisting.arm_guards(self)

    def regroup(self) -> None:
        """An officer's values can depend on his row."""
        rows.turn_up_ends(self)
        if self.board.orders:
            twisting.arm_guards(self)

    def clean_up(self) -> None:
        named.escape(self)
        super().clean_up()

    # Schemes

    def after_attack(self) -> None:
        board = self.board
        if board.at_castle and (scheme := board.scheme) and board.attacks_to_come:
            due = board.scheme_in == 1
            board.ticks += 1
            if due:
                self.carry_out(scheme.name)
        self.regroup()

    def carry_out(self, scheme: str) -> None:
        """Its guards come at once, and its other effects hold from now on."""
        board = self.board
        self.tell(events.SchemeCarriedOut(scheme))
        board.orders += (scheme,)
        for row in terms_of((scheme,), "", board.book).posted_at_deal(len(board.outlaws)):
            twisting.post(self, Posting(scheme, row))
