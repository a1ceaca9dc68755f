"""People at one table who do anything at all, at the same time."""

import asyncio
from contextlib import suppress
from random import Random

import pytest

import engine
from engine import EngineError, team
from tests.robin_tui.live.tables import Seated, table_of


async def meddle(client, update, luck):
    if update.curtain is not None:
        client.viewpoint.lift_curtain()
    elif (roll := luck.random()) < 0.08:
        await client.undo(update.revision)
    elif roll < 0.11:
        await client.set_allies(luck.choice(["own", "ask", "play"]))
    elif roll < 0.2 and (calls := team.possible(client.callers_view(), update.calls)):
        await client.call(luck.choice(calls))
    elif update.request:
        await client.answer(update.request, luck.choice(["yes", "no"]))
    elif update.proposal and roll < 0.7:
        await client.agree(update.proposal)
    elif update.deciding and update.suggestion:
        await client.play(update.suggestion, update.revision)
    elif update.deciding and roll < 0.4:
        await client.play([luck.choice(update.view.legal)], update.revision)
    elif update.deciding:
        view = update.view.refused_by(update.refused)
        await client.play(team.decide("greedy", view).steps, update.revision)
    elif update.acting and roll < 0.3:
        await client.suggest(team.decide("greedy", update.acting).steps)


@pytest.mark.parametrize(
    ("variant", "seats", "keyboards"),
    [
        ("short", "human,greedy,human", [[0], [2]]),
        ("short+sheriff", "greedy,human,human,human", [[1, 3], [2]]),
    ],
)
@pytest.mark.parametrize("seed", [14, 20])
async def test_the_game_ends_and_whoever_is_awaited_can_act(variant, seats, keyboards, seed):
    luck, state = Random(seed), engine.new_game("rescue", seats.count(",") + 1, seed, None, variant)
    async with table_of(state, seats) as table, asyncio.timeout(25):
        clients, latest = [Seated(table, own) for own in keyboards], {}
        clients[0].automate()

        async def act(client):
            with suppress(EngineError):
                await meddle(client, latest[client], luck)

        while table.store.state.outcome is None:
            for client in clients:
                update = latest[client] = [latest.get(client), *client.collect()][-1]
                asked = update.request or update.curtain is not None or update.automatic
                assert update.deciding or asked or not update.waiting_for & {*client.seats}
            await asyncio.gather(*map(act, clients))
        assert not table.meta.held
