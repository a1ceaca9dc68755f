"""A game of the player's own, from sitting down to its scorecard and whatever is played next."""

import asyncio
from collections.abc import Sequence
from functools import partial

from robin_tui.deals.catalogue import GameRequest, game_name
from robin_tui.live.game import LiveGame
from robin_tui.live.seat_client import SeatClient
from robin_tui.live.updates import SeatUpdate
from robin_tui.plain.console import Item
from robin_tui.plain.game import play
from robin_tui.plain.prompt import Job
from robin_tui.plain.review import review
from robin_tui.plain.visit import Visit


async def start(visit: Visit, request: GameRequest) -> None:
    await sit(visit, await asyncio.to_thread(visit.profile.launcher.new, request))


async def sit(visit: Visit, first: LiveGame) -> None:
    game: LiveGame | None = first
    while game:
        game.pace = "instant"
        client = game.sit(game.meta.people)
        visit.save_path = client.save_path
        try:
            visit.console.say(f"{game_name(game.store.state.options, game.meta.daily)}.")
            update = await play(visit, client)
        finally:
            await client.leave()
        game = await ending(visit, client, update)


async def ending(
    visit: Visit, client: SeatClient, update: SeatUpdate, extra: Sequence[Item[Job]] = ()
) -> LiveGame | None:
    """The scorecard of a finished game, then the game to play next. `extra` replace a rematch."""
    state, console, launcher = client.finished_game(), visit.console, visit.profile.launcher
    if state is None:
        return None
    report = await asyncio.to_thread(launcher.finish, state, update.meta, client.seats)
    console.tell(*report.lines())
    console.say("" if update.meta.daily else f"Seed {state.seed}")
    items: list[Item[Job | None]] = [
        Item("Review the game", partial(review, visit, state, update.meta, client.seats), "review"),
        *extra,
    ]
    if not extra and client.seats and not report.own_cards:
        again = partial(asyncio.to_thread, launcher.new, report.rematch)
        items.append(Item("Rematch", again, "rematch"))
        if tip := report.suggestion:
            new = partial(asyncio.to_thread, launcher.new, tip.request)
            items.append(Item(f"{tip.label}: {tip.why}", new, "next"))
    items.append(Item("Leave the table", None, "leave"))
    while not visit.scripted and (job := await console.choose("What now?", items)):
        game = await job()
        if isinstance(game, LiveGame) and not extra:
            return game
        if isinstance(game, LiveGame):
            await sit(visit, game)
        elif job in [item.value for item in extra]:
            break
    return None
