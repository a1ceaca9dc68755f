"""The options of a game as the rows of a form, and how a change to one bears on the others."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from engine import BOTS, TWISTS, Options
from engine.game import rules_of
from engine.rescue.effects.twists import RANKS, banes
from robin_tui.deals.catalogue import CATALOGUE
from robin_tui.menus.forms import MORE, Choice, Field
from robin_tui.text.words import capital, some

TWIST_ROWS = 4
"""A form has at least so many."""
SEAT_KINDS = tuple(
    choice
    for choice in (
        Choice("human", "Person", "Somebody at this keyboard."),
        Choice("novice", "Novice bot", "Makes a beginner's mistakes."),
        Choice("greedy", "Greedy bot", "Sensible and quick."),
        Choice("expert", "Expert bot", "Looks ahead, and takes a moment."),
        Choice("random", "Random bot", "Plays any legal move."),
    )
    if choice.value in ("human", *BOTS)
)

_DIFFICULTIES = {
    "easy": "A thinly guarded castle: room for mistakes.",
    "normal": "A sensible band frees Robin about half of the time.",
    "hard": "A stronger castle. Every token has to count.",
    "legend": "The castle at full strength. Ballads are written about this.",
}
_IN_A_BALLAD = {
    "easy": "Fewer guards. A win still counts.",
    "normal": "The ballad as it is written.",
    "hard": "More guards in its rows.",
    "legend": "The most guards of all.",
}
_STANDARD = "Five days. You all win if Robin is freed, or you all lose."
_SWITCH = (Choice(False, "Off"), Choice(True, "On"))
_DRAFTS = (
    Choice(False, "Deal two, keep one", "As the rules have it."),
    Choice(True, "Choose from all", "Pick your favourites."),
)


def usual_options(game: str) -> Options:
    return Options(game, len(CATALOGUE[game].seats))


def goes_further(options: Options) -> bool:
    """Whether anything is chosen that `basic_fields` does not show."""
    basic = Options(options.game, options.players)
    basic = replace(basic, variant=options.variant, difficulty=options.difficulty)
    return options != replace(basic, ballad=options.ballad, companions=options.companions)


def basic_fields(options: Options) -> list[Field]:
    rules = rules_of(options.game)
    games = [Choice(game, listing.title, listing.blurb) for game, listing in CATALOGUE.items()]
    variants = _variants(options.game)
    about = _DIFFICULTIES if options.ballad is None else _IN_A_BALLAD
    levels = [Choice(name, name.title(), about[name]) for name in rules.difficulties]
    counts = [
        Choice(count, str(count), f"{capital(some(count, 'seat'))}.")
        for count in rules.seats[options.variant]
    ]
    has_variants = len(rules.seats) > 1 and options.ballad is None
    has_levels = len(levels) > 1 and options.rank is None
    return [
        Field("game", "Game", "", games, options.game),
        Field("variant", "Variant", "", variants, options.variant, shown=has_variants),
        Field("difficulty", "Difficulty", "", levels, options.difficulty, shown=has_levels),
        Field("players", "Seats", "People and bots together.", counts, options.players),
    ]


def further_fields(options: Options) -> list[Field]:
    """A first game needs no thought of these. A rank or a ballad leaves out what it decides."""
    rules = rules_of(options.game)
    is_campaign = options.ballad is None
    free = bool(rules.twists) and options.rank is None and is_campaign
    has_powers = free and not options.traits.powers
    powers = "Each leader has a power, and wants recruits to suit it."
    omens = "Each day draws a twist, which you see a day ahead."
    has_leaders = CATALOGUE[options.game].has_leaders and is_campaign
    fields = [
        Field("open_draft", "Leaders", "", _DRAFTS, options.open_draft, shown=has_leaders),
        Field("powers", "Powers", powers, _SWITCH, options.powers, shown=has_powers),
        Field("omens", "Omens", omens, _SWITCH, options.omens, shown=free),
        Field("rank", "Rank", "", _ranks(), options.rank, shown=bool(rules.ranks) and is_campaign),
        *(_twist_field(options, row) for row in range(max(TWIST_ROWS, len(options.twists) + 1))),
    ]
    return [field._replace(group=MORE) for field in fields]


def changed(options: Options, name: str, value: Any) -> Options:
    """The options with one field set, and the others made to fit it."""
    if name == "game":
        return options if value == options.game else usual_options(value)
    if name.startswith("twist"):
        twists = [*options.twists, None]
        twists[int(name.removeprefix("twist")) - 1] = value
        return replace(options, twists=tuple(filter(None, twists)))
    if name.startswith("companion"):
        seat = int(name.removeprefix("companion")) - 1
        companions = [*options.companions, *[""] * options.players]
        companions[seat] = value
        return _with_companions(options, companions)
    if name == "ballad" and value != options.ballad:
        return Options(options.game, options.players, options.difficulty, ballad=value)
    options = replace(options, **{name: value})
    if name == "rank":
        options = replace(options, difficulty="normal", omens=False, powers=False)
    seats = rules_of(options.game).seats[options.variant]
    options = replace(options, players=max(seats[0], min(options.players, seats[-1])))
    options = _with_companions(options, options.companions if options.traits.companions else ())
    return options if options.first in starters(options) else replace(options, first=None)


def _with_companions(options: Options, names: Sequence[str]) -> Options:
    """As a game holds them, so that a deal code's options can be got back."""
    kept = list(names[: options.players])
    while kept and not kept[-1]:
        kept.pop()
    return replace(options, companions=tuple(kept))


def starters(options: Options) -> range:
    """The seats that may start."""
    return range(options.players - (options.traits.opponent is not None))


def seat_label(options: Options, seat: int) -> str:
    opponent = options.traits.opponent if seat == options.players - 1 else None
    return opponent or f"Seat {seat + 1}"


def _variants(game: str) -> list[Choice]:
    rules = rules_of(game)
    return [
        Choice(
            name,
            (name or "standard").replace("+", " ").capitalize(),
            " ".join(rules.traits(name).notes) or _STANDARD,
        )
        for name in rules.seats
    ]


def _twist_field(options: Options, row: int) -> Field:
    """A row for each twist that is chosen, and one more."""
    chosen = options.twists
    own = chosen[row] if row < len(chosen) else None
    choices = [Choice(None, "None", "A rule that holds for the whole campaign.")]
    choices += [
        Choice(name, twist.title, twist.sentence)
        for name, twist in TWISTS.items()
        if name == own or name not in chosen
    ]
    shown = bool(rules_of(options.game).twists) and row <= len(chosen) and options.ballad is None
    label = f"Twist {row + 1}" if row else "Twist"
    return Field(f"twist{row + 1}", label, "", choices, own, shown=shown)


def _ranks() -> Sequence[Choice]:
    choices = [
        Choice(None, "None", "A rank has powers and omens, and one more bane than the last.")
    ]
    for rank in RANKS:
        bane = TWISTS[banes(rank)[-1]]
        choices.append(Choice(rank, str(rank), f"Adds {bane.title}: {bane.sentence}"))
    return choices
