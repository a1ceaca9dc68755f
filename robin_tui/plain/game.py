"""Playing at a table: the news, then the question, until the game is over or the player leaves."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from engine import EngineError, IllegalActionError
from engine.flow import Steps
from robin_tui.live.seat_client import SeatClient
from robin_tui.live.updates import REPLIES, Reply, Request, SeatUpdate
from robin_tui.plain.console import Item
from robin_tui.plain.narrator import Choices, Seen
from robin_tui.plain.news import News
from robin_tui.plain.prompt import Command, Do, Prompt
from robin_tui.plain.settings import change_settings
from robin_tui.plain.team import Team
from robin_tui.plain.visit import Visit
from robin_tui.session.lessons.tips import Tips
from robin_tui.text.words import listed

__all__ = ["Command", "play"]

CURTAIN_LINES = 60
KEYS = "h gives a hint, which Enter then plays. ? gives help. q quits."


async def play(
    visit: Visit, client: SeatClient, shared: bool = False, extra: Sequence[Command] = ()
) -> SeatUpdate:
    """At a `shared` table the player can type while waiting, and news interrupts the prompt."""
    return await Sitting(visit, client, shared, extra).run()


class Sitting:
    def __init__(
        self, visit: Visit, client: SeatClient, shared: bool, extra: Sequence[Command]
    ) -> None:
        self.visit, self.console, self.client, self.shared = visit, visit.console, client, shared
        self.news = News(visit, client)
        self.team = Team(visit, client, self.news)
        commands = [
            Command("hint", "the expert's advice, which Enter then takes", self._hint, "h"),
            Command("undo", "take a move back", self._undo, "u"),
            *self.team.commands(),
            *extra,
            Command("settings", "change the settings", lambda _: change_settings(visit)),
            Command("leave", "leave the table; the game is kept", self._leave),
        ]
        self.prompt = Prompt(self.console, self.news.update.view.options.game, commands)
        self._tips, self._left = Tips(), False

    async def run(self) -> SeatUpdate:
        self.client.automate()
        if not self.news.update.view.outcome:
            narrator = self.prompt.narrator
            how = f"Type a number, or a move such as {narrator.example}. {KEYS}"
            self.visit.explain(how, narrator.bearings)
            self.news.recap()
        posed: Hashable = ()
        while not (update := self.news.catch_up()).view.outcome and not self._left:
            self.prompt.seen = self._seen(update)
            question = self._question(update)
            if question != "dawn":
                self.client.attend()
            if question is None and not self.shared:
                await self.news.woken.wait()
                continue
            if question != posed:
                await self._pose(update)
                posed = question
            try:
                await self._act(await self.prompt.answer(self.news.woken if self.shared else None))
            except EngineError as error:
                self.console.tell(str(error))
        return update

    def _seen(self, update: SeatUpdate, acting: bool = False) -> Seen:
        view, meta = (acting and update.acting) or update.view, update.meta
        asked = {seat for seat in meta.people if not meta.seats[seat].lends} - {*self.client.seats}
        odds = self.visit.profile.settings.odds
        return Seen(view.refused_by(update.refused), meta.names, odds, frozenset(asked))

    def _question(self, update: SeatUpdate) -> Hashable:
        """What tells one question from the next; None while bots or the table itself move."""
        if update.curtain is not None or update.deciding or update.request:
            return update.curtain, update.revision, update.request, update.proposal, update.deciding
        if self._holds_bots(update):
            return "dawn"
        return (update.waiting_for, update.held) if self.shared and update.waiting_for else None

    def _holds_bots(self, update: SeatUpdate) -> bool:
        """Bots who start a day wait until a lone player has heard the table, and could call."""
        theirs = update.has_allies and update.meta.allies == "own" and update.acting is not None
        return self.news.dawn and theirs and not self.shared

    # Questions

    async def _pose(self, update: SeatUpdate) -> None:
        prompt, names = self.prompt, update.meta.names
        if update.curtain is not None:
            self.console.space(CURTAIN_LINES)
            prompt.forget()
            title = f"Pass the keyboard to {names[update.curtain]}, who then presses Enter."
            lift = Do(self._lift_curtain)
            prompt.pose(
                Choices(title, [Item(f"I am {names[update.curtain]}", lift)]),
                enter=lift,
                quiet=True,
            )
        elif update.request:
            prompt.pose(self._loan(update, update.request))
        elif update.deciding:
            self.console.space()
            prompt.describe()
            await self._tip(update)
            self._decision(update)
        elif self._holds_bots(update):
            prompt.describe()
            go_on = Do(self._go_on)
            items = [Item("Go on", go_on), Item("Make a call", Do(self.team.call))]
            title = f"{names[update.view.to_act or 0]} goes first. Enter goes on."
            prompt.pose(Choices(title, items), self._seen(update, acting=True), go_on)
        else:
            prompt.pose(self._waiting(update), self._seen(update, True) if update.acting else None)

    def _decision(self, update: SeatUpdate) -> None:
        prompt, seen = self.prompt, self.prompt.seen
        own = partial(prompt.narrator.choices, seen)
        if (proposal := update.proposal) and (words := prompt.presenter.team):
            plan = words.plan(update.view, proposal.steps, seen.names, seen.odds)
            agree = Do(partial(self.client.agree, proposal))
            items: list[Item[Any]] = [
                Item("Agree", agree, "yes"),
                Item("Choose another move", own, "no"),
            ]
            title = f"{seen.names[proposal.seat]} proposes: {plan} Enter agrees."
            prompt.pose(Choices(title, items), seen, agree)
        elif len((menu := own()).items) == 1 and isinstance(only := menu.items[0].value, tuple):
            menu.title += " Enter takes the only choice."
            prompt.pose(menu, seen, only)
        else:
            prompt.pose(menu, seen)

    def _loan(self, update: SeatUpdate, request: Request) -> Choices:
        words, names = self.prompt.presenter.team, update.meta.names
        if request.owner in self.client.seats and words:
            lines = words.request(
                update.view, request.steps, request.owner, names, self.prompt.seen.odds
            )
            order = sorted(REPLIES, key=lambda reply: reply == "turn")  # Scripts type 1 to 3.
            replies = [Item(REPLIES[r], self._reply(request, r), r) for r in order]
            return Choices(" ".join(lines), replies)
        mine = request.seat == update.view.seat
        withdraw = [Item("Take the request back", Do(self._undo))] if mine else []
        return Choices(f"{names[request.seat]} asks {names[request.owner]} for a token.", withdraw)

    def _reply(self, request: Request, reply: Reply) -> Do:
        return Do(partial(self.client.answer, request, reply))

    def _waiting(self, update: SeatUpdate) -> Choices:
        if not update.waiting_for:
            return Choices("", [])
        self.prompt.describe()
        people = listed(update.meta.names[seat] for seat in sorted(update.waiting_for))
        held = "Your choice is held until your turn; u takes it back. " if update.held else ""
        suggest = partial(self.prompt.narrator.choices, self._seen(update, acting=True))
        items: list[Item[Any]] = [
            Item("Make a call", Do(self.team.call)),
            Item("Suggest a move", suggest),
        ]
        helps = update.acting and len(update.waiting_for) == 1 and not update.held
        return Choices(f"{held}Waiting for {people}.", items if helps else [])

    async def _tip(self, update: SeatUpdate) -> None:
        if update.meta.tips:
            profile = self.visit.profile
            seen = self._tips.look(update.view, update.revision, profile.progress).tips
            if tip := self._tips.remark:
                self.console.tell(f"Tip: {tip.say}")
                await profile.remember(lambda progress: replace(progress, tips=seen))

    # Answers

    async def _act(self, chosen: Steps | Do | None) -> None:
        update = self.news.update
        if isinstance(chosen, Do):
            await chosen.job()
        elif chosen and update.deciding:
            await self.client.play_all(chosen, update.revision)
        elif chosen:
            await self.client.suggest(chosen)
            self.news.dawn = False

    async def _hint(self, _: str = "") -> None:
        prompt, update, words = self.prompt, self.news.update, self.prompt.presenter.team
        names, request = update.meta.names, update.request
        if update.deciding:
            advice = await self.client.advise(update)
            hint = prompt.presenter.coach(prompt.seen.view, advice, names)
            prompt.enter = advice.best.steps
        elif request and request.owner in self.client.seats and words:
            loan = await self.client.advise_loan(update)
            hint = words.coach_loan(update.view, loan, names)
            prompt.enter = self._reply(request, "yes" if loan.lend else "no")
        elif update.acting and words and not request:
            call = await self.client.advise_call(update)
            hint = words.coach_call(update.view, call, names)
            if call.call is None:
                self.console.tell(hint)
                return
            prompt.enter = Do(partial(self.team.make, call.call, go_on=True))
        else:
            raise IllegalActionError("There is nothing for you to decide just now.")
        self.console.tell(f"Hint: {hint} Enter does so.")

    async def _undo(self, _: str = "") -> None:
        before = self.news.update
        await self.client.undo(before.revision)
        if len(self.news.catch_up().view.log) == len(before.view.log):
            self.console.say("Taken back.")

    async def _lift_curtain(self) -> None:
        self.client.lift_curtain()

    async def _go_on(self) -> None:
        self.news.dawn = False

    async def _leave(self, _: str) -> None:
        self._left = True
