"""A live game in sentences."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from robin_tui.deals.catalogue import game_name
from robin_tui.drawing.spans import text_of
from robin_tui.menus.settings import SettingsForm
from robin_tui.plain import news
from robin_tui.plain.command_line import Command, Do, progress
from robin_tui.plain.console import Item
from robin_tui.plain.narrator import Choices
from robin_tui.plain.sitting import Sitting
from robin_tui.session.company import Company
from robin_tui.session.dialogs import Menu
from robin_tui.session.frame import Frame, Question, Scene
from robin_tui.session.options import Next
from robin_tui.session.playing.play_session import PlaySession
from robin_tui.session.playing.skipping import SKIP
from robin_tui.text.words import capital, listed, percent

CURTAIN_LINES = 60
RECAP_LINES = 3
MOST_NEWS = 100
LAST_AT_THE_END = {"next": 1, "leave": 2}
"""The suggested game is not always there, and a 1 too many should not start it."""
TALK = ("plan", "call")
NOTABLE = 0.1
"""The change in the chance to win that is told even with the Brief setting."""
KEYS = "h gives a hint, which Enter then plays. brief halves the words. ? gives help. q quits."
BRIEF = "Brief is on. full tells the last news in full, t the table and m the menu."
SHARED = "Here you can also type say and some words, or table for the seats and who is missed."


class GameSitting(Sitting[PlaySession]):
    _last_line = ""
    """Of the news, unless the player has been asked something since."""
    _told_the_end = False
    _turn: Hashable = None
    """The one in which the chance to win was last told."""
    _told_chance: float | None = None
    _asked: int | None = None
    """The seat that was last asked for a move."""
    _in_full: Sequence[str] = ()
    """The last news, as it is told without the Brief setting."""
    _news_is_old = False
    """The player has been asked something since."""

    @property
    def _brief(self) -> bool:
        return self.session.profile.settings.brief

    async def begin(self) -> None:
        view = self.session.update.view
        meta = self.session.update.meta
        if self.session.company:
            self.console.say(SHARED)
        else:
            self.console.say(f"{game_name(view.options, meta.daily)}.")
        if view.outcome:
            return
        if self._brief:
            self.visit.explain(BRIEF)
            self.console.tell(progress(view) if view.log else "")
            self._in_full = self.narrator.story(None, view.log, meta.names)[-RECAP_LINES:]
        else:
            how = f"Type a number, or a move such as {self.narrator.example}. {KEYS}"
            self.visit.explain(how, self.narrator.bearings)
            recap = self.narrator.story(None, view.log, meta.names)[-RECAP_LINES:]
            self.console.tell(progress(view) if view.log else "", *recap)

    def tell_news(self, frame: Frame) -> None:
        session = self.session
        self.line.brief = self._brief
        while session.news:
            before, update = session.news.pop(0)
            lines = news.lines(before, update, session, self.narrator)
            self._keep_in_full(lines)
            if self._brief:
                lines = news.lines(before, update, session, self.narrator, brief=True)
            for line in lines:
                self.console.tell("And again." if line == self._last_line else line)
                self._last_line = line
            if before.request != update.request:
                self.posed = ()  # A bot that has thought again may ask for the very same token.
        if session.update.deciding or session.update.request:
            self._last_line = ""
        if session.ending and not self._told_the_end:
            self._told_the_end = True
            self.console.tell(*session.ending.report.lines())
            self.console.say(
                "" if session.update.meta.daily else f"Seed {session.ending.game.seed}"
            )

    def _keep_in_full(self, lines: list[str]) -> None:
        if lines and self._news_is_old:
            self._in_full = ()
            self._news_is_old = False
        self._in_full = [*self._in_full, *lines][-MOST_NEWS:]

    def is_over(self) -> bool:
        return self.session.ending is not None

    def undo_is_news(self) -> bool:
        session = self.session
        return any(news.taken_back(before, update, session) for before, update in session.news)

    def scene(self, frame: Frame) -> Scene:
        """Look-ups are about the player's own seat, even while they suggest a move to an ally."""
        return Scene(self.session.update.view.refused_by(frame.seating.refused), frame.seating)

    def key(self, frame: Frame) -> Hashable:
        update = self.session.update
        kind = frame.question.kind
        if kind in ("wait", "suggest"):
            return (update.waiting_for, update.held) if self.session.company else None
        if kind in ("dawn", "over"):
            return kind
        return (
            kind,
            update.revision,
            update.curtain,
            update.request,
            update.proposal,
            update.planned,
        )

    # Questions

    async def prepare(self, frame: Frame) -> None:
        """The chance to win is told once in each of the player's turns."""
        self._news_is_old = frame.question.kind not in ("wait", "suggest")
        if self._brief and frame.question.kind != "curtain":
            self.visit.explain(*self.narrator.brief.rules(frame.view))
        turn = self.session.presenter.chapter(frame.view)
        if frame.question.kind == "move" and turn != self._turn:
            self._turn = turn
            chance = await self.session.chance.now()
            if chance is not None and self._is_worth_telling(chance):
                self._tell_figure(chance)

    def _is_worth_telling(self, chance: float) -> bool:
        if not self._brief or self._told_chance is None:
            return True
        return abs(chance - self._told_chance) >= NOTABLE

    def _tell_figure(self, chance: float) -> None:
        self._told_chance = chance
        self.console.tell(f"Chance to win {percent(chance)}.")

    def pose(self, frame: Frame) -> None:
        question = frame.question
        mover = super().scene(frame)
        items = self.items(o for o in question.options if o.id not in (SKIP, "table"))
        match question.kind:
            case "curtain":
                self.console.space(CURTAIN_LINES)
                self.line.forget()
                menu = Choices(f"{question.title}, who then presses Enter.", items)
                self.line.pose(menu, enter=items[0].value, quiet=True)
            case "loan":
                self.line.describe()
                self.line.pose(Choices(text_of(question.text[-1]), items), self._ally(frame))
            case "move":
                self.console.space()
                self.line.describe()
                if frame.explanation:
                    self.console.tell(f"Tip: {frame.explanation.say}")
                self._pose_move(question, mover)
            case "dawn":
                self.line.describe()
                menu = Choices(f"{question.title}. Enter goes on.", items)
                self.line.pose(menu, mover, items[0].value, quiet=self._brief)
            case "over":
                items.sort(key=lambda item: LAST_AT_THE_END.get(item.word, 0))
                self.line.pose(
                    Choices("What now?", [self._explained(item, question) for item in items])
                )
            case _:
                self._pose_wait(question, mover)

    def _ally(self, frame: Frame) -> Scene | None:
        """The table of the ally to whom a typed move would be suggested."""
        team = self.session.team
        if not team.acting or not team.suggesting:
            return None
        return Scene(team.acting.refused_by(frame.seating.refused), frame.seating)

    def _explained(self, item: Item[Do], question: Question) -> Item[Do]:
        if item.word != "next":
            return item
        return item._replace(text=f"{item.text}: {question.options[0].about}")

    def _pose_move(self, question: Question, mover: Scene) -> None:
        own = partial(self.narrator.choices, mover)
        if (proposal := question.hint) and proposal.lead != "Hint":
            agree = Do(partial(self.session.attempt, proposal.accept))
            items: list[Item[Any]] = [
                Item("Agree", agree, "yes"),
                Item("Choose another move", own, "no"),
            ]
            self.line.pose(
                Choices(f"{proposal.lead} proposes: {proposal.text}", items), mover, agree
            )
            return
        menu = own()
        if len(menu.items) == 1 and isinstance(menu.items[0].value, tuple):
            (only,) = menu.items
            menu.title += " Enter takes the only choice."
            menu.short_title = f"Enter: {only.short or only.text}."
            self.line.pose(menu, mover, only.value, quiet=self._brief)
            return
        seat = mover.view.to_act
        if seat == self._asked:
            title = menu.short_title or menu.title
            menu.short_title = capital(title.removeprefix(f"{mover.names[seat]}: "))
        self._asked = seat
        self.line.pose(menu, mover)

    def _pose_wait(self, question: Question, mover: Scene) -> None:
        update = self.session.update
        suggests = question.kind == "suggest"
        menu = Choices("", [])
        if update.waiting_for:
            self.line.describe()
            people = listed(update.meta.names[seat] for seat in sorted(update.waiting_for))
            held = "Your choice is held until your turn; u takes it back. " if update.held else ""
            items: list[Item[Any]] = []
            if suggests and len(update.waiting_for) == 1 and not update.held:
                items += self.items(option for option in question.options if option.id in TALK)
                items.append(Item("Suggest a move", partial(self.narrator.choices, mover)))
            menu = Choices(f"{held}Waiting for {people}.", items)
        self.line.pose(menu, mover if suggests else None)

    # Commands

    def commands(self) -> list[Command]:
        session = self.session
        commands = super().commands()
        commands += [self.command(o) for o in session.offered() if o.about and o.id != "table"]
        if session.profile.settings.odds:
            commands.append(Command("chance", "Your chance to win.", self._tell_chance))
        if session.update.caller is not None:
            about = "The calls that stand, and where an ally is aiming."
            commands.append(Command("calls", about, self._tell_calls))
        if company := session.company:
            about = "The seats, the table's code, nudges and stand-ins."
            commands.append(Command("table", about, partial(self._table_menu, company)))
        commands.append(Command("brief", "Half the words, or all of them again.", self._set_brief))
        if self._brief:
            commands.append(Command("full", "The last news in full.", self._tell_in_full))
        return [*commands, Command("settings", "Change a setting.", self._settings)]

    async def _tell_chance(self, _: str) -> None:
        chance = await self.session.chance.now()
        if chance is None:
            self.console.say("There is no chance to tell just now.")
        else:
            self._tell_figure(chance)

    async def _set_brief(self, typed: str) -> None:
        brief = {"on": True, "off": False}.get(typed.strip().lower(), not self._brief)
        await self.session.profile.change(brief=brief)
        self.line.forget()
        self.console.say(BRIEF if brief else "Brief is off.")

    async def _tell_in_full(self, _: str) -> None:
        self.console.tell(*self._in_full or ["There has been no news."])

    async def _tell_calls(self, _: str) -> None:
        self.console.tell(*news.standing_calls(self.session) or ["No call stands."])

    async def _settings(self, _: str) -> Next:
        self.posed = ()
        return SettingsForm(self.session.profile, self.session)

    async def _table_menu(self, company: Company, _: str) -> Next:
        self.posed = ()
        return Menu("The table", company.menu(), company.describe())
