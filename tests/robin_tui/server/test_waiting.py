"""Idle players, and tables that play a turn a day."""

import asyncio
import time
from types import SimpleNamespace

import pytest

import engine
from robin_tui.server.rooms import waiting
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.limits import Limits
from robin_tui.text.errors import RobinError
from tests.robin_tui.server.tables import ANN, BOB, come, playing, with_a_token_to_borrow
from tests.robin_tui.server.visiting import RESCUE, config, until


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(ahead=0, monotonic=lambda: time.monotonic() + clock.ahead)
    monkeypatch.setattr(waiting, "time", clock)
    return clock


def offers(room):
    return [(idler.may_nudge, idler.may_replace, idler.text) for idler in waiting.idlers(room)]


async def test_an_idle_creator_is_nudged_after_a_minute_and_replaced_after_two(tmp_path, clock):
    room, ann, bob = await playing(tmp_path)
    assert offers(room) == []
    with pytest.raises(RobinError, match="after 60 idle seconds"):
        await waiting.nudge(room, bob, 0)
    clock.ahead = 60
    assert offers(room) == [(True, False, "Ann has been idle for one minute.")]
    await waiting.nudge(room, bob, 0)
    assert ann.alert.startswith("Bob nudges you")
    assert waiting.is_nudged(room, "ann") and not waiting.is_nudged(room, "bob")
    for attempt, reason in ((waiting.nudge, "just been nudged"), (waiting.stand_in, "Ann is here")):
        with pytest.raises(RobinError, match=reason):
            await attempt(room, bob, 0)
    clock.ahead = 121
    await waiting.stand_in(room, bob, 0)
    await until(lambda: room.waits_for("bob"))
    await room.sit(await come(room, "Eve"))
    assert waiting.has_stand_in(room, "ann")
    await waiting.take_back(room, ann)
    assert not waiting.has_stand_in(room, "ann")


async def test_a_key_ends_idleness_and_only_a_needed_player_can_be_idle(tmp_path, clock):
    room, ann, bob = await playing(tmp_path)
    clock.ahead = 600
    with pytest.raises(RobinError, match="Bob is here"):
        await waiting.stand_in(room, ann, 1)
    await waiting.nudge(room, bob, 0)
    clock.ahead = 601
    ann.last_key = clock.monotonic
    assert offers(room) == [] and not waiting.is_nudged(room, "ann")


async def test_at_a_turn_a_day_a_bot_needs_the_players_leave(tmp_path):
    room, ann, bob = await playing(tmp_path, slow=True)
    await room.depart(ann)
    assert offers(room) == [(False, False, "Ann is away.")]
    with pytest.raises(RobinError, match="Ann has not allowed a bot"):
        await waiting.stand_in(room, bob, 0)
    ann = await come(room, "Ann")
    await waiting.allow_bot(room, ann, True)
    await room.depart(ann)
    await room.sit(await come(room, "Eve"))
    await waiting.stand_in(room, bob, 0)
    await until(lambda: room.waits_for("bob"))


async def patrolled_until(hall, condition):
    for _ in range(10_000):
        await hall.patrol()
        if condition():
            return
        await asyncio.sleep(0.005)
    raise AssertionError("Gave up waiting.")


async def test_at_a_turn_a_day_bots_play_on_to_the_next_person_even_after_a_restart(tmp_path):
    options = engine.Options("treasure", 3, first=1)
    room = await Hall(tmp_path, Limits()).create(
        config("ann", options, ANN, "greedy", BOB, slow=True)
    )
    await room.start(await come(room, "Ann"))
    hall = Hall(tmp_path, Limits())
    await patrolled_until(
        hall, lambda: hall.waiting_for("bob") and not hall.rooms[room.id].match.game
    )
    assert hall.waiting_for("ann") == []
    assert [each.id for each in Hall(tmp_path, Limits()).waiting_for("bob")] == [room.id]


async def test_at_a_turn_a_day_a_request_to_somebody_away_is_declined(tmp_path, monkeypatch):
    state, move = with_a_token_to_borrow()
    monkeypatch.setattr("robin_tui.server.rooms.files.start", lambda *_: state)
    room, *people = await playing(tmp_path, (ANN, BOB), RESCUE, slow=True)
    asker, owner = people[state.to_act], people[1 - state.to_act]
    await room.depart(owner)
    await asker.client.play([move], asker.client.viewpoint.look().revision)
    await patrolled_until(room.venue, lambda: room.waits_for(asker.player))
    assert room.match.game.store.state.moves == state.moves
