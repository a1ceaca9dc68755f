"""The Brief setting, and asking for whatever is not said."""

import re

import pytest

from robin_tui.storage import Storage
from tests.robin_tui.plain.listening import signs_in

SOLO = "play rescue --seats human --seed 1 --name Maud"


@pytest.fixture(autouse=True)
def one_chance(monkeypatch):
    async def now(self):
        return 0.5

    monkeypatch.setattr("robin_tui.session.win_chance.WinChance.now", now)


@pytest.mark.parametrize(
    "table", ["rescue --variant short --seats human,greedy", "treasure --seats human,greedy,greedy"]
)
def test_the_same_numbers_play_the_same_game_in_half_the_words(robin, tmp_path, table):
    heard = []
    for brief in (False, True):
        Storage(tmp_path).change_settings(brief=brief)
        out = robin(f"play {table} --seed 6", *["1"] * 500)[1]
        heard.append(out.split("> ")[:-1])
    full, brief = heard
    assert len(full) == len(brief)
    assert len("".join(brief).split()) < 0.5 * len("".join(full).split())
    assert signs_in("".join(brief)) == set()
    for decision in brief:
        lines = [line for line in decision.splitlines() if line not in ("", "And again.")]
        assert len(set(lines)) == len(lines)


def test_brief_is_kept_and_what_it_leaves_out_can_be_asked_for(robin, tmp_path):
    full = robin(SOLO, "1", "brawn 1", "y")[1].split("> ")
    out = robin(SOLO, "brief", "1", "brawn 1", "y", "full", "t", "m")[1]
    assert Storage(tmp_path).load_settings()[0].brief
    told, _, asked = out.partition("Maud's Brawn")
    assert "Maud chose" not in told and "In place" not in told
    news = next(part for part in full if "Maud's Brawn" in part)
    assert all(line in f"Maud's Brawn{asked}" for line in news.splitlines())


def test_a_name_is_said_only_when_the_turn_passes(robin, tmp_path):
    Storage(tmp_path).change_settings(brief=True)
    out = robin("play rescue --seats human,human --seed 1 --name A --name B", *["1"] * 30)[1]
    assert "A: " in out and "B: " in out and "\nAttack 2." in out


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("card sidony", r"Dame Sidony, silver villager: Wit 7\. In the silver pile\."),
        ("card john", r"Little John: Wit 1, Brawn 6\. Leads Maud's band\."),
        ("card s", "That fits"),
        ("card zebra", "any part of the name"),
        ("help prayer", "Prayer: One token moves.*defeat 2 3: "),
        ("rule mead", "Jolliness, Cookery and Mead: "),
        ("help undo", "undo: Take a move back"),
        ("help d", "d: your cards"),
        ("help zebra", "No rule or command"),
        ("d", r"In all, eight villagers, with Wit \d+"),
        ("forecast", r"Maud would bring \d+: "),
        ("last", r"Maud's Brawn \d+ met \w+ guards, with \d+ in all: \d+ .*In place 1: "),
    ],
)
def test_what_the_screen_tells_can_be_asked_for(robin, typed, answer):
    out = robin(SOLO, "john", "attack brawn 1", typed)[1].split("> ")[-2]
    assert re.search(answer, out, re.DOTALL) and not signs_in(out)


def test_a_treasure_is_looked_up_among_what_the_seat_knows(robin):
    out = robin("play treasure --seats human,greedy,greedy --seed 3", "card gold 4", "card 4")[1]
    assert re.search(r"Gold 4 shows a Bow\. Copies: .*unseen\.", out)
    assert "Name a kind and a value" in out
