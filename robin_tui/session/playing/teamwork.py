"""The talk at a live table: calls, suggestions, the allies, and what bots say."""

from collections.abc import Awaitable, Callable, Hashable
from functools import partial

from engine import Action, IllegalActionError, StaleMoveError, team
from engine.team.calls import Call, PlanCall, TryCall
from robin_tui.deals.seating import ALLIES, Allies
from robin_tui.drawing.spans import Block, Line, Span, line
from robin_tui.live import sketch
from robin_tui.live.seat_client import SeatClient
from robin_tui.live.updates import Reply, SeatUpdate
from robin_tui.session.dialogs import Done, Menu
from robin_tui.session.frame import Hint, Note, Question
from robin_tui.session.options import Job, Next, Option, StepsOrUndos, TakeBack
from robin_tui.session.planning.desk import ABOUT, Desk, can_plan
from robin_tui.session.playing.skipping import SKIP
from robin_tui.session.presenter import TeamTalk
from robin_tui.session.profile import Profile

TALK_LINES = 2


class Teamwork:
    def __init__(
        self,
        client: SeatClient,
        profile: Profile,
        update: SeatUpdate,
        attempt: Callable[[Job], Awaitable[Next | None]],
        play: Callable[[StepsOrUndos], Awaitable[None]],
    ) -> None:
        """`attempt` and `play` are the session's. The table may move on while a menu is open."""
        self.client = client
        self.presenter = profile.presenter_of(update.view.options.game)
        self.update = update
        self.talk: Block = []
        """What was last said."""
        self.sketch: tuple[Action, ...] = ()
        """The steps so far of a move that is to be suggested."""
        self.acting = update.acting
        """The view of the ally who is to act, as it would be after the sketch."""
        self._profile = profile
        self._attempt = attempt
        self._play = play
        self._unsent: list[PlanCall] = []
        self._dawn = False
        """The day has begun, and nobody has moved since."""

    @property
    def words(self) -> TeamTalk:
        assert self.presenter.team is not None
        return self.presenter.team

    @property
    def names(self) -> tuple[str, ...]:
        return self.update.meta.names

    @property
    def odds(self) -> bool:
        return self._profile.settings.odds

    # What is said

    def hear(self, update: SeatUpdate) -> None:
        if not self.sketch or update.revision != self.update.revision:
            self.sketch = ()
            self.acting = update.acting
        self.update = update
        if update.moved and self.presenter.team:
            self.talk = []
            self._dawn = any(event.kind in self.words.dawn for event in update.view.events)
        if update.said:
            lines = self.words.spoken(update.said, self.names, self.odds)
            self.talk = [*self.talk, *map(self._quoted, lines)][-TALK_LINES:]

    def _quoted(self, text: str) -> Line:
        return line(Span("» ", "good bold"), self.presenter.colour(text))

    def _speech(self, call: Call) -> str:
        words = self.words.speech(self.update.view, call, self.names, self.odds)
        return f"{self.names[call.seat]}: {words}"

    def _suggestion(self) -> str:
        update = self.update
        if tries := [call for call in update.calls if isinstance(call, TryCall)]:
            return self._speech(tries[-1])
        move = self.words.plan(update.view, update.suggestion, self.names, self.odds)
        return f"The plan: {move}"

    def announcement(self) -> Note | None:
        """A move that has just been suggested. The smallest prompt has no other room for it."""
        update = self.update
        fresh = any(isinstance(remark.what, TryCall) for remark in update.said)
        if not fresh or not update.suggestion:
            return None
        return Note(self._suggestion() + (" y takes it." if update.deciding else ""), "speech")

    def calls_to_heed(self) -> Block:
        """The latest of the others' calls that stand, with a suggested move last of all."""
        update = self.update
        calls = [call for call in update.calls if call.seat != update.caller and not update.ahead]
        calls.sort(key=lambda call: isinstance(call, TryCall))
        said = [self._speech(call) for call in calls if not isinstance(call, PlanCall)]
        for call in update.calls:
            if isinstance(call, PlanCall):
                said += self.words.plan_asks(update.view, call, self.names)
        return [self._quoted(text) for text in said[-TALK_LINES:]]

    # Options and menus

    @property
    def state(self) -> Hashable:
        """All that the options depend on."""
        return self.update.suggestion, self.can_call, self.can_plan, self.sketch

    @property
    def can_call(self) -> bool:
        """Whether there is a call to make or to withdraw."""
        update = self.update
        if update.caller is None or update.ahead:
            return False
        own = any(call.seat == update.caller for call in update.calls)
        return own or bool(team.possible(self.client.callers_view(), update.calls))

    @property
    def can_plan(self) -> bool:
        return self.update.caller is not None and can_plan(self.client.callers_view())

    def options(self) -> tuple[Option, ...]:
        options = []
        if self.update.deciding and self.update.suggestion:
            options.append(self._accept_option())
        if self.can_plan:
            options.append(self._plan_option())
        if self.can_call:
            options.append(self._call_option())
        return tuple(options)

    def menu(self) -> list[Option]:
        options = []
        if self.update.has_allies:
            options.append(self._allies_option())
        if self._always_lends:
            options.append(self._lending_option())
        return options

    def commands(self) -> list[Option]:
        """All that a member of the team can ask for by name. What does not apply says why."""
        if self.update.caller is None:
            return []
        return [
            self._accept_option(),
            self._plan_option(),
            self._call_option(),
            self._allies_option(),
            self._lending_option(),
        ]

    def _accept_option(self) -> Option:
        about = "Play the move that an ally has suggested."
        if self.update.suggestion:
            about = self._suggestion()
        accept = partial(self._accept, self.update)
        return Option("Yes, try it", id="accept", job=accept, key="y", about=about)

    async def _accept(self, update: SeatUpdate) -> None:
        if not update.suggestion or not update.deciding:
            raise IllegalActionError("Nobody has suggested a move.")
        if update.revision != self.update.revision:
            raise StaleMoveError("The table has changed since that move was suggested.")
        await self._play(update.suggestion)

    def _plan_option(self) -> Option:
        return Option("Plan the day", id="plan", job=self._plan, key="p", about=ABOUT)

    def _plan(self) -> Next:
        from robin_tui.session.planning.plan_session import PlanSession

        if not self.can_plan:
            raise IllegalActionError("There are no attacks to plan just now.")
        client = self.client
        desk = Desk(
            self.update.meta.seats,
            client.callers_view,
            lambda: client.game.meta.calls,
            self._call_and_go_on,
            client.withdraw,
            client.advise_plan,
            lambda changed: client.game.store.subscribe(None, lambda _: changed()),
            unsent=self._unsent,
        )
        return PlanSession(self._profile, desk)

    def _call_option(self) -> Option:
        about = "Offer your allies a token, or ask them for a recruit."
        return Option("Call out", id="call", job=self._calls, key="o", about=about)

    def _calls(self) -> Menu:
        if not self.can_call:
            raise IllegalActionError("There is nothing to call just now.")
        view = self.client.callers_view()
        options = []
        for call in team.possible(view, self.update.calls):
            label = self.words.item(view, call, self.names, self.odds)
            job = partial(self._attempt, partial(self.client.call, call))
            options.append(Option(label, job=job, group=self.words.heading(call)))
        for call in self.update.calls:
            if call.seat == self.update.caller:
                label = f"Withdraw: {self.words.item(view, call, self.names, False)}"
                job = partial(self._attempt, partial(self._withdraw, call))
                options.append(Option(label, job=job, group="Withdraw"))
        return Menu("Call out", options, back="Say nothing", unanswered="No call was made.")

    async def _withdraw(self, call: Call) -> Done:
        await self.client.withdraw(call)
        return Done("Withdrawn.")

    def _allies_option(self) -> Option:
        label = f"Allies: {ALLIES[self.update.meta.allies]}"
        about = "Let the bots play alone, ask you first, or leave it to you."
        return Option(label, id="allies", job=self._allies_menu, about=about)

    def _allies_menu(self) -> Menu:
        if not self.update.has_allies:
            raise IllegalActionError("No bot is on your team.")
        now = self.update.meta.allies
        labels = ALLIES | {now: f"{ALLIES[now]}, as now"}
        options = [
            Option(label, id=way, job=partial(self._set_allies, way))
            for way, label in labels.items()
        ]
        text = "Who decides for the bots on your team?"
        return Menu("Allies", options, text, back="Back", unanswered="Nothing was changed.")

    async def _set_allies(self, way: Allies) -> Done:
        await self.client.set_allies(way)
        return Done(f"Allies: {ALLIES[way]}.")

    @property
    def _always_lends(self) -> bool:
        return any(self.update.meta.seats[seat].lends for seat in self.client.seats)

    def _lending_option(self) -> Option:
        label = "Ask me again before my tokens are spent"
        about = "Be asked again before your tokens are spent."
        return Option(label, id="lending", job=self._stop_lending, about=about)

    async def _stop_lending(self) -> Done:
        if self._always_lends:
            await self.client.stop_lending()
        return Done("You will be asked before your tokens are spent.")

    # Waiting for an ally

    @property
    def bots_begin_the_day(self) -> bool:
        update = self.update
        if not self._dawn or update.deciding or update.request or update.curtain is not None:
            return False
        return update.has_allies and update.meta.allies == "own" and update.acting is not None

    def dawn(self) -> Question:
        title = f"{self.names[self.update.view.to_act or 0]} goes first"
        go_on = Option("Go on", id="go", job=self._end_dawn)
        text = [line("Plan the day first, if you like.", role="dim")] if self.can_plan else []
        return Question(None, title, "dawn", (go_on, *self.options()), text)

    def _end_dawn(self) -> None:
        self._dawn = False

    @property
    def suggesting(self) -> bool:
        """Whether a move that is chosen at this terminal is a suggestion for an ally."""
        update = self.update
        waits = not (update.deciding or update.automatic)
        choice = self.acting is not None and (len(self.acting.legal) > 1 or bool(self.sketch))
        return waits and choice and update.caller is not None

    def title(self, question: str) -> str:
        """The ally's question, with what this player can do about it."""
        if not self.suggesting or self.update.held:
            return question
        if self.sketch:
            return f"{question} · your suggestion"
        assert self.acting is not None and self.update.caller is not None
        meant = self.words.meant(self.acting, self.update.caller, self.acting.legal[0])
        task = "pick a move to suggest" if isinstance(meant, tuple) else "pick one to call for"
        return f"{question} · {task}"

    async def point_at(self, action: Action) -> None:
        """Choosing something on the table while an ally decides."""
        if not self.suggesting:
            return
        assert self.acting is not None and self.update.caller is not None
        if reason := self.acting.why_not(action):
            raise IllegalActionError(reason)
        meant = self.words.meant(self.acting, self.update.caller, action)
        if isinstance(meant, tuple):
            await self.suggest(meant)
        else:
            await self.client.call(meant)

    def takes(self, steps: StepsOrUndos) -> bool:
        """Whether these steps belong to a suggestion. With no sketch, an undo is one's own."""
        own_undo = steps == (TakeBack(),) and not self.sketch
        return self.suggesting and not own_undo

    async def suggest(self, steps: StepsOrUndos, whole: bool = False) -> None:
        """Add the steps to the sketch, and call it out as soon as it is a `whole` move."""
        start = self.update.acting
        assert start is not None
        move = self.sketch
        for step in steps:
            move = sketch.without(move, step.step) if isinstance(step, TakeBack) else (*move, step)
        after = sketch.view_after(start, move)
        if after and not whole:
            self.sketch = move
            self.acting = after
        else:
            self.sketch = ()
            self.acting = start
            await self.client.suggest(move)
            self._end_dawn()

    # Advice

    def allys_proposal(self) -> Hint | None:
        if (asked := self.update.proposal) is None:
            return self._plans_proposal()
        plan = self.words.plan(self.update.view, asked.steps, self.names, self.odds)
        text = f"{plan} Enter agrees, or choose another move."
        return Hint(text, asked.steps, partial(self.client.agree, asked), self.names[asked.seat])

    def _plans_proposal(self) -> Hint | None:
        update = self.update
        if not (steps := update.planned) or steps != update.suggestion:
            return None
        move = self.words.plan(update.view, steps, self.names, self.odds)
        text = f"{move} Enter agrees, or choose another move."
        return Hint(text, steps, partial(self._accept, update), "The plan")

    @property
    def is_lender(self) -> bool:
        request = self.update.request
        return request is not None and request.owner == self.update.view.seat

    async def advise(self) -> Hint | None:
        """On a loan or a call, for when it is not this terminal's move."""
        update = self.update
        if update.request and self.is_lender:
            loan = await self.client.advise_loan(update)
            reply: Reply = "yes" if loan.lend else "no"
            text = self.words.coach_loan(update.view, loan, self.names)
            return Hint(text, (reply,), partial(self.client.answer, update.request, reply))
        if update.request or not update.acting or update.caller is None:
            return None
        advice = await self.client.advise_call(update)
        text = self.words.coach_call(self.client.callers_view(), advice, self.names)
        if advice.call is None:
            return Hint(text, (SKIP,))
        return Hint(text, ("call",), partial(self._call_and_go_on, advice.call))

    async def _call_and_go_on(self, call: Call) -> None:
        await self.client.call(call)
        self._end_dawn()
