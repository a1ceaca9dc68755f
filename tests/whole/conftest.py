import pytest

from tests.whole.program import Home


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")
