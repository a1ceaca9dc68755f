"""The board's totals against the engine's, entered as a person would type them."""

from fractions import Fraction
from itertools import permutations

import pytest

from engine import new_game, team
from engine.rescue import events as did
from engine.rescue.cards import Card
from engine.rescue.packs import built_in
from engine.tally.chances import chance
from engine.tally.entries import TRACKERS
from engine.tally.standing import apply, begin
from robin_tui.tally import doubts, typed, wording
from robin_tui.text.errors import RobinError

NAMES = ("Marian", "John", "Tuck", "Will Scarlet", "Much")


class Table:
    def __init__(self, *lines, names=NAMES[:2], cards=()):
        self.standing = begin(names)
        self.cards = cards
        for line in lines:
            self.type(line)

    def type(self, line):
        before = self.standing
        entry = typed.entry(line, before, self.cards)
        self.standing = apply(before, entry)
        self.news = wording.news(before, entry, self.standing)
        self.doubt = doubts.about(before, entry)

    def band(self, seat=0):
        return self.standing.board.bands[seat]


def read_off(cards, by_name):
    if by_name:
        return ", ".join(card.name for card in cards)
    return " ".join(f"{n} {'+'.join(str(c.value(n)) for c in cards)}" for n in TRACKERS[:-1])


def reported(event, table, board):
    """What somebody at the table would type on seeing the event."""
    match event:
        case did.LeaderChosen(seat, leader):
            yield f"{NAMES[seat]} leader {read_off([leader], table.cards)}"
        case did.BandsDrawn(drawn):
            if board.day == 1:
                yield f"{NAMES[board.starter]} starts"
            for name, cards in zip(NAMES, drawn, strict=False):
                yield f"{name} {read_off(cards, table.cards)}"
        case did.StarterChosen(seat):
            yield f"start {NAMES[seat]}"
        case did.Boosted(_, attribute):
            yield f"boost {attribute}"
        case did.Drank():
            yield "drink"
        case did.Cooked(_, owner, attribute):
            yield f"cook {attribute} from {NAMES[owner]}"
        case did.Scouted(_, owner):
            yield f"scout from {NAMES[owner]}"
        case did.GuardMoved(_, owner):
            yield f"pray from {NAMES[owner]}"
        case did.PrayedAway(_, owners):
            yield from (f"pray from {NAMES[owner]}" for owner in owners)
        case did.Attack(attribute="wit", guards=guards):
            yield from (f"wit against {g.wit}" for g in guards[len(table.standing.faced) :])
            if isinstance(event, did.AttackWon):
                yield "stop"
        case did.Attack(attribute=name, guards=guards):
            yield f"{name} against {'+'.join(str(guard.value(name)) for guard in guards)}"
        case did.CastleFell():
            yield "castle"
        case did.RobinFreed(_, robin):
            values = " ".join(f"{name} {robin.value(name)}" for name in TRACKERS[:4])
            yield "free robin" if table.cards else f"free {values}"
        case did.TurnEnded(heir=heir):
            yield "night" if heir is None and table.standing.board.next_to_attack else "end"
        case did.DayEnded(to_forest=going) | did.Refined(to_forest=going):
            yield f"sherwood +{len(going)}"


@pytest.mark.parametrize("by_name", [False, True])
@pytest.mark.parametrize("players", range(1, 6))
def test_every_total_of_a_campaign_is_the_engines(players, by_name):
    state = new_game("rescue", players=players, seed=players + 10 * by_name, difficulty="easy")
    table = Table(names=NAMES[:players], cards=built_in().cards if by_name else ())
    steps = []
    while not state.outcome:
        steps = steps or list(team.decide("greedy", state.view(state.to_act)).steps)
        state = state.apply(steps.pop(0))
        view = state.view(None)
        board = view.board
        for event in view.events:
            for line in reported(event, table, board):
                table.type(line)
                assert not table.doubt, line
        if board.phase == "turn":
            ours = table.standing.board
            for part in ("bands", "turn", "day", "starter", "robin_free"):
                assert getattr(ours, part) == getattr(board, part)
            assert len(ours.forest) == len(board.forest)
    assert table.standing.board.robin_free == board.robin_free


@pytest.mark.parametrize(
    ("band", "turn", "news"),
    [
        ("brawn 9 jolliness 2 cookery 1", "boost brawn 2; cook brawn", "Brawn is 13"),
        ("brawn 13", "brawn against 8", "Marian's Brawn 13 beats 8, with 5 left."),
        ("brawn 13", "brawn against 8; end", "passes 5 Brawn to John"),
        ("brawn 6", "brawn against 4; end", "passes 2 Brawn to John"),
        ("brawn 6", "brawn against 7; end", "passes nothing to John"),
        ("stealth 9", "stealth against 3+3+4", "Stealth 9 fails against 10"),
        ("jolliness 5", "boost wit 2; end", "passes 3 Jolliness to John"),
        ("wit 3 brawn 4 stealth 3", "wit against 2; stealth against 2; end", "passes 4 Brawn to"),
        ("wit 5", "wit against 2; 3; 1", "Wit 5 fails against 6"),
        ("cookery", "night; night", "Refine each deck to 8. Marian starts Day 3."),
        ("wit 1", "day 4; night", "Refine each deck to 4. Choose who starts"),
        ("wit 1", "sherwood 11; day 5; castle", "gives Marian 3 Jolliness"),
    ],
)
def test_the_worked_examples(band, turn, news):
    table = Table(f"marian {band}", *turn.split("; "))
    assert news in table.news and not table.doubt


def test_a_correction_keeps_what_was_spent_and_passed_on():
    table = Table("marian brawn 9", "end", "john brawn 4 jolliness 3", "boost brawn 2")
    table.type("john brawn 6 jolliness +1")
    assert (table.band(1).brawn, table.band(1).jolliness) == (17, 2)


@pytest.mark.parametrize(
    "line",
    [
        "Marian: Wit 5, Brawn 9, Cookery.",
        "MARIAN has wit=5 brawn = 3 + 2 + 4 and cookery 1",
        "mar w 5 b 4 b 5 cookery",
        "1 wit5 brawn ９ cookery",
        "marian\twit\u00a05  brawn 10−1 cookery +1",
    ],
)
def test_a_band_is_the_same_however_it_is_typed(line):
    assert Table(line).band() == Table("marian wit 5 brawn 9 cookery 1").band()


@pytest.mark.parametrize(
    "name", ["Robin", "Player 2", "The Friar", "Zoë", "Wit", "Scout", "Big Red"]
)
def test_any_name_can_have_a_band(name):
    assert Table(f"{name} brawn 4", names=("Player 1", name)).band(1).brawn == 4


@pytest.mark.parametrize(
    ("lines", "doubt", "news"),
    [
        ("marian wit 55", "55 is a lot of Wit", "Wit 55"),
        ("boost brawn 3", "had 1 to spend", "Brawn is 12"),
        ("cook brawn", "had no Cookery", "Brawn is 11"),
        ("brawn against 1; brawn against 2", "already attacked", "beats 2"),
        ("brawn against 1; wit against 1; stealth against 1", "no attack left", "fails"),
        ("wit against 12", "more than 9", "fails against 12"),
        ("castle", "only Day 1", "Castle falls"),
        ("end; marian brawn 3", "stays as it was", "Marian has"),
        ("row 30 red", "up to 20", "30 red"),
    ],
)
def test_what_looks_wrong_is_taken_and_questioned(lines, doubt, news):
    table = Table("marian wit 2 brawn 9 jolliness 1", *lines.split("; "))
    assert doubt in table.doubt and news in table.news


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("marian wit 5 brwan 3", "found brwan"),
        ("marian wit", "needs a number"),
        ("marian wit five", "five is no number"),
        ("marian wit 1000", "up to 999"),
        ("marion wit 5", "marion begins no"),
        ("brawn 8", "brawn against 8"),
        ("boost brawn 100", "Up to 99"),
        ("cook wit from tuck", "Marian or John"),
        ("free", "Robin's card"),
    ],
)
def test_what_is_not_understood_is_named(line, cause):
    with pytest.raises(RobinError, match=cause):
        Table(line)


def test_a_rows_chance_is_that_of_dealing_it_out():
    blue = [Card("blue", brawn=value) for value in (1, 2, 4, 4, 6)]
    red = [Card("red", brawn=value) for value in (2, 5, 9)]
    table = Table("marian brawn 14", "1 red, 3 blue, the end guard has Brawn 4")
    deals = [4 + a + b + c.brawn for a, b in permutations((1, 2, 4, 6), 2) for c in red]
    expected = Fraction(sum(total <= 14 for total in deals), len(deals))
    assert chance(table.standing, "brawn", blue + red).whole == expected
    assert "about" not in wording.chances(table.standing, blue + red)[1]
    assert "Brawn 14: about " in wording.chances(table.standing, ())[1]
