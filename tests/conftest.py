import gc
import os

import pytest

from robin_tui.storage import writer

# The programs that tests start may keep compiled files, as an installed one does.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(autouse=True)
def nothing_owed():
    """What one test's disk refused is not tried again in the next."""
    yield
    for owed in writer.owed():
        writer.forget(owed.write.path)


def pytest_collection_finish():
    """What has been imported lives to the end, so the garbage collector need not search it."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)
