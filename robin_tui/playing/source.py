"""A live game, as one terminal plays it."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from engine import Action, EngineError
from robin_tui.deals.catalogue import deal_name
from robin_tui.deals.seating import SaveMeta
from robin_tui.drawing.spans import Line, Span, line
from robin_tui.live.seat_client import SeatClient
from robin_tui.live.updates import SeatUpdate
from robin_tui.playing.ending import Ending
from robin_tui.playing.hints import Hints, Proposal
from robin_tui.playing.recap import last_move, story
from robin_tui.playing.reveals import SPEEDS, Reveals
from robin_tui.playing.skipping import Skipping
from robin_tui.playing.teamwork import Teamwork
from robin_tui.screens.messages import Leave
from robin_tui.screens.modals import offer
from robin_tui.screens.source import Source
from robin_tui.session.cursor import Option, Steps, TakeBack
from robin_tui.session.frame import Frame, Mode, Question, Seating
from robin_tui.session.presenter import Beat
from robin_tui.session.profile import Profile
from robin_tui.widgets.controls import Item, call

CONFIRMING_KEYS = ("enter", "space")
SKIP = "Skip ahead"
OWN_SPEED = 2.0
"""How many times longer a player's own reveals last than a bot's at the normal pace."""


class LiveSource(Source):
    """`update` is always the latest. A lesson or a shared table overrides what differs."""

    plays = True

    def __init__(self, client: SeatClient, profile: Profile) -> None:
        self.update: SeatUpdate = client.collect()[-1]
        super().__init__(self.update.view.options.game)
        self.client, self.profile = client, profile
        self.note: Line = []
        """A message for the prompt, until the next key or move."""
        self.remark: Line = [Span(client.remark, "accent")] if client.remark else []
        """The note that each decision begins with, until the player has moved."""
        self.proposal: Proposal | None = None
        self.last: Action | None = None
        self.paused = False
        """The player is looking the table over, so the bots wait."""
        self._allies = profile.settings.allies
        self.hints = Hints(self.advise, lambda: self.changed())
        self.reveals = Reveals(lambda: self.changed())
        self.skipping = Skipping()
        self.team = Teamwork(client, profile, self.presenter, self.update, self.offer)
        self.ending = Ending(client, profile, lambda message: self.app.post_message(message))

    async def open(self) -> None:
        self.client.wake = self.changed
        self.client.automate()
        self.hear(None, self.update)
        view = self.update.view
        if not self.remark and not view.log and view.options.traits.notes:
            self.note = [Span(" ".join(view.options.traits.notes), "accent")]
        if not self.client.seats:  # A watcher makes no move that would end it.
            self.remark = []

    async def close(self) -> None:
        self.hints.close()
        self.reveals.stop()
        await self.get_up()

    async def get_up(self) -> None:
        await self.client.leave()

    # What has happened

    async def advance(self, in_sight: bool) -> None:
        self.catch_up()
        if self.update.view.outcome:
            await self.ending.arrive(self.update)
        settings = self.profile.settings
        self.client.set_pace(settings.pace)
        if settings.allies != self._allies and self.update.has_allies:
            self._allies = settings.allies
            await self.client.set_allies(settings.allies)
        if in_sight:
            self.reveals.run(following=not self.client.seats or self.moves_on)
        else:
            self.reveals.skip()
        self.hints.follow(self.decision)
        self.client.attend(in_sight and not self.reveals.current and not self.paused)

    @property
    def moves_on(self) -> bool:
        """Whether the game goes on while this terminal looks at a page between days."""
        return False

    def catch_up(self) -> None:
        for update in self.client.collect():
            before, self.update = self.update, update
            self.hear(before, update)

    def hear(self, before: SeatUpdate | None, update: SeatUpdate) -> None:
        self.team.hear(update)
        if before is None or _decision(before) != _decision(update):
            self.note = self.remark
            self.proposal = self.team.allys_proposal()
            self.paused = False
            self.last = self.last if update.deciding or update.request else None
        if not (self.proposal or self.hints.wanted):
            self.note = self.remark or self.team.announcement() or self.note
        for owner in update.refused - before.refused if before else ():
            self.complain(f"{update.meta.names[owner]} would rather keep their tokens for now.")
        if update.before:
            self.reveals.add(self.beats(update))

    def beats(self, update: SeatUpdate) -> list[Beat]:
        settings, mover = self.profile.settings, update.before and update.before.to_act
        speed = OWN_SPEED if mover in self.client.seats else SPEEDS[settings.pace]
        speed = speed if settings.animation and not self.client.hurried else 0
        beats = self.presenter.beats(update.before, update.view, update.meta.names)
        return [b._replace(seconds=b.seconds * speed) for b in beats if speed or not b.seconds]

    # What to show

    @property
    def decision(self) -> Hashable:
        return _decision(self.update)

    def seating(self) -> Seating:
        update, settings = self.update, self.profile.settings
        notes = dict.fromkeys(update.absent, "away")
        return Seating(
            update.meta.seats,
            None if update.deciding else update.view.seat,
            settings.odds,
            settings.animation,
            notes | dict.fromkeys(update.stand_ins, "stand-in"),
            calls=update.calls,
            their_aim=update.aim[-1] if update.aim else None,
            caption=_caption(update.meta),
        )

    def frame(self) -> Frame:
        update, seating = self.update, self.seating()
        if beat := self.reveals.current:
            on = Option("Skip" if beat.seconds else "Go on", run=self.skip_beat)
            anothers = beat.seconds and beat.view.to_act not in self.client.seats
            text = [*self.team.talk, *beat.text] if anothers else beat.text
            question = Question(beat.screen or "beat", beat.title, tabs=(on,), text=text)
            return Frame(beat.view, replace(seating, marks=beat.marks), question, beat.screen)
        if update.view.outcome:
            return self.ending.frame(update, seating)
        question = self.question()
        if self.hints.thinking:
            question = replace(question, note=[Span("Thinking…", "dim")])
        elif proposal := self.hints.proposal or self.proposal:
            lead = Span(f"{proposal.lead}: ", "accent bold")
            note = self.note or line(lead, self.presenter.colour(proposal.text))
            question = replace(question, note=note, proposal=proposal.points_at)
        view = self.team.acting if question.mode == "suggest" and self.team.acting else update.view
        return Frame(view, seating, question)

    def question(self) -> Question:
        update, names = self.update, self.update.meta.names
        asked = partial(Question, (self.decision, self.team.state), note=self.note, last=self.last)
        if update.curtain is not None:
            who = names[update.curtain]
            about = f"Everybody but {who}, look away."
            lift = Option(f"I am {who}", run=self.client.lift_curtain, about=about)
            return asked(f"Pass the keyboard to {who}", tabs=(lift,), urgent=True)
        if update.request:
            request = self.team.request(asked(), Option("Wait", run=self.skip))
            return replace(request, text=[*last_move(self.presenter, update), *request.text])
        title = self.presenter.question(update.view, names)
        if update.deciding:
            calls, result = self.team.calls_to_heed(), last_move(self.presenter, update)
            own = self.last is not None and any(event.final for event in update.view.events)
            text = [*calls, *result] if own else [*result, *calls]  # The last is surest to show.
            return asked(title, "play", self.team.tabs(), text, urgent=True)
        tabs = (*self.team.tabs(), *self.waiting_tabs())
        if update.held:
            first = self.presenter.label(update.view, update.held[0], names)
            made = f" {first}." if len(update.held) == 1 else ""
            note = line(f"Your choice is made, and waits for its turn.{made}", role="good bold")
            asked = partial(asked, note=self.note or note)
            tabs = (*tabs, Option("Change my mind", steps=(TakeBack(),)))
        text = story(self.presenter, update, self.team.talk)
        mode: Mode = "suggest" if update.acting and update.caller is not None else "watch"
        start = SKIP if self.bots_turn else "Wait" if mode == "watch" else None
        title = self.team.title(title + (" (paused)" if self.paused else ""))
        return asked(title, mode, tabs, text, start=None if self.team.sketch else start)

    @property
    def bots_turn(self) -> bool:
        update, seat = self.update, self.update.view.to_act
        is_bot = seat is not None and (update.meta.seats[seat].bot or seat in update.stand_ins)
        return bool(is_bot or update.automatic)

    def waiting_tabs(self) -> tuple[Option, ...]:
        return (Option(SKIP if self.bots_turn else "Wait", run=self.skip),)

    def complain(self, text: str) -> None:
        self.note = [Span(f"! {text}", "bad")]

    def menu(self) -> list[Item]:
        return [*self.team.menu(), Item("Leave the table", self.leave)]

    def offer(self, title: str, items: list[Item], text: str = "") -> None:
        offer(self.app, title, items, text)

    def leave(self) -> None:
        self.app.post_message(Leave())

    # What the player does

    def ready_for(self, key: str) -> bool:
        if key in CONFIRMING_KEYS:
            return not self.hints.thinking
        self.skipping.stop()
        if (beat := self.reveals.current) and beat.seconds:
            self.reveals.skip()
            return False
        return True

    def aimed(self, option: Option) -> None:
        paused = self.bots_turn and not self.update.automatic and option.label != SKIP
        if self.note or self.proposal or self.hints.wanted or paused != self.paused:
            self.note, self.proposal, self.hints.wanted, self.paused = [], None, False, paused
            self.changed()
        if self.update.deciding:
            self.client.aim((option.action,) if option.action else ())

    def skip(self) -> None:
        self.client.hurry()
        self._tapped()

    def skip_beat(self) -> None:
        beat = self.reveals.current
        (self.reveals.skip if beat and beat.seconds else self.reveals.advance)()
        if beat and beat.seconds and self.bots_turn:
            self.client.hurry()
        self._tapped()

    def _tapped(self) -> None:
        if self.profile.settings.pace != "instant":
            self.skipping.tapped()

    async def choose(self, option: Option) -> None:
        proposal = None if self.reveals.current else self.hints.proposal or self.proposal
        if self.skipping.going_on and option.run not in (self.skip, self.skip_beat):
            self.skipping.tapped()
            self.note = [Span("Your move. Wait a moment, or press any other key.", "accent")]
            return
        self.hints.close()  # A call leaves the decision as it is, but not the advice.
        self.note, self.paused = [], False
        try:
            if proposal:
                await call(proposal.accept)
            elif option.run:
                await call(option.run)
            elif option.action and not option.steps and not self.update.deciding:
                await self.team.point_at(option.action)
                self._sketched()
            elif option.steps or option.action:
                await self.make(option)
        except EngineError as error:
            self.catch_up()
            self.complain(str(error))

    async def make(self, option: Option) -> None:
        """A move that the player might regret is asked for twice."""
        action = option.action
        if option.steps or action is None:
            await self.play(option.steps)
        elif caution := self.caution(action):
            self.proposal = Proposal("", (action,), partial(self.play, (action,)))
            self.complain(f"{caution} Enter again to go on regardless.")
        else:
            await self.play((action,))

    def caution(self, action: Action) -> str:
        view = self.update.view.refused_by(self.update.refused)
        names = self.update.meta.names
        return self.presenter.caution(view, action, names) if action in view.legal else ""

    async def play(self, steps: Steps) -> None:
        self.hints.wanted = False
        self.remark = []
        try:
            if self.team.takes(steps):
                await self.team.suggest(steps)
                self._sketched()
                return
            for step in steps:
                if isinstance(step, TakeBack):
                    await self.client.undo(self.update.revision, step.step)
                    self.last = step.step
                    self.catch_up()
            if move := tuple(step for step in steps if isinstance(step, Action)):
                await self.client.play_all(move, self.update.revision)
                self.last = move[-1]
            self.catch_up()
        except EngineError as error:
            self.catch_up()
            self.complain(str(error))

    def _sketched(self) -> None:
        """A bot waits while a suggestion for it is put together."""
        sketch = self.team.sketch
        self.last, self.paused = sketch[-1] if sketch else None, bool(sketch) and self.bots_turn

    async def hint(self) -> None:
        update = self.update
        if not self.reveals.current and not update.view.outcome and update.curtain is None:
            self.hints.wanted, self.note = True, []
            self.paused = self.bots_turn and update.acting is not None and update.caller is not None
            self.hints.follow(self.decision)

    async def advise(self) -> Proposal:
        update = self.update
        if not update.deciding:
            return await self.team.advise(self.waiting_tabs()[0])
        advice = await self.client.advise(update)
        text = self.presenter.coach(update.view, advice, update.meta.names)
        return Proposal(text, advice.best.steps, partial(self.play, advice.best.steps))


def _caption(meta: SaveMeta) -> str:
    if not meta.daily:
        return ""
    return deal_name(meta.daily) + ("" if meta.standing == "counted" else ", not counted")


def _decision(update: SeatUpdate) -> Hashable:
    return update.revision, update.view.seat, update.request, update.curtain, update.deciding
