"""Tune a pack for Rescuing Robin Hood: the `adjust` tables, and the leaders.

    python benchmarks/balance.py levels --players 3
    python benchmarks/balance.py leaders --players 3

Every setting meets the same deals, so that differences show in few games. Check the result with
`robin simulate`, whose deals are others.
"""

from bisect import bisect_left
from functools import cache
from pathlib import Path

import click
from msgspec.structs import replace

import engine
from engine.rescue.actions import Lead, Refine
from engine.rescue.board import Position
from engine.rescue.bots.greedy import move
from engine.rescue.bots.playout import advance, playout
from engine.rescue.cards import ATTRIBUTES
from engine.rescue.packs import built_in, read_pack
from engine.rescue.rules import campaign

TARGETS = {"easy": 0.825, "normal": 0.525, "hard": 0.275, "legend": 0.09}
VARIANTS = ("short", "sheriff", "rivals")
VARIANT_TARGET = 0.515
CASTLES = range(-7, 8)

players_option = click.option("--players", type=click.IntRange(1, 5), default=3)
games_option = click.option("--games", type=click.IntRange(1), default=1000)
pack_option = click.option("--pack", type=click.Path(exists=True, path_type=Path))


@click.group()
def main() -> None:
    """Tune a pack with greedy bots."""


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
    """Games played up to the castle once, and from there against any Castle."""

    def __init__(self, players: int, variant: str | None, games: int, pack: Path | None) -> None:
        self.players, self.variant = players, variant
        self.pack = read_pack(pack) if pack else built_in()
        seats = players + (variant == "sheriff")
        self.eves = [
            eve_of_the_castle(engine.new_game("rescue", seats, n, None, variant, pack=pack), n)
            for n in range(games)
        ]

    def rate(self, difficulty: str, castle: int) -> float:
        """How often Robin is freed when this is added to the Castle's printed values."""
        card = next(card for card in self.pack.cards if card.kind == "castle")
        layouts = self.pack.plans[self.players].castle_layouts(difficulty, self.variant)
        card = replace(card, **{name: max(1, card.value(name) + castle) for name in ATTRIBUTES})
        wins = 0
        for seed, eve in enumerate(self.eves):
            play = campaign(eve.copy())
            play.board.layouts, play.board.castle = (*play.board.layouts[:2], layouts), card
            while not (play.board.outcome or play.board.robin_free):
                advance(play, seed)
            wins += play.board.robin_free
        return wins / len(self.eves)

    def nearest(self, difficulty: str, target: float) -> tuple[int, float]:
        """The change to the Castle that comes nearest to the target, and its rate."""
        rate = cache(lambda castle: self.rate(difficulty, castle))
        harder = CASTLES[0] + bisect_left(CASTLES, -target, key=lambda castle: -rate(castle))
        castle = min(harder - 1, harder, key=lambda castle: abs(rate(castle) - target))
        return castle, rate(castle)


@main.command()
@players_option
@games_option
@pack_option
def levels(players: int, games: int, pack: Path | None) -> None:
    """Print each `castle` of an `adjust` table, to go with the guards that the table has."""
    trial, castles = Trial(players, None, games, pack), {}
    for name, target in TARGETS.items():
        castles[name], rate = trial.nearest(name, target)
        click.echo(f"{name:8} castle = {castles[name]:2}  {rate:.1%}")
    for variant in VARIANTS:
        if players > 1 or variant != "rivals":
            castle, rate = Trial(players, variant, games, pack).nearest("normal", VARIANT_TARGET)
            # A variant's line is added to the difficulty's.
            click.echo(f"{variant:8} castle = {castle - castles['normal']:2}  {rate:.1%}")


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
