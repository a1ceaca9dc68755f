"""Playing at a table by numbered choices."""

import asyncio
from contextlib import suppress

from engine import Action, EngineError, MalformedActionError
from engine.game import rules_of
from robin_tui.drawing.spans import text_of
from robin_tui.errors import RobinError
from robin_tui.live.game import LiveGame
from robin_tui.live.launcher import Launcher, daily_result
from robin_tui.live.seat_client import Reply, SeatClient, SeatUpdate
from robin_tui.plain.lines import chosen, hear, say
from robin_tui.presenter import Scene, presenter_of
from robin_tui.screens import asking
from robin_tui.terminal.crash import apologise

CURTAIN_LINES = 60
RECAP = 3
REPLIES: dict[Reply, str] = {"yes": "Lend it", "always": "Always lend", "no": "Refuse"}
COMMANDS = (
    "Type a number. h: hint, which Enter then plays. u: undo. t: the table. ?: more. q: quit."
)


def play_plainly(tables: Launcher, table: LiveGame) -> int:
    async def sit() -> SeatClient:
        return table.sit(table.meta.people)

    table.pace = "instant"
    settings, problem = tables.storage.load_settings()
    if problem:
        say(f"{problem} The defaults are in use.")
    with asyncio.Runner() as runner:
        client = runner.run(sit())
        try:
            with suppress(KeyboardInterrupt):
                PlainGame(tables, client, runner, settings.odds).play()
        except OSError:  # Nobody is reading any more.
            raise
        except Exception as error:
            apologise(error, client.save_path, tables.storage.reports)
            return 1
        finally:
            problem = runner.run(client.leave())
    if problem:
        raise RobinError(f"The latest moves were not saved. {problem}")
    say(f"Saved in {client.save_path}")
    return 0


class PlainGame:
    """The event loop runs only while a move is made, so reading a line may block."""

    def __init__(
        self, tables: Launcher, client: SeatClient, runner: asyncio.Runner, odds: bool
    ) -> None:
        self.tables, self.client, self.run = tables, client, runner.run
        self.news: SeatUpdate = client.collect()[-1]
        self.presenter = presenter_of(self.news.view.options.game)
        self.odds = odds
        self._described: list[str] = []

    def play(self) -> None:
        say(COMMANDS, *self.presenter.story(self.news.view.log, self.news.meta.names, RECAP))
        say(*filter(None, [self.client.remark]))
        while True:
            self.run(self._until_needed())
            if self.news.view.outcome:
                self._finish()
                return
            if not (self._curtain() if self.news.curtain is not None else self._decide()):
                return

    async def _until_needed(self) -> None:
        woken = asyncio.Event()
        self.client.wake = woken.set
        while True:
            woken.clear()
            for news in self.client.collect():
                if news.moved:
                    say(*self.presenter.story(news.view.events, news.meta.names))
                if news.warning != self.news.warning:
                    say(f"Not saved, still trying: {news.warning}" if news.warning else "Saved.")
                self.news = news
            self.client.attend()
            if self.news.needed is None or self.news.needed in self.client.seats:
                return
            await woken.wait()

    def _curtain(self) -> bool:
        say("\n" * CURTAIN_LINES, f"{asking.title(self.presenter, self.news)}.")
        self._described = []
        if hear("Then press Enter: ") in (None, "q"):
            return False
        self.client.lift_curtain()
        return True

    def _describe(self, again: bool = False) -> None:
        """Only what has changed, so that a screen reader does not repeat the whole table."""
        lines = self.presenter.describe(self.news.view, self.news.meta.names)
        say(*(text for text in lines if again or text not in self._described))
        self._described = lines

    def _choices(self) -> list[tuple[Action | Reply, str]]:
        view, names = self.news.view, self.news.meta.names
        if self.news.request:
            say(asking.options(self.presenter, self.news)[0][0].about)
            return list(REPLIES.items())
        choices: list[tuple[Action | Reply, str]] = []
        for action in view.legal:
            stakes = self.presenter.consequence(view, action, names, self.odds)
            text = self.presenter.label(view, action, names) + f": {stakes}" * bool(stakes)
            choices.append(
                (action, f"{text}. {self.presenter.caution(view, action, names)}".strip())
            )
        return choices

    def _decide(self) -> bool:
        """Ask until something changes. False if the player has left."""
        say("")
        self._describe()
        say(asking.title(self.presenter, self.news))
        choices, hinted = self._choices(), None
        say(*(f"{number}. {text}" for number, (_, text) in enumerate(choices, 1)))
        while (answer := hear("> ")) is not None and answer.lower() not in ("q", "quit"):
            index = chosen(answer, len(choices))
            choice = choices[index][0] if index is not None else None if answer else hinted
            try:
                if answer.lower() in ("h", "hint"):
                    hinted = self._hint()
                elif answer.lower() in ("u", "undo"):
                    self.run(self.client.undo(self.news.revision))
                    say("Taken back.")
                    return True
                elif choice or not self._look_up(answer.lower()):
                    self._make(choice or rules_of(self.news.view.options.game).action(answer))
                    return True
            except MalformedActionError:
                say(f"That is none of the choices: type a number from 1 to {len(choices)}, or ?.")
            except EngineError as error:
                say(str(error))
        return False

    def _make(self, choice: Action | Reply) -> None:
        if isinstance(choice, Action):
            self.run(self.client.play(choice, self.news.revision))
        elif self.news.request:
            self.run(self.client.answer(self.news.request, choice))

    def _hint(self) -> Action | Reply:
        if self.news.request:
            say("Enter lends it.")
            return "yes"
        advice, view, names = (
            self.run(self.client.advise(self.news)),
            self.news.view,
            self.news.meta.names,
        )
        say(f"Hint: {self.presenter.coach(view, advice, names)}")
        say(f"Enter plays: {self.presenter.label(view, advice.action, names)}.")
        return advice.action

    def _look_up(self, word: str) -> bool:
        view, label = self.news.view, self.news.meta
        sheets = {sheet.key: sheet for sheet in self.presenter.sheets(Scene(view, label.seats))}
        if word in ("?", "help"):
            more = " ".join(f"{key}: {sheet.title}." for key, sheet in sheets.items())
            say(
                ": ".join(self.presenter.rule(view)),
                COMMANDS,
                f"r: all the rules. l: the log. {more}",
            )
        elif word == "t":
            self._describe(again=True)
        elif word == "r":
            say(*(f"{title}: {text}" for title, text in self.presenter.rules))
        elif word == "l":
            say(*self.presenter.story(view.log, label.names))
        elif word in sheets:
            say(*(text_of(row).rstrip() for row in sheets[word].paint(0)))
        else:
            return False
        return True

    def _finish(self) -> None:
        view, label = self.news.view, self.news.meta
        say(*self.presenter.verdict(view, label.names))
        if game := self.client.finished_game():
            say(daily_result(view, label) or f"Seed {game.seed}")
        try:
            self.tables.enter_result(view, label, self.client.seats)
        except RobinError as error:
            say(str(error))
