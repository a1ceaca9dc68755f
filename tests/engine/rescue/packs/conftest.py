import pytest

from tests.engine.rescue.packs.small import CARDS, LAYOUTS


@pytest.fixture
def write(tmp_path):
    """Writes the small pack, or other text or bytes for either file, and returns its folder."""

    def write(cards=CARDS, layouts=LAYOUTS):
        for name, content in (("cards.csv", cards), ("layouts.toml", layouts)):
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path

    return write
