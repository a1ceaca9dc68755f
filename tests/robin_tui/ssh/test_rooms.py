"""The rules of a shared table, without terminals."""

import pytest

from robin_tui.errors import RobinError
from robin_tui.ssh.charter import Charter
from robin_tui.ssh.chat import KEPT, Chat, Said
from robin_tui.ssh.hall import Hall
from robin_tui.ssh.limits import Limits, Rate, household
from robin_tui.ssh.room import Presence
from robin_tui.storage import StorageError
from tests.robin_tui.ssh.visiting import TREASURE, charter, until

ANN, BOB = ("Ann", "ann"), ("Bob", "bob")


async def come(room, name):
    who = Presence(name.lower(), name, lambda: None)
    await room.arrive(who)
    return who


async def playing(root, **limits):
    room = await Hall(root, Limits(**limits)).create(charter("ann", TREASURE, ANN, BOB, "greedy"))
    ann, bob = await come(room, "Ann"), await come(room, "Bob")
    await room.start(ann)
    await room.sit(ann)
    await room.sit(bob)
    return room, ann, bob


def broken_disk(monkeypatch):
    def write(path, *_, **__):
        raise StorageError("write", path, "the disk is full")

    monkeypatch.setattr("robin_tui.storage.files.write", write)


def test_two_people_of_one_name_can_be_told_apart():
    made = charter("a", TREASURE, ("Ann", "a"), ("ann", "b"), ("Ann", "c"))
    assert [place.name for place in made.places] == ["Ann", "ann 2", "Ann 3"]


def test_seats_can_be_changed_before_the_game_but_not_after_seeing_a_hand():
    gathering = charter("ann", TREASURE, ANN, BOB)
    assert gathering.seating(2, "ann", "Ann").open_seats == [0]
    begun: Charter = gathering.next_round()
    for tried in (begun, begun.opening(0), begun.with_bot(0, "greedy")):
        with pytest.raises(RobinError, match="has seen its cards"):
            tried.seating(1, "ann", "Ann")
    assert begun.opening(0).seating(0, "ann", "Ann").seat_of("ann") == 0
    assert begun.opening(0).next_round().seating(2, "ann", "Ann").seat_of("ann") == 2


def test_a_removal_changes_the_code():
    made = charter("ann", TREASURE, ANN, BOB)
    assert made.removing("bob").code != made.code
    assert made.removing("bob").seats_for("bob") == []
    with pytest.raises(RobinError, match="creator cannot be removed"):
        made.removing("ann")


async def test_only_the_creator_has_the_creators_powers(tmp_path):
    room, _, bob = await playing(tmp_path)
    before = room.charter
    for attempt in [
        room.give_seat(bob, 2, "bob"),
        room.clear_seat(bob, 0, "greedy"),
        room.remove(bob, "ann", "Ann"),
        room.close_down("bob"),
    ]:
        with pytest.raises(RobinError, match="Only the table's creator"):
            await attempt
    assert room.charter == before


async def test_a_watcher_can_only_watch_and_talk(tmp_path):
    room, ann, bob = await playing(tmp_path)
    eve = await come(room, "Eve")
    with pytest.raises(RobinError, match="Bob is here"):
        await room.stand_in(ann, 1)
    await room.depart(bob)
    for attempt in [room.stand_in(eve, 1), room.ask_for_rematch(eve), room.take_seat(eve)]:
        with pytest.raises(RobinError, match="watch"):
            await attempt
    await room.say(eve, "Boo")
    assert room.chat.lines[-1] == Said("Eve (watching)", "Boo")


async def test_only_the_creator_starts_with_seats_open(tmp_path):
    room = await Hall(tmp_path, Limits()).create(charter("ann", TREASURE, ANN, BOB))
    with pytest.raises(RobinError, match="while seats are open"):
        await room.start(await come(room, "Bob"))
    await room.start(await come(room, "Ann"))
    assert [place.bot for place in room.charter.places] == [None, None, "greedy"]


async def test_a_rematch_does_not_wait_for_somebody_who_leaves(tmp_path):
    room, ann, bob = await playing(tmp_path)
    await room.ask_for_rematch(ann)
    assert room.eager == set()
    await room.match.table.let_bots_stand_in([0, 1])
    await until(lambda: room.match.finished)
    await room.ask_for_rematch(ann)
    assert room.undecided() == ["Bob"]
    await room.depart(bob)
    assert room.charter.round == 2
    assert [path.name for path in tmp_path.glob("tables/*/game-*")] == ["game-2.json"]


async def test_tables_are_limited_for_each_player_and_in_all(tmp_path):
    hall = Hall(tmp_path, Limits(tables=2, tables_per_player=1))
    anns = await hall.create(charter("ann", TREASURE, ANN))
    bobs = await hall.create(charter("bob", TREASURE, BOB))
    with pytest.raises(RobinError, match="may be at one table"):
        await anns.take_seat(await come(anns, "Bob"))
    with pytest.raises(RobinError, match="keeps two tables"):
        await hall.create(charter("cat", TREASURE))
    await bobs.close_down("bob")
    await anns.take_seat(await come(anns, "Bob"))
    await anns.give_up_seat("bob")
    assert hall.tables_of("bob") == []


async def test_a_change_of_seats_that_cannot_be_written_is_not_made(tmp_path, monkeypatch):
    room, ann, _ = await playing(tmp_path)
    broken_disk(monkeypatch)
    with pytest.raises(RobinError, match="the disk is full"):
        await room.clear_seat(ann, 1, None)
    assert room.charter.seat_of("bob") == 1


async def test_moves_that_could_not_be_saved_wait_for_whoever_comes_back(tmp_path, monkeypatch):
    room, ann, bob = await playing(tmp_path)
    move = ann.client.collect()[-1].view.legal[0]
    with monkeypatch.context() as patch:
        broken_disk(patch)
        await ann.client.play(move, 0)
        await room.depart(ann)
        await room.depart(bob)
    ann = await come(room, "Ann")
    await room.sit(ann)
    await room.depart(ann)
    restarted = Hall(tmp_path, Limits()).rooms[room.id]
    await restarted.sit(await come(restarted, "Ann"))
    assert restarted.match.table.store.state.moves == (move,)


async def test_a_damaged_table_is_left_alone_and_the_rest_come_back(tmp_path, caplog):
    hall = Hall(tmp_path, Limits())
    good, lost, torn = [await hall.create(charter("ann", TREASURE, ANN)) for _ in range(3)]
    await torn.start(await come(torn, "Ann"))
    (tmp_path / "tables" / lost.id / "table.json").write_text("{")
    (tmp_path / "tables" / torn.id / "game-1.json").write_text("{")
    rooms = Hall(tmp_path, Limits()).rooms
    assert set(rooms) == {good.id, torn.id}
    assert lost.id in caplog.text
    assert rooms[torn.id].match.progress == "Damaged"
    with pytest.raises(RobinError, match=r"Cannot open game-1\.json"):
        await rooms[torn.id].sit(await come(rooms[torn.id], "Ann"))


async def test_the_longest_chat_can_be_read_back(tmp_path):
    hall = Hall(tmp_path, Limits.parse(["chat-length=250", "chat-lines=100"]))
    room = await hall.create(charter("ann", TREASURE, ANN))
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
    rate = Rate(2, 10, lambda: now)
    assert [rate.allows(name) for name in "aaab"] == [True, True, False, True]
    now = 10
    assert rate.allows("a")


def test_an_ipv6_network_is_one_address():
    assert household("2001:db8::1") == household("2001:db8::2%eth0") != household("2001:db8:1::1")
    assert household("::ffff:192.0.2.1") == household("192.0.2.1") != household("192.0.2.2")
