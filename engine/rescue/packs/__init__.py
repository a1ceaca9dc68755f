"""Card packs: a folder with `cards.csv` and `layouts.toml`. docs/packs.md gives the format."""

from engine.rescue.packs.pack import DIFFICULTIES, Pack
from engine.rescue.packs.reading import BUILT_IN, FILES, built_in, read_pack

__all__ = ["BUILT_IN", "DIFFICULTIES", "FILES", "Pack", "built_in", "read_pack"]
