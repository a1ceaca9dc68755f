"""The starting position of `greenwood`, and of a ballad."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from engine.chance import one_of, stream
from engine.errors import OptionsError
from engine.game import Options
from engine.piles import put, without
from engine.rescue.ballads import book, greenwood, reading, scaling
from engine.rescue.ballads.cast import Cast, replacing
from engine.rescue.ballads.reading import Script
from engine.rescue.board import CASTLE, Board, Cards, Day, Position
from engine.rescue.cards import TIERS, Card, Kit
from engine.rescue.lore import Ballad, Lore
from engine.rescue.packs import built_in
from engine.rescue.parsing.text import any_of, word
from engine.rescue.rules import leaders
from engine.rescue.variants import ballad as variant


def companions(names: Iterable[object]) -> tuple[str, ...]:
    """Each seat's, as its card spells it, or "". Raises OptionsError."""
    known = {word(card.name): card.name for card in greenwood.content().companions}
    chosen = []
    for name in names:
        if not name:
            chosen.append("")
            continue
        if not isinstance(name, str) or word(name) not in known:
            raise OptionsError(f"There is no companion {name!r}: choose {any_of(known.values())}.")
        if known[word(name)] in chosen:
            raise OptionsError(f"{known[word(name)]} can go with only one band.")
        chosen.append(known[word(name)])
    while chosen and not chosen[-1]:
        chosen.pop()
    return tuple(chosen)


def of_greenwood(
    options: Options, schedule: tuple[Day, ...], kit: Kit, seed: str
) -> tuple[Options, Position]:
    content = greenwood.content()
    options = replace(options, companions=companions(options.companions))
    outlaws = options.players
    kit = _greenwood_kit(kit, outlaws, len(schedule))
    taken = {word(card.name) for card in kit.cards}
    sheriff = one_of(content.sheriffs, stream(seed, "sheriff"))
    lore = Lore(
        content.cast.rules, sheriff.schemes, _clock(greenwood.CLOCK, outlaws), content.routes
    )
    position = leaders.set_up(options, outlaws, schedule, kit, seed, lore)
    board = position.board
    board.sheriff = sheriff.on(board.sheriff)
    board.wings = _fitted(content.cast.officers, outlaws)
    for seat, name in enumerate(options.companions):
        if word(name) in taken:
            raise OptionsError(f"{name} cannot be a companion: the pack has a card of that name.")
        if name:
            _give(board, seat, discards=(content.companion(name),))
    return replace(options, cards=kit.name), position


@lru_cache(maxsize=8)
def _greenwood_kit(kit: Kit, outlaws: int, days: int) -> Kit:
    """Its villagers join the pack's piles, in the place of any of the same name."""
    content = greenwood.content()
    change = content.castles[days][outlaws - 1]
    fixed = {word(card.name) for card in kit.cards if card.kind not in TIERS}
    newcomers = [card for card in content.cast.villagers if word(card.name) not in fixed]
    cards = tuple(map(change.applied_to, replacing(kit.cards, newcomers)))
    castles = []
    for wall, yard, last in kit.layouts[CASTLE]:
        blue = min(yard.blue + change.courtyard, len(kit.of("blue")) - wall.blue - last.blue)
        castles.append((wall, replace(yard, blue=max(int(not yard.red), blue)), last))
    name, _, pack = kit.name.rpartition(" ")
    return Kit(f"{name} {_fingerprint(pack)}", cards, (*kit.layouts[:CASTLE], tuple(castles)))


def of_ballad(options: Options, seed: str, file: Path | None) -> tuple[Options, Position]:
    """One of the book's, or else the one in the `file`."""
    assert options.ballad is not None
    if file is not None and options.ballad in book.BALLADS:
        raise OptionsError("A ballad brings its own cards, so it takes no pack.")
    if file is None and options.ballad not in book.BALLADS:
        names = ", ".join(book.BALLADS)
        raise OptionsError(
            f"There is no ballad {options.ballad!r}: give a file, or one of {names}."
        )
    script = reading.read(file or book.path_of(options.ballad))
    if file is None:
        script = replace(script, ballad=book.BALLADS[options.ballad])
    return of_script(options, seed, script)


def of_script(options: Options, seed: str, script: Script) -> tuple[Options, Position]:
    outlaws = options.players
    kit, lore, people = _staged(script, outlaws, options.difficulty)
    assert lore.ballad is not None
    options = replace(options, powers=script.powers, cards=kit.name)
    position = leaders.set_up(options, outlaws, variant.schedule_of(lore.ballad), kit, seed, lore)
    board = position.board
    board.variant = variant.NAME
    if script.sheriff:
        board.sheriff = script.sheriff.on(board.sheriff)
    named = reading.named_in(lore.ballad.days)
    board.wings = _fitted([people[name] for name in sorted(named)], outlaws)
    for seat, band in enumerate(script.bands[:outlaws]):
        _give(board, seat, drawn=tuple(people[name] for name in band))
    if script.leaders:
        _appoint(board, script.leaders[:outlaws])
    return options, position


@lru_cache(maxsize=16)
def _staged(script: Script, outlaws: int, difficulty: str) -> tuple[Kit, Lore, dict[str, Card]]:
    """All that is the same in every game of this ballad at this table."""
    content = greenwood.content()
    pack = built_in()
    percent = script.scale[outlaws - 1] * scaling.BY_DIFFICULTY[difficulty] // 100
    ballad = _scaled(script.ballad, percent, Counter[str](card.kind for card in pack.cards))
    people = reading.people_of(script.cast)
    placed = {name for row in reading.rows_of(ballad.days) for name in row.prisoners}
    placed.update(name for band in script.bands[:outlaws] for name in band)
    cards = [card for card in pack.cards if card.kind not in TIERS]
    for card in people:
        if not card.officer and card.name not in placed and card not in content.companions:
            cards.append(card)
    days = list(zip(variant.schedule_of(ballad), ballad.days, strict=True))
    layouts = tuple(
        tuple(road.rows for day, verse in days if day.period == period for road in verse.roads)
        for period in range(CASTLE + 1)
    )
    mark = _fingerprint(pack.title, _play_of(script))
    rules = {rule.name: rule for rule in content.cast.rules + script.cast.rules}
    schemes = script.sheriff.schemes if script.sheriff else ()
    lore = Lore(tuple(rules.values()), schemes, _clock(script.clock, outlaws), ballad=ballad)
    kit = Kit(f"{ballad.title} {mark}", tuple(cards), layouts)
    return kit, lore, {card.name: card for card in people}


def _scaled(ballad: Ballad, percent: int, supply: dict[str, int]) -> Ballad:
    days = []
    for day in ballad.days:
        roads = [
            replace(road, rows=scaling.scaled(road.rows, percent, supply)) for road in day.roads
        ]
        days.append(replace(day, roads=tuple(roads)))
    return replace(ballad, days=tuple(days))


def _appoint(board: Board, names: tuple[str, ...]) -> None:
    """The first seats are offered these leaders alone. The others are dealt theirs afterwards."""
    everyone = board.spare_leaders + tuple(card for one in board.outlaws for card in one.offer)
    appointed = [next(card for card in everyone if card.name == name) for name in names]
    for seat in range(len(board.outlaws)):
        _give(board, seat, offer=tuple(appointed[seat : seat + 1]))
    board.spare_leaders = tuple(sorted(without(everyone, appointed)))


def _give(board: Board, seat: int, **piles: Cards) -> None:
    outlaw = replace(board.outlaws[seat], **piles)
    board.outlaws = put(board.outlaws, seat, outlaw)


def _fitted(cards: Iterable[Card], outlaws: int) -> Cards:
    """An officer has 1 more of everything for each outlaw over three, and 1 less for each under."""
    by = outlaws - 3
    return tuple(card.raised(by, by, by) if card.officer else card for card in cards)


def _clock(attacks: int, outlaws: int) -> int:
    return 1 if outlaws == 1 else attacks


def _play_of(script: Script) -> object:
    """All of a ballad that bears on the game, which its words do not."""
    ballad = script.ballad
    days = [(day.castle, [road.rows for road in day.roads]) for day in ballad.days]
    sheriff = script.sheriff and script.sheriff.schemes
    table = script.scale, script.powers, script.leaders, script.bands, sheriff, script.clock
    return days, ballad.goal, ballad.flourish, _rules_of(script.cast), table


def _rules_of(cast: Cast) -> object:
    cards = [replace(card, line="", portrait="") for card in cast.villagers + cast.officers]
    return cards, [(rule.name, rule.effects, rule.reward, rule.where) for rule in cast.rules]


def _fingerprint(*parts: object) -> str:
    """Of these and of `greenwood`'s content, so that a deal code knows other cards."""
    content = greenwood.content()
    cast = replace(content.cast, villagers=content.cast.villagers + content.companions)
    schemes = [sheriff.schemes for sheriff in content.sheriffs]
    common = _rules_of(cast), schemes, content.routes, content.castles
    return hashlib.sha256(msgspec.json.encode([parts, common])).hexdigest()[:6]
