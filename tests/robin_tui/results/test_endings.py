"""What a finished game does to a player's results, and what they are offered next."""

from functools import cache
from itertools import count

import pytest
from msgspec.structs import replace

import engine
from robin_tui.deals import deal_codes
from robin_tui.deals.catalogue import daily_order, usual_seats
from robin_tui.deals.seating import SaveMeta
from robin_tui.games import scorecard
from robin_tui.results import entering, ladder, report, tallies
from robin_tui.storage import writer
from robin_tui.storage.results import Result, Results
from tests.engine.playing import play_out


@cache
def finished(won, game="rescue", players=1, **options):
    games = (
        play_out(engine.new_game(game, players, seed, **options), "greedy") for seed in count()
    )
    return next(state for state in games if (0 in state.outcome.winners) == won)


def finish(state, meta, seats, results):
    entering.enter(state, meta, seats, results, scorecard)
    return report.finish(state, meta, seats, scorecard(state, meta.names, seats), results)


def meta_of(state, **fields):
    return SaveMeta(usual_seats(state.options, "Maud"), **fields)


def result(day=1, **fields):
    usual = Result(str(day), "rescue", "normal", None, ("Friar Tuck",), True, f"2020-01-{day:02}")
    return replace(usual, **fields)


@pytest.fixture
def results(tmp_path):
    return Results(tmp_path)


def test_a_ranked_win_opens_the_next_rank_and_offers_it_however_often_it_is_shown(results):
    state = finished(True, rank=1)
    meta, leader = meta_of(state, hinted=True), state.view(0).board.outlaws[0].leader.name
    ending = finish(state, meta, (0,), results)
    assert finish(state, meta, (0,), results) == ending
    assert ending.opened == f"Rank 2 is open for {leader}."
    assert "Lone outlaw" in [feat.title for feat in ending.feats] and "hints" in ending.note
    request = ending.suggestion.request
    assert (request.leader, request.deal()[0].options.rank) == (leader, 2)
    (climb,) = [climb for climb in ladder.climbs(results.all()) if climb.best]
    assert list(climb.rungs.values())[:3] == ["helped", "open", "closed"]
    again = finish(state, meta_of(state), (0,), results)
    assert (again.opened, again.feats, again.best, again.new_best) == (
        "",
        (),
        ending.card.score,
        False,
    )


def test_a_personal_best_is_among_games_at_such_a_table(results):
    for day, (players, score) in enumerate([(1, 5), (3, 5000), (1, None)], 1):
        results.add(result(day, players=players, score=score))
    state = finished(True)
    assert finish(state, meta_of(state), (0,), results).score_words == "Your best yet! It was 5."


@pytest.mark.parametrize(
    ("standing", "seats"), [("seeded", (0,)), ("practice", (0,)), ("counted", ())]
)
def test_only_a_players_counted_game_is_entered(results, standing, seats):
    state = finished(True)
    ending = finish(state, meta_of(state, standing=standing), seats, results)
    assert (results.all(), ending.feats) == ([], ())
    assert ending.note.startswith("Not counted") == bool(seats)


def test_finishing_a_game_that_was_given_up_replaces_that(results):
    results.add(result(won=False, given_up=True))
    finish(finished(True), meta_of(finished(True), id="1"), (0,), results)
    assert [(each.won, each.given_up) for each in results.all()] == [(True, False)]


def test_a_result_that_cannot_be_written_has_its_scorecard_and_is_written_later(tmp_path):
    (tmp_path / "file").touch()
    results = Results(tmp_path / "file")
    ending = finish(finished(True), meta_of(finished(True)), (0,), results)
    assert ending.card.won and ending.feats and "in the way" in writer.owed()[0].cause
    (tmp_path / "file").unlink()
    writer.retry()
    assert [each.won for each in results.all()] == [True] and not writer.owed()


@pytest.mark.parametrize(
    ("won", "options", "labels"),
    [
        (True, {"difficulty": "easy"}, {"Try normal"}),
        (True, {}, {"Rank 1"}),
        (False, {"rank": 3}, {"Rank 3 again"}),
        (False, {"rank": 3, "players": 2}, {"Expert allies"}),
        (False, {"difficulty": "hard"}, {"Same deal again", "Try normal"}),
        (False, {"players": 2}, {"Same deal again", "Expert allies"}),
        (True, {"game": "treasure", "players": 3}, {"Face experts"}),
    ],
)
def test_the_next_thing_to_try_suits_the_result_and_can_be_dealt(results, won, options, labels):
    results.add(result())
    state = finished(won, **options)
    suggestion = finish(state, meta_of(state), (0,), results).suggestion
    assert suggestion.label in labels
    assert suggestion.request.deal()[1].names[0] == "Maud"


@pytest.mark.parametrize(("won", "rank"), [(True, None), (False, 2)])
def test_the_ladder_is_offered_with_the_allies_that_it_is_tuned_for(results, won, rank):
    results.add(result())
    state = finished(won, players=2, rank=rank)
    request = finish(state, meta_of(state), (0,), results).suggestion.request
    assert [seat.bot for seat in request.seats] == [None, "expert"]
    assert request.leader == state.view(0).board.outlaws[0].leader.name
    assert request.options.rank == (rank or 1)


def test_a_first_win_suggests_the_book_unless_a_ballad_has_been_played(results):
    state = finished(True)
    meta = meta_of(state)
    results.add(result(won=False))
    assert finish(state, meta, (0,), results).suggestion.label == "The book"
    results.add(result(2, won=False, ballad="tinker"))
    assert finish(state, meta, (0,), results).suggestion.label == "Rank 1"


def test_the_line_to_pass_on_is_read_back_as_it_was_copied(results):
    state = finished(True)
    line = finish(state, meta_of(state), (0,), results).to_pass_on
    assert deal_codes.read(f" {line}\n").deal()[0].options == state.options
    assert deal_codes.read(line).seed == int(state.seed)


def test_the_daily_line_tells_each_day(results):
    state, meta = daily_order("2030-01-01").deal()
    state = play_out(state, "greedy")
    ending = finish(state, replace(meta, standing="repeat"), (0,), results)
    days = " ".join(f"{day.freed}/{day.held}" for day in ending.card.days)
    assert ending.daily_line.startswith("Robin daily 2030-01-01, ") and len(ending.card.days) == 4
    assert f": {days}, " in ending.daily_line and "(not the first try)" in ending.daily_line
    assert list(ending.lines())[-1] == ending.daily_line


def test_only_ranks_won_by_the_standard_rules_fill_the_grid():
    games = [
        result(rank=1),
        result(rank=2, won=False),
        result(rank=5, variant="short"),
        result(rank=5, twists=("feast-day",)),
        result(rank=5, own_cards=True),
    ]
    (climb,) = [climb for climb in ladder.climbs(games) if climb.best]
    assert list(climb.rungs.values()) == ["won", "tried", *["closed"] * 6]
    assert str(climb) == "Friar Tuck: rank 1 is won, and rank 2 is open."


def test_streaks():
    games = [result(day, won=day != 4, daily=f"2020-01-0{day}") for day in range(1, 6)]
    assert tallies.streaks(games) == (1, 3)
    assert [tallies.daily_streak(games, f"2020-01-0{day}") for day in (5, 6, 7)] == [5, 5, 0]


def test_the_results_in_words_show_old_marked_and_given_up_games_as_text():
    games = [
        result(1, leaders=("\x1b[2JTuck",)),
        result(2, score=300, allies_played=True, feats=("liberator", "unknown")),
        result(3, won=False, given_up=True),
    ]
    pages = tallies.pages(tallies.History(games))
    text = "\n".join(line for lines in pages.values() for line in lines)
    assert "All games: won 2 of 3, best score 300." in text and "\x1b" not in text
    assert "Liberator, done with help, 2020-01-02" in pages["Feats, 1 of 12"][0]
    assert [line.partition(": ")[2] for line in pages["Latest games"]] == [
        "Given up.",
        "Won, score 300, allies played.",
        "Won.",
    ]
