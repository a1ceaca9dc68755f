"""Refining a deck. The player marks those who stay."""

from collections.abc import Collection
from functools import partial
from math import ceil

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import reactive

from engine import Action
from engine.rescue import actions as do
from engine.rescue import forecast
from engine.rescue.board import Cards, Keeping
from robin_tui.rescue import cards
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.screens.base import SHEET_KEYS, TABLE, CampaignScreen
from robin_tui.rescue.widgets.card_spread import CardSpread
from robin_tui.rescue.widgets.deck import BestFour
from robin_tui.rescue.widgets.desk import desk
from robin_tui.rescue.widgets.previews import CardPreview
from robin_tui.rescue.wording.previews import introduction
from robin_tui.session.frame import Question
from robin_tui.session.options import Grid, Option, TakeBack, grid, in_rows
from robin_tui.text.words import some
from robin_tui.widgets.breakpoints import REGULAR, VAST, WIDE

DONE = "done"
SIZES = (cards.LARGE, cards.TALL, cards.SMALL, cards.PLAIN, cards.SLIP)


def columns(width: int, count: int) -> int:
    """How many cards stand side by side, so that the rows are of even length."""
    most = 4
    if width < REGULAR:
        most = cards.across(cards.SMALL, width)
    elif width >= VAST:
        most = 8
    elif width >= WIDE:
        most = 6
    return ceil(count / ceil(count / most))


class RefineScreen(CampaignScreen):
    DEFAULT_CLASSES = "cards"
    BINDINGS = [
        Binding(
            "a",
            "auto_fill",
            "Auto-fill",
            key_display="a",
            tooltip="Keep your best four, and the strongest of the rest",
        ),
        *SHEET_KEYS,
    ]

    marks: reactive[dict[str, cards.Mark]] = reactive(dict, repaint=False)
    kept: reactive[Cards | None] = reactive(None, repaint=False)
    _turn: object = None

    def compose_phase(self) -> ComposeResult:
        yield CardSpread(do.Keep, SIZES, columns).data_bind(
            *TABLE, RefineScreen.aim, RefineScreen.marks
        )
        yield BestFour().data_bind(*TABLE, RefineScreen.aim, RefineScreen.kept)
        yield desk(CardPreview(self.presenter))

    @property
    def offered(self) -> Cards:
        """The strongest first."""
        return cards_on_offer(self.view.board)

    @property
    def settled(self) -> Cards:
        """Those whom the rules have been told of already."""
        pending = self.view.board.pending
        return pending.kept if isinstance(pending, Keeping) else ()

    @property
    def to_keep(self) -> int:
        return min(len(self.offered), self.view.board.today.keep)

    def watch_question(self, before: Question, question: Question) -> None:
        proposed = [step.name for step in question.proposal if isinstance(step, do.Keep)]
        if proposed and question.proposal != before.proposal:
            self._keep([*proposed, *(card.name for card in self.settled)])
        elif self._turn != (turn := (self.view.to_act, self.settled)):
            self._turn = turn
            self._keep([card.name for card in self.settled])

    def _keep(self, names: Collection[str]) -> None:
        """Once there are enough, the others are shown to be going."""
        self.kept = tuple(card for card in self.offered if card.name in names)
        marks: dict[str, cards.Mark] = {}
        if len(self.kept) == self.to_keep:
            marks = {card.name: "dropped" for card in self.offered}
        self.marks = marks | dict.fromkeys(names, "picked")

    @property
    def _kept_names(self) -> list[str]:
        return [card.name for card in self.kept or ()]

    def options(self) -> Grid:
        board = self.view.board
        left = self.to_keep - len(self._kept_names)
        task = f"Choose {left} more to keep." if left > 0 else "That is enough."
        picks = [
            Option(
                action=do.Keep(card.name),
                job=partial(self._toggle, card.name),
                about=f"{task} {introduction(board, board.to_act or 0, card)}",
            )
            for card in self.offered
        ]
        steps = (
            *(do.Keep(card.name) for card in self.kept or () if card not in self.settled),
            do.Refine(),
        )
        leaving = some(len(self.offered) - self.view.board.today.keep, "villager")
        done = Option("Keep these", id=DONE, steps=steps, about=f"Send {leaving} to Sherwood.")
        fill = Option(
            "Auto-fill",
            id="fill",
            job=self.action_auto_fill,
            key="a",
            about=f"{task} Or keep your best four, and the strongest of the rest.",
        )
        rows = in_rows(picks, columns(self.app.size.width, len(picks)))
        return grid(*rows, [fill if left else done, *self.tabs])

    def point_at(self, move: tuple[Action | str, ...]) -> None:
        self.lay_out(DONE)
        if not self.aim.option.steps:
            super().point_at(move)

    async def _toggle(self, name: str) -> None:
        if any(card.name == name for card in self.settled):
            await self.play((TakeBack(do.Keep(name)),))
        elif name in self._kept_names:
            self._keep(set(self._kept_names) - {name})
            self.lay_out(do.Keep(name))
        elif len(self._kept_names) < self.to_keep:
            self._keep([*self._kept_names, name])
            self.lay_out(self._after(name))
        else:
            await self.play(f"That would be {self.to_keep + 1}. Let one go first.")

    def _after(self, name: str) -> Action | str:
        """The next card that is not yet kept, until there are enough."""
        names = [card.name for card in self.offered]
        onward = names[names.index(name) :] + names
        return next((do.Keep(other) for other in onward if other not in self.marks), DONE)

    def action_auto_fill(self) -> None:
        board = self.view.board
        leader = board.outlaws[board.to_act or 0].leader
        best = forecast.party(board, leader, self.offered).villagers
        names = [card.name for card in sorted(self.offered, key=lambda card: card not in best)]
        self._keep(list(dict.fromkeys([*self._kept_names, *names]))[: self.to_keep])
        self.lay_out(DONE)
        self.moved()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "auto_fill":
            return self.question.kind == "move"
        return super().check_action(action, parameters)

    def on_resize(self) -> None:
        self.lay_out(self.aim.option.action or self.aim.option.id)
