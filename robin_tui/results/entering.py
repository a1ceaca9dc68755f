"""Whether a game counts, what its result says, and entering that once."""

import time

from engine import EngineError, Options, State, team
from engine.flow import flow_of
from engine.setup import start
from robin_tui.deals.seating import SaveMeta, Standing
from robin_tui.results.scorecard import Scorecard, Scoring, Seats
from robin_tui.storage.results import Result, Results, stamp


def standing(state: State, meta: SaveMeta, results: Results) -> Standing:
    """The save's own, unless other games have changed it."""
    if meta.standing != "counted":
        return meta.standing
    if results.of(meta.id):
        return "counted" if state.outcome else "practice"  # An old copy of a finished game.
    return "repeat" if meta.daily and results.is_rehearsed(state) else "counted"


def enter(
    state: State,
    meta: SaveMeta,
    seats: Seats,
    results: Results,
    scorecard: Scoring,
    ended: float | None = None,
) -> None:
    """If the game is over, counts for the people in `seats`, and is not in their results yet."""
    if state.outcome is None or not seats or results.of(meta.id):
        return
    if standing(state, meta, results) == "counted":
        card = scorecard(state, meta.names, seats)
        results.add(result_of(state, meta, seats, card, ended, results.is_rehearsed(state)))


def result_of(
    state: State,
    meta: SaveMeta,
    seats: Seats,
    card: Scorecard,
    ended: float | None = None,
    rehearsed: bool = False,
) -> Result:
    options = state.options
    view = state.view(None)
    leaders = (flow_of(state.game).leader(view, seat) for seat in seats)
    allies = set(team.allies(view))
    on_the_team = not allies.isdisjoint(seats)
    side = allies.union(seats) if on_the_team else set(seats)
    return Result(
        id=meta.id,
        game=state.game,
        difficulty=options.difficulty,
        variant=options.variant,
        leaders=tuple(filter(None, leaders)),
        won=card.won,
        finished=stamp(ended or time.time()),
        daily=meta.daily,
        players=state.players,
        rank=options.rank,
        twists=options.twists,
        omens=options.omens,
        powers=options.powers,
        own_cards=has_own_cards(options),
        score=card.score,
        feats=card.feats,
        hinted=any(map(meta.has_hinted, side)),
        allies_played=meta.allies_played and on_the_team,
        stood_in=any(seat in meta.stood_in for seat in seats),
        rehearsed=rehearsed,
        ballad=options.ballad,
        flourish=card.won and card.flourish,
    )


def has_own_cards(options: Options) -> bool:
    """Whether the game was dealt from a pack, or by a release with other cards."""
    try:
        return start(options, 0).options.cards != options.cards
    except EngineError:
        return True
