from concurrent.futures import ThreadPoolExecutor

from robin_tui.storage import Storage
from robin_tui.storage.results import Result


def result(id, day=1, won=True):
    return Result(id, "rescue", "normal", None, ("Marian",), won, f"2026-01-{day:02}T12:00:00Z")


def test_results_come_back_oldest_first_and_once_each(storage):
    for each in (result("a", 3), result("../b", 1), result("a", 2, won=False)):
        storage.results.add(each)
    assert Storage(storage.root).results.all() == [result("../b", 1), result("a", 3)]


def test_writers_that_share_nothing_but_the_folder_lose_nothing(storage):
    results = [result(str(day), day) for day in range(1, 11)]
    twice = [each for each in results for _ in range(2)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda each: Storage(storage.root).results.add(each), twice))
    assert storage.results.all() == results


def test_a_damaged_result_hides_no_other_and_is_kept(storage):
    storage.results.add(result("a"))
    (path,) = storage.results.folder.iterdir()
    path.with_stem("mistyped").write_text('{"id": 7}')
    path.write_text('{"id": ')
    storage.results.add(result("a"))
    storage.results.add(result("b"))
    assert (storage.results.all(), path.read_text()) == ([result("b")], '{"id": ')


def test_only_the_first_try_at_a_daily_counts(storage):
    dates = ["2026-01-01", "2026-01-01", "2026-01-02"]
    assert [Storage(storage.root).results.begin_daily(d) for d in dates] == [True, False, True]
    assert storage.results.all() == []


def test_without_a_folder_dailies_are_remembered_for_this_run(storage):
    storage.root.write_text("in the way")
    assert [storage.results.begin_daily("2026-01-01") for _ in range(2)] == [True, False]
