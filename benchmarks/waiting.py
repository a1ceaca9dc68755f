"""How long a player watches two bots in a default campaign at the default pace.

A real live game is played, with `greedy` choosing for the person. Its pauses are added up instead
of being waited out.
"""

import asyncio
from statistics import mean
from typing import NamedTuple

import engine
from engine import team
from robin_tui.catalogue import CATALOGUE
from robin_tui.live.game import LiveGame
from robin_tui.live.updates import SeatUpdate
from robin_tui.seating import SaveMeta, seat_players


class Watched(NamedTuple):
    pauses: float
    """In seconds, without the screens' reveals."""
    updates: list[SeatUpdate]
    """One for each move of a bot."""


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
    client, woken = game.sit([0]), asyncio.Event()
    client.wake = woken.set
    client.automate()
    while client.finished_game() is None:
        await woken.wait()
        woken.clear()
        heard = client.collect()
        updates += [update for update in heard if update.before and update.before.to_act != 0]
        if request := heard[-1].request:
            await client.answer(request, "yes")
        elif heard[-1].deciding:
            await client.play_all(team.decide("greedy", heard[-1].view).steps, heard[-1].revision)
        client.attend()
    await client.leave()
    return Watched(sum(pauses), updates)


if __name__ == "__main__":
    games = [watch(seed) for seed in range(10)]
    print(f"Pauses: mean {mean(game.pauses for game in games):.0f} s,", end=" ")
    print(f"longest {max(game.pauses for game in games):.0f} s,", end=" ")
    print(f"for {mean(len(game.updates) for game in games):.0f} moves of the bots a campaign")
