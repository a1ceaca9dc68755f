"""How greenwood and the ballads play. Each command's deals follow from --seed.

python benchmarks/greenwood.py rates      greedy's wins at each size of table
python benchmarks/greenwood.py choices    what recruits, roads, families and Sheriffs come to
python benchmarks/greenwood.py ballads    a bot's wins in each ballad
python benchmarks/greenwood.py scale      the `scale` that gives a ballad a chosen win rate
"""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev

import click
from msgspec.structs import replace

import engine
from engine.rescue import actions as do
from engine.rescue.ballads import book, reading, setting_up
from engine.rescue.bots.playout import advance
from engine.rescue.game import campaign
from robin_tui.cli.simulation import villagers
from robin_tui.cli.simulation.figures import Counts, Rate

TUNING = 0
MEASURING = 1_000_000
"""The first seeds. Nothing is tuned on the deals that are measured."""

games_option = click.option("--games", default=400, show_default=True)
seed_option = click.option("--seed", default=MEASURING, show_default=True)


def played(start: engine.State, seed: int, careless: str = "") -> engine.State:
    """By greedy bots, who in the `careless` phase choose at random, but never pass."""
    position = start.position
    play = campaign(position)
    luck = Random(seed)
    while play.board.outcome is None:
        if play.board.phase == careless:
            play.act(luck.choice([one for one in play.legal_actions() if one != do.Pass()]))
        else:
            advance(play, seed)
    return engine.State.at(start.options, position, log=tuple(play.events))


def played_by(bot: str, state: engine.State, seed: int) -> engine.State:
    if bot == "greedy":
        return played(state, seed)
    player = engine.new_bot("rescue", bot, seed)
    while state.outcome is None:
        state = state.apply(player.choose(state.view(state.to_act)))
    return state


def won(state: engine.State) -> bool:
    return bool(state.outcome and state.outcome.winners)


def campaigns(
    players: int, seeds: range, variant: str = "greenwood", careless: str = ""
) -> Iterator[engine.State]:
    for seed in seeds:
        yield played(engine.new_game("rescue", players, seed, variant=variant), seed, careless)


def rate(wins: int, games: int) -> str:
    return "{} ({})".format(*Rate.of(wins, games).cells)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@games_option
@seed_option
@click.option("--variant", default="greenwood", show_default=True)
@click.argument("tables", nargs=-1, type=int)
def rates(games: int, seed: int, variant: str, tables: tuple[int, ...]) -> None:
    for players in tables or range(1, 6):
        wins = sum(map(won, campaigns(players, range(seed, seed + games), variant)))
        click.echo(f"{players} players: {rate(wins, games)}")


@main.command()
@games_option
@seed_option
def choices(games: int, seed: int) -> None:
    """Three players. A loss is measured on the same deals."""
    seeds = range(seed, seed + games)
    ends = list(campaigns(3, seeds))
    click.echo(f"greedy: {rate(sum(map(won, ends)), games)}")
    for phase in ("recruit", "road"):
        pairs = zip(ends, campaigns(3, seeds, careless=phase), strict=True)
        losses = [100 * (won(careful) - won(careless)) for careful, careless in pairs]
        margin = 1.96 * stdev(losses) / sqrt(games)
        click.echo(f"each {phase} at random: {fmean(losses):.1f} ± {margin:.1f} points lost")
    bands = [one.drawn for end in filter(won, ends) for one in end.position.board.outlaws]
    families = Counter(name for band in bands for name in {card.family for card in band} if name)
    for family, count in families.most_common():
        click.echo(f"{family}: in {rate(count, len(bands))} of winning bands")
    for name in sorted({end.position.board.sheriff.name for end in ends}):
        his = [end for end in ends if end.position.board.sheriff.name == name]
        click.echo(f"against {name}: {rate(sum(map(won, his)), len(his))}")
    counts = Counts()
    for end in ends:
        counts.update(villagers.count(end))
    for line in villagers.findings(villagers.figures(counts, games, ends[0])):
        click.echo(line)


@main.command()
@games_option
@seed_option
@click.option("--bot", default="greedy", show_default=True)
@click.option("--players", default=2, show_default=True)
@click.argument("names", nargs=-1, type=click.Choice(list(engine.BALLADS)))
def ballads(games: int, seed: int, bot: str, players: int, names: tuple[str, ...]) -> None:
    for name in names or engine.BALLADS:
        endings = Counter[str]()
        for each in range(seed, seed + games):
            end = played_by(bot, engine.new_game("rescue", players, each, ballad=name), each)
            assert end.outcome is not None
            endings[end.outcome.ending] += 1
        wins = games - endings["lost"]
        click.echo(f"{name:14} {rate(wins, games)}, with the flourish {endings['flourish']}")


@main.command()
@click.option("--games", default=60, show_default=True, help="At each of six tries.")
@click.argument("name", type=click.Choice(list(engine.BALLADS)))
@click.argument("target", type=float)
def scale(games: int, name: str, target: float) -> None:
    """Bisect for greedy's win rate, at each size of table."""
    script = reading.read(book.path_of(name))
    found = []
    for players, usual in enumerate(script.scale, start=1):
        low, high = usual * 0.5, usual * 1.5
        options = engine.Options("rescue", players, ballad=name)
        for attempt in range(6):
            percent = (low + high) / 2
            trial = replace(script, scale=(round(percent),) * len(script.scale))
            seeds = range(TUNING + attempt * games, TUNING + (attempt + 1) * games)
            starts = (setting_up.of_script(options, str(each), trial) for each in seeds)
            wins = sum(won(played(engine.State.at(*start), 0)) for start in starts)
            # Each try keeps a little more than half, so that one unlucky try can be made good.
            if wins > target * games:
                low += 0.4 * (high - low)
            else:
                high -= 0.4 * (high - low)
        found.append(round((low + high) / 2))
    click.echo(f"{name}: scale = {found}")


if __name__ == "__main__":
    main()
