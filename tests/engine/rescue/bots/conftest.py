import pytest

from engine.rescue.bots import expert, explain, search


@pytest.fixture
def hasty(monkeypatch):
    """An expert with few playouts, for tests of what it may do rather than how well."""
    monkeypatch.setattr(search, "PLAYOUTS", 50)
    monkeypatch.setattr(search, "CASTLE_PLAYOUTS", 50)
    monkeypatch.setattr(explain, "DEALS", 0)
    expert.ranked_plans.cache_clear()
    yield
    expert.ranked_plans.cache_clear()
