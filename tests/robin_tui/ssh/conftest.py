import pytest

from engine.setup import start


@pytest.fixture(autouse=True)
def quick_server(monkeypatch, quick_hints):
    """Seeded deals, and a patrol that does not keep a test waiting."""
    monkeypatch.setattr("robin_tui.ssh.shelf.start", lambda options: start(options, SEED))
    monkeypatch.setattr("robin_tui.ssh.server.PATROL_SECONDS", 0.02)


SEED = 918273645546372819
