"""Each write of a whole game fails in turn, and then each is the last before a kill.

The games are as short as the rules allow. ROBIN_CRASHES=N adds N seeds of long ones, of both kinds.
"""

import os
import shutil
from typing import NamedTuple

import pytest

from engine import Options, team
from engine.setup import start
from robin_tui.deals.catalogue import GameRequest
from robin_tui.deals.seating import seat_players
from robin_tui.games import scorecard
from robin_tui.live.launcher import Launcher
from robin_tui.server.rooms import closing
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.limits import Limits
from robin_tui.storage import Storage, writer
from tests.monkey import sample
from tests.robin_tui.live.tables import Seated
from tests.robin_tui.server.tables import come
from tests.robin_tui.server.visiting import config

NAMES = ("Ann", "Bob", "Cat")


class Game(NamedTuple):
    options: Options
    seed: int
    idle: bool = False
    """Nobody attacks."""

    def move(self, view):
        ending = [action for action in view.legal if str(action) == "end turn"]
        return ending if self.idle and ending else team.decide("greedy", view).steps


GAMES = [Game(Options("rescue", 2, variant="short"), 1, idle=True)]
for seed in range(int(os.environ.get("ROBIN_CRASHES", 0))):
    GAMES += [Game(Options("rescue", 2), seed), Game(Options("treasure", 3), seed)]


class Run:
    """One life of the program. It takes the game up wherever the folder has it."""

    def __init__(self, root, game):
        self.root = root
        self.game = game
        self.names = NAMES[: game.options.players]
        self.found = 0
        """How many moves the folder held."""
        self.promised = 0
        """How many have been shown with no warning."""

    async def play_out(self, live, clients):
        def shown(_):
            if not self.warned():
                self.promised = len(live.store.state.moves)

        self.found = len(live.store.state.moves)
        live.store.subscribe(None, shown)
        while (seat := live.store.state.to_act) is not None:
            request = live.seats.request
            needed = request.owner if request else seat
            client = next(client for client in clients if needed in client.seats)
            if request:
                await client.answer(request, "yes")
                continue
            client.viewpoint.turn()
            client.viewpoint.lift_curtain()
            update = client.viewpoint.look()
            await client.play(self.game.move(update.view), update.revision)


class Local(Run):
    FIRST_SAVE = 1

    def warned(self):
        return bool(Storage(self.root).owed())

    async def play(self):
        launcher = Launcher(Storage(self.root), scorecard)
        if saves := launcher.storage.saves.list():
            (save,) = saves
            live = launcher.resume(save.path)
        else:
            request = GameRequest(self.game.options, seat_players(["human"] * len(self.names)))
            live = launcher.starting_from(
                start(self.game.options, self.game.seed), request.deal()[1]
            )
        await self.play_out(live, [Seated(live, live.meta.people)])
        await live.close()

    def check_ending(self):
        assert len(Storage(self.root).results.all()) == 1


class Shared(Run):
    """The game is followed by a rematch, which is closed."""

    FIRST_SAVE = 3
    """The write after which the folder holds a game."""

    def warned(self):
        return all(self.hall.people.storage(name.lower()).owed() for name in self.names)

    async def play(self):
        self.hall = hall = Hall(self.root, Limits())
        rooms = [*hall.rooms.values(), *hall.closed.values()]
        seats = [(name, name.lower()) for name in self.names]
        assert all(room.match.progress != "Damaged" for room in rooms)
        (room,) = rooms or [await hall.create(config("ann", self.game.options, *seats))]
        if room.config.round == 2:
            (kept,) = hall.people.kept("ann").entries()
            self.found = kept.summary.moves
            return
        people = [await come(room, name) for name in self.names]
        await room.start(people[0])
        clients = [await room.sit(who) for who in people]
        await self.play_out(room.match.game, clients)
        for who in people:
            await room.ask_for_rematch(who)
        await closing.close(hall, room, "ann")

    def check_ending(self):
        people = Hall(self.root, Limits()).people
        for seat, name in enumerate(self.names):
            (result,) = people.storage(name.lower()).results.all()
            (kept,) = people.kept(name.lower()).entries()
            assert (kept.meta.id, kept.meta.own_seat) == (result.id, seat)


@pytest.fixture(params=GAMES, ids=lambda game: f"{game.options.game}-{game.seed}")
def game(request, monkeypatch, quick_hints):
    seed = request.param.seed
    monkeypatch.setattr(
        "robin_tui.server.rooms.files.start", lambda options, *_: start(options, seed)
    )
    return request.param


def end_the_process():
    for owed in writer.owed():
        writer.forget(owed.write.path)


async def reopened(kind, root, game):
    run = kind(root, game)
    await run.play()
    assert not writer.owed()
    run.check_ending()
    return run


@pytest.mark.parametrize("kind", [Local, Shared])
async def test_each_write_is_the_last_before_a_kill(tmp_path, disk, kind, game):
    run, promises = kind(tmp_path / "home", game), []

    def kill():
        shutil.copytree(run.root, tmp_path / str(len(promises)))
        promises.append(run.promised)

    disk.after_each = kill
    await run.play()
    disk.after_each = lambda: None
    assert len(promises) > 10 and promises[-1] > 10
    for number, promised in enumerate(promises):
        assert (await reopened(kind, tmp_path / str(number), game)).found >= promised


@pytest.mark.parametrize("kind", [Local, Shared])
@pytest.mark.parametrize(
    "fault", ["once, and then a kill", "until the stop", "for good", "if large"]
)
async def test_each_write_fails_in_turn(tmp_path, disk, kind, game, fault):
    sound = kind(tmp_path / "sound", game)
    await sound.play()
    disk.fits = 2000 if fault == "if large" else 0  # A result fits, and a save does not.
    for failing in sample(range(kind.FIRST_SAVE + 1 if disk.fits else 1, disk.writes + 1), 3):
        last = failing if fault == "once, and then a kill" else float("inf")
        disk.writes = 0
        disk.refuses = lambda number, first=failing, last=last: first <= number <= last
        run = kind(tmp_path / str(failing), game)
        await run.play()
        if fault == "for good":
            writer.retry()
            assert writer.owed()
        if fault != "until the stop":
            end_the_process()
        disk.refuses = lambda number: False
        writer.retry()
        found = (await reopened(kind, run.root, game)).found
        assert found >= (sound.promised if fault == "until the stop" else run.promised)
