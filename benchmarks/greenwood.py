"""How greenwood and the ballads play. Each command's deals follow from --seed.

python benchmarks/greenwood.py rates      greedy's wins at each size of table
python benchmarks/greenwood.py choices    what recruits, roads, families and Sheriffs come to
python benchmarks/greenwood.py ballads    a bot's wins in each ballad
python benchmarks/greenwood.py scale      the `scale` that gives a ballad a chosen win rate
    python benchmarks/greenwood.py correct    fit greenwood's correction to the chance to win
    python benchmarks/greenwood.py judge      that chance at each night, beside what came of it
"""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import click
import msgspec
import numpy as np
from msgspec.structs import replace

import engine
from engine.rescue import actions as do
from engine.rescue.ballads import book, reading, setting_up
from engine.rescue.board import Board
from engine.rescue.bots.playout import advance
from engine.rescue.game import campaign
from engine.rescue.judge import fit, measures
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


def nights(variant: str, seeds: range) -> Iterator[tuple[Board, bool]]:
    """Each night of greedy's games at all sorts of table, and whether the game was won."""
    for seed in seeds:
        luck = Random(seed)
        level = luck.choice(
            [{}, {}, {}, {"difficulty": "easy"}, {"difficulty": "hard"}, {"rank": 4}]
        )
        start = engine.new_game("rescue", 1 + seed % 5, seed, variant=variant, **level)
        play = campaign(start.position)
        boards = []
        while play.board.outcome is None:
            play.until_night = play.board.to_act is not None
            if play.until_night:
                advance(play, seed)
            else:
                boards.append(replace(play.board))
                play.begin_day()
        yield from ((board, bool(play.board.outcome.winners)) for board in boards)


@main.command()
@click.option("--games", default=1500, show_default=True, help="Of each length.")
def correct(games: int) -> None:
    """A logistic regression on the standard fit's lead. It writes greenwood_chance.json."""
    found = {}
    for variant, days in (("greenwood", 5), ("short+greenwood", 3)):
        rows = []
        for board, result in nights(variant, range(TUNING, TUNING + games)):
            night = days - board.day - 1
            lead = fit.lead_of(measures.of_the_team(board), fit.fitted().nights[night])
            rows.append([lead, len(board.outlaws), *np.eye(days)[night], result])
        inputs, results = np.array(rows)[:, :-1], np.array(rows)[:, -1]
        weights = np.zeros(days + 2)
        for _ in range(25):  # Newton's method.
            chances = 1 / (1 + np.exp(-inputs @ weights))
            curvature = (inputs.T * chances * (1 - chances)) @ inputs
            weights += np.linalg.solve(curvature, inputs.T @ (results - chances))
        slope, outlaw, *offsets = weights.round(3).tolist()
        found[days] = fit.Correction(slope, outlaw, offsets)
    path = Path(engine.__file__).parent / "rescue" / "data" / "greenwood_chance.json"
    path.write_bytes(msgspec.json.encode(found) + b"\n")
    click.echo(path.read_text())


@main.command()
@games_option
@seed_option
def judge(games: int, seed: int) -> None:
    seen = nights("greenwood", range(seed, seed + games))
    pairs = [(fit.chance(board, 0), result) for board, result in seen]
    for fifth in range(5):
        if alike := [pair for pair in pairs if min(4, int(5 * pair[0])) == fifth]:
            said, came = map(fmean, zip(*alike, strict=True))
            click.echo(f"{len(alike)} nights said {said:.0%}, and won {came:.0%}")


if __name__ == "__main__":
    main()
