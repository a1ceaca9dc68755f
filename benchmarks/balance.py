"""Tune a pack for Rescuing Robin Hood: the `adjust` tables, and the leaders.

    python benchmarks/balance.py levels --players 3
    python benchmarks/balance.py leaders --players 3

Every setting meets the same deals, so that differences show in few games. Check the result with
`robin simulate`, whose deals are others.
"""

from functools import cache
from pathlib import Path

import click
from msgspec.structs import replace

import engine
from engine.rescue.actions import Lead, Refine
from engine.rescue.board import Position
from engine.rescue.bots.greedy import move
from engine.rescue.bots.playout import advance, playout
from engine.rescue.packs import built_in, read_pack
from engine.rescue.packs.pack import Adjustment
from engine.rescue.rules import campaign

TARGETS = {"easy": 0.825, "normal": 0.525, "hard": 0.275, "legend": 0.09}
VARIANTS = ("short", "sheriff", "rivals")
VARIANT_TARGET = 0.51

players_option = click.option("--players", type=click.IntRange(1, 5), default=3)
games_option = click.option("--games", type=click.IntRange(1), default=1000)
pack_option = click.option("--pack", type=click.Path(exists=True, path_type=Path))


@click.group()
def main() -> None:
    """Tune a pack with greedy bots."""


def adjustment(points: int) -> Adjustment:
    """About this much more strength: some in blue guards, who count 3, the rest in the Castle."""
    guards = round(points / 4)
    wall = int(guards / 3)
    return Adjustment(castle=points - 3 * guards, wall=wall, courtyard=guards - wall)


def eve_of_the_castle(state: engine.State, seed: int) -> Position:
    """The position one step before the last day is dealt."""
    play = campaign(state.position)
    board = play.board
    while True:
        for step in move(board, play.secret(play.seat), seed):
            last_to_act = board.after(play.seat) == board.starter
            if step == Refine() and last_to_act and board.day == len(board.schedule) - 1:
                return Position(board, play.hidden)
            play.act(step)


class Trial:
    """Games played up to the castle once, and from there under any adjustment."""

    def __init__(self, players: int, variant: str | None, games: int, pack: Path | None) -> None:
        self.players, self.variant = players, variant
        self.pack = read_pack(pack) if pack else built_in()
        seats = players + (variant == "sheriff")
        self.eves = [
            eve_of_the_castle(engine.new_game("rescue", seats, n, None, variant, pack=pack), n)
            for n in range(games)
        ]
        self.rate = cache(self._rate)

    def _rate(self, points: int) -> float:
        plans = replace(self.pack.plans[self.players], adjust={"normal": adjustment(points)})
        pack = replace(self.pack, plans={self.players: plans})
        kit, wins = pack.kit(self.players, "normal", self.variant), 0
        for seed, eve in enumerate(self.eves):
            play = campaign(eve.copy())
            play.board.layouts, play.board.castle = kit.layouts, kit.of("castle")[0]
            while not (play.board.outcome or play.board.robin_free):
                advance(play, seed)
            wins += play.board.robin_free
        return wins / len(self.eves)

    def nearest(self, target: float) -> int:
        easier, harder = -32, 32
        while harder - easier > 1:
            middle = (easier + harder) // 2
            easier, harder = (middle, harder) if self.rate(middle) > target else (easier, middle)
        return min(easier, harder, key=lambda points: abs(self.rate(points) - target))


@main.command()
@players_option
@games_option
@pack_option
@click.option("--variants/--no-variants", default=True)
def levels(players: int, games: int, pack: Path | None, variants: bool) -> None:
    """Print the `adjust` table that comes nearest to each target."""
    click.echo(f"[players.{players}.adjust]")
    trial = Trial(players, None, games, pack)
    for name, target in TARGETS.items():
        points = trial.nearest(target)
        show(name, adjustment(points), Adjustment(), trial.rate(points))
    normal = adjustment(trial.nearest(TARGETS["normal"]))
    for variant in VARIANTS if variants else ():
        if players > 1 or variant != "rivals":
            trial = Trial(players, variant, games, pack)
            points = trial.nearest(VARIANT_TARGET)
            show(variant, adjustment(points), normal, trial.rate(points))


def show(name: str, wanted: Adjustment, given: Adjustment, rate: float) -> None:
    """A line of the table. A variant's is added to the difficulty's, so that is taken off."""
    keys = ("castle", "wall", "courtyard")
    values = ", ".join(f"{key} = {getattr(wanted, key) - getattr(given, key)}" for key in keys)
    click.echo(f"{name} = {{ {values} }}  # {rate:.1%}")


@main.command()
@players_option
@games_option
@pack_option
def leaders(players: int, games: int, pack: Path | None) -> None:
    """Print the win rate with each leader in the first seat."""
    deals = [
        engine.new_game("rescue", players, n, open_draft=True, pack=pack) for n in range(games)
    ]
    for lead in deals[0].legal_actions():
        assert isinstance(lead, Lead)
        wins = sum(bool(playout(deal.apply(lead), n).winners) for n, deal in enumerate(deals))
        click.echo(f"{lead.name:16} {wins / games:.1%}")


if __name__ == "__main__":
    main()
