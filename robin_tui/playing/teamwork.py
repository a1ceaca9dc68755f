"""The talk at a live table: calls, suggestions, requests for tokens, and what bots say."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from functools import partial

from engine import Action, EngineError, team
from engine.team.calls import Call, TryCall
from robin_tui.drawing.spans import Block, Line, Span, line
from robin_tui.live import sketch
from robin_tui.live.seat_client import SeatClient
from robin_tui.live.updates import REPLIES, Reply, SeatUpdate
from robin_tui.playing.hints import Proposal
from robin_tui.session.cursor import Option, Steps, TakeBack
from robin_tui.session.frame import Question
from robin_tui.session.presenter import Presenter, TeamTalk
from robin_tui.session.profile import Profile
from robin_tui.storage.settings import Allies
from robin_tui.widgets.controls import Item

ALLIES: dict[Allies, str] = {"own": "On their own", "ask": "Ask me first", "play": "I play them"}
TALK_LINES = 2


class Teamwork:
    def __init__(
        self,
        client: SeatClient,
        profile: Profile,
        presenter: Presenter,
        update: SeatUpdate,
        offer: Callable[[str, list[Item], str], object],
    ) -> None:
        """`offer` opens a menu, given its title, its items and some words."""
        self.client, self.profile, self.presenter = client, profile, presenter
        self.update, self._offer = update, offer
        self.talk: Block = []
        """What was last said."""
        self.sketch: tuple[Action, ...] = ()
        """The steps so far of a move that is to be suggested."""
        self.acting = update.acting
        """The view of the ally who is to act, as it would be after the sketch."""

    @property
    def words(self) -> TeamTalk:
        assert self.presenter.team is not None
        return self.presenter.team

    @property
    def names(self) -> tuple[str, ...]:
        return self.update.meta.names

    @property
    def odds(self) -> bool:
        return self.profile.settings.odds

    def hear(self, update: SeatUpdate) -> None:
        if not self.sketch or update.revision != self.update.revision:
            self.sketch, self.acting = (), update.acting
        self.update = update
        lines = self.words.spoken(update.said, self.names, self.odds) if update.said else []
        said = [line(Span("» ", "good bold"), self.presenter.colour(text)) for text in lines]
        self.talk = ([] if update.moved else self.talk) + said
        del self.talk[:-TALK_LINES]

    def _spoken(self, seat: int, text: str) -> Line:
        return line(Span("» ", "good bold"), self.presenter.colour(f"{self.names[seat]}: {text}"))

    def announcement(self) -> Line:
        """A move that has just been suggested. The smallest prompt has no other room for it."""
        update = self.update
        fresh = any(isinstance(remark.what, TryCall) for remark in update.said)
        if not fresh or not update.suggestion:
            return []
        keys = " y takes it." if update.deciding else ""
        return line(Span("» ", "good bold"), self.presenter.colour(self._suggestion() + keys))

    def _suggestion(self) -> str:
        call = [call for call in self.update.calls if isinstance(call, TryCall)][-1]
        words = self.words.speech(self.update.view, call, self.names, self.odds)
        return f"{self.names[call.seat]}: {words}"

    def calls_to_heed(self) -> Block:
        """The latest of the others' calls that stand, with a suggested move last of all."""
        update = self.update
        calls = [call for call in update.calls if call.seat != update.caller and not update.ahead]
        calls.sort(key=lambda call: isinstance(call, TryCall))
        return [
            self._spoken(call.seat, self.words.speech(update.view, call, self.names, self.odds))
            for call in calls[-TALK_LINES:]
        ]

    # Tabs and menus

    @property
    def state(self) -> Hashable:
        """All that the tabs depend on."""
        return self.update.suggestion, self.can_call, self.sketch

    @property
    def can_call(self) -> bool:
        """Whether there is a call to make or to withdraw."""
        update = self.update
        if update.caller is None or update.ahead:
            return False
        own = any(call.seat == update.caller for call in update.calls)
        return own or bool(team.possible(self.client.callers_view(), update.calls))

    def tabs(self) -> tuple[Option, ...]:
        update, tabs = self.update, []
        if update.deciding and update.suggestion:
            take = partial(self.client.take_suggestion, update)
            tabs.append(Option("Yes, try it", run=take, key="y", about=self._suggestion()))
        if self.can_call:
            about = "Ask your allies for a row, a token, a recruit or their Brawn."
            tabs.append(Option("Call out", run=self.call_out, key="o", about=about))
        return tuple(tabs)

    def call_out(self) -> None:
        update, view = self.update, self.client.callers_view()
        item = partial(self.words.item, view)
        items = [
            Item(item(call, self.names, self.odds), partial(self._try, self.client.call, call))
            for call in team.possible(view, update.calls)
        ]
        items += [
            Item(
                f"Withdraw: {item(call, self.names, False)}",
                partial(self._try, self.client.withdraw, call),
            )
            for call in update.calls
            if call.seat == update.caller
        ]
        self._offer("Call out", [Item("Say nothing", lambda: None), *items], "")

    async def _try(self, act: Callable[[Call], Awaitable[None]], call: Call) -> None:
        """The table may have moved on while the menu was open."""
        try:
            await act(call)
        except EngineError as error:
            self._offer("Too late", [Item("OK", lambda: None)], str(error))

    def menu(self) -> list[Item]:
        meta, items = self.update.meta, []
        if self.update.has_allies:
            others = {way: label for way, label in ALLIES.items() if way != meta.allies}
            labels = {meta.allies: f"{ALLIES[meta.allies]}, as now", **others}
            ways = [
                Item(text, partial(self.client.set_allies, way)) for way, text in labels.items()
            ]
            about = "Who decides for the bots on your team?"
            items.append(
                Item(f"Allies: {ALLIES[meta.allies]}", partial(self._offer, "Allies", ways, about))
            )
        if any(meta.seats[seat].lends for seat in self.client.seats):
            items.append(Item("Ask me again before my tokens are spent", self.client.stop_lending))
        return items

    # Waiting, and being asked

    @property
    def suggesting(self) -> bool:
        """Whether a move that is chosen at this terminal is a suggestion for an ally."""
        update = self.update
        waits = not (update.deciding or update.request or update.automatic)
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
        """Enter on the table while an ally decides."""
        if not self.suggesting:
            return
        assert self.acting is not None and self.update.caller is not None
        if reason := self.acting.why_not(action):
            raise EngineError(reason)
        meant = self.words.meant(self.acting, self.update.caller, action)
        await (self.suggest(meant) if isinstance(meant, tuple) else self.client.call(meant))

    def takes(self, steps: Steps) -> bool:
        """Whether these steps belong to a suggestion. With no sketch, an undo is one's own."""
        own_undo = steps == (TakeBack(),) and not self.sketch
        return self.suggesting and not own_undo

    async def suggest(self, steps: Steps) -> None:
        """Add the steps to the sketch, and call it out as soon as it is a whole move."""
        move, start = self.sketch, self.update.acting
        assert start is not None
        for step in steps:
            move = sketch.without(move, step.step) if isinstance(step, TakeBack) else (*move, step)
        after = sketch.view_after(start, move)
        self.sketch, self.acting = (move, after) if after else ((), start)
        if after is None:
            await self.client.suggest(move)

    def allys_proposal(self) -> Proposal | None:
        if (asked := self.update.proposal) is None:
            return None
        plan = self.words.plan(self.update.view, asked.steps, self.names, self.odds)
        text = f"{plan} Enter agrees, or choose another move."
        return Proposal(
            text, asked.steps, partial(self.client.agree, asked), self.names[asked.seat]
        )

    def request(self, question: Question, wait: Option) -> Question:
        update, request = self.update, self.update.request
        assert request is not None
        asker, owner = self.names[request.seat], self.names[request.owner]
        told = self.words.request(update.view, request.steps, request.owner, self.names, self.odds)
        text = [self.presenter.colour(" ".join(told))]
        if self.is_lender:
            tabs = tuple(
                Option(label, run=partial(self.client.answer, request, r))
                for r, label in REPLIES.items()
            )
            return replace(
                question,
                title=f"{owner}: {asker} asks for your token",
                tabs=tabs,
                text=text,
                urgent=True,
            )
        back: Steps = (TakeBack(),)
        withdraw = [Option("Take it back", steps=back)] if request.seat == update.view.seat else []
        return replace(question, title=f"Asking {owner}", tabs=(wait, *withdraw), text=text)

    @property
    def is_lender(self) -> bool:
        request = self.update.request
        return request is not None and request.owner == self.update.view.seat

    async def advise(self, go_on: Option) -> Proposal:
        """For `h` when it is not this terminal's move. `go_on` is the tab that does nothing."""
        update = self.update
        if update.request and self.is_lender:
            loan = await self.client.advise_loan(update)
            reply: Reply = "yes" if loan.lend else "no"
            answer = partial(self.client.answer, update.request, reply)
            return Proposal(
                self.words.coach_loan(update.view, loan, self.names), (REPLIES[reply],), answer
            )
        text = "There is nothing to decide."
        if update.acting and update.caller is not None and not update.request:
            advice = await self.client.advise_call(update)
            text = self.words.coach_call(self.client.callers_view(), advice, self.names)
            if advice.call:
                return Proposal(text, ("Call out",), partial(self.client.call, advice.call))
        return Proposal(text, (go_on.label,), go_on.run or (lambda: None))
