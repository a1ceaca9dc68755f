"""What a server keeps: through a full disk, a closed table, and a player's limits."""

import json
import shutil
import time

import pytest

from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.games import scorecard
from robin_tui.live.launcher import Launcher
from robin_tui.server.rooms import closing, creator, waiting
from robin_tui.server.rooms.finished import exported, finished_games, own_seats
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.limits import Limits
from robin_tui.server.server import SAVED
from robin_tui.storage import Storage, writer
from robin_tui.text.dates import DAY
from robin_tui.text.errors import RobinError
from tests.robin_tui.server.tables import ANN, BOB, come, finish, playing
from tests.robin_tui.server.visiting import TREASURE, near_the_end, serving, until
from tests.robin_tui.storage.games import another, game


@pytest.fixture
def nearly_over(monkeypatch):
    monkeypatch.setattr("robin_tui.server.rooms.files.start", near_the_end)


@pytest.fixture
def later(monkeypatch):
    def skip(days):
        now = time.time() + days * DAY
        monkeypatch.setattr(time, "time", lambda: now)
        monkeypatch.setattr(time, "time_ns", lambda: int(now * 10**9))

    return skip


def moves_after_a_restart(root, room):
    restarted = Hall(root, Limits()).rooms[room.id]
    return restarted.files.read(restarted.config).state.moves


async def move(who):
    update = who.client.viewpoint.look()
    await who.client.play([update.view.legal[0]], update.revision)
    return update.view.legal[0]


@pytest.mark.parametrize("freed", [True, False])
async def test_a_stopping_server_says_saved_only_if_it_is(tmp_path, disk, caplog, freed):
    async with serving(tmp_path) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        cat = await host.enter("Cat")
        disk.full = True
        await ann.follow_hints(lambda: bob.needed)
        await bob.see("Not saved, still trying: the disk is full.")
        await until(lambda: "game-1.json is not saved, because the disk is full" in caplog.text)
        assert "Not saved" not in cat.text
        moves = room.match.game.store.state.moves
        bob.press("ctrl+q")
        assert "the latest moves of Friday. The server goes on trying" in await bob.last_words()
        disk.full = not freed
        await host.server.send_everybody_home()
        lost = "Lost, because the disk is full: the latest moves of Friday"
        assert (await ann.last_words()).endswith(SAVED if freed else f"{lost}.")
        assert (await cat.last_words()).endswith(SAVED)
        assert (ann.status, cat.status) == (not freed, 0)
    assert (lost in caplog.text) != freed
    for owed in writer.owed():
        writer.forget(owed.write.path)
    assert moves and moves_after_a_restart(tmp_path, room) == (moves if freed else ())


async def test_unsaved_moves_and_seats_wait_for_whoever_comes_back_and_for_room(tmp_path, disk):
    room, ann, bob = await playing(tmp_path)
    disk.full = True
    made = await move(ann)
    await creator.clear_seat(room, ann, 1, "expert")
    await room.depart(ann)
    await room.depart(bob)
    ann = await come(room, "Ann")
    await room.sit(ann)
    assert room.match.game.store.state.moves == (made,)
    await room.depart(ann)
    disk.full = False
    writer.retry()
    assert moves_after_a_restart(tmp_path, room) == (made,)
    assert Hall(tmp_path, Limits()).rooms[room.id].config.places[1].bot == "expert"


async def test_a_guest_who_first_comes_to_a_full_disk_can_come_back(tmp_path, disk):
    people, disk.full = Hall(tmp_path, Limits()).people, True
    guest = await people.admit(None, "guest", "127.0.0.1")
    assert await people.returning(guest.code, "127.0.0.1") == guest


async def test_a_finished_table_is_cleared_away_only_once_its_players_have_the_game(
    tmp_path, nearly_over
):
    room, _ = await playing(tmp_path, (ANN, "greedy", "greedy"))
    (tmp_path / "players").write_text("in the way")
    await finish(room)
    await closing.close(room.venue, room, "ann")
    assert room.files.game(1).exists()
    (tmp_path / "players").unlink()
    writer.retry()
    await closing.clear_away(room.venue)
    assert not room.files.folder.exists()
    assert len(await finished_games(Hall(tmp_path, Limits()), "ann")) == 1


async def test_a_game_that_ended_before_ids_were_kept_reaches_its_players(tmp_path, nearly_over):
    room, *_ = await playing(tmp_path)
    await finish(room)
    await room.match.close()
    without_ids(room.files.game(1))
    shutil.rmtree(tmp_path / "players")
    for _ in range(2):
        people = Hall(tmp_path, Limits()).people
        assert [len(people.storage(who).results.all()) for who in ("ann", "bob")] == [1, 1]


def without_ids(path, **table):
    """As a finished game was saved before it named its players."""
    save = json.loads(path.read_bytes())
    del save["table"]["players"], save["table"]["own_seat"]
    save["table"] |= table
    path.write_text(json.dumps(save))


@pytest.mark.parametrize("crashed", [False, True])
async def test_an_old_game_gives_nothing_to_a_name_written_into_it_afterwards(
    tmp_path, nearly_over, crashed
):
    room, *_ = await playing(tmp_path)
    await finish(room)
    await room.give_up_seat("bob")
    await room.take_seat(await come(room, "Eve"))
    await room.match.close()
    seats = [{"name": "Ann"}, {"name": "Eve"}, {"name": "Isolde", "bot": "greedy"}]
    without_ids(room.files.game(1), seats=seats)
    if crashed:
        shutil.rmtree(tmp_path / "players")
    people = Hall(tmp_path, Limits()).people
    assert [len(people.storage(who).results.all()) for who in ("ann", "eve")] == [1, 0]


@pytest.mark.parametrize(("names", "seats"), [("Ann Bob", (1,)), ("Bob bob_2", (0, 1))])
def test_an_old_copy_is_reviewed_by_name_unless_that_could_be_wrong(names, seats):
    assert own_seats(SaveMeta(seat_players(["human"] * 2, names.split())), "Bob") == seats


async def test_no_game_is_dealt_to_somebody_with_too_many_that_they_have_not_been_told_of(
    tmp_path, monkeypatch, nearly_over
):
    monkeypatch.setattr("robin_tui.server.rooms.kept.MOST_UNTOLD", 0)
    room, ann, bob = await playing(tmp_path, limits={"kept_games": 1}, slow=True)
    await finish(room)
    await room.depart(bob)
    with pytest.raises(RobinError, match="no room for another finished game"):
        await room.ask_for_rematch(ann)


async def test_whoever_takes_a_seat_after_the_end_has_no_result(tmp_path, nearly_over):
    room, *_ = await playing(tmp_path)
    await finish(room)
    await room.give_up_seat("bob")
    await room.take_seat(await come(room, "Eve"))
    await room.match.close()
    people = Hall(tmp_path, Limits()).people
    assert [len(people.storage(who).results.all()) for who in ("bob", "eve")] == [1, 0]


async def test_a_stand_in_and_a_seat_taken_from_a_bot_are_marked(tmp_path, nearly_over):
    room, ann, bob = await playing(tmp_path)
    await room.depart(bob)
    await waiting.stand_in(room, ann, 1)
    eve = await come(room, "Eve")
    await creator.give_seat(room, ann, 2, "eve")
    await room.sit(eve)
    live = room.match.game
    while not room.match.finished:
        await until(lambda: room.match.finished or live.seats.waiting_for)
        for who in (ann, eve):
            if live.store.state.to_act in who.client.seats:
                await move(who)
    results = [room.venue.people.storage(who).results.all() for who in ("ann", "bob", "eve")]
    assert [result.marks for (result,) in results] == [[], ["stand-in"], ["stand-in"]]


async def test_a_review_follows_the_players_own_seat_and_an_export_names_nobodys_id(
    tmp_path, nearly_over
):
    room, *_ = await playing(tmp_path, (("Bob", "bob"), ("bob", "ann"), "greedy"))
    await finish(room)
    (ended,) = await finished_games(room.venue, "ann")
    assert ended.when == "just now"
    (tmp_path / "game.json").write_text(await exported(room.venue, "ann", ended.id))
    at_home = Launcher(Storage(tmp_path / "home"), scorecard)
    meta = at_home.resume(tmp_path / "game.json").meta
    assert (meta.own_seats, meta.players) == ((1,), ())
    assert at_home.storage.results.all() == []


async def test_any_player_brings_a_closed_table_back_for_a_month(tmp_path, later):
    room, ann, _ = await playing(tmp_path)
    made = await move(ann)
    await closing.close(room.venue, room, "ann")
    assert "bring it back" in room.shuts_out("bob")
    later(29)
    hall = Hall(tmp_path, Limits())
    await closing.clear_away(hall)
    assert hall.rooms == {} and hall.closed_tables_of("eve") == []
    (room,) = hall.closed_tables_of("bob")
    with pytest.raises(RobinError, match="no longer waiting"):
        await closing.bring_back(hall, room, "eve")
    await closing.bring_back(hall, room, "bob")
    assert (hall.tables_of("ann"), moves_after_a_restart(tmp_path, room)) == ([room], (made,))
    await closing.close(hall, room, "bob")
    later(31)
    await closing.clear_away(hall)
    assert list((tmp_path / "tables").iterdir()) == []


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("closed_tables", "may close one unfinished game in 30 days"), ("tables", "has no room")],
)
async def test_closed_games_are_limited_by_a_refusal(tmp_path, limit, cause):
    for _ in range(2):
        room, *_ = await playing(tmp_path, (ANN, BOB, "greedy"), limits={limit: 1})
        if not room.venue.closed:
            await closing.close(room.venue, room, "ann")
    with pytest.raises(RobinError, match=cause):
        await closing.close(room.venue, room, "ann")


async def test_a_closed_table_is_brought_back_from_the_lobby(tmp_path):
    async with serving(tmp_path) as host:
        room, _, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        await closing.close(host.hall, room, room.config.creator)
        await bob.see("The table has been closed")
        bob.press("enter")
        await bob.see("Closed")
        await bob.choose("Friday")
        await bob.choose("Bring it back")
        await bob.see("Ann (")
        await bob.choose("Friday")
        await until(lambda: bob.game)


async def test_a_finished_game_makes_room_only_once_its_player_is_told_which(tmp_path, later):
    async with serving(tmp_path, kept_games=2) as host:
        player = (await host.person("Ann")).id
        for age, title in enumerate(("Wednesday", "Tuesday", "Monday"), 1):
            meta = another(title, title=title)
            host.hall.people.kept(player).add(game(100_000), meta, 0, time.time() - age * DAY)
        later(40)
        assert len(await finished_games(host.hall, player)) == 3
        _, ann = await host.table(TREASURE, "Ann", None, None, begun=False)
        await ann.see("Monday (played 1 month ago)")
        later(29)
        games = await finished_games(host.hall, player)
        assert [each.title for each in games if each.going] == ["Monday"]
        assert await exported(host.hall, player, games[-1].id)
        later(2)
        assert [g.title for g in await finished_games(host.hall, player)] == [
            "Wednesday",
            "Tuesday",
        ]
