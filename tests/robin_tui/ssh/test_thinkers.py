import os
import signal

import pytest

from robin_tui.ssh.thinkers import Thinkers


def test_jobs_run_elsewhere_and_outlive_a_killed_worker():
    with Thinkers(1, niceness=0) as thinkers:
        worker = thinkers.submit(os.getpid).result()
        assert worker != os.getpid()
        with pytest.raises(ValueError, match="invalid literal"):
            thinkers.submit(int, "x").result()
        os.kill(worker, signal.SIGKILL)
        assert thinkers.submit(os.getpid).result() not in (worker, os.getpid())
