"""The book of ballads, and all that follows from a ballad's end."""

import asyncio
import re
from functools import cache
from itertools import count
from pathlib import Path

import pytest

import engine
from engine.rescue.ballads.book import COMPANIONS
from robin_tui.deals import deal_codes
from robin_tui.deals.redealing import redeal
from robin_tui.gallery.greenwood import built_in_sections
from robin_tui.games import presenter_of
from robin_tui.menus.book import Book
from robin_tui.menus.setup import Draft
from robin_tui.results import book, tallies
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.limits import Limits
from robin_tui.server.table_form import TableDraft
from robin_tui.session.book import OpenBook
from robin_tui.session.profile import Profile
from robin_tui.storage import Storage
from robin_tui.storage.titles import title_of
from tests.engine.playing import play_out
from tests.robin_tui.driving import alone, opened, running
from tests.robin_tui.plain.listening import Listener, signs_in
from tests.robin_tui.results.test_endings import finish, meta_of, result

MANUAL = Path(__file__).parents[2] / "docs" / "ballads.md"
GOOSE = re.search(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
NAMES = list(engine.BALLADS)


@cache
def ended(ballad, ending, bot="greedy"):
    games = (play_out(engine.new_game("rescue", 1, seed, ballad=ballad), bot) for seed in count())
    return next(state for state in games if state.outcome.ending == ending)


@pytest.fixture
def profile(tmp_path):
    return Profile(Storage(tmp_path), presenter_of)


@pytest.fixture
def goose(tmp_path):
    (tmp_path / "ballads").mkdir()
    (tmp_path / "ballads" / "goose.toml").write_text(GOOSE)
    return tmp_path / "ballads" / "goose.toml"


def win(storage, ballads, **fields):
    for day, name in enumerate(ballads, 1):
        storage.results.add(result(day, ballad=name, **fields))


def shown(form):
    return {field.name: field for field in form.fields() if field.shown}


def offered(form, name):
    return [choice.value for choice in shown(form)[name].choices]


def test_a_win_brings_its_companion_once_and_opens_the_next_ballad(profile):
    results = profile.storage.results
    state = ended("tinker", "won")
    meta = meta_of(state)
    report = finish(state, meta, (0,), results)
    assert finish(state, meta, (0,), results) == report
    assert (report.companion, report.feats) == ("Wat the Tinker", ())
    assert report.in_the_book == "The Bishop's Dinner is open."
    assert engine.BALLADS["tinker"].won in report.lines()
    assert [aim.done for aim in report.card.aims] == [True, False]
    assert report.suggestion.request.deal()[0].options.ballad == "bishop"
    marks = [record.mark for record in book.records(results.all()).values()]
    assert marks[:3] == ["won", "open", "closed"]
    assert finish(state, meta_of(state), (0,), results).news == []


def test_a_chosen_deal_wins_nothing_and_says_so(profile):
    state = ended("tinker", "won")
    report = finish(state, meta_of(state, standing="seeded"), (0,), profile.storage.results)
    assert book.COUNTED in report.note and not report.news
    assert report.suggestion.request.options.ballad == "tinker"


def test_a_win_follows_from_its_save_after_a_crash(profile):
    state = ended("golden-arrow", "flourish")
    slot = profile.storage.saves.create("rescue")
    slot.write(state, meta_of(state))
    slot.close()
    leaves = {leaf.name: leaf.record.mark for leaf in Book(profile).leaves}
    assert (leaves["golden-arrow"], leaves["curtal-friar"]) == ("flourish", "open")


@pytest.mark.parametrize("name", NAMES)
def test_a_lost_ballad_says_what_it_lacked_and_is_offered_again(profile, name):
    state = ended(name, "lost", "random")
    report = finish(state, meta_of(state), (0,), profile.storage.results)
    assert not report.card.won and not report.news
    assert re.search("not |of |failed|ran out|reach", report.card.margin)
    assert report.suggestion.request.options.ballad == name
    assert engine.BALLADS[name].lost in presenter_of("rescue").verdict(state.view(0), ["Maud"])


def test_a_ballad_that_ends_early_blames_only_what_was_past_doing():
    state = ended("kings-return", "lost", "random")
    cause = presenter_of("rescue").verdict(state.view(0), ["Maud"])[1]
    assert cause == "It ended on Day 4: The Tall Abbot was not freed."


def test_after_the_last_ballad_come_the_flourishes_and_then_greenwood(profile):
    results = profile.storage.results
    state = ended("tinker", "won")
    win(profile.storage, NAMES)
    assert finish(state, meta_of(state), (0,), results).suggestion.label == "For a flourish"
    for name in NAMES:
        results.add(result(id=name, ballad=name, flourish=True))
    request = finish(state, meta_of(state), (0,), results).suggestion.request
    assert request.deal()[0].options.variant == "greenwood"


def test_ballads_are_counted_apart_from_campaigns():
    games = [result(1, score=100), result(2, ballad="tinker", won=False, score=900), result(3)]
    lines = tallies.pages(tallies.History(games))["Rescuing Robin Hood"]
    assert lines[:2] == [
        "All games: won 2 of 2, best score 100.",
        "Wins in a row: 2 now, 2 at best.",
    ]
    assert lines[-1] == "The Tinker's Warrant: won 0 of 1, best score 900."
    assert tallies.personal_best(result(4), games) == 100


@pytest.mark.parametrize("players", [1, 3, 5])
def test_a_ballad_is_dealt_again_from_a_game_just_as_from_its_file(players):
    for name in NAMES:
        old, new = (engine.new_game("rescue", players, seed, ballad=name) for seed in (1, 2))
        again = redeal(old, 2)
        assert (again.options, again.position) == (new.options, new.position)


def test_a_ballad_of_ones_own_has_a_rematch_and_a_title_after_its_file_has_gone(profile, goose):
    state = play_out(engine.new_game("rescue", 1, 1, ballad=goose), "greedy")
    state = engine.record.loads(engine.record.dumps(state))
    goose.unlink()
    report = finish(state, meta_of(state), (0,), profile.storage.results)
    again, meta = report.rematch.deal()
    assert not report.own_cards and again.seed != state.seed and not again.moves
    profile.storage.saves.create("rescue").write(again, meta)
    assert title_of(profile.storage.saves.latest()) == "The Miller's Goose"


def test_the_book_lists_ones_own_ballads_and_says_why_one_is_broken(profile, goose):
    goose.with_name("bad.toml").write_text(GOOSE.replace("3 blue", "3 bleu"))
    goose.with_name("._goose.toml").write_bytes(b"\0\5")
    page = Book(profile)
    bad, good = page.leaves[12:]
    assert "3 bleu" in page.begin(bad).text
    assert page.begin(page.leaves[1]).text == "Win The Tinker's Warrant first."
    assert page.begin(good).request().deal()[0].view(0).ballad.title == "The Miller's Goose"


async def test_set_up_offers_each_person_the_companions_that_are_won_and_free(profile):
    win(profile.storage, NAMES[:2])
    draft = Draft(profile)
    assert not {"ballad", "companion1"} & shown(draft).keys()
    await draft.set("variant", "short+greenwood")
    assert not {"powers", "companion2"} & shown(draft).keys()
    await draft.set("seat3", "human")
    await draft.set("companion3", "Goody Marl")
    assert offered(draft, "companion1") == ["", "Wat the Tinker"]
    assert draft.request().deal()[0].options.companions == ("", "", "Goody Marl")
    for name, value in (("seat3", "greedy"), ("players", 2), ("variant", "short")):
        other = Draft(profile, draft.request())
        await other.set(name, value)
        assert other.request().deal()[0].options.companions == ()


async def test_a_code_in_set_up_brings_its_ballad_or_companions_whatever_is_won(profile, goose):
    for options in (
        {"ballad": goose},
        {"ballad": "monk"},
        {"variant": "greenwood", "companions": ["", "Fair Ellen"]},
    ):
        state = engine.new_game("rescue", 2, 5, **options)
        draft = Draft(profile)
        await draft.type("seed", deal_codes.write(state))
        assert all(field.choice for field in draft.fields() if field.choices)
        assert draft.request().deal()[0].position == state.position


async def test_a_table_and_a_visitor_have_the_hosts_ballads(tmp_path, profile, goose):
    hall = Hall(tmp_path / "server", Limits(), ballads=profile.storage.ballads)
    visitor = Profile(hall.people.storage("ann"), presenter_of)
    assert Book(visitor).leaves[-1].title == "The Miller's Goose"
    draft = TableDraft(visitor, "ann", [], None)
    assert offered(draft, "ballad") == [None, "tinker", "goose.toml"]
    await draft.set("rank", 2)
    await draft.set("ballad", "goose.toml")
    assert not {"variant", "rank", "omens", "twist1"} & shown(draft).keys()
    room = await hall.create(draft.config())
    state = room.files.deal(room.config.next_round(), hall.pack(room.config.pack))
    assert state.view(0).ballad.title == "The Miller's Goose"


def test_the_gallery_shows_a_companions_outline_until_it_is_won(profile):
    win(profile.storage, ["bishop"])
    exhibits = dict(built_in_sections(profile.storage))["Companions"]
    assert [each.name for each in exhibits] == list(COMPANIONS.values())
    outlines = [len(set("".join(each.pixels(True, 16)))) == 3 for each in exhibits]
    assert outlines == [name != "bishop" for name in NAMES]


@pytest.mark.parametrize("size", [(44, 30), (80, 24), (120, 36)])
async def test_every_page_of_the_book_fits(tmp_path, size):
    async with running(tmp_path, opened("ballads"), size) as player:
        for ballad in engine.BALLADS.values():
            text = await player.text()
            assert "reads it all" not in text and "Flourish:" in text and ballad.title in text
            await player.press("right")


async def test_a_scorecard_leads_to_the_book_and_taps_to_the_next_ballads_form(tmp_path):
    async with running(tmp_path, alone(ended("tinker", "won")), (44, 30)) as player:
        await player.until(lambda: player.session.ending)
        assert "Wat the Tinker joins you" in await player.text()
        await player.choose("The book")
        await player.click("✓ Won")
        assert "Your companion" in await player.text()
        await player.click("○ Open")
        await player.click("○ Open")
        request = player.screen.form.request()
        assert (request.options.ballad, request.seats[0].name) == ("bishop", "Marian")


async def test_plain_mode_reads_a_page_out_before_asking_who_plays(tmp_path):
    listener = Listener(tmp_path)
    visit = asyncio.create_task(listener.visit.follow(OpenBook()))
    listener.type("", "b", "potter", "b")
    heard = await listener.hear("Win Four Hundred Pounds first.")
    await visit
    assert "Goal: Free Wat the Tinker" in heard and "Enter chooses Start" in heard
    assert not signs_in(heard)
