"""The prompts of a campaign, which say what the selected action would lead to."""

from collections.abc import Sequence

from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.bets import ATTRIBUTE_OF
from engine.rescue.board import Board, Outwitting, Sneaking
from engine.rescue.rules.attacks import outermost
from robin_tui.drawing.spans import Block, Line, Span, line, wrap
from robin_tui.rescue.cards import rule_line
from robin_tui.rescue.wording import in_force
from robin_tui.rescue.wording.log import label
from robin_tui.rescue.wording.previews import between_turns, prize, spending
from robin_tui.rescue.wording.stakes import stakes
from robin_tui.rescue.wording.terms import against, colour, estimate
from robin_tui.session.options import Option
from robin_tui.text.words import number, percent, some
from robin_tui.widgets.prompt import Prompt

METER_WIDTH = 12
BRIEF_BELOW = 60


class CardPreview(Prompt):
    def preview(self, lines: int) -> Block:
        return [colour(text) for text in between_turns(self.scene) if text]


class AttackPreview(Prompt):
    """The row has the chance, and the band the choice of attack. This says what is at stake."""

    def heading(self) -> str:
        action = self.aim.option.action
        if type(action) in ATTRIBUTE_OF and self.question.takes_moves:
            assert action is not None
            return f"{self.question.title} › {label(self.view, action, self.seating.names)}"
        return super().heading()

    def tabs(self) -> tuple[tuple[Option, ...], Option]:
        """One tab stands for the three attacks, and Jolliness has none."""
        tabs, selected = super().tabs()
        attacks = [tab for tab in tabs if type(tab.action) in ATTRIBUTE_OF]
        if not attacks:
            return tabs, selected
        others = [tab for tab in tabs if tab not in attacks and tab.id != "jolliness"]
        usable = (tab for tab in attacks if tab.usable(self.view))
        attack = selected if selected in attacks else next(usable, attacks[0])
        return (attack, *others), selected

    def label(self, tab: Option) -> str:
        return "Attack" if type(tab.action) in ATTRIBUTE_OF else tab.label

    def preview(self, lines: int) -> Block:
        board: Board = self.view.board
        if board.phase != "turn":
            return [colour(text) for text in between_turns(self.scene) if text]
        said = self._attack(board) or [colour(text) for text in spending(self.scene) if text]
        if type(self.aim.option.action) in ATTRIBUTE_OF and self.aim.row is not None:
            row = board.rows[self.aim.row]
            for rule in in_force.of_cards(board, row.guards + row.villagers):
                more = [*said, rule_line(rule)]
                if sum(len(wrap(part, self.size.width - 4)) for part in more) <= lines:
                    said = more
        return said

    def _attack(self, board: Board) -> Block:
        match self.aim.option.action, board.pending:
            case (do.AttackWit(row) | do.AttackBrawn(row) | do.Sneak(row)) as action, _:
                brief = self.outer_size.width < BRIEF_BELOW
                return list(map(colour, stakes(self.scene, ATTRIBUTE_OF[type(action)], row, brief)))
            case do.PressOn() | do.Stop() as action, Outwitting(row, faced):
                return self._outwitting(board, row, faced, isinstance(action, do.PressOn))
            case do.Pick(place), Sneaking(row, picks):
                return self._sneaking(board, row, picks, place)
            case do.AttackStealth(), Sneaking(row, picks):
                return self._sneaking(board, row, picks, None)
        return []

    def _outwitting(self, board: Board, row: int, faced: int, pressing: bool) -> Block:
        so_far = outermost(board, row, faced)
        further = outermost(board, row, faced + 1)
        if pressing:
            gain = prize(board, row) if further[-1] == 0 else "outwits one more"
            risk = f"Success {gain}. Fail, and {'he stays' if faced == 1 else 'they all stay'} too."
            return [_meter(board, row, so_far, further[-1:]), colour(risk)]
        left = len(board.rows[row].guards) - faced
        text = f"Stop to defeat {some(faced, 'guard')} and leave {number(left)}."
        return [_meter(board, row, so_far, ()), colour(text)]

    def _sneaking(self, board: Board, row: int, picks: Sequence[int], at: int | None) -> Block:
        """The sum of what is picked, and what Enter would make of its odds."""
        guards = board.rows[row].guards
        total = estimate(odds.total(board, "stealth", row, picks))
        running = against([guards[x] for x in picks], "stealth") or "0"
        if running != total:
            running += f" = {total}"
        sums = colour(f"Picked: {running}, of Stealth {board.band.stealth}.")
        if not picks:
            gain = "Enter picks a guard."
        elif left := len(guards) - len(picks):
            gain = f"A win defeats {some(len(picks), 'guard')} and leaves {number(left)}."
        else:
            gain = f"A win {prize(board, row)}."
        if at is not None and self.seating.odds and (after := sorted({*picks} ^ {at})):
            chance = percent(odds.chance(board, "stealth", row, after))
            gain += f" {'Without' if at in picks else 'With'} him: {chance}."
        return [sums, colour(gain)]


def _meter(board: Board, row: int, faced: Sequence[int], coming: Sequence[int]) -> Line:
    limit = board.band.wit
    used = odds.total(board, "wit", row, faced).known
    more = odds.total(board, "wit", row, coming)
    scale = min(2, METER_WIDTH / max(1, limit))
    full = round(used * scale)
    reach = round(min(limit, used + more.expected) * scale)
    spans = [
        Span("Wit ", "wit bold"),
        Span("["),
        Span("█" * full + "▒" * (reach - full), "wit"),
        Span("·" * (round(limit * scale) - reach), "dim"),
        Span("]"),
    ]
    if used + more.least > limit:
        spans.append(Span("!", "bad bold"))
    words = f" {used} of {limit} used"
    if coming:
        words += f", {'next' if faced else 'first'} {estimate(more)}"
    return line(spans, words)
