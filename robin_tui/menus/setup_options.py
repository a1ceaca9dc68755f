"""What can be chosen when a game is set up, in words, for the set-up screen and plain mode."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from engine import BOTS, Options
from engine.game import rules_of
from robin_tui.deals.catalogue import CATALOGUE


class Choice(NamedTuple):
    value: Any
    label: str
    about: str


class Setting(NamedTuple):
    field: str
    """Its name in `Options`."""
    label: str
    choices: tuple[Choice, ...]
    many: bool = False
    """The field is a tuple of any number of the choices."""
    advanced: bool = False
    """A first game needs no thought of it."""

    def shown(self, options: Options) -> str:
        """The present value, in words."""
        value = getattr(options, self.field)
        held = value if self.many else (value,)
        return ", ".join(choice.label for choice in self.choices if choice.value in held) or "None"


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
_STANDARD = "Five days. You all win if Robin is freed, or you all lose."


def usual_options(game: str) -> Options:
    return Options(game, len(CATALOGUE[game].seats))


def settings(options: Options) -> list[Setting]:
    """What there is to choose, given these options. A rank leaves out what it decides."""
    rules, ranked = rules_of(options.game), options.rank is not None
    games = tuple(Choice(game, entry.title, entry.blurb) for game, entry in CATALOGUE.items())
    found = [Setting("game", "Game", games)]
    if len(rules.seats) > 1:
        found.append(Setting("variant", "Variant", _variants(options.game)))
    if len(rules.difficulties) > 1 and not ranked:
        levels = (Choice(name, name.title(), _DIFFICULTIES[name]) for name in rules.difficulties)
        found.append(Setting("difficulty", "Difficulty", tuple(levels)))
    counts = (Choice(n, str(n), "People and bots together.") for n in rules.seats[options.variant])
    found.append(Setting("players", "Seats", tuple(counts)))
    if rules.ranks:
        found.append(Setting("rank", "Rank", _ranks(), advanced=True))
    if rules.twists and not ranked:
        found += [
            _switch("powers", "Powers", "Each leader has a power, and wants recruits to suit it."),
            _switch("omens", "Omens", "Each day draws a twist, which you see a day ahead."),
        ]
    if rules.twists:
        found.append(Setting("twists", "Twists", _twists(), many=True, advanced=True))
    if CATALOGUE[options.game].has_leaders:
        drafts = (
            Choice(False, "Deal two, keep one", "As the rules have it."),
            Choice(True, "Choose from all", "Pick your favourites."),
        )
        found.append(Setting("open_draft", "Leaders", drafts, advanced=True))
    return found


def changed(options: Options, field: str, value: Any) -> Options:
    """The options with one field set, and the others made to fit it."""
    if field == "game":
        return options if value == options.game else usual_options(value)
    options = replace(options, **{field: value})
    if field == "rank":
        options = replace(options, difficulty="normal", omens=False, powers=False)
    seats = rules_of(options.game).seats[options.variant]
    options = replace(options, players=max(seats[0], min(options.players, seats[-1])))
    return options if options.first in starters(options) else replace(options, first=None)


def starters(options: Options) -> range:
    """The seats that may start."""
    return range(options.players - (options.traits.opponent is not None))


def seat_label(options: Options, seat: int) -> str:
    opponent = options.traits.opponent if seat == options.players - 1 else None
    return opponent or f"Seat {seat + 1}"


def _variants(game: str) -> tuple[Choice, ...]:
    rules = rules_of(game)
    return tuple(
        Choice(
            name,
            (name or "standard").replace("+", " ").capitalize(),
            " ".join(rules.traits(name).notes) or _STANDARD,
        )
        for name in rules.seats
    )


def _switch(field: str, label: str, about: str) -> Setting:
    choices = (Choice(False, "Off", about), Choice(True, "On", about))
    return Setting(field, label, choices, advanced=True)


def _twists() -> tuple[Choice, ...]:
    from engine.rescue.effects.twists import TWISTS

    return tuple(Choice(name, twist.title, twist.sentence) for name, twist in TWISTS.items())


def _ranks() -> tuple[Choice, ...]:
    from engine.rescue.effects.twists import RANKS, TWISTS, banes

    none = Choice(None, "None", "A rank has powers and omens, and one more bane than the last.")
    added = ((rank, TWISTS[banes(rank)[-1]]) for rank in RANKS)
    return none, *(Choice(n, str(n), f"Adds {bane.title}: {bane.sentence}") for n, bane in added)
