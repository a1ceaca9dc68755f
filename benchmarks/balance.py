"""Tune a pack for Rescuing Robin Hood, and measure its twists, powers and ranks.

    python benchmarks/balance.py levels --players 3
    python benchmarks/balance.py --help

Every setting meets the same deals, so that differences show in few games. Tune on the deals of
one `--seed`, and check the result on those of another.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, wraps
from pathlib import Path
from statistics import fmean
from typing import Any

import click
from msgspec.structs import replace

import engine
from engine.rescue.actions import Lead, Refine
from engine.rescue.board import Board
from engine.rescue.bots.greedy import move
from engine.rescue.bots.playout import advance
from engine.rescue.cards import ATTRIBUTES
from engine.rescue.effects.twists import RANKS
from engine.rescue.game import RULES, campaign
from engine.rescue.packs import built_in, read_pack
from robin_tui.cli.simulation.figures import Rate

TARGETS = {"easy": 0.825, "normal": 0.525, "hard": 0.275, "legend": 0.09}
VARIANTS = ("short", "sheriff", "rivals")
VARIANT_TARGET = 0.515
CASTLES = range(-7, 8)
SEEDS_APART = 10**6


def _rate(boards: Iterable[Board]) -> Rate:
    freed = [board.robin_free for board in boards]
    return Rate.of(sum(freed), len(freed))


def _show(what: str, rate: Rate) -> None:
    click.echo("{:18} {:>6}  ({})".format(what, *rate.cells))


def _show_leaders(rates: dict[str, Rate]) -> None:
    for name, rate in rates.items():
        _show(name, rate)
    mean = fmean(rate.rate for rate in rates.values())
    furthest = max(abs(rate.rate - mean) for rate in rates.values())
    click.echo(f"The furthest is {100 * furthest:.1f} points from the mean of {mean:.1%}.")


@dataclass(frozen=True)
class Series:
    """Some deals, and the bot that takes every seat."""

    players: int
    games: int
    seed: int
    bot: str
    pack: Path | None

    def deals(self, variant: str | None = None, **options: Any) -> Iterator[engine.State]:
        seats = self.players + bool(RULES.traits(variant).opponent)
        for number in range(self.games):
            seed = self.seed * SEEDS_APART + number
            yield engine.new_game("rescue", seats, seed, variant=variant, pack=self.pack, **options)

    def played(self, state: engine.State) -> Board:
        """The board once Robin is freed, or the game is lost."""
        play, seed = campaign(state.position), int(state.seed)
        if self.bot == "greedy":  # The same moves as below, but without views.
            while not (play.board.outcome or play.board.robin_free):
                advance(play, seed)
            return play.board
        bot = engine.new_bot("rescue", self.bot, seed)
        while not (state.outcome or state.position.board.robin_free):
            state = state.apply(bot.choose(state.view(state.to_act)))
        board: Board = state.position.board
        return board

    def rate(self, states: Iterable[engine.State]) -> Rate:
        return _rate(map(self.played, states))

    def eve_of_the_castle(self, state: engine.State) -> engine.State:
        """The game one step before its last day is dealt."""
        bot = engine.new_bot("rescue", self.bot, int(state.seed))
        while True:
            step, board = bot.choose(state.view(state.to_act)), state.position.board
            last_to_refine = step == Refine() and board.after(board.to_act) == board.starter
            if last_to_refine and board.day == len(board.schedule) - 1:
                return state
            state = state.apply(step)


class Trial:
    """Games played up to the castle once, and from there against any Castle."""

    def __init__(self, series: Series, store: Path | None = None, **options: Any) -> None:
        self.series = series
        self.pack = read_pack(series.pack) if series.pack else built_in()
        self.eves = [self._eve(deal, store) for deal in series.deals(**options)]

    def _eve(self, deal: engine.State, store: Path | None) -> engine.State:
        if store is None:
            return self.series.eve_of_the_castle(deal)
        options = deal.options
        about = (self.series.bot, options.players, options.variant, options.powers, options.rank)
        path = store / ("-".join(map(str, (*about, deal.seed))) + ".json")
        if not path.exists():
            store.mkdir(parents=True, exist_ok=True)
            path.write_text(engine.dumps(self.series.eve_of_the_castle(deal)), "utf-8")
        return engine.loads(path.read_bytes())

    def rate(self, difficulty: str, castle: int, guards: int = 0) -> Rate:
        """With `castle` added to the Castle's printed values, and `guards` to the Courtyard."""
        options, plans = self.eves[0].options, self.pack.plans[self.series.players]
        card = next(card for card in self.pack.cards if card.kind == "castle")
        card = replace(card, **{name: max(1, card.value(name) + castle) for name in ATTRIBUTES})
        printed = plans.castle_layouts(difficulty, options.variant, options.powers)
        layouts = tuple(
            (wall, replace(yard, blue=max(0, yard.blue + guards)), last)
            for wall, yard, last in printed
        )
        positions = [eve.position for eve in self.eves]
        for position in positions:
            position.board.layouts = (*position.board.layouts[:2], layouts)
            position.board.castle = card
        return self.series.rate(engine.State.at(options, position) for position in positions)

    def nearest(self, difficulty: str, target: float) -> tuple[int, float]:
        """The change to the Castle that comes nearest to the target, and its rate."""
        rate = cache(lambda castle: self.rate(difficulty, castle).rate)
        harder = CASTLES[0] + bisect_left(CASTLES, -target, key=lambda castle: -rate(castle))
        castle = min(harder - 1, harder, key=lambda castle: abs(rate(castle) - target))
        return castle, rate(castle)


@click.group()
def main() -> None:
    """Tune a pack with bots. Every figure is how often Robin is freed."""


def command(function: Callable[..., None]) -> click.Command:
    """A command that is handed a `Series`."""

    @main.command()
    @click.option("--players", type=click.IntRange(1, 5), default=3, help="Outlaws.")
    @click.option("--games", type=click.IntRange(1, SEEDS_APART), default=1000)
    @click.option("--seed", type=int, default=0)
    @click.option("--bot", type=click.Choice(["greedy", "expert"]), default="greedy")
    @click.option("--pack", type=click.Path(exists=True, path_type=Path))
    @wraps(function)
    def run(players: int, games: int, seed: int, bot: str, pack: Path | None, **rest: Any) -> None:
        function(Series(players, games, seed, bot, pack), **rest)

    return run


@command
@click.option("--difficulty", type=click.Choice(list(TARGETS)))
@click.option("--variant")
@click.option("--powers", is_flag=True)
@click.option("--leaders", is_flag=True, help="Add the games in which each leader took part.")
def wins(series: Series, leaders: bool, **options: Any) -> None:
    """Print the rate with the pack as it stands."""
    boards = list(map(series.played, series.deals(**options)))
    _show("all games", _rate(boards))
    if leaders:
        led = defaultdict(list)
        for board in boards:
            for leader in filter(None, (outlaw.leader for outlaw in board.outlaws)):
                led[leader.name].append(board)
        _show_leaders({name: _rate(led[name]) for name in sorted(led)})


@command
def levels(series: Series) -> None:
    """Print each `castle` of an `adjust` table, to go with the guards that the table has."""
    trial, castles = Trial(series), {}
    for name, target in TARGETS.items():
        castles[name], rate = trial.nearest(name, target)
        click.echo(f"{name:8} castle = {castles[name]:2}  {rate:.1%}")
    for variant in VARIANTS:
        if series.players in RULES.seats[variant] or RULES.traits(variant).opponent:
            castle, rate = Trial(series, variant=variant).nearest("normal", VARIANT_TARGET)
            # A variant's line is added to the difficulty's.
            click.echo(f"{variant:8} castle = {castle - castles['normal']:2}  {rate:.1%}")


@command
@click.option("--rank", type=click.IntRange(RANKS[0], RANKS[-1]))
@click.option("--variant")
@click.option("--powers", is_flag=True)
@click.option("--guards", is_flag=True, help="Change the Courtyard's blue guards instead.")
@click.option("--store", type=click.Path(path_type=Path), help="Keep the eves in this folder.")
@click.argument("changes", nargs=-1, type=int, required=True)
def castle(series: Series, changes: tuple[int, ...], guards: bool, **options: Any) -> None:
    """Play to the eve of the last day once, then add each of CHANGES to the Castle's values."""
    trial = Trial(series, **options)
    played = trial.eves[0].options
    now = trial.pack.plans[series.players].adjustment("normal", played.variant, played.powers)
    for change in changes:
        setting = (now.castle, change) if guards else (now.castle + change, 0)
        _show(f"{change:+}", trial.rate("normal", *setting))


@command
@click.option("--powers", is_flag=True)
def leaders(series: Series, powers: bool) -> None:
    """Print the rate with each leader in the first seat."""
    deals = list(series.deals(open_draft=True, powers=powers))
    leads = [lead for lead in deals[0].legal_actions() if isinstance(lead, Lead)]
    _show_leaders({lead.name: series.rate(deal.apply(lead) for deal in deals) for lead in leads})


def _without_powers(board: Board) -> Board:
    outlaws = (replace(o, leader=o.leader and replace(o.leader, power="")) for o in board.outlaws)
    return replace(board, outlaws=tuple(outlaws))


def _played_heedless(state: engine.State) -> Board:
    play, seed = campaign(state.position), int(state.seed)
    board = play.board
    while not (board.outcome or board.robin_free):
        building = board.phase in ("recruit", "refine")
        for step in move(_without_powers(board) if building else board, None, seed):
            play.act(step)
    return board


@command
def powers(series: Series) -> None:
    """Compare greedy teams that recruit and refine for their powers with ones that do not."""
    deals = list(series.deals(powers=True))
    _show("for their powers", series.rate(deals))
    _show("heedless of them", _rate(map(_played_heedless, deals)))


@command
@click.argument("names", nargs=-1, type=click.Choice(list(engine.TWISTS)))
def twists(series: Series, names: tuple[str, ...]) -> None:
    """Print the rate with omens, and with each twist standing for the whole campaign."""
    _show("none", series.rate(series.deals()))
    _show("omens", series.rate(series.deals(omens=True)))
    for name in names or engine.TWISTS:
        _show(name, series.rate(series.deals(twists=[name])))


@command
@click.argument("numbers", nargs=-1, type=click.IntRange(RANKS[0], RANKS[-1]))
def ranks(series: Series, numbers: tuple[int, ...]) -> None:
    """Print the rate at each rank."""
    for rank in numbers or RANKS:
        _show(f"rank {rank}", series.rate(series.deals(rank=rank)))


if __name__ == "__main__":
    main()
