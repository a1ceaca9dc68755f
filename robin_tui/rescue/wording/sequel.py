"""A hint's plan: who is likely to clear which row after the move, and with whose help."""

from collections.abc import Iterator, Sequence

from engine.judge.advice import Feat, Plan
from engine.rescue.board import COURTYARD, SHERIFFS_ROW, WALL
from engine.rescue.moves import trace
from engine.rescue.view import RescueView
from robin_tui.rescue.wording.terms import row_name
from robin_tui.session.presenter import Names
from robin_tui.text.words import capital, listed

_AT_THE_CASTLE = {WALL: "take the Wall", COURTYARD: "free Robin", SHERIFFS_ROW: "beat the Sheriff"}


def sequels(view: RescueView, plan: Plan, names: Names) -> Iterator[str]:
    """Wordings of the plan, the fullest first. The row that the move is about is the last to go."""
    aim = trace(view, plan.steps).row

    def rank(feat: Feat) -> tuple[bool, bool, float]:
        return feat.row != aim, not _needs_prayer(feat), -feat.share

    ranked = sorted(plan.sequel, key=rank)
    for count in range(min(2, len(ranked)), 0, -1):
        told = ranked[:count]
        if view.board.at_castle:
            told.sort(key=lambda feat: feat.row)
        for helps in (2, 1):
            yield _sentences(told, [_feat(view, feat, names, helps) for feat in told])


def _sentences(feats: Sequence[Feat], deeds: Sequence[str]) -> str:
    if not any(feat.failing for feat in feats):
        return f"Then {'; '.join(deeds)}."
    openings = ["If guards remain," if feat.failing else "Then" for feat in feats]
    return " ".join(f"{opening} {deed}." for opening, deed in zip(openings, deeds, strict=True))


def _needs_prayer(feat: Feat) -> bool:
    return any(help.what == "prayer" for help in feat.helps)


def _feat(view: RescueView, feat: Feat, names: Names, helps: int) -> str:
    """At the castle it has no share, since the chance to win is the figure that counts."""
    board = view.board
    kinds = list(dict.fromkeys(help.what for help in feat.helps))[:helps]
    aid = f" with {listed(_help(view, kind, feat, names) for kind in kinds)}" if kinds else ""
    row = row_name(board, feat.row)
    if feat.seat is None:
        if board.at_castle:
            return f"{row} falls{aid}"
        return f"{row} falls{aid}, {feat.share:.0%}"
    verb, _, what = (_AT_THE_CASTLE[feat.row] if board.at_castle else f"clear {row}").partition(" ")
    if feat.means:
        deed = f"{_whose(view, feat.seat, names)} {capital(feat.means)} {verb}s {what}{aid}"
    elif feat.seat == view.seat:
        deed = f"you {verb} {what}{aid}"
    else:
        deed = f"{names[feat.seat]} {verb}s {what}{aid}"
    return deed if board.at_castle else f"{deed}, {feat.share:.0%}"


def _help(view: RescueView, kind: str, feat: Feat, names: Names) -> str:
    owner, *others = (help.owner for help in feat.helps if help.what == kind)
    if kind == "brawn":
        return f"{_whose(view, owner, names)} spare Brawn"
    if others or owner == feat.seat:
        return capital(kind)
    return f"{_whose(view, owner, names)} {capital(kind)}"


def _whose(view: RescueView, seat: int, names: Names) -> str:
    return "your" if seat == view.seat else f"{names[seat]}'s"
