"""How long a player watches two bots in a default campaign at the default pace.

A real live game is played, with `greedy` choosing for the person. The pauses before the bots'
moves, and the screens' reveals after them, are added up instead of being waited out.
"""

import asyncio
from statistics import mean
from typing import NamedTuple

import engine
from engine import team
from robin_tui.deals.catalogue import CATALOGUE
from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.games import presenter_of
from robin_tui.live.game import LiveGame
from robin_tui.live.seat_client import SeatClient
from robin_tui.live.updates import SeatUpdate
from robin_tui.session.reveals import SPEEDS


class Watched(NamedTuple):
    pauses: float
    reveals: float
    """Both in seconds."""
    moves: int


def watch(seed: int) -> Watched:
    return asyncio.run(_watch(seed))


async def _watch(seed: int) -> Watched:
    seats = seat_players(CATALOGUE["rescue"].seats)
    game = LiveGame(engine.new_game("rescue", len(seats), seed), SaveMeta(seats))
    pauses: list[float] = []
    updates: list[SeatUpdate] = []

    async def note(seconds: float, since: float) -> None:
        pauses.append(seconds)

    game.runner.pause = note  # type: ignore[method-assign]
    client = SeatClient(game, [0])
    heard = asyncio.Queue[SeatUpdate]()
    viewpoint = client.viewpoint
    game.store.subscribe(
        viewpoint.turn, lambda update: heard.put_nowait(viewpoint.describe(update))
    )
    client.automate()
    client.attend()
    while client.finished_game() is None or not heard.empty():
        update = await heard.get()
        if update.before and update.before.to_act != 0:
            updates.append(update)
        if heard.empty() and update.request:
            await client.answer(update.request, "yes")
        elif heard.empty() and update.deciding:
            await client.play(team.decide("greedy", update.view).steps, update.revision)
    await client.leave()
    beats = (presenter_of("rescue").beats(u.before, u.view, u.meta.names) for u in updates)
    reveals = sum(beat.seconds for shown in beats for beat in shown) * SPEEDS["normal"]
    return Watched(sum(pauses), reveals, len(updates))


if __name__ == "__main__":
    games = [watch(seed) for seed in range(10)]
    pauses, reveals, moves = map(mean, zip(*games, strict=True))
    print(
        f"A campaign: {pauses:.0f} s of pauses and {reveals:.0f} s of reveals, in {moves:.0f} moves"
    )
