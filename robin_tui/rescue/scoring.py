"""The scorecard of a campaign."""

from collections.abc import Iterator

from engine import Options, State
from engine.rescue import goals
from engine.rescue.board import COURTYARD, SHERIFFS_ROW, WALL, Band, Board
from engine.rescue.cards import ATTRIBUTES, Card
from engine.rescue.effects.twists import RANKS
from engine.rescue.strength import band_on
from robin_tui.rescue.campaign import Campaign, Deed
from robin_tui.rescue.wording import verdict
from robin_tui.results.scorecard import Aim, DayTally, Luck, Names, Scorecard, Seats
from robin_tui.text.castle import CASTLE_ROWS, foes
from robin_tui.text.words import listed, percent, some

HEADLINES = {
    "liberated": "Nottingham is liberated!",
    "freed": "Robin is free!",
    "imprisoned": "Robin stays in prison",
    "flourish": "Won with a flourish!",
    "won": "The ballad is won!",
    "lost": "The ballad is lost",
}
CLOSE = 6
"""A castle that held by no more than this is worth another try."""
BONUS = {"easy": -25, "normal": 0, "hard": 25, "legend": 60}
"""In per cent of the score."""
RANK_BONUS = 10
LONG_SHOT = 0.25
OFFICER = 20


def scorecard(state: State, names: Names, seats: Seats) -> Scorecard:
    game = Campaign(state)
    options = state.options
    board = game.board
    assert board.outcome is not None
    outlaws = tuple(seat for seat in seats if seat < len(board.outlaws))
    won = any(seat in board.outcome.winners for seat in seats)
    team = outlaws if options.traits.rivalry and outlaws else range(len(board.outlaws))
    freed = sum(day.freed for day in game.days)
    held = sum(day.held for day in game.days)
    last_row = game.nearest.get(COURTYARD)
    if seats and not outlaws:
        points = _sheriffs_points(game, held - freed)
    else:
        points = _points(game, options, freed, outlaws)
    feats = [name for name, done in _feats(game, options, seats, outlaws) if done]
    return Scorecard(
        won=won,
        headline=_headline(board, options, names),
        margin=_margin(game, names, options.traits.rivalry),
        close=not board.robin_free and last_row is not None and last_row.amount <= CLOSE,
        haul=f"{freed} of {held} villagers freed" if held else "No villager was at stake",
        days=tuple(game.days) or (DayTally(0, 0),),  # A ballad may be all at the castle.
        best_moment=_best_moment(game, names, outlaws),
        luck=Luck(tuple(gamble for seat, gamble in game.gambles if seat in team)),
        standings=tuple(_standing(board, seat, names) for seat in range(len(board.outlaws))),
        points=tuple((name, amount) for name, amount in points.items() if amount),
        feats=tuple(feats),
        story=verdict.last_verse(board),
        aims=_aims(board),
        flourish=board.outcome.ending == "flourish",
    )


def last_band(board: Board, seat: int) -> Band:
    """As it stood on the last morning."""
    outlaw = board.outlaws[seat]
    assert outlaw.leader is not None
    return band_on(board, board.day, outlaw.leader, outlaw.drawn)


def _headline(board: Board, options: Options, names: Names) -> str:
    assert board.outcome is not None
    headline = HEADLINES[board.outcome.ending]
    winners = board.outcome.winners
    if not options.traits.rivalry or not winners:
        return headline
    verb = "wins" if len(winners) == 1 else "share the win"
    renown = max(board.outcome.scores)
    return f"{headline} {listed(names[seat] for seat in winners)} {verb} with {renown} renown"


def _aims(board: Board) -> tuple[Aim, ...]:
    ballad = board.ballad
    if ballad is None or board.outcome is None:
        return ()
    ending = board.outcome.ending
    aims = [Aim("Goal", goals.sentence(ballad.goal), ending != "lost")]
    if ballad.flourish:
        aims.append(Aim("Flourish", goals.sentence(ballad.flourish), ending == "flourish"))
    return tuple(aims)


def _margin(game: Campaign, names: Names, rivalry: bool) -> str:
    board = game.board
    if ballad := board.ballad:
        castle_held = ballad.goal.robin and board.at_castle and not board.robin_free
        if castle_held and not goals.missed(board, ballad.goal):
            return _defeat(game, names)
        return verdict.shortfall(board)
    if not game.board.robin_free:
        return _defeat(game, names)
    if not rivalry:
        return f"Freed {_how_freed(game)}. {_sheriffs_fate(game)}"
    first, second, *_ = sorted((outlaw.renown for outlaw in game.board.outlaws), reverse=True)
    if first == second:
        return f"It ended level. Freed {_how_freed(game)}."
    return f"{first - second} renown decided it. Freed {_how_freed(game)}."


def _how_freed(game: Campaign) -> str:
    if game.attacks_to_spare:
        return f"with {some(game.attacks_to_spare, 'attack')} to spare"
    attack = next((deed.attack for deed in game.deeds if deed.freed_robin), None)
    if attack is None:
        return "at the very last"
    spare = attack.strength - attack.total
    return f"by the last attack, with {spare or 'no'} {attack.attribute.title()} to spare"


def _sheriffs_fate(game: Campaign) -> str:
    if not game.board.rows[SHERIFFS_ROW].guards:
        return "The Sheriff fell."
    short = game.nearest.get(SHERIFFS_ROW)
    if short is None or short.amount <= 0:
        return "The Sheriff escaped."
    return f"The Sheriff escaped by {short.amount} {short.attribute.title()}."


def _defeat(game: Campaign, names: Names) -> str:
    board = game.board
    row = WALL if board.rows[WALL].guards else COURTYARD
    short = game.nearest.get(row)
    if short is None:
        left = some(len(board.rows[row].guards), "guard")
        return f"The attacks ran out with {left} still in {CASTLE_ROWS[row]}."
    name = names[short.seat]
    attribute = short.attribute.title()
    if short.amount <= 0:
        return (
            f"Within reach: all-out {attribute} from {name} would have cleared {CASTLE_ROWS[row]}."
        )
    return f"{short.amount} {attribute} short of clearing {CASTLE_ROWS[row]}, in {name}'s turn."


def _best_moment(game: Campaign, names: Names, own: Seats) -> str:
    def drama(deed: Deed) -> float:
        size = len(deed.attack.guards) + 2 * len(deed.freed) + 6 * deed.freed_robin
        size += 4 * sum(guard.fixed for guard in deed.attack.guards)
        return size * (1.5 if deed.attack.seat in own else 1) / max(deed.chance, 0.05)

    if not game.deeds:
        return "No attack succeeded."
    deed = max(game.deeds, key=drama)
    attack = deed.attack
    text = (
        f"Day {deed.day}: {names[attack.seat]}'s {attack.attribute.title()} {attack.strength} "
        f"beat {_foes(attack.guards)}"
    )
    if deed.chance < 0.9:
        text += f" at odds of {percent(deed.chance)}"
    if deed.freed_robin:
        text += ", and freed Robin"
    elif deed.freed:
        text += f", and freed {listed(villager.name for villager in deed.freed)}"
    return f"{text}."


def _foes(guards: tuple[Card, ...]) -> str:
    officers = [guard.name for guard in guards if guard.officer]
    others = tuple(guard for guard in guards if not guard.officer)
    return listed([*officers, foes(others)] if others else officers)


def _standing(board: Board, seat: int, names: Names) -> str:
    outlaw = board.outlaws[seat]
    band = last_band(board, seat)
    assert outlaw.leader is not None
    values = [f"{n.title()} {band.value(n)}" for n in (*ATTRIBUTES, "jolliness") if band.value(n)]
    if not board.lending:
        values.append(f"renown {outlaw.renown}")
    villagers = listed(villager.name for villager in outlaw.drawn)
    return f"{names[seat]}, as {outlaw.leader.name}, with {villagers}: {', '.join(values)}."


def _points(game: Campaign, options: Options, freed: int, own: Seats) -> dict[str, int]:
    board = game.board
    points = {"Villagers": 10 * freed, "Guards": sum(len(d.attack.guards) for d in game.deeds)}
    points["Officers"] = OFFICER * len(board.defeated)
    if board.ballad:
        for aim, worth in zip(_aims(board), (200, 150), strict=False):
            points[f"The {aim.label.lower()}"] = worth * aim.done
    else:
        points |= _castle_points(game)
    points["Renown"] = 5 * max((board.outlaws[seat].renown for seat in own), default=0)
    if options.rank:
        level = f"Rank {options.rank}"
        bonus = RANK_BONUS * options.rank
    else:
        level = options.difficulty.title()
        bonus = BONUS[options.difficulty]
    points[f"{level} ({bonus:+}%)"] = sum(points.values()) * bonus // 100
    return points


def _castle_points(game: Campaign) -> dict[str, int]:
    board = game.board
    points = {}
    if not board.rows[WALL].guards:
        points["The Wall"] = 50
    if board.robin_free:
        points["Robin"] = 200
    points["Spare attacks"] = 15 * game.attacks_to_spare
    if not board.rows[SHERIFFS_ROW].guards:
        points["The Sheriff"] = 150
    return points


def _sheriffs_points(game: Campaign, jailed: int) -> dict[str, int]:
    board = game.board
    points = {"Villagers jailed": 20 * jailed, "Attacks foiled": 15 * game.failures}
    if board.rows[WALL].guards:
        points["The Wall held"] = 100
    if not board.robin_free:
        points["Robin held"] = 300
    if board.rows[SHERIFFS_ROW].guards:
        points["Still standing"] = 50
    return points


def _feats(
    game: Campaign, options: Options, seats: Seats, own: Seats
) -> Iterator[tuple[str, object]]:
    board = game.board
    assert board.outcome is not None
    if board.ballad:  # Anybody can write one that makes a feat easy.
        return
    free = bool(own) and board.robin_free
    winners = set(board.outcome.winners)
    whole = len(game.days) == len(board.schedule) - 1
    yield "liberator", free and board.outcome.ending == "liberated"
    yield "nobody-left-behind", own and whole and all(day.freed == day.held for day in game.days)
    yield "long-shot", any(d.attack.seat in own and d.chance <= LONG_SHOT for d in game.deeds)
    yield "sure-footed", free and whole and not game.failures
    yield "home-for-supper", free and game.attacks_to_spare >= 2
    yield "lone-outlaw", free and len(board.outlaws) == 1
    yield "ballad", free and (options.difficulty == "legend" or options.rank == RANKS[-1])
    yield "long-arm", len(board.outlaws) in winners & set(seats)
    yield "renowned", options.traits.rivalry and winners & set(own)
