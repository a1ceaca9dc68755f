"""What the expert found, in sentences. Each function yields wordings, the fullest first."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.judge.advice import Advice, Reason
from engine.rescue import actions as do
from engine.rescue.board import Bidding, Board, Keeping
from engine.rescue.bots.explain_cards import LEADERS_APART
from engine.rescue.moves import Move
from engine.rescue.variants.rivals import Auction, Bid
from engine.rescue.view import RescueView
from robin_tui.rescue.wording.moves import instead, stake_of, summary
from robin_tui.rescue.wording.roads import in_a_sentence
from robin_tui.rescue.wording.terms import names_of, row_name
from robin_tui.session.presenter import Names
from robin_tui.text.hints import HURRIED, figures, gap
from robin_tui.text.words import capital, percent, some

_CERTAINTIES = {
    "drink": ["Mead is of no use after today, and drinking it costs no attack.", "It is free."],
    "look": [
        "Looking first costs no attack, and the token would be lost at nightfall.",
        "Looking costs no attack.",
    ],
    "safe": ["The next guard cannot be too much for the Wit that is left.", "Nothing is risked."],
    "doomed": ["The next guard is too much for the Wit that is left.", "Pressing on must fail."],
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
        if isinstance(self.other.deed, do.TakeRoad):
            return in_a_sentence(self.board.roads[self.other.deed.road])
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
        yield f"Next best: {summary(other, names)}."
        yield f"Next best: {matchup.rival}."
    elif advice.reasons and advice.reasons[0].what in ("adds", "nobody"):
        yield from _recruit(matchup, advice)
    elif advice.verdict != "clear":
        yield from _as_good(matchup, advice)
    elif advice.reasons:
        yield from _reason(matchup, advice)
    else:
        yield from _chances(matchup, advice)
        yield f"It does a little better than {matchup.rival}, though no one thing stands out."
        yield f"It is a little better than {matchup.rival}."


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


def _as_good(matchup: Matchup, advice: Advice) -> Iterator[str]:
    opening = f"{capital(matchup.rival)} is as good"
    first = next(iter(advice.reasons), Reason(""))
    if first.what == "level" and first.subject is not None:
        row = row_name(matchup.board, first.subject)
        yield f"{opening}: {row} {_how_often(first)} either way."
    elif first.what == "wins" and advice.best.chance is not None:
        yield f"Chance to win {percent(advice.best.chance)}; {matchup.rival} is as good."
        yield f"Chance to win {percent(advice.best.chance)}."
    elif first.what == "sheriff" and abs(first.best - first.other) <= 0.1:
        yield f"{opening}: Robin is free, and the Sheriff {_how_often(first)} either way."
    elif first.what == "leader" and abs(first.best - first.other) < LEADERS_APART:
        yield f"{opening}: an ordinary band brings {first.other:.0f}, and {first.best:.0f} here."
    elif first.what == "road":
        yield f"{opening}: each is likely to bring about as much."
    elif first.what == "band" and first.best == first.other:
        yield f"{opening}: the best four bring {first.best:.0f} either way."
    elif advice.reasons and advice.drawbacks:
        this = _merit(matchup, first)
        that = _merit(matchup, advice.drawbacks[0])
        yield f"{opening}: this {this}, that {that}."
    yield f"{opening}."


def _how_often(reason: Reason) -> str:
    """Two shares that are much the same, as one."""
    share = round(10 * (reason.best + reason.other)) * 5
    words = {0: "hardly ever falls", 100: "nearly always falls"}
    return words.get(share, f"falls about {share}% of the time")


def _chances(matchup: Matchup, advice: Advice) -> Iterator[str]:
    """Nothing, unless both chances are known and the better move's is the greater."""
    best = advice.best.chance
    other = advice.runner_up.chance if advice.runner_up else None
    if best is not None and other is not None and round(100 * best) > round(100 * other):
        yield f"Chance to win {percent(best)}, against {percent(other)} after {matchup.rival}."
        yield f"Chance to win {percent(best)}, not {percent(other)}."


def _recruit(matchup: Matchup, advice: Advice) -> Iterator[str]:
    adds, *more = advice.reasons
    four = f"{matchup.whose(matchup.board.to_act)} best four"
    if adds.what == "nobody":
        gains = [f"Nobody here would make {four}."]
    elif matchup.best.deed == do.Pass():
        gains = [""]
    elif not adds.best:
        gains = [f"That adds nothing to {four}."]
    else:
        gains = [f"That adds {adds.best:.0f} to {four}."]
        if adds.name:
            gains.insert(0, f"That adds {adds.best:.0f} to {four}, in place of {adds.name}.")
    for addition in _besides(matchup, adds, more):
        yield from (f"{gain} {addition}".strip() for gain in gains)
        if more and more[0].what == "leaves" and not adds.best:
            yield addition


def _besides(matchup: Matchup, adds: Reason, more: list[Reason]) -> Iterator[str]:
    if more and more[0].what == "leaves":
        yield from _left_for(matchup, more)
        return
    if more:
        yield f"It brings {_CHARACTERS[more[0].what]}."
    elif adds.what == "nobody":
        yield "Whoever is not kept joins Sherwood, so it matters little."
    elif matchup.other.deed != do.Pass():
        amount = {adds.best: "as much", 0: "nothing"}.get(adds.other, f"{adds.other:.0f}")
        yield f"{matchup.rival} would add {amount}."
    yield ""


def _left_for(matchup: Matchup, better: list[Reason]) -> Iterator[str]:
    def heir(left: Reason) -> str:
        assert left.subject is not None
        if left.subject == matchup.board.to_act:
            return f"{matchup.whose(left.subject)} next pick"
        return "you" if left.subject == matchup.listener else matchup.names[left.subject]

    first, *others = better
    opening = f"{first.name} is left for {heir(first)}"
    if others:
        yield f"{opening}, and {others[0].name} for {heir(others[0])}."
    elif first.best > first.other and first.subject != matchup.listener:
        yield f"{opening}, whose four gain {first.best:.0f}."
    yield f"{opening}."


def _merit(matchup: Matchup, reason: Reason) -> str:
    if reason.what == "falls" and reason.subject is not None:
        verb = "holds" if matchup.best.views[0].secret else "frees"
        return f"{verb} {row_name(matchup.board, reason.subject)} more often"
    if reason.what == "officer":
        return f"defeats {_officer(matchup, reason)} more often"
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
        yield from _CERTAINTIES[first.what]
    elif first.what == "save":
        yield f"A guard counts most at the castle, so keep your {some(int(first.best), 'ruse')}."
    elif first.what in ("odds", "prize", "cost", "hopeless"):
        yield from _last_attack(matchup, first)
    elif first.what in ("wins", "sheriff", "guards", "passed"):
        yield from _castle(matchup, advice)
    elif first.what == "falls":
        yield from _row(matchup, advice)
    elif first.what == "officer":
        best, other = figures(first)
        falls = f"{_officer(matchup, first)} falls"
        yield f"{falls} today {best} of the time, against {other} after {rival}."
        yield f"{falls} {best} of the time, not {other}."
    elif first.what == "mead":
        more = "more" if first.best > first.other else "less"
        yield f"The day ends with {gap(first)} {more} Mead saved, on average, than after {rival}."
        yield f"It leaves {gap(first)} {more} Mead on average than {rival}."
    elif first.what == "renown":
        yield f"By nightfall you stand {gap(first)} renown better, on average, than after {rival}."
    else:
        yield from _cards(matchup, first)


def _officer(matchup: Matchup, reason: Reason) -> str:
    assert reason.subject is not None
    return names_of(guard for guard in matchup.board.rows[reason.subject].guards if guard.officer)


def _row(matchup: Matchup, advice: Advice) -> Iterator[str]:
    reason = advice.reasons[0]
    assert reason.subject is not None
    row = row_name(matchup.board, reason.subject)
    best, other = figures(reason)
    text = f"{capital(row)} falls today {best} of the time, against {other} after {matchup.rival}."
    for chances in _chances(matchup, advice):
        yield f"{text} {chances}"
    planned = [feat.share for feat in advice.best.sequel if feat.row == reason.subject]
    if planned and min(reason.best, *planned) > reason.other + 0.01:
        seldom = "hardly ever falls" if other == "0%" else f"falls only {other} of the time"
        yield f"After {matchup.rival}, {row} {seldom}."
    yield text
    yield f"{capital(row)} falls {best} of the time, not {other}."


def _castle(matchup: Matchup, advice: Advice) -> Iterator[str]:
    first = advice.reasons[0]
    rival = matchup.rival
    means = [text for reason in advice.reasons if (text := _means(matchup, reason))]
    if first.what == "sheriff":
        best, other = figures(first)
        yield f"The Sheriff falls {best} of the time, against {other} after {rival}."
        yield f"The Sheriff falls {best} of the time, not {other}."
        return
    chances = list(_chances(matchup, advice))
    if means and chances:
        yield f"It {means[0]} than {rival}. {chances[-1]}"
    yield from chances
    if not chances:
        yield f"It {next(iter(means), 'does a little better')}, compared with {rival}."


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
    match reason.what:
        case "leader":
            yield f"An ordinary band then brings {best}, against {other} with {rival}."
        case "band":
            yield f"The best four then bring {best}, against {other} with {rival}."
            yield f"The best four bring {best}; the next best, {other}."
        case "road":
            yield f"What it frees and leaves standing is worth about {best - other} more strength."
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
