"""The rules of a shared table, without terminals."""

import shutil

import pytest

import engine
from engine.setup import start
from robin_tui.server.rooms import closing, creator, waiting
from robin_tui.server.rooms.config import RoomConfig, TablePlace
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.limits import Limits, RateLimit, household
from robin_tui.server.rooms.people import login_of
from robin_tui.session.chat import KEPT, Chat, Said
from robin_tui.text.errors import RobinError
from tests.pty import ROOT
from tests.robin_tui.server.tables import ANN, BOB, CAT, come, finish, playing
from tests.robin_tui.server.visiting import RESCUE, TREASURE, config


def test_two_people_of_one_name_can_be_told_apart():
    made = config("a", TREASURE, ("Ann", "a"), ("ann", "b"), ("Ann", "c"))
    assert [place.name for place in made.places] == ["Ann", "ann 2", "Ann 3"]


def test_seats_can_be_changed_before_the_game_but_not_after_seeing_a_hand():
    gathering = config("ann", TREASURE, ANN, BOB)
    assert gathering.seating(2, "ann", "Ann").open_seats == [0]
    begun: RoomConfig = gathering.next_round()
    for tried in (begun, begun.opening(0), begun.with_bot(0, "greedy")):
        with pytest.raises(RobinError, match="has seen its cards"):
            tried.seating(1, "ann", "Ann")
    assert begun.opening(0).seating(0, "ann", "Ann").seat_of("ann") == 0
    assert begun.opening(0).next_round().seating(2, "ann", "Ann").seat_of("ann") == 2


def test_a_removal_changes_the_code():
    made = config("ann", TREASURE, ANN, BOB)
    assert made.removing("bob").code != made.code
    assert made.removing("bob").private
    assert made.removing("bob").seats_for("bob") == []
    with pytest.raises(RobinError, match="creator cannot be removed"):
        made.removing("ann")


async def test_only_the_creator_has_the_creators_powers(tmp_path):
    room, _, bob = await playing(tmp_path)
    before = room.config
    for attempt in [
        creator.give_seat(room, bob, 2, "bob"),
        creator.clear_seat(room, bob, 0, "greedy"),
        creator.remove(room, bob, "ann", "Ann"),
        closing.close(room.venue, room, "bob"),
    ]:
        with pytest.raises(RobinError, match="Only the table's creator"):
            await attempt
    assert room.config == before


async def test_a_watcher_can_only_watch_and_talk(tmp_path):
    room, ann, bob = await playing(tmp_path)
    eve = await come(room, "Eve")
    with pytest.raises(RobinError, match="Bob is here"):
        await waiting.stand_in(room, ann, 1)
    await room.depart(bob)
    for attempt in [waiting.stand_in(room, eve, 1), room.ask_for_rematch(eve), room.take_seat(eve)]:
        with pytest.raises(RobinError, match="watch"):
            await attempt
    await room.say(eve, "Boo")
    assert room.chat.lines[-1] == Said("Eve (watching)", "Boo")


async def test_only_the_creator_starts_with_seats_open(tmp_path):
    room = await Hall(tmp_path, Limits()).create(config("ann", TREASURE, ANN, BOB))
    with pytest.raises(RobinError, match="while seats are open"):
        await room.start(await come(room, "Bob"))
    await room.start(await come(room, "Ann"))
    assert [place.bot for place in room.config.places] == [None, None, "greedy"]


async def test_a_rematch_tells_the_undecided_keeps_the_game_and_frees_a_leavers_seat(tmp_path):
    room, ann, bob, cat = await playing(tmp_path, (ANN, BOB, CAT))
    await room.ask_for_rematch(ann)
    assert room.eager == set()
    await finish(room)
    moves = len(room.match.game.store.state.moves)
    await room.ask_for_rematch(ann)
    await room.ask_for_rematch(bob)
    assert (room.undecided(), cat.alert) == (["Cat"], "Bob would like a rematch.")
    await room.depart(cat)
    assert (room.config.round, room.config.places[2].bot) == (2, "greedy")
    assert [path.name for path in tmp_path.glob("tables/*/*game-*") if "1" in path.name] == []
    for player in ("ann", "bob", "cat"):
        (kept,) = room.venue.people.kept(player).entries()
        assert (kept.summary.finished, kept.summary.moves) == (True, moves)
    assert room.venue.tables_of("cat") == [room]
    await room.take_seat(await come(room, "Cat"))
    assert room.config.seat_of("cat") == 2


async def test_two_tables_of_one_name_can_be_told_apart(tmp_path):
    hall = Hall(tmp_path, Limits())
    rooms = [await hall.create(config("ann", TREASURE, ANN)) for _ in range(3)]
    assert [room.config.title for room in rooms] == ["Friday", "Friday 2", "Friday 3"]


async def test_a_table_deals_the_hosts_pack_and_says_when_it_has_gone(tmp_path):
    pack = shutil.copytree(ROOT / "tests/engine/rescue/frozen_pack", tmp_path / "mine")
    hall = Hall(tmp_path, Limits(), packs=lambda: list(tmp_path.glob("mine")))
    assert hall.people.storage("ann").packs() == [pack]
    first, second = [await hall.create(config("ann", RESCUE, ANN, pack="mine")) for _ in range(2)]
    await first.start(await come(first, "Ann"))
    assert (
        first.files.read(first.config).state.options.cards == start(RESCUE, 1, pack).options.cards
    )
    shutil.rmtree(pack)
    with pytest.raises(RobinError, match="no longer has the card pack mine"):
        await second.start(await come(second, "Ann"))


async def test_a_released_server_folder_opens_whole(tmp_path):
    hall = Hall(shutil.copytree(ROOT / "saves/formats/1-folder/server", tmp_path / "s"), Limits())
    owner = await hall.people.admit(login_of("key", b"a public key"), "anyone", "127.0.0.1")
    guest = await hall.people.returning("guest-abcd-efgh-jkmn", "127.0.0.1")
    (room,) = hall.tables_of(guest.id)
    for person, name in ((owner, "Marian"), (guest, "Tuck")):
        assert hall.people.storage(person.id).load_settings()[0].name == name
        assert (await hall.people.bookmark(person)).table == room.id
    places = (
        TablePlace("Marian", None, owner.id),
        TablePlace("Tuck", None, guest.id),
        TablePlace("Isolde", "greedy"),
    )
    options, gone = engine.Options("treasure", 3), f"guest-{0:032}"
    assert room.config == RoomConfig(
        "Friday", owner.id, options, places, True, "fast", "ABC-234", 1, (gone,), {gone: 2}
    )
    assert list(room.chat.lines) == [Said("", "Tuck takes seat 2."), Said("Tuck", "Good evening")]
    await room.match.sit(room.config, (1,))
    assert len(room.match.game.store.state.moves) == 24
    await hall.close()


async def test_tables_are_limited_for_each_player_and_in_all(tmp_path):
    hall = Hall(tmp_path, Limits(tables=2, tables_per_player=1))
    anns = await hall.create(config("ann", TREASURE, ANN))
    bobs = await hall.create(config("bob", TREASURE, BOB))
    with pytest.raises(RobinError, match="may be at one table"):
        await anns.take_seat(await come(anns, "Bob"))
    with pytest.raises(RobinError, match="keeps two tables"):
        await hall.create(config("cat", TREASURE))
    await closing.close(hall, bobs, "bob")
    await anns.take_seat(await come(anns, "Bob"))
    await anns.give_up_seat("bob")
    assert hall.tables_of("bob") == []


async def test_a_damaged_table_is_left_alone_and_the_rest_come_back(tmp_path, caplog):
    hall = Hall(tmp_path, Limits())
    good, lost, torn = [await hall.create(config("ann", TREASURE, ANN)) for _ in range(3)]
    await torn.start(await come(torn, "Ann"))
    (tmp_path / "tables" / lost.id / "table.json").write_text("{")
    (tmp_path / "tables" / torn.id / "game-1.json").write_text("{")
    rooms = Hall(tmp_path, Limits()).rooms
    assert set(rooms) == {good.id, torn.id}
    assert lost.id in caplog.text
    assert rooms[torn.id].match.progress == "Damaged"
    with pytest.raises(RobinError, match=r"Cannot open game-1\.json"):
        await rooms[torn.id].sit(await come(rooms[torn.id], "Ann"))


async def test_a_table_with_another_tables_game_does_not_stop_the_server(tmp_path, caplog):
    three, *_ = await playing(tmp_path)
    two, *_ = await playing(tmp_path, (ANN, BOB), RESCUE)
    shutil.copy(two.files.game(1), three.files.game(1))
    assert len(Hall(tmp_path, Limits()).rooms) == 2
    assert "seats are not those of table.json" in caplog.text


async def test_the_longest_chat_can_be_read_back(tmp_path):
    hall = Hall(tmp_path, Limits.parse(["chat-length=250", "chat-lines=100"]))
    room = await hall.create(config("ann", TREASURE, ANN))
    who = await come(room, "🏹" * 24)
    for _ in range(KEPT):
        await room.say(who, "🏹" * 250)
    assert Hall(tmp_path, Limits()).rooms[room.id].chat.lines == room.chat.lines


def test_a_reader_of_the_chat_keeps_their_place():
    chat = Chat([Said("Ann", "old")])
    assert chat.since(0) == []
    for number in range(KEPT + 5):
        chat.add(Said("Ann", str(number)))
    assert [said.text for said in chat.since(KEPT + 3)] == [str(KEPT + 3), str(KEPT + 4)]
    assert len(chat.since(0)) == KEPT


def test_a_rate_forgets_and_keeps_names_apart():
    now = 0
    rate = RateLimit(2, 10, lambda: now)
    assert [rate.allows(name) for name in "aaab"] == [True, True, False, True]
    now = 10
    assert rate.allows("a")


def test_an_ipv6_network_is_one_address():
    assert household("2001:db8::1") == household("2001:db8::2%eth0") != household("2001:db8:1::1")
    assert household("::ffff:192.0.2.1") == household("192.0.2.1") != household("192.0.2.2")
