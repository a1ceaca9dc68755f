"""The next game to try, after one that has ended."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine import BALLADS, Options, State
from engine.game import rules_of
from robin_tui.deals.catalogue import GameRequest
from robin_tui.deals.seating import SaveMeta, Seat, new_seat
from robin_tui.results import book, ladder
from robin_tui.results.scorecard import Scorecard
from robin_tui.storage.results import Result


class Suggestion(NamedTuple):
    label: str
    """A few words, for a button."""
    why: str
    request: GameRequest | None
    """None opens the book of ballads."""


THE_BOOK = Suggestion("The book", "Twelve ballads, each with a companion to win.", None)


def rematch(state: State, meta: SaveMeta) -> GameRequest:
    """A fresh deal for the same table, on the built-in cards or of the same ballad."""
    options = state.options
    seats = meta.lending(meta.people, False).seats
    request = GameRequest(replace(options, first=None), seats, allies=meta.allies)
    if options.ballad is None or options.ballad in BALLADS:
        return request
    return replace(request, source=state)


def suggest(
    state: State, meta: SaveMeta, card: Scorecard, result: Result, results: Sequence[Result]
) -> Suggestion:
    """`results` include this game's, if it counts."""
    again = rematch(state, meta)
    if result.ballad is not None:
        return _after_a_ballad(again, result, results)
    if ladder.counts(result) and result.leaders and meta.people[:1] == (0,):
        return _on_the_ladder(again, result, results)
    if card.won and _is_first_win(result, results):
        return THE_BOOK
    if card.won:
        return _harder(again, result, results)
    if card.close and meta.standing == "counted" and not result.own_cards:
        request = replace(again, options=state.options, seed=int(state.seed))
        return Suggestion("Same deal again", "It was close. A second try does not count.", request)
    return _easier(again)


def _is_first_win(result: Result, results: Sequence[Result]) -> bool:
    """Of a campaign, for a player who has not found the book."""
    others = [other for other in results if other.game == result.game and other.id != result.id]
    return rules_of(result.game).has_ballads and not any(r.won or r.ballad for r in others)


def _after_a_ballad(again: GameRequest, result: Result, results: Sequence[Result]) -> Suggestion:
    if not result.won:
        if any(seat.bot not in (None, "expert") for seat in again.seats):
            why = "The same ballad, with allies who look ahead."
            return Suggestion("Expert allies", why, _with_bots(again, "expert"))
        return Suggestion("Try again", "The same ballad, and a fresh deal.", again)
    if result.ballad is None or result.ballad not in BALLADS:
        return THE_BOOK
    records = book.records(results)
    name = book.following(result.ballad)
    if name is None or records[name].won or not records[name].is_open:
        name = book.due(results)
    if name is None:
        options = Options("rescue", again.options.players, variant="greenwood")
        why = "The whole book is won. Five days, with all that it has taught."
        return Suggestion("Greenwood", why, replace(again, options=options))
    options = Options("rescue", again.options.players, again.options.difficulty, ballad=name)
    request = replace(again, options=options)
    title = BALLADS[name].title
    if records[name].won:
        return Suggestion("For a flourish", f"{title} still lacks its flourish.", request)
    if name == result.ballad:
        return Suggestion("For the book", "The same ballad, on a fresh deal that counts.", request)
    return Suggestion("Next ballad", f"{title}, at the same table.", request)


def _on_the_ladder(again: GameRequest, result: Result, results: Sequence[Result]) -> Suggestion:
    rank = result.rank or 1
    leader = result.leaders[0]
    if not result.won:
        again = replace(again, leader=leader)
        if any(seat.bot not in (None, ladder.ALLY) for seat in again.seats):
            why = f"Rank {rank} again, with the allies that it is meant for."
            return Suggestion("Expert allies", why, _with_bots(again, ladder.ALLY))
        why = "A fresh deal. Recruit for your leader's power."
        return Suggestion(f"Rank {rank} again", why, again)
    if rank + 1 in rules_of("rescue").ranks:
        return _rank(again, leader, rank + 1, ladder.banes_at(rank + 1)[-1].sentence)
    return _climb(again, min(ladder.climbs(results), key=lambda climb: climb.best))


def _climb(again: GameRequest, climb: ladder.Climb) -> Suggestion:
    leader = climb.leader.name
    why = f"Take {leader} up the ladder, with powers and omens."
    return _rank(_with_bots(again, ladder.ALLY), leader, climb.next, why)


def _rank(again: GameRequest, leader: str, rank: int, why: str) -> Suggestion:
    options = Options("rescue", again.options.players, rank=rank)
    return Suggestion(f"Rank {rank}", why, replace(again, options=options, leader=leader))


def _harder(again: GameRequest, result: Result, results: Sequence[Result]) -> Suggestion:
    options = again.options
    rules = rules_of(options.game)
    if _against_bots(options) and any(seat.bot not in (None, "expert") for seat in again.seats):
        return Suggestion("Face experts", "These bots look ahead.", _with_bots(again, "expert"))
    could_be_ranked = rules.ranks and options.difficulty != "easy" and options.variant is None
    if could_be_ranked and again.seats[0].bot is None:
        for climb in ladder.climbs(results):
            if climb.leader.name in result.leaders and climb.best < climb.next:
                return _climb(again, climb)
    harder = rules.difficulties[rules.difficulties.index(options.difficulty) + 1 :]
    if harder and result.leaders and not options.rank:
        request = replace(again, options=replace(options, difficulty=harder[0]))
        return Suggestion(f"Try {harder[0]}", "The same table, and a stronger castle.", request)
    if not rules.ranks and options.players + 1 in rules.seats[options.variant]:
        seats = (*again.seats, new_seat(options.players, "expert"))
        request = replace(again, options=replace(options, players=len(seats)), seats=seats)
        return Suggestion("One more thief", "More hideouts to raid, and more raiders.", request)
    return Suggestion("Defend your win", "The same table, and a fresh deal.", again)


def _easier(again: GameRequest) -> Suggestion:
    options = again.options
    rules = rules_of(options.game)
    bots = {seat.bot for seat in again.seats} - {None}
    if _against_bots(options):
        if "expert" in bots:
            request = _with_bots(again, "greedy")
            return Suggestion("Gentler rivals", "These bots do not look ahead.", request)
    elif bots - {"expert"}:
        why = "They look ahead, and save their tokens for the castle."
        return Suggestion("Expert allies", why, _with_bots(again, "expert"))
    elif (level := rules.difficulties.index(options.difficulty)) and not options.rank:
        easier = rules.difficulties[level - 1]
        request = replace(again, options=replace(options, difficulty=easier))
        return Suggestion(f"Try {easier}", "The same table, and a weaker castle.", request)
    return Suggestion("Try again", "A fresh deal. The review shows what cost most.", again)


def _against_bots(options: Options) -> bool:
    """Whether stronger bots could make the game harder."""
    traits = options.traits
    return not traits.days or traits.rivalry or traits.opponent is not None


def _with_bots(request: GameRequest, kind: str) -> GameRequest:
    seats = (
        new_seat(index, kind, seat.name) if seat.bot else Seat(seat.name)
        for index, seat in enumerate(request.seats)
    )
    return replace(request, seats=tuple(seats))
