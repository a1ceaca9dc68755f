"""What a board shows at night, before the next deal, as the numbers that `fit` weighs.

Strengths are in the cards' own points. After a change here, run benchmarks/fitting.py.
"""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean

from engine.arithmetic import add_up
from engine.rescue import forecast
from engine.rescue.board import BAND_SIZE, DECK_SIZE, Band, Board, Outlaw
from engine.rescue.cards import ATTRIBUTES, COLOURS, TIERS, Attribute, Card, Layout
from engine.rescue.effects.terms import PLAIN, Terms, terms_of
from engine.rescue.game import RULES
from engine.rescue.points import GUARD, usable, villager_points
from engine.rescue.strength import band_of

Measures = dict[str, float]


def of_the_team(board: Board) -> Measures:
    """What tells whether Robin will be freed."""
    count = len(board.outlaws)
    parties = tuple(_party(board, outlaw) for outlaw in board.outlaws)
    found: Measures = defaultdict(float, one=1, outlaws=count, plain=_is_plain(board))
    for party in parties:
        _add_band(found, board, party.band, board.castle_terms(party.leader))
    found["least_unused"] = min(min(party.band.wit, party.band.stealth) for party in parties)
    found["prayer_squared"] = found["prayer"] ** 2 / count
    found["cheer"] = _cheer(board)
    _add_castle(found, board)
    if board.day + 1 < len(board.schedule):
        reach = _add_road(found, board)
        found["growth"] = forecast.growth(board, parties)
        found["growth_in_reach"] = found["growth"] * reach
        found["days_gone"] = board.day * count
    if not board.lending:
        for name in ("outlaws", "prayer", "scouting", "growth"):
            found[f"rivals_{name}"] = found[name]
    if _has_a_sheriff(board):
        found["sheriff"] = 1
        found["ruses"] = board.ruses
    return found


def of_a_rival(board: Board, seat: int) -> Measures:
    """What tells whether this outlaw will end with the most renown."""
    outlaw = board.outlaws[seat]
    party = _party(board, outlaw)
    return {
        "renown": outlaw.renown,
        "last": outlaw.renown == min(one.renown for one in board.outlaws),
        "party": party.strength,
        "brawn": party.band.brawn,
        "road_band": _ordinary_band(board, outlaw, board.day + 1)[0],
        "order": board.place_in_order(seat) / len(board.outlaws),
    }


def of_the_cards(board: Board, cards: Iterable[Card]) -> Measures:
    """What tells one pack from another, given all its cards. No move changes these."""
    kinds = defaultdict[str, list[Card]](list)
    for card in cards:
        kinds[card.kind].append(card)
    found: Measures = defaultdict(float)
    for colour in COLOURS:
        found[colour] = _mean(map(forecast.weight, kinds[colour]))
    for kind in ("leader", "starting", *TIERS):
        found[kind] = _mean(villager_points(card, PLAIN) for card in kinds[kind])
    found["castle"] = forecast.weight(board.castle)
    for period, layouts in enumerate(board.layouts):
        rows = [row for layout in layouts for row in layout]
        guards = [row.blue * found["blue"] + row.red * found["red"] for row in rows]
        found[f"guards_{period}"] = _mean(guards)
        found[f"villagers_{period}"] = _mean(len(row.villagers) for row in rows)
    return found


def _mean(values: Iterable[float]) -> float:
    return fmean(list(values) or [0])


def _leader(outlaw: Outlaw) -> Card:
    assert outlaw.leader is not None
    return outlaw.leader


def _party(board: Board, outlaw: Outlaw) -> forecast.Party:
    leader = _leader(outlaw)
    terms = board.castle_terms(leader)
    return forecast.best_party(leader, outlaw.villagers, terms, len(board.outlaws))


def _is_plain(board: Board) -> bool:
    """Whether the published rules hold, however many days there are."""
    powers = any(_leader(outlaw).power for outlaw in board.outlaws)
    twisted = bool(board.standing) or board.omens is not None or powers
    return board.lending and not _has_a_sheriff(board) and not twisted


def _has_a_sheriff(board: Board) -> bool:
    return bool(RULES.traits(board.variant).opponent)


def _cheer(board: Board) -> float:
    """The Jolliness that Mead and Sherwood will give. Until the eve, a part of a point counts."""
    spare = sum(len(outlaw.villagers) - BAND_SIZE for outlaw in board.outlaws)
    sherwood = (len(board.forest) + spare) / 3
    if board.day + 1 == len(board.schedule):
        sherwood = int(sherwood)
    return sherwood + sum(band.mead for band in board.bands)


def _add_band(found: Measures, board: Board, band: Band, terms: Terms) -> None:
    for name in ATTRIBUTES:
        found[name] += band.value(name) * _rate(terms, name)
        found["excess"] += terms.excess(name, band.value(name), GUARD)
        found["rewards"] += terms.stakes(name).reward
    found["jolliness"] += band.jolliness
    found["cookery"] += band.cookery * terms.cookery
    found["scouting"] += band.scouting
    found["scouted"] += band.scouting * terms.scouted
    found["prayer" if terms.gate_open else "barred_prayer"] += band.prayer
    if terms.attacks < len(ATTRIBUTES):
        found["unused"] += min(band.wit, band.stealth)
        found["weakest"] += min(band.wit, band.brawn, band.stealth)
    if len(board.outlaws) > 1:
        found["brawn_toll"] += band.brawn - terms.passed_on("brawn", band.brawn)
        found["jolliness_toll"] += band.jolliness - terms.passed_on("jolliness", band.jolliness)


def _rate(terms: Terms, attribute: Attribute) -> float:
    """A point buys more than others where twists raise the guards less in it."""
    raised = {name: terms.raised("blue", name) + terms.raised("red", name) for name in ATTRIBUTES}
    return (2 * GUARD + fmean(raised.values())) / (2 * GUARD + raised[attribute])


def _add_castle(found: Measures, board: Board) -> None:
    terms = board.castle_terms()
    count = len(board.outlaws)
    blue, red = forecast.mean_guards(board, terms)
    layouts = board.layouts[board.schedule[-1].period]
    gates = [layout[row] for layout in layouts for row in forecast.GATES]
    posted = sum(row in forecast.GATES for row in terms.posted_at_deal(count))
    found["blue"] = blue * (sum(gate.blue for gate in gates) / len(layouts) + posted)
    found["red"] = red * sum(gate.red for gate in gates) / len(layouts)
    found["castle"] = forecast.weight(terms.armed(board.castle))
    found["alarm"] = count * terms.stakes("failure").guards
    found["exposed"] = terms.exposed
    found["barred"] = count * (not terms.gate_open)
    if board.omens is not None and len(board.omens) < len(board.schedule):
        found["omen_to_come"] = count


def _add_road(found: Measures, board: Board) -> float:
    """The days before the castle. Returns the bands' strength on them, over the guards'."""
    count = len(board.outlaws)
    bands = 0.0
    guards = 0.0
    for day in range(board.day + 1, len(board.schedule)):
        terms = terms_of(board.twists_on(day))
        blue, red = forecast.mean_guards(board, terms)
        layouts = _layouts(board, day)
        rows = [row for layout in layouts for row in layout]
        guards += add_up(row.blue * blue + row.red * red for row in rows) / len(layouts)
        guards += blue * len(terms.posted_at_deal(count))
        found["road_alarm"] += count * terms.stakes("failure").guards
        found["road_hue_and_cry"] += terms.stakes("rescue").guards
        found["road_rewards"] += terms.stakes("rescue").reward
        for outlaw in board.outlaws:
            strength, cookery = _ordinary_band(board, outlaw, day)
            bands += strength
            found["road_cookery"] += cookery
    return bands / max(1.0, guards)


def _layouts(board: Board, day: int) -> tuple[Layout, ...]:
    """Those that the day may have."""
    period = board.schedule[day - 1].period
    if board.day and board.today.period == period:
        return (board.layout,)
    return board.layouts[period]


def _ordinary_band(board: Board, outlaw: Outlaw, day: int) -> tuple[float, float]:
    """The strength and the Cookery that the outlaw can expect on a day."""
    leader = _leader(outlaw)
    terms = terms_of(board.twists_on(day), leader.power)
    cards = list(outlaw.deck if day == board.day + 1 else outlaw.villagers)
    cards.sort(key=lambda card: -villager_points(card, terms))
    hands = [cards[first:DECK_SIZE:2] for first in (0, 1)]
    if len(cards) <= BAND_SIZE:
        hands = [cards]
    bands = [band_of((leader, *hand), terms) for hand in hands]
    strength = fmean([usable(band, terms, len(board.outlaws)) for band in bands])
    return strength, fmean([band.cookery for band in bands])
