"""How a game ended, and what to do next."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from robin_tui.deals.catalogue import game_name, option_words
from robin_tui.screens.game import GameScreen
from robin_tui.session.base import Session
from robin_tui.session.frame import Frame
from robin_tui.session.options import Option
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.prompt import Prompt
from robin_tui.widgets.scenery import Scenery
from robin_tui.widgets.scorecard import Facts, Headline, Passage


class EndingScreen(GameScreen):
    BINDINGS = [
        Binding("i", "read", show=False),
        Binding("n", "choose('next')", "Next game", key_display="n"),
        Binding("r", "choose('review')", "Review", key_display="r"),
        Binding("p", "copy", "Pass on", key_display="p", tooltip="Copy the line to pass on"),
        Binding("q", "leave", "Leave", key_display="q"),
    ]

    def __init__(
        self,
        session: Session,
        frame: Frame,
        landscape: str,
        standings: Passage,
        epilogue: Passage | None = None,
    ) -> None:
        """Each game has its own `standings`, and a function of `drawing.landscapes` by name."""
        super().__init__(session, frame)
        self._landscape = landscape
        self._standings = standings
        self._epilogue = epilogue

    def compose(self) -> ComposeResult:
        table = (GameScreen.view, GameScreen.seating)
        options = self.view.options
        title = ", ".join(option_words(options)) if options.ballad else game_name(options)
        yield Heading(title, self.seating.caption)
        with Vertical(id="scorecard"):
            yield Scenery(self._landscape)
            yield Headline(self.presenter).data_bind(*table)
            if self._epilogue is not None:
                yield self._epilogue.data_bind(*table)
            yield Facts(self.presenter).data_bind(*table)
            yield self._standings.data_bind(*table)
        yield Prompt(self.presenter, classes="brief").data_bind(
            *table, GameScreen.aim, GameScreen.question
        )
        yield from self.footer()

    @property
    def tabs(self) -> tuple[Option, ...]:
        """Nothing is selected at first, so that an Enter too many does not sweep it away."""
        offers = (f"n: {o.label}. {o.about}" for o in self.question.options if o.id == "next")
        return Option(about=next(offers, "Choose below.")), *super().tabs

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "copy":
            return bool(self.seating.report and self.seating.report.to_pass_on)
        return action not in ("hint", "undo", "back") and super().check_action(action, parameters)

    def action_move(self, down: int, right: int) -> None:
        """A small window may not show the whole scorecard."""
        scorecard = self.query_one("#scorecard")
        if down and scorecard.max_scroll_y:
            scorecard.scroll_relative(y=2 * down, animate=False, immediate=True)
        else:
            super().action_move(down, right)

    def action_copy(self) -> None:
        """Not every terminal has a clipboard, so the line is also printed at the end."""
        if report := self.seating.report:
            self.app.copy_to_clipboard(report.to_pass_on)
            self.session.profile.parting = report.to_pass_on
            self.query_one(Facts).copied = True

    async def action_leave(self) -> None:
        if self.check_action("choose", ("leave",)):
            await self.action_choose("leave")
        else:
            self.action_menu()
