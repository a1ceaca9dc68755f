"""The prompts of a campaign, which say what the selected action would lead to."""

from collections.abc import Sequence
from fractions import Fraction

from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.bets import best_bet, chance_to_clear
from engine.rescue.board import Board, Outwitting, Sneaking
from engine.rescue.cards import Attribute
from engine.rescue.rules.attacks import outermost
from robin_tui.drawing.spans import Block, Line, Part, Span, bar, line
from robin_tui.rescue.wording.previews import between_turns, prize, spending
from robin_tui.rescue.wording.terms import against, colour
from robin_tui.text.words import percent, some
from robin_tui.widgets.prompt import Prompt

METER_WIDTH = 20


class CardPreview(Prompt):
    def preview(self, lines: int) -> Block:
        return [colour(text) for text in between_turns(self.scene) if text]


class AttackPreview(Prompt):
    """Wit is a meter that fills up, Brawn a pair of scales, Stealth a running sum."""

    def preview(self, lines: int) -> Block:
        board: Board = self.view.board
        if board.phase != "turn":
            return [colour(text) for text in between_turns(self.scene) if text]
        return self._attack(board, lines) or [colour(text) for text in spending(self.scene) if text]

    def _attack(self, board: Board, lines: int) -> Block:
        match self.aim.option.action, board.pending:
            case do.AttackBrawn(row), _:
                chance = chance_to_clear(board, "brawn", row)
                gain = prize(board, row)
                heir = board.next_to_attack
                if heir is not None and chance and len(gain) < 30:
                    gain += f"; {self.seating.names[heir]} gets what is left"
                return [*_scales(board, row, lines - 1), self._gauge(chance, "brawn", gain)]
            case do.AttackWit(row), _:
                first = outermost(board, row, 1)
                meter = line(_meter(board, row, (), first), Span("  one guard at a time", "dim"))
                if not odds.chance(board, "wit", row, first):
                    return [meter, [Span("That first guard is already too much.", "bad")]]
                return [meter, self._best_bet("wit", row)]
            case do.Sneak(row), _:
                start = f"Stealth {board.band.stealth} takes on any guards that you pick."
                return [colour(start), self._best_bet("stealth", row)]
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
        chance = odds.chance(board, "wit", row, further)
        if pressing:
            gain = prize(board, row) if further[-1] == 0 else "to outwit one more"
            risk = f"{gain}; fail, and {'he stays' if faced == 1 else 'they all stay'} too"
            return [_meter(board, row, so_far, further[-1:]), self._gauge(chance, "wit", risk)]
        left = len(board.rows[row].guards) - faced
        text = f"Stop to defeat {some(faced, 'guard')} and leave {left}."
        if self.seating.odds:
            text += f" Pressing on: {percent(chance)}."
        return [_meter(board, row, so_far, ()), colour(text)]

    def _sneaking(self, board: Board, row: int, picks: Sequence[int], at: int | None) -> Block:
        """The odds of what is picked always show, and after them what Enter would make of them."""
        guards = board.rows[row].guards
        total = _estimate(odds.total(board, "stealth", row, picks))
        running = against([guards[x] for x in picks], "stealth") or "0"
        if running != total:
            running += f" = {total}"
        sums = colour(f"Picked: {running}, of Stealth {board.band.stealth}")
        change = ""
        if at is not None and self.seating.odds and (after := sorted({*picks} ^ {at})):
            chance = percent(odds.chance(board, "stealth", row, after))
            change = f"{'Without' if at in picks else 'With'} him: {chance}."
        if not picks:
            return [sums, colour(f"Enter picks a guard. {change}")]
        if left := len(guards) - len(picks):
            gain = f"defeats {some(len(picks), 'guard')}, leaves {left}"
        else:
            gain = prize(board, row)
        chance_now = odds.chance(board, "stealth", row, picks)
        return [sums, self._gauge(chance_now, "stealth", f"{gain}. {change}")]

    def _best_bet(self, name: Attribute, row: int) -> Line:
        board: Board = self.view.board
        if not self.seating.odds:
            return colour(f"Defeating them all {prize(board, row)}.")
        places, chance = best_bet(board, name, row)
        if len(places) == len(board.rows[row].guards):
            return self._gauge(chance, name, f"for the whole row, which {prize(board, row)}")
        rest = percent(chance_to_clear(board, name, row))
        return self._gauge(
            chance, name, f"for {some(len(places), 'guard')}; {rest} for the whole row"
        )

    def _gauge(self, chance: Fraction, name: str, text: str) -> Line:
        if not self.seating.odds:
            return colour(f"If it works: {text}")
        spans = bar(float(chance), 10, name)
        spans.append(Span(f" {percent(chance)} ", "bold" if chance else "bad bold"))
        if self.view.options.traits.opponent and 0 < chance < 1:
            spans.append(Span("(assuming a random deal) ", "dim"))
        return spans + colour(text)


def _estimate(total: odds.Total) -> str:
    if total.hidden:
        return f"about {total.expected:.0f}"
    return str(total.known)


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
        words += f", {'next' if faced else 'first'} {_estimate(more)}"
    return line(spans, words)


def _scales(board: Board, row: int, lines: int) -> Block:
    """The heavier pan hangs lower."""
    total = odds.total(board, "brawn", row)
    brawn = board.band.brawn
    own = Span(f"╰ Brawn {brawn} ╯", "brawn bold")
    theirs = Span(f"╰ {_estimate(total)} ╯", "bold")
    parts = Span(f"  {against(board.rows[row].guards, 'brawn')}", "dim")
    left = len(own.text)
    right = len(theirs.text)
    beam: list[Part] = ["╭".rjust(left // 2 + 1).ljust(left, "─"), "───┬───"]
    beam.append("╮".rjust(right // 2 + 1, "─"))
    pans: list[Part] = [own, "   ▲   ", theirs]
    sign = "="
    if brawn < total.expected:
        sign = "<"
        beam[0] = own
        pans[0] = " " * left
    elif brawn > total.expected:
        sign = ">"
        beam[-1] = theirs
        pans[-1] = " " * right
    if lines < 2:
        return [line(own, Span(f"──{sign}──", "accent"), theirs, parts)]
    return [line(*beam, role="accent"), line(*pans, parts, role="accent")]
