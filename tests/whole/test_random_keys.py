"""Seeded random keys, starting from every screen, harm neither the program nor a save."""

from random import Random
from signal import SIGTERM

import pytest

from tests.monkey import KEYS, SEEDS, sample
from tests.whole.tour import STOPS, furnish, visit

SEEDED_AND_STAYING = """
import asyncio, secrets, robin_tui.app
secrets.randbits = lambda bits: 7
robin_tui.app.RobinApp.action_quit = lambda app: asyncio.sleep(0)
"""


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("stop", sample(STOPS, 5))
def test_random_keys_never_raise(home, tmp_path, stop, seed):
    (tmp_path / "sitecustomize.py").write_text(SEEDED_AND_STAYING)
    keys = Random(f"{stop} {seed}").choices([*KEYS, *"mnq"], k=120)
    with furnish(home).run(env={"PYTHONPATH": tmp_path}) as robin:
        visit(robin, stop)
        # The last arrow ends a dangling Escape. Any earlier Ctrl+L would pass for the final one.
        robin.press(*(key for key in keys if key != "ctrl+l"), "down")
        robin.repainted()
        robin.signal(SIGTERM)
        assert robin.wait_for_exit() == 128 + SIGTERM and robin.restored
    assert not home.crashes, home.crashes[0]
    for entry in home.saves.list():
        assert not home.saves.read(entry.path).history_lost
