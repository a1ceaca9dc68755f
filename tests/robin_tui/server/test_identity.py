"""Names, codes, and several keys or browsers as one player."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from robin_tui.server.rooms import codes
from robin_tui.server.rooms.finished import finished_games
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.limits import Limits
from robin_tui.server.rooms.people import login_of
from robin_tui.server.rooms.visitor import Commons, Visitor
from robin_tui.storage import writer
from robin_tui.storage.settings import Progress
from robin_tui.text.errors import RobinError
from tests.robin_tui.server.tables import finish
from tests.robin_tui.server.test_plain import dumb
from tests.robin_tui.server.visiting import LOOPBACK, TREASURE, config, near_the_end, serving, until
from tests.robin_tui.storage.games import LABEL, another, game, saved


@pytest.fixture
def commons(tmp_path):
    return Commons(Hall(tmp_path, Limits()))


async def visitor_of(commons, secret):
    person = await commons.hall.people.admit(login_of("key", secret), "", LOOPBACK)
    return Visitor(commons, person, "", LOOPBACK, None)


async def link(visitor, owner):
    await visitor.use_code(owner.hall.people.links.offer(owner.person.id))


async def begun(*visitors):
    seats = [(f"P{seat}", visitor.person.id) for seat, visitor in enumerate(visitors)]
    room = await visitors[0].create(config(visitors[0].person.id, TREASURE, *seats))
    async with room.lock:
        await room._deal(room.config, "")
    return room


async def test_a_link_code_works_once_for_a_while_and_can_be_undone(commons, tmp_path, monkeypatch):
    links = commons.hall.people.links
    ann, laptop, thief = [await visitor_of(commons, secret) for secret in (b"a", b"l", b"t")]
    own, code = laptop.person, links.offer(ann.person.id)
    with pytest.raises(RobinError, match="your own"):
        await ann.use_code(code)
    await laptop.use_code(code.upper())
    assert (await visitor_of(Commons(Hall(tmp_path, Limits())), b"l")).person.id == ann.person.id
    monkeypatch.setattr("robin_tui.server.rooms.links.LINK_MINUTES", 0)
    for stale in (code, links.offer(ann.person.id)):
        with pytest.raises(RobinError, match="wrong, used or too old"):
            await thief.use_code(stale)
    with pytest.raises(RobinError, match="no longer linked to you"):
        await thief.cut_off(own.login)
    await laptop.cut_off(own.login)
    assert laptop.person == own


async def test_a_linked_browser_brings_its_games_results_progress_and_seats(commons, monkeypatch):
    monkeypatch.setattr("robin_tui.server.rooms.files.start", near_the_end)
    ann, laptop, phone = [await visitor_of(commons, secret) for secret in (b"a", b"l", b"p")]
    await link(phone, laptop)
    over, going_on = await begun(laptop), await begun(laptop)
    await over.match.sit(over.config, ())
    await finish(over)
    own = laptop.storage
    saved(own.saves, 5)
    own.saves.delete(saved(own.saves, 1, meta=another("deleted")))
    own.change_progress(lambda _: Progress(lessons=("wit",), puzzles=("1",)))
    helped = Progress(lessons=("brawn",), puzzles=("1", "2"), puzzles_helped=("1", "2"))
    ann.storage.change_progress(lambda _: helped)
    for _ in range(2):
        await link(laptop, ann)
        assert laptop.person.id == (await visitor_of(commons, b"p")).person.id == ann.person.id
        storage = ann.storage
        assert [len(storage.saves.list()), len(storage.saves.deleted())] == [1, 1]
        assert storage.results.all() == own.results.all() != []
        assert len(await finished_games(commons.hall, ann.person.id)) == 1
        progress = replace(helped, lessons=("brawn", "wit"), puzzles_helped=("2",))
        assert storage.load_progress()[0] == progress
        assert commons.hall.tables_of(ann.person.id) == [going_on, over]
        assert going_on.config.creator == ann.person.id
        await laptop.cut_off(laptop.person.login)
        assert len(laptop.storage.saves.list()) == 1


async def test_a_link_that_an_earlier_release_made_brings_its_games_too(commons):
    ann, laptop = [await visitor_of(commons, secret) for secret in (b"a", b"l")]
    saved(laptop.storage.saves, 5)
    (laptop.storage.root / "link.json").write_text(f'{{"format": 1, "player": "{ann.person.id}"}}')
    await visitor_of(commons, b"l")
    (entry,) = ann.storage.saves.list()
    ann.storage.saves.erase(entry.path)
    assert (await visitor_of(commons, b"l")).storage.saves.list() == []


async def test_a_code_does_not_outlast_a_cut_off_or_its_owners_own_link(commons):
    links = commons.hall.people.links
    ann, laptop, phone = [await visitor_of(commons, secret) for secret in (b"a", b"l", b"p")]
    stale = links.offer(laptop.person.id)
    await link(laptop, ann)
    seen = links.offer(laptop.person.id)
    await ann.cut_off(laptop.person.login)
    for code in (stale, seen):
        with pytest.raises(RobinError, match="wrong, used or too old"):
            await phone.use_code(code)


async def test_linking_again_copies_only_what_is_further_on_and_only_so_many(tmp_path):
    commons = Commons(Hall(tmp_path, Limits(saves_per_player=1)))
    ann, laptop = [await visitor_of(commons, secret) for secret in (b"a", b"l")]
    own = laptop.storage.saves
    path = saved(own, 1)

    async def saves_after_linking(moves):
        with closing(own.open(path).slot) as slot:
            slot.write(game(moves), LABEL)
        await link(laptop, ann)
        await laptop.cut_off(laptop.person.login)
        return len(ann.storage.saves.list())

    assert [await saves_after_linking(moves) for moves in (1, 2, 2, 2)] == [1, 2, 2, 2]
    with pytest.raises(RobinError, match=r"You may keep 1 saves.*Delete 2 first"):
        ann.storage.saves.create("treasure")
    with pytest.raises(RobinError, match="over 2 saves"):
        await saves_after_linking(3)


async def test_a_link_that_a_full_disk_and_a_kill_cut_short_is_finished_later(
    commons, disk, tmp_path
):
    ann, laptop = [await visitor_of(commons, secret) for secret in (b"a", b"l")]
    saved(laptop.storage.saves, 5)
    room = await begun(laptop)
    disk.full, disk.fits = True, 150
    await link(laptop, ann)
    for owed in writer.owed():
        writer.forget(owed.write.path)
    disk.full = False
    again = await visitor_of(Commons(Hall(tmp_path, Limits())), b"l")
    assert (again.person.id, len(again.storage.saves.list())) == (ann.person.id, 1)
    assert [each.id for each in again.hall.tables_of(ann.person.id)] == [room.id]


async def test_two_seats_in_one_game_are_not_linked_and_the_code_stays_good(commons):
    ann, laptop = [await visitor_of(commons, secret) for secret in (b"a", b"l")]
    room, code = await begun(ann, laptop), commons.hall.people.links.offer(ann.person.id)
    with pytest.raises(RobinError, match="a seat at Friday from both sides"):
        await laptop.use_code(code)
    await room.give_up_seat(laptop.person.id)
    await laptop.use_code(code)
    assert laptop.person.id == ann.person.id


async def test_a_code_has_its_own_field_and_a_linked_key_is_listed_and_cut_off(tmp_path):
    async with serving(tmp_path) as host:
        ann, laptop = await host.enter("Ann"), await host.started("Laptop")
        code = host.hall.people.links.offer(ann.app.visitor.person.id)
        laptop.press("m", "ctrl+u", code[:-1], "enter")
        await laptop.see("That looks like a code")
        laptop.press("down", code[:-1], "enter")
        await laptop.see("That link code is wrong")
        assert host.server.commons.online() == ["Ann"]
        laptop.press(code[-1], "enter")
        await until(lambda: laptop.app.visitor.name == "Ann")
        ann.press("m", "y")
        await ann.choose("Linked keys and browsers")
        await ann.choose("An SSH key")
        await ann.choose("Cut it off")
        assert "cut off" in await laptop.last_words()
        assert (await host.person("Laptop")).id != ann.app.visitor.person.id


async def test_in_plain_mode_a_code_is_never_a_name(tmp_path):
    async with serving(tmp_path) as host:
        code = host.hall.people.links.offer((await host.enter("Ann")).app.visitor.person.id)
        laptop = await dumb(host, "Laptop")
        await laptop.hears("1. Shared tables", "1")
        await laptop.hears("call you", code[:-1])
        await laptop.hears("That looks like a code")
        await laptop.hears("call you", f"code\r{code}")
        await laptop.hears("You are now Ann", "you\rlinked\r1\ryes")
        await laptop.hears("You are now Guest")


@pytest.mark.parametrize(
    ("name", "secret"),
    [
        ("Linkin Parker", False),
        ("Link", False),
        ("Guest", False),
        ("Mary-Jane", False),
        ("Agent 47", False),
        ("lnk-ymks-bbza", True),
        ("y5ks-b8za", True),
        ("HEV-TNA", True),
        ("http://127.0.0.1:8080/t", True),
        ("link-abcd-efg", True),
        ("LINK ABCD EFGH", True),
        ("link-abc0-efgh", True),
        ("guest-abcd-efgh-jkm", True),
    ],
)
def test_which_names_could_give_a_code_away(name, secret):
    assert codes.looks_secret(name) == secret


async def test_a_new_name_reaches_held_seats_and_keeps_their_answers(tmp_path):
    async with serving(tmp_path) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        await room.match.game.change_meta(lambda meta: meta.lending([1], True))
        await bob.app.profile.change(name="ann")
        await until(lambda: ann.game.update.meta.names[1] == "ann 2")
        assert [seat.lends for seat in ann.game.update.meta.seats] == [False, True, False]
        assert room.config.left == {}


async def test_a_tables_whole_link_is_a_code_and_a_wrong_one_stays_to_be_corrected(tmp_path):
    async with serving(tmp_path) as host:
        room, _ = await host.table(TREASURE, "Ann", None, None, begun=False, private=True)
        bob = await host.enter("Bob")
        bob.press("m", "c", "Robin daily 2020-01-01", "enter")
        await bob.see("That is a deal, not a table")
        bob.press("ctrl+u", f"https://robin.example.org/t/{room.config.code[:-1]}", "enter")
        await bob.see("No table has that code")
        bob.press(f"{room.config.code[-1]}?key={'x' * 22}", "enter")
        await bob.choose("Join")
        await until(lambda: room.config.places[1].name == "Bob")
