import errno
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

import engine
from robin_tui.cli.root import robin
from robin_tui.cli.simulation import workers
from robin_tui.cli.simulation.figures import Rate
from robin_tui.cli.simulation.series import Series, Totals
from robin_tui.text.errors import RobinError
from tests.engine.playing import table
from tests.engine.rescue.positions import FROZEN_PACK


def simulate(words, *more, stderr=""):
    arguments = ["simulate", "--seed", "1", "--jobs", "1", *words.split(), *map(str, more)]
    result = CliRunner().invoke(robin, arguments, catch_exceptions=False)
    assert (result.exit_code, result.stderr[: len(stderr) or None]) == (0, stderr)
    return result.stdout


def results(words, *more):
    return json.loads(simulate(f"{words} --json", *more))


def replayed(series):
    for number in range(series.games):
        state, bots = series.deal(number), series.bots(number)
        while state.outcome is None:
            state = state.apply(bots[state.to_act].choose(state.view(state.to_act)))
        yield state


@pytest.mark.parametrize("game", ["treasure", "rescue --seats greedy"])
def test_results_follow_the_seed_and_not_the_jobs(game):
    alone = results(f"{game} --games 5")
    assert alone == results(f"{game} --games 5 --jobs 3")
    assert alone | {"seed": 2} != results(f"{game} --games 5 --seed 2")


def test_treasure_figures_are_those_of_the_games():
    found = results("treasure --seats random,greedy,greedy --games 6")
    series = Series("treasure", ("random", "greedy", "greedy"), games=6, seed=1)
    outcomes = [state.outcome for state in replayed(series)]
    assert found["games"] == 6
    for seat in range(3):
        low, high = found["win_intervals"][seat]
        assert low <= found["win_rates"][seat] <= high
        assert found["win_rates"][seat] == sum(seat in o.winners for o in outcomes) / 6
        assert found["mean_scores"][seat] == sum(o.scores[seat] for o in outcomes) / 6


def test_rescue_figures_are_those_of_the_games():
    found = results("rescue --seats greedy,greedy --games 6 --difficulty easy")
    states = list(replayed(Series("rescue", ("greedy",) * 2, 6, seed=1, difficulty="easy")))
    endings = [state.outcome.ending for state in states]
    assert found["robin_freed"]["rate"] == found["win_rates"][0] > 0
    assert found["win_rates"][0] == (6 - endings.count("imprisoned")) / 6
    assert found["sheriff_falls"]["rate"] == endings.count("liberated") / 6
    for name, rate in found["leaders"].items():
        led = [s for s in states if name in [outlaw.leader.name for outlaw in table(s).outlaws]]
        assert rate["games"] == len(led)
        assert rate["rate"] == sum(bool(state.outcome.winners) for state in led) / len(led)
    days = found["villagers_by_day"]
    jailed = sum(len(e.jailed) for state in states for e in state.log if e.kind == "day_ended")
    assert [day["day"] for day in days] == [1, 2, 3, 4]
    assert sum(day["held"] - day["rescued"] for day in days) == pytest.approx(jailed / 6)


@pytest.mark.parametrize("variant", ["short", "sheriff", "rivals"])
def test_variants_and_packs_are_played_and_named(variant):
    text = simulate(
        f"rescue --seats greedy,random --games 1 --variant {variant} --pack", FROZEN_PACK
    )
    cards = engine.new_game("rescue", pack=FROZEN_PACK).options.cards
    assert text.startswith(f"1 game of rescue, {variant}, {cards}, seed 1\n")
    assert all(part in text for part in ("2 random", "The Sheriff falls", "Villagers rescued"))


def test_twists_omens_powers_and_ranks_reach_the_games():
    words = "rescue --seats greedy,greedy --games 1 --variant rivals+short"
    found = results(f"{words} --twist mud --twist fog --omens")
    chosen = [found[key] for key in ("variant", "twists", "omens", "powers", "rank")]
    assert chosen == ["short+rivals", ["fog", "mud"], True, False, None]
    assert simulate(f"{words} --rank 3").startswith("1 game of rescue, short+rivals, rank 3, ")


def test_windows_is_asked_for_no_more_processes_than_it_allows(monkeypatch):
    asked = []

    def pool(jobs, initializer):
        asked.append(jobs)
        return ThreadPoolExecutor(1)

    series = SimpleNamespace(games=200, play=lambda numbers: Totals(games=len(numbers)))
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool)
    assert workers.run(series, 100, lambda done: None).games == 200
    assert asked == [61]


def test_timing_is_reported_only_when_asked_for():
    plain, timed = (results(f"treasure --games 1 {flag}") for flag in ("", "--timing"))
    greedy = timed.pop("timing")["greedy"]
    assert timed == plain
    assert greedy["decisions"] > 0
    assert greedy["mean_ms"] <= greedy["longest_ms"]
    assert "Mean CPU time" in simulate("treasure --games 1 --timing")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("treasure --seats greedy", "3 to 6 players"),
        ("treasure --variant short", "no variant 'short'"),
        ("rescue --seats novice", "no bot 'novice' for rescue"),
        ("rescue --difficulty cosy", "no difficulty 'cosy'"),
    ],
)
def test_options_that_make_no_game_are_refused(words, cause):
    with pytest.raises(engine.OptionsError, match=cause):
        simulate(words)


@pytest.mark.parametrize("option", ["--seats=human,greedy", "--seats=", "--games=0", "--jobs=0"])
def test_a_bad_option_is_named(option):
    result = CliRunner().invoke(robin, ["simulate", "rescue", option])
    assert result.exit_code == 2
    assert option.split("=")[0] in result.stderr


def test_a_pack_that_is_edited_during_the_run_is_not_mixed_in(tmp_path):
    cards = shutil.copytree(FROZEN_PACK, tmp_path / "pack") / "cards.csv"

    def edit(_):
        cards.write_text(cards.read_text().replace("Little John,0,4", "Little John,0,5"))

    with pytest.raises(RobinError, match="pack changed"):
        workers.run(Series("rescue", ("random",), 3, 1, pack=cards.parent), 1, edit)


def test_more_jobs_than_the_system_allows_is_a_clear_error(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(workers.ProcessPoolExecutor, "submit", refuse)
    with pytest.raises(RobinError, match="Cannot run 2 jobs at once: Too many open files"):
        simulate("treasure --jobs 2")


@pytest.mark.parametrize(
    ("hits", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_intervals_are_wilsons(hits, games, interval):
    assert Rate.of(hits, games).interval == pytest.approx(interval, abs=1e-4)
