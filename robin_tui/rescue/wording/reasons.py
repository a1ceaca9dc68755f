"""What the expert found, in sentences. Each function yields wordings, the fullest first."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.judge.advice import Advice, Reason
from engine.rescue import actions as do
from engine.rescue.board import Bidding, Board, Keeping
from engine.rescue.moves import Move
from engine.rescue.variants.rivals import Auction, Bid
from engine.rescue.view import RescueView
from robin_tui.rescue.wording.moves import goal, instead, stake_of, summary
from robin_tui.rescue.wording.terms import names_of, row_name
from robin_tui.session.presenter import Names
from robin_tui.text.hints import HURRIED, figures, gap, prospects
from robin_tui.text.words import capital, percent, some

_CERTAINTIES = {
    "drink": "Mead is of no use after today, and drinking it costs no attack.",
    "look": "Looking first costs no attack, and the token would be lost at nightfall.",
    "safe": "The next guard cannot be too much for the Wit that is left, so nothing is risked.",
    "doomed": "The next guard is too much for the Wit that is left, so pressing on must fail.",
}
_CHARACTERS = {
    "reserve": "more strength for the days before the castle",
    "prayer": "more Prayer, which removes a guard however strong",
    "passable": "more Brawn and Jolliness, which pass on when unused",
    "lendable": "more tokens, which any ally can spend",
}


class Matchup(NamedTuple):
    """Two moves, and who is being told about them."""

    board: Board
    listener: int | None
    best: Move
    other: Move
    names: Names

    @property
    def rival(self) -> str:
        """The runner-up, as a noun."""
        kept = self.best.board.pending
        others = self.other.board.pending
        if isinstance(kept, Keeping) and isinstance(others, Keeping):
            coming = [card for card in others.kept if card not in kept.kept]
            going = [card for card in kept.kept if card not in others.kept]
            swap = f"{names_of(coming)} in place of {names_of(going)}"
            return swap if len(coming) == 1 else "the next best choice"
        if isinstance(self.other.deed, do.Lead | do.Recruit | Auction):
            return self.other.deed.name
        return instead(self.other, self.best, self.names)

    def whose(self, seat: int | None) -> str:
        if seat == self.listener or seat is None:
            return "your"
        return f"{self.names[seat]}'s"


def why(
    view: RescueView, advice: Advice, best: Move, other: Move | None, names: Names
) -> Iterator[str]:
    if advice.verdict == "hurried":
        yield HURRIED
        return
    if other is None:
        yield _no_choice(best)
        return
    matchup = Matchup(view.board, view.seat, best, other, names)
    if advice.verdict is None and advice.reasons:
        yield f"That is by rule of thumb: there is no time to try it against {matchup.rival}."
        yield "That is by rule of thumb: there is no time for trials."
    elif advice.verdict is None:
        yield f"Next best: {summary(other, names)}.{prospects(advice)}"
        yield f"Next best: {matchup.rival}."
    elif advice.verdict != "clear":
        yield from _toss_up(matchup, advice)
    elif advice.reasons:
        yield from _reason(matchup, advice)
    else:
        yield f"It does better than {matchup.rival} in trials, though no one thing stands out."


def _no_choice(move: Move) -> str:
    if len(move.views[0].legal) != 1:
        return ""
    board = move.views[0].board
    if isinstance(move.deed, do.EndTurn):
        if not board.open_rows:
            return "No guard is left."
        return "No attack is left."
    if isinstance(board.pending, Bidding):
        return "You have too little renown to bid."
    return "There is no other choice."


def _toss_up(matchup: Matchup, advice: Advice) -> Iterator[str]:
    opening = f"A toss-up with {matchup.rival}"
    first = next(iter(advice.reasons), None)
    if first and first.what == "level" and first.subject is not None:
        row = row_name(matchup.board, first.subject)
        share = _about(first)
        yield f"{opening}: either way, {row} falls today in {share}."
        yield f"{opening}: {row} falls in {share} with both."
    elif first and first.what == "wins" and abs(first.best - first.other) <= 0.1:
        yield f"{opening}: both win {_about(first)}."
    elif first and first.what == "adds":
        yield from _level(matchup, first, opening)
    elif first and advice.drawbacks:
        this = _merit(matchup, first)
        that = _merit(matchup, advice.drawbacks[0])
        yield f"{opening}: this {this}, that {that}."
    if (stake := stake_of(matchup.other)) and stake.chance and matchup.other.deed != do.Stop():
        aim = goal(matchup.board, stake.row, stake.guards)
        yield f"{opening} ({percent(stake.chance)} to {aim})."
    yield f"{opening}."


def _about(reason: Reason) -> str:
    """Two shares that are much the same, as one."""
    share = round(10 * (reason.best + reason.other)) * 5
    return {0: "hardly any", 100: "nearly all"}.get(share, f"about {share}% of") + " trials"


def _level(matchup: Matchup, adds: Reason, opening: str) -> Iterator[str]:
    four = f"{matchup.whose(matchup.board.to_act)} best four"
    if adds.best == adds.other == 0:
        yield f"{opening}: neither adds to {four}."
    elif adds.best == adds.other:
        yield f"{opening}: each adds {adds.best:.0f} to {four}."


def _merit(matchup: Matchup, reason: Reason) -> str:
    if reason.what == "falls" and reason.subject is not None:
        verb = "holds" if matchup.best.views[0].secret else "frees"
        return f"{verb} {row_name(matchup.board, reason.subject)} more often"
    if reason.what == "mead" and matchup.best.views[0].secret:
        return "costs them more Mead"
    return {
        "odds": "is likelier",
        "prize": "frees better recruits",
        "renown": "earns more renown",
        "sheriff": "beats the Sheriff more often",
    }.get(reason.what, "saves Mead")


def _reason(matchup: Matchup, advice: Advice) -> Iterator[str]:
    first = advice.reasons[0]
    rival = matchup.rival
    if first.what in _CERTAINTIES:
        yield _CERTAINTIES[first.what]
    elif first.what == "save":
        yield f"A guard counts most at the castle, so keep your {some(int(first.best), 'ruse')}."
    elif first.what in ("odds", "prize", "cost", "hopeless"):
        yield from _last_attack(matchup, first)
    elif first.what in ("wins", "sheriff", "guards", "passed"):
        yield from _castle(matchup, advice.reasons)
    elif first.what == "falls":
        yield from _row(matchup, first)
    elif first.what == "mead":
        more = "more" if first.best > first.other else "less"
        yield f"The day ends with {gap(first)} {more} Mead saved, on average, than after {rival}."
        yield f"It leaves {gap(first)} {more} Mead on average than {rival}."
    elif first.what == "renown":
        yield f"By nightfall you stand {gap(first)} renown better, on average, than after {rival}."
    else:
        yield from _cards(matchup, first)


def _row(matchup: Matchup, reason: Reason) -> Iterator[str]:
    assert reason.subject is not None
    row = capital(row_name(matchup.board, reason.subject))
    (best, other) = figures(reason)
    against = f"against {other} after {matchup.rival}."
    if reason.name and reason.best > reason.other:
        by = f"{matchup.whose(reason.seat)} {reason.name.title()}"
        yield f"{row} then falls today in {best} of trials, mostly to {by}, {against}"
        yield f"{row} then falls in {best} of trials, mostly to {by}; {other} with {matchup.rival}."
    yield f"{row} then falls today in {best} of trials, {against}"
    yield f"{row} then falls in {best} of trials, not {other}."


def _castle(matchup: Matchup, reasons: tuple[Reason, ...]) -> Iterator[str]:
    first = reasons[0]
    rival = matchup.rival
    means = [text for reason in reasons if (text := _means(matchup, reason))]
    if first.what not in ("wins", "sheriff"):
        how = next(iter(means), "comes nearer to Robin")
        yield f"It {how}, compared with {rival}."
        return
    best, other = figures(first)
    outcome = "you win" if first.what == "wins" else "the Sheriff falls in"
    if means:
        yield f"It {means[0]}: {outcome} {best} of trials, against {other} after {rival}."
        yield f"It {means[0]} than {rival}: {outcome} {best} of trials, not {other}."
    yield f"{capital(outcome)} {best} of trials, against {other} after {rival}."
    yield f"{capital(outcome)} {best} of trials, not {other}."


def _means(matchup: Matchup, reason: Reason) -> str:
    """How the move helps the band that goes last, where that is by a whole guard or point."""
    size = round(abs(reason.best - reason.other))
    if reason.what not in ("guards", "passed") or reason.subject is None or not size:
        return ""
    who = "you" if reason.subject == matchup.listener else matchup.names[reason.subject]
    if reason.what == "passed":
        return f"hands {who} {size} more Brawn or Jolliness"
    return f"leaves {who} {some(size, 'guard')} fewer"


def _last_attack(matchup: Matchup, reason: Reason) -> Iterator[str]:
    rival = matchup.rival
    if reason.what == "hopeless":
        yield f"Nobody attacks after this, and {rival} cannot clear a row."
    elif reason.what == "cost":
        saved = f"{reason.other - reason.best:.0f} Mead"
        yield f"{capital(rival)} would cost {saved} more, which is worth more at the castle."
        yield f"It saves {saved} over {rival}."
    elif reason.what == "prize":
        stake = stake_of(matchup.other)
        row = row_name(matchup.board, stake.row) if stake else "the other row"
        text = f"These villagers add more to the decks than {row}'s"
        if reason.other > reason.best:
            text += f", though that is {percent(reason.other)}"
        yield f"{text}."
        yield "These villagers add more to the decks."
    elif matchup.other.deed == do.EndTurn():
        yield f"Only clearing a row counts now, and {rival} gives the day's last attack up."
    elif not reason.other:
        yield f"Only clearing a row counts now, and {rival} cannot."
    else:
        yield f"It is the last attack, and {rival} has only {percent(reason.other)} to clear a row."
        yield f"{capital(rival)} has only {percent(reason.other)}."


def _cards(matchup: Matchup, reason: Reason) -> Iterator[str]:
    rival = matchup.rival
    best = round(reason.best)
    other = round(reason.other)
    mine = matchup.whose(matchup.board.to_act)
    match reason.what:
        case "leader":
            yield f"An ordinary band then brings {best}, against {other} with {rival}."
        case "adds" if matchup.other.deed == do.Pass():
            yield f"That adds {best} to {mine} best four, and passing adds nothing."
        case "adds":
            yield f"That adds {best} to {mine} best four, against {other or 'nothing'} for {rival}."
        case "leaves":
            theirs = matchup.whose(reason.subject)
            own = "yours" if mine == "your" else mine
            yield f"Leave {rival}, who adds {best} to {theirs} best four and {other} to {own}."
        case "band":
            yield f"The best four then bring {best}, against {other} with {rival}."
            yield f"The best four bring {best}; the next best, {other}."
        case "bid":
            yield _bid(matchup, reason)
        case what:
            yield f"That brings {_CHARACTERS[what]}, compared with {rival}."
            yield f"That brings {_CHARACTERS[what]}."


def _bid(matchup: Matchup, reason: Reason) -> str:
    board = matchup.board
    deed = matchup.best.deed
    value = round(reason.best)
    assert isinstance(board.pending, Bidding) and board.to_act is not None
    amount = f"about {value}" if value else "no"
    earns = f"{reason.name} should earn you back {amount} renown"
    if not isinstance(deed, Bid):
        return f"{earns}, and would cost at least {board.pending.high + 1}."
    if board.after(board.to_act) == board.pending.named_by:
        return f"{earns}, and nobody can outbid you."
    return f"{earns}, and you bid only once."
