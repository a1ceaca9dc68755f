"""What kind of decision a mistake was, so that the review can say which kind costs most."""

from collections import Counter

from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue.board import Outwitting
from engine.rescue.cards import Skill
from engine.rescue.moves import Move, skill_of, trace
from engine.rescue.view import RescueView
from robin_tui.rescue.wording.moves import boosts

_BY_PHASE = {
    "leaders": "choosing a leader",
    "starter": "choosing who starts",
    "road": "choosing a road",
    "recruit": "recruiting",
    "auction": "bidding",
    "refine": "refining the deck",
    "scheme": "swapping guards",
    "ruse": "using ruses",
}


def kind_of(view: RescueView, played: Steps, better: Steps) -> str:
    if view.phase in _BY_PHASE:
        return _BY_PHASE[view.phase]
    if isinstance(view.pending, Outwitting):
        return "stopping or pressing on"
    one = trace(view, played)
    other = trace(view, better)
    if played[-1] == do.EndTurn():
        return "ending a turn early"
    if _skills(one) != _skills(other):
        return "using Prayer and Scouting"
    if not one.attempt or not other.attempt or one.attempt.row != other.attempt.row:
        return "choosing a row"
    if one.attempt.attribute != other.attempt.attribute:
        return "choosing an attribute"
    return "boosting attacks" if boosts(one) != boosts(other) else "picking guards"


def _skills(move: Move) -> Counter[Skill]:
    return Counter(skill for skill in map(skill_of, move.steps) if skill and skill != "cookery")
