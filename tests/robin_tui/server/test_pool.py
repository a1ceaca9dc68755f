import os
import signal

import pytest

from robin_tui.server.pool import Pool
from tests.robin_tui.storage.games import failing


def test_jobs_run_elsewhere_and_outlive_a_killed_worker():
    with Pool(1, niceness=0) as pool:
        worker = pool.submit(os.getpid).result()
        assert worker != os.getpid()
        with pytest.raises(ValueError, match="invalid literal"):
            pool.submit(int, "x").result()
        os.kill(worker, signal.SIGKILL)
        assert pool.submit(os.getpid).result() not in (worker, os.getpid())


def test_a_pool_says_when_new_work_would_queue():
    with Pool(1, niceness=0) as pool:
        assert not pool.is_full
        job = pool.submit(os.getpid)  # Its worker has yet to start.
        assert pool.is_full or job.done()
        job.result()
    assert not pool.is_full


def test_a_job_is_done_even_if_no_worker_can_be_started(monkeypatch):
    monkeypatch.setattr("robin_tui.server.pool.ProcessPoolExecutor", failing())
    with Pool(1, niceness=0) as pool:
        assert pool.submit(abs, -3).result(20) == 3
