"""Refining a deck. The player marks whichever are fewer: those who stay, or those who go."""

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
from robin_tui.rescue.cast import character
from robin_tui.rescue.options import cards_on_offer, refines_by_dropping
from robin_tui.rescue.screens.base import SHEET_KEYS, TABLE, CampaignScreen
from robin_tui.rescue.widgets.card_spread import CardSpread
from robin_tui.rescue.widgets.deck import BestFour
from robin_tui.rescue.widgets.desk import desk
from robin_tui.rescue.widgets.previews import CardPreview
from robin_tui.session.cursor import Aim
from robin_tui.session.frame import Question
from robin_tui.session.options import Grid, Option, TakeBack, grid, in_rows
from robin_tui.text.words import some
from robin_tui.widgets.breakpoints import VAST, WIDE

DONE = "done"
SIZES = (cards.LARGE, cards.TALL, cards.SMALL, cards.PLAIN, cards.CardSize(19, 3))


def columns(width: int, count: int) -> int:
    """How many cards stand side by side, so that the rows are of even length."""
    most = 4
    if width >= VAST:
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
            tooltip="Mark the rest, keeping your best four",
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
    def dropping(self) -> bool:
        return refines_by_dropping(self.view.board)

    @property
    def to_mark(self) -> int:
        keep = self.view.board.today.keep
        return max(0, len(self.offered) - keep) if self.dropping else keep

    def watch_question(self, before: Question, question: Question) -> None:
        proposed = [step.name for step in question.proposal if isinstance(step, do.Keep)]
        if proposed and question.proposal != before.proposal:
            self._keep([*proposed, *(card.name for card in self.settled)])
        elif self._turn != (turn := (self.view.to_act, self.settled)):
            self._turn = turn
            self._mark([card.name for card in self.settled])

    def _keep(self, names: Collection[str]) -> None:
        self._mark([card.name for card in self._named_or_rest(names)])

    def _mark(self, names: Collection[str]) -> None:
        self.marks = dict.fromkeys(names, "dropped" if self.dropping else "picked")
        self.kept = self._named_or_rest(names)

    def _named_or_rest(self, names: Collection[str]) -> Cards:
        """The cards with these names; or all the others, while the marks are for those who go."""
        if self.dropping:
            return tuple(card for card in self.offered if card.name not in names)
        return tuple(card for card in self.offered if card.name in names)

    def options(self) -> Grid:
        left = self.to_mark - len(self.marks)
        verb = "drop" if self.dropping else "keep"
        task = f"Enter marks a card to {verb}: {left} more." if left > 0 else "That is enough."
        picks = [
            Option(
                action=do.Keep(card.name),
                job=partial(self._toggle, card.name),
                about=f"{task} {card.name}: {character(card)}",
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

    def preselect(self, before: Aim) -> Action | None:
        if self.offered and self.dropping:
            return do.Keep(self.offered[-1].name)
        return None

    def point_at(self, move: tuple[Action | str, ...]) -> None:
        self.lay_out(DONE)
        if not self.aim.option.steps:
            super().point_at(move)

    async def _toggle(self, name: str) -> None:
        if any(card.name == name for card in self.settled):
            await self.play((TakeBack(do.Keep(name)),))
        elif name in self.marks or len(self.marks) < self.to_mark:
            self._mark(self.marks.keys() ^ {name})
            self.lay_out(DONE if len(self.marks) == self.to_mark else do.Keep(name))
        else:
            await self.play(f"That would be {self.to_mark + 1}. Unmark one first.")

    def action_auto_fill(self) -> None:
        board = self.view.board
        left = [card for card in self.offered if not (self.dropping and card.name in self.marks)]
        best = forecast.party(board, board.outlaws[board.to_act or 0].leader, tuple(left)).villagers
        names = [card.name for card in sorted(left, key=lambda card: card not in best)]
        if self.dropping:
            names.reverse()
        order = [*self.marks, *names]
        self._mark(list(dict.fromkeys(order))[: self.to_mark])
        self.lay_out(DONE)
        self.moved()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "auto_fill":
            return self.question.kind == "move"
        return super().check_action(action, parameters)

    def on_resize(self) -> None:
        self.lay_out(self.aim.option.action or self.aim.option.id)
