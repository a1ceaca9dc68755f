import pytest

from robin_tui.storage import Storage


@pytest.fixture
def storage(tmp_path):
    return Storage(tmp_path / "home")


@pytest.fixture
def saves(storage):
    return storage.saves
