"""A live game, as one terminal plays it."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from msgspec import structs

from engine import Action, Update, View
from engine.team.calls import PlanCall
from robin_tui.deals.catalogue import deal_name
from robin_tui.deals.seating import Allies, SaveMeta
from robin_tui.drawing.spans import line
from robin_tui.live.game import LiveGame
from robin_tui.live.seat_client import SeatClient
from robin_tui.live.updates import SeatUpdate
from robin_tui.session.base import Session
from robin_tui.session.company import Company
from robin_tui.session.dialogs import Leave
from robin_tui.session.frame import Frame, Hint, Note, Question, Seating
from robin_tui.session.hints import Hints
from robin_tui.session.lessons.tips import Tips
from robin_tui.session.options import Option, StepsOrUndos, TakeBack
from robin_tui.session.playing import questions
from robin_tui.session.playing.ending import Ending
from robin_tui.session.playing.skipping import SKIP, Skipping
from robin_tui.session.playing.teamwork import Teamwork
from robin_tui.session.presenter import Beat
from robin_tui.session.profile import Profile
from robin_tui.session.reveals import SPEEDS

OWN_SPEED = 2.0
"""How many times longer a player's own reveals last than a bot's at the normal pace."""


class PlaySession(Session):
    plays = True

    def __init__(
        self, profile: Profile, client: SeatClient, company: Company | None = None
    ) -> None:
        super().__init__(profile, client.game.store.state.game)
        self.client = client
        self.company = company
        self.update = client.viewpoint.look()
        """The table as it is shown. A move is made on this, whatever has happened since."""
        self.news: list[tuple[SeatUpdate, SeatUpdate]] = []
        """If `spoken`: each update with the one before it, until the renderer takes them."""
        self.paused = False
        """The player is looking the table over, so the bots wait."""
        self.team = Teamwork(client, profile, self.update, self.attempt, self._play)
        self.tips = Tips(profile) if self.update.meta.tips else None
        self.ending: Ending | None = None
        self._hints = Hints(self._advise, self.publish)
        self._advised: tuple[Hashable, Action] | None = None
        self._skipping = Skipping()
        self._unseen: list[SeatUpdate] = []
        self._had_a_page = False
        """The last move led to a page that waits for Enter."""
        self._remark: Note | None = None
        """The note that each decision begins with, until the player has moved."""
        self._subscriptions: list[Callable[[], None]] = []

    @classmethod
    def of_ones_own(cls, profile: Profile, game: LiveGame) -> "PlaySession":
        """All of the game's people are at this keyboard."""
        profile.save_path = game.slot.path if game.slot else None
        return cls(profile, SeatClient(game, game.meta.people))

    async def open(self, spoken: bool = False) -> None:
        await super().open(spoken)
        game = self.client.game
        self.client.automate()
        self.update = self.client.viewpoint.look()
        self._subscriptions.append(game.store.subscribe(self.client.viewpoint.turn, self._hear))
        if self.company:
            self._subscriptions.append(self.company.subscribe(self.publish))
        self._remark = Note(game.remark) if game.remark else None
        self._take_in(None, self.update)
        view = self.update.view
        if not spoken:
            self.reveals.add(self.presenter.opening(view))
        if not self._remark and not view.log and view.options.traits.notes:
            self.note = Note(" ".join(view.options.traits.notes))
        if not self.client.seats:  # A watcher makes no move that would end it.
            self._remark = None

    async def close(self) -> None:
        """A shared table gives the seat up itself, since it knows if the player will be back."""
        await super().close()
        self._hints.stop()
        for stop in self._subscriptions:
            stop()
        if not self.company:
            await self.client.leave()

    # What has happened

    def _hear(self, published: Update) -> None:
        """The store calls this, perhaps from another terminal's task."""
        last = self.client.viewpoint.latest
        update = self.client.viewpoint.describe(published)
        unchanged = update == structs.replace(last, moved=False, before=None, said=())
        if not unchanged or self.client.game.runner.failure:
            self._unseen.append(update)
            self.client.attentive = False
            self.publish()

    async def advance(self, in_sight: bool = True) -> None:
        if failure := self.client.game.runner.failure:
            raise failure
        self._catch_up()
        if self.update.view.outcome and not self.ending:
            await self._end()
        self.client.set_pace("instant" if self.spoken else self.profile.settings.pace)
        if in_sight:
            left_behind = self.company is not None and not self.company.is_awaited()
            self.reveals.run(following=left_behind or not self.client.seats)
        else:
            self.reveals.skip()
        if self.tips and in_sight and self._is_deciding:
            await self.tips.look(self.update.view, _decision(self.update))
        self._follow_chance()
        self._hints.follow(_decision(self.update))
        self.hint = self._hints.hint or self.hint
        behind = self._unseen or self.reveals.current
        self.client.attend(in_sight and not behind and not self.paused and not self._at_dawn)

    def _follow_chance(self) -> None:
        """The figure waits for a reveal, which it would give away."""
        update = self.update
        if not self.profile.settings.odds or update.curtain is not None:
            self.chance.follow(None)
        elif not self.reveals.current or self.reveals.current.view.board == update.view.board:
            self.chance.follow(update.view.refused_by(update.refused))

    def _catch_up(self) -> None:
        while self._unseen:
            before = self.update
            self.update = self._unseen.pop(0)
            self._take_in(before, self.update)
            if self.spoken:
                self.news.append((before, self.update))

    def _take_in(self, before: SeatUpdate | None, update: SeatUpdate) -> None:
        self.team.hear(update)
        if before is None or _decision(before) != _decision(update):
            self.note = self._remark
            self.hint = self.team.allys_proposal()
            self.paused = False
            if not update.deciding and not update.request:
                self.last = None
        elif before.calls != update.calls and not self._hints.wanted:
            self.hint = self.team.allys_proposal()
        if not self.hint and not self._hints.wanted:
            self.note = self._remark or self.team.announcement() or self.note
        for owner in update.refused - before.refused if before else ():
            name = update.meta.names[owner]
            self.note = Note(f"{name} would rather keep their tokens for now.", "problem")
        if update.before and not self.spoken:
            beats = self._beats(update)
            self._had_a_page = any(not beat.seconds for beat in beats)
            self.reveals.add(beats)

    def _beats(self, update: SeatUpdate) -> list[Beat]:
        settings = self.profile.settings
        if not settings.animation or self.client.game.runner.hurried:
            speed = 0.0
        elif update.before and update.before.to_act in self.client.seats:
            speed = OWN_SPEED
        else:
            speed = SPEEDS[settings.pace]
        beats = self.presenter.beats(update.before, update.view, update.meta.names)
        return [b._replace(seconds=b.seconds * speed) for b in beats if speed or not b.seconds]

    async def _end(self) -> None:
        if game := self.client.finished_game():
            ending = Ending(self.profile, game, self.update.meta, self.client.seats, self.company)
            await ending.work_out()
            self.ending = ending

    # What to show

    @property
    def thinking(self) -> bool:
        return self._hints.thinking

    @property
    def _is_deciding(self) -> bool:
        return self.update.deciding and not self.reveals.current

    @property
    def _at_dawn(self) -> bool:
        """Bots who start a day wait until a lone player has seen the table, and could plan."""
        return not self._had_a_page and not self.company and self.team.bots_begin_the_day

    def frame(self) -> Frame:
        update = self.update
        seating = self._seating()
        if beat := self.reveals.current:
            return self._frame_of(beat, seating)
        if self.ending:
            return self.ending.frame(update.view, seating, self.note)
        question = self._question()
        if question.kind in ("suggest", "dawn") and self.team.acting:
            return Frame(self.team.acting, seating, question)
        tip = self.tips.tip if self.tips and update.deciding else None
        return Frame(update.view, seating, question, explanation=tip)

    def _frame_of(self, beat: Beat, seating: Seating) -> Frame:
        skip = Option("Skip" if beat.seconds else "Go on", id=SKIP, job=self._skip_beat)
        text = beat.text
        if beat.seconds and beat.view.to_act not in self.client.seats:
            text = [*self.team.talk, *text]
        if beat.screen == "band" and any(isinstance(one, PlanCall) for one in self.update.calls):
            text = [*text, line("The day has a plan.", role="good")]
        options = [skip]
        if beat.screen == "band":
            options += (option for option in self.team.options() if option.id == "plan")
        question = Question(beat.screen or "beat", beat.title, options=tuple(options), text=text)
        return Frame(beat.view, replace(seating, marks=beat.marks), question, beat.screen)

    def _seating(self) -> Seating:
        update = self.update
        meta = update.meta
        unwilling = {seat for seat in meta.people if not meta.seats[seat].lends}
        return Seating(
            meta.seats,
            None if update.deciding else update.view.seat,
            self.profile.settings.odds,
            self.profile.settings.animation,
            dict.fromkeys(update.absent, "away") | dict.fromkeys(update.stand_ins, "stand-in"),
            calls=update.calls,
            their_aim=update.aim[-1] if update.aim else None,
            asked=frozenset(unwilling - {*self.client.seats} - update.stand_ins),
            refused=update.refused,
            caption=_caption(meta),
        )

    def _question(self) -> Question:
        update = self.update
        wait = Option("Skip ahead" if update.bots_turn else "Wait", id=SKIP, job=self._skip)
        if update.curtain is not None:
            question = questions.curtain(self.client, update.meta.names[update.curtain])
        elif update.request:
            question = questions.loan(
                self.team, update.request, structs.replace(wait, label="Wait")
            )
        elif update.deciding:
            question = questions.move(self.team, has_moved=self.last is not None)
        elif self._at_dawn:
            question = self.team.dawn()
        else:
            question = questions.waiting(self.team, wait, self.paused)
        question = replace(
            question,
            key=(_decision(update), self.team.state),
            note=Note("Thinking…", "thinking") if self.thinking else self.note or question.note,
            hint=None if self.thinking else self.hint,
            last=self.last,
        )
        return questions.in_company(question, self.company) if self.company else question

    def menu(self) -> list[Option]:
        about = "Leave the table. The game is kept."
        leave = Option("Leave the table", id="leave", job=Leave, about=about)
        return [
            *(self.tips.menu() if self.tips else []),
            *(self.company.menu() if self.company else []),
            *self.team.menu(),
            leave,
        ]

    def offered(self) -> list[Option]:
        shown = super().offered()
        ids = {option.id for option in shown}
        return [*shown, *(option for option in self.team.commands() if option.id not in ids)]

    @property
    def allies(self) -> Allies | None:
        latest = self.client.viewpoint.latest
        return latest.meta.allies if latest.has_allies else None

    # What the player does

    async def set_allies(self, allies: Allies) -> None:
        await self.client.set_allies(allies)

    def clear_prompt(self) -> None:
        super().clear_prompt()
        self._hints.stop()  # A call leaves the decision as it is, but not the advice.
        self.paused = False

    def complain(self, text: str) -> None:
        self._catch_up()  # Or the next decision would wipe it away.
        super().complain(text)

    def aim_at(self, option: Option) -> None:
        pauses = self.update.bots_turn and not self.update.automatic and option.id != SKIP
        if self.note or self.hint or self._hints.wanted or pauses != self.paused:
            self.clear_prompt()
            self.paused = pauses
            self.publish()
        if self.update.deciding:
            self.client.aim((option.action,) if option.action else ())

    def interrupt(self) -> bool:
        self._skipping.stop()
        beat = self.reveals.current
        return bool(beat and beat.seconds) and self.reveals.skip()

    def is_too_soon(self, option: Option) -> bool:
        if not self._skipping.going_on or option.id == SKIP:
            return False
        self._skipping.tapped()
        self.note = Note("Your move. Wait a moment, or press any other key.")
        self.publish()
        return True

    def _skip(self) -> None:
        self.client.hurry()
        self._tapped()

    def _skip_beat(self) -> None:
        beat = self.reveals.current
        if beat and beat.seconds:
            self.reveals.skip()
            if self.update.bots_turn:
                self.client.hurry()
        else:
            self.reveals.advance()
        self.hint = self.team.allys_proposal()
        self._tapped()

    def _tapped(self) -> None:
        if self.profile.settings.pace != "instant" and not self.spoken:
            self._skipping.tapped()

    async def _pick(self, action: Action) -> None:
        """A move that the player might regret is asked for twice."""
        update = self.update
        view = update.view.refused_by(update.refused)
        if not update.deciding:
            await self.team.point_at(action)
            self._follow_sketch()
        elif caution := self._caution(view, action):
            self.note = Note(f"{caution} Enter again to go on regardless.", "problem")
            self.hint = Hint("", (action,), partial(self._play, (action,)))
        else:
            await self._play((action,))

    def _caution(self, view: View, action: Action) -> str:
        """There is none against what the hint has advised."""
        if action not in view.legal or self._advised == (_decision(self.update), action):
            return ""
        return self.presenter.caution(view, action, self.update.meta.names)

    async def _play(self, steps: StepsOrUndos) -> None:
        self._remark = None
        if self.team.takes(steps):
            await self.team.suggest(steps, whole=self.spoken)
            self._follow_sketch()
            return
        for step in steps:
            if isinstance(step, TakeBack):
                await self.client.undo(self.update.revision, step.step)
                self.last = step.step
                self._catch_up()
        if move := tuple(step for step in steps if isinstance(step, Action)):
            await self.client.play(move, self.update.revision)
            self.last = move[-1]
            self._catch_up()

    def _follow_sketch(self) -> None:
        """A bot waits while a suggestion for it is put together."""
        sketch = self.team.sketch
        self.last = sketch[-1] if sketch else None
        self.paused = bool(sketch) and self.update.bots_turn

    async def ask_for_hint(self) -> None:
        update = self.update
        if self.reveals.current or update.view.outcome or update.curtain is not None:
            return
        self.note = None
        self.paused = update.bots_turn and update.acting is not None and update.caller is not None
        self._hints.wanted = True
        self._hints.follow(_decision(update))
        self.publish()

    async def _advise(self) -> Hint:
        update = self.update
        if not update.deciding:
            return await self.team.advise() or Hint("There is nothing to decide.", (SKIP,))
        advice = await self.client.advise(update)
        self._advised = _decision(update), advice.action
        view = update.view.refused_by(update.refused)
        text = self.presenter.coach(view, advice, update.meta.names, update.calls)
        return Hint(text, advice.best.steps, partial(self._play, advice.best.steps))


def _caption(meta: SaveMeta) -> str:
    if not meta.daily:
        return ""
    return deal_name(meta.daily) + ("" if meta.standing == "counted" else ", not counted")


def _decision(update: SeatUpdate) -> Hashable:
    return update.revision, update.view.seat, update.request, update.curtain, update.deciding
