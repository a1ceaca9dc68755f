"""`robin tally`: the sums of a campaign that is played with the real box."""

import asyncio
from pathlib import Path

import click

from engine.tally.entries import Begin
from robin_tui.cli.launch import launch, own_profile, plain_option
from robin_tui.cli.paths import PackPath
from robin_tui.tally import figures
from robin_tui.tally.board import LiveBoard, file_of
from robin_tui.tally.session import TallySession


@click.command()
@click.option("--names", metavar="A,B", help="The players in turn order. Others get a new board.")
@click.option("--new", is_flag=True, help="Begin a new board. Undo brings the last one back.")
@click.option("--pack", type=PackPath(), help="Your box's cards, to pick them by name.")
@plain_option
def tally(names: str | None, new: bool, pack: Path | None, plain: bool) -> int:
    """Keep the totals of a game with the real box."""
    players = None if names is None else figures.players(names)
    profile = own_profile()
    board = LiveBoard(file_of(profile.storage))
    asyncio.run(_prepare(board, players, new, pack))
    return launch(profile, plain, TallySession(profile, board))


async def _prepare(
    board: LiveBoard, players: tuple[str, ...] | None, new: bool, pack: Path | None
) -> None:
    problem = board.doubt
    if pack:
        await board.use_pack(pack)
    standing = board.standing
    if standing and not standing.over and players == standing.names and not new:
        players = None
    elif standing and new:
        players = players or standing.names
    if players:
        await board.enter(Begin(players))
    board.doubt = problem or board.doubt
