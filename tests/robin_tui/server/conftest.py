import pytest

from engine.setup import start
from robin_tui.server.app import VisitorApp
from robin_tui.terminal.internals import prepare_for_many_apps
from tests.robin_tui.server.visiting import APPS, SEED


@pytest.fixture(autouse=True)
def quick_server(monkeypatch, quick_hints, caplog):
    """Seeded deals, a patrol that does not keep a test waiting, and a way to each visitor's App."""

    def recorded(profile, driver):
        app = VisitorApp(profile, driver)
        APPS.add(app)
        return app

    prepare_for_many_apps()
    monkeypatch.setattr(
        "robin_tui.server.rooms.files.start", lambda o, _, pack: start(o, SEED, pack)
    )
    monkeypatch.setattr("robin_tui.server.server.PATROL_SECONDS", 0.02)
    monkeypatch.setattr("robin_tui.server.rooms.lulls.LONGEST_WAIT_SECONDS", 0.005)
    monkeypatch.setattr("robin_tui.server.visit.VisitorApp", recorded)
    caplog.set_level("INFO", "robin_tui.server")
