"""The commands for playing as a team: calls, suggestions, the allies and lending."""

from collections.abc import Iterable

from engine import IllegalActionError, View, team
from engine.team.calls import Call
from robin_tui.live.seat_client import SeatClient
from robin_tui.menus.setting_labels import ALLIES
from robin_tui.plain.console import Console, Item
from robin_tui.plain.narrator import Seen, narrator_of
from robin_tui.plain.news import News
from robin_tui.plain.prompt import Command
from robin_tui.plain.visit import Visit
from robin_tui.session.presenter import TeamTalk, presenter_of


class Team:
    def __init__(self, visit: Visit, client: SeatClient, news: News) -> None:
        self._visit, self._console, self._client, self._news = visit, visit.console, client, news

    def commands(self) -> list[Command]:
        """None where there is no team."""
        update = self._news.update
        if not {*team.allies(update.view)} & {*self._client.seats}:
            return []
        return [
            Command("call", "ask something of your allies, or withdraw that", self.call, "c"),
            Command("calls", "the calls that stand, and where an ally is aiming", self._standing),
            Command("accept", "play the move that an ally has suggested", self._accept),
            Command(
                "allies", "let the bots play alone, ask you first, or leave it to you", self._allies
            ),
            Command("lending", "be asked again before your tokens are spent", self._stop_lending),
        ]

    def _seen(self) -> Seen:
        names = self._news.update.meta.names
        return Seen(self._client.callers_view(), names, self._visit.profile.settings.odds)

    async def call(self, rest: str = "") -> None:
        seen, standing = self._seen(), self._news.update.calls
        own = [call for call in standing if call.seat == seen.view.seat]
        possible = team.possible(seen.view, standing)
        if not possible and not own:
            raise IllegalActionError("There is nothing to call just now.")
        call = await choose_call(self._console, seen, possible, own, rest)
        if call in own:
            await self._client.withdraw(call)
            self._console.say("Withdrawn.")
        elif call:
            await self.make(call)
        else:
            self._console.say("No call was made.")

    async def make(self, call: Call, go_on: bool = False) -> None:
        await self._client.call(call)
        self._news.dawn = self._news.dawn and not go_on

    async def _standing(self, _: str) -> None:
        update, (view, names, odds, _asked) = self._news.update, self._seen()
        words = _words(view)
        lines = [f"{names[c.seat]}: {words.item(view, c, names, odds)}." for c in update.calls]
        if update.aim and update.acting and view.to_act is not None:
            plan = words.plan(update.acting, update.aim, names, odds)
            lines.append(f"{names[view.to_act]} is looking at: {plan}")
        self._console.tell(*lines or ["No call stands."])

    async def _accept(self, _: str) -> None:
        await self._client.take_suggestion(self._news.update)

    async def _allies(self, rest: str) -> None:
        update = self._news.update
        if not update.has_allies:
            raise IllegalActionError("No bot is on your team.")
        items = [Item(label, mode, mode) for mode, label in ALLIES.items()]
        typed = next((item.value for item in items if item.word == rest.lower()), None)
        title = f"Allies, now: {ALLIES[update.meta.allies]}."
        if mode := typed or await self._console.choose(title, items):
            await self._client.set_allies(mode)
            self._console.say(f"Allies: {ALLIES[mode]}.")

    async def _stop_lending(self, _: str) -> None:
        await self._client.stop_lending()
        self._console.say("You will be asked before your tokens are spent.")


def _words(view: View) -> TeamTalk:
    words = presenter_of(view.options.game).team
    assert words is not None
    return words


async def choose_call(
    console: Console, seen: Seen, calls: Iterable[Call], own: Iterable[Call] = (), typed: str = ""
) -> Call | None:
    """A kind of call and then one of it, or at once the one that the typed words fit."""
    words, heading_of = _words(seen.view), narrator_of(seen.view.options.game).call_heading
    kinds: dict[str, list[Item[Call]]] = {}
    wanted = typed.lower().split()
    for call, heading in [*((c, heading_of(c)) for c in calls), *((c, "Withdraw") for c in own)]:
        text = words.item(seen.view, call, seen.names, seen.odds)
        text = f"Withdraw: {text}" if heading == "Withdraw" else text
        if all(any(part.startswith(w) for part in text.lower().split()) for w in wanted):
            kinds.setdefault(heading, []).append(Item(text, call))
    found = [item for items in kinds.values() for item in items]
    if not found:
        raise IllegalActionError(
            "No call that you can make has those words. Type call for them all."
        )
    if wanted and len(found) == 1:
        return found[0].value
    if len(kinds) == 1 or len(found) <= 4:
        return await console.choose("Which call? b goes back.", found)
    headings = [Item(heading, items) for heading, items in kinds.items()]
    while kind := await console.choose("What kind of call? b goes back.", headings):
        if chosen := await console.choose("Which call?", kind):
            return chosen
    return None
